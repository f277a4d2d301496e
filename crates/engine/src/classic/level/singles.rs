//! All singles of a board at once, with the solution's help.
//!
//! Only the false candidates are kept. A cell without any is a naked single, and a house without any
//! of a digit has a hidden one.

use crate::classic::grid::{Candidate, Cell};
use crate::classic::simd::Lanes;
use crate::classic::simd::bands::{
    ALL_CELLS, DigitCells, Houses, bit_of, first_set, in_each_row, of_any_digit, repeated,
};
use crate::classic::solve::Position;

#[derive(Clone)]
pub(in crate::classic) struct Singles {
    solution: DigitCells,
    false_candidates: DigitCells,
    open: u128,
}

impl Singles {
    #[inline(always)]
    pub fn new(position: &Position) -> Singles {
        let (mut solution, mut open) = (DigitCells::EMPTY, 0);
        for row in 0..9 {
            let first = Cell::at(9 * row);
            let mut blanks = 0u32;
            for column in 0..9 {
                let digit = usize::from(position.solution().values()[9 * row + column] - 1).min(8);
                solution.0[4 * digit + row / 3] |= 1 << (bit_of(first) % 32 + column);
                blanks |= u32::from(position.givens().values()[9 * row + column] == 0) << column;
            }
            open |= u128::from(blanks) << bit_of(first);
        }
        let mut singles = Singles { solution, false_candidates: DigitCells::EMPTY, open };
        (0..9)
            .for_each(|digit| singles.false_candidates.set(digit, ALL_CELLS ^ solution.get(digit)));
        position.struck.iter().for_each(|candidate| singles.remove(candidate));
        singles
    }

    #[inline(always)]
    pub fn remove(&mut self, Candidate { cell, digit }: Candidate) {
        self.false_candidates.0[4 * digit.index() + bit_of(cell) / 32] &=
            !(1 << (bit_of(cell) % 32));
    }

    #[inline(always)]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.open >> bit_of(cell) & 1 != 0
    }

    #[inline(always)]
    pub fn blanks(&self) -> u32 {
        self.open.count_ones()
    }

    /// Plays them until they run out, and returns whether the board is full.
    #[inline(always)]
    pub fn play<V: Lanes>(&mut self, is_easy: bool) -> bool {
        self.play_rounds::<V>(is_easy, |_| ())
    }

    /// Does that, and tells how many blanks there were before each round that filled some.
    #[inline(always)]
    pub fn play_rounds<V: Lanes>(&mut self, is_easy: bool, mut tell: impl FnMut(u32)) -> bool {
        let mut open = repeated::<V>(self.open);
        loop {
            let (mut due, mut in_doubt) = (V::splat(0), V::splat(0));
            for word in DigitCells::vectors::<V>() {
                let solution = V::load(&self.solution.0[word..]);
                let seen = Houses::meeting(solution & !open).cells();
                let left = V::load(&self.false_candidates.0[word..]) & open & !seen;
                let doubts = Houses::meeting(left);
                let unsure = if is_easy { in_each_row(doubts.boxes) } else { doubts.crossings() };
                (due, in_doubt) = (due | solution & !unsure, in_doubt | left);
            }
            // In an easy puzzle the last cell of a house takes the place of the naked single.
            let in_doubt = if is_easy {
                Houses::meeting_twice(open).crossings()
            } else {
                of_any_digit(in_doubt)
            };
            let before = open;
            open = open & in_doubt & !of_any_digit(due);
            let is_stuck = (open ^ before).zero_lanes() & 7 == 7;
            if !is_stuck {
                tell(first_set(before).count_ones());
            }
            if is_stuck || open.zero_lanes() & 7 == 7 {
                self.open = first_set(open);
                return self.open == 0;
            }
        }
    }
}
