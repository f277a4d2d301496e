//! Cells, digits and candidates of any size, as callers see them.

use std::fmt;

use serde::{Deserialize, Serialize};

const SYMBOLS: &[u8; 17] = b".123456789ABCDEFG";

/// `.` for 0, then `1` to `9` and `A` to `G`.
#[doc(hidden)]
pub fn symbol(value: u8) -> char {
    SYMBOLS[usize::from(value)].into()
}

/// Undoes [`symbol`], in either case and with `0` for a blank too.
#[doc(hidden)]
pub fn value_of(symbol: char) -> Option<u8> {
    if symbol == '.' { Some(0) } else { symbol.to_digit(17).map(|value| value as u8) }
}

/// A cell of a grid of any size. It displays as `r1c2`, and is stored as `[1, 2]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "[u8; 2]"))]
#[serde(into = "[u8; 2]", try_from = "[u8; 2]")]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// Both count from 0, up to 15.
    pub fn new(row: usize, column: usize) -> Option<Cell> {
        (row < 16 && column < 16).then_some(Cell { row: row as u8, column: column as u8 })
    }

    #[doc(hidden)]
    pub fn at(index: usize, size: usize) -> Cell {
        Cell { row: (index / size) as u8, column: (index % size) as u8 }
    }

    #[doc(hidden)]
    pub fn index(self, size: usize) -> usize {
        self.row() * size + self.column()
    }

    /// From 0.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// From 0.
    pub fn column(self) -> usize {
        self.column.into()
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl From<crate::Cell> for Cell {
    fn from(cell: crate::Cell) -> Cell {
        Cell::at(cell.index(), 9)
    }
}

impl From<Cell> for [u8; 2] {
    fn from(Cell { row, column }: Cell) -> [u8; 2] {
        [row + 1, column + 1]
    }
}

impl TryFrom<[u8; 2]> for Cell {
    type Error = &'static str;

    fn try_from(place: [u8; 2]) -> Result<Cell, &'static str> {
        let [row, column] = place.map(|number| usize::from(number.wrapping_sub(1)));
        Cell::new(row, column).ok_or("rows and columns count from 1 to 16")
    }
}

/// A digit in a cell. It is stored as `[row, column, digit]`, all from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "[u8; 3]"))]
#[serde(into = "[u8; 3]", try_from = "[u8; 3]")]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// From 1 to the size.
    pub digit: u8,
}

impl From<crate::Candidate> for Candidate {
    fn from(crate::Candidate { cell, digit }: crate::Candidate) -> Candidate {
        Candidate { cell: cell.into(), digit: digit.get() }
    }
}

impl From<Candidate> for [u8; 3] {
    fn from(Candidate { cell, digit }: Candidate) -> [u8; 3] {
        [cell.row + 1, cell.column + 1, digit]
    }
}

impl TryFrom<[u8; 3]> for Candidate {
    type Error = &'static str;

    fn try_from([row, column, digit]: [u8; 3]) -> Result<Candidate, &'static str> {
        Ok(Candidate { cell: [row, column].try_into()?, digit })
    }
}
