//! The options that say what `rate` measures and keeps.

use std::ops::RangeInclusive;
use std::time::Duration;

use ninefold::judge::{Judge, Measure};
use ninefold::{Level, Se, Weights};

use crate::options::{self, named};

#[derive(clap::Args)]
pub struct MeasureArgs {
    /// Compute just this, which is faster
    #[arg(long, ignore_case = true, value_parser = named::<Measure>())]
    pub only: Option<Measure>,

    /// Which kind of single the score treats as easier
    #[arg(long, default_value_t, ignore_case = true, value_parser = named::<Weights>())]
    weights: Weights,

    /// Keep only these levels
    #[arg(long, short, value_delimiter = ',', ignore_case = true, value_parser = options::level_or_any())]
    level: Vec<Option<Level>>,

    /// Keep only these SE ratings
    #[arg(long, value_name = "A..B", value_parser = options::se_range)]
    se: Option<RangeInclusive<Se>>,

    /// Keep only these scores
    #[arg(long, value_name = "A..B", value_parser = |text: &str| options::range(text, 0.0..=f64::MAX))]
    score: Option<RangeInclusive<f64>>,

    /// Give up on a puzzle's SE rating after this long, and report what it is at least
    #[arg(long, value_name = "TIME", value_parser = options::duration)]
    max_time: Option<Duration>,
}

impl MeasureArgs {
    pub fn judge(&self) -> Judge {
        let mut judge = Judge::default();
        if let Some(only) = self.only {
            judge.measures = vec![only];
        }
        judge.weights = self.weights;
        judge.time_limit = self.max_time;
        judge.levels = self.level.iter().copied().collect::<Option<_>>().unwrap_or_default();
        judge.se = self.se.clone();
        judge.score = self.score.clone();
        judge
    }
}
