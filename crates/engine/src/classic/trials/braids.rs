//! Whether a short braid refutes a candidate.
//!
//! A *variable* is a cell, or a digit in a house. A braid of length n places the candidate and then
//! the last candidates of n - 1 variables, which leaves one more variable with none. Only the set of
//! placements matters, so each set is visited once: a single that has been passed over in the queue
//! is not placed later.

use crate::classic::grid::{Candidate, Cell};
use crate::classic::simd::set_bits;
use crate::classic::solve::Board;

const VARIABLES: usize = 81 + 27 * 9;

/// For each variable, which of its nine candidates are left.
type Members = [u16; VARIABLES];

struct Tables {
    /// For each candidate, its four variables and its bit in each.
    variables: [[(u16, u16); 4]; Candidate::COUNT],
    candidates: [[u16; 9]; VARIABLES],
}

static TABLES: Tables = {
    let mut tables =
        Tables { variables: [[(0, 0); 4]; Candidate::COUNT], candidates: [[0; 9]; VARIABLES] };
    let mut n = 0;
    while n < 4 * Candidate::COUNT {
        let (candidate, kind) = (n / 4, n % 4);
        let (cell, digit) = (Cell::at(candidate / 9), candidate % 9);
        let places = [cell.row() % 3 * 3 + cell.column() % 3, cell.column(), cell.row()];
        let (variable, place) = match kind {
            3 => (cell.index(), digit),
            _ => (81 + 9 * cell.houses()[kind].index() + digit, places[kind]),
        };
        tables.variables[candidate][kind] = (variable as u16, 1 << place);
        tables.candidates[variable][place] = candidate as u16;
        n += 1;
    }
    tables
};

pub(super) struct Braids {
    members: Members,
    /// The candidate on trial, and the singles that have turned up on the way to the present set.
    queue: Vec<u16>,
    is_queued: [bool; Candidate::COUNT],
}

impl Braids {
    /// The board has no singles left to play.
    pub fn new(board: &Board) -> Braids {
        let mut members = [0; VARIABLES];
        for (variable, bit) in
            board.iter().flat_map(|candidate| TABLES.variables[candidate.index()])
        {
            members[usize::from(variable)] |= bit;
        }
        Braids { members, queue: Vec::new(), is_queued: [false; Candidate::COUNT] }
    }

    pub fn refute(&mut self, candidate: Candidate, length: u8) -> bool {
        self.enqueue(candidate.index() as u16);
        let is_refuted = self.goes_wrong(&self.members.clone(), 0, length);
        self.shorten_queue(0);
        is_refuted
    }

    /// Places the queue's entry `at`, with `length` variables still to spend.
    fn goes_wrong(&mut self, members: &Members, at: usize, length: u8) -> bool {
        let (mut members, queued) = (*members, self.queue.len());
        let is_wrong = !self.place(&mut members, self.queue[at], length > 1)
            || length > 1
                && (at + 1..self.queue.len())
                    .any(|next| self.goes_wrong(&members, next, length - 1));
        self.shorten_queue(queued);
        is_wrong
    }

    /// Returns false if a variable is left with nothing.
    #[inline(always)]
    fn place(&mut self, members: &mut Members, placed: u16, wants_singles: bool) -> bool {
        for (own, bit) in TABLES.variables[usize::from(placed)] {
            for place in set_bits((members[usize::from(own)] & !bit).into()) {
                let rival = TABLES.candidates[usize::from(own)][place];
                for (variable, bit) in TABLES.variables[usize::from(rival)] {
                    let left = members[usize::from(variable)] & !bit;
                    members[usize::from(variable)] = left;
                    if left == 0 {
                        return false;
                    }
                    if wants_singles && left & (left - 1) == 0 {
                        self.enqueue(
                            TABLES.candidates[usize::from(variable)]
                                [left.trailing_zeros() as usize],
                        );
                    }
                }
            }
        }
        true
    }

    fn enqueue(&mut self, candidate: u16) {
        if !std::mem::replace(&mut self.is_queued[usize::from(candidate)], true) {
            self.queue.push(candidate);
        }
    }

    fn shorten_queue(&mut self, length: usize) {
        for candidate in self.queue.drain(length..) {
            self.is_queued[usize::from(candidate)] = false;
        }
    }
}
