//! Singles as steps: the plain twin of the quick ones in `Position`.

use super::Finder;
use crate::logic::Technique;
use crate::variant::step::Proof;

impl Finder<'_> {
    pub fn naked_singles(&mut self) {
        for cell in (self.position.open & self.focus).iter() {
            let digits = self.position.candidates[cell];
            if let (1, Some(digit)) = (digits.len(), digits.first()) {
                self.place(Proof::NakedSingle(cell), cell, digit);
            }
        }
    }

    pub fn hidden_singles(&mut self) {
        let position = self.position;
        for (n, house) in self.houses() {
            let is_meant = match self.technique {
                Technique::LastCell => position.lacking[n].len() == 1,
                Technique::BoxSingle => n < position.layout.size,
                _ => n >= position.layout.size,
            };
            for digit in position.lacking[n].iter().take_while(|_| is_meant) {
                if let Some(cell) = position.places(digit, house.cells).single() {
                    self.place(Proof::Places { house: n, digit }, cell, digit);
                }
            }
        }
    }
}
