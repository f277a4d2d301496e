//! The highest score.

use engine::Random;
use engine::classic::{Puzzle, score, upper_bound};

use super::Aim;
use crate::guides::{Appraisal, Found, Guide, Habits, Parent, doublings};
use crate::leaderboard::Leaderboard;
use crate::measures::{Work, scoring_work};
use crate::moves::Shape;
use crate::settings::Settings;

pub static AIM: Aim = Aim {
    title: "Score",
    value: |find| find.score,
    decimals: 2,
    bars: 0.0..=f64::MAX,
    guides: &[&Guesses(1.5), &Guesses(1.0), &Guesses(1.5), &Guesses(2.0)],
    by_tridagon: None,
};

/// With fewer, climbs drift to sparse puzzles that have few neighbours and lead nowhere.
const FEWEST_CLUES: usize = 20;

/// An upper bound of the score, times its guesses to this power. By score alone, a climb ends on long
/// runs of hidden singles before a few guesses.
struct Guesses(f32);

impl Guide for Guesses {
    fn appraise(&self, puzzle: &Puzzle, settings: &Settings) -> Appraisal {
        let bound = upper_bound(puzzle, settings.weights);
        let exact = settings.keeps(bound.value).then(|| score(puzzle, settings.weights));
        Appraisal {
            fitness: Some(doublings(bound.value) + self.0 * doublings(bound.guesses as f64 + 1.0)),
            forecast: Some(0.6 * bound.value as f32),
            value: exact.map(|score| score.value),
            work: 10 + bound.guesses as Work + exact.as_ref().map_or(0, scoring_work),
        }
    }

    fn neighbours(&self, parents: &[Parent], shape: Shape, random: &mut Random) -> Found {
        shape.neighbours(parents, FEWEST_CLUES, random)
    }

    fn habits(&self, _: f32) -> Habits {
        Habits {
            cost_of_a_visit: 1.0,
            cost_of_a_family_visit: 0.0,
            cost_of_a_recent_clue: 2.0,
            least_gain: 0.03,
            patience: 1000,
            rating_per_search: 0.3,
            rates_relatives: false,
        }
    }

    fn least_forecast(&self, board: &Leaderboard) -> f32 {
        board.last_place().map_or(0.0, |last| last.score as f32)
    }
}
