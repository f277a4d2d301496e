//! The number of clues is its own guide: the puzzles of one count lie close enough together to wander
//! among them until a better one turns up.

use engine::Random;
use engine::classic::Puzzle;

use super::{Appraisal, Found, Guide, Habits, Parent};
use crate::leaderboard::Leaderboard;
use crate::moves::Shape;
use crate::settings::{Objective, Settings};

pub struct Clues {
    pub objective: Objective,
    pub neighbours: fn(&[Parent], Shape, &mut Random) -> Found,
}

impl Clues {
    /// It is above 0, where a climb starts.
    fn fitness(&self, clues: usize) -> f32 {
        81.0 + self.objective.merit(clues as f64) as f32
    }
}

impl Guide for Clues {
    fn appraise(&self, puzzle: &Puzzle, _: &Settings) -> Appraisal {
        let clues = puzzle.givens().clues();
        let fitness = Some(self.fitness(clues));
        Appraisal { fitness, forecast: fitness, value: Some(clues as f64), work: 1 }
    }

    fn neighbours(&self, parents: &[Parent], shape: Shape, random: &mut Random) -> Found {
        (self.neighbours)(parents, shape, random)
    }

    fn habits(&self, _: f32) -> Habits {
        Habits {
            cost_of_a_visit: 1.5,
            cost_of_a_family_visit: 0.001,
            cost_of_a_recent_clue: 0.0,
            least_gain: 0.5,
            patience: 10_000,
            rating_per_search: 0.05,
            rates_relatives: false,
        }
    }

    fn least_forecast(&self, board: &Leaderboard) -> f32 {
        board.last_place().map_or(0.0, |last| self.fitness(last.puzzle.clues()))
    }
}
