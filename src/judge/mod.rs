//! Rating many grids at once: which measures to take, which puzzles to keep, and in which order.

mod record;
mod summary;

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use summary::{Bin, Summary};

use crate::grid::Grid;
use crate::logic::{Level, Rater, Rating, Se, level};
use crate::monitor::{Cancelled, Measured, Monitor};
use crate::names::named;
use crate::score::{Score, Weights, score};
use crate::solve::{Outcome, Puzzle, Verdict, solve_many};
use crate::stopwatch::Stopwatch;

named! {
    /// One way to say how hard a puzzle is.
    #[non_exhaustive]
    pub enum Measure {
        /// The multiplicative [`score`](crate::score()).
        Score,
        /// The [`Level`].
        Level,
        /// The Sudoku Explainer [`Rating`].
        Se,
    }
}

/// Which measures to take of each grid, and which puzzles to keep.
///
/// ```
/// use ninefold::judge::Judge;
/// use ninefold::{Grid, Monitor, Verdict};
///
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let mut judge = Judge::default();
/// judge.se = Some("7.0".parse()?..="8.0".parse()?);
///
/// let judged = judge.judge(&[puzzle.parse()?, Grid::EMPTY], Monitor::NONE)?;
/// assert!(judged[0].is_wanted && judged[0].score.is_some());
/// assert!(!judged[1].is_wanted && judged[1].outcome.verdict() == Verdict::Multiple);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Judge {
    /// What to measure, besides what the filters need.
    pub measures: Vec<Measure>,
    /// The weights of the score.
    pub weights: Weights,
    /// For each slow measure of each puzzle; after it, the result is a lower bound. It has no
    /// effect on `wasm32-unknown-unknown`, which has no clock.
    pub time_limit: Option<Duration>,
    /// Keeps only these levels, unless it is empty.
    pub levels: Vec<Level>,
    /// Keeps only these ratings.
    pub se: Option<RangeInclusive<Se>>,
    /// Keeps only these scores.
    pub score: Option<RangeInclusive<f64>>,
}

impl Default for Judge {
    /// The quick measures, and no filter.
    fn default() -> Judge {
        Judge {
            measures: vec![Measure::Score, Measure::Level, Measure::Se],
            weights: Weights::default(),
            time_limit: None,
            levels: Vec::new(),
            se: None,
            score: None,
        }
    }
}

/// What a [`Judge`] found. Measuring stops at the first filter that rules a puzzle out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The grid with its verdict. Only a proper puzzle has measures.
    pub outcome: Outcome,
    /// No filter has ruled it out.
    pub is_wanted: bool,
    /// Its score.
    pub score: Option<Score>,
    /// Its level.
    pub level: Option<Level>,
    /// Its Sudoku Explainer rating.
    pub rating: Option<Measured<Rating>>,
}

impl Judge {
    /// Whether it may rule a puzzle out.
    pub fn has_filter(&self) -> bool {
        !self.levels.is_empty() || self.se.is_some() || self.score.is_some()
    }

    /// Whether the measure is asked for, or needed by a filter.
    pub fn takes(&self, measure: Measure) -> bool {
        self.measures.contains(&measure)
            || match measure {
                Measure::Score => self.score.is_some(),
                Measure::Level => !self.levels.is_empty(),
                Measure::Se => self.se.is_some(),
            }
    }

    /// Judges the grids in order, on the calling thread. Batches of a few dozen or more are fastest.
    pub fn judge(&self, grids: &[Grid], monitor: Monitor<'_>) -> Result<Vec<Judgement>, Cancelled> {
        let ceiling = self.se.as_ref().map_or(Se::MAX, |range| *range.end());
        let (mut rater, mut all) = (Rater::new().ceiling(ceiling), Vec::with_capacity(grids.len()));
        for outcome in solve_many(grids) {
            let is_wanted = !self.has_filter();
            let mut judged =
                Judgement { outcome, is_wanted, score: None, level: None, rating: None };
            if let Ok(puzzle) = outcome.puzzle() {
                judged.is_wanted = self.measure(&puzzle, &mut rater, monitor, &mut judged);
            }
            monitor.check()?;
            all.push(judged);
        }
        Ok(all)
    }

    /// Cheapest first, until a filter rules the puzzle out. Returns whether none did.
    fn measure(
        &self,
        puzzle: &Puzzle,
        rater: &mut Rater,
        monitor: Monitor<'_>,
        judged: &mut Judgement,
    ) -> bool {
        if self.takes(Measure::Score)
            && !is_within(&self.score, judged.score.insert(score(puzzle, self.weights)).value)
        {
            return false;
        }
        if self.takes(Measure::Level) {
            let level = judged.level.insert(level(puzzle));
            if !self.levels.is_empty() && !self.levels.contains(level) {
                return false;
            }
        }
        if self.takes(Measure::Se) {
            let rating = self.in_time(monitor, |monitor| rater.rate(puzzle, monitor));
            return may_be_within(&self.se, judged.rating.insert(rating).map(|rating| rating.se));
        }
        true
    }

    fn in_time<T>(&self, monitor: Monitor<'_>, work: impl FnOnce(Monitor<'_>) -> T) -> T {
        let Some(limit) = self.time_limit else { return work(monitor) };
        let stopwatch = Stopwatch::start();
        work(monitor.cancel_when(&|| monitor.is_cancelled() || stopwatch.elapsed() >= limit))
    }
}

fn is_within<T: PartialOrd>(filter: &Option<RangeInclusive<T>>, value: T) -> bool {
    filter.as_ref().is_none_or(|range| range.contains(&value))
}

/// A lower bound passes if the true value may yet be in the range. Its row says that it is a bound.
fn may_be_within<T: PartialOrd>(filter: &Option<RangeInclusive<T>>, value: Measured<T>) -> bool {
    match value {
        Measured::Exact(value) => is_within(filter, value),
        Measured::AtLeast(least) => filter.as_ref().is_none_or(|range| least <= *range.end()),
    }
}

/// A key for sorting: greater is harder.
#[derive(Clone, Copy, Debug)]
pub struct Hardness([f64; 2]);

impl Ord for Hardness {
    fn cmp(&self, other: &Hardness) -> Ordering {
        self.0[0].total_cmp(&other.0[0]).then(self.0[1].total_cmp(&other.0[1]))
    }
}

impl PartialOrd for Hardness {
    fn partial_cmp(&self, other: &Hardness) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Hardness {
    fn eq(&self, other: &Hardness) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Hardness {}

impl Judgement {
    /// Whether the grid has exactly one solution.
    pub fn is_proper(&self) -> bool {
        self.outcome.verdict() == Verdict::Unique
    }

    /// By one measure. The score settles ties, and what lacks the measure is easiest of all.
    pub fn hardness(&self, by: Measure) -> Hardness {
        self.ranked(match by {
            Measure::Score => self.score.map(|score| score.value),
            Measure::Level => self.level.map(|level| f64::from(level as u8)),
            Measure::Se => self.rating.map(|rating| rating.at_least().se.into()),
        })
    }

    /// Likewise, with fewer clues taken for harder.
    pub fn hardness_by_clues(&self) -> Hardness {
        self.ranked(self.is_proper().then(|| -(self.outcome.grid().clues() as f64)))
    }

    fn ranked(&self, first: Option<f64>) -> Hardness {
        Hardness([first, self.score.map(|score| score.value)].map(|key| key.unwrap_or(f64::MIN)))
    }
}
