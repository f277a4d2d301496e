//! Trying candidates without guessing further, one in each lane.

use super::board::{Board, locate};
use super::sweep::Boards;
use crate::classic::grid::Candidate;
use crate::classic::simd::{Kernel, Lanes, MAX_LANES, Simd, set_bits};

/// For each candidate, the board once it is placed and singles and locked candidates have run their
/// course, or [`Board::NONE`] if they leave a cell or a digit no room.
pub fn probe(board: &Board, candidates: &[Candidate]) -> Vec<Board> {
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
            let mut settled = 0;
            for lane in set_bits(swept.stuck & busy).map(|lane| lane % MAX_LANES) {
                let (board, last) = (boards.get(lane), &mut left[serving[lane]]);
                settled |= u32::from(last.is_within(&board) && board.is_within(last)) << lane;
                *last = board;
            }
            if settled != 0 {
                for lane in set_bits(settled & boards.clashing_singles::<V>()) {
                    left[serving[lane % MAX_LANES]] = Board::NONE;
                }
                finished |= settled;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::grid::{Cell, Digit, DigitSet, House};
    use crate::classic::marks::Marks;
    use crate::classic::samples;
    use crate::classic::techniques;
    use crate::scales::Technique;

    /// One step at a time, by the finders that ratings use.
    fn plain_probe(mut marks: Marks, candidate: Candidate) -> Board {
        use Technique::*;
        marks.place(candidate);
        let techniques = [LastCell, BoxSingle, LineSingle, NakedSingle, Pointing, Claiming];
        while let Some(step) = techniques.iter().find_map(|&each| techniques::first(each, &marks)) {
            marks.apply(&step);
        }
        let mut board = Board::new(marks.grid());
        marks.open().iter().for_each(|cell| board.set(cell, marks.digits(cell)));
        let has_every_digit = |house: House| {
            let has =
                |digit| house.cells().iter().any(|cell| board.candidates(cell).contains(digit));
            Digit::up_to(9).all(has)
        };
        let has_room = Cell::all().all(|cell| board.candidates(cell) != DigitSet::EMPTY);
        if has_room && House::all().all(has_every_digit) { board } else { Board::NONE }
    }

    #[test]
    fn every_path_equals_the_plain_twin_on_true_and_false_candidates() {
        let (mut refuted, mut undecided) = (0, 0);
        for puzzle in samples::minimal_puzzles(60) {
            let (marks, board) = (Marks::new(puzzle.givens()), &Board::new(puzzle.givens()));
            let candidates: &[Candidate] = &marks.candidates().iter().collect::<Vec<_>>();
            let expected: Vec<Board> = candidates.iter().map(|&c| plain_probe(marks, c)).collect();
            for simd in Simd::available() {
                assert!(simd.run(Probes { board, candidates }) == expected, "{puzzle} {simd:?}");
            }
            let false_ones = candidates.iter().zip(expected);
            for (_, left) in
                false_ones.filter(|(c, _)| puzzle.solution().get(c.cell) != Some(c.digit))
            {
                *if left == Board::NONE { &mut refuted } else { &mut undecided } += 1;
            }
        }
        assert!(refuted > 300 && undecided > 300, "{refuted} and {undecided}");
    }
}
