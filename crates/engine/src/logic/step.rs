//! A step of a solution as plain data: what it does, and why it may.

use std::ops::Not;

use super::{Se, Technique};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet};

#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Step {
    pub technique: Technique,
    pub rating: Se,
    /// The nodes of a chain, and 0 for a pattern.
    pub size: u32,
    pub place: Option<Candidate>,
    /// Besides what the placement removes.
    pub eliminate: CandidateSet,
    pub proof: Proof,
}

impl Step {
    pub fn placing(technique: Technique, candidate: Candidate, proof: Proof) -> Step {
        Step { place: Some(candidate), ..Step::eliminating(technique, CandidateSet::EMPTY, proof) }
    }

    pub fn eliminating(technique: Technique, eliminate: CandidateSet, proof: Proof) -> Step {
        Step { technique, rating: technique.base(), size: 0, place: None, eliminate, proof }
    }

    pub fn concluding(technique: Technique, conclusion: Literal, proof: Proof) -> Step {
        match conclusion.on {
            true => Step::placing(technique, conclusion.candidate, proof),
            false => {
                Step::eliminating(technique, [conclusion.candidate].into_iter().collect(), proof)
            }
        }
    }

    pub fn rated(self, rating: Se) -> Step {
        Step { rating, ..self }
    }

    /// As a chain of so many nodes, of a kind whose smallest rate `base`.
    pub fn sized(self, base: Se, size: u32) -> Step {
        Step { rating: base.with_length(size), size, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub enum Proof {
    /// None at all.
    Guess,
    /// The placed candidate is the last of its unit.
    Single(Unit),
    /// A pattern leaves the placed digit one place in the house.
    Direct(Box<Step>, House),
    /// The digit's places in the `base` houses all lie in as many `cover` houses.
    Fish {
        digit: Digit,
        base: HouseSet,
        cover: HouseSet,
    },
    Subset(Subset),
    /// Whatever the pivot holds, it or one of the pincers holds the digit.
    Wing {
        pivot: Cell,
        pincers: [Cell; 2],
        digit: Digit,
    },
    /// The digit's places in the box lie in two `lines`. Its two places in `pair` are the `ends`,
    /// of which the first is on the first line.
    EmptyRectangle {
        digit: Digit,
        block: House,
        lines: [House; 2],
        pair: House,
        ends: [Cell; 2],
    },
    /// If nothing were left of these cells but the `deadly` candidates, the puzzle could not have
    /// exactly one solution. So one of the `extra` candidates is true.
    Uniqueness(Box<Uniqueness>),
    /// One of its guardians is true.
    Tridagon(Tridagon),
    /// No way to fill `cells` with the eliminated candidates leaves each of `witnesses` a digit.
    Exclusion {
        cells: CellSet,
        witnesses: CellSet,
    },
    /// Each literal follows from the one before. In a loop, the last is the first again.
    Chain(Vec<Link>),
    /// The branches cover all cases and agree, or else one assumption contradicts itself.
    Net {
        premise: Premise,
        branches: Vec<Vec<Inference>>,
    },
}

/// As many cells as digits in one house. Naked: the cells can hold nothing else. Hidden: the digits
/// can go nowhere else.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub hidden: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Uniqueness {
    pub deadly: CandidateSet,
    pub extra: CandidateSet,
    pub escape: Escape,
}

/// Twelve cells in four boxes that cannot be filled from three digits.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Tridagon {
    pub cells: CellSet,
    pub digits: DigitSet,
}

impl Tridagon {
    /// The other digits in its cells. Those that are still candidates are its *guardians*.
    pub fn others(self) -> CandidateSet {
        CandidateSet::of(self.cells, DigitSet::ALL - self.digits)
    }
}

/// What follows from the extra candidates. Players number these as types 1 to 4.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum Escape {
    OneCell,
    OneDigit(Digit),
    /// The cells with extra candidates count as one cell of a subset with these others.
    Subset(Subset),
    /// The digit has no place in the house but the two cells with extra candidates.
    Locked(Digit, House),
}

/// Nine candidates of which exactly one is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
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
#[doc(hidden)]
pub struct Literal {
    pub candidate: Candidate,
    pub on: bool,
}

impl Literal {
    pub const COUNT: usize = 2 * Candidate::COUNT;

    pub fn index(self) -> usize {
        2 * self.candidate.index() + usize::from(self.on)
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

/// A literal of a chain, with the unit that it shares with the one before, if there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub struct Link {
    pub literal: Literal,
    pub through: Option<Unit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(hidden)]
pub enum Premise {
    /// Two branches from this assumption reach opposite ends.
    Absurd(Literal),
    /// A branch for the candidate being true, and one for its being false.
    Either(Candidate),
    /// A branch for each candidate of the unit.
    OneOf(Unit),
    /// A branch for each guardian.
    Guardians(Tridagon),
}

/// A line of a branch. The first is its assumption, the last its conclusion.
#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub struct Inference {
    pub literal: Literal,
    pub reason: Reason,
    /// Earlier lines of the branch.
    pub from: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
#[doc(hidden)]
pub enum Reason {
    Assumed,
    Unit(Unit),
    /// A step that holds once the earlier lines do.
    Step(Box<Step>),
}

impl Subset {
    /// The candidates whose absence makes it a subset, and those that it eliminates.
    pub fn needs_and_victims(&self) -> (CandidateSet, CandidateSet) {
        let other_digits = CandidateSet::of(self.cells, DigitSet::ALL - self.digits);
        let other_cells = CandidateSet::of(self.house.cells() - self.cells, self.digits);
        if self.hidden { (other_cells, other_digits) } else { (other_digits, other_cells) }
    }
}
