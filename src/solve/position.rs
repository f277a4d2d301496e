//! Pencil marks as the starting point.

use std::ops::ControlFlow;

use super::{Board, Flaw, Inquiry, Outcome, Puzzle, Visit, count_each, inquire};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, PencilMarks};
use crate::logic::Marks;

/// A puzzle, or pencil marks with their proven single solution. Rating and explaining start here.
///
/// ```
/// use ninefold::{Flaw, Grid, Monitor, PencilMarks, Rater};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let grid: Grid = grid.parse()?;
/// let without = |gone: &str| {
///     let gone = gone.parse().unwrap();
///     PencilMarks::from(&grid).iter().filter(|&mark| mark != gone).collect::<PencilMarks>()
/// };
///
/// let position = without("(8)r5c3").position(&grid).unwrap();
/// assert!(Rater::new().rate(&position, Monitor::NONE).at_least().se < "7.2".parse()?);
/// assert_eq!(without("(5)r5c3").position(&grid), Err(Flaw::LostMarks(vec!["r5c3".parse()?])));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Its givens alone may have other solutions.
    pub(crate) puzzle: Puzzle,
    /// The candidates that the givens would allow, and the marks do not.
    pub(crate) struck: CandidateSet,
}

impl From<&Puzzle> for Position {
    fn from(&puzzle: &Puzzle) -> Position {
        Position { puzzle, struck: CandidateSet::EMPTY }
    }
}

impl From<&Position> for Position {
    fn from(position: &Position) -> Position {
        *position
    }
}

impl Position {
    /// The marks if there are any, and else the givens, if those have exactly one solution.
    pub fn of(givens: &Grid, marks: Option<&PencilMarks>) -> Result<Position, Flaw> {
        if let Some(marks) = marks {
            return marks.position(givens);
        }
        let outcome = super::solve(givens);
        Position::new(&outcome, None).ok_or_else(|| outcome.flaw().expect("it is no puzzle"))
    }

    /// The filled cells.
    pub fn givens(&self) -> &Grid {
        self.puzzle.givens()
    }

    /// The one solution.
    pub fn solution(&self) -> &Grid {
        self.puzzle.solution()
    }

    /// The givens as a puzzle, if the marks say no more than they do.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.struck.is_empty().then_some(self.puzzle)
    }

    pub(crate) fn new(outcome: &Outcome, marks: Option<&PencilMarks>) -> Option<Position> {
        let puzzle = outcome.puzzle().ok()?;
        let struck = marks.map(|marks| *Marks::new(puzzle.givens()).candidates() - marks.0);
        Some(Position { puzzle, struck: struck.unwrap_or_default() })
    }

    pub(crate) fn marks(&self) -> Marks {
        Marks::within(self.givens(), CandidateSet::of(CellSet::ALL, DigitSet::ALL) - self.struck)
    }

    pub(crate) fn board(&self) -> Board {
        let mut board = Board::new(self.givens());
        for cell in self.struck.cells() {
            board.set(cell, DigitSet::ALL - self.struck.digits(cell));
        }
        board
    }
}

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
        let mut singles = Grid::EMPTY;
        Cell::all().for_each(|cell| singles.set(cell, self.0.digits(cell).single()));
        let mut solving =
            [Solving { board: Some(self.board()), outcome: Outcome::pending(&singles) }];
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

    pub(crate) fn board(&self) -> Board {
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
