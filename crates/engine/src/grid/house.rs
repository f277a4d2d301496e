//! Boxes, rows and columns.

use std::fmt;
use std::str::FromStr;

use super::{Cell, CellSet};
use crate::names::{ParseNameError, serde_as_text};

/// A box, row or column: nine cells that hold each digit once. It displays as `row 1`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

impl House {
    pub(crate) const fn at(index: usize) -> House {
        debug_assert!(index < 27);
        House(index as u8)
    }

    pub(crate) const fn block(number: usize) -> House {
        House::at(number)
    }

    pub(crate) const fn row(number: usize) -> House {
        House::at(9 + number)
    }

    pub(crate) const fn column(number: usize) -> House {
        House::at(18 + number)
    }

    /// The boxes, then the rows, then the columns.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = House> + Clone {
        (0..27).map(House)
    }

    #[doc(hidden)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Which box, row or column this is, 0 to 8.
    pub(crate) const fn number(self) -> usize {
        self.index() % 9
    }

    /// The cell at `place`, 0 to 8 in reading order.
    pub(crate) const fn cell(self, place: usize) -> Cell {
        MEMBERS[self.index()][place]
    }

    /// Whether the cell is one of its nine.
    pub const fn contains(self, cell: Cell) -> bool {
        self.cells().contains(cell)
    }

    #[doc(hidden)]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }
}

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::at(0); 9]; 27];
    let mut n = 0;
    while n < 81 {
        let (number, place) = (n / 9, n % 9);
        members[number][place] =
            Cell::at((number / 3 * 3 + place / 3) * 9 + number % 3 * 3 + place % 3);
        members[9 + number][place] = Cell::at(number * 9 + place);
        members[18 + number][place] = Cell::at(place * 9 + number);
        n += 1;
    }
    members
};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut n = 0;
    while n < 27 * 9 {
        cells[n / 9] = cells[n / 9].with(House::at(n / 9).cell(n % 9));
        n += 1;
    }
    cells
};

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", ["box", "row", "column"][self.index() / 9], self.number() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for House {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<House, ParseNameError> {
        let house = House::all().find(|house| house.to_string().eq_ignore_ascii_case(text));
        house.ok_or_else(|| ParseNameError::new(text, "a house like box 1, row 5 or column 9"))
    }
}

serde_as_text!(House);
