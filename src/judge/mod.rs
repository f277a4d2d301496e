//! Many grids at once: their solutions, which measures to take, which puzzles to keep, and in which order.

mod order;
mod plot;
mod quota;
mod record;
mod solver;
mod summary;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use order::{Hardness, Order};
pub use quota::Quota;
pub use solver::{Solved, Solver};
pub use summary::{Bin, Summary};

use engine::{
    Cancelled, Explainer, Grid, Kind, Level, Measured, Monitor, Named, Outcome, Pace, Position,
    Problem, Rater, Rating, Score, Se, Stars, Technique, Verdict, Weights, bxb, depth, efforts,
    named, stars,
};
use formats::read::Record;

named! {
    /// One way to say how hard a puzzle is.
    #[non_exhaustive]
    pub enum Measure {
        /// The multiplicative [`score`](engine::score()).
        Score,
        /// The [`Level`].
        Level,
        /// The Sudoku Explainer [`Rating`].
        Se,
        /// A person's solving time: [`minutes`](engine::minutes()).
        Minutes,
        /// The trial-and-error [`depth`].
        Depth,
        /// The length of braids that trials need: [`bxb`].
        Bxb,
        /// The grade, from one to five [`Stars`].
        Stars,
        /// Whether it can spare no clue.
        Minimal,
        /// How often its [explanation](Explainer) uses each technique.
        Techniques,
    }
}

impl Measure {
    /// Whether puzzles of the kind have it. All have a score, a level, stars and techniques, and only classic
    /// ones the others.
    pub fn is_defined_for(self, kind: Kind) -> bool {
        kind == Kind::CLASSIC
            || matches!(
                self,
                Measure::Score | Measure::Level | Measure::Stars | Measure::Techniques
            )
    }
}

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
/// assert!(!judged[1].is_wanted && judged[1].verdict == Some(Verdict::Multiple));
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
    /// Whose solving time is meant.
    pub pace: Pace,
    /// For each slow measure of each puzzle; after it, the result is a lower bound. It has no
    /// effect on `wasm32-unknown-unknown`, which has no clock.
    pub max_time: Option<Duration>,
    /// Keeps only these levels, unless it is empty.
    pub levels: Vec<Level>,
    /// Keeps only these grades, unless it is empty.
    pub stars: Vec<Stars>,
    /// Keeps only these ratings.
    pub se: Option<RangeInclusive<Se>>,
    /// Keeps only these scores.
    pub score: Option<RangeInclusive<f64>>,
    /// Keeps only these ratings up to the first placement.
    pub ep: Option<RangeInclusive<Se>>,
    /// Keeps only these ratings of the first step.
    pub ed: Option<RangeInclusive<Se>>,
    /// Keeps only these numbers of clues.
    pub clues: Option<RangeInclusive<usize>>,
    /// Keeps only these solving times.
    pub minutes: Option<RangeInclusive<f64>>,
    /// Keeps only these depths.
    pub depth: Option<RangeInclusive<u8>>,
    /// Keeps only these values of BxB.
    pub bxb: Option<RangeInclusive<u8>>,
    /// Keeps only the puzzles that can spare no clue.
    pub minimal: bool,
}

impl Default for Judge {
    /// The quick measures, and no filter.
    fn default() -> Judge {
        Judge {
            measures: vec![
                Measure::Score,
                Measure::Level,
                Measure::Se,
                Measure::Minutes,
                Measure::Stars,
            ],
            weights: Weights::default(),
            pace: Pace::default(),
            max_time: None,
            levels: Vec::new(),
            stars: Vec::new(),
            se: None,
            score: None,
            ep: None,
            ed: None,
            clues: None,
            minutes: None,
            depth: None,
            bxb: None,
            minimal: false,
        }
    }
}

/// What a [`Judge`] found. Measuring stops at the first filter that rules a puzzle out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The grid. Only a proper puzzle has measures, and one that is not classic only
    /// [some](Measure::is_defined_for).
    pub grid: Grid,
    /// Its one solution.
    pub solution: Option<Grid>,
    /// There is none if the time ran out first, which only other sizes and rules can take.
    pub verdict: Option<Verdict>,
    /// No filter has ruled it out.
    pub is_wanted: bool,
    /// Its score, which pencil marks have only if they leave every candidate of their givens.
    pub score: Option<Score>,
    /// Its level.
    pub level: Option<Level>,
    /// Its Sudoku Explainer rating.
    pub rating: Option<Measured<Rating>>,
    /// A person's solving time. From [`Pace::HOURS`] on it only orders puzzles.
    pub minutes: Option<f64>,
    /// Its grade, which it lacks if it needs forcing chains or trials.
    pub stars: Option<Stars>,
    /// Its trial-and-error depth.
    pub depth: Option<Measured<u8>>,
    /// Its BxB, which puzzles of depth 3 do not have.
    pub bxb: Option<Measured<u8>>,
    /// Whether it can spare no clue. With pencil marks it is as for the score.
    pub minimal: Option<bool>,
    /// The technique of each step of its explanation, unless the time ran out.
    pub techniques: Option<Vec<Technique>>,
    /// Whether stars were looked for.
    is_graded: bool,
}

