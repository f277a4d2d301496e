//! Which measures `rate` takes of a puzzle, and which puzzles it keeps.

use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use super::Measure;
use crate::cli::options::{self, named};
use crate::grid::Grid;
use crate::logic::{Level, Limits, Rater, Rating, Se, level};
use crate::read::Entry;
use crate::score::{Score, Weights, score};
use crate::solve::{Outcome, Puzzle, solve_many};

#[derive(clap::Args)]
pub struct Judge {
    /// Compute just this, which is faster
    #[arg(long, ignore_case = true)]
    pub(super) only: Option<Measure>,

    /// Which kind of single the score treats as easier
    #[arg(long, default_value_t, ignore_case = true, value_parser = named(Weights::NAMED))]
    pub weights: Weights,

    /// Keep only these levels
    #[arg(long, short, value_delimiter = ',', ignore_case = true, value_parser = named(Level::NAMED))]
    level: Vec<Level>,

    /// Keep only these SE ratings
    #[arg(long, value_name = "A..B", value_parser = options::se_range)]
    se: Option<RangeInclusive<Se>>,

    /// Keep only these scores
    #[arg(long, value_name = "A..B", value_parser = |text: &str| options::range(text, 0.0..=f64::MAX))]
    score: Option<RangeInclusive<f64>>,

    /// Give up on a puzzle's SE rating after this long, and report what it is at least
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    pub max_time: Option<Duration>,

    /// Needed for sorting, whatever `only` says.
    #[arg(skip)]
    pub(super) also: Option<Measure>,
}

pub struct Rated<'a> {
    pub entry: &'a Entry,
    pub outcome: Outcome,
    pub score: Option<Score>,
    pub level: Option<Level>,
    /// The error is a lower bound.
    pub rating: Option<Result<Rating, Rating>>,
    /// No filter has ruled it out.
    pub is_wanted: bool,
}

impl Judge {
    pub fn has_filter(&self) -> bool {
        !self.level.is_empty() || self.se.is_some() || self.score.is_some()
    }

    pub(super) fn takes(&self, measure: Measure) -> bool {
        let is_filtered = match measure {
            Measure::Score => self.score.is_some(),
            Measure::Level => !self.level.is_empty(),
            Measure::Se => self.se.is_some(),
        };
        is_filtered || self.also == Some(measure) || self.only.is_none_or(|only| only == measure)
    }

    pub fn batch<'a>(&self, entries: &'a [Entry]) -> Vec<Rated<'a>> {
        let grids: Vec<Grid> = entries.iter().map(|entry| entry.grid).collect();
        let mut rater = Rater::default();
        let judge = |(entry, outcome): (&'a Entry, Outcome)| {
            let is_wanted = !self.has_filter();
            let mut rated =
                Rated { entry, outcome, score: None, level: None, rating: None, is_wanted };
            if let Ok(puzzle) = outcome.puzzle() {
                rated.is_wanted = self.measure(&puzzle, &mut rater, &mut rated);
            }
            rated
        };
        entries.iter().zip(solve_many(&grids)).map(judge).collect()
    }

    /// Cheapest first, until a filter rules the puzzle out. Returns whether none did.
    fn measure(&self, puzzle: &Puzzle, rater: &mut Rater, rated: &mut Rated<'_>) -> bool {
        if self.takes(Measure::Score) {
            let score = rated.score.insert(score(puzzle, self.weights));
            if self.score.as_ref().is_some_and(|range| !range.contains(&score.value)) {
                return false;
            }
        }
        if self.takes(Measure::Level) {
            let level = rated.level.insert(level(puzzle));
            if !self.level.is_empty() && !self.level.contains(level) {
                return false;
            }
        }
        if !self.takes(Measure::Se) {
            return true;
        }
        let range = self.se.clone().unwrap_or(Se(0)..=Se::MAX);
        let deadline = self.max_time.and_then(|time| Instant::now().checked_add(time));
        let interrupt = &|| deadline.is_some_and(|deadline| Instant::now() >= deadline);
        match rated.rating.insert(rater.rate(puzzle, Limits { ceiling: *range.end(), interrupt })) {
            Ok(rating) => range.contains(&rating.se),
            // It may yet be in the range, and its row says that the rating is unfinished.
            Err(so_far) => so_far.se <= *range.end(),
        }
    }
}
