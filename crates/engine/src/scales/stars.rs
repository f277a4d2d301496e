//! Five grades. Seeds rest on their bounds.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::pace::Pace;
use crate::message;
use crate::names::{Named, ParseNameError};

/// For each pace, the minutes from the quickest puzzle of one star to the slowest of five.
const BOUNDS: [[f64; 6]; 2] =
    [[3.0, 4.5, 7.0, 10.0, 14.0, 22.0], [8.0, 12.0, 15.0, 20.0, 26.5, 40.0]];

/// A grade from one star to five, as newspapers and books give it. It displays as its number.
///
/// ```
/// use ninefold::{Level, Stars};
///
/// let stars: Stars = "3".parse()?;
/// assert_eq!((stars.count(), stars.word(), stars.ceiling()), (3, "moderate", Level::Hard));
/// assert_eq!(Stars::new(6), None);
/// # Ok::<(), ninefold::ParseNameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Stars(u8);

impl Stars {
    /// From one star to five.
    pub const ALL: [Stars; 5] = [Stars(1), Stars(2), Stars(3), Stars(4), Stars(5)];

    /// So many, if that is from 1 to 5.
    pub fn new(count: u8) -> Option<Stars> {
        Stars::ALL.into_iter().find(|stars| stars.0 == count)
    }

    /// From 1 to 5.
    pub fn count(self) -> u8 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// What pages call it, in English and in lower case.
    pub fn word(self) -> &'static str {
        ["beginner", "gentle", "moderate", "tough", "diabolical"][self.index()]
    }

    /// The hardest level that its puzzles may have. Of the extreme ones, it takes none that needs a
    /// forcing chain or a trial.
    pub fn ceiling(self) -> Level {
        Level::ALL[self.index()]
    }

    /// How long such a player needs for the classic puzzles that are made to it.
    pub fn minutes(self, pace: Pace) -> Range<f64> {
        let bounds = BOUNDS[pace as usize];
        bounds[self.index()]..bounds[self.index() + 1]
    }

    /// What a solver has to know, in English.
    pub fn meaning(self) -> String {
        message!(format!("meaning-of-{}", self.word())).to_string()
    }

    /// For the kinds that have no times. Up to `few` rounds of steps beyond level medium are few.
    pub(crate) fn of_rounds(level: Level, rounds: usize, few: usize) -> Option<Stars> {
        (level != Level::Extreme).then(|| Stars(level as u8 + 1 + u8::from(rounds > few)))
    }
}

impl fmt::Display for Stars {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Stars {
    type Err = ParseNameError;

    /// It takes the number, or the word.
    fn from_str(text: &str) -> Result<Stars, ParseNameError> {
        let is_meant =
            |stars: &Stars| text == stars.to_string() || text.eq_ignore_ascii_case(stars.word());
        let stars = Stars::ALL.into_iter().find(is_meant);
        stars.ok_or_else(|| ParseNameError::new(text, "one of the grades from 1 to 5"))
    }
}

impl TryFrom<u8> for Stars {
    type Error = ParseNameError;

    fn try_from(count: u8) -> Result<Stars, ParseNameError> {
        count.to_string().parse()
    }
}

impl From<Stars> for u8 {
    fn from(stars: Stars) -> u8 {
        stars.0
    }
}
