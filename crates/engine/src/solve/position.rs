//! Where rating and explaining start.

use super::{Board, Flaw, Outcome, Puzzle};
use crate::grid::{CandidateSet, DigitSet, Grid, PencilMarks};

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

    #[doc(hidden)]
    pub fn new(outcome: &Outcome, marks: Option<&PencilMarks>) -> Option<Position> {
        let puzzle = outcome.puzzle().ok()?;
        let struck = marks.map(|marks| puzzle.givens().candidates() - marks.0);
        Some(Position { puzzle, struck: struck.unwrap_or_default() })
    }

    pub(crate) fn board(&self) -> Board {
        let mut board = Board::new(self.givens());
        for cell in self.struck.cells() {
            board.set(cell, DigitSet::ALL - self.struck.digits(cell));
        }
        board
    }
}
