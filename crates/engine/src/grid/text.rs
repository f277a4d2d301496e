//! A grid as a line of 81 characters.

use std::fmt;
use std::str::FromStr;

use super::{Cell, Grid};
use crate::names::serde_as_text;

/// Why a text is not a line of 81 cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// There are this many characters.
    #[error("the puzzle has {0} cells, not 81")]
    Length(usize),
    /// This character is neither a digit nor a blank.
    #[error("{1:?} at {0} is neither a digit nor a blank")]
    Character(Cell, char),
}

impl Grid {
    /// Reads digits, with `0` or `.` for blanks. It has no early exit, so that it vectorises.
    #[doc(hidden)]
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
    pub fn to_ascii(&self) -> [u8; 81] {
        let mut line = self.0;
        for byte in &mut line {
            *byte = if *byte == 0 { b'.' } else { b'0' + *byte };
        }
        line
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    /// Reads exactly 81 characters: digits, and `0` or `.` for blanks.
    fn from_str(text: &str) -> Result<Grid, ParseGridError> {
        if let Some(grid) = text.as_bytes().try_into().ok().and_then(Grid::from_line) {
            return Ok(grid);
        }
        let stray = Cell::all().zip(text.chars()).find(|(_, c)| !matches!(c, '0'..='9' | '.'));
        Err(match stray {
            Some((cell, character)) => ParseGridError::Character(cell, character),
            None => ParseGridError::Length(text.chars().count()),
        })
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
