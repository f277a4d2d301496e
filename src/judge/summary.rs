//! Counts and histograms of many judgements.

use engine::{Level, Measured, Named, Pace, Verdict};
use serde::{Deserialize, Serialize};

use super::{Judgement, Measure};

/// The last bin of a histogram takes whatever is beyond it.
const BINS: usize = 32;
const BEYOND_FIVE: usize = 6;
/// Where each bin of solving times starts.
const MINUTES: [f64; 13] =
    [0.0, 3.0, 6.0, 9.0, 12.0, 15.0, 18.0, 21.0, 24.0, 27.0, 30.0, 45.0, Pace::HOURS];

/// Counts of verdicts, and a histogram of each measure over the puzzles that were kept.
///
/// ```
/// use ninefold::judge::{Judge, Measure, Summary};
///
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let mut summary = Summary::default();
/// summary.count(&Judge::default().judge(&[puzzle.parse()?], ninefold::Monitor::NONE)?[0]);
/// assert_eq!(summary.histogram(Measure::Se)[0].label, "7.0 to 7.9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The last is for grids without one.
    verdicts: [u64; Verdict::ALL.len() + 1],
    kept: u64,
    histograms: [[u64; BINS]; Measure::ALL.len()],
}

/// One bar of a histogram.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Bin {
    /// Which values it holds, like `7.0 to 7.9`.
    pub label: String,
    /// How many puzzles have them.
    pub count: u64,
}

fn place_of(verdict: Option<Verdict>) -> usize {
    verdict.map_or(Verdict::ALL.len(), |verdict| verdict as usize)
}

impl Judgement {
    /// Its place in a measure's histogram.
    pub(crate) fn bin(&self, measure: Measure) -> Option<usize> {
        let bin = match measure {
            Measure::Score => (self.score?.value as u64).max(1).ilog2() as usize,
            Measure::Level => self.level? as usize,
            Measure::Se => usize::from(self.rating.and_then(Measured::exact)?.se.tenths() / 10),
            Measure::Minutes => MINUTES.iter().rposition(|&start| self.minutes >= Some(start))?,
            Measure::Depth => self.depth?.exact()?.into(),
            Measure::Bxb => self.bxb?.exact()?.into(),
            Measure::Stars => match self.stars {
                Some(stars) => stars.count().into(),
                None => self.is_graded.then_some(BEYOND_FIVE)?,
            },
            Measure::Minimal => self.minimal?.into(),
            Measure::Techniques => {
                (usize::BITS - self.steps_beyond_singles()?.leading_zeros()) as usize
            }
        };
        Some(bin.min(BINS - 1))
    }
}

impl Measure {
    /// The heading of its histogram.
    pub fn title(self) -> &'static str {
        match self {
            Measure::Score => "Score",
            Measure::Level => "Level",
            Measure::Se => "SE rating",
            Measure::Minutes => "Minutes",
            Measure::Depth => "Depth",
            Measure::Bxb => "BxB",
            Measure::Stars => "Stars",
            Measure::Minimal => "Minimal",
            Measure::Techniques => "Beyond singles",
        }
    }

    pub(crate) fn label(self, bin: usize) -> String {
        match self {
            Measure::Score => format!("{} to {}", 1u64 << bin, 2u64 << bin),
            Measure::Level => Level::ALL[bin].to_string(),
            Measure::Se => format!("{bin}.0 to {bin}.9"),
            Measure::Minutes => match MINUTES[bin..] {
                [start, end, ..] => format!("{start} to {end}"),
                _ => "hours".into(),
            },
            Measure::Stars if bin == BEYOND_FIVE => "beyond 5".into(),
            Measure::Depth | Measure::Bxb | Measure::Stars => bin.to_string(),
            Measure::Minimal => ["no", "yes"][bin].into(),
            Measure::Techniques if bin < 2 => ["no step", "1 step"][bin].into(),
            Measure::Techniques => format!("{} to {} steps", 1u64 << (bin - 1), (1u64 << bin) - 1),
        }
    }
}

impl Summary {
    /// Adds one grid.
    pub fn count(&mut self, judged: &Judgement) {
        self.verdicts[place_of(judged.verdict)] += 1;
        if !judged.is_wanted || !judged.is_proper() {
            return;
        }
        self.kept += 1;
        for (&measure, histogram) in Measure::ALL.iter().zip(&mut self.histograms) {
            if let Some(bin) = judged.bin(measure) {
                histogram[bin] += 1;
            }
        }
    }

    /// Adds all that another has counted.
    pub fn add(&mut self, other: &Summary) {
        let mine = self.verdicts.iter_mut().chain(self.histograms.as_flattened_mut());
        let theirs = other.verdicts.iter().chain(other.histograms.as_flattened());
        mine.zip(theirs).for_each(|(count, more)| *count += more);
        self.kept += other.kept;
    }

    /// The grids with this verdict or with none, kept or not.
    pub fn with_verdict(&self, verdict: Option<Verdict>) -> u64 {
        self.verdicts[place_of(verdict)]
    }

    /// The proper puzzles that passed the filters.
    pub fn kept(&self) -> u64 {
        self.kept
    }

    /// From the first bin that is used to the last. Puzzles without an exact value are in none.
    pub fn histogram(&self, measure: Measure) -> Vec<Bin> {
        let counts = &self.histograms[measure as usize];
        let end = counts.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        let bins = counts[..end].iter().enumerate().skip_while(|&(_, &count)| count == 0);
        bins.map(|(bin, &count)| Bin { label: measure.label(bin), count }).collect()
    }

    /// Those of the measures in the order to show them, each with a last bin for the puzzles without a value.
    pub fn histograms(&self, measures: &[Measure]) -> Vec<(Measure, Vec<Bin>)> {
        use Measure::*;
        let with_the_rest = |measure| {
            let mut bins = self.histogram(measure);
            let count = self.kept - bins.iter().map(|bin| bin.count).sum::<u64>();
            bins.extend((count > 0).then(|| Bin { label: "none".into(), count }));
            (!bins.is_empty()).then_some((measure, bins))
        };
        let all = [Stars, Level, Se, Score, Minutes, Depth, Bxb, Minimal, Techniques];
        all.into_iter().filter(|own| measures.contains(own)).filter_map(with_the_rest).collect()
    }
}
