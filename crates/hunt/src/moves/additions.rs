//! Ways to add clues to a grid so that it becomes a puzzle that can spare none.
//!
//! A clue is needed as long as it has a *witness*: a full grid that fits all the other clues, and not that
//! one. A new clue keeps only the witnesses that agree with it. So the witnesses and the solutions are
//! listed once, each candidate gets a bit for each of them, and the rest takes no solver:
//!
//! ```text
//!              solutions   witnesses of clue 1   of clue 2
//!   5r1c1      1100        110                   01
//!   7r4c4      0110        011                   11
//!   both       0100        010                   01          one solution, and no clue to spare
//! ```

use std::ops::ControlFlow;

use engine::classic::{Board, Candidate, Grid, Inquiry, Puzzle, inquire, stop_if};

/// The record is 40.
pub const MOST_CLUES: usize = 48;
const MOST_ADDED: usize = 3;
/// A grid with more is passed over.
const MOST_SOLUTIONS: usize = u128::BITS as usize - 1;
/// Leaving out the others can only lose a puzzle.
const WITNESSES: usize = u32::BITS as usize;

/// Minimal puzzles with all of the grid's clues, and up to three more.
pub(super) fn additions(grid: &Grid) -> Vec<Puzzle> {
    let board = Board::new(grid);
    let solutions = solutions_of([board], MOST_SOLUTIONS + 1).remove(0);
    if solutions.len() > MOST_SOLUTIONS || grid.clues() > MOST_CLUES {
        return Vec::new();
    }
    let without_each = grid.givens().map(|(cell, digit)| board.forbidding(cell, digit));
    let witnesses = solutions_of(without_each, WITNESSES);
    let harmless =
        witnesses.iter().fold(union(&solutions).open(), |all, own| all.common(&union(own)));

    let agreeing = |candidate: Candidate| {
        let bits = |boards: &[Board]| -> u128 {
            let has = |board: &Board| board.candidates(candidate.cell).contains(candidate.digit);
            boards.iter().rev().fold(0, |bits, board| bits << 1 | u128::from(has(board)))
        };
        let of_clue = |clue| witnesses.get(clue).map_or(u32::MAX, |own: &Vec<_>| bits(own) as u32);
        (candidate, Left { solutions: bits(&solutions), witnesses: std::array::from_fn(of_clue) })
    };
    let options: Vec<Choice> = harmless.iter().map(agreeing).collect();
    let all = Left { solutions: (1 << solutions.len()) - 1, witnesses: [u32::MAX; MOST_CLUES] };
    let mut found = Vec::new();
    extend(grid, &all, &[], &Vec::from_iter(&options), &mut |givens, solution| {
        found.push(Puzzle::proven(givens, solutions[solution].solution()));
    });
    found
}

/// A bit for each solution and each witness that is left.
struct Left {
    solutions: u128,
    witnesses: [u32; MOST_CLUES],
}

/// A candidate, and what it leaves on its own.
type Choice = (Candidate, Left);

/// The witnesses of the `added` clues are among the first grid's solutions.
fn extend(
    grid: &Grid,
    left: &Left,
    added: &[u128],
    choices: &[&Choice],
    take: &mut impl FnMut(Grid, usize),
) {
    let leaves_all_needed = |(_, own): &&Choice| {
        let mut pairs = left.witnesses.iter().zip(&own.witnesses);
        ![0, left.solutions].contains(&(left.solutions & own.solutions))
            && added.iter().all(|witnesses| witnesses & own.solutions != 0)
            && pairs.all(|(all, own)| all & own != 0)
    };
    let is_last = |(_, own): &&Choice| (left.solutions & own.solutions).is_power_of_two();
    let (last, others): (Vec<&Choice>, Vec<&Choice>) =
        choices.iter().copied().filter(leaves_all_needed).partition(is_last);
    for (clue, own) in last {
        let solution = (left.solutions & own.solutions).trailing_zeros() as usize;
        take(grid.with(clue.cell, clue.digit), solution);
    }
    for (n, (clue, own)) in others.iter().enumerate().filter(|_| added.len() + 1 < MOST_ADDED) {
        let earlier = added.iter().map(|witnesses| witnesses & own.solutions);
        let added: Vec<u128> = earlier.chain([left.solutions & !own.solutions]).collect();
        let witnesses = std::array::from_fn(|clue| left.witnesses[clue] & own.witnesses[clue]);
        let left = Left { solutions: left.solutions & own.solutions, witnesses };
        extend(&grid.with(clue.cell, clue.digit), &left, &added, &others[n + 1..], take);
    }
}

fn union(boards: &[Board]) -> Board {
    let mut all = Board::NONE;
    boards.iter().for_each(|board| all.include(board));
    all
}

fn solutions_of(boards: impl IntoIterator<Item = Board>, most: usize) -> Vec<Vec<Board>> {
    let start = |board| Listing { board: Some(board), solutions: Vec::new(), most };
    let mut listings: Vec<Listing> = boards.into_iter().map(start).collect();
    inquire(&mut listings);
    listings.into_iter().map(|listing| listing.solutions).collect()
}

struct Listing {
    board: Option<Board>,
    solutions: Vec<Board>,
    most: usize,
}

impl Inquiry for Listing {
    const HAS_EASY_BOARDS: bool = true;

    fn next_board(&mut self) -> Option<Board> {
        self.board.take()
    }

    fn on_solution(&mut self, solution: &Board) -> ControlFlow<()> {
        self.solutions.push(*solution);
        stop_if(self.solutions.len() == self.most)
    }
}

#[cfg(test)]
mod tests {
    use engine::classic::{count_each, samples};

    use super::*;
    use crate::moves::{completions, near};

    const DENSE: &str =
        "........1..2.1345.14.2.6......7.85....4.6....85..327...27.816.54.8..71..51.62487.";

    #[test]
    fn additions_are_minimal_and_lead_to_more_clues() {
        let mut larger = 0;
        for puzzle in samples::minimal_puzzles(10) {
            let found: Vec<Puzzle> = near(puzzle.givens()).iter().flat_map(additions).collect();
            assert!(found.iter().all(|p| Puzzle::new(*p.givens()) == Some(*p) && p.is_minimal()));
            larger += found.iter().filter(|p| p.givens().clues() > puzzle.givens().clues()).count();
        }
        assert!(larger > 0);
    }

    #[test]
    fn a_completion_is_missed_only_for_a_clue_with_more_witnesses_than_are_listed() {
        let (grids, mut found) = (near(samples::puzzle(DENSE).givens()), 0);
        for (grid, plain) in grids.iter().zip(completions(&grids)) {
            let (board, own) = (Board::new(grid), additions(grid));
            let has_more = |board: Board, most: usize| count_each([board], 200)[0] > most as u64;
            for puzzle in plain.iter().filter(|puzzle| puzzle.is_minimal()) {
                let mut without_each =
                    grid.givens().map(|(cell, digit)| board.forbidding(cell, digit));
                let is_excused = has_more(board, MOST_SOLUTIONS)
                    || without_each.any(|board| has_more(board, WITNESSES));
                assert!(own.contains(puzzle) || is_excused, "{puzzle}");
                found += usize::from(own.contains(puzzle));
            }
        }
        assert!(found > 25, "{found}");
    }
}
