//! Verdicts, and proper puzzles.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use super::layout::Layout;
use super::position::Position;
use super::search::Search;
use super::{AnyGrid, Flaw, Grid, Kind, RulesError};
use crate::logic::Level;
use crate::monitor::{Cancelled, Monitor};
use crate::names::serde_as_text;
use crate::solve::Verdict;

/// What a search found out about a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The grid with its one solution, or why it has none or several.
    pub puzzle: Result<Puzzle, Flaw>,
    /// How often the search guessed. This measures the search, and may change between releases.
    pub guesses: u64,
}

impl Outcome {
    /// Whether there is one solution, several or none.
    pub fn verdict(&self) -> Verdict {
        self.puzzle.as_ref().map_or_else(|flaw| flaw.verdict, |_| Verdict::Unique)
    }
}

/// A grid of any kind with its proven single solution. It displays and is stored as its givens, and is
/// proven again when it is read.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
}

impl Grid {
    /// Solves it, and checks whether the solution is the only one. That may take long where a large
    /// grid has few givens.
    ///
    /// ```
    /// use ninefold::variant::Grid;
    /// use ninefold::{Level, Monitor};
    ///
    /// let puzzle = Grid::from_cells(".1....2..3....3.")?.solve(Monitor::NONE)?.puzzle?;
    /// assert_eq!((puzzle.solution().cells().as_str(), puzzle.level()), ("2143342143121234", Level::Easy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve(&self, monitor: Monitor<'_>) -> Result<Outcome, Cancelled> {
        let (layout, mut search, mut solutions) =
            (Layout::of(self), Search::new(monitor), Vec::new());
        search.for_each_solution(Position::new(&layout, &self.values), &mut |solution| {
            solutions.push(self.holding(solution));
            if solutions.len() == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let puzzle = match &solutions[..] {
            [] => Err(Flaw::no_solution(self, &layout)),
            [only] => Ok(Puzzle { givens: self.clone(), solution: only.clone() }),
            [first, second, ..] => Err(Flaw::several_solutions(self, first, second)),
        };
        Ok(Outcome { puzzle, guesses: search.guesses })
    }

    /// Visits the solutions, in no fixed order, until told to stop.
    pub fn for_each_solution(
        &self,
        monitor: Monitor<'_>,
        mut visit: impl FnMut(Grid) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        let layout = Layout::of(self);
        Search::new(monitor)
            .for_each_solution(Position::new(&layout, &self.values), &mut |solution| {
                visit(self.holding(solution))
            })
    }
}

impl Puzzle {
    /// An empty grid that takes the room of a puzzle in a trial of a layout.
    #[doc(hidden)]
    pub fn stand_in(kind: Kind) -> Puzzle {
        Puzzle { givens: Grid::blank(kind), solution: Grid::blank(kind) }
    }

    /// The clues.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The one solution.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    /// The puzzle in the form of the classic engine, if it is of that kind.
    pub fn classic(&self) -> Option<crate::Puzzle> {
        Some(crate::Puzzle::proven(self.givens.classic()?, self.solution.classic()?))
    }

    /// The first set of techniques that solves it.
    pub fn level(&self) -> Level {
        match self.classic() {
            Some(classic) => crate::level(&classic),
            None => Position::new(&Layout::of(&self.givens), &self.givens.values).level(),
        }
    }
}

impl From<crate::Puzzle> for Puzzle {
    fn from(puzzle: crate::Puzzle) -> Puzzle {
        let givens = Grid::from(*puzzle.givens());
        Puzzle { solution: givens.holding(puzzle.solution().values()), givens }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.givens.classic() {
            Some(classic) => classic.fmt(f),
            None => self.givens.fmt(f),
        }
    }
}

/// Why a text is not a proper puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePuzzleError {
    /// It is no grid.
    #[error(transparent)]
    Grid(#[from] RulesError),
    /// It does not have exactly one solution.
    #[error(transparent)]
    Improper(#[from] Flaw),
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Puzzle, ParsePuzzleError> {
        Ok(text.parse::<AnyGrid>()?.prove(Monitor::NONE).expect("nothing cancels it")?)
    }
}

serde_as_text!(Puzzle);
