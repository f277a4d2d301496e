//! The checker's picture of a grid: every cell's candidates, three cells to a word.
//!
//! Word `3 * column + row` holds the cells at that column and row of each band. A cell is nine
//! candidate bits under a spare guard bit, which catches carries so that one addition serves all
//! three cells:
//!
//! ```text
//!   bit   29 28 ...... 20   19 18 ...... 10    9 8 ....... 0
//!        | g 987654321    | g 987654321     | g 987654321   |
//!          bottom band       middle band       top band
//! ```
//!
//! Words `9 * s` to `9 * s + 8` are thus the three boxes of stack `s`, side by side.

use crate::classic::grid::{Candidate, Cell, Digit, DigitSet, Grid};
use crate::classic::simd::fields::{FULL, GUARDS};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(super) [u32; 27]);

/// A cell's word, and the position of its lowest bit there.
pub(super) const fn locate(cell: Cell) -> (usize, u32) {
    const PLACES: [(u8, u8); 81] = {
        let mut places = [(0, 0); 81];
        let mut index = 0;
        while index < 81 {
            let (row, column) = (index / 9, index % 9);
            places[index] = ((3 * column + row % 3) as u8, (row / 3 * 10) as u8);
            index += 1;
        }
        places
    };
    let (word, shift) = PLACES[cell.index()];
    (word as usize, shift as u32)
}

impl Board {
    /// No candidate anywhere: a start for collecting some.
    pub const NONE: Board = Board([0; 27]);

    /// Givens have their digit as the one candidate; blanks have all nine.
    #[inline(always)]
    pub fn new(grid: &Grid) -> Board {
        // In reading order and without a table, the three bands take a few vector instructions.
        let mut in_reading_order = [0; 32];
        for band in 0..3 {
            let mut values = [0; 32];
            values[..27].copy_from_slice(&grid.values()[27 * band..][..27]);
            for (word, value) in in_reading_order.iter_mut().zip(values) {
                let candidates = if value == 0 { 0x1ff } else { 1 << (value & 15) >> 1 };
                *word |= candidates << (10 * band);
            }
        }
        Board(std::array::from_fn(|word| in_reading_order[word % 3 * 9 + word / 3]))
    }

    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let (word, shift) = locate(cell);
        DigitSet::from_bits((self.0[word] >> shift & 0x1ff) as u16)
    }

    pub fn set(&mut self, cell: Cell, candidates: DigitSet) {
        let (word, shift) = locate(cell);
        self.0[word] = self.0[word] & !(0x1ff << shift) | u32::from(candidates.bits()) << shift;
    }

    /// This board with `cell` free to be anything but `digit`.
    pub fn forbidding(mut self, cell: Cell, digit: Digit) -> Board {
        self.set(cell, DigitSet::ALL.without(digit));
        self
    }

    /// Adds the candidates of `other`.
    pub fn include(&mut self, other: &Board) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, more)| *word |= more);
    }

    /// The candidates that both boards have.
    pub fn common(&self, other: &Board) -> Board {
        Board(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    /// The candidates that `other` does not have.
    pub fn without(&self, other: &Board) -> Board {
        Board(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// The candidates of the cells that have only one.
    #[inline(always)]
    pub fn placed(&self) -> Board {
        Board(self.0.map(|word| {
            let has_several = ((word & (word + FULL)) + FULL) & GUARDS;
            word & !(has_several - (has_several >> 9))
        }))
    }

    /// The candidates of the other cells.
    pub fn open(&self) -> Board {
        self.without(&self.placed())
    }

    /// Cell by cell.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> {
        Cell::all()
            .flat_map(|cell| self.candidates(cell).iter().map(move |digit| cell.holding(digit)))
    }

    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.set(cell, self.candidates(cell).without(digit));
    }

    /// This board with nothing else in the candidate's cell.
    pub fn placing(mut self, Candidate { cell, digit }: Candidate) -> Board {
        self.set(cell, DigitSet::only(digit));
        self
    }

    /// A filled cell counts one.
    pub fn count_candidates(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Has no early exit, so that it vectorises.
    pub fn is_within(&self, other: &Board) -> bool {
        self.0.iter().zip(&other.0).fold(0, |beyond, (mine, theirs)| beyond | mine & !theirs) == 0
    }

    /// The digits of a solved board.
    #[inline(always)]
    pub fn solution(&self) -> Grid {
        let (mut in_reading_order, mut values) = ([0; 32], [0; 96]);
        for word in 0..27 {
            in_reading_order[word % 3 * 9 + word / 3] = self.0[word];
        }
        for band in 0..3 {
            for (value, word) in values[27 * band..].iter_mut().zip(in_reading_order) {
                // Vectors cannot count zeros, but a float's exponent tells its one bit.
                let bit = (word >> (10 * band) & 0x1ff) as i32 as f32;
                *value = ((bit.to_bits() >> 23) as u8).wrapping_sub(126);
            }
        }
        Grid::from_values(*values.first_chunk().expect("it has room to spare"))
    }
}
