//! The greatest trial-and-error depth, and within a depth the highest rating.

use engine::classic::{Puzzle, depth};
use engine::{Monitor, Random};

use super::{Aim, se};
use crate::guides::resistance::Resistance;
use crate::guides::tridagon::{ByTridagon, Strength};
use crate::guides::{Appraisal, Found, Guide, Habits, Parent};
use crate::leaderboard::Leaderboard;
use crate::moves::Shape;
use crate::settings::Settings;

pub static AIM: Aim = Aim {
    title: "Depth",
    value: |find| find.depth().unwrap_or(0).into(),
    decimals: 0,
    bars: 0.0..=4.0,
    guides: &[&WithDepth(Resistance::ANYWHERE)],
    by_tridagon: Some(&ByTridagon {
        appraise,
        least_forecast: se::least_forecast,
        early_rating: 0.03,
    }),
};

/// What a guide can tell of a puzzle that it has not shown to be deep.
const SHALLOW: f64 = 2.0;

fn appraise(puzzle: &Puzzle, strength: Strength, settings: &Settings) -> Appraisal {
    let plain =
        if let Strength::NearlyDeep(own) = strength { Strength::Shallow(own) } else { strength };
    let may_reach = if strength == Strength::Deep { f64::MAX } else { SHALLOW };
    with_depth(se::appraise(puzzle, plain, settings), || puzzle.minimised(), may_reach, settings)
}

/// A depth is cheap beside a rating, so each puzzle that may reach the bar gets its own.
fn with_depth(
    appraisal: Appraisal,
    find: impl FnOnce() -> Puzzle,
    may_reach: f64,
    settings: &Settings,
) -> Appraisal {
    if appraisal.forecast.is_none() || !settings.keeps(may_reach) {
        return appraisal;
    }
    let depth = depth(&(&find()).into(), Monitor::NONE).at_least();
    let work = appraisal.work + [20, 100, 2000, 4000][usize::from(depth.min(3))];
    Appraisal { value: Some(depth.into()), work, ..appraisal }
}

struct WithDepth(Resistance);

impl Guide for WithDepth {
    fn appraise(&self, puzzle: &Puzzle, settings: &Settings) -> Appraisal {
        with_depth(self.0.appraise(puzzle, settings), || *puzzle, SHALLOW, settings)
    }

    fn neighbours(&self, parents: &[Parent], shape: Shape, random: &mut Random) -> Found {
        self.0.neighbours(parents, shape, random)
    }

    fn habits(&self, best_fitness: f32) -> Habits {
        self.0.habits(best_fitness)
    }

    fn least_forecast(&self, board: &Leaderboard) -> f32 {
        self.0.least_forecast(board)
    }
}
