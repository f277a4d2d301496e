//! Clue removal. Seeds rest on each line of this file.
//!
//! A clue goes only if the level still solves the puzzle. That also proves the solution unique, with work
//! that is bounded at any size. An extreme puzzle is an expert one that is taken one move further, and
//! that trials still solve.

use super::position::Position;
use super::sets::Cells;
use crate::scales::Level;

/// Tries the groups in turn. Nothing if the level is extreme, and no further group can go.
pub(super) fn remove_clues<'a, const W: usize>(
    mut givens: Position<'a, W>,
    mut groups: Vec<Cells<W>>,
    level: Level,
    fewest: usize,
    may_stay: &dyn Fn(&[u8]) -> bool,
) -> Option<Position<'a, W>> {
    let without = |mut position: Position<'a, W>, group: Cells<W>| {
        group.iter().for_each(|cell| position.blank(cell));
        position
    };
    let mut clues = givens.digits().len();
    groups.retain(|&group| {
        if clues < fewest + group.len() {
            return true;
        }
        let fewer = without(givens, group);
        // Once the level has the group back, it is where it was known to succeed from.
        let are_naked =
            level > Level::Easy && group.iter().all(|cell| !fewer.candidates[cell].has_several());
        let goes = (are_naked || { fewer }.reach(level, group)) && may_stay(fewer.digits());
        if goes {
            (givens, clues) = (fewer, clues - group.len());
        }
        !goes
    });
    if level != Level::Extreme {
        return Some(givens);
    }
    let spare = groups.into_iter().filter(|group| clues >= fewest + group.len());
    spare.map(|group| without(givens, group)).find(|&fewer| { fewer }.finish_by_trials())
}
