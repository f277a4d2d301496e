//! One line as a row of a drawn grid, a spreadsheet or a list in source code.

use std::iter::once_with;

use crate::grid::DigitSet;
use crate::read::cells::{self, BLANK};
use crate::read::decoration::{BRACKETS, strip, words};
use crate::read::error::quoted;
use crate::read::variants::sizes;

/// Signs for a blank that rules are drawn with too.
pub(super) const STROKES: [char; 3] = ['-', '*', '_'];
/// Lines with more cells are whole puzzles, or nothing.
const MOST_CELLS: usize = 64;

pub(in crate::read) enum Shape {
    /// Only the characters of frames, and brackets.
    Rule,
    Row(Row),
    Prose,
}

/// A line made of cells, though perhaps not of nine sound ones.
#[derive(Clone, Default)]
pub(in crate::read) struct Row {
    pub cells: Vec<DigitSet>,
    /// The first word or character that is no cell, quoted. It counts as a blank in `cells`.
    pub stray: Option<String>,
    /// Its cells are fields, among which there may be empty ones that are not part of the grid.
    pub(super) is_from_a_sheet: bool,
    /// It is blank without a `0` or a `.`: an empty row, or else a margin.
    pub(super) is_bare: bool,
    /// It is blank, and made of [`STROKES`].
    pub(super) may_be_a_rule: bool,
}

impl Row {
    pub fn is_sound(&self) -> bool {
        self.cells.len() == 9 && self.stray.is_none()
    }

    /// It may be a row of the grid, or else a margin or the numbers of the columns.
    pub(super) fn is_optional(&self) -> bool {
        let value = |cell: &DigitSet| cell.single().map_or(0, |digit| digit.get());
        let counts_from = |first: u8| self.cells.iter().map(value).eq(first..first + 9);
        self.is_bare || counts_from(0) || counts_from(1)
    }

    pub(super) fn is_sure(&self) -> bool {
        self.is_sound() && !self.is_optional()
    }

    pub(super) fn digits(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell != BLANK).count()
    }

    /// A row of another size with so many letters that it looks like prose. Words have no blanks, and
    /// seldom twelve letters that all differ.
    pub fn of_letters(line: &str) -> Option<Row> {
        let symbols = sizes::row(line)?;
        let differ =
            || symbols.iter().enumerate().all(|(n, symbol)| !symbols[..n].contains(symbol));
        let has_blanks = symbols.iter().filter(|symbol| symbol.is_blank()).count() >= 2;
        let is_row = symbols.iter().all(|symbol| symbol.fits(symbols.len()))
            && (has_blanks || symbols.len() > 9 && differ());
        is_row.then(|| Row {
            cells: vec![BLANK; symbols.len()],
            stray: Some(quoted(line.trim())),
            ..Row::default()
        })
    }

    /// Reads each part as a cell. It is no row if a quarter of them are something else.
    fn of_parts<'a>(
        parts: impl Iterator<Item = &'a str>,
        cell_of: fn(&str) -> Option<DigitSet>,
    ) -> Option<Row> {
        let (mut row, mut strays) = (Row { cells: Vec::with_capacity(9), ..Row::default() }, 0);
        for part in parts.take(MOST_CELLS).map(str::trim) {
            let cell = cell_of(part);
            row.cells.push(cell.unwrap_or(BLANK));
            if cell.is_none() {
                row.stray.get_or_insert_with(|| quoted(part));
                // Numbers over 9 and the letters up to G are at home in a larger grid.
                strays += usize::from(!matches!(
                    part.as_bytes(),
                    [b'1' | b'2', b'0'..=b'9'] | [b'A'..=b'G']
                ));
            }
        }
        (strays * 4 < row.cells.len()).then_some(row)
    }
}

impl Shape {
    pub fn is_sound_row(&self) -> bool {
        matches!(self, Shape::Row(row) if row.is_sound())
    }

