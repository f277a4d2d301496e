//! What a reader gives.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::grid::PencilMarks;
use crate::monitor::{Cancelled, Monitor};
use crate::solve::{Position, for_each_solution};
use crate::variant::{AnyGrid, AnyPuzzle, Flaw};

/// A grid as it was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The givens and their rules. Nothing is promised about the givens.
    pub grid: AnyGrid,
    /// The text that came with it.
    pub name: Option<String>,
    /// Where it starts.
    pub place: Place,
    /// The candidates of all cells, if it had pencil marks or a player's entries.
    pub marks: Option<Box<PencilMarks>>,
    /// The headings and fields of its table's other columns, if the reader
    /// [keeps them](super::Reader::keep_columns).
    pub columns: Vec<(Arc<str>, String)>,
}

/// As if it stood alone in an input.
impl From<AnyGrid> for Record {
    fn from(grid: AnyGrid) -> Record {
        let place = Place { line: 1, sheet: None };
        Record { grid, name: None, place, marks: None, columns: Vec::new() }
    }
}

impl Record {
    /// As [`AnyGrid::prove`], but from its marks if it has any.
    pub fn prove(&self, monitor: Monitor<'_>) -> Result<Result<AnyPuzzle, Flaw>, Cancelled> {
        Ok(match &self.grid {
            AnyGrid::Classic(grid) => {
                Position::of(grid, self.marks.as_deref()).map(Into::into).map_err(Into::into)
            }
            AnyGrid::Variant(grid) => grid.solve(monitor)?.puzzle.map(Into::into),
        })
    }

    /// Visits the solutions that fit its marks, in no fixed order, until told to stop. Only other sizes
    /// and rules need the monitor.
    pub fn for_each_solution(
        &self,
        monitor: Monitor<'_>,
        mut visit: impl FnMut(AnyGrid) -> ControlFlow<()>,
    ) -> Result<(), Cancelled> {
        match (&self.grid, &self.marks) {
            (AnyGrid::Variant(grid), _) => {
                return grid.for_each_solution(monitor, |solution| visit(solution.into()));
            }
            (_, Some(marks)) => marks.for_each_solution(|solution| visit(solution.into())),
            (AnyGrid::Classic(grid), _) => {
                for_each_solution(grid, |solution| visit(solution.into()))
            }
        }
        Ok(())
    }
}

/// Where something stands in its input. It displays as `line 7`, or `sheet "May", row 7`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// The line of a text or the row of a sheet, from 1.
    pub line: u64,
    /// In a workbook, the name of the sheet.
    pub sheet: Option<Arc<String>>,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.sheet {
            Some(sheet) => write!(f, "sheet {sheet:?}, row {}", self.line),
            None => write!(f, "line {}", self.line),
        }
    }
}

/// Says that something is not part of any record's grid, on purpose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Where the first of its kind stands.
    pub place: Place,
    /// What it is.
    pub left_out: LeftOut,
}

/// What a [`Note`] is about. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[non_exhaustive]
pub enum LeftOut {
    /// They are in [`Record::marks`].
    #[strum(to_string = "pencil marks dropped: the puzzle is the cells with one candidate")]
    PencilMarks,
    /// They are in [`Record::marks`].
    #[strum(to_string = "a player's entries dropped: the puzzle is the digits without a +")]
    Entries,
    /// They are missing from [`Record::marks`].
    #[strum(to_string = "struck candidates ignored: the puzzle is the givens")]
    StruckCandidates,
    /// A grid that only fills in a puzzle near it.
    #[strum(to_string = "skipped the solution or game state of another puzzle")]
    Solution,
    /// The record names or describes rules that are not supported, or not in that form.
    #[strum(
        to_string = "rules left out: they are not known, or not in this form, so the puzzle is taken without them"
    )]
    Rules,
    /// It stands apart from any puzzle.
    #[strum(
        to_string = "a map of regions left out: to make a jigsaw, put it after its puzzle on the same line"
    )]
    Regions,
    /// The puzzle is written in other symbols than results are.
    #[strum(
        to_string = "symbols renamed: letters from A, or digits from 0, are taken as 1 to 9 and then A to G"
    )]
    Symbols,
}

impl LeftOut {
    /// Whether [`Record::marks`] has it, so that it is no news to those who use them.
    pub fn is_in_marks(self) -> bool {
        matches!(self, LeftOut::PencilMarks | LeftOut::Entries | LeftOut::StruckCandidates)
    }
}
