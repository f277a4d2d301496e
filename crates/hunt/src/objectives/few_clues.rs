//! The fewest clues. A {-1+1} move often leaves a clue to spare, which makes it a {-2+1} move.

use engine::Random;
use engine::classic::Puzzle;

use super::Aim;
use crate::guides::{Appraisal, Found, Guide, Habits, Parent};
use crate::leaderboard::Leaderboard;
use crate::moves::Shape;
use crate::settings::{Objective, Settings};

pub static AIM: Aim = Aim {
    title: "Clues",
    value: |find| find.puzzle.clues() as f64,
    decimals: 0,
    bars: Puzzle::FEWEST_CLUES as f64..=81.0,
    guides: &[&Clues { objective: Objective::FewClues, neighbours }],
    by_tridagon: None,
};

fn neighbours(parents: &[Parent], shape: Shape, random: &mut Random) -> Found {
    shape.neighbours(parents, 0, random)
}

/// The number of clues is its own guide: the puzzles of one count lie close enough together to wander
/// among them until a better one turns up.
pub struct Clues {
    pub objective: Objective,
    pub neighbours: fn(&[Parent], Shape, &mut Random) -> Found,
}

impl Guide for Clues {
    fn appraise(&self, puzzle: &Puzzle, _: &Settings) -> Appraisal {
        let clues = puzzle.givens().clues() as f64;
        let fitness = Some(81.0 + self.objective.merit(clues) as f32);
        Appraisal { fitness, forecast: fitness, value: Some(clues), work: 1 }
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
        board.last_place().map_or(0.0, |last| 81.0 + self.objective.merit_of(last) as f32)
    }
}
