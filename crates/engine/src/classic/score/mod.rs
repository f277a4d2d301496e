//! Playing the game that the score is defined by.

mod game;
#[cfg(test)]
mod plain;
mod position;
mod singles;
#[cfg(test)]
mod tests;

use crate::classic::simd::Simd;
use crate::classic::solve::Puzzle;
use crate::scales::{Score, Weights};
use game::Game;

pub fn score(puzzle: &Puzzle, weights: Weights) -> Score {
    score_with(Simd::best(), puzzle, weights)
}

/// At least the score, and about twice it for the highest, in an eighth of the time. Unlike the
/// score, it differs between isomorphs.
pub fn upper_bound(puzzle: &Puzzle, weights: Weights) -> Score {
    Game::new(Simd::best(), weights).taking_first_tie().score(puzzle.givens())
}

fn score_with(simd: Simd, puzzle: &Puzzle, weights: Weights) -> Score {
    Game::new(simd, weights).score(puzzle.givens())
}
