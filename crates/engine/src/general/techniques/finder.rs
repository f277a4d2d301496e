//! What a technique looks at, and where it puts what it finds.

use std::rc::Rc;

use crate::general::layout::House;
use crate::general::position::Position;
use crate::general::sets::{Cells, Digits};
use crate::general::step::{Proof, Step};
use crate::scales::Technique;

#[derive(Clone, Copy)]
pub(in crate::general) enum Change {
    Place(usize, u8),
    Remove(usize, Digits),
}

/// Solving needs only the changes, and is spared the cost of the proofs.
pub(super) enum Found<'a, const W: usize> {
    Changes(&'a mut Vec<Change>),
    Steps(&'a mut Vec<Step<W>>),
}

pub(super) struct Finder<'a, const W: usize> {
    pub technique: Technique,
    pub position: &'a Position<'a, W>,
    /// Patterns that have no cell here may be skipped.
    pub focus: Cells<W>,
    pub found: Found<'a, W>,
}

impl<'a, const W: usize> Finder<'a, W> {
    /// The houses that are in focus and not full.
    pub fn houses(&self) -> impl Iterator<Item = (usize, &'a House<W>)> + use<'a, W> {
        let (position, focus) = (self.position, self.focus);
        let houses = position.layout.houses.iter().enumerate();
        houses
            .filter(move |(n, house)| !position.lacking[*n].is_empty() && house.cells.meets(focus))
    }

    pub fn place(&mut self, proof: impl Proof<W>, cell: usize, digit: u8) {
        match &mut self.found {
            Found::Changes(changes) => changes.push(Change::Place(cell, digit)),
            Found::Steps(steps) => steps.push(Step::placing(self.technique, proof, cell, digit)),
        }
    }

    /// Places a cell's digit by its value. In a position without a solution, that may be none of its
    /// candidates, and then they all go.
    pub fn place_sum(&mut self, proof: impl Proof<W>, cell: usize, sum: i32) {
        let candidates = self.position.candidates[cell];
        match candidates.iter().find(|&digit| i32::from(digit) == sum) {
            Some(digit) => self.place(proof, cell, digit),
            None => self.remove(proof, [(cell, candidates)].into_iter()),
        }
    }

    /// Removes those of the victims that are still there, if any is.
    pub fn remove(&mut self, proof: impl Proof<W>, victims: impl Iterator<Item = (usize, Digits)>) {
        let (technique, candidates) = (self.technique, &self.position.candidates);
        let present = victims.map(|(cell, digits)| (cell, digits & candidates[cell]));
        let mut eliminate = Vec::new();
        for (cell, digits) in present.filter(|(_, digits)| !digits.is_empty()) {
            match &mut self.found {
                Found::Changes(changes) => changes.push(Change::Remove(cell, digits)),
                Found::Steps(_) => eliminate.push((cell, digits)),
            }
        }
        if let (Found::Steps(steps), false) = (&mut self.found, eliminate.is_empty()) {
            steps.push(Step { technique, proof: Rc::new(proof), place: None, eliminate });
        }
    }
}

/// Pairs each of the cells with these digits.
pub(super) fn in_each<const W: usize>(
    cells: Cells<W>,
    digits: Digits,
) -> impl Iterator<Item = (usize, Digits)> {
    cells.iter().map(move |cell| (cell, digits))
}