    pub fn of(line: &str) -> Shape {
        let text = strip(line);
        if text.contains(['=', '+']) && text.bytes().all(|byte| b"=+-| >".contains(&byte)) {
            return Shape::Rule;
        }
        let comments: &[&str] =
            if text.contains(['/', '#', '%']) { &[" //", " #", " %", "/*"] } else { &[] };
        let code = comments
            .iter()
            .fold(&*text, |text, sign| text.split_once(sign).map_or(text, |(code, _comment)| code));
        let parts = || {
            in_brackets(code)
                .into_iter()
                .chain([code])
                .chain(once_with(|| after_label(code)).flatten())
        };
        let mut rows = parts().filter_map(|part| Some((part, read(part)?)));
        let first = rows.next();
        let row = match first {
            Some((_, ref row)) if row.is_sound() => first,
            _ => rows.find(|(_, row)| row.is_sound()).or(first),
        };
        let is_frame = |c: char| " \t-=+|*.:;,'_~#/\\!>".contains(c) || BRACKETS.contains(&c);
        let has_stroke =
            || code.contains(['-', '=', '+', '~']) || code.contains("***") || code.contains("___");
        match row {
            Some((_, row)) if row.digits() > 0 => Shape::Row(row),
            Some((part, row))
                if (row.is_sound() || row.is_from_a_sheet) && !part.contains(['+', '=']) =>
            {
                let is_bare = row.stray.is_none() && !part.contains(['0', '.']);
                Shape::Row(Row {
                    is_bare,
                    may_be_a_rule: is_bare && has_stroke() && !part.contains('1'),
                    ..row
                })
            }
            _ if code.chars().all(is_frame) && (has_stroke() || !code.contains('.')) => Shape::Rule,
            Some((_, row)) => Shape::Row(row),
            None => Shape::Prose,
        }
    }
}

/// The one stretch between brackets that holds nearly all the cells, as in `int b[9][9] = {{5, 3`.
fn in_brackets(text: &str) -> Option<&str> {
    const FEWEST_CELLS: usize = 6;
    if !text.contains(BRACKETS) {
        return None;
    }
    let size =
        |part: &str| part.chars().filter(|&c| c == ',' || cells::of_char(c).is_some()).count();
    let digits = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
    let best = text.split(BRACKETS).max_by_key(|part| size(part))?;
    let is_row = read(best).is_some_and(|row| row.cells.len() >= FEWEST_CELLS);
    (is_row && digits(text) - digits(best) < FEWEST_CELLS).then_some(best)
}

/// What follows a row's name, as in `A | 1 2 3`, `r4: 1 2 3` or `Row 4 = 1 2 3`.
fn after_label(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t', '>']);
    let end = text.find([':', '=']).or(text.find([' ', '|']))?;
    let (label, rest) = (text[..end].trim_end(), text[end..].trim_start_matches([' ', ':', '=']));
    let is_label = match label.as_bytes() {
        [letter] => letter.is_ascii_alphabetic(),
        [first, .., last] => first.is_ascii_alphabetic() && last.is_ascii_digit(),
        [] => false,
    };
    let is_first_of_nine = rest.starts_with('|') && rest.matches('|').count() == 8;
    (is_label && !is_first_of_nine && read(rest).is_some_and(|row| row.is_sound())).then_some(rest)
}

fn read(text: &str) -> Option<Row> {
    if let Some(row) = written_out(text) {
        return Some(row);
    }
    let sheet = separated(text);
    if sheet.as_ref().is_some_and(|row| row.stray.is_none()) {
        return sheet;
    }
    // Mail and forums quote with `>`.
    let text = text.trim_start_matches([' ', '\t', '>']).trim_end();
    match between_bars(text)
        .or_else(|| in_three_boxes(text))
        .or_else(|| pencil_marks(text))
        .or_else(|| plain(text))
    {
        Some(row)
            if row.is_sound()
                && sheet.as_ref().is_none_or(|sheet| {
                    sheet.cells.len() < 9 || text.contains([' ', '[', '{'])
                }) =>
        {
            Some(row)
        }
        row => sheet.or(row),
    }
}

/// The usual row: nine digits and dots, perhaps with spaces and the bars of three boxes.
fn written_out(text: &str) -> Option<Row> {
    let signs = || text.chars().filter(|&c| c != ' ' && c != '|');
    let is_usual = signs().all(|c| c.is_ascii_digit() || c == '.') && signs().count() == 9;
    let has_few_bars = || text.bytes().filter(|&byte| byte == b'|').count() <= 4;
    (is_usual && has_few_bars())
        .then(|| Row { cells: signs().filter_map(cells::of_char).collect(), ..Row::default() })
}

/// Fields, less a label at either end.
fn of_fields(mut fields: &[&str]) -> Option<Row> {
    let is_label =
        |field: &str| field.contains(char::is_alphabetic) && cells::of_field(field).is_none();
    // Before an empty row, only a short word is a label and no title.
    const LONGEST_LABEL: usize = "row 1".len();
    if let [first, rest @ ..] = fields
        && (first.len() <= LONGEST_LABEL || rest.iter().any(|field| !field.is_empty()))
        && rest.len() >= 9
        && is_label(first)
        && !is_label(rest[0])
        && rest.len() < 11
    {
        fields = rest;
    }
    if let [rest @ .., last] = fields
        && rest.len() == 9
        && is_label(last)
    {
        fields = rest;
    }
    let row = Row::of_parts(fields.iter().copied(), cells::of_field)?;
    // One word among empty fields is a title.
    (row.stray.is_none() || row.digits() > 0).then_some(Row { is_from_a_sheet: true, ..row })
}

