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
pub(crate) use one_line::resembles_a_puzzle;
use text::Text;

const MAX_LINE: usize = 1 << 20;
const MAX_DOCUMENT: usize = 256 << 20;
const MAX_NESTING: usize = 64;

/// A grid as it was found.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub grid: Grid,
    pub name: Option<String>,
    pub line: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Item {
    Entry(Entry),
    /// A record that cannot be read. Without a line, it is the whole input.
    Problem {
        line: Option<u64>,
        cause: String,
    },
    /// Something was left out on purpose. Each note comes once an input.
    Note {
        line: u64,
        text: &'static str,
    },
}

/// The items that are ready to be handed out.
#[derive(Default)]
struct Found {
    items: VecDeque<Item>,
    notes_given: Vec<&'static str>,
    /// Entries and problems so far.
    records: u64,
}

impl Found {
    const MARKS_DROPPED: &str = "pencil marks dropped: the puzzle is the cells with one candidate";

    fn entry(&mut self, line: u64, grid: Grid, name: Option<&str>) {
        let name = name.map(str::trim).filter(|name| !name.is_empty()).map(String::from);
        self.items.push_back(Item::Entry(Entry { grid, name, line }));
        self.records += 1;
    }

    fn problem(&mut self, line: impl Into<Option<u64>>, cause: impl Into<String>) {
        self.items.push_back(Item::Problem { line: line.into(), cause: cause.into() });
        self.records += 1;
    }

    fn note(&mut self, line: u64, text: &'static str) {
        if !self.notes_given.contains(&text) {
            self.notes_given.push(text);
            self.items.push_back(Item::Note { line, text });
        }
    }
}

/// Yields the items of one input in order, and ends after an I/O error.
pub(crate) struct Reader {
    lines: Lines,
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

impl Reader {
    pub fn new(input: impl Read + Send + 'static) -> Reader {
        let (lines, stage) = (Lines::new(Box::new(input)), Stage::Start);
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

impl Iterator for Reader {
    type Item = io::Result<Item>;

    #[inline]
    fn next(&mut self) -> Option<io::Result<Item>> {
        loop {
            if let Some(item) = self.found.items.pop_front() {
                return Some(Ok(item));
            }
            let step = match self.stage {
                Stage::Done => return None,
                Stage::Start => self.start(),
                Stage::Streaming => {
                    if self.text.is_between_plain_lines()
                        && let Some((line, grid)) = self.lines.plain_puzzle()
                    {
                        return Some(Ok(Item::Entry(Entry { grid, name: None, line })));
                    }
                    self.read_line()
                }
            };
            if let Err(error) = step {
                self.stage = Stage::Done;
                return Some(Err(error));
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
