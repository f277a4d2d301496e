//! The digits 1 to 9.

use std::fmt;

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub const fn new(value: u8) -> Option<Digit> {
        if value >= 1 && value <= 9 { Some(Digit(value - 1)) } else { None }
    }

    pub(crate) const fn at(index: usize) -> Digit {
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
    pub(crate) const fn index(self) -> usize {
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
