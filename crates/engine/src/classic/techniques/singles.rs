//! Hidden and naked singles.

use std::ops::ControlFlow;

use super::{Visitor, in_order};
use crate::classic::grid::{Candidate, CandidateSet, Digit, House, HouseSet};
use crate::classic::marks::Marks;
use crate::classic::step::{Highlight, Proof, Step};
use crate::classic::unit::Unit;
use crate::message;
use crate::scales::{Se, Technique};
use crate::words::{Message, any};

/// The placed candidate is the last of its unit.
#[derive(Debug)]
pub(super) struct Single(pub Unit);

impl Proof for Single {
    fn scope(&self) -> CandidateSet {
        self.0.candidates()
    }

    fn why(&self, step: &Step, marks: &Marks) -> Message {
        let Candidate { cell, digit } = step.conclusion().candidate;
        match self.0 {
            Unit::House(house, _) if step.technique == Technique::LastCell => {
                message!("last-cell", cell, house, digit)
            }
            Unit::House(house, _) => message!("hidden-single", cell, house, digit),
            Unit::Cell(_) => message!("naked-single", cell, digits = any(marks.digits(cell))),
        }
    }

    fn highlight(&self, _: &Marks) -> Highlight {
        Highlight::of_units([self.0])
    }
}

fn only_place(marks: &Marks, house: House, digit: Digit) -> Candidate {
    house.cell(marks.spots(house, digit).trailing_zeros() as usize).holding(digit)
}

pub(super) fn hidden(technique: Technique, marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    let kinds = match technique {
        Technique::LastCell => HouseSet::ALL,
        Technique::BoxSingle => HouseSet::BLOCKS,
        _ => HouseSet::ALL - HouseSet::BLOCKS,
    };
    let houses =
        Digit::up_to(9).fold(HouseSet::EMPTY, |all, digit| all | marks.houses_with_one(digit));
    for house in in_order(houses & kinds) {
        if (house.cells() & marks.open()).has_several() == (technique == Technique::LastCell) {
            continue;
        }
        for digit in Digit::up_to(9).filter(|&digit| marks.houses_with_one(digit).contains(house)) {
            let proof = Single(Unit::House(house, digit));
            visit(Step::placing(technique, only_place(marks, house, digit), proof))?;
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn naked(marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    for single in marks.cells_with_one().iter().flat_map(|cell| marks.members(Unit::Cell(cell))) {
        let proof = Single(Unit::Cell(single.cell));
        visit(Step::placing(Technique::NakedSingle, single, proof))?;
    }
    ControlFlow::Continue(())
}

/// Plays singles rated up to `ceiling`, without steps, until none is left but last cells of lines.
/// The order of singles never changes where they end.
pub(crate) fn fill_singles(marks: &mut Marks, ceiling: Se) {
    let kinds = match ceiling {
        _ if ceiling >= Technique::LineSingle.base() => HouseSet::ALL,
        _ if ceiling >= Technique::BoxSingle.base() => HouseSet::BLOCKS,
        _ => return,
    };
    loop {
        let open = marks.open();
        for digit in Digit::up_to(9) {
            while let Some(house) = (marks.houses_with_one(digit) & kinds).first() {
                marks.place(only_place(marks, house, digit));
            }
        }
        if marks.open() == open && ceiling >= Technique::NakedSingle.base() {
            for cell in marks.cells_with_one() {
                if let Some(digit) = marks.digits(cell).first() {
                    marks.place(cell.holding(digit));
                }
            }
        }
        if marks.open() == open {
            return;
        }
    }
}
