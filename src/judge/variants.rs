//! Judging other sizes and rules, which have a level and a score.

use engine::variant::{Grid, Kind, Outcome};
use engine::{Cancelled, Monitor};

use super::{Judge, Judgement, Measure, is_within};

/// Why grids were not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum JudgeError {
    /// There is a filter on this measure, and a puzzle of this kind.
    #[error("a {1} cannot be filtered by {0}, which is defined for the classic 9x9 game alone")]
    ClassicOnly(Measure, Kind),
    /// The [`Monitor`] stopped the work.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl Judge {
    pub(super) fn judge_variant(
        &self,
        grid: &Grid,
        monitor: Monitor<'_>,
    ) -> Result<Judgement, JudgeError> {
        let classic_only = [Measure::Se, Measure::Minutes, Measure::Depth, Measure::Bxb];
        if let Some(measure) = classic_only.into_iter().find(|&measure| self.filters_by(measure)) {
            return Err(JudgeError::ClassicOnly(measure, grid.kind()));
        }
        let outcome = monitor.within(self.max_time, |monitor| grid.solve(monitor)).ok();
        let mut judged = Judgement::unmeasured(
            grid.clone().into(),
            outcome.as_ref().map(Outcome::verdict),
            !self.has_filter(),
        );
        if let Some(Outcome { puzzle: Ok(puzzle), .. }) = outcome {
            judged.level = self.takes(Measure::Level).then(|| puzzle.level());
            judged.is_wanted =
                is_within(&self.clues, Some(grid.clues())) && self.wants_level(&judged);
            if judged.is_wanted && self.takes(Measure::Score) {
                judged.score = monitor
                    .within(self.max_time, |monitor| puzzle.score(self.weights, monitor))
                    .ok()
                    .flatten();
                judged.is_wanted = is_within(&self.score, judged.score.map(|score| score.value));
            }
        }
        monitor.check()?;
        Ok(judged)
    }
}
