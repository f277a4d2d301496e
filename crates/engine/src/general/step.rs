//! A step of a solution: what it does, and why it may.

use std::any::Any;
use std::rc::Rc;

use super::layout::Layout;
use super::position::Position;
use super::sets::{Cells, Digits};
use crate::deduction::{Effect, Line};
use crate::scales::Technique;
use crate::words::Message;

#[derive(Clone)]
pub(super) struct Step<const W: usize> {
    pub technique: Technique,
    pub proof: Rc<dyn Proof<W>>,
    pub place: Option<(usize, u8)>,
    pub eliminate: Vec<(usize, Digits)>,
}

/// Why a step holds. Each technique has its own, in its own file. `position` is that before the step.
pub(super) trait Proof<const W: usize>: Comparable {
    /// The reason, in a sentence or two.
    fn why(&self, step: &Step<W>, position: &Position<'_, W>) -> Message;

    /// What to point out on the board.
    fn highlight(&self, position: &Position<'_, W>) -> Highlight<W>;

    /// How much there is to follow. Of a technique's steps, a short one is preferred.
    fn length(&self, _position: &Position<'_, W>) -> usize {
        0
    }

    /// The argument line by line, if it takes more than a sentence.
    fn lines(&self, _position: &Position<'_, W>) -> Vec<Line> {
        Vec::new()
    }
}

/// Lets proofs of any two types be compared.
pub(super) trait Comparable: Any {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Any + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// The houses, the cells and the digits that a proof is about.
pub(super) struct Highlight<const W: usize> {
    pub houses: Vec<usize>,
    pub cells: Cells<W>,
    pub digits: Digits,
}

impl<const W: usize> Highlight<W> {
    pub fn of(cells: Cells<W>) -> Highlight<W> {
        Highlight { houses: Vec::new(), cells, digits: Digits(u32::MAX) }
    }
}

impl<const W: usize> Step<W> {
    pub fn placing(technique: Technique, proof: impl Proof<W>, cell: usize, digit: u8) -> Step<W> {
        Step { technique, proof: Rc::new(proof), place: Some((cell, digit)), eliminate: Vec::new() }
    }

    /// Whether the other uses the same pattern, whatever it achieves with it.
    pub fn is_like(&self, other: &Step<W>) -> bool {
        self.proof.equals(&*other.proof)
    }

    /// The cells that it changes.
    pub fn cells(&self) -> Cells<W> {
        self.eliminate
            .iter()
            .map(|&(cell, _)| cell)
            .chain(self.place.map(|(cell, _)| cell))
            .collect()
    }

    pub fn effect(&self, layout: &Layout<W>) -> Effect {
        let removed = self
            .eliminate
            .iter()
            .flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit)));
        Effect {
            place: self.place.map(|placed| layout.candidate(placed)),
            eliminate: removed.map(|removed| layout.candidate(removed)).collect(),
        }
    }
}

impl<const W: usize> Position<'_, W> {
    pub fn apply(&mut self, step: &Step<W>) {
        step.eliminate.iter().for_each(|&(cell, digits)| self.remove(cell, digits));
        step.place.inspect(|&(cell, digit)| self.place(cell, digit));
    }
}
