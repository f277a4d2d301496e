//! Digits that are confined to a few cells: locked candidates, and the law of leftovers.

use super::Finder;
use crate::logic::Technique;
use crate::variant::layout::Shape;
use crate::variant::sets::Digits;
use crate::variant::step::{Proof, in_each};

impl Finder<'_> {
    /// A cell that sees all the places of a digit in a house cannot hold it.
    pub fn locked_candidates(&mut self) {
        let (position, places) = (self.position, self.position.all_places());
        for (n, house) in self.houses() {
            let is_line = matches!(house.shape, Shape::Row | Shape::Column | Shape::Diagonal);
            if is_line != (self.technique == Technique::Claiming) {
                continue;
            }
            for digit in position.lacking[n].iter() {
                let places = places[usize::from(digit)];
                let victims = position.layout.seeing(places & house.cells) & places;
                if !victims.is_empty() {
                    self.remove(
                        Proof::Places { house: n, digit },
                        in_each(victims, Digits::only(digit)),
                    );
                }
            }
        }
    }

    /// Both sides hold the same digits, so neither holds one that the other cannot.
    pub fn leftovers(&mut self) {
        let position = self.position;
        for (n, leftovers) in position.layout.leftovers.iter().enumerate() {
            let [inside, outside] = leftovers.sides;
            let barred = |side| {
                position.layout.digits - position.placed_in(side) - position.candidates_in(side)
            };
            self.remove(
                Proof::Leftovers(n),
                in_each(inside, barred(outside)).chain(in_each(outside, barred(inside))),
            );
        }
    }
}
