//! A search that gives up after so many guesses. Seeds rest on its order and its count, so it is
//! defined by closures alone: exhaust level medium, then guess in the first of the narrowest cells.

use super::position::Position;
use super::sets::{Digits, MOST_CELLS};
use crate::generate::Random;
use crate::logic::Level;

/// Which digit of a cell is tried next.
pub(super) enum Order<'a> {
    Least,
    Random(&'a mut Random),
    /// That of a known solution, then the least. Other solutions mostly lie close to it.
    Near(&'a [u8]),
}

pub(super) struct BoundedSearch<'a> {
    order: Order<'a>,
    guesses_left: usize,
    wanted: usize,
    pub solutions: Vec<[u8; MOST_CELLS]>,
}

impl<'a> BoundedSearch<'a> {
    pub fn run(
        mut position: Position<'_>,
        wanted: usize,
        guesses: usize,
        order: Order<'a>,
    ) -> BoundedSearch<'a> {
        let mut search =
            BoundedSearch { order, guesses_left: guesses, wanted, solutions: Vec::new() };
        position.exhaust(Level::Medium);
        search.branch(&position);
        search
    }

    /// How many solutions there are, up to those wanted, if it has found that out.
    pub fn count(&self) -> Option<usize> {
        (self.guesses_left > 0 || self.solutions.len() == self.wanted)
            .then_some(self.solutions.len())
    }

    fn branch(&mut self, position: &Position<'_>) {
        if position.is_broken {
            return;
        }
        let Some(cell) = position.narrowest() else { return self.solutions.push(position.values) };
        let mut untried = position.candidates[cell];
        while !untried.is_empty() && self.guesses_left > 0 && self.solutions.len() < self.wanted {
            let place = match &mut self.order {
                Order::Least => 0,
                Order::Random(random) => random.below(untried.len()),
                Order::Near(known) => {
                    untried.iter().position(|digit| digit == known[cell]).unwrap_or(0)
                }
            };
            let digit = untried.iter().nth(place).expect("the place is below their number");
            (untried, self.guesses_left) = (untried - Digits::only(digit), self.guesses_left - 1);
            let mut next = position.placing(cell, digit);
            next.resume(Level::Medium);
            self.branch(&next);
        }
    }
}
