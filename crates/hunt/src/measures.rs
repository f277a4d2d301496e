//! All that the leaderboard shows of a puzzle.

use engine::classic::{Puzzle, Rater, depth, score};
use engine::{Cancelled, Monitor, Score, Se, Weights};
use serde::{Deserialize, Serialize};

/// Rounds are measured in these rather than by the clock. One is about a microsecond.
pub(super) type Work = i64;

/// The measures that version 1 of the checkpoint lacks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Details {
    pub ep: Se,
    pub ed: Se,
    pub depth: u8,
    /// The rating in tenths and their fractions, by the size of the hardest step.
    pub fine: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Measures {
    pub score: Score,
    pub se: Se,
    pub details: Details,
}

impl Measures {
    pub fn of(
        puzzle: &Puzzle,
        weights: Weights,
        monitor: Monitor<'_>,
    ) -> Result<Measures, Cancelled> {
        let (rating, fine) = Rater::new().rate_finely(puzzle, monitor)?;
        let depth = depth(&puzzle.into(), monitor).exact().ok_or(Cancelled)?;
        let details = Details { ep: rating.ep, ed: rating.ed, depth, fine };
        Ok(Measures { score: score(puzzle, weights), se: rating.se, details })
    }

    pub fn work(&self) -> Work {
        rating_work(self.se) + scoring_work(&self.score)
    }
}

/// The time doubles with every 0.5.
pub(super) fn rating_work(se: Se) -> Work {
    2000 << (se.tenths().min(120).saturating_sub(75) / 5)
}

pub(super) fn scoring_work(score: &Score) -> Work {
    10 + 12 * score.guesses as Work
}
