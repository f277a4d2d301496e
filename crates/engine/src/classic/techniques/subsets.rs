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

/// The houses that are in two or more of the sets.
fn recurring(sets: impl Iterator<Item = HouseSet>) -> HouseSet {
    let none = HouseSet::EMPTY;
    sets.fold((none, none), |(once, twice), set| (once | set, twice | once & set)).1
}

pub(super) fn naked(
    technique: Technique,
    size: usize,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    let houses = match size {
        2 => recurring(marks.cells_with_two().iter().map(|c| c.houses().into_iter().collect())),
        _ => HouseSet::ALL,
    };
    for house in in_order(houses) {
        tight_unions(&digits_by_place(marks, house), (size, size), 0, &mut |spots, digits| {
            let (cells, digits) = (cells_at(house, spots), DigitSet::from_bits(digits));
            let has_victims = digits.iter().any(|digit| marks.spots(house, digit) & !spots != 0);
            if !has_victims || open_in(marks, house) < 2 * size {
                return ControlFlow::Continue(());
            }
            show(step(technique, marks, Subset { house, cells, digits, hidden: false }), visit)
        })?;
    }
    ControlFlow::Continue(())
}

/// Shows the hidden subsets that eliminate something, whatever the house's other cells.
fn each_hidden(
    size: usize,
    marks: &Marks,
    mut found: impl FnMut(Subset) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let houses = match size {
        2 => recurring(Digit::up_to(9).map(|digit| marks.houses_with_two(digit))),
        _ => HouseSet::ALL,
    };
    for house in in_order(houses) {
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
    each_hidden(size, marks, |subset| {
        let is_smaller = open_in(marks, subset.house) > 2 * size;
        show(if is_smaller { step(technique, marks, subset) } else { None }, visit)
    })
}

/// Hidden subsets that leave a hidden single in their own house.
pub(super) fn direct(
    technique: Technique,
    size: usize,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    each_hidden(size, marks, |subset| {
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
