//! A value on Sudoku Explainer's scale.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A value on Sudoku Explainer's scale, in whole tenths. It displays as `7.2`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct Se(pub(crate) u8);

impl Se {
    /// The end of the scale, which no known puzzle comes near.
    pub const MAX: Se = Se(200);
    /// What [`rate`](crate::rate) gives a puzzle that is not classic, since Sudoku Explainer rates no
    /// other. It displays as `unrated`, and as a number it is NaN.
    pub const UNRATED: Se = Se(u8::MAX);

    /// 7.2 for 72. The scale ends at 20.0.
    pub const fn from_tenths(tenths: u8) -> Option<Se> {
        if tenths <= Se::MAX.0 { Some(Se(tenths)) } else { None }
    }

    /// 72 for 7.2.
    pub const fn tenths(self) -> u8 {
        self.0
    }

    /// Adds 0.1 for each of 4, 6, 8, 12, 16, 24... that a chain's nodes, less two, exceed.
    pub(crate) fn with_length(self, nodes: u32) -> Se {
        let beyond = nodes.saturating_sub(3);
        if beyond < 4 {
            return self;
        }
        // Two marks to each doubling: the top bit tells the doubling, the next bit the half.
        let doublings = beyond.ilog2();
        Se(self.0 + (2 * doublings - 3 + (beyond >> (doublings - 1) & 1)) as u8)
    }

    /// The rating of a chain of so many nodes in tenths, and how far they go towards the next.
    pub(crate) fn finely(self, nodes: u32) -> f64 {
        let beyond = nodes.saturating_sub(3);
        let between_marks = if beyond < 4 { 4 } else { 1 << (beyond.ilog2() - 1) };
        f64::from(self.0) + f64::from(beyond % between_marks) / f64::from(between_marks)
    }
}

impl From<Se> for f64 {
    fn from(se: Se) -> f64 {
        if se == Se::UNRATED { f64::NAN } else { f64::from(se.0) / 10.0 }
    }
}

impl TryFrom<f64> for Se {
    type Error = ParseSeError;

    fn try_from(value: f64) -> Result<Se, ParseSeError> {
        let se = Se((value * 10.0).round() as u8);
        if se <= Se::MAX && f64::from(se) == value { Ok(se) } else { Err(ParseSeError(())) }
    }
}

/// The error for a text or a number that is no [`Se`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a rating is a number from 0 to 20 with one decimal at most")]
pub struct ParseSeError(());

impl FromStr for Se {
    type Err = ParseSeError;

    fn from_str(text: &str) -> Result<Se, ParseSeError> {
        text.parse::<f64>().map_err(|_| ParseSeError(()))?.try_into()
    }
}

impl fmt::Display for Se {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Se::UNRATED => f.pad("unrated"),
            Se(tenths) => f.pad(&format!("{}.{}", tenths / 10, tenths % 10)),
        }
    }
}

impl fmt::Debug for Se {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_at_each_mark() {
        let marks = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 512, 768, 1024];
        for nodes in 2..1500 {
            let passed = marks.iter().filter(|&&mark| nodes - 2 > mark).count();
            assert_eq!(Se(70).with_length(nodes), Se(70 + passed as u8), "{nodes}");
        }
    }

    #[test]
    fn the_fine_rating_rises_with_each_node_and_stays_in_its_tenth() {
        let fine = |nodes| Se(70).with_length(nodes).finely(nodes);
        for nodes in 3..1500 {
            assert!(fine(nodes) < fine(nodes + 1), "{nodes}");
            assert_eq!(fine(nodes) as u8, Se(70).with_length(nodes).0, "{nodes}");
        }
    }

    #[test]
    fn only_whole_tenths_are_ratings() {
        assert_eq!(["7", "7.2", "11.90"].map(str::parse), [70, 72, 119].map(|n| Ok(Se(n))));
        assert!(["7.25", "-1", "99", "NaN", ""].iter().all(|text| text.parse::<Se>().is_err()));
    }
}
