//! Whole puzzles on one line, with names, ratings or the rest of a link around them.

use std::ops::Range;

use super::Found;
use super::chars::{cell_value, field_value, is_blank, other_size, simplified, simplify};
use crate::grid::{Cell, Grid};

/// A word this long that is nearly all cells is a puzzle or a damaged one.
const LONG_WORD: usize = 20;

/// What one line holds.
pub(super) struct OneLine {
    grids: Vec<Grid>,
    had_marks: bool,
    name: String,
}

impl OneLine {
    /// Reports the grids, under `name` or else the text around them.
    pub fn report(&self, line: u64, name: Option<&str>, found: &mut Found) {
        if self.had_marks {
            found.note(line, Found::MARKS_DROPPED);
        }
        self.grids.iter().for_each(|&grid| found.entry(line, grid, name.or(Some(&self.name))));
    }
}

/// Whether a command-line argument was meant as a puzzle rather than as a file name.
pub fn resembles_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| cell_value(simplify(c)).is_some()).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !is_blank(c)).count();
    cells >= 60 || cells >= 12 && letters * 10 < cells || text.contains("://")
}

/// Reads the puzzles of a line, or returns `None` if nothing on it tries to be one.
pub(super) fn parse(line: &str) -> Option<Result<OneLine, String>> {
    let mut spans = Vec::new();
    let (mut grids, mut had_marks, mut damage) = (Vec::new(), false, None);
    for span in long_words(line) {
        let word = simplified(&line[span.clone()]);
        match parse_word(&word) {
            None => continue,
            Some(Ok(grid)) => {
                had_marks |= word.len() == 729;
                grids.push(grid);
                spans.push(span);
            }
            Some(Err(cause)) => damage = damage.or(Some((word.len(), cause))),
        }
    }
    // Beside a puzzle, a damaged word is some long number; beside a full grid, it was the puzzle.
    match damage {
        Some((_, cause)) if grids.is_empty() => {
            return spaced_out(line).filter(Result::is_ok).or(Some(Err(cause)));
        }
        Some((60.., cause)) if grids.iter().all(|grid| grid.clues() == 81) => {
            return Some(Err(cause));
        }
        None if grids.is_empty() => return spaced_out(line),
        _ => {}
    }
    Some(Ok(OneLine {
        grids: without_solutions(grids),
        had_marks,
        name: name_around(line, &spans),
    }))
}

/// Drops each grid that only fills in another: a solution, or a game in progress.
fn without_solutions(grids: Vec<Grid>) -> Vec<Grid> {
    let Some(sparsest) = grids.iter().min_by_key(|grid| grid.clues()).copied() else {
        return grids;
    };
    let adds_nothing =
        |grid: &Grid| grid.clues() == 81 || grid.keeping(sparsest.filled()) == sparsest;
    let first = grids.iter().position(|&grid| grid == sparsest);
    let kept =
        grids.iter().enumerate().filter(|&(n, grid)| Some(n) == first || !adds_nothing(grid));
    kept.map(|(_, &grid)| grid).collect()
}

/// Runs of letters, digits and blanks. A `+` between them is HoDoKu's mark for a placed digit.
fn long_words(line: &str) -> Vec<Range<usize>> {
    let in_word = |c: char| {
        let c = simplify(c);
        c.is_alphanumeric() || is_blank(c) && c != '?' || c == '+' || c == '…'
    };
    // In a link, `?` starts the query; elsewhere it may be a blank.
    let is_link = line.contains("://");
    let mut words = Vec::new();
    let mut start = 0;
    for (at, c) in line.char_indices().chain([(line.len(), ' ')]) {
        if !(in_word(c) || c == '?' && !is_link) {
            if at - start >= LONG_WORD {
                words.push(start..at);
            }
            start = at + c.len_utf8();
        }
    }
    words
}

fn parse_word(word: &str) -> Option<Result<Grid, String>> {
    if let Ok(grid) = word.parse() {
        return Some(Ok(grid));
    }
    let chars: Vec<char> = word.chars().filter(|&c| c != '+').collect();
    let values: Vec<u8> = chars.iter().filter_map(|&c| cell_value(c)).collect();
    let is_rule = values.iter().all(|&value| value == 0);
    let enough_cells = if chars.len() == 81 { 70 } else { chars.len() - chars.len() / 10 };
    if chars.len() == 256 && !is_rule && values.len() > 180 {
        return other_size(16).map(Err);
    }
    if chars.len() < LONG_WORD || values.len() < enough_cells || is_rule && chars.len() != 729 {
        return None;
    }
    if let Some(at) = chars.iter().position(|&c| cell_value(c).is_none()) {
        let place = if at < 81 { format!(" ({})", Cell::at(at)) } else { String::new() };
        let stray = chars[at];
        return Some(Err(format!("cell {}{place} is {stray:?}, not a digit or a blank", at + 1)));
    }
    Some(match values.len() {
        81 => Ok(grid_of(&values)),
        729 => from_marks(&values),
        count @ 600..=850 => Err(format!("the pencil marks have {count} characters, not 729")),
        count => Err(wrong_count(count)),
    })
}

