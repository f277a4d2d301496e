//! One board in a few vectors, as a set of cells for each digit.
//!
//! A set of cells is four words, or a `u128`: three bands and a spare. A band is three rows as
//! [`fields`](super::fields). A vector then has a digit in every four lanes:
//!
//! ```text
//!   lane    0      1      2      3      4      5      6      7     ...
//!        | top  | mid  | low  | spare| top  | mid  | low  | spare|
//!        |          digit 1          |          digit 2          |
//! ```

use super::fields::{FULL, at_least_two, drop_lowest, nonzero, spread};
use super::{Lanes, MAX_LANES};
use crate::classic::grid::Cell;

pub(crate) const ALL_CELLS: u128 = FULL as u128 * (1 | 1 << 32 | 1 << 64);
const ROW: u32 = 0x1ff;
/// The first column of each box.
const BOX_STARTS: u32 = 0o111;

pub(crate) const fn bit_of(cell: Cell) -> usize {
    cell.row() / 3 * 32 + cell.row() % 3 * 10 + cell.column()
}

/// Nine sets of cells, padded to a whole number of the widest vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct DigitCells(pub [u32; 48]);

impl DigitCells {
    pub const EMPTY: DigitCells = DigitCells([0; 48]);

    /// The first word of each vector.
    #[inline(always)]
    pub fn vectors<V: Lanes>() -> impl Iterator<Item = usize> {
        (0..36).step_by(V::COUNT)
    }

    #[inline(always)]
    pub fn get(&self, digit: usize) -> u128 {
        (0..4).map(|band| u128::from(self.0[4 * digit + band]) << (32 * band)).sum()
    }

    #[inline(always)]
    pub fn set(&mut self, digit: usize, cells: u128) {
        for band in 0..4 {
            self.0[4 * digit + band] = (cells >> (32 * band)) as u32;
        }
    }
}

/// A vector with these cells in the lane of each digit.
#[inline(always)]
pub(crate) fn repeated<V: Lanes>(cells: u128) -> V {
    V::load(&std::array::from_fn::<u32, MAX_LANES, _>(|lane| (cells >> (lane % 4 * 32)) as u32))
}

/// The cells of the vector's first digit.
#[inline(always)]
pub(crate) fn first_set<V: Lanes>(cells: V) -> u128 {
    let mut words = [0; MAX_LANES];
    cells.store(&mut words);
    (0..4).map(|band| u128::from(words[band]) << (32 * band)).sum()
}

/// Gives each digit the cells of all the vector's digits.
#[inline(always)]
pub(crate) fn of_any_digit<V: Lanes>(cells: V) -> V {
    let mut all = cells;
    for distance in [4, 8] {
        if distance < V::COUNT {
            all = all | all.swap(distance);
        }
    }
    all
}

/// Some of the houses, for each digit.
pub(crate) struct Houses<V> {
    /// As their cells.
    pub rows: V,
    /// As their cells in one row, like the columns.
    pub boxes: V,
    pub columns: V,
}

impl<V: Lanes> Houses<V> {
    /// The houses that have any of the cells.
    #[inline(always)]
    pub fn meeting(cells: V) -> Houses<V> {
        let in_band = (cells | cells >> 10 | cells >> 20) & V::splat(ROW);
        // Two exchanges bring each band the sum over its digit's four lanes.
        let in_half = in_band | in_band.swap(1);
        Houses {
            rows: spread(nonzero(cells)),
            boxes: whole_boxes(in_band | in_band >> 1 | in_band >> 2),
            columns: in_half | in_half.swap(2),
        }
    }

    /// The houses that have two or more of the cells.
    #[inline(always)]
    pub fn meeting_twice(cells: V) -> Houses<V> {
        let once = (cells | cells >> 10 | cells >> 20) & V::splat(ROW);
        let twice = at_least_two([cells, cells >> 10, cells >> 20]) & V::splat(ROW);
        let half_once = once | once.swap(1);
        let half_twice = twice | twice.swap(1) | once & once.swap(1);
        Houses {
            rows: spread(nonzero(drop_lowest(cells))),
            boxes: whole_boxes(
                twice | twice >> 1 | twice >> 2 | at_least_two([once, once >> 1, once >> 2]),
            ),
            columns: half_twice | half_twice.swap(2) | half_once & half_once.swap(2),
        }
    }

    /// The cells in one of them or more. The spare lanes are left with rubbish.
    #[inline(always)]
    pub fn cells(&self) -> V {
        self.rows | in_each_row(self.boxes | self.columns)
    }

    /// Zero in a band whose rows, boxes and columns are all among them.
    #[inline(always)]
    pub fn missing(&self) -> V {
        self.rows ^ V::splat(FULL) | self.boxes & self.columns ^ V::splat(ROW)
    }

    /// The cells whose three houses are all among them.
    #[inline(always)]
    pub fn crossings(&self) -> V {
        self.rows & in_each_row(self.boxes & self.columns)
    }
}

/// Widens the first column of each box to all three.
#[inline(always)]
fn whole_boxes<V: Lanes>(columns: V) -> V {
    let starts = columns & V::splat(BOX_STARTS);
    (starts << 3) - starts
}

#[inline(always)]
pub(crate) fn in_each_row<V: Lanes>(row: V) -> V {
    row | row << 10 | row << 20
}
