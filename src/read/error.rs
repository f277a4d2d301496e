//! Why a part of the input gives no record.

use std::io;

use super::{MAX_DOCUMENT, MAX_LINE, MAX_NESTING, Place};
use crate::grid::Cell;
use crate::variant::{Kind, LINE_START, RulesError};

/// Why there is no record. Only after the first kind does a reader go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// What stands at this place looks like a puzzle, and cannot be read as one.
    #[error("{0}: {1}")]
    Record(Place, Cause),
    /// The input as a whole cannot be read, or the rest of it.
    #[error("{0}")]
    Input(Cause),
    /// The input failed.
    #[error(transparent)]
    Io(io::Error),
}

/// What is wrong with a record or an input. Texts in it are the start of the input's own.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// There are no bytes.
    #[error("there is nothing to read: it is empty")]
    Empty,
    /// It is of this other kind.
    #[error("this is {0}, not text")]
    NotText(&'static str),
    /// Nothing in it looks like a puzzle.
    #[error("no puzzle found")]
    NoPuzzle,
    /// A line is over the limit.
    #[error("the line is over {} MiB long", MAX_LINE >> 20)]
    LineTooLong,
    /// A document or a workbook is over the limit, once it is unpacked.
    #[error("the document is over {} MiB; lines, CSV and JSON Lines have no such limit", MAX_DOCUMENT >> 20)]
    TooLarge,
    /// A document in this language is nested beyond the limit.
    #[error("the {0} is nested deeper than {MAX_NESTING} levels")]
    TooDeep(&'static str),
    /// The library for this kind of file gave this reason.
    #[error("the {0} is damaged: {1}")]
    Damaged(&'static str, String),
    /// A puzzle on one line or in one list has this many cells.
    #[error("the puzzle has {0} cells, not 81")]
    CellCount(usize),
    /// It has 81, but in groups of different sizes.
    #[error("the puzzle is broken into uneven parts")]
    UnevenParts,
    /// The character at this place of a line, from 0, is no cell.
    #[error("cell {} is {:?}, not a digit or a blank", numbered(*.0), .1)]
    Character(usize, char),
    /// A line of pencil marks has this many characters.
    #[error("the pencil marks have {0} characters, not 729")]
    MarkCount(usize),
    /// On such a line, a digit of this cell stands where another belongs.
    #[error("a pencil mark of {0} is out of its place")]
    MarkOutOfPlace(Cell),
    /// A grid has this many rows.
    #[error("{}", row_count(*.0))]
    RowCount(usize),
    /// This row, from 1, has this many cells.
    #[error("row {0} has {1} cells, not 9")]
    RowLength(usize, usize),
    /// This row, from 1, has this text for a cell.
    #[error("row {0} holds {1}, which is not a digit or a blank")]
    RowText(usize, String),
    /// This item of a list is no cell.
    #[error("row {}, column {} holds {}, which is not a digit or a blank", .0.row() + 1, .0.column() + 1, .1)]
    CellText(Cell, String),
    /// Among so many rows, some may be margins or belong to another grid.
    #[error("it is unclear where a grid starts and ends among these {0} rows")]
    UnclearRows(usize),
    /// Likewise among so many columns.
    #[error("the sheet has {0} columns, and it is unclear which 9 are the grid")]
    UnclearColumns(usize),
    /// So many short lines of digits give no proper puzzle, however their blanks are filled in.
    #[error("these {0} short lines of digits make no proper puzzle; write each blank as a dot")]
    ShortRows(usize),
    /// It is a square with this many cells to a side, and no Sudoku that can be read.
    #[error("{}", other_size(*.0))]
    OtherSize(usize),
    /// Its cells are as many as those of this size, but it may be a 9x9 that is cut short.
    #[error("the puzzle has {} cells, not 81; if it is a {size}x{size}, write {LINE_START}{size}x{size}: before them", .0 * .0, size = .0)]
    UnclearSize(usize),
    /// So many rows have the second number of cells each.
    #[error("these {0} rows of {1} cells make no {1}x{1} grid")]
    RowsOfSize(usize, usize),
    /// Its size or its rules are not sound.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// The drawing under a puzzle's one line shows another puzzle.
    #[error(
        "the drawing differs from the line above it, which is what counts; change that line, and remove the drawing"
    )]
    ChangedDrawing,
    /// A spreadsheet has rounded the puzzle to this.
    #[error(
        "a spreadsheet has turned the puzzle into the number {0}, and its cells are lost; go back to the original, and open that column as text"
    )]
    TurnedIntoNumber(String),
    /// This stands where its neighbours have a puzzle.
    #[error("no puzzle in {0}")]
    NoPuzzleIn(String),
    /// A table's record has this in its puzzle column.
    #[error("the puzzle column holds {0}, not 81 cells")]
    PuzzleColumn(String),
    /// A record has the first number of fields, and its table the second.
    #[error("the record has {0} fields, not {1}")]
    FieldCount(usize, usize),
    /// A quoted field does not end.
    #[error("a quote is opened and never closed")]
    OpenQuote,
    /// The cells are objects with places or flags, whose meaning differs from program to program.
    #[error(
        "the cells are described one by one, in a form that is not known; export the givens as a line or a grid"
    )]
    CellObjects,
    /// A link holds its puzzle in a code of that site's own.
    #[error(
        "the link holds its puzzle in a code that is not known; export the puzzle from that site as text"
    )]
    UnknownLink,
    /// An OpenSudoku game is cut short or garbled.
    #[error("the saved game does not have 81 sound cells")]
    SavedGame,
}

impl Cause {
    /// Whether it can only have been a puzzle, rather than some long number or other list.
    pub(super) fn is_near_miss(&self) -> bool {
        match self {
            Cause::CellCount(count) => (60..=100).contains(count),
            Cause::NoPuzzleIn(_) | Cause::CellObjects | Cause::ShortRows(_) => false,
            Cause::OtherSize(_) | Cause::UnclearSize(_) | Cause::UnknownLink => false,
            _ => true,
        }
    }

    /// For a square of this side, if that is a Sudoku of another size.
    pub(super) fn other_size(side: usize) -> Option<Cause> {
        [4, 6, 12, 16, 25].contains(&side).then_some(Cause::OtherSize(side))
    }
}

fn other_size(size: usize) -> String {
    match Kind::sized(size) {
        Ok(_) => format!(
            "this {size}x{size} grid holds something that is no digit up to {size} and no blank"
        ),
        Err(error) => error.to_string(),
    }
}

fn numbered(index: usize) -> String {
    match index {
        ..81 => format!("{} ({})", index + 1, Cell::at(index)),
        _ => (index + 1).to_string(),
    }
}

fn row_count(count: usize) -> String {
    match count {
        1 => "this row stands alone, and a grid has 9".into(),
        ..17 => format!("the grid has {count} rows, not 9"),
        _ => format!("these {count} rows do not divide into grids of 9"),
    }
}

/// The start of a user's text, short enough to quote in a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
