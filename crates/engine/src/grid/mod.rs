//! The vocabulary: cells, digits, houses, sets of them, and the grid.

mod candidate;
mod cell;
mod digit;
mod house;
mod pencil_marks;
mod sets;
mod symmetry;
mod text;

use std::fmt;

use serde::{Deserialize, Serialize};

pub use candidate::Candidate;
pub use candidate::CandidateSet;
pub use cell::Cell;
pub use digit::Digit;
pub use house::House;
pub use pencil_marks::PencilMarks;
pub use sets::CellSet;
pub use sets::DigitSet;
pub(crate) use sets::HouseSet;
pub use symmetry::Symmetry;
pub use text::ParseGridError;

/// 81 optional digits. Nothing is promised about them: they may clash or have many solutions.
///
/// ```
/// use ninefold::{Cell, Grid};
///
/// let grid: Grid = "23...5.1.\
///                   .1.8...92\
///                   .........\
///                   39..8.6..\
///                   ...9.7...\
///                   ..1.6..28\
///                   .........\
///                   85...2.7.\
///                   .6.7...43".parse()?;
/// assert_eq!(grid.clues(), 26);
/// assert_eq!(grid.get(Cell::new(0, 1).unwrap()).unwrap().get(), 3);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

/// Two givens that put one digit twice in a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// The digit in both.
    pub digit: Digit,
    /// A house that they share.
    pub house: House,
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Clash { cells: [first, second], digit, house } = self;
        write!(f, "{first} and {second} are both {digit} in {house}")
    }
}

impl Grid {
    /// The grid without a digit.
    pub const EMPTY: Grid = Grid([0; 81]);

    /// Values from 1 to 9 in reading order, with 0 for a blank.
    #[doc(hidden)]
    pub fn from_values(values: [u8; 81]) -> Grid {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Grid(values)
    }

    #[doc(hidden)]
    pub fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// The digit in `cell`.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills or blanks `cell`.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    #[doc(hidden)]
    pub fn with(mut self, cell: Cell, digit: Digit) -> Grid {
        self.set(cell, Some(digit));
        self
    }

    #[doc(hidden)]
    pub fn without(mut self, cell: Cell) -> Grid {
        self.set(cell, None);
        self
    }

    /// How many cells are filled.
    pub fn clues(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    #[doc(hidden)]
    pub fn filled(&self) -> CellSet {
        let bits = |cells: &[u8]| -> u128 {
            cells.iter().rev().fold(0u64, |bits, &value| bits << 1 | u64::from(value != 0)).into()
        };
        CellSet::from_bits(bits(&self.0[..64]) | bits(&self.0[64..]) << 64)
    }

    /// For each blank, the digits that no peer holds.
    #[inline]
    pub(crate) fn candidates(&self) -> CandidateSet {
        let mut candidates = CandidateSet::of(CellSet::ALL - self.filled(), DigitSet::ALL);
        for (cell, digit) in self.givens() {
            candidates[digit] -= cell.peers();
        }
        candidates
    }

    /// The filled cells and their digits, in reading order.
    #[doc(hidden)]
    pub fn givens(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.filled().iter().map(|cell| (cell, Digit::at(usize::from(self.0[cell.index()] - 1))))
    }

    /// This grid with every cell outside `cells` blanked.
    #[doc(hidden)]
    pub fn keeping(&self, cells: CellSet) -> Grid {
        let mut kept = Grid::EMPTY;
        for cell in cells {
            kept.0[cell.index()] = self.0[cell.index()];
        }
        kept
    }

    /// The cells whose contents differ from those of `other`.
    pub(crate) fn differences(&self, other: &Grid) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// Every pair of givens that breaks the rules.
    pub fn clashes(&self) -> Vec<Clash> {
        let mut clashes = Vec::new();
        for (first, digit) in self.givens() {
            for second in first.peers().iter().filter(|&c| c > first && self.get(c) == Some(digit))
            {
                let [block, row, column] = first.houses();
                let line = [row, column].into_iter().find(|line| line.cells().contains(second));
                clashes.push(Clash { cells: [first, second], digit, house: line.unwrap_or(block) });
            }
        }
        clashes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_twenty_peers_in_its_three_houses() {
        for cell in Cell::all() {
            assert_eq!(cell.peers().len(), 20);
            assert!(cell.houses().iter().all(|house| house.cells().contains(cell)));
        }
    }

    #[test]
    fn a_clash_names_its_cells_and_house() {
        let grid: Grid = format!("{:.<81}", "7.7.......7").parse().unwrap();
        let found: Vec<_> = grid
            .clashes()
            .iter()
            .map(|clash| format!("{:?} {}", clash.cells, clash.house))
            .collect();
        assert_eq!(found, ["[r1c1, r1c3] row 1", "[r1c1, r2c2] box 1", "[r1c3, r2c2] box 1"]);
    }
}
