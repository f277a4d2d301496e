//! Singles as steps: the plain twin of the quick ones in `Position`.

use super::finder::Finder;
use crate::general::position::Position;
use crate::general::sets::{Cells, Digits};
use crate::general::step::{Highlight, Proof, Step};
use crate::message;
use crate::scales::Technique;
use crate::words::{Message, any};

#[derive(PartialEq)]
struct Naked(usize);

impl<const W: usize> Proof<W> for Naked {
    fn why(&self, _: &Step<W>, position: &Position<'_, W>) -> Message {
        let digits = any(position.candidates[self.0].named());
        message!("naked-single", cell = position.layout.cell(self.0), digits)
    }

    fn highlight(&self, _: &Position<'_, W>) -> Highlight<W> {
        Highlight::of(Cells::only(self.0))
    }
}

#[derive(PartialEq)]
struct Hidden {
    house: usize,
    cell: usize,
    digit: u8,
}

impl<const W: usize> Proof<W> for Hidden {
    fn why(&self, step: &Step<W>, Position { layout, .. }: &Position<'_, W>) -> Message {
        let (house, placed) =
            (layout.houses[self.house].name, layout.candidate((self.cell, self.digit)));
        let id = if step.technique == Technique::LastCell { "last-cell" } else { "hidden-single" };
        message!(id, house, cell = placed.cell, digit = placed.digit)
    }

    fn highlight(&self, _: &Position<'_, W>) -> Highlight<W> {
        Highlight {
            houses: vec![self.house],
            cells: Cells::only(self.cell),
            digits: Digits::only(self.digit),
        }
    }
}

impl<const W: usize> Finder<'_, W> {
    pub fn naked_singles(&mut self) {
        for cell in (self.position.open & self.focus).iter() {
            let digits = self.position.candidates[cell];
            if let (1, Some(digit)) = (digits.len(), digits.first()) {
                self.place(Naked(cell), cell, digit);
            }
        }
    }

    pub fn hidden_singles(&mut self) {
        let position = self.position;
        for (n, house) in self.houses() {
            let is_meant = match self.technique {
                Technique::LastCell => position.lacking[n].len() == 1,
                Technique::BoxSingle => n < position.layout.blocks,
                _ => n >= position.layout.blocks,
            };
            for digit in position.lacking[n].iter().take_while(|_| is_meant) {
                if let Some(cell) = position.places(digit, house.cells).single() {
                    self.place(Hidden { house: n, cell, digit }, cell, digit);
                }
            }
        }
    }
}
