//! The classic board: cells, houses, sets of them, and the grid.

mod candidate;
mod cell;
mod house;
mod sets;
mod text;

pub use candidate::{Candidate, CandidateSet};
pub use cell::Cell;
pub use house::{House, HouseSet};
pub use sets::{CellSet, DigitSet};

pub use crate::board::Digit;

/// 81 optional digits. Nothing is promised about them: they may clash or have many solutions.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid without a digit.
    pub const EMPTY: Grid = Grid([0; 81]);

    /// Values from 1 to 9 in reading order, with 0 for a blank.
    pub fn from_values(values: [u8; 81]) -> Grid {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Grid(values)
    }

    #[inline]
    pub fn values(&self) -> &[u8; 81] {
        &self.0
    }

    pub(crate) fn values_mut(&mut self) -> &mut [u8; 81] {
        &mut self.0
    }

    /// The digit in `cell`.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills or blanks `cell`.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    pub fn with(mut self, cell: Cell, digit: Digit) -> Grid {
        self.set(cell, Some(digit));
        self
    }

    pub fn without(mut self, cell: Cell) -> Grid {
        self.set(cell, None);
        self
    }

    /// How many cells are filled.
    pub fn clues(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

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
    pub fn givens(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.filled().iter().map(|cell| (cell, Digit::at(usize::from(self.0[cell.index()] - 1))))
    }

    /// This grid with every cell outside `cells` blanked.
    pub fn keeping(&self, cells: CellSet) -> Grid {
        let mut kept = Grid::EMPTY;
        for cell in cells {
            kept.0[cell.index()] = self.0[cell.index()];
        }
        kept
    }

    /// Whether a house holds a digit twice.
    pub fn has_clashes(&self) -> bool {
        let mut seen = CandidateSet::EMPTY;
        self.givens().any(|(cell, digit)| {
            seen[digit] |= cell.peers();
            seen[digit].contains(cell)
        })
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
}
