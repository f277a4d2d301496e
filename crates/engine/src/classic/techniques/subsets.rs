//! Naked and hidden pairs, triples and quads.
//!
//! A naked subset and the hidden subset of the house's other cells say the same. Only the smaller
//! of the two is reported, and the naked one if they are equal.

use std::ops::ControlFlow;

use super::pigeonholes::tight_unions;
use super::singles::Single;
use super::{Visitor, in_order, show};
use crate::classic::grid::{CandidateSet, CellSet, Digit, DigitSet, House, HouseSet};
use crate::classic::marks::Marks;
use crate::classic::simd::set_bits;
use crate::classic::step::{Highlight, Proof, Step};
use crate::classic::unit::Unit;
use crate::message;
use crate::scales::Technique;
use crate::words::{Message, all};

/// As many cells as digits in one house. Naked: the cells can hold nothing else. Hidden: the digits
/// can go nowhere else.
#[derive(Clone, Copy, Debug)]
pub(super) struct Subset {
    pub house: House,
    pub cells: CellSet,
    pub digits: DigitSet,
    pub hidden: bool,
}

impl Subset {
    /// The candidates whose absence makes it a subset, and those that it eliminates.
    pub fn needs_and_victims(&self) -> (CandidateSet, CandidateSet) {
        let other_digits = CandidateSet::of(self.cells, DigitSet::ALL - self.digits);
        let other_cells = CandidateSet::of(self.house.cells() - self.cells, self.digits);
        if self.hidden { (other_cells, other_digits) } else { (other_digits, other_cells) }
    }

    /// The message of this id, with the house, the cells and the digits.
    pub fn said_as(&self, id: &'static str) -> Message {
        message!(id, house = self.house, cells = all(self.cells), digits = all(self.digits))
    }
}

impl Proof for Subset {
    fn scope(&self) -> CandidateSet {
        self.needs_and_victims().0
    }

    fn victims(&self) -> Option<CandidateSet> {
        Some(self.needs_and_victims().1)
    }

    fn why(&self, _: &Step, _: &Marks) -> Message {
        self.said_as(if self.hidden { "hidden-subset" } else { "naked-subset" })
    }

    fn highlight(&self, _: &Marks) -> Highlight {
        let pattern = CandidateSet::of(self.cells, self.digits);
        Highlight { houses: HouseSet::only(self.house), ..Highlight::of(pattern) }
    }
}

pub(super) fn cells_at(house: House, spots: u16) -> CellSet {
    set_bits(spots.into()).map(|place| house.cell(place)).collect()
}

pub(super) fn digits_by_place(marks: &Marks, house: House) -> [u16; 9] {
    std::array::from_fn(|place| marks.digits(house.cell(place)).bits())
}

pub(super) fn open_in(marks: &Marks, house: House) -> usize {
    (house.cells() & marks.open()).len()
}

fn step(technique: Technique, marks: &Marks, subset: Subset) -> Option<Step> {
    Step::removing(technique, marks, subset.needs_and_victims().1, subset)
}

/// The houses in which two cells have the same two digits.
fn with_naked_pairs(marks: &Marks) -> HouseSet {
    let (pairs, mut houses) = (marks.cells_with_two(), HouseSet::EMPTY);
    for cell in pairs {
        let near = pairs & cell.peers();
        let same = marks.digits(cell).iter().fold(near, |same, digit| same & marks.places(digit));
        houses |= same.iter().flat_map(|other| cell.houses_with(other)).collect();
    }
    houses
}

/// The houses in which two digits have the same two places.
fn with_hidden_pairs(marks: &Marks) -> HouseSet {
    let mut houses = HouseSet::EMPTY;
    for (n, one) in Digit::up_to(9).enumerate() {
        for other in Digit::up_to(9).take(n) {
            for house in marks.houses_with_two(one) & marks.houses_with_two(other) {
                let is_same = marks.spots(house, one) == marks.spots(house, other);
                houses |= HouseSet::from_bits(u32::from(is_same) << house.index());
            }
        }
    }
    houses
}

pub(super) fn naked(
    technique: Technique,
    size: usize,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    let houses = if size == 2 { with_naked_pairs(marks) } else { HouseSet::ALL };
    for house in in_order(houses).filter(|&house| open_in(marks, house) >= 2 * size) {
        tight_unions(&digits_by_place(marks, house), (size, size), 0, &mut |spots, digits| {
            let (cells, digits) = (cells_at(house, spots), DigitSet::from_bits(digits));
            let has_victims = digits.iter().any(|digit| marks.spots(house, digit) & !spots != 0);
            if !has_victims {
                return ControlFlow::Continue(());
            }
            show(step(technique, marks, Subset { house, cells, digits, hidden: false }), visit)
        })?;
    }
    ControlFlow::Continue(())
}

/// Shows the hidden subsets that eliminate something, in the houses with more than so many `other_cells`.
fn each_hidden(
    size: usize,
    other_cells: usize,
    marks: &Marks,
    mut found: impl FnMut(Subset) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let houses = if size == 2 { with_hidden_pairs(marks) } else { HouseSet::ALL };
    for house in in_order(houses).filter(|&house| open_in(marks, house) > size + other_cells) {
        let spots = std::array::from_fn(|digit| marks.spots(house, Digit::at(digit)));
        tight_unions(&spots, (size, size), 0, &mut |digits, spots| {
            let (cells, digits) = (cells_at(house, spots), DigitSet::from_bits(digits));
            if cells.iter().all(|cell| marks.digits(cell).is_within(digits)) {
                return ControlFlow::Continue(());
            }
            found(Subset { house, cells, digits, hidden: true })
        })?;
    }
    ControlFlow::Continue(())
}

pub(super) fn hidden(
    technique: Technique,
    size: usize,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    each_hidden(size, size, marks, |subset| show(step(technique, marks, subset), visit))
}

/// Hidden subsets that leave a hidden single in their own house.
pub(super) fn direct(
    technique: Technique,
    size: usize,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    each_hidden(size, 0, marks, |subset| {
        let single = (DigitSet::ALL - subset.digits).iter().find_map(|digit| {
            let places = marks.places(digit) & subset.house.cells();
            if !places.has_several() {
                return None;
            }
            let cell = (places - subset.cells).single()?;
            let proof = Single(Unit::House(subset.house, digit));
            Some(Step::placing(technique, cell.holding(digit), proof))
        });
        show(single, visit)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::tests::stuck_positions;

    #[test]
    fn the_houses_with_pairs_are_those_that_have_one() {
        let has_a_pair = |sets: [u16; 9]| {
            (0..9).any(|n| sets[n].count_ones() == 2 && sets[..n].contains(&sets[n]))
        };
        for marks in stuck_positions(60) {
            let spots = |house| std::array::from_fn(|digit| marks.spots(house, Digit::at(digit)));
            let naked =
                HouseSet::ALL.iter().filter(|&own| has_a_pair(digits_by_place(&marks, own)));
            assert_eq!(with_naked_pairs(&marks), naked.collect());
            let hidden = HouseSet::ALL.iter().filter(|&own| has_a_pair(spots(own)));
            assert_eq!(with_hidden_pairs(&marks), hidden.collect());
        }
    }
}