fn wrong_count(count: usize) -> String {
    format!("the puzzle has {count} cells, not 81")
}

fn grid_of(values: &[u8]) -> Grid {
    Grid::from_values(std::array::from_fn(|cell| values[cell]))
}

/// Nine characters a cell, with each candidate in its own place.
fn from_marks(marks: &[u8]) -> Result<Grid, String> {
    let mut values = [0; 81];
    for (cell, marks) in Cell::all().zip(marks.chunks(9)) {
        if marks.iter().zip(1..).any(|(&mark, place)| mark != 0 && mark != place) {
            return Err(format!("a pencil mark of {cell} is out of its place"));
        }
        if marks.iter().filter(|&&mark| mark != 0).count() == 1 {
            values[cell.index()] = marks.iter().sum();
        }
    }
    Ok(Grid::from_values(values))
}

/// A puzzle whose cells, triads, rows or bands are set apart by separators.
fn spaced_out(line: &str) -> Option<Result<OneLine, String>> {
    let line = simplified(line);
    let puzzle = |values: &[u8], name: String| {
        Some(Ok(OneLine { grids: vec![grid_of(values)], had_marks: false, name }))
    };
    for separator in [',', ';', '\t'] {
        let fields =
            line.split(separator).map(|field| field_value(field.trim_matches([' ', '[', ']'])));
        let fields: Vec<Option<u8>> = fields.take(200).collect();
        // Cells may follow a name, and be followed by a last separator.
        let named = fields[0].is_none();
        let Some(values) =
            fields[usize::from(named)..].iter().copied().collect::<Option<Vec<u8>>>()
        else {
            continue;
        };
        let count = values.len() - usize::from(values.len() == 82 && line.ends_with(separator));
        let name = line.split(separator).next().filter(|_| named).unwrap_or_default();
        match count {
            _ if values.iter().all(|&value| value == 0) => {}
            81 => return puzzle(&values, name.into()),
            60.. => return Some(Err(wrong_count(count))),
            _ => {}
        }
    }

    let words: Vec<&str> =
        line.split(|c| " \t,;|/[]()\"'".contains(c)).filter(|word| !word.is_empty()).collect();
    let values = |word: &str| word.chars().map(cell_value).collect::<Option<Vec<u8>>>();
    let width = |word: &str| values(word).map(|values| values.len());
    let mut before = 0;
    for run in words.chunk_by(|a, b| width(a) == width(b)) {
        let cells: Vec<u8> = run.iter().filter_map(|word| values(word)).flatten().collect();
        if cells.len() == 81 && cells.iter().any(|&value| value != 0) {
            return puzzle(
                &cells,
                [&words[..before], &words[before + run.len()..]].concat().join(" "),
            );
        }
        before += run.len();
    }
    // Pencil marks are many cells too, but only nine words.
    let cells: Vec<u8> = words.iter().filter_map(|word| values(word)).flatten().collect();
    let blanks = cells.iter().filter(|&&value| value == 0).count();
    let is_damaged = cells.len() >= 72 && (30..cells.len() - 8).contains(&blanks);
    is_damaged.then(|| match cells.len() {
        81 => Err("the puzzle is broken into uneven parts".into()),
        count => Err(wrong_count(count)),
    })
}

/// The text outside the puzzles. Two spaces and a `#` set a name apart from ratings before it.
fn name_around(line: &str, puzzles: &[Range<usize>]) -> String {
    let is_hodoku = line.trim_start().starts_with(':');
    let mut parts = Vec::new();
    let mut start = 0;
    for puzzle in puzzles.iter().chain([&(line.len()..line.len())]) {
        let mut part = &line[start..puzzle.start];
        let last_word = part.rsplit(char::is_whitespace).next().unwrap_or_default();
        if start > 0 && !part.starts_with(char::is_whitespace) && line[..start].contains("://") {
            part = part.trim_start_matches(|c: char| !c.is_whitespace());
        } else if last_word.contains("://") && !puzzle.is_empty() {
            part = &part[..part.len() - last_word.len()];
        }
        let comment = part.split_once("  # ").map(|(_, name)| name);
        if let Some(name) = part.strip_prefix(" # ").or(comment).filter(|_| start > 0) {
            return name.into();
        }
        parts.push(part.trim_matches(|c: char| c.is_whitespace() || ",;:|#\"'`=".contains(c)));
        start = puzzle.end;
    }
    parts.retain(|part| !part.is_empty() && !is_hodoku);
    parts.join(" ")
}
