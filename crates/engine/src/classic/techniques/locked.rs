//! Locked candidates: a digit's places in a box lie in one line (pointing), or its places in a line
//! lie in one box (claiming).

use std::ops::ControlFlow;

use super::Visitor;
use super::fish::Fish;
use super::singles::Single;
use crate::classic::grid::{CandidateSet, CellSet, Digit, House, HouseSet};
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::classic::unit::Unit;
use crate::scales::Technique;

/// By a house's spots, if there are several: bit 0 is set if they lie within three in a row, such
/// as 3 4 5, and bit 1 if within every third, such as 1 4 7.
static ALIGNED: [u8; 512] = {
    let mut table = [0; 512];
    let mut spots = 3usize;
    while spots < 512 {
        let first = spots.trailing_zeros();
        if spots.count_ones() > 1 {
            table[spots] = (spots & !(0o7 << (first / 3 * 3)) == 0) as u8
                | ((spots & !(0o111 << (first % 3)) == 0) as u8) << 1;
        }
        spots += 1;
    }
    table
};

pub(super) fn find(technique: Technique, marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    each(technique, marks, |fish, victims| {
        visit(Step::eliminating(technique, CandidateSet::of_digit(victims, fish.digit), fish))
    })
}

/// Shows the locked candidates that eliminate something, as fish of one house, with their victims.
fn each(
    technique: Technique,
    marks: &Marks,
    mut found: impl FnMut(Fish, CellSet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    // The first base house, the alignment within it, and which of a cell's houses is the cover.
    let passes = match technique {
        Technique::Pointing => [(House::block(0), 1, 2), (House::block(0), 0, 1)],
        _ => [(House::column(0), 0, 0), (House::row(0), 0, 0)],
    };
    for (first_base, alignment, cover_kind) in passes {
        for digit in Digit::up_to(9) {
            let spots = |n: usize| marks.spots(House::at(first_base.index() + n), digit);
            let aligned = (0..9)
                .map(|n| u32::from(ALIGNED[usize::from(spots(n) % 512)] >> alignment & 1) << n);
            for base in HouseSet::from_bits(aligned.sum::<u32>() << first_base.index()) {
                let first = base.cell(marks.spots(base, digit).trailing_zeros() as usize);
                let cover = first.houses()[cover_kind];
                let victims = marks.places(digit) & (cover.cells() - base.cells());
                if !victims.is_empty() {
                    let (base, cover) = (HouseSet::only(base), HouseSet::only(cover));
                    found(Fish { digit, base, cover }, victims)?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

/// Locked candidates that leave a hidden single in a house of the same kind as their own.
pub(super) fn direct(
    technique: Technique,
    pattern: Technique,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    each(pattern, marks, |Fish { digit, base, .. }, victims| {
        let kinds = [HouseSet::BLOCKS, HouseSet::ROWS, HouseSet::COLUMNS];
        for house in kinds.into_iter().filter(|kind| kind.meets(base)).flatten() {
            let places = marks.places(digit) & house.cells();
            if places.meets(victims)
                && let Some(cell) = (places - victims).single()
            {
                let proof = Single(Unit::House(house, digit));
                visit(Step::placing(technique, cell.holding(digit), proof))?;
            }
        }
        ControlFlow::Continue(())
    })
}
