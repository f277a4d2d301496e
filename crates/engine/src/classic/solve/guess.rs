//! Where to guess when a board is stuck.
//!
//! Sets of cells are in the sweep's own bit order here, which saves converting them.

use super::board::{Board, locate};
use crate::classic::grid::Cell;

/// For each bit of a set of cells: its word in a board, and its shift in that word.
const fn place_of(bit: usize) -> (usize, u32) {
    let in_stack = bit % 32 - 1;
    (bit / 32 * 9 + in_stack % 10, (in_stack / 10 * 10) as u32)
}

const fn bit_of(cell: usize) -> usize {
    let (word, shift) = locate(Cell::at(cell));
    word / 9 * 32 + shift as usize + word % 9 + 1
}

static PEERS: [u128; 128] = {
    let mut peers = [0; 128];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        if Cell::at(cell).sees(Cell::at(other)) {
            peers[bit_of(cell)] |= 1 << bit_of(other);
        }
        pair += 1;
    }
    peers
};

/// A split of one cell's candidates, as bits of its word.
pub(super) struct Guess {
    pub word: usize,
    /// The candidate to try first.
    pub digit: u32,
    /// The cell's other candidates.
    pub others: u32,
}

/// Picks among the cells with the fewest candidates the one with the most open peers, where either
/// answer has the most consequences.
#[inline(always)]
pub(super) fn choose(board: &Board, open: u128, wide: u128) -> Guess {
    let (mut choices, mut best) = (narrowest(board, open, wide), 0);
    while choices != 0 {
        let bit = choices.trailing_zeros();
        best = best.max((PEERS[bit as usize % 128] & open).count_ones() << 7 | bit);
        choices &= choices - 1;
    }
    split(board, best as usize % 128)
}

/// Picks the first of the cells with the fewest candidates.
#[inline(always)]
pub(super) fn first(board: &Board, open: u128, wide: u128) -> Guess {
    split(board, narrowest(board, open, wide).trailing_zeros() as usize)
}

#[inline(always)]
fn split(board: &Board, bit: usize) -> Guess {
    let (word, shift) = place_of(bit);
    let candidates = board.0[word] & 0x1ff << shift;
    let digit = candidates & candidates.wrapping_neg();
    Guess { word, digit, others: candidates ^ digit }
}

/// The open cells with the fewest candidates.
#[inline(always)]
fn narrowest(board: &Board, mut open: u128, wide: u128) -> u128 {
    if open & !wide != 0 {
        return open & !wide;
    }
    let mut by_count = [0; 10];
    while open != 0 {
        let bit = open.trailing_zeros();
        let (word, shift) = place_of(bit as usize);
        by_count[(board.0[word] >> shift & 0x1ff).count_ones() as usize] |= 1 << bit;
        open &= open - 1;
    }
    by_count.into_iter().find(|&cells| cells != 0).unwrap_or(0)
}
