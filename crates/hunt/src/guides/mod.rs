//! What a climb goes by. An objective is seldom a good guide to itself.

pub mod clues;
pub mod resistance;
pub mod tridagon;

use engine::classic::Puzzle;
use engine::{Monitor, Random};

use crate::digest;
use crate::leaderboard::Leaderboard;
use crate::measures::Work;
use crate::moves::Shape;
use crate::settings::Settings;

/// A parent with its visits so far.
pub type Parent = (Puzzle, u32);

pub trait Guide: Sync {
    fn appraise(&self, puzzle: &Puzzle, settings: &Settings) -> Appraisal;

    fn neighbours(&self, parents: &[Parent], shape: Shape, random: &mut Random) -> Found;

    /// How a climb behaves that has got so far.
    fn habits(&self, best_fitness: f32) -> Habits;

    /// Below this forecast, a puzzle has little chance of a place there.
    fn least_forecast(&self, board: &Leaderboard) -> f32;

    fn fresh_puzzles(&self, shape: Shape, random: &mut Random, monitor: Monitor<'_>) -> Found {
        shape.fresh_puzzles(random, monitor)
    }

    /// A digest for the puzzles that are all the same to it.
    fn form(&self, puzzle: &Puzzle) -> u64 {
        digest::of_form(puzzle.givens())
    }

    /// The find that one of its puzzles stands for.
    fn find(&self, puzzle: &Puzzle) -> Puzzle {
        *puzzle
    }
}

/// Puzzles, and what it took to come by them.
pub type Found = (Vec<Puzzle>, Work);

#[derive(Clone, Copy)]
pub struct Appraisal {
    /// How good a parent the puzzle is, if it is any use.
    pub fitness: Option<f32>,
    /// How good a find it is likely to be, if it can be one.
    pub forecast: Option<f32>,
    /// The objective, if it was worked out because it might reach the bar.
    pub value: Option<f64>,
    pub work: Work,
}

#[derive(Clone, Copy)]
pub struct Habits {
    /// What comes off a member's fitness for each time that it has been a parent.
    pub cost_of_a_visit: f32,
    /// The same for each time that a puzzle with its solution has.
    pub cost_of_a_family_visit: f32,
    /// The same for each clue that it shares with recent parents.
    pub cost_of_a_recent_clue: f32,
    /// A smaller rise in fitness is a stalled climb's noise.
    pub least_gain: f32,
    /// Parents without a gain before the climb is given up.
    pub patience: usize,
    /// The work that may go to ratings for each unit of search.
    pub rating_per_search: f32,
    /// Whether puzzles with one solution differ enough to rate several. Then those with one forecast do not.
    pub rates_relatives: bool,
}

/// Rises by 1 with each doubling. Unlike a true logarithm, it is the same on every platform.
pub fn doublings(value: f64) -> f32 {
    (value.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0) as f32
}
