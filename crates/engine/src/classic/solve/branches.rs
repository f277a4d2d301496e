//! One board alone, with its own branches in the lanes.
//!
//! ```text
//!   sweep    lane 0        lane 1        lane 2
//!   1..6     the puzzle
//!   7..9     r1c1 is 1     is not 1                    A guess puts its second branch in a free lane,
//!   10..12   r5c5 is 3     (dead)        is not 3      or else on a stack that all lanes share.
//! ```
//!
//! It takes the guesses of `search.rs`, in another order. That makes no difference where all branches
//! are searched, so it answers only for a board with one solution or none.

use super::board::Board;
use super::guess;
use super::sweep::Boards;
use crate::classic::simd::{Kernel, Lanes, MAX_LANES, set_bits};

pub(super) struct Branches<'a> {
    pub board: &'a Board,
    pub guess_limit: u64,
}

pub(super) struct Searched {
    pub solution: Option<Board>,
    pub guesses: u64,
}

impl Kernel for Branches<'_> {
    /// Nothing at a second solution, or at the limit.
    type Output = Option<Searched>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<Searched> {
        let (mut boards, mut untried) = (Boards::default(), Vec::<Board>::new());
        let (mut searched, mut busy) = (Searched { solution: None, guesses: 0 }, 1);
        boards.set(0, self.board);
        while busy != 0 {
            let swept = boards.sweep::<V>();
            let stuck = swept.stuck & busy;
            busy &= !swept.dead;
            if stuck != 0 {
                boards.mark_wide_cells::<V>();
            }
            for lane in set_bits(stuck).map(|lane| lane % MAX_LANES) {
                let (mut branch, open) = (boards.get(lane), boards.open_cells(lane));
                if open == 0 {
                    busy ^= 1 << lane;
                    match searched.solution.replace(branch) {
                        Some(_) => return None,
                        None => continue,
                    }
                } else if searched.guesses == self.guess_limit {
                    return None;
                }
                let guess = guess::choose(&branch, open, boards.wide_cells(lane));
                *boards.word(lane, guess.word) ^= guess.others;
                branch.0[guess.word] ^= guess.digit;
                untried.push(branch);
                searched.guesses += 1;
            }
            for lane in set_bits(!busy & ((1 << V::COUNT) - 1)).map(|lane| lane % MAX_LANES) {
                let Some(branch) = untried.pop() else { break };
                boards.set(lane, &branch);
                busy |= 1 << lane;
            }
        }
        Some(searched)
    }
}