fn separated(text: &str) -> Option<Row> {
    let count =
        |&separator: &char| text.bytes().filter(|&byte| char::from(byte) == separator).count();
    let separator = [',', ';', '\t'].into_iter().max_by_key(count).filter(|s| count(s) >= 3)?;
    // MiniZinc and MATLAB end their rows with these.
    let text = text.trim_matches(|c: char| " |;\r\n".contains(c) && c != separator);
    let mut fields: Vec<&str> = text
        .split(separator)
        .take(MOST_CELLS)
        .map(|field| field.trim().trim_matches('\''))
        .collect();
    cells::drop_last_separator(&mut fields);
    of_fields(&fields)
}

/// A bar between each two cells, perhaps doubled between boxes, and perhaps at the ends.
fn between_bars(text: &str) -> Option<Row> {
    if text.bytes().filter(|byte| b"|!".contains(byte)).count() < 8 {
        return None;
    }
    let all: Vec<&str> = text.split(['|', '!']).take(MOST_CELLS).collect();
    let inner = if let ["", inner @ .., ""] = &all[..] { inner } else { &all };
    let single: Vec<&str> = all.iter().copied().filter(|field| !field.is_empty()).collect();
    let sound = [inner, &single, &all].into_iter().filter_map(of_fields).find(Row::is_sound);
    sound.or_else(|| of_fields(inner))
}

/// Three boxes between bars, with spaces for blanks. Among written blanks, a space is a lost cell.
fn in_three_boxes(text: &str) -> Option<Row> {
    let mut parts: Vec<&str> = text.split(['|', '!']).take(MOST_CELLS).collect();
    // With two bars, an empty part is a box without clues whose spaces were trimmed.
    if parts.len() != 3 {
        parts.retain(|part| !part.is_empty());
    }
    let (&[left, middle, right], true) = (&parts[..], text.is_ascii()) else { return None };
    // The middle part is whole even if the outer bars are missing and the ends were trimmed.
    let places: [usize; 3] = match middle.len() {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        6 if parts.iter().all(|part| part.bytes().step_by(2).all(|byte| byte == b' ')) => [1, 3, 5],
        6 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        11 => [1, 5, 9],
        _ => return None,
    };
    let width = middle.len();
    let boxes = [(left, width.checked_sub(left.len())?), (middle, 0), (right, 0)];
    let mut row = Row { cells: vec![BLANK; 9], ..Row::default() };
    for (cells, (part, indent)) in row.cells.chunks_mut(3).zip(boxes) {
        for (at, c) in part.char_indices().filter(|&(_, c)| c != ' ') {
            cells[places.iter().position(|&place| place == indent + at)?] =
                cells::of_char(c).filter(|&cell| cell != BLANK)?;
        }
    }
    Some(row)
}

/// Words of candidates. Players decorate them with signs, and SudoCue marks entries with `u`.
fn pencil_marks(text: &str) -> Option<Row> {
    let candidates = |word: &str| {
        let digits = word.trim_matches(|c: char| !c.is_ascii_digit());
        let set =
            digits.chars().map(cells::of_char).try_fold(BLANK, |set, cell| Some(set | cell?))?;
        (!digits.is_empty() && set.len() == digits.len() && !word.contains(['.', '_']))
            .then_some(set)
    };
    let is_plain = words(text).all(|word| cells::of_field(word).is_some())
        || words(text).map(str::len).sum::<usize>() == 9;
    if is_plain {
        return None;
    }
    let cells: Vec<DigitSet> = words(text).take(12).map(candidates).collect::<Option<_>>()?;
    (7..=11).contains(&cells.len()).then_some(Row { cells, ..Row::default() })
}

/// One word a cell if there are about as many words as cells, or else one character a cell.
fn plain(text: &str) -> Option<Row> {
    let count = words(text).take(10).count();
    if count > 9
        || count >= 8
            && words(text).all(|word| cells::of_field(word).is_some())
            && words(text).map(str::len).sum::<usize>() != 9
    {
        return Row::of_parts(words(text), cells::of_field);
    }
    let chars = words(text).flat_map(|word| word.split_inclusive(|_| true));
    Row::of_parts(chars, |text| text.chars().next().and_then(cells::of_char))
}
