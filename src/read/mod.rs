//! Reading puzzles in whatever form they come. `docs/formats.md` lists the forms.
//!
//! A [`Reader`] looks at the start of its input and then either parses one whole JSON or XML
//! document, or streams the input line by line through [`text::Text`].

mod block;
mod chars;
mod json;
mod lines;
mod one_line;
mod row;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod xml;

use std::collections::VecDeque;
use std::io::{self, Read};

use crate::grid::Grid;
use lines::{Line, Lines};
pub use one_line::resembles_a_puzzle;
use text::Text;

const MAX_LINE: usize = 1 << 20;
const MAX_DOCUMENT: usize = 256 << 20;
const MAX_NESTING: usize = 64;

/// A grid as it was found.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// Nothing is promised about it.
    pub grid: Grid,
    /// The text that came with it.
    pub name: Option<String>,
    /// Where it starts, from 1.
    pub line: u64,
}

/// Why there is no record.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// A record cannot be read, and the reader goes on after it.
    #[error("{cause}")]
    Unreadable {
        /// Where. Without a line, it is the whole input.
        line: Option<u64>,
        /// Why.
        cause: String,
    },
    /// The input failed, and the reader ends.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Something was left out on purpose.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Note {
    /// Where it first was.
    pub line: u64,
    /// What.
    pub text: &'static str,
}

/// The items that are ready to be handed out.
#[derive(Default)]
struct Found {
    items: VecDeque<Result<Record, ReadError>>,
    notes: Vec<Note>,
    notes_given: Vec<&'static str>,
    /// Entries and problems so far.
    records: u64,
}

impl Found {
    const MARKS_DROPPED: &str = "pencil marks dropped: the puzzle is the cells with one candidate";

    fn entry(&mut self, line: u64, grid: Grid, name: Option<&str>) {
        let name = name.map(str::trim).filter(|name| !name.is_empty()).map(String::from);
        self.items.push_back(Ok(Record { grid, name, line }));
        self.records += 1;
    }

    fn problem(&mut self, line: impl Into<Option<u64>>, cause: impl Into<String>) {
        self.items.push_back(Err(ReadError::Unreadable { line: line.into(), cause: cause.into() }));
        self.records += 1;
    }

    fn note(&mut self, line: u64, text: &'static str) {
        if !self.notes_given.contains(&text) {
            self.notes_given.push(text);
            self.notes.push(Note { line, text });
        }
    }
}

/// Yields the records of one input in order.
pub struct Reader<R> {
    lines: Lines<R>,
    text: Text,
    found: Found,
    stage: Stage,
}

#[derive(PartialEq)]
enum Stage {
    Start,
    Streaming,
    Done,
}

impl<R: Read> Reader<R> {
    /// Each note comes once an input.
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.found.notes)
    }

    /// Reads nothing yet.
    pub fn new(input: R) -> Reader<R> {
        let (lines, stage) = (Lines::new(input), Stage::Start);
        Reader { lines, text: Text::default(), found: Found::default(), stage }
    }

    /// Whether the next item may have to wait for more input.
    pub fn may_wait(&self) -> bool {
        self.found.items.is_empty() && self.lines.is_drained()
    }

    fn start(&mut self) -> io::Result<()> {
        self.stage = Stage::Streaming;
        if let Some(cause) = self.lines.open()? {
            self.found.problem(None, cause);
            self.stage = Stage::Done;
            return Ok(());
        }
        let read: fn(&str, &mut Found) = match self.lines.first_visible_byte()? {
            Some(b'<') if xml::is_document(&self.lines.peek_lines(1)?) => xml::read,
            Some(b'[' | b'{') if json::is_document(&self.lines.peek_lines(12)?) => {
                |document, found| json::read(document, 1, found)
            }
            _ => return Ok(()),
        };
        match self.lines.rest(MAX_DOCUMENT)? {
            Some(document) => read(&document, &mut self.found),
            None => self.found.problem(
                None,
                "the document is over 256 MiB; lines, CSV and JSON Lines have no such limit",
            ),
        }
        self.finish();
        Ok(())
    }

    fn read_line(&mut self) -> io::Result<()> {
        match self.lines.next()? {
            Some((number, Line::Text(line))) => self.text.line(number, &line, &mut self.found),
            Some((number, Line::TooLong)) => {
                self.text.flush(&mut self.found);
                self.found.problem(number, "the line is over 1 MiB long");
            }
            None => self.finish(),
        }
        Ok(())
    }

    fn finish(&mut self) {
        self.text.flush(&mut self.found);
        if self.found.records == 0 {
            self.found.problem(None, "no puzzle found");
        }
        self.stage = Stage::Done;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.found.items.pop_front() {
                return Some(item);
            }
            let step = match self.stage {
                Stage::Done => return None,
                Stage::Start => self.start(),
                Stage::Streaming => {
                    if self.text.is_between_plain_lines()
                        && let Some((line, grid)) = self.lines.plain_puzzle()
                    {
                        return Some(Ok(Record { grid, name: None, line }));
                    }
                    self.read_line()
                }
            };
            if let Err(error) = step {
                self.stage = Stage::Done;
                return Some(Err(error.into()));
            }
        }
    }
}

/// Reads a field of a table or a document, which holds a puzzle on one line or on nine. Returns
/// false, and reports nothing, if it is just text.
fn read_embedded(field: &str, line: u64, name: Option<&str>, found: &mut Found) -> bool {
    match one_line::parse(&field.replace(['\n', '\r'], " ")) {
        Some(Ok(puzzles)) => puzzles.report(line, name.or(Some("")), found),
        Some(Err(cause)) => found.problem(line, cause),
        None => return false,
    }
    true
}