impl Judge {
    /// Whether it may rule a puzzle out.
    pub fn has_filter(&self) -> bool {
        self.clues.is_some() || Measure::ALL.iter().any(|&measure| self.filters_by(measure))
    }

    /// Whether the measure is asked for, or needed by a filter.
    pub fn takes(&self, measure: Measure) -> bool {
        self.measures.contains(&measure) || self.filters_by(measure)
    }

    fn filters_by(&self, measure: Measure) -> bool {
        match measure {
            Measure::Score => self.score.is_some(),
            Measure::Level => !self.levels.is_empty(),
            Measure::Se => self.se.is_some() || self.ep.is_some() || self.ed.is_some(),
            Measure::Minutes => self.minutes.is_some(),
            Measure::Depth => self.depth.is_some(),
            Measure::Bxb => self.bxb.is_some(),
            Measure::Stars => !self.stars.is_empty(),
            Measure::Minimal => self.minimal,
            Measure::Techniques => false,
        }
    }

    /// Judges the grids in order, on the calling thread. Batches of a few dozen or more are fastest.
    ///
    /// # Errors
    ///
    /// If a filter needs a measure that a grid's kind does not have, or the monitor cancels it.
    pub fn judge(
        &self,
        grids: &[Grid],
        monitor: Monitor<'_>,
    ) -> Result<Vec<Judgement>, JudgeError> {
        self.judge_each(&Vec::from_iter(grids.iter().map(Problem::from)), monitor)
    }

    /// Does what [`judge`](Self::judge) does, starting from the records' marks where they have some.
    ///
    /// # Errors
    ///
    /// Those of [`judge`](Self::judge).
    pub fn judge_records(
        &self,
        records: &[Record],
        monitor: Monitor<'_>,
    ) -> Result<Vec<Judgement>, JudgeError> {
        self.judge_each(&Vec::from_iter(records.iter().map(Record::problem)), monitor)
    }

