//! The later measures of a find, and what measuring costs.

use engine::{Score, Se};
use serde::{Deserialize, Serialize};

/// Rounds are measured in these rather than by the clock. One is about a microsecond.
pub(super) type Work = i64;

/// The measures that version 1 of the checkpoint lacks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Details {
    pub ep: Se,
    pub ed: Se,
    pub depth: u8,
    /// The rating in tenths and their fractions, by the size of the hardest step.
    pub fine: f64,
    /// Only a hunt for it takes the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bxb: Option<u8>,
}

/// The time doubles with every 0.5.
pub(super) fn rating_work(se: Se) -> Work {
    2000 << (se.tenths().min(120).saturating_sub(75) / 5)
}

pub(super) fn scoring_work(score: &Score) -> Work {
    10 + 12 * score.guesses as Work
}

/// The time hardly grows beyond 5.
pub(super) fn braiding_work(bxb: u8) -> Work {
    40_000 * Work::from(bxb.min(5))
}
