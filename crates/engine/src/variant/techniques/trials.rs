//! Trials: a candidate goes if the techniques of level medium lead from it to a contradiction.

use super::Finder;
use crate::logic::Level;
use crate::variant::position::Position;
use crate::variant::sets::Digits;
use crate::variant::step::Proof;

/// Where a trial ends, from a position in which those techniques have run out.
pub(in crate::variant) fn after_trial<'a>(
    position: &Position<'a>,
    cell: usize,
    digit: u8,
) -> Position<'a> {
    let mut trial = position.placing(cell, digit);
    trial.resume(Level::Medium);
    trial
}

impl Finder<'_> {
    /// Only of the candidates in focus.
    pub fn trials(&mut self) {
        let mut settled = *self.position;
        settled.exhaust(Level::Medium);
        for cell in (self.position.open & self.focus).iter() {
            for digit in self.position.candidates[cell].iter() {
                if after_trial(&settled, cell, digit).is_broken {
                    self.remove(
                        Proof::Trial { cell, digit },
                        [(cell, Digits::only(digit))].into_iter(),
                    );
                }
            }
        }
    }
}
