//! The options that say what `rate` measures and keeps.

use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::TypedValueParser;
use engine::range;
use ninefold::judge::{Judge, Measure};
use ninefold::{Level, Pace, Se, Stars, Weights};

use crate::program::options::{self, named};
use crate::program::output::Format;

#[derive(clap::Args)]
pub struct MeasureArgs {
    /// Compute just these, which is faster [default: score,level,se,minutes,stars]
    #[arg(long, value_name = "MEASURES", value_delimiter = ',', ignore_case = true, value_parser = named::<Measure>())]
    pub only: Vec<Measure>,

    /// Compute these as well
    #[arg(long, value_name = "MEASURES", value_delimiter = ',', ignore_case = true, value_parser = named::<Measure>())]
    with: Vec<Measure>,

    /// Which kind of single the score treats as easier
    #[arg(long, default_value_t, ignore_case = true, value_parser = named::<Weights>())]
    weights: Weights,

    /// Whose minutes: a practised player's, or a casual one's
    #[arg(long, default_value_t, ignore_case = true, value_parser = named::<Pace>())]
    pace: Pace,

    /// Keep only these grades, like 4,5
    #[arg(long, value_name = "N", value_delimiter = ',')]
    stars: Vec<Stars>,

    /// Keep only these levels
    #[arg(long, short, value_delimiter = ',', value_parser = options::Levels.try_map(|name| Level::or_any(&name)))]
    level: Vec<Option<Level>>,

    /// Keep only these SE ratings
    #[arg(long, value_name = "A..B", value_parser = range::ratings)]
    se: Option<RangeInclusive<Se>>,

    /// Keep only these scores
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range::within(text, 0.0..=f64::MAX))]
    score: Option<RangeInclusive<f64>>,

    /// Keep only these SE ratings up to the first placement
    #[arg(long, value_name = "A..B", value_parser = range::ratings)]
    ep: Option<RangeInclusive<Se>>,

    /// Keep only these SE ratings of the first step
    #[arg(long, value_name = "A..B", value_parser = range::ratings)]
    ed: Option<RangeInclusive<Se>>,

    /// Keep only these numbers of clues
    #[arg(long, value_name = "A..B", value_parser = range::clues)]
    clues: Option<RangeInclusive<usize>>,

    /// Keep only these solving times
    #[arg(long, value_name = "A..B", value_parser = range::minutes)]
    minutes: Option<RangeInclusive<f64>>,

    /// Keep only these trial-and-error depths
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range::within(text, 0..=u8::MAX))]
    depth: Option<RangeInclusive<u8>>,

    /// Keep only these values of BxB
    #[arg(long, value_name = "A..B", value_parser = |text: &str| range::within(text, 0..=u8::MAX))]
    bxb: Option<RangeInclusive<u8>>,

    /// Keep only the puzzles that can spare no clue
    #[arg(long)]
    minimal: bool,

    /// Give up on a slow measure of a puzzle after this long, and report what it is at least
    #[arg(long, value_name = "TIME", value_parser = ninefold::parse_time)]
    max_time: Option<Duration>,
}

impl MeasureArgs {
    pub fn judge(&self, format: Format) -> Judge {
        let mut judge = Judge::default();
        if !self.only.is_empty() {
            judge.measures = self.only.clone();
        } else if format == Format::Line {
            // Scripts count the words of these lines.
            judge.measures.retain(|measure| !matches!(measure, Measure::Minutes | Measure::Stars));
        }
        judge.measures.extend(&self.with);
        judge.weights = self.weights;
        judge.pace = self.pace;
        judge.stars = self.stars.clone();
        judge.max_time = self.max_time;
        judge.levels = self.level.iter().copied().collect::<Option<_>>().unwrap_or_default();
        judge.se = self.se.clone();
        judge.score = self.score.clone();
        judge.ep = self.ep.clone();
        judge.ed = self.ed.clone();
        judge.clues = self.clues.clone();
        judge.minutes = self.minutes.clone();
        judge.depth = self.depth.clone();
        judge.bxb = self.bxb.clone();
        judge.minimal = self.minimal;
        judge
    }
}
