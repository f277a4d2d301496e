//! Puzzles on one line whose cells, triads, rows or bands are set apart.

use crate::grid::DigitSet;
use crate::read::Cause;
use crate::read::cells::{self, BLANK, Finding, Parsed};
use crate::read::decoration::{BRACKETS, strip, words};
use crate::solve::Puzzle;

/// With fewer cells, a line is a row of a grid or of some other table.
const FEWEST_CELLS: usize = 60;

/// The puzzles and the text around them, or what is wrong with the one that the line tries to be.
pub(super) fn find(line: &str) -> Option<(Vec<Finding>, String)> {
    if line.len() < FEWEST_CELLS || !line.contains(|c: char| c.is_numeric()) {
        return None;
    }
    let text = strip(line);
    let words: Vec<&str> = words(&text).collect();
    let separator = [',', ';', '\t', '|'].into_iter().max_by_key(|&c| text.matches(c).count())?;
    let mut fields: Vec<&str> =
        text.split(separator).map(|field| field.trim().trim_matches(BRACKETS)).collect();
    cells::drop_last_separator(&mut fields);
    let found = in_runs(&words, cells_of_word)
        .or_else(|| in_runs(&fields, |field| cells::of_field(field).map(|cell| vec![cell])))
        .or_else(|| Some((vec![with_spaces_for_blanks(&text)?], String::new())));
    found.or_else(|| Some((vec![Err(damage(&words, &fields)?)], String::new())))
}

fn cells_of_word(word: &str) -> Option<Vec<DigitSet>> {
    cells::of_field(word)
        .map(|cell| vec![cell])
        .or_else(|| word.chars().map(cells::of_char).collect())
}

/// Takes each run of parts with equally many cells, if those make whole grids.
fn in_runs(
    parts: &[&str],
    cells_of: fn(&str) -> Option<Vec<DigitSet>>,
) -> Option<(Vec<Finding>, String)> {
    let parts: Vec<(&str, Vec<DigitSet>)> =
        parts.iter().map(|&part| (part, cells_of(part).unwrap_or_default())).collect();
    let (mut findings, mut others) = (Vec::new(), Vec::new());
    for run in parts.chunk_by(|a, b| a.1.len() == b.1.len()) {
        let cells: Vec<DigitSet> = run.iter().flat_map(|(_, cells)| cells).copied().collect();
        let has_digit = cells.iter().any(|&cell| cell != BLANK);
        match grids_in(
            &cells,
            run[0].1.len() == 1,
            run.last().is_some_and(|last| last.0.is_empty()),
        ) {
            Some(grids) if has_digit => findings.extend(grids.into_iter().map(Ok)),
            None if has_digit && cells.len() >= FEWEST_CELLS => {
                findings.push(Err(Cause::CellCount(cells.len())))
            }
            _ => others.extend(run.iter().map(|&(part, _)| part)),
        }
    }
    findings.iter().any(Result::is_ok).then(|| (findings, others.join(" ")))
}

/// Single cells may have a last separator after them. They may also have a small number before or
/// after them, such as an id, and then the reading is in doubt.
fn grids_in(cells: &[DigitSet], are_single: bool, ends_in_separator: bool) -> Option<Vec<Parsed>> {
    let (length, extra) = (cells.len() / 81 * 81, cells.len() % 81);
    let from =
        |start: usize| cells[start..start + length].chunks(81).map(Parsed::new).collect::<Vec<_>>();
    match extra {
        _ if length == 0 => None,
        0 => Some(from(0)),
        1..=2 if are_single => {
            let proper = (0..=extra).map(from).find(|grids| grids.iter().all(Parsed::is_proper));
            proper.or_else(|| (extra == 1 && ends_in_separator).then(|| from(0)))
        }
        _ => None,
    }
}

/// In doubt, since the spaces at its ends may have been trimmed, and it may be any list of numbers.
fn with_spaces_for_blanks(line: &str) -> Option<Finding> {
    let cell = |c: char| {
        if c == ' ' { Some(BLANK) } else { cells::of_char(c).filter(|&cell| cell != BLANK) }
    };
    let cells: Vec<DigitSet> = line.chars().map(cell).collect::<Option<_>>()?;
    let missing = 81usize.checked_sub(cells.len())?;
    let padded = |before: usize| {
        Parsed::new(&[&vec![BLANK; before][..], &cells, &vec![BLANK; missing - before]].concat())
    };
    let proper = (0..=missing).map(padded).find(Parsed::is_proper);
    let is_whole = missing == 0 && (Puzzle::FEWEST_CLUES..45).contains(&padded(0).grid.clues());
    let is_row = words(line).count() == 9;
    proper
        .map(Ok)
        .or_else(|| (is_whole && !is_row).then_some(Err(Cause::Character(line.find(' ')?, ' '))))
}

fn damage(words: &[&str], fields: &[&str]) -> Option<Cause> {
    let in_words: Vec<DigitSet> =
        words.iter().filter_map(|word| cells_of_word(word)).flatten().collect();
    let in_fields: Vec<DigitSet> =
        fields.iter().filter_map(|field| cells::of_field(field)).collect();
    let blanks = |cells: &[DigitSet]| cells.iter().filter(|&&cell| cell == BLANK).count();
    // Pencil marks and lists of numbers are many cells too, but have few blanks.
    let is_puzzle = |cells: &[DigitSet], fewest: usize| {
        cells.len() >= fewest && (30..cells.len() - 8).contains(&blanks(cells))
    };
    let cells = [(in_fields, FEWEST_CELLS), (in_words, 72)]
        .into_iter()
        .filter(|(cells, fewest)| is_puzzle(cells, *fewest));
    let count = cells.map(|(cells, _)| cells.len()).min_by_key(|count| count.abs_diff(81))?;
    Some(if count == 81 { Cause::UnevenParts } else { Cause::CellCount(count) })
}
