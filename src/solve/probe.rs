//! Trying candidates without guessing further, one in each lane.

use super::board::{Board, locate};
use super::sweep::Boards;
use crate::grid::Candidate;
use crate::simd::{Kernel, Lanes, MAX_LANES, Simd, set_bits};

/// For each candidate, the board once it is placed and singles and locked candidates have run their
/// course, or [`Board::NONE`] if they leave a cell or a digit no room.
pub(crate) fn probe(board: &Board, candidates: &[Candidate]) -> Vec<Board> {
    Simd::best().run(Probes { board, candidates })
}

struct Probes<'a> {
    board: &'a Board,
    candidates: &'a [Candidate],
}

impl Kernel for Probes<'_> {
    type Output = Vec<Board>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Vec<Board> {
        let (mut left, mut boards) = (vec![Board::NONE; self.candidates.len()], Boards::default());
        let mut waiting = self.candidates.iter().enumerate();
        let mut serving = [0; MAX_LANES];
        let mut busy = (1 << V::COUNT) - 1;
        let mut finished = busy;
        loop {
            for lane in set_bits(finished).map(|lane| lane % MAX_LANES) {
                let Some((n, candidate)) = waiting.next() else {
                    busy &= !(1 << lane);
                    continue;
                };
                let (word, shift) = locate(candidate.cell);
                boards.set(lane, self.board);
                *boards.word(lane, word) &= !((0x1ff ^ 1 << candidate.digit.index()) << shift);
                serving[lane] = n;
            }
            if busy == 0 {
                return left;
            }
            let swept = boards.sweep::<V>();
            finished = swept.dead & busy;
            for lane in set_bits(finished).map(|lane| lane % MAX_LANES) {
                left[serving[lane]] = Board::NONE;
            }
            // A sweep that solves no cell may still remove candidates.
            for lane in set_bits(swept.stuck & busy).map(|lane| lane % MAX_LANES) {
                let (board, last) = (boards.get(lane), &mut left[serving[lane]]);
                finished |= u32::from(last.is_within(&board) && board.is_within(last)) << lane;
                *last = board;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::{Level, Marks};
    use crate::samples;

    #[test]
    fn probes_agree_on_all_instruction_sets_and_remove_what_singles_remove() {
        for puzzle in samples::minimal_puzzles(30) {
            let (marks, board) = (Marks::new(puzzle.givens()), &Board::new(puzzle.givens()));
            let candidates: &[Candidate] = &marks.candidates().iter().collect::<Vec<_>>();
            let left = probe(board, candidates);
            assert!(
                Simd::available().iter().all(|simd| simd.run(Probes { board, candidates }) == left)
            );
            for (&candidate, left) in candidates.iter().zip(left) {
                let mut plain = marks;
                plain.place(candidate);
                Level::Medium.exhaust(&mut plain);
                let is_true = puzzle.solution().get(candidate.cell) == Some(candidate.digit);
                assert!(!is_true || Board::new(puzzle.solution()).is_within(&left), "{candidate}");
                let is_kept = |cell| left.candidates(cell).is_within(plain.digits(cell));
                assert!(!is_true || plain.open().iter().all(is_kept), "{candidate}");
            }
        }
    }
}
