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
use crate::classic::grid::{Candidate, CandidateSet};

pub(super) struct Closure {
    /// For each linked candidate, what its being off turns off.
    sets: Vec<CandidateSet>,
    /// Where a candidate's set is.
    slots: Box<[u16; Candidate::COUNT]>,
    begun: CandidateSet,
    done: CandidateSet,
    pending: Vec<Candidate>,
}

impl Closure {
    pub fn new() -> Closure {
        let (slots, none) = (Box::new([0; Candidate::COUNT]), CandidateSet::EMPTY);
        Closure { sets: Vec::new(), slots, begun: none, done: none, pending: Vec::new() }
    }

    /// Returns the candidates whose being on turns themselves off.
    pub fn compute(&mut self, links: &Links<'_>) -> CandidateSet {
        self.sets.clear();
        (self.begun, self.done) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        let mut refuted = CandidateSet::EMPTY;
        for start in links.linked.iter() {
            if !self.begun.contains(start) {
                self.walk_from(start, links);
            }
            refuted |= *self.after_off(start) & *CandidateSet::excluded_by(start);
        }
        refuted & *links.marks.candidates()
    }

    /// It first does the candidates that this one leads to, so that only loops are walked twice.
    fn walk_from(&mut self, start: Candidate, links: &Links<'_>) {
        self.begun.insert(start);
        let (mut off, bottom) = (CandidateSet::EMPTY, self.pending.len());
        let mut next = Some(start);
        while let Some(source) = next {
            links.strong(source, |on, _| {
                links.each_weak(on, |reached| {
                    if !off.contains(reached) && reached != start {
                        self.pending.push(reached);
                    }
                });
                off |= *CandidateSet::excluded_by(on);
            });
            next = None;
            while next.is_none() && self.pending.len() > bottom {
                let Some(reached) = self.pending.pop() else { break };
                if !self.begun.contains(reached) {
                    self.walk_from(reached, links);
                }
                match self.done.contains(reached) {
                    true => off |= *self.after_off(reached),
                    false => next = Some(reached),
                }
            }
        }
        self.slots[start.index()] = self.sets.len() as u16;
        self.sets.push(off);
        self.done.insert(start);
    }

    /// What is off if the linked candidate is off. The set may hold candidates that are long gone.
    pub fn after_off(&self, linked: Candidate) -> &CandidateSet {
        &self.sets[usize::from(self.slots[linked.index()])]
    }

    /// What is off if the candidate is on.
    pub fn after_on(&self, links: &Links<'_>, candidate: Candidate) -> CandidateSet {
        let mut off = *CandidateSet::excluded_by(candidate);
        links.each_weak(candidate, |linked| off |= *self.after_off(linked));
        off & *links.marks.candidates()
    }
}
