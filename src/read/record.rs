//! What a reader gives.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::grid::{Grid, PencilMarks};
use crate::solve::{Flaw, Position, solve};

/// A grid as it was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The givens. Nothing is promised about them.
    pub grid: Grid,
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

impl Record {
    /// Its marks, or else all that its givens leave open.
    pub fn candidates(&self) -> PencilMarks {
        self.marks.as_deref().copied().unwrap_or_else(|| (&self.grid).into())
    }

    /// Its marks, or else its givens, if they have exactly one solution.
    pub fn position(&self) -> Result<Position, Flaw> {
        if let Some(marks) = &self.marks {
            return marks.position(&self.grid);
        }
        let outcome = solve(&self.grid);
        Position::new(&outcome, None).ok_or_else(|| outcome.flaw().expect("it is no puzzle"))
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
}
