//! Solving from pencil marks.

use std::ops::ControlFlow;

use super::{Board, Flaw, Inquiry, Outcome, Position, Puzzle, Visit, count_each, inquire};
use crate::grid::{Candidate, Cell, DigitSet, Grid, PencilMarks};

/// A blank may be anything.
impl From<&Grid> for PencilMarks {
    fn from(grid: &Grid) -> PencilMarks {
        let fits = |mark: &Candidate| grid.get(mark.cell).is_none_or(|given| given == mark.digit);
        Candidate::all().filter(fits).collect()
    }
}

impl PencilMarks {
    /// As [`solve`](crate::solve()). The outcome's grid is the cells with one candidate.
    pub fn solve(&self) -> Outcome {
        let mut solving =
            [Solving { board: Some(self.board()), outcome: Outcome::pending(&self.singles()) }];
        inquire(&mut solving);
        solving[0].outcome
    }

    /// As [`count_solutions`](crate::count_solutions).
    pub fn count_solutions(&self, limit: u64) -> u64 {
        count_each([self.board()], limit)[0]
    }

    /// As [`for_each_solution`](crate::for_each_solution).
    pub fn for_each_solution(&self, mut visit: impl FnMut(Grid) -> ControlFlow<()>) {
        inquire(&mut [Visit { board: Some(self.board()), visit: &mut visit }]);
    }

    /// Checks that exactly one solution fits the marks. If none does, the `givens` that they were
    /// made for help to tell which cells are at fault.
    pub fn position(&self, givens: &Grid) -> Result<Position, Flaw> {
        let outcome = self.solve();
        Position::new(&outcome, Some(self)).ok_or_else(|| match outcome.flaw() {
            Some(flaw @ (Flaw::SeveralSolutions(_) | Flaw::Clashes(_))) => flaw,
            _ => self.lost_marks(givens),
        })
    }

    fn lost_marks(&self, givens: &Grid) -> Flaw {
        if let Ok(puzzle) = Puzzle::new(*givens) {
            let lost = puzzle
                .solution()
                .givens()
                .filter(|&(cell, digit)| !self.contains(cell.holding(digit)));
            return Flaw::LostMarks(lost.map(|(cell, _)| cell).collect());
        }
        let board = self.board();
        let freed = |cell: Cell| {
            let mut freed = board;
            freed.set(cell, DigitSet::ALL);
            freed
        };
        let counts = count_each(Cell::all().map(freed), 1);
        let suspects = Cell::all().zip(counts).filter(|&(_, count)| count > 0);
        Flaw::SuspectMarks(suspects.map(|(cell, _)| cell).collect())
    }

    #[doc(hidden)]
    pub fn board(&self) -> Board {
        let mut board = Board::NONE;
        Cell::all().for_each(|cell| board.set(cell, self.0.digits(cell)));
        board
    }
}

struct Solving {
    board: Option<Board>,
    outcome: Outcome,
}

impl Inquiry for Solving {
    fn next_board(&mut self) -> Option<Board> {
        self.board.take()
    }

    fn on_solution(&mut self, solution: &Board) -> ControlFlow<()> {
        self.outcome.on_solution(solution)
    }

    fn count_guesses(&mut self, guesses: u64) {
        self.outcome.count_guesses(guesses);
    }
}
