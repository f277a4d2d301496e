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

fn bin_of(judged: &Judgement, measure: Measure) -> Option<usize> {
    Some(match measure {
        Measure::Score => (judged.score?.value as u64).max(1).ilog2() as usize,
        Measure::Level => judged.level? as usize,
        Measure::Se => usize::from(judged.rating.and_then(Measured::exact)?.se.tenths() / 10),
        Measure::Minutes => MINUTES.iter().rposition(|&start| judged.minutes >= Some(start))?,
        Measure::Depth => judged.depth?.exact()?.into(),
        Measure::Bxb => judged.bxb?.exact()?.into(),
        Measure::Stars => match judged.stars {
            Some(stars) => stars.count().into(),
            None => judged.is_graded.then_some(BEYOND_FIVE)?,
        },
    })
}

fn label(measure: Measure, bin: usize) -> String {
    match measure {
        Measure::Score => format!("{} to {}", 1u64 << bin, 2u64 << bin),
        Measure::Level => Level::ALL[bin].to_string(),
        Measure::Se => format!("{bin}.0 to {bin}.9"),
        Measure::Minutes => match MINUTES[bin..] {
            [start, end, ..] => format!("{start} to {end}"),
            _ => "hours".into(),
        },
        Measure::Stars if bin == BEYOND_FIVE => "beyond 5".into(),
        Measure::Depth | Measure::Bxb | Measure::Stars => bin.to_string(),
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
            if let Some(bin) = bin_of(judged, measure) {
                histogram[bin.min(BINS - 1)] += 1;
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
        bins.map(|(bin, &count)| Bin { label: label(measure, bin), count }).collect()
    }
}
