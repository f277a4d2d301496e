//! X-Wing, Swordfish and Jellyfish: a digit's places in n columns lie in n rows, or the reverse.

use std::ops::ControlFlow;

use super::{Visitor, elimination, tight_unions};
use crate::grid::{Digit, House, HouseSet};
use crate::logic::{Marks, Proof, Technique};

pub(super) fn find(
    technique: Technique,
    size: usize,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    let (rows, columns) = (House::row(0).index(), House::column(0).index());
    for (bases, covers) in [(columns, rows), (rows, columns)] {
        let mut found = Vec::new();
        for digit in Digit::all() {
            let pairs = marks.houses_with_two(digit) & HouseSet::from_bits(0o777 << bases);
            if size == 2 && !pairs.has_several() {
                continue;
            }
            let spots = std::array::from_fn(|line| marks.spots(House::at(bases + line), digit));
            tight_unions(&spots, (size, size), 0, &mut |base, cover| {
                if (0..9).any(|line| base >> line & 1 == 0 && spots[line] & cover != 0) {
                    found.push((base, digit, cover));
                }
                ControlFlow::Continue(())
            })?;
        }
        found.sort_unstable();
        for (base, digit, cover) in found {
            // Otherwise the digit's other lines make a smaller fish.
            if marks.grid().givens().filter(|&(_, placed)| placed == digit).count() + 2 * size > 9 {
                continue;
            }
            let base = HouseSet::from_bits(u32::from(base) << bases);
            let cover = HouseSet::from_bits(u32::from(cover) << covers);
            let proof = Proof::Fish { digit, base, cover };
            let step = proof
                .victims()
                .and_then(|victims| elimination(technique, marks, victims, || proof));
            super::show(step, visit)?;
        }
    }
    ControlFlow::Continue(())
}
