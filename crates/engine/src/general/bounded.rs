//! A search that gives up after so many guesses. Seeds rest on its order and its count, so it is
//! defined by closures alone: exhaust level medium, then guess in the first of the narrowest cells.

use super::position::Position;
use super::sets::Digits;
use crate::random::Random;
use crate::scales::Level;

/// Which digit of a cell is tried next.
pub(crate) enum Order<'a> {
    Least,
    Random(&'a mut Random),
    /// That of a known solution, then the least. Other solutions mostly lie close to it.
    Near(&'a [u8]),
}

pub(crate) struct Searched {
    pub solutions: Vec<Vec<u8>>,
    /// How many solutions there are, up to those wanted, if the guesses were enough to tell.
    pub count: Option<usize>,
}

impl Order<'_> {
    fn pick(&mut self, cell: usize, untried: Digits) -> u8 {
        let place = match self {
            Order::Least => 0,
            Order::Random(random) => random.below(untried.len()),
            Order::Near(known) => {
                untried.iter().position(|digit| digit == known[cell]).unwrap_or(0)
            }
        };
        untried.iter().nth(place).expect("the place is below their number")
    }
}

pub(super) fn search<const W: usize>(
    mut position: Position<'_, W>,
    wanted: usize,
    mut guesses: usize,
    mut order: Order<'_>,
) -> Searched {
    // Each open guess has its position, its cell and the digits that are left to try. Those of a large
    // board would overflow the call stack.
    let (mut open, mut solutions) = (Vec::new(), Vec::new());
    position.exhaust(Level::Medium);
    loop {
        match (!position.is_broken).then(|| position.narrowest()) {
            Some(Some(cell)) => open.push((position, cell, position.candidates[cell])),
            Some(None) => solutions.push(position.digits().into()),
            None => {}
        }
        while open.pop_if(|(_, _, untried)| untried.is_empty()).is_some() {}
        let goes_on = guesses > 0 && solutions.len() < wanted;
        let Some((before, cell, untried)) = open.last_mut().filter(|_| goes_on) else { break };
        let digit = order.pick(*cell, *untried);
        (*untried, guesses) = (*untried - Digits::only(digit), guesses - 1);
        position = before.after_trial(*cell, digit);
    }
    Searched {
        count: (guesses > 0 || solutions.len() == wanted).then_some(solutions.len()),
        solutions,
    }
}
