//! XY-Wings and XYZ-Wings.

use super::Finder;
use crate::variant::sets::Cells;
use crate::variant::step::{Proof, in_each};

impl Finder<'_> {
    /// With a pivot of `count` candidates. Pincers share a house with it, not just a cage: a wing that
    /// loses a candidate has to leave a naked pair.
    pub fn wings(&mut self, count: usize) {
        let (layout, candidates) = (self.position.layout, &self.position.candidates);
        let with = |count: usize| -> Cells {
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
                        Proof::Wing { pivot, pincers: [first, second], digit },
                        in_each(layout.seeing(holders), shared),
                    );
                }
            }
        }
    }
}
