//! The law of leftovers: two sides hold the same digits, so neither holds one that the other cannot.

use super::finder::{Finder, in_each};
use crate::general::layout::Leftovers;
use crate::general::position::Position;
use crate::general::sets::Digits;
use crate::general::step::{Highlight, Proof, Step};
use crate::message;
use crate::words::{Message, all};

/// A place among the layout's leftovers.
#[derive(PartialEq)]
struct SameDigits(usize);

impl<const W: usize> Proof<W> for SameDigits {
    fn why(&self, _: &Step<W>, Position { layout, .. }: &Position<'_, W>) -> Message {
        let Leftovers { lines, sides } = layout.leftovers()[self.0].clone();
        let [inside, outside] = sides.map(|side| all(layout.names(side)));
        message!("leftovers", inside, outside, area = layout.area_name(lines))
    }

    fn highlight(&self, position: &Position<'_, W>) -> Highlight<W> {
        let Leftovers { lines, sides } = position.layout.leftovers()[self.0].clone();
        Highlight { houses: lines.collect(), cells: sides[0] | sides[1], digits: Digits::EMPTY }
    }
}

impl<const W: usize> Finder<'_, W> {
    pub fn leftovers(&mut self) {
        let position = self.position;
        for (n, leftovers) in position.layout.leftovers().iter().enumerate() {
            let [inside, outside] = leftovers.sides;
            let barred = |side| {
                position.layout.digits - position.placed_in(side) - position.candidates_in(side)
            };
            self.remove(
                SameDigits(n),
                in_each(inside, barred(outside)).chain(in_each(outside, barred(inside))),
            );
        }
    }
}
