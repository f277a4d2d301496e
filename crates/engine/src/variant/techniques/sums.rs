//! The rule of 45: innies and outies.

use std::ops::RangeInclusive;

use super::{Finder, few_cells};
use crate::variant::step::Proof;

impl Finder<'_> {
    /// The last open cell of a single house's innies or outies.
    pub fn innie_or_outie(&mut self) {
        let position = self.position;
        for (n, sum) in position.layout.sums(false).iter().enumerate() {
            if let Some(cell) = (sum.cells & position.open).single() {
                self.place_sum(Proof::Sum(n), cell, position.left_of(sum.total, sum.cells));
            }
        }
    }

    /// The last few, also those of several rows or columns together.
    pub fn innies_and_outies(&mut self, counts: RangeInclusive<usize>) {
        let position = self.position;
        for (n, sum) in position.layout.sums(true).iter().enumerate() {
            let open = sum.cells & position.open;
            if !sum.cells.meets(self.focus) || !counts.contains(&open.len()) {
                continue;
            }
            let usable = few_cells::usable(position, open, position.left_of(sum.total, sum.cells));
            self.remove(
                Proof::Sum(n),
                open.iter().zip(usable.map(|usable| position.layout.digits - usable)),
            );
        }
    }
}
