//! XY-Wing and XYZ-Wing: a pivot xy or xyz sees the pincers xz and yz.

use std::ops::ControlFlow;

use super::{Visitor, show};
use crate::classic::grid::{CandidateSet, Cell, CellSet, Digit};
use crate::classic::marks::Marks;
use crate::classic::step::{Proof, Step};
use crate::message;
use crate::scales::Technique;
use crate::words::{Message, all, any, joined};

/// Whatever the pivot holds, it or one of the pincers holds the digit.
#[derive(Debug)]
struct Wing {
    pivot: Cell,
    pincers: [Cell; 2],
    digit: Digit,
}

impl Proof for Wing {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of_cells(CellSet::from_iter(self.pincers).with(self.pivot))
    }

    fn why(&self, _: &Step, marks: &Marks) -> Message {
        let (&Wing { pivot, pincers, digit }, values) = (self, marks.digits(self.pivot));
        let case = |value: Digit| {
            let pincer =
                pincers.into_iter().find(|&pincer| marks.digits(pincer).contains(value))?;
            Some(message!("wing-case", value, pincer, digit))
        };
        let cases = joined(values.without(digit).iter().filter_map(case), "; ");
        let holders: CellSet =
            pincers.into_iter().chain(values.contains(digit).then_some(pivot)).collect();
        message!("wing", pivot, cases, digit, values = any(values), holders = all(holders))
    }
}

pub(super) fn find(technique: Technique, marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    let [_, _, three, four] = marks.candidates().cells_with_more_than();
    let pairs = marks.cells_with_two();
    let has_z = technique == Technique::XyzWing;
    for pivot in if has_z { three - four } else { pairs } {
        let mut seen = (pivot.peers() & pairs).iter();
        while let Some(first) = seen.next() {
            for second in seen.clone() {
                let (xz, yz) = (marks.digits(first), marks.digits(second));
                let z = xz & yz;
                let wanted = if has_z { xz | yz } else { (xz | yz) - z };
                let Some(digit) = z.single() else { continue };
                if marks.digits(pivot) != wanted {
                    continue;
                }
                let victims = first.peers() & second.peers();
                let victims = if has_z { victims & pivot.peers() } else { victims };
                let proof = Wing { pivot, pincers: [first, second], digit };
                let victims = CandidateSet::of_digit(victims, digit);
                show(Step::removing(technique, marks, victims, proof), visit)?;
            }
        }
    }
    ControlFlow::Continue(())
}
