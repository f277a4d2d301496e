//! The saved games of OpenSudoku.

use crate::read::Cause;
use crate::read::cells::{Parsed, Reading};
use crate::read::symbol::Symbol;

/// `version: N`, then `value|notes|editable|` for each cell, with more kinds of notes in later
/// versions. The puzzle is the cells that the player cannot edit.
pub(in crate::read) fn saved_game(text: &str) -> Option<Reading> {
    let (version, data) = text.strip_prefix("version:")?.trim().split_once(char::is_whitespace)?;
    if version.parse::<u8>().is_err() || !data.contains('|') {
        return None;
    }
    let fields: Vec<&str> = data.trim().trim_end_matches('|').split('|').take(6 * 81).collect();
    let given = |cell: &[&str]| match cell {
        [value, .., "0"] => Symbol::plain_field(value),
        [_, .., "1"] => Some(Symbol::Blank),
        _ => None,
    };
    let per_cell = (3..=5).find(|count| count * 81 == fields.len());
    let cells =
        per_cell.and_then(|count| fields.chunks(count).map(given).collect::<Option<Vec<_>>>());
    Some(cells.map_or(Err(Cause::SavedGame), |cells| Parsed::new(&cells)))
}