    fn judge_each(
        &self,
        problems: &[Problem<'_>],
        monitor: Monitor<'_>,
    ) -> Result<Vec<Judgement>, JudgeError> {
        let filters: Vec<Measure> =
            Measure::ALL.iter().copied().filter(|&each| self.filters_by(each)).collect();
        for kind in problems.iter().map(|problem| problem.grid().kind()) {
            if let Some(&measure) = filters.iter().find(|measure| !measure.is_defined_for(kind)) {
                return Err(JudgeError::ClassicOnly(measure, kind));
            }
        }
        let is_wanted = !self.has_filter();
        let unmeasured = |(problem, outcome): (&Problem<'_>, &Option<Outcome>)| {
            let grid = outcome.as_ref().map_or(problem.grid(), Outcome::grid).clone();
            let judged =
                Judgement::unmeasured(grid, outcome.as_ref().map(Outcome::verdict), is_wanted);
            (judged, outcome.as_ref().and_then(|outcome| problem.position(outcome)))
        };
        let outcomes = Problem::solve_each(problems.iter().copied(), self.max_time, monitor);
        let (mut all, positions): (Vec<_>, Vec<_>) =
            problems.iter().zip(&outcomes).map(unmeasured).unzip();
        let [is_timed, is_graded] = [Measure::Minutes, Measure::Stars].map(|each| self.takes(each));
        let mut efforts =
            efforts(positions.iter().flatten().filter(|_| is_timed || is_graded)).into_iter();
        let mut rater =
            Rater::new().ceiling(self.se.as_ref().map_or(Se::MAX, |range| *range.end()));
        for (judged, position) in all.iter_mut().zip(&positions) {
            if let Some(position) = position {
                let effort = efforts.next().flatten();
                judged.minutes = effort.filter(|_| is_timed).map(|own| own.minutes(self.pace));
                (judged.is_graded, judged.solution) =
                    (is_graded, Some(position.solution().clone()));
                if is_graded {
                    judged.stars = effort.map_or_else(|| stars(position), |own| own.stars());
                }
                judged.is_wanted = self.measure_quickly(position, monitor, judged)
                    && self.measure_slowly(position, &mut rater, monitor, judged);
            }
            monitor.check()?;
        }
        Ok(all)
    }

    /// Cheapest first, until a filter rules the puzzle out. Returns whether none did.
    fn measure_quickly(
        &self,
        position: &Position,
        monitor: Monitor<'_>,
        judged: &mut Judgement,
    ) -> bool {
        if !is_within(&self.clues, Some(position.givens().clues()))
            || !is_within(&self.minutes, judged.minutes)
            || !is_among(&self.stars, judged.stars)
        {
            return false;
        }
        judged.level = self.takes(Measure::Level).then(|| position.level());
        if !is_among(&self.levels, judged.level) {
            return false;
        }
        if self.takes(Measure::Minimal) {
            judged.minimal = position.puzzle().and_then(|puzzle| puzzle.is_minimal());
        }
        if self.minimal && judged.minimal != Some(true) {
            return false;
        }
        if self.takes(Measure::Score) {
            let score =
                |monitor: Monitor<'_>| position.puzzle()?.score_within(self.weights, monitor);
            judged.score = monitor.within(self.max_time, score);
        }
        is_within(&self.score, judged.score.map(|score| score.value))
    }

    /// Adds the slow measures, each under the time limit.
    fn measure_slowly(
        &self,
        position: &Position,
        rater: &mut Rater,
        monitor: Monitor<'_>,
        judged: &mut Judgement,
    ) -> bool {
        let takes = |measure: Measure| {
            self.takes(measure) && measure.is_defined_for(position.givens().kind())
        };
        judged.depth = takes(Measure::Depth)
            .then(|| monitor.within(self.max_time, |monitor| depth(position, monitor)));
        if !may_be_within(&self.depth, judged.depth) {
            return false;
        }
        judged.rating = takes(Measure::Se)
            .then(|| monitor.within(self.max_time, |monitor| rater.rate(position, monitor)));
        let parts = judged.rating.map_or([None; 3], |rating| rating_parts(rating).map(Some));
        if ![&self.se, &self.ep, &self.ed]
            .into_iter()
            .zip(parts)
            .all(|(filter, part)| may_be_within(filter, part))
        {
            return false;
        }
        if takes(Measure::Bxb) {
            judged.bxb = monitor.within(self.max_time, |monitor| bxb(position, monitor));
        }
        let is_wanted = may_be_within(&self.bxb, judged.bxb);
        if is_wanted && takes(Measure::Techniques) {
            let used = |monitor: Monitor<'_>| Explainer::new().techniques_used(position, monitor);
            judged.techniques = monitor.within(self.max_time, used).ok();
        }
        is_wanted
    }
}

/// ER, EP and ED. A rating that was cut short may have got past its first steps.
fn rating_parts(rating: Measured<Rating>) -> [Measured<Se>; 3] {
    let Rating { ep, ed, .. } = rating.at_least();
    let early =
        |part: Se| if part.tenths() == 0 { rating.map(|_| part) } else { Measured::Exact(part) };
    [rating.map(|rating| rating.se), early(ep), early(ed)]
}

fn is_among<T: PartialEq>(filter: &[T], value: Option<T>) -> bool {
    filter.is_empty() || value.is_some_and(|value| filter.contains(&value))
}

fn is_within<T: PartialOrd>(filter: &Option<RangeInclusive<T>>, value: Option<T>) -> bool {
    may_be_within(filter, value.map(Measured::Exact))
}

/// A lower bound passes if the true value may yet be in the range. Its row says that it is a bound.
fn may_be_within<T: PartialOrd>(
    filter: &Option<RangeInclusive<T>>,
    value: Option<Measured<T>>,
) -> bool {
    filter.as_ref().is_none_or(|range| match value {
        Some(Measured::Exact(value)) => range.contains(&value),
        Some(Measured::AtLeast(least)) => least <= *range.end(),
        None => false,
    })
}

impl Judgement {
    fn unmeasured(grid: Grid, verdict: Option<Verdict>, is_wanted: bool) -> Judgement {
        Judgement {
            grid,
            solution: None,
            verdict,
            is_wanted,
            score: None,
            level: None,
            rating: None,
            minutes: None,
            stars: None,
            depth: None,
            bxb: None,
            minimal: None,
            techniques: None,
            is_graded: false,
        }
    }

    /// Whether the grid has exactly one solution.
    pub fn is_proper(&self) -> bool {
        self.verdict == Some(Verdict::Unique)
    }
}
