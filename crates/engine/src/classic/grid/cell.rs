//! One of the 81 squares.

use std::fmt;

use super::{CellSet, House};
use crate::board;
use crate::words::said_as_displayed;

/// One of the 81 squares, numbered in reading order. It displays as `r1c1` to `r9c9`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const fn at(index: usize) -> Cell {
        debug_assert!(index < 81);
        Cell(index as u8)
    }

    /// Every cell, in reading order.
    pub fn all() -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..81).map(Cell)
    }

    /// The place in reading order, 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, 0 to 8.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The column, 0 to 8.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The box, 0 to 8 in reading order.
    pub const fn block(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The cell's box, row and column.
    pub const fn houses(self) -> [House; 3] {
        HOUSES[self.index()]
    }

    /// Those of the cell's box, row and column that also hold `other`.
    pub(crate) fn houses_with(self, other: Cell) -> impl Iterator<Item = House> {
        self.houses().into_iter().filter(move |house| house.cells().contains(other))
    }

    /// The 20 other cells that share a house with this one.
    pub(crate) const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    pub(crate) const fn sees(self, other: Cell) -> bool {
        self.peers().contains(other)
    }
}

static HOUSES: [[House; 3]; 81] = {
    let mut houses = [[House::at(0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        houses[index] =
            [House::block(cell.block()), House::row(cell.row()), House::column(cell.column())];
        index += 1;
    }
    houses
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [block, row, column] = Cell::at(index).houses();
        let seen = block.cells().bits() | row.cells().bits() | column.cells().bits();
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row() + 1, self.column() + 1)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

said_as_displayed!(Cell);

impl From<Cell> for board::Cell {
    fn from(cell: Cell) -> board::Cell {
        board::Cell::at(cell.index(), 9)
    }
}
