//! A position of the score's game, as one bit set for each digit.
//!
//! A set of cells is a `u128` of four words: three bands and a spare. A band is three rows as
//! [`fields`](crate::simd::fields). The hidden-single scan then has a digit in every four lanes:
//!
//! ```text
//!   lane    0      1      2      3      4      5      6      7     ...
//!        | top  | mid  | low  | spare| top  | mid  | low  | spare|
//!        |          digit 1          |          digit 2          |
//! ```

use crate::grid::{Cell, Digit, DigitSet, Grid};
use crate::simd::Lanes;
use crate::simd::fields::{FULL, GUARDS, at_least_two, drop_lowest, nonzero, spread};

/// Nine sets of cells, padded to a whole number of the widest vectors.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct DigitCells([u32; 48]);

/// One bit for each word of a [`DigitCells`] that is a band.
const BAND_WORDS: u64 = 0x7_7777_7777;
const ALL_CELLS: u128 = FULL as u128 * (1 | 1 << 32 | 1 << 64);

impl DigitCells {
    pub const EMPTY: DigitCells = DigitCells([0; 48]);

    #[inline(always)]
    pub fn get(&self, digit: usize) -> u128 {
        (0..4).map(|band| u128::from(self.0[4 * digit + band]) << (32 * band)).sum()
    }

    #[inline(always)]
    fn set(&mut self, digit: usize, cells: u128) {
        for band in 0..4 {
            self.0[4 * digit + band] = (cells >> (32 * band)) as u32;
        }
    }

    #[inline(always)]
    pub fn word(&self, word: usize) -> u32 {
        self.0[word]
    }
}

/// A cell, named by its bit in a set.
#[derive(Clone, Copy)]
pub(super) struct Spot(pub u32);

#[derive(Clone, Copy)]
struct Surroundings {
    itself: u128,
    peers: u128,
    houses: [u8; 3],
}

const fn bit_of(cell: Cell) -> usize {
    cell.row() / 3 * 32 + cell.row() % 3 * 10 + cell.column()
}

static SURROUNDINGS: [Surroundings; 128] = {
    let mut table = [Surroundings { itself: 0, peers: 0, houses: [0; 3] }; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (Cell::at(pair / 81), Cell::at(pair % 81));
        let entry = &mut table[bit_of(cell)];
        let [block, row, column] = cell.houses();
        entry.itself = 1 << bit_of(cell);
        entry.houses = [block.index() as u8, row.index() as u8, column.index() as u8];
        entry.peers |= (cell.sees(other) as u128) << bit_of(other);
        pair += 1;
    }
    table
};

