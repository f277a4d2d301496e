//! Where something stands in an input, and what is left out there.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Where something stands in its input. It displays as `line 7`, `sheet "May", row 7` or `grid 2`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// The line of a text, the row of a sheet or the grid of a picture, from 1.
    pub line: u64,
    /// In a workbook, the name of the sheet.
    pub sheet: Option<Arc<String>>,
    /// Whether the input is a picture.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_in_a_picture: bool,
}

impl Place {
    #[inline]
    pub(super) fn at(line: u64) -> Place {
        Place { line, sheet: None, is_in_a_picture: false }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.sheet {
            Some(sheet) => write!(f, "sheet {sheet:?}, row {}", self.line),
            None if self.is_in_a_picture => write!(f, "grid {}", self.line),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LeftOut {
    /// The givens alone are a proper puzzle, and the reader [prefers them](super::Reader::prefer_givens).
    PencilMarks,
    /// Digits that a player has filled in.
    Entries,
    /// Candidates that a player has ruled out.
    StruckCandidates,
    /// Drawings, or rules in words, beside the rules that a program can read.
    Drawings,
    /// A grid that only fills in a puzzle near it.
    Solution,
    /// The puzzle is written in other symbols than results are.
    Symbols,
    /// So many comments hold a whole puzzle.
    Comments(u64),
    /// Letters of a file that is not UTF-8, and whose [`Encoding`](super::Encoding) was not given.
    Letters,
    /// A picture's pencil marks, and entries that are too unclear.
    Writing,
    /// The difference between a picture's givens and its entries, if it has any.
    UntoldEntries,
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            LeftOut::PencilMarks => "pencil marks dropped: the puzzle is the cells with one candidate",
            LeftOut::Entries => "a player's entries dropped: the puzzle is the givens",
            LeftOut::StruckCandidates => "struck candidates ignored: the puzzle is the givens",
            LeftOut::Drawings => "drawings and rules in words were not read, and no output has them",
            LeftOut::Solution => "skipped the solution or game state of another puzzle",
            LeftOut::Symbols => "symbols renamed: letters from A, or digits from 0, are taken as 1 to 9 and then A on",
            LeftOut::Comments(1) => "1 puzzle stands in a comment, and was not read",
            LeftOut::Comments(count) => return write!(f, "{count} puzzles stand in comments from here on, and were not read"),
            LeftOut::Writing => "pencil marks or unclear entries were not read",
            LeftOut::UntoldEntries => "all printed digits are taken as givens: if some are a player's entries, they cannot be told apart",
            LeftOut::Letters => "this is no UTF-8 text, so some letters are lost; save the file as UTF-8",
        })
    }
}
