//! Naked and hidden pairs, triples and quads.

use super::finder::{Finder, in_each};
use super::pigeonholes::{Ways, for_each_subset};
use crate::general::layout::House;
use crate::general::position::Position;
use crate::general::sets::{Cells, Digits};
use crate::general::step::{Highlight, Proof, Step};
use crate::message;
use crate::words::{Message, all};

#[derive(PartialEq)]
struct Subset<const W: usize> {
    house: usize,
    cells: Cells<W>,
    digits: Digits,
    is_hidden: bool,
}

impl<const W: usize> Proof<W> for Subset<W> {
    fn why(&self, _: &Step<W>, Position { layout, .. }: &Position<'_, W>) -> Message {
        let id = if self.is_hidden { "hidden-subset" } else { "naked-subset" };
        let (cells, digits) = (all(layout.names(self.cells)), all(self.digits.named()));
        message!(id, cells, digits, house = layout.houses[self.house].name)
    }

    fn highlight(&self, _: &Position<'_, W>) -> Highlight<W> {
        Highlight { houses: vec![self.house], cells: self.cells, digits: self.digits }
    }
}

fn cells_at<const W: usize>(house: &House<W>, places: Digits) -> Cells<W> {
    places.iter().map(|place| house.members[usize::from(place) - 1]).collect()
}

impl<const W: usize> Finder<'_, W> {
    /// A subset that leaves one thing or none goes with a single, or with nothing to remove.
    fn has_room(&self, house: usize, count: usize) -> bool {
        self.position.lacking[house].len() >= count + 2
    }

    pub fn naked_subsets(&mut self, count: usize) {
        for (n, house) in self.houses() {
            if !self.has_room(n, count) {
                continue;
            }
            let mut ways = Ways::default();
            for (ways, &cell) in ways[1..].iter_mut().zip(&house.members) {
                *ways = self.position.candidates[cell];
            }
            for_each_subset(&ways, count, |places, digits| {
                let cells = cells_at(house, places);
                self.remove(
                    Subset { house: n, cells, digits, is_hidden: false },
                    in_each(house.cells - cells, digits),
                );
            });
        }
    }

    pub fn hidden_subsets(&mut self, count: usize) {
        for (n, house) in self.houses() {
            if !self.has_room(n, count) {
                continue;
            }
            let mut ways = Ways::default();
            for (place, &cell) in (1..).zip(&house.members) {
                for digit in self.position.candidates[cell].iter().map(usize::from) {
                    ways[digit] = ways[digit] | Digits::only(place);
                }
            }
            for_each_subset(&ways, count, |digits, places| {
                let (cells, others) =
                    (cells_at(house, places), self.position.layout.digits - digits);
                self.remove(
                    Subset { house: n, cells, digits, is_hidden: true },
                    in_each(cells, others),
                );
            });
        }
    }
}
