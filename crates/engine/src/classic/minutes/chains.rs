//! What alternating chains of any length remove, without their proofs.

use crate::classic::grid::{Candidate, CandidateSet, Grid};
use crate::classic::marks::Marks;

/// The candidates from which weak and strong links in turn lead to their own removal.
pub(super) fn refuted_by_chains(marks: &Marks, solution: &Grid) -> CandidateSet {
    let mut harmless: CandidateSet =
        solution.givens().map(|(cell, digit)| cell.holding(digit)).collect();
    let mut refuted = CandidateSet::EMPTY;
    for candidate in (*marks.candidates() - harmless).iter() {
        if !harmless.contains(candidate) {
            // A chain against what it turns on would be one against itself.
            match turned_on_by(candidate, marks) {
                Some(on) => harmless |= on,
                None => refuted.insert(candidate),
            }
        }
    }
    refuted
}

/// Nothing if it turns itself off.
pub(super) fn turned_on_by(start: Candidate, marks: &Marks) -> Option<CandidateSet> {
    let mut newest = CandidateSet::from_iter([start]);
    let (mut on, mut not_off) = (newest, *marks.candidates());
    while !newest.is_empty() {
        let mut rivals = CandidateSet::EMPTY;
        newest.iter().for_each(|each| rivals |= *CandidateSet::excluded_by(each));
        if rivals.contains(start) {
            return None;
        }
        newest = CandidateSet::EMPTY;
        for off in (rivals & not_off).iter() {
            marks.cell_partner(off).into_iter().for_each(|partner| newest.insert(partner));
            for house in marks.paired_houses(off) {
                newest.insert(marks.house_partner(off, house));
            }
        }
        (newest, not_off) = (newest - on, not_off - rivals);
        on |= newest;
    }
    Some(on)
}
