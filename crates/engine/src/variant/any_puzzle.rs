//! A proper puzzle of whatever kind.

use super::{AnyGrid, Puzzle};
use crate::solve::Position;

/// A proper puzzle in the form of the engine that takes it. A classic one stays light, since there may
/// be millions, and keeps the pencil marks that it starts from.
///
/// ```
/// use ninefold::read::Reader;
/// use ninefold::{Explainer, Monitor};
///
/// let record = Reader::new(&b".1....2..3....3."[..]).next().unwrap()?;
/// let puzzle = record.prove(Monitor::NONE)??;
/// assert_eq!(puzzle.solution().cells(), "2143342143121234");
/// assert_eq!(Explainer::new().explain_any(&puzzle, Monitor::NONE)?.len(), 12);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnyPuzzle(pub(super) Form);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Form {
    Classic(crate::Puzzle),
    Marked(Box<Position>),
    Variant(Puzzle),
}

impl AnyPuzzle {
    /// The filled cells.
    #[inline]
    pub fn givens(&self) -> AnyGrid {
        match &self.0 {
            Form::Classic(puzzle) => (*puzzle.givens()).into(),
            Form::Marked(position) => (*position.givens()).into(),
            Form::Variant(puzzle) => puzzle.givens.clone().into(),
        }
    }

    /// The one solution.
    #[inline]
    pub fn solution(&self) -> AnyGrid {
        match &self.0 {
            Form::Classic(puzzle) => (*puzzle.solution()).into(),
            Form::Marked(position) => (*position.solution()).into(),
            Form::Variant(puzzle) => puzzle.solution.clone().into(),
        }
    }

    /// The puzzle, if it is a classic one that needs no pencil marks.
    pub fn classic(&self) -> Option<crate::Puzzle> {
        if let Form::Classic(puzzle) = self.0 { Some(puzzle) } else { None }
    }

    /// The puzzle with its rules spelt out, unless it needs pencil marks.
    pub fn into_variant(self) -> Option<Puzzle> {
        match self.0 {
            Form::Classic(puzzle) => Some(puzzle.into()),
            Form::Marked(_) => None,
            Form::Variant(puzzle) => Some(puzzle),
        }
    }
}

impl From<crate::Puzzle> for AnyPuzzle {
    #[inline]
    fn from(puzzle: crate::Puzzle) -> AnyPuzzle {
        AnyPuzzle(Form::Classic(puzzle))
    }
}

impl From<Position> for AnyPuzzle {
    fn from(position: Position) -> AnyPuzzle {
        AnyPuzzle(position.puzzle().map_or_else(|| Form::Marked(position.into()), Form::Classic))
    }
}

impl From<Puzzle> for AnyPuzzle {
    fn from(puzzle: Puzzle) -> AnyPuzzle {
        AnyPuzzle(puzzle.classic().map_or(Form::Variant(puzzle), Form::Classic))
    }
}
