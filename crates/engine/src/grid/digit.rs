//! The digits 1 to 9.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::names::ParseNameError;

/// A digit from 1 to 9. It is stored as that number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Digit> {
        if value >= 1 && value <= 9 { Some(Digit(value - 1)) } else { None }
    }

    #[doc(hidden)]
    pub const fn at(index: usize) -> Digit {
        debug_assert!(index < 9);
        Digit(index as u8)
    }

    /// The digits from 1 to 9.
    pub fn all() -> impl DoubleEndedIterator<Item = Digit> + Clone {
        (0..9).map(Digit)
    }

    /// The value, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// The value less one, for tables and bit sets.
    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Digit {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<Digit, ParseNameError> {
        let digit = text.parse().ok().and_then(Digit::new);
        digit.ok_or_else(|| ParseNameError::new(text, "a digit from 1 to 9"))
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> u8 {
        digit.get()
    }
}

impl TryFrom<u8> for Digit {
    type Error = ParseNameError;

    fn try_from(value: u8) -> Result<Digit, ParseNameError> {
        value.to_string().parse()
    }
}
