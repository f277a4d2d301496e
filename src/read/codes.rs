//! Puzzles in the codes of other programs.

use std::iter::repeat_n;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Cause;
use super::cells::{self, BLANK, Finding, Parsed};
use crate::grid::DigitSet;

pub(super) fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a constant")
}

/// The codes on a line, each with where it stands.
pub(super) fn find(line: &str) -> Vec<(Range<usize>, Finding)> {
    static EXCHANGE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"sudokuexchange\.com/play/?\?(?:\S*?&)?s=([0-9A-Za-x]+)"));
    static OTHER_LINK: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"://[^/\s]*(?:sudoku|puzzle)\S*?[0-9A-Za-z+%]{60,}"));
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b\d(?:[.,]\d+)?[Ee]\+?(?:[67]\d|80)\b"));

    let mut found = Vec::new();
    let mut search = |sign: &[char],
                      regex: &LazyLock<Regex>,
                      read: fn(&regex_lite::Captures<'_>) -> Option<Finding>| {
        if found.is_empty() && line.contains(sign) {
            let codes = regex.captures_iter(line);
            found.extend(codes.filter_map(|code| Some((code.get(0)?.range(), read(&code)?))));
        }
    };
    search(&['?'], &EXCHANGE, |code| Some(counted(&sudoku_exchange(&code[1]))));
    search(&['/'], &OTHER_LINK, |_| Some(Err(Cause::UnknownLink)));
    search(&['E', 'e'], &NUMBER, |code| Some(Err(Cause::TurnedIntoNumber(code[0].into()))));
    found
}

fn counted(cells: &[DigitSet]) -> Finding {
    if cells.len() == 81 { Ok(Parsed::new(cells)) } else { Err(Cause::CellCount(cells.len())) }
}

/// Each character counts from 0 to 59 through the digits, the capitals and the small letters. The
/// units are a cell, and the tens the blanks after it.
fn sudoku_exchange(code: &str) -> Vec<DigitSet> {
    let cells = |c: char| {
        let value = c.to_digit(36).unwrap_or(0) + if c.is_lowercase() { 26 } else { 0 };
        let cell = char::from_digit(value % 10, 10).and_then(cells::of_char);
        cell.into_iter().chain(repeat_n(BLANK, value as usize / 10))
    };
    code.chars().flat_map(cells).collect()
}

/// A game of OpenSudoku: `version: N`, then `value|notes|editable|` for each cell, with more kinds
/// of notes in later versions. The puzzle is the cells that the player cannot edit.
pub(super) fn saved_game(text: &str) -> Option<Finding> {
    let (version, data) = text.strip_prefix("version:")?.trim().split_once(char::is_whitespace)?;
    if version.parse::<u8>().is_err() || !data.contains('|') {
        return None;
    }
    let fields: Vec<&str> = data.trim().trim_end_matches('|').split('|').collect();
    let given = |cell: &[&str]| match cell {
        [value, .., "0"] => cells::of_field(value),
        [_, .., "1"] => Some(BLANK),
        _ => None,
    };
    let per_cell = (3..=5).find(|count| count * 81 == fields.len());
    let cells =
        per_cell.and_then(|count| fields.chunks(count).map(given).collect::<Option<Vec<_>>>());
    Some(cells.map(|cells| Parsed::new(&cells)).ok_or(Cause::SavedGame))
}
