//! A position of the score's game, as a set of cells for each digit.

use crate::classic::grid::{Cell, Digit, DigitSet, Grid};
use crate::classic::simd::Lanes;
use crate::classic::simd::bands::{ALL_CELLS, DigitCells, Houses, bit_of, repeated};

/// One bit for each word of a [`DigitCells`] that is a band.
const BAND_WORDS: u64 = 0x7_7777_7777;

/// A cell, named by its bit in a set.
#[derive(Clone, Copy)]
pub(super) struct Spot(pub u32);

#[derive(Clone, Copy)]
struct Surroundings {
    itself: u128,
    peers: u128,
    houses: [u8; 3],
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
        let (open, mut sound, mut barren) = (repeated::<V>(self.open), 0, 0);
        for word in DigitCells::vectors::<V>() {
            let candidates = V::load(&self.unseen.0[word..]) & open;
            // With the placed digits counted in, every house must have at least one place.
            let places = candidates | V::load(&self.placed.0[word..]);
            let singles = candidates & !Houses::meeting_twice(places).crossings();
            singles.store(&mut hidden.0[word..]);
            sound |= u64::from(Houses::meeting(places).missing().zero_lanes()) << word;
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
