//! Many grids at once: their solutions, which measures to take, which puzzles to keep, and in which order.

mod order;
mod record;
mod solver;
mod summary;
mod variants;

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use order::Hardness;
pub use solver::{Solved, Solver};
pub use summary::{Bin, Summary};
pub use variants::JudgeError;

use engine::variant::AnyGrid;
use engine::{
    Cancelled, Grid, Level, Measured, Monitor, Named, Outcome, PencilMarks, Position, Rater,
    Rating, Score, Se, Verdict, Weights, bxb, depth, in_minutes, level_of, named, score,
    solve_many, times,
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
    /// For each slow measure of each puzzle; after it, the result is a lower bound. It has no
    /// effect on `wasm32-unknown-unknown`, which has no clock.
    pub max_time: Option<Duration>,
    /// Keeps only these levels, unless it is empty.
    pub levels: Vec<Level>,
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
}

impl Default for Judge {
    /// The quick measures, and no filter.
    fn default() -> Judge {
        Judge {
            measures: vec![Measure::Score, Measure::Level, Measure::Se, Measure::Minutes],
            weights: Weights::default(),
            max_time: None,
            levels: Vec::new(),
            se: None,
            score: None,
            ep: None,
            ed: None,
            clues: None,
            minutes: None,
            depth: None,
            bxb: None,
        }
    }
}

/// What a [`Judge`] found. Measuring stops at the first filter that rules a puzzle out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// The grid. Only a proper puzzle has measures, and one that is not classic only a score and a level.
    pub grid: AnyGrid,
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
    /// A person's solving time.
    pub minutes: Option<f64>,
    /// Its trial-and-error depth.
    pub depth: Option<Measured<u8>>,
    /// Its BxB, which puzzles of depth 3 do not have.
    pub bxb: Option<Measured<u8>>,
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
        }
    }

    /// Judges the grids in order, on the calling thread. Batches of a few dozen or more are fastest.
    pub fn judge(&self, grids: &[Grid], monitor: Monitor<'_>) -> Result<Vec<Judgement>, Cancelled> {
        self.judge_solved(solve_many(grids), &[], monitor)
    }

    /// Judges grids of any kind, starting from their marks where they have some.
    pub fn judge_records(
        &self,
        records: &[Record],
        monitor: Monitor<'_>,
    ) -> Result<Vec<Judgement>, JudgeError> {
        let mut all = Vec::with_capacity(records.len());
        for run in records.chunk_by(|a, b| a.grid.classic().is_some() && b.grid.classic().is_some())
        {
            let grids: Vec<Grid> =
                run.iter().filter_map(|record| record.grid.classic().copied()).collect();
            if let AnyGrid::Variant(grid) = &run[0].grid {
                all.push(self.judge_variant(grid, monitor)?);
            } else if run.iter().any(|record| record.marks.is_some()) {
                let marks = |(record, grid): (&Record, &Grid)| {
                    record.marks.as_deref().copied().unwrap_or_else(|| grid.into())
                };
                let marks: Vec<PencilMarks> = run.iter().zip(&grids).map(marks).collect();
                all.extend(self.judge_solved(
                    marks.iter().map(PencilMarks::solve).collect(),
                    &marks,
                    monitor,
                )?);
            } else {
                all.extend(self.judge(&grids, monitor)?);
            }
        }
        Ok(all)
    }

    fn judge_solved(
        &self,
        outcomes: Vec<Outcome>,
        marks: &[PencilMarks],
        monitor: Monitor<'_>,
    ) -> Result<Vec<Judgement>, Cancelled> {
        let position = |(n, outcome): (usize, &Outcome)| Position::new(outcome, marks.get(n));
        let mut times = match self.takes(Measure::Minutes) {
            true => times(&outcomes.iter().enumerate().filter_map(position).collect::<Vec<_>>())
                .into_iter(),
            false => Vec::new().into_iter(),
        };
        let ceiling = self.se.as_ref().map_or(Se::MAX, |range| *range.end());
        let (mut rater, mut all) =
            (Rater::new().ceiling(ceiling), Vec::with_capacity(outcomes.len()));
        let has_filter = self.has_filter();
        for (n, &outcome) in outcomes.iter().enumerate() {
            let mut judged = Judgement::unmeasured(
                (*outcome.grid()).into(),
                Some(outcome.verdict()),
                !has_filter,
            );
            if let Some(position) = position((n, &outcome)) {
                judged.minutes = times.next().map(in_minutes);
                judged.is_wanted = self.measure_quickly(&position, &mut judged)
                    && self.measure_slowly(&position, &mut rater, monitor, &mut judged);
            }
            monitor.check()?;
            all.push(judged);
        }
        Ok(all)
    }

    /// Cheapest first, until a filter rules the puzzle out. Returns whether none did.
    fn measure_quickly(&self, position: &Position, judged: &mut Judgement) -> bool {
        if !is_within(&self.clues, Some(position.givens().clues()))
            || !is_within(&self.minutes, judged.minutes)
        {
            return false;
        }
        if self.takes(Measure::Score) {
            judged.score = position.puzzle().map(|puzzle| score(&puzzle, self.weights));
        }
        if !is_within(&self.score, judged.score.map(|score| score.value)) {
            return false;
        }
        judged.level = self.takes(Measure::Level).then(|| level_of(position));
        self.wants_level(judged)
    }

    fn wants_level(&self, judged: &Judgement) -> bool {
        self.levels.is_empty() || judged.level.is_some_and(|level| self.levels.contains(&level))
    }

    /// Adds the slow measures, each under the time limit.
    fn measure_slowly(
        &self,
        position: &Position,
        rater: &mut Rater,
        monitor: Monitor<'_>,
        judged: &mut Judgement,
    ) -> bool {
        judged.depth = self
            .takes(Measure::Depth)
            .then(|| monitor.within(self.max_time, |monitor| depth(position, monitor)));
        if !may_be_within(&self.depth, judged.depth) {
            return false;
        }
        judged.rating = self
            .takes(Measure::Se)
            .then(|| monitor.within(self.max_time, |monitor| rater.rate(position, monitor)));
        let parts = judged.rating.map_or([None; 3], |rating| rating_parts(rating).map(Some));
        if ![&self.se, &self.ep, &self.ed]
            .into_iter()
            .zip(parts)
            .all(|(filter, part)| may_be_within(filter, part))
        {
            return false;
        }
        if self.takes(Measure::Bxb) {
            judged.bxb = monitor.within(self.max_time, |monitor| bxb(position, monitor));
        }
        may_be_within(&self.bxb, judged.bxb)
    }
}

/// ER, EP and ED. A rating that was cut short may have got past its first steps.
fn rating_parts(rating: Measured<Rating>) -> [Measured<Se>; 3] {
    let Rating { ep, ed, .. } = rating.at_least();
    let early =
        |part: Se| if part.tenths() == 0 { rating.map(|_| part) } else { Measured::Exact(part) };
    [rating.map(|rating| rating.se), early(ep), early(ed)]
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
    fn unmeasured(grid: AnyGrid, verdict: Option<Verdict>, is_wanted: bool) -> Judgement {
        Judgement {
            grid,
            verdict,
            is_wanted,
            score: None,
            level: None,
            rating: None,
            minutes: None,
            depth: None,
            bxb: None,
        }
    }

    /// Whether the grid has exactly one solution.
    pub fn is_proper(&self) -> bool {
        self.verdict == Some(Verdict::Unique)
    }
}
