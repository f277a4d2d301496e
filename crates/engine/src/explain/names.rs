//! Cells, digits and houses in a sentence.

use crate::grid::{Candidate, CandidateSet, House, HouseSet};
use crate::listing::{all, any};
use crate::logic::Literal;

/// "box 3", or "rows 2 and 5" for several lines of one kind.
pub(super) fn houses(houses: HouseSet) -> String {
    let kind = if houses.meets(HouseSet::ROWS) { "rows" } else { "columns" };
    let several = || format!("{kind} {}", all(houses.iter().map(|house| house.number() + 1)));
    houses.single().map_or_else(several, |house: House| house.to_string())
}

/// "r1c2 is 5", or "r1c2 is not 5".
pub(super) fn claim(Literal { candidate: Candidate { cell, digit }, on }: Literal) -> String {
    format!("{cell} is {}{digit}", if on { "" } else { "not " })
}

/// "3 in r1c1 or 4 in r1c2".
pub(super) fn one_of(candidates: &CandidateSet) -> String {
    any(candidates.iter().map(|Candidate { cell, digit }| format!("{digit} in {cell}")))
}
