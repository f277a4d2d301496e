//! Sets of candidates of which one is true, and claims about candidates.

use std::ops::Not;

use super::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};
use crate::deduction::ChainLink;
use crate::message;
use crate::words::Phrase;

/// Nine candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Cell(Cell),
    House(House, Digit),
}

impl Unit {
    /// The first unit that holds both, if they differ.
    pub fn shared_by(a: Candidate, b: Candidate) -> Option<Unit> {
        match a.digit == b.digit {
            _ if !a.excludes(b) => None,
            true => a.cell.houses_with(b.cell).next().map(|house| Unit::House(house, a.digit)),
            false => Some(Unit::Cell(a.cell)),
        }
    }

    pub fn union(units: impl Iterator<Item = Unit>) -> CandidateSet {
        units.fold(CandidateSet::EMPTY, |all, unit| all | unit.candidates())
    }

    pub fn candidates(self) -> CandidateSet {
        match self {
            Unit::Cell(cell) => CandidateSet::of(CellSet::only(cell), DigitSet::ALL),
            Unit::House(house, digit) => CandidateSet::of_digit(house.cells(), digit),
        }
    }
}

/// The claim that a candidate is true (on) or false (off).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal {
    pub candidate: Candidate,
    pub on: bool,
}

impl Literal {
    pub const COUNT: usize = 2 * Candidate::COUNT;

    pub fn index(self) -> usize {
        2 * self.candidate.index() + usize::from(self.on)
    }

    /// What to draw for it, where it follows from claims about these candidates.
    pub fn drawn(self, from: impl IntoIterator<Item = Candidate>) -> ChainLink {
        let from = from.into_iter().map(Into::into).collect();
        ChainLink { candidate: self.candidate.into(), on: self.on, from }
    }
}

impl Candidate {
    pub(crate) fn on(self) -> Literal {
        Literal { candidate: self, on: true }
    }

    pub(crate) fn off(self) -> Literal {
        Literal { candidate: self, on: false }
    }
}

impl Not for Literal {
    type Output = Literal;

    fn not(self) -> Literal {
        Literal { on: !self.on, ..self }
    }
}

/// "r1c2 is 5", or "r1c2 is not 5".
impl From<Literal> for Phrase {
    fn from(Literal { candidate: Candidate { cell, digit }, on }: Literal) -> Phrase {
        message!(if on { "claim-on" } else { "claim-off" }, cell, digit).into()
    }
}

/// "5 in r1c2".
impl From<Candidate> for Phrase {
    fn from(Candidate { cell, digit }: Candidate) -> Phrase {
        message!("digit-in-cell", cell, digit).into()
    }
}
