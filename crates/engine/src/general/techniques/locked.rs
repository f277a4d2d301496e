//! Locked candidates: a cell that sees all the places of a digit in a house cannot hold it.

use super::finder::{Finder, in_each};
use crate::general::position::Position;
use crate::general::sets::Digits;
use crate::general::step::{Highlight, Proof, Step};
use crate::message;
use crate::scales::Technique;
use crate::words::{Message, all, any};

#[derive(PartialEq)]
struct Locked {
    house: usize,
    digit: u8,
}

impl<const W: usize> Proof<W> for Locked {
    fn why(&self, _: &Step<W>, position: &Position<'_, W>) -> Message {
        let (layout, Highlight { cells, digits, .. }) = (position.layout, self.highlight(position));
        let (house, places) = (layout.houses[self.house].name, all(layout.names(cells)));
        message!("locked", house, places, digit = any(digits.named()))
    }

    fn highlight(&self, position: &Position<'_, W>) -> Highlight<W> {
        let cells = position.places(self.digit, position.layout.houses[self.house].cells);
        Highlight { houses: vec![self.house], cells, digits: Digits::only(self.digit) }
    }
}

impl<const W: usize> Finder<'_, W> {
    pub fn locked_candidates(&mut self) {
        let (position, places) = (self.position, self.position.all_places());
        for (n, house) in self.houses() {
            if house.is_line != (self.technique == Technique::Claiming) {
                continue;
            }
            for digit in position.lacking[n].iter() {
                let places = places[usize::from(digit)];
                let victims = position.layout.seeing(places & house.cells) & places;
                if !victims.is_empty() {
                    self.remove(Locked { house: n, digit }, in_each(victims, Digits::only(digit)));
                }
            }
        }
    }
}