impl Spot {
    #[inline(always)]
    fn surroundings(self) -> &'static Surroundings {
        &SURROUNDINGS[self.0 as usize % 128]
    }

    #[inline(always)]
    pub fn each(mut cells: u128) -> impl Iterator<Item = Spot> {
        std::iter::from_fn(move || {
            let spot = (cells != 0).then_some(Spot(cells.trailing_zeros()));
            cells &= cells.wrapping_sub(1);
            spot
        })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Position {
    /// The cells that do not see the digit. Filled cells stay in, to save nine updates a move.
    unseen: DigitCells,
    placed: DigitCells,
    /// The digits in each house, padded so that an index needs no check.
    used: [u16; 32],
    pub open: u128,
}

impl Position {
    #[inline(always)]
    pub fn new(grid: &Grid) -> Position {
        let (unseen, placed) = (DigitCells::EMPTY, DigitCells::EMPTY);
        let mut position = Position { unseen, placed, used: [0; 32], open: ALL_CELLS };
        (0..9).for_each(|digit| position.unseen.set(digit, ALL_CELLS));
        for (cell, digit) in grid.givens() {
            position.place(Spot(bit_of(cell) as u32), digit);
        }
        position
    }

    #[inline(always)]
    pub fn place(&mut self, spot: Spot, digit: Digit) {
        let (around, digit) = (spot.surroundings(), digit.index());
        self.open &= !around.itself;
        self.unseen.set(digit, self.unseen.get(digit) & !around.peers);
        self.placed.set(digit, self.placed.get(digit) | around.itself);
        for house in around.houses {
            self.used[usize::from(house) % 32] |= 1 << digit;
        }
    }

    /// The digits that no peer holds.
    #[inline(always)]
    pub fn candidates(&self, spot: Spot) -> DigitSet {
        let [a, b, c] = spot.surroundings().houses.map(|house| self.used[usize::from(house) % 32]);
        DigitSet::ALL - DigitSet::from_bits(a | b | c)
    }

    #[inline(always)]
    pub fn can_place(&self, spot: Spot, digit: Digit) -> bool {
        self.unseen.get(digit.index()) & self.open & spot.surroundings().itself != 0
    }

    /// How many candidates placing the digit removes.
    #[inline(always)]
    pub fn strike(&self, spot: Spot, digit: Digit) -> u32 {
        let in_peers = self.unseen.get(digit.index()) & self.open & spot.surroundings().peers;
        self.candidates(spot).len() as u32 - 1 + in_peers.count_ones()
    }

    /// Entry n holds the open cells with more than n candidates.
    #[inline(always)]
    pub fn cells_with_more_than<const N: usize>(&self) -> [u128; N] {
        let mut more_than = [0; N];
        for digit in 0..9 {
            let cells = self.unseen.get(digit);
            for n in (1..N).rev() {
                more_than[n] |= more_than[n - 1] & cells;
            }
            more_than[0] |= cells;
        }
        more_than.map(|cells| cells & self.open)
    }

    /// Finds the hidden singles and returns one bit for each word of `hidden` that has any, or
    /// `None` if some house has no place for a digit.
    #[inline(always)]
    pub fn scan_houses<V: Lanes>(&self, hidden: &mut DigitCells) -> Option<u64> {
        let open: [u32; 16] = std::array::from_fn(|lane| (self.open >> (lane % 4 * 32)) as u32);
        let open = V::load(&open);
        let (row, box_starts) = (V::splat(0x1ff), V::splat(0o111));
        let (mut sound, mut barren) = (0, 0);
        for word in (0..36).step_by(V::COUNT) {
            let candidates = V::load(&self.unseen.0[word..]) & open;
            // With the placed digits counted in, every house must have at least one place.
            let places = candidates | V::load(&self.placed.0[word..]);

            // The three rows folded together: the columns with a place in this band, and with two.
            let once = (places | places >> 10 | places >> 20) & row;
            let twice = at_least_two([places, places >> 10, places >> 20]) & row;

            let box_once = (once | once >> 1 | once >> 2) & box_starts;
            let box_twice =
                twice | twice >> 1 | twice >> 2 | at_least_two([once, once >> 1, once >> 2]);
            let box_twice = box_twice & box_starts;

            // Two exchanges bring each band the sum over its digit's four lanes.
            let half_once = once | once.swap_neighbours();
            let half_twice = twice | twice.swap_neighbours() | once & once.swap_neighbours();
            let column_once = half_once | half_once.swap_pairs();
            let column_twice =
                half_twice | half_twice.swap_pairs() | half_once & half_once.swap_pairs();

            let crowded = ((box_twice << 3) - box_twice) & column_twice;
            let crowded_rows = spread(nonzero(drop_lowest(places)));
            let singles = candidates & !((crowded | crowded << 10 | crowded << 20) & crowded_rows);
            singles.store(&mut hidden.0[word..]);

            let gaps =
                nonzero(places) ^ V::splat(GUARDS) | box_once ^ box_starts | column_once ^ row;
            sound |= u64::from(gaps.zero_lanes()) << word;
            barren |= u64::from(singles.zero_lanes()) << word;
        }
        (sound & BAND_WORDS == BAND_WORDS).then_some(!barren & BAND_WORDS)
    }

    /// The placed digits in binary, one set of cells for each bit: the whole position.
    pub fn key(&self) -> [u128; 4] {
        std::array::from_fn(|bit| {
            let digits = (0..9).filter(|digit| (digit + 1) >> bit & 1 == 1);
            digits.fold(0, |cells, digit| cells | self.placed.get(digit))
        })
    }
}
