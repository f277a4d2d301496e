//! X-Wing, Swordfish and Jellyfish: a digit's places in n columns lie in n rows, or the reverse.

use std::ops::ControlFlow;

use super::Visitor;
use super::pigeonholes::tight_unions;
use crate::classic::grid::{CandidateSet, Digit, House, HouseSet};
use crate::classic::marks::Marks;
use crate::classic::step::{Highlight, Proof, Step};
use crate::classic::unit::Unit;
use crate::message;
use crate::scales::Technique;
use crate::words::{Message, Phrase, all};

/// The digit's places in the `base` houses all lie in as many `cover` houses.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fish {
    pub digit: Digit,
    pub base: HouseSet,
    pub cover: HouseSet,
}

impl Proof for Fish {
    fn scope(&self) -> CandidateSet {
        CandidateSet::of_digit(self.base.cells() - self.cover.cells(), self.digit)
    }

    fn victims(&self) -> Option<CandidateSet> {
        Some(CandidateSet::of_digit(self.cover.cells() - self.base.cells(), self.digit))
    }

    fn why(&self, _: &Step, marks: &Marks) -> Message {
        let Fish { digit, base, cover } = *self;
        let places = all(marks.places(digit) & base.cells());
        message!("fish", digit, places, base = named(base), cover = named(cover))
    }

    fn highlight(&self, _: &Marks) -> Highlight {
        Highlight::of_units(self.base.iter().map(|house| Unit::House(house, self.digit)))
    }
}

/// "box 3", or "rows 2 and 5" for several lines of one kind.
pub(super) fn named(houses: HouseSet) -> Phrase {
    let id = if houses.meets(HouseSet::ROWS) { "houses-row" } else { "houses-column" };
    let several = || message!(id, numbers = all(houses.iter().map(|house| house.number() + 1)));
    houses.single().map_or_else(|| several().into(), Phrase::from)
}

pub(super) fn find(
    technique: Technique,
    size: usize,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    let (rows, columns) = (House::row(0).index(), House::column(0).index());
    for (bases, covers) in [(columns, rows), (rows, columns)] {
        let mut found = Vec::new();
        for digit in Digit::up_to(9) {
            let pairs = marks.houses_with_two(digit) & HouseSet::from_bits(0o777 << bases);
            if size == 2 && !pairs.has_several() {
                continue;
            }
            let spots = marks.spots_from(House::at(bases), digit);
            tight_unions(spots, (size, size), 0, &mut |base, cover| {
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
            super::show(Step::proven(technique, marks, Fish { digit, base, cover }), visit)?;
        }
    }
    ControlFlow::Continue(())
}
