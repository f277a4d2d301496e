//! Depth-first search of many boards at once.
//!
//! Each lane serves one [`Inquiry`], with its own stack of untried branches. All lanes sweep
//! together; between sweeps the few that are dead or stuck get scalar attention, and a lane that
//! has finished takes the next inquiry. What happens to a board never depends on its lane or its
//! neighbours, so every instruction set finds the same solutions in the same order.

use std::ops::ControlFlow;
use std::slice::IterMut;

use super::board::Board;
use super::sweep::Boards;
use super::{fallback, guess};
use crate::classic::simd::{Kernel, Lanes, MAX_LANES, Simd, set_bits};

/// Guesses without a solution after which a search counts as lost and calls for [`fallback`].
pub(super) const GUESS_LIMIT: u64 = 5000;

/// A series of boards to search, where each may depend on the solutions of those before it.
pub trait Inquiry {
    /// Boards that take a guess or two are not worth a search for the best one.
    const HAS_EASY_BOARDS: bool = false;

    /// Called at the start, and whenever the search of the last board has ended.
    fn next_board(&mut self) -> Option<Board>;

    /// Takes a solution of the last board, and says whether to look for another.
    fn on_solution(&mut self, solution: &Board) -> ControlFlow<()>;

    fn count_guesses(&mut self, _guesses: u64) {}

    /// Candidates that a guess should try last.
    fn tried_last(&self) -> &Board {
        &Board::NONE
    }
}

/// Runs every inquiry to its end. It takes a few dozen of them to keep the lanes full.
pub fn inquire<I: Inquiry>(inquiries: &mut [I]) {
    inquire_with(Simd::best(), GUESS_LIMIT, inquiries);
}

pub(super) fn inquire_with<I: Inquiry>(simd: Simd, guess_limit: u64, inquiries: &mut [I]) {
    simd.run(LaneSearch {
        waiting: inquiries.iter_mut(),
        guess_limit,
        current: Boards::default(),
        lanes: std::array::from_fn(|_| Lane { inquiry: None, untried: Vec::new(), fruitless: 0 }),
        busy: 0,
    });
}

struct LaneSearch<'a, I> {
    waiting: IterMut<'a, I>,
    guess_limit: u64,
    current: Boards,
    lanes: [Lane<'a, I>; MAX_LANES],
    /// One bit for each lane that has a board.
    busy: u32,
}

struct Lane<'a, I> {
    inquiry: Option<&'a mut I>,
    untried: Vec<Board>,
    /// Guesses since the board's start or its last solution.
    fruitless: u64,
}

impl<I: Inquiry> Kernel for LaneSearch<'_, I> {
    type Output = ();

    #[inline(always)]
    fn run<V: Lanes>(mut self) {
        self.busy = (1 << V::COUNT) - 1;
        let mut finished = self.busy;
        loop {
            for lane in set_bits(finished) {
                self.advance(lane % MAX_LANES);
            }
            if self.busy == 0 {
                return;
            }
            let swept = self.current.sweep::<V>();
            finished = swept.dead & self.busy;
            let stuck = swept.stuck & self.busy;
            if stuck != 0 {
                self.current.mark_wide_cells::<V>();
            }
            for lane in set_bits(stuck) {
                let lane = lane % MAX_LANES;
                if self.current.open_cells(lane) == 0 {
                    self.report(lane);
                } else if self.lanes[lane].fruitless < self.guess_limit {
                    self.guess(lane);
                    continue;
                } else {
                    self.fall_back(lane);
                }
                finished |= 1 << lane;
            }
        }
    }
}

impl<I: Inquiry> LaneSearch<'_, I> {
    /// Gives a lane its next untried branch, or else the next board, or else the next inquiry.
    #[inline(always)]
    fn advance(&mut self, lane: usize) {
        let state = &mut self.lanes[lane];
        if let Some(branch) = state.untried.last() {
            self.current.set(lane, branch);
            state.untried.truncate(state.untried.len() - 1);
            return;
        }
        state.close_count();
        loop {
            if let Some(inquiry) = &mut state.inquiry
                && let Some(board) = inquiry.next_board()
            {
                return self.current.set(lane, &board);
            }
            state.inquiry = self.waiting.next();
            if state.inquiry.is_none() {
                self.busy &= !(1 << lane);
                return;
            }
        }
    }

    #[inline(always)]
    fn guess(&mut self, lane: usize) {
        let state = &mut self.lanes[lane];
        let (open, wide) = (self.current.open_cells(lane), self.current.wide_cells(lane));
        let mut branch = self.current.get(lane);
        let mut guess = match I::HAS_EASY_BOARDS {
            true => guess::first(&branch, open, wide),
            false => guess::choose(&branch, open, wide),
        };
        let tried_last =
            state.inquiry.as_ref().map_or(0, |inquiry| inquiry.tried_last().0[guess.word]);
        (guess.digit, guess.others) = std::hint::select_unpredictable(
            tried_last & guess.digit != 0,
            (guess.others, guess.digit),
            (guess.digit, guess.others),
        );
        branch.0[guess.word] ^= guess.digit;
        state.untried.push(branch);
        *self.current.word(lane, guess.word) ^= guess.others;
        state.fruitless += 1;
    }

    #[inline(always)]
    fn report(&mut self, lane: usize) {
        let state = &mut self.lanes[lane];
        state.close_count();
        if let Some(inquiry) = &mut state.inquiry
            && inquiry.on_solution(&self.current.get(lane)).is_break()
        {
            state.untried.clear();
        }
    }

    #[cold]
    fn fall_back(&mut self, lane: usize) {
        let state = &mut self.lanes[lane];
        state.untried.push(self.current.get(lane));
        state.fruitless += fallback::put_a_solution_on_top(&mut state.untried);
    }
}

impl<I: Inquiry> Lane<'_, I> {
    #[inline(always)]
    fn close_count(&mut self) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.count_guesses(std::mem::take(&mut self.fruitless));
        }
    }
}
