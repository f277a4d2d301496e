//! XY-Wing and XYZ-Wing: a pivot xy or xyz sees the pincers xz and yz.

use std::ops::ControlFlow;

use super::{Visitor, elimination, show};
use crate::grid::CandidateSet;
use crate::logic::{Marks, Proof, Technique};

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
                let proof = || Proof::Wing { pivot, pincers: [first, second], digit };
                let victims = CandidateSet::of_digit(victims, digit);
                show(elimination(technique, marks, victims, proof), visit)?;
            }
        }
    }
    ControlFlow::Continue(())
}
