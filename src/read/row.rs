//! One line as a row of a drawn grid or a spreadsheet.

use super::chars::{cell_value, field_value, quoted};

pub(super) enum Shape {
    /// Only frame characters.
    Rule,
    Row(Row),
    Prose,
}

/// A line made of cells, though perhaps not of nine sound ones.
#[derive(Clone, Default)]
pub(super) struct Row {
    /// 0 is a blank.
    pub cells: Vec<u8>,
    /// The first word or character that is no cell, quoted. It counts as a blank in `cells`.
    pub stray: Option<String>,
    pub had_marks: bool,
    /// From a spreadsheet, where there may be empty columns around the grid.
    pub delimited: bool,
    /// Only dashes, stars or separators: an empty row, or else a line between rows.
    pub maybe_rule: bool,
}

impl Row {
    pub fn is_sound(&self) -> bool {
        self.cells.len() == 9 && self.stray.is_none()
    }

    fn push(&mut self, value: Option<u8>, text: &str) {
        self.cells.push(value.unwrap_or(0));
        if value.is_none() && self.stray.is_none() {
            self.stray = Some(quoted(text));
        }
    }

    /// Reads each part as a cell. It is no row if more than a third of them are something else.
    fn from_parts<'a>(
        parts: impl Iterator<Item = &'a str>,
        value: fn(&str) -> Option<u8>,
    ) -> Option<Row> {
        let mut row = Row::default();
        let mut strays = 0;
        for part in parts.take(64) {
            let value = value(part);
            // Numbers over 9 and the letters up to G are at home in a larger grid.
            let is_large_digit =
                matches!(part.trim().as_bytes(), [b'1' | b'2', b'0'..=b'9'] | [b'A'..=b'G']);
            strays += usize::from(value.is_none() && !is_large_digit);
            row.push(value, part.trim());
        }
        (strays * 4 < row.cells.len()).then_some(row)
    }
}

/// Classifies a simplified line.
pub(super) fn parse(line: &str) -> Shape {
    let row = delimited(line).or_else(|| {
        // Mail and forums quote with `>`.
        let line = without_label(line.trim_start_matches([' ', '\t', '>']).trim_end());
        framed(line).or_else(|| pencil_marks(line)).or_else(|| plain(line))
    });
    let is_frame = |c: char| " \t-=+|*.:'_~#/\\!".contains(c);
    let has_stroke =
        line.contains(['-', '=', '+', '~']) || line.contains("***") || line.contains("___");
    match row {
        Some(row) if row.delimited || row.cells.iter().any(|&value| value != 0) => Shape::Row(row),
        Some(row) if row.is_sound() && !line.contains(['+', '=']) => {
            Shape::Row(Row { maybe_rule: has_stroke, ..row })
        }
        _ if line.chars().all(is_frame) && (has_stroke || !line.contains('.')) => Shape::Rule,
        Some(row) => Shape::Row(row),
        None => Shape::Prose,
    }
}

/// Strips a row's name, as in `A | 1 2 3` or `r4: 1 2 3`.
fn without_label(line: &str) -> &str {
    let (label, rest) = line.split_at(line.find([' ', '|', ':']).unwrap_or(0));
    let is_label =
        matches!(label.as_bytes(), [b'A'..=b'J' | b'a'..=b'j'] | [b'r' | b'R', b'1'..=b'9']);
    let rest = rest.trim_start_matches([' ', ':']);
    let is_row = |text| framed(text).or_else(|| pencil_marks(text)).or_else(|| plain(text));
    if is_label && is_row(rest).is_some_and(|row| row.is_sound()) { rest } else { line }
}

fn delimited(line: &str) -> Option<Row> {
    let count = |separator: &char| line.matches(*separator).count();
    let separator = [',', ';', '\t'].into_iter().max_by_key(count).filter(|s| count(s) >= 3)?;
    let mut line = line.trim_matches(' ');
    // A row of a list in source code: `[5, 3, 0, ...],`
    if let Some(start) = line.rfind(['[', '{', '(']) {
        line = line[start + 1..].split([']', '}', ')']).next()?;
    }
    let row = Row::from_parts(line.split(separator), field_value)?;
    let is_empty = line.chars().all(|c| c == separator || c == ' ' || c == '"');
    // One word among empty fields is a title.
    let is_title = row.stray.is_some() && row.cells.iter().all(|&value| value == 0);
    (!is_title).then_some(Row { delimited: true, maybe_rule: is_empty, ..row })
}

/// Cells between bars, where a blank may be a space.
fn framed(line: &str) -> Option<Row> {
    let mut parts: Vec<&str> = line.split(['|', '!']).collect();
    // With two bars, an empty part is a box without clues whose spaces were trimmed.
    if parts.len() != 3 {
        parts.retain(|part| !part.is_empty());
    }
    if parts.len() == 9 {
        return Row::from_parts(parts.into_iter(), field_value).filter(Row::is_sound);
    }
    if parts.len() != 3 || !line.is_ascii() {
        return None;
    }
    // The middle part is whole even if the outer bars are missing and the ends were trimmed.
    let places: [usize; 3] = match parts[1].len() {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        6 if parts.iter().all(|part| part.bytes().step_by(2).all(|byte| byte == b' ')) => [1, 3, 5],
        6 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        11 => [1, 5, 9],
        _ => return None,
    };
    let width = parts[1].len();
    let mut row = Row::default();
    for part in [format!("{:>width$}", parts[0]), parts[1].into(), format!("{:<width$}", parts[2])]
    {
        for (at, c) in part.char_indices() {
            match places.contains(&at) {
                true => row.cells.push(if c == ' ' { 0 } else { cell_value(c)? }),
                false if c == ' ' => {}
                false => return None,
            }
        }
    }
    Some(row)
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c| " \t|![]{}()\",".contains(c)).filter(|word| !word.is_empty() && *word != ":")
}

/// Words of candidates. Players decorate them with signs, and SudoCue marks entries with `u`.
fn pencil_marks(line: &str) -> Option<Row> {
    let marks: Vec<&str> =
        words(line).map(|word| word.trim_matches(|c: char| !c.is_ascii_digit())).take(12).collect();
    let is_set = |word: &&str| {
        let digits = word.bytes().filter(|byte| (b'1'..=b'9').contains(byte));
        !word.is_empty()
            && digits.fold(0u16, |set, digit| set | 1 << (digit - b'0')).count_ones() as usize
                == word.len()
    };
    let is_plain =
        words(line).all(|word| word.len() == 1) || words(line).map(str::len).sum::<usize>() == 9;
    let has_blanks = words(line).any(|word| word.contains(['.', '_']));
    if is_plain || has_blanks || !(7..=11).contains(&marks.len()) || !marks.iter().all(is_set) {
        return None;
    }
    let cells =
        marks.iter().map(|word| if word.len() == 1 { word.as_bytes()[0] - b'0' } else { 0 });
    Some(Row { cells: cells.collect(), had_marks: true, ..Row::default() })
}

/// One character a cell, or one word a cell if there are too many words for a 9x9 grid.
fn plain(line: &str) -> Option<Row> {
    if words(line).count() > 9 {
        return Row::from_parts(words(line), field_value);
    }
    let chars = words(line).flat_map(|word| word.split_inclusive(|_| true));
    Row::from_parts(chars, |text| text.chars().next().and_then(cell_value))
}
