//! The empty rectangle: a digit's places in a box lie in one row and one column.

use std::ops::ControlFlow;

use super::{Visitor, elimination, show};
use crate::grid::{CandidateSet, Cell, Digit, HouseSet};
use crate::logic::{Marks, Proof, Technique};

pub(super) fn find(marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    for (digit, corner) in Digit::all().flat_map(|digit| Cell::all().map(move |cell| (digit, cell)))
    {
        let [block, row, column] = corner.houses();
        let places = marks.places(digit) & block.cells();
        let (off_row, off_column) = (places - row.cells(), places - column.cells());
        if off_row.is_empty() || off_column.is_empty() || off_row.meets(off_column) {
            continue;
        }
        for (entry, exit, kind) in [(row, column, HouseSet::COLUMNS), (column, row, HouseSet::ROWS)]
        {
            for pair in (marks.houses_with_two(digit) & kind)
                .iter()
                .filter(|h| !h.cells().meets(block.cells()))
            {
                let ends = marks.places(digit) & pair.cells();
                let Some((near, far)) =
                    (ends & entry.cells()).first().zip((ends - entry.cells()).first())
                else {
                    continue;
                };
                let victims =
                    CandidateSet::of_digit((far.peers() & exit.cells()) - block.cells(), digit);
                let proof = || Proof::EmptyRectangle {
                    digit,
                    block,
                    lines: [entry, exit],
                    pair,
                    ends: [near, far],
                };
                show(elimination(Technique::EmptyRectangle, marks, victims, proof), visit)?;
            }
        }
    }
    ControlFlow::Continue(())
}
