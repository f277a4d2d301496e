//! A grid as a line of 81 characters.

use std::fmt;
use std::str::FromStr;

use super::Grid;
use crate::names::{ParseNameError, serde_as_text};

impl Grid {
    /// Reads digits, with `0` or `.` for blanks. It has no early exit, so that it vectorises.
    #[inline]
    pub fn from_line(line: &[u8; 81]) -> Option<Grid> {
        let mut values = [0; 81];
        let mut greatest = 0;
        for (value, &byte) in values.iter_mut().zip(line) {
            *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
            greatest = greatest.max(*value);
        }
        (greatest <= 9).then_some(Grid(values))
    }

    /// The 81 characters that it displays as, without the cost of formatting.
    #[inline]
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut line = self.0;
        for byte in &mut line {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        line
    }
}

impl FromStr for Grid {
    type Err = ParseNameError;

    /// Reads exactly 81 characters: digits, and `0` or `.` for blanks.
    fn from_str(text: &str) -> Result<Grid, ParseNameError> {
        let grid = text.as_bytes().try_into().ok().and_then(Grid::from_line);
        grid.ok_or_else(|| ParseNameError::new(text, "a line of 81 cells"))
    }
}

impl fmt::Display for Grid {
    /// Writes 81 characters, with `.` for blanks.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(str::from_utf8(&self.to_ascii()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Grid);
