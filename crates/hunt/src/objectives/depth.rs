//! The greatest trial-and-error depth, and within a depth the highest rating.

use engine::Monitor;
use engine::classic::{Puzzle, depth};

use super::{Aim, se};
use crate::guides::Appraisal;
use crate::guides::resistance::Resistance;
use crate::guides::tridagon::{ByTridagon, Strength};
use crate::settings::Settings;

pub static AIM: Aim = Aim {
    title: "Depth",
    value: |find| find.depth().unwrap_or(0).into(),
    decimals: 0,
    bars: 0.0..=4.0,
    guides: &[&Resistance::ANYWHERE],
    by_tridagon: Some(&ByTridagon {
        appraise,
        least_forecast: se::least_forecast,
        early_rating: 0.03,
    }),
};

/// A depth is cheap beside a rating, so each puzzle that may reach the bar gets its own.
fn appraise(puzzle: &Puzzle, strength: Strength, settings: &Settings) -> Appraisal {
    let plain =
        if let Strength::NearlyDeep(own) = strength { Strength::Shallow(own) } else { strength };
    let appraisal = se::appraise(puzzle, plain, settings);
    let may_reach = if strength == Strength::Deep { f64::MAX } else { 2.0 };
    if appraisal.forecast.is_none() || !settings.keeps(may_reach) {
        return appraisal;
    }
    let depth = depth(&(&puzzle.minimised()).into(), Monitor::NONE).at_least();
    let work = appraisal.work + [20, 100, 2000, 4000][usize::from(depth.min(3))];
    Appraisal { value: Some(depth.into()), work, ..appraisal }
}
