//! All the ways to make a grid a proper puzzle by adding one clue.
//!
//! A clue does that if exactly one of the grid's solutions has it. Solutions can number millions,
//! but only those matter that hold some (cell, digit) not yet seen in two others, so the search
//! goes cell by cell and asks for just those.

use std::ops::ControlFlow;

use rustc_hash::FxHashSet;

use crate::grid::{Cell, CellSet, Grid};
use crate::solve::{Board, Inquiry, Puzzle, inquire, stop_if};

/// For each grid, the puzzles with one more clue. A grid that is a puzzle already gets them all.
pub(super) fn completions(grids: &[Grid]) -> Vec<Vec<Puzzle>> {
    let mut searches: Vec<Completions> = grids.iter().map(Completions::new).collect();
    inquire(&mut searches);
    searches.iter().map(Completions::puzzles).collect()
}

struct Completions {
    grid: Grid,
    /// The grid less the candidates whose solutions have all been seen.
    unexplored: Board,
    cells_left: CellSet,
    /// The cell that the running search is about, unless that search was cut short.
    asking: Option<Cell>,
    seen_once: Board,
    seen_twice: Board,
    solutions: FxHashSet<Board>,
}

impl Completions {
    fn new(grid: &Grid) -> Completions {
        Completions {
            grid: *grid,
            unexplored: Board::new(grid),
            cells_left: CellSet::ALL - grid.filled(),
            asking: None,
            seen_once: Board::NONE,
            seen_twice: Board::NONE,
            solutions: FxHashSet::default(),
        }
    }

    fn puzzles(&self) -> Vec<Puzzle> {
        let mut puzzles = Vec::new();
        for solved in
            self.solutions.iter().filter(|&solved| solved.common(&self.seen_twice) != *solved)
        {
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
        if let Some(cell) = self.asking.take() {
            let left = self.unexplored.candidates(cell) & self.seen_twice.candidates(cell);
            self.unexplored.set(cell, left);
            self.cells_left =
                if left.is_empty() { CellSet::EMPTY } else { self.cells_left.without(cell) };
        }
        loop {
            let cell = self.cells_left.first()?;
            let undecided = self.unexplored.candidates(cell) - self.seen_twice.candidates(cell);
            if !undecided.is_empty() {
                self.asking = Some(cell);
                let mut board = self.unexplored;
                board.set(cell, undecided);
                return Some(board);
            }
            self.cells_left.remove(cell);
        }
    }

    #[inline(always)]
    fn hear(&mut self, solution: &Board) -> ControlFlow<()> {
        if self.solutions.insert(*solution) {
            self.seen_twice.include(&self.seen_once.common(solution));
            self.seen_once.include(solution);
        }
        // Once this cell's digit is decided, the rest of its solutions need not be listed.
        self.asking =
            self.asking.filter(|&c| !solution.candidates(c).meets(self.seen_twice.candidates(c)));
        stop_if(self.asking.is_none())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Digit;
    use crate::samples;

    #[test]
    fn completions_are_the_clues_that_a_full_check_accepts() {
        for puzzle in samples::minimal_puzzles(4) {
            let clues: Vec<Cell> = puzzle.givens().filled().iter().collect();
            let one_less = clues.iter().step_by(5).map(|&clue| puzzle.givens().without(clue));
            let grids: Vec<Grid> =
                one_less.flat_map(|grid| [grid, grid.without(clues[1])]).collect();
            for (grid, found) in grids.iter().zip(completions(&grids)) {
                let blanks = (CellSet::ALL - grid.filled()).iter();
                let tried = blanks.flat_map(|cell| Digit::all().map(move |d| grid.with(cell, d)));
                let mut expected: Vec<Puzzle> =
                    tried.filter_map(|grid| Puzzle::new(grid).ok()).collect();
                expected.sort_by_key(|puzzle| *puzzle.givens());
                assert_eq!(found, expected, "{grid}");
            }
        }
    }
}
