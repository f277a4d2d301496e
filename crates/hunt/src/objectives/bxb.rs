//! The highest BxB. Such puzzles lie at the border of depth 3: two levels of trials solve them, but only
//! if the inner ones may run for long.

use engine::Monitor;
use engine::classic::{Puzzle, depth};

use super::Aim;
use crate::guides::Appraisal;
use crate::guides::resistance::Resistance;
use crate::guides::tridagon::{ByTridagon, DEEP, Strength, left_by_trials};
use crate::leaderboard::Leaderboard;
use crate::settings::Settings;

pub static AIM: Aim = Aim {
    title: "BxB",
    value: |find| find.bxb().unwrap_or(0).into(),
    decimals: 0,
    bars: 0.0..=30.0,
    guides: &[&Resistance::ANYWHERE],
    by_tridagon: Some(&ByTridagon { appraise, least_forecast, early_rating: 0.3 }),
};

/// A deep puzzle has no BxB, but is a good parent. It counts as much as one of about 9.
const AS_A_PARENT: f32 = DEEP + 1.5;

fn appraise(puzzle: &Puzzle, strength: Strength, _: &Settings) -> Appraisal {
    let (fitness, forecast, work) = match strength {
        Strength::Shallow(fitness) => (fitness, Some(fitness), 0),
        Strength::Deep => (AS_A_PARENT, None, 0),
        Strength::NearlyDeep(fitness) => match left_by_trials(puzzle, [4, 5, 6, 7, 8, 10, u8::MAX])
        {
            [0.0, ..] => (fitness, Some(fitness), 2000),
            [after_four, later @ .., 0.0] => {
                // Many need a fifth round, and a climb that went by that would stay among them.
                let beyond = later.iter().sum::<f32>() / 140.0;
                let forecast = DEEP + after_four / 1400.0 + beyond;
                let fitness = if beyond > 0.0 { forecast } else { fitness };
                let find = depth(&(&puzzle.minimised()).into(), Monitor::NONE);
                (fitness, (find.at_least() == 2).then_some(forecast), 9000)
            }
            _ => (AS_A_PARENT, None, 6000),
        },
    };
    Appraisal { fitness: Some(fitness), forecast, value: None, work }
}

/// Measuring is slow, and inner trials of four rounds solve nearly all up to 5.
fn least_forecast(board: &Leaderboard) -> f32 {
    if board.finds.first().is_some_and(|best| best.bxb() >= Some(3)) { DEEP } else { 0.0 }
}
