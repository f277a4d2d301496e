//! All the ways to make a grid a proper puzzle by adding one clue.
//!
//! A clue does that if exactly one of the grid's solutions has it. Most grids have few enough
//! solutions to list them all. Others have millions, but only those matter that hold some
//! candidate not yet seen in two others, so the search then goes cell by cell and asks for those.

use std::ops::ControlFlow;

use engine::classic::{
    Board, Cell, CellSet, Grid, Inquiry, Puzzle, after_trials, inquire, stop_if,
};

/// Listing more solutions than this is slower than asking cell by cell.
const LONGEST_LIST: u32 = 100;

/// For each grid, the puzzles with one more clue. A grid that is a puzzle already gets them all.
pub(super) fn completions(grids: &[Grid]) -> Vec<Vec<Puzzle>> {
    let mut searches: Vec<Completions> = grids.iter().map(Completions::new).collect();
    inquire(&mut searches);
    searches.iter().map(Completions::puzzles).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Start,
    Listing,
    /// For solutions with an undecided digit in this cell.
    Asking(Cell),
    /// The last search was cut short.
    Between,
}

struct Completions {
    grid: Grid,
    listed: u32,
    stage: Stage,
    /// The grid less the candidates whose solutions have all been seen.
    unexplored: Board,
    cells_left: CellSet,
    seen_once: Board,
    seen_twice: Board,
    /// The solutions that were the first with some candidate.
    firsts: Vec<Board>,
}

impl Completions {
    fn new(grid: &Grid) -> Completions {
        // Near a high score, each search would otherwise walk through the same large dead ends.
        let board = after_trials(Board::new(grid));
        Completions {
            grid: *grid,
            listed: 0,
            stage: if board.is_some() { Stage::Start } else { Stage::Listing },
            unexplored: board.unwrap_or(Board::NONE),
            cells_left: CellSet::ALL - grid.filled(),
            seen_once: Board::NONE,
            seen_twice: Board::NONE,
            firsts: Vec::new(),
        }
    }

    fn puzzles(&self) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        for solved in self.firsts.iter().filter(|solved| !solved.is_within(&self.seen_twice)) {
            let solution = solved.solution();
            for (cell, digit) in solution.keeping(CellSet::ALL - self.grid.filled()).givens() {
                if !self.seen_twice.candidates(cell).contains(digit) {
                    puzzles.push(Puzzle::proven(self.grid.with(cell, digit), solution));
                }
            }
        }
        // The order in which the checker found them must not show.
        puzzles.sort_unstable_by_key(|puzzle| *puzzle.givens());
        puzzles
    }
}

impl Inquiry for Completions {
    #[inline(always)]
    fn next_board(&mut self) -> Option<Board> {
        match self.stage {
            Stage::Start => {
                self.stage = Stage::Listing;
                return Some(self.unexplored);
            }
            Stage::Listing => return None,
            Stage::Asking(cell) => {
                let left = self.unexplored.candidates(cell) & self.seen_twice.candidates(cell);
                self.unexplored.set(cell, left);
                self.cells_left =
                    if left.is_empty() { CellSet::EMPTY } else { self.cells_left.without(cell) };
            }
            Stage::Between => {}
        }
        loop {
            let cell = self.cells_left.first()?;
            let undecided = self.unexplored.candidates(cell) - self.seen_twice.candidates(cell);
            if !undecided.is_empty() {
                self.stage = Stage::Asking(cell);
                let mut board = self.unexplored;
                board.set(cell, undecided);
                return Some(board);
            }
            self.cells_left.remove(cell);
        }
    }

    /// Steering clear of these lets each solution decide many candidates.
    #[inline(always)]
    fn tried_last(&self) -> &Board {
        &self.seen_twice
    }

    #[inline(always)]
    fn on_solution(&mut self, solution: &Board) -> ControlFlow<()> {
        let is_first = !solution.is_within(&self.seen_once);
        if is_first || self.stage == Stage::Listing || !self.firsts.contains(solution) {
            self.seen_twice.include(&self.seen_once.common(solution));
        }
        if is_first {
            self.seen_once.include(solution);
            self.firsts.push(*solution);
        }
        match self.stage {
            // Once this cell's digit is decided, the rest of its solutions need not be listed.
            Stage::Asking(cell)
                if solution.candidates(cell).meets(self.seen_twice.candidates(cell)) =>
            {
                self.stage = Stage::Between;
            }
            Stage::Listing if self.listed < LONGEST_LIST => self.listed += 1,
            Stage::Listing => self.stage = Stage::Between,
            _ => {}
        }
        stop_if(self.stage == Stage::Between)
    }
}

#[cfg(test)]
mod tests {
    use engine::classic::{Digit, samples};

    use super::*;

    #[test]
    fn completions_are_the_clues_that_a_full_check_accepts() {
        for puzzle in samples::minimal_puzzles(4) {
            let clues: Vec<Cell> = puzzle.givens().filled().iter().collect();
            let one_less = clues.iter().step_by(5).map(|&clue| puzzle.givens().without(clue));
            let grids: Vec<Grid> =
                one_less.flat_map(|grid| [grid, grid.without(clues[1])]).collect();
            for (grid, found) in grids.iter().zip(completions(&grids)) {
                let blanks = (CellSet::ALL - grid.filled()).iter();
                let tried =
                    blanks.flat_map(|cell| Digit::up_to(9).map(move |d| grid.with(cell, d)));
                let mut expected: Vec<Puzzle> = tried.filter_map(Puzzle::new).collect();
                expected.sort_by_key(|puzzle| *puzzle.givens());
                assert_eq!(found, expected, "{grid}");
            }
        }
    }
}
