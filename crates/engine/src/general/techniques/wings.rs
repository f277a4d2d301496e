//! XY-Wings and XYZ-Wings.

use super::finder::{Finder, in_each};
use crate::board::Digit;
use crate::general::position::Position;
use crate::general::sets::Cells;
use crate::general::step::{Highlight, Proof, Step};
use crate::message;
use crate::words::{Message, all, any, joined};

/// Whatever the pivot holds, it or one of the pincers holds the digit.
#[derive(PartialEq)]
struct Wing {
    pivot: usize,
    pincers: [usize; 2],
    digit: u8,
}

impl<const W: usize> Proof<W> for Wing {
    fn why(&self, _: &Step<W>, position: &Position<'_, W>) -> Message {
        let (layout, values) = (position.layout, position.candidates[self.pivot].named());
        let (pivot, digit) =
            (layout.cell(self.pivot), layout.candidate((self.pivot, self.digit)).digit);
        let case = |value: Digit| {
            let pincer = position.places(value.get(), Cells::from_iter(self.pincers)).first()?;
            (value != digit)
                .then(|| message!("wing-case", value, digit, pincer = layout.cell(pincer)))
        };
        let cases = joined(values.clone().filter_map(case), "; ");
        let holders = layout.names(position.places(self.digit, self.highlight(position).cells));
        message!("wing", pivot, cases, digit, values = any(values), holders = all(holders))
    }

    fn highlight(&self, _: &Position<'_, W>) -> Highlight<W> {
        Highlight::of(self.pincers.into_iter().chain([self.pivot]).collect())
    }
}

impl<const W: usize> Finder<'_, W> {
    /// With a pivot of `count` candidates. Pincers share a house with it, not just a cage: a wing that
    /// loses a candidate has to leave a naked pair.
    pub fn wings(&mut self, count: usize) {
        let (layout, candidates) = (self.position.layout, &self.position.candidates);
        let with = |count: usize| -> Cells<W> {
            self.position.open.iter().filter(|&cell| candidates[cell].len() == count).collect()
        };
        let (pivots, pairs) = (with(count), with(2));
        for pivot in pivots.iter() {
            let pincers = (pairs & layout.housemates[pivot])
                .iter()
                .filter(|&cell| candidates[cell].meets(candidates[pivot]));
            for (first, second) in pincers.clone().flat_map(|first| {
                pincers
                    .clone()
                    .take_while(move |&other| other < first)
                    .map(move |other| (other, first))
            }) {
                let (shared, all) = (
                    candidates[first] & candidates[second],
                    candidates[first] | candidates[second],
                );
                let (3, Some(digit)) = (all.len(), shared.first()) else { continue };
                if candidates[pivot] == if count == 3 { all } else { all - shared } {
                    let holders =
                        [first, second].into_iter().chain((count == 3).then_some(pivot)).collect();
                    self.remove(
                        Wing { pivot, pincers: [first, second], digit },
                        in_each(layout.seeing(holders), shared),
                    );
                }
            }
        }
    }
}
