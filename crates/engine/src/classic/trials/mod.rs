//! How hunters classify: trial-and-error depth and BxB, as Denis Berthier defines them.
//!
//! A *trial* places a candidate in a copy of the board and runs a weaker method there. The candidate
//! goes only if that ends in a contradiction. The order of trials does not matter.

mod braids;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use crate::classic::grid::{Candidate, Grid};
use crate::classic::simd::Simd;
use crate::classic::solve::{Board, Position, singles};
use crate::monitor::{Cancelled, Measured, Monitor};
use braids::Braids;

/// The trial-and-error depth: 0 if singles solve it, and n if trials with depth n - 1 do.
pub fn depth(position: &Position, monitor: Monitor<'_>) -> Measured<u8> {
    let trials = Trials { simd: Simd::best(), monitor };
    let truth = Board::new(position.solution());
    least_that_solves(position.board(), &truth, |board, depth| {
        trials.to_depth(board, depth, &truth)
    })
}

/// The length of the braids that one level of trials needs: 0 up to depth 1, and nothing from
/// depth 3, where no length is enough.
pub fn bxb(position: &Position, monitor: Monitor<'_>) -> Option<Measured<u8>> {
    let trials = Trials { simd: Simd::best(), monitor };
    let truth = Board::new(position.solution());
    match trials.to_depth(position.board(), 2, &truth) {
        Ok(left) if left != Some(truth) => None,
        _ => Some(least_that_solves(position.board(), &truth, |board, length| {
            trials.with_braids(board, length, &truth)
        })),
    }
}

/// What one level of trials leaves of a board, or nothing after a contradiction.
pub fn after_trials(board: Board) -> Option<Board> {
    Trials { simd: Simd::best(), monitor: Monitor::NONE }.to_depth_one(board, &Board::NONE)
}

/// What two levels of trials leave of a board with this solution, if each inner trial ends after so many
/// rounds of singles. With none, that is one level.
pub fn after_short_trials(board: Board, solution: &Grid, rounds: u8) -> Board {
    let (trials, truth) =
        (Trials { simd: Simd::best(), monitor: Monitor::NONE }, Board::new(solution));
    let tidy = |board| Ok(trials.to_depth_one(board, &truth));
    let trial = |copy| Ok(trials.with_rounds(copy, &Board::NONE, rounds));
    let left =
        if rounds == 0 { tidy(board) } else { trials.each_candidate(board, &truth, tidy, trial) };
    left.ok().flatten().expect("nothing cancels it, and the solution stays")
}

/// What is left of a board, or nothing after a contradiction.
type Left = Result<Option<Board>, Cancelled>;

/// Each strength goes on from where the one before got stuck.
fn least_that_solves(
    mut board: Board,
    truth: &Board,
    method: impl Fn(Board, u8) -> Left,
) -> Measured<u8> {
    let mut strength = 0;
    while let Ok(Some(left)) = method(board, strength) {
        if left == *truth {
            return Measured::Exact(strength);
        }
        (board, strength) = (left, strength + 1);
    }
    Measured::AtLeast(strength)
}

struct Trials<'a> {
    simd: Simd,
    monitor: Monitor<'a>,
}

impl Trials<'_> {
    /// The `harmless` candidates are known to lead to no contradiction.
    fn to_depth(&self, board: Board, depth: u8, harmless: &Board) -> Left {
        match depth {
            0 => Ok(singles::settle(self.simd, &board)),
            1 => Ok(self.to_depth_one(board, harmless)),
            _ => {
                let tidy = |board| self.to_depth(board, depth - 1, harmless);
                self.each_candidate(board, harmless, tidy, |copy| {
                    self.to_depth(copy, depth - 1, &Board::NONE)
                })
            }
        }
    }

    fn to_depth_one(&self, board: Board, harmless: &Board) -> Option<Board> {
        self.with_rounds(board, harmless, u8::MAX)
    }

    fn with_rounds(&self, mut board: Board, harmless: &Board, rounds: u8) -> Option<Board> {
        loop {
            board = singles::settle(self.simd, &board)?;
            match singles::refuted_in_turn(self.simd, &board, harmless, rounds) {
                Board::NONE => return Some(board),
                refuted => board = board.without(&refuted),
            }
        }
    }

    fn with_braids(&self, board: Board, length: u8, harmless: &Board) -> Left {
        let tidy = |board| Ok(self.to_depth_one(board, harmless));
        // Braids of any length do what depth 1 does, which is far quicker to find out.
        let trial = |copy| match self.to_depth_one(copy, &Board::NONE) {
            None => self.braids_alone(copy, length),
            survivor => Ok(survivor),
        };
        if length == 0 { tidy(board) } else { self.each_candidate(board, harmless, tidy, trial) }
    }

    fn braids_alone(&self, mut board: Board, longest: u8) -> Left {
        loop {
            let Some(settled) = singles::settle(self.simd, &board) else { return Ok(None) };
            let suspects = singles::refuted(self.simd, &settled, &Board::NONE);
            let mut braids = Braids::new(&settled);
            board = settled;
            // Short braids are far cheaper, and may make the long ones unnecessary.
            for length in (2 - longest % 2..=longest).step_by(2) {
                for suspect in suspects.iter() {
                    self.monitor.check()?;
                    if braids.refute(suspect, length) {
                        board.remove(suspect);
                    }
                }
                if board != settled {
                    break;
                }
            }
            if board == settled {
                return Ok(Some(board));
            }
        }
    }

    /// Removes candidates by `trial` until none can go. `tidy` is a cheaper way to remove some.
    fn each_candidate(
        &self,
        board: Board,
        harmless: &Board,
        tidy: impl Fn(Board) -> Left,
        trial: impl Fn(Board) -> Left,
    ) -> Left {
        let Some(mut board) = tidy(board)? else { return Ok(None) };
        // Where trials have ended. What is placed there needs no trial while all of it is still here.
        let mut survivors: Vec<Board> = Vec::new();
        let mut failures = [0u8; Candidate::COUNT];
        loop {
            survivors.retain(|survivor| survivor.is_within(&board));
            let done = survivors.iter().chain([&board]).map(Board::placed);
            let open = done.fold(board.without(harmless), |open, placed| open.without(&placed));
            // Removals from narrow cells place digits soonest.
            let promise =
                |c: &Candidate| Reverse((failures[c.index()], board.candidates(c.cell).len()));
            let Some(candidate) = open.iter().max_by_key(promise) else { return Ok(Some(board)) };
            self.monitor.check()?;
            if let Some(survivor) = trial(board.placing(candidate))? {
                failures[candidate.index()] = failures[candidate.index()].saturating_add(1);
                survivors.push(survivor);
            } else {
                board.remove(candidate);
                let Some(left) = tidy(board)? else { return Ok(None) };
                board = left;
            }
        }
    }
}
