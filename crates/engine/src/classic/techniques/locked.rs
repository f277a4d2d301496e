//! Locked candidates: a digit's places in a box lie in one line (pointing), or its places in a line
//! lie in one box (claiming).

use std::ops::ControlFlow;

use super::Visitor;
use super::fish::Fish;
use super::singles::Single;
use crate::classic::grid::{CandidateSet, CellSet, Digit, House, HouseSet};
use crate::classic::marks::Marks;
use crate::classic::simd::set_bits;
use crate::classic::step::Step;
use crate::classic::unit::Unit;
use crate::scales::Technique;

/// By a line's spots, a bit for each box in which it has any.
static BOXES: [u16; 512] = {
    let mut table = [0; 512];
    let mut spots = 0usize;
    while spots < 512 {
        table[spots] = (spots & 0o7 != 0) as u16
            | ((spots & 0o70 != 0) as u16) << 1
            | ((spots > 0o77) as u16) << 2;
        spots += 1;
    }
    table
};

/// By the triads of a band that have a digit: those that point, and those that claim, and have victims.
///
/// ```text
///   bit  0 1 2        x x .       Triad 0 is alone in its box, so it points, and 1 is its victim.
///        3 4 5        . x x       Triad 8 is alone in its line, so it claims, and 5 is its victim.
///        6 7 8        . . x
/// ```
static LOCKED: [[u16; 2]; 512] = {
    let mut table = [[0; 2]; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (triads, own) = (entry / 9, entry % 9);
        let others = triads & !(1 << own);
        let (in_box, in_line) = (others & 0o111 << (own % 3), others & 0o7 << (own / 3 * 3));
        if triads != others && (in_box == 0) != (in_line == 0) {
            table[triads][(in_line == 0) as usize] |= 1 << own;
        }
        entry += 1;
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
    let is_claiming = technique != Technique::Pointing;
    for first_line in [House::column(0), House::row(0)] {
        let line = |n: usize| House::at(first_line.index() + n);
        for digit in Digit::up_to(9) {
            let boxes =
                marks.spots_from(first_line, digit).map(|spots| BOXES[usize::from(spots % 512)]);
            let mut locked = 0;
            for top in [0, 3, 6] {
                let triads = boxes[top] | boxes[top + 1] << 3 | boxes[top + 2] << 6;
                locked |= u32::from(LOCKED[usize::from(triads % 512)][usize::from(is_claiming)])
                    << (3 * top);
            }
            if locked == 0 {
                continue;
            }
            let houses = |triad: usize| {
                let (line, block) =
                    (line(triad / 3), line(triad / 3).cell(triad % 3 * 3).houses()[0]);
                if is_claiming { (line, block) } else { (block, line) }
            };
            let mut all = Vec::from_iter(set_bits(locked).map(houses));
            all.sort_unstable();
            for (base, cover) in all {
                // With one place, it is a hidden single.
                if (marks.places(digit) & base.cells()).has_several() {
                    let victims = marks.places(digit) & (cover.cells() - base.cells());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::techniques::all;
    use crate::classic::tests::stuck_positions;

    fn victims_plainly(
        marks: &Marks,
        digit: Digit,
        base: House,
        cover: House,
    ) -> Option<CandidateSet> {
        let inside = marks.places(digit) & base.cells();
        let victims = marks.places(digit) & (cover.cells() - base.cells());
        (inside.has_several() && inside.is_within(cover.cells()) && !victims.is_empty())
            .then(|| CandidateSet::of_digit(victims, digit))
    }

    #[test]
    fn the_tables_find_what_each_pair_of_houses_shows() {
        let (boxes, lines) = (HouseSet::BLOCKS, [HouseSet::COLUMNS, HouseSet::ROWS]);
        let pointing = (Technique::Pointing, lines.map(|lines| (boxes, lines)));
        let claiming = (Technique::Claiming, lines.map(|lines| (lines, boxes)));
        for marks in stuck_positions(60) {
            for (technique, passes) in [pointing, claiming] {
                let mut plain = Vec::new();
                for (bases, covers) in passes {
                    for digit in Digit::up_to(9) {
                        let pairs = bases.iter().flat_map(|a| covers.iter().map(move |b| (a, b)));
                        plain.extend(
                            pairs.filter_map(|(a, b)| victims_plainly(&marks, digit, a, b)),
                        );
                    }
                }
                assert_eq!(
                    Vec::from_iter(all(technique, &marks).iter().map(|step| step.eliminate)),
                    plain
                );
            }
        }
    }
}
