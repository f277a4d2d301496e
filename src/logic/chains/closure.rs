//! Everything that chains of any length can turn off, without the chains themselves.
//!
//! This is cheap, and tells which of the costly ordered searches can find anything.
//!
//! ```text
//!   if this is off   this turns on   and these turn off
//!   3r5c5            1r5c5           1r5c1, and the other 1s that r5c5 sees
//!   2r1c5            3r1c5           3r5c5, and all of the line above
//!   1r1c1            2r1c1           2r1c5, and all of the line above
//! ```
//!
//! So 1r5c1 is off whether 1r1c1 is on or off: it is *refuted*, and worth a search.

use super::links::Links;
use crate::grid::{Candidate, CandidateSet};

pub(super) struct Closure {
    /// For each linked candidate, what its being off turns off.
    sets: Vec<CandidateSet>,
    /// Where a candidate's set is.
    slots: Box<[u16; Candidate::COUNT]>,
    pending: Vec<Candidate>,
}

impl Closure {
    pub fn new() -> Closure {
        Closure { sets: Vec::new(), slots: Box::new([0; Candidate::COUNT]), pending: Vec::new() }
    }

    /// Returns the candidates whose being on turns themselves off.
    pub fn compute(&mut self, links: &Links<'_>) -> CandidateSet {
        self.sets.clear();
        let (mut done, mut refuted) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for start in links.linked.iter() {
            let mut off = CandidateSet::EMPTY;
            let mut unseen = links.linked;
            unseen.remove(start);
            self.pending.push(start);
            while let Some(next) = self.pending.pop() {
                links.strong(next, |on, _| {
                    off |= CandidateSet::excluded_by(on);
                    let mut known = None;
                    links.weak(on, &mut unseen, |reached, _| match done.contains(reached) {
                        // All that follows from there is known, and need not be walked again.
                        true => {
                            let beyond = self.sets[usize::from(self.slots[reached.index()])];
                            *known.get_or_insert(CandidateSet::EMPTY) |= beyond;
                        }
                        false => self.pending.push(reached),
                    });
                    if let Some(known) = known {
                        (off, unseen) = (off | known, unseen - known);
                    }
                });
            }
            refuted |= off & CandidateSet::excluded_by(start);
            self.slots[start.index()] = self.sets.len() as u16;
            self.sets.push(off);
            done.insert(start);
        }
        refuted & *links.marks.candidates()
    }

    /// What is off if the linked candidate is off. The set may hold candidates that are long gone.
    pub fn after_off(&self, linked: Candidate) -> &CandidateSet {
        &self.sets[usize::from(self.slots[linked.index()])]
    }

    /// What is off if the candidate is on.
    pub fn after_on(&self, links: &Links<'_>, candidate: Candidate) -> CandidateSet {
        let mut off = CandidateSet::excluded_by(candidate);
        links
            .weak(candidate, &mut links.linked.clone(), |linked, _| off |= *self.after_off(linked));
        off & *links.marks.candidates()
    }
}
