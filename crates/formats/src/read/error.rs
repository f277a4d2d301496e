//! Why a part of the input gives no record.

use std::io;

use engine::{Cell, GridError, LINE_START, Rule};

use super::{MAX_DOCUMENT, MAX_ITEMS, MAX_LINE, MAX_NESTING, MAX_TEXT, Place};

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
    /// It has many control characters.
    #[error("this is binary data, or UTF-16 text without a byte order mark; save text as UTF-8")]
    Binary,
    /// A text that has to be right to the letter is not UTF-8.
    #[error("this is no UTF-8 text; save the file as UTF-8, or in a spreadsheet as CSV UTF-8")]
    NotUtf8,
    /// Nothing in it looks like a puzzle.
    #[error("no puzzle found")]
    NoPuzzle,
    /// Nothing in an answer looks like a grid.
    #[error("it has no grid")]
    NoGrid,
    /// An answer has the first number of cells, and its puzzle the second.
    #[error("it has {0} cells, not {1}")]
    OtherSize(usize, usize),
    /// A line is over the limit.
    #[error("the line is over {} MiB long", MAX_LINE >> 20)]
    LineTooLong,
    /// A text that holds no puzzles is over the limit.
    #[error("the text is over {} MiB long", MAX_TEXT >> 20)]
    TextTooLong,
    /// A document or a workbook is over the limit, once it is unpacked.
    #[error("the document is over {} MiB; lines, CSV and JSON Lines have no such limit", MAX_DOCUMENT >> 20)]
    TooLarge,
    /// A document in this language is nested beyond the limit.
    #[error("the {0} is nested deeper than {MAX_NESTING} levels")]
    TooDeep(&'static str),
    /// A document in this language has more elements, or more items in one list, than the limit.
    #[error("the {0} lists over {most} million items; lines, CSV and JSON Lines have no such limit", most = MAX_ITEMS / 1_000_000)]
    TooManyItems(&'static str),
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
    /// A grid has the first number of rows, and needs the second.
    #[error("{}", row_count(*.0, *.1))]
    RowCount(usize, usize),
    /// So many rows have the second number of cells each, which is no size or not theirs.
    #[error("these {0} rows of {1} cells make no grid")]
    RowsOfWidth(usize, usize),
    /// This row, from 1, has the second number of cells, and needs the third.
    #[error("row {0} has {1} cells, not {2}")]
    RowLength(usize, usize, usize),
    /// This row, from 1, has this text for a cell, in a grid of this size.
    #[error("row {0} holds {1}, which is not {cell}", cell = a_cell(*.2))]
    RowText(usize, String, usize),
    /// This cell has this text, in a grid of this size.
    #[error("row {}, column {} holds {}, which is not {}", .0.row() + 1, .0.column() + 1, .1, a_cell(*.2))]
    CellText(Cell, String, usize),
    /// Either could be the blank.
    #[error("the grid has both -1 and 0; if its digits start at 0, add 1 to every cell")]
    ZeroAndMinusOne,
    /// Among so many rows, some may be margins or belong to another grid.
    #[error("it is unclear where a grid starts and ends among these {0} rows")]
    UnclearRows(usize),
    /// Among the first number of columns, several stretches could be a grid of the second.
    #[error("the sheet has {0} columns, and it is unclear which {1} are the grid")]
    UnclearColumns(usize, usize),
    /// So many short lines of digits give no proper puzzle, however their blanks are filled in.
    #[error("these {0} short lines of digits make no proper puzzle; write each blank as a dot")]
    ShortRows(usize),
    /// Its cells are as many as those of this size, but it may be a 9x9 that is cut short.
    #[error("the puzzle has {} cells, not 81; if it is a {size}x{size}, write {LINE_START}{size}x{size}: before them", .0 * .0, size = .0)]
    UnclearSize(usize),
    /// It has this size, which has no boxes, and no regions are given.
    #[error("the puzzle has {} cells, not 81; if it is a {size}x{size} jigsaw, give the map of its regions", .0 * .0, size = .0)]
    NoRegions(usize),
    /// It has the rule of this name, and would be another puzzle without.
    #[error("the puzzle has the rule {0}, which is not supported")]
    UnknownRule(String),
    /// It says that it has this rule, and the rule's parts cannot be read.
    #[error("the puzzle {}, and its {parts} are missing, incomplete or in a form that is not known", under(*.0), parts = .0.parts().unwrap_or_default())]
    UnreadRule(Rule),
    /// A map has no grid before or after it.
    #[error("this map of a jigsaw's regions has no grid beside it")]
    MapAlone,
    /// A spreadsheet has this in place of a puzzle.
    #[error("a spreadsheet's formula has failed here, and gave {0} in place of a puzzle")]
    FailedFormula(String),
    /// Its size or its rules are not sound.
    #[error(transparent)]
    Rules(#[from] GridError),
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
    /// A picture shows no grid, or cannot be opened.
    #[cfg(feature = "photo")]
    #[error(transparent)]
    Photo(#[from] photo::PhotoError),
    /// A grid in a picture has this likeliest reading, which is not to be relied on.
    #[cfg(feature = "photo")]
    #[error("{}", doubtful(.0, .1))]
    Doubtful(photo::Doubt, Box<engine::Grid>),
}

impl Cause {
    /// Whether it can only have been a puzzle, rather than some long number or other list.
    pub(super) fn is_near_miss(&self) -> bool {
        match self {
            Cause::CellCount(count) => (60..=100).contains(count),
            Cause::NoPuzzleIn(_) | Cause::CellObjects | Cause::ShortRows(_) => false,
            Cause::CellText(.., size) => *size == 9,
            Cause::UnclearSize(_)
            | Cause::NoRegions(_)
            | Cause::UnknownLink
            | Cause::LineTooLong => false,
            _ => true,
        }
    }
}

#[cfg(feature = "photo")]
fn doubtful(doubt: &photo::Doubt, givens: &engine::Grid) -> String {
    match doubt {
        photo::Doubt::Rules => doubt.to_string(),
        _ => format!("{doubt}; check this reading, and give it in place of the picture: {givens}"),
    }
}

fn under(rule: Rule) -> String {
    match rule {
        Rule::Killer | Rule::Jigsaw => format!("is a {rule}"),
        _ => format!("has the rule \"{rule}\""),
    }
}

fn a_cell(size: usize) -> String {
    if size == 9 {
        "a digit or a blank".into()
    } else {
        format!("a digit of a {size}x{size} grid or a blank")
    }
}

fn numbered(index: usize) -> String {
    match index {
        ..81 => format!("{} ({})", index + 1, Cell::at(index, 9)),
        _ => (index + 1).to_string(),
    }
}

fn row_count(count: usize, size: usize) -> String {
    match count {
        1 => format!("this row stands alone, and a grid has {size}"),
        _ if count < 2 * size - 1 => format!("the grid has {count} rows, not {size}"),
        _ => format!("these {count} rows do not divide into grids of {size}"),
    }
}

/// The start of a user's text, short enough to quote in a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
