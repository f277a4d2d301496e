//! Sorting judgements.

use std::cmp::Ordering;
use std::str::FromStr;

use engine::{Named, ParseNameError};

use super::{Judgement, Measure};

/// What puzzles are sorted by. It parses from a measure's name, or from `ep`, `ed` or `clues`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Order {
    /// The [`hardness`](Judgement::hardness) by a measure.
    By(Measure),
    /// The rating up to the first placement, and then the whole rating.
    Ep,
    /// The rating of the first step, and then the whole rating.
    Ed,
    /// Fewer clues are taken for harder.
    Clues,
}

impl Order {
    /// What a judge has to take for it.
    pub fn measure(self) -> Option<Measure> {
        match self {
            Order::By(measure) => Some(measure),
            Order::Ep | Order::Ed => Some(Measure::Se),
            Order::Clues => None,
        }
    }

    /// A judgement's place in it.
    pub fn hardness(self, judged: &Judgement) -> Hardness {
        let rating = judged.rating.map(|rating| rating.at_least());
        let early = match self {
            Order::By(measure) => return judged.hardness(measure),
            Order::Clues => return judged.hardness_by_clues(),
            Order::Ep => rating.map(|rating| rating.ep),
            Order::Ed => rating.map(|rating| rating.ed),
        };
        Hardness([early, rating.map(|rating| rating.se)].map(|se| se.map_or(f64::MIN, f64::from)))
    }
}

impl FromStr for Order {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Order, ParseNameError> {
        let measures = Measure::ALL.iter().map(|&measure| (measure.name(), Order::By(measure)));
        let all = measures.chain([("ep", Order::Ep), ("ed", Order::Ed), ("clues", Order::Clues)]);
        let found = all.clone().find(|(name, _)| name.eq_ignore_ascii_case(text));
        found.map(|(_, order)| order).ok_or_else(|| {
            let names: Vec<&str> = all.map(|(name, _)| name).collect();
            ParseNameError::new(text, format!("one of {}", names.join(", ")))
        })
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
    /// By one measure. The score settles ties, and what lacks the measure is easiest of all.
    pub fn hardness(&self, by: Measure) -> Hardness {
        self.ranked(match by {
            Measure::Score => self.score.map(|score| score.value),
            Measure::Level => self.level.map(|level| f64::from(level as u8)),
            Measure::Se => self.rating.map(|rating| rating.at_least().se.into()),
            Measure::Minutes => self.minutes,
            Measure::Depth => self.depth.map(|depth| depth.at_least().into()),
            Measure::Minimal => self.minimal.map(f64::from),
            Measure::Techniques => self.steps_beyond_singles().map(|steps| steps as f64),
            // A proper puzzle lacks them only if it is beyond all five.
            Measure::Stars => {
                self.is_proper().then(|| self.stars.map_or(f64::MAX, |stars| stars.count().into()))
            }
            // A proper puzzle lacks it only if no braid is long enough.
            Measure::Bxb => (self.is_proper() && by.is_defined_for(self.grid.kind()))
                .then(|| self.bxb.map_or(f64::MAX, |bxb| bxb.at_least().into())),
        })
    }

    /// Its place in an order, with fewer clues taken for harder.
    pub fn hardness_by_clues(&self) -> Hardness {
        self.ranked(self.is_proper().then(|| -(self.grid.clues() as f64)))
    }

    pub(super) fn steps_beyond_singles(&self) -> Option<usize> {
        Some(self.techniques.as_ref()?.iter().filter(|used| !used.is_single()).count())
    }

    fn ranked(&self, first: Option<f64>) -> Hardness {
        Hardness([first, self.score.map(|score| score.value)].map(|key| key.unwrap_or(f64::MIN)))
    }
}
