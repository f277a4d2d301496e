//! The highest Sudoku Explainer rating.
//!
//! Any tridagon that needs depth 3 rates about 11.7. What rates higher is a step on the way to it, where
//! only long nested chains remove anything. So a puzzle is as good as the number of candidates
//! that fall to two levels of trials, and not to short ones.

use engine::Se;
use engine::classic::Puzzle;

use super::Aim;
use crate::guides::Appraisal;
use crate::guides::resistance::Resistance;
use crate::guides::tridagon::{ByTridagon, DEEP, Strength, left_by_trials};
use crate::leaderboard::Leaderboard;
use crate::settings::Settings;

pub static AIM: Aim = Aim {
    title: "SE rating",
    value: |find| find.se.into(),
    decimals: 1,
    bars: 0.0..=Se::MAX.tenths() as f64 / 10.0,
    guides: &[&Resistance::ANYWHERE],
    by_tridagon: Some(&ByTridagon { appraise, least_forecast, early_rating: 0.03 }),
};

/// About so many candidates are left when only the tridagon stands in the way.
const CORE: f32 = 130.0;

pub fn appraise(puzzle: &Puzzle, strength: Strength, _: &Settings) -> Appraisal {
    let shallow = |fitness: f32, work| Appraisal {
        fitness: Some(fitness),
        forecast: Some(fitness),
        value: None,
        work,
    };
    match strength {
        Strength::Shallow(fitness) => return shallow(fitness, 0),
        Strength::NearlyDeep(fitness) => {
            let [after_three, after_four] =
                left_by_trials(puzzle, [3, 4]).map(|left| (left - CORE).max(0.0));
            return shallow(
                (fitness + 0.006 * after_three + 0.012 * after_four).min(DEEP + 1.0),
                3000,
            );
        }
        Strength::Deep => {}
    }
    let [at_first, after_three, after_four, at_last] = left_by_trials(puzzle, [0, 3, 4, u8::MAX]);
    // More candidates make longer chains, so those that are left at last count in part.
    let base = 60.0 + at_last / 2.0;
    let forecast = DEEP + (0.03 * (after_three - base) + 0.06 * (after_four - base)).max(0.0);
    // Otherwise it is a stepping stone: its minimal forms are other positions.
    let is_a_find = puzzle.minimised().expanded() == puzzle.expanded();
    Appraisal {
        fitness: Some(forecast + 0.005 * (at_first - 110.0).max(0.0)),
        forecast: is_a_find.then_some(forecast),
        value: None,
        work: 5000,
    }
}

/// A shallow tridagon hardly rates above 11.
pub fn least_forecast(board: &Leaderboard) -> f32 {
    if board.last_place().is_some_and(|last| f64::from(last.se) > 11.0) { DEEP } else { 0.0 }
}
