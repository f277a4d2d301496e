//! Sorting judgements.

use std::cmp::Ordering;

use super::{Judgement, Measure};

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

    fn ranked(&self, first: Option<f64>) -> Hardness {
        Hardness([first, self.score.map(|score| score.value)].map(|key| key.unwrap_or(f64::MIN)))
    }
}
