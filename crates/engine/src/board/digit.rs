//! The digits of a grid of any size.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::names::ParseNameError;
use crate::words::said_as_displayed;

const SYMBOLS: &[u8; Digit::MOST + 1] = b".123456789ABCDEFGHIJKLMNOP";

/// `.` for 0, then `1` to `9` and `A` to `P`.
pub fn symbol(value: u8) -> char {
    SYMBOLS[usize::from(value)].into()
}

/// Undoes [`symbol`], in either case and with `0` for a blank too.
pub fn value_of(symbol: char) -> Option<u8> {
    let value = if symbol == '.' { Some(0) } else { symbol.to_digit(SYMBOLS.len() as u32) };
    value.map(|value| value as u8)
}

/// A digit from 1 to 25. It displays as `1` to `9` and then `A` to `P`, and is stored as its number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Digit(u8);

impl Digit {
    pub(crate) const MOST: usize = 25;

    /// The digit with this value, if it is from 1 to 25.
    pub const fn new(value: u8) -> Option<Digit> {
        if value >= 1 && value as usize <= Digit::MOST { Some(Digit(value - 1)) } else { None }
    }

    /// Undoes [`index`](Self::index).
    #[doc(hidden)]
    pub const fn at(index: usize) -> Digit {
        debug_assert!(index < Digit::MOST);
        Digit(index as u8)
    }

    /// The digits of a grid of this size.
    #[inline]
    pub fn up_to(size: usize) -> impl DoubleEndedIterator<Item = Digit> + Clone {
        (0..size.min(Digit::MOST) as u8).map(Digit)
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0 + 1
    }

    /// The value less one, for tables and bit sets.
    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

said_as_displayed!(Digit);

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        symbol(self.get()).fmt(f)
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
        let value = text.parse().ok().or_else(|| value_of(text.parse().ok()?));
        value.and_then(Digit::new).ok_or_else(|| ParseNameError::new(text, "a digit"))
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
        Digit::new(value).ok_or_else(|| ParseNameError::new(&value.to_string(), "a digit"))
    }
}
