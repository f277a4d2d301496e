//! Reading puzzles in whatever form they come. `docs/formats.md` lists the forms.
//!
//! One rule holds throughout: whatever looks like a puzzle ends up as a [`Record`], as the solution
//! of one, or as a [`ReadError`] with its place. Where a reading is in doubt, it is taken only if it
//! gives a proper puzzle, which a wrong one all but never does.
//!
//! ```text
//!   bytes --+-- lines ------ text --+-- line/     whole puzzles on one line, `named/` forms first
//!           |                  |    +-- rows/     runs of rows
//!           +-- workbook/ -----+    +-- tables/   records of fields        --> neighbours --> found
//!           |                       +-- rules/    maps and lists of cages
//!           +-- a document ------------ trees/    JSON and XML
//!           +-- a JPEG or a PNG ------- picture   the grids that the crate `photo` sees
//! ```
//!
//! A form that says what it is comes before any guess, and is read whole or refused whole. The other
//! readers all make a square of `symbol`s, which `cells` turns into a grid of whatever size it has.
//! `neighbours` joins a grid to the rules beside it, and tells solutions from puzzles.

#[cfg(test)]
mod accounting_tests;
mod answer;
mod bytes;
mod cells;
mod comments;
mod decoration;
mod encoding;
mod error;
mod finding;
mod found;
mod joined;
mod line;
mod lines;
mod members;
mod named;
mod neighbours;
mod note;
#[cfg(feature = "photo")]
mod picture;
mod record;
mod role;
mod rows;
mod rules;
mod samurai;
mod some_marks;
mod symbol;
mod tables;
#[cfg(test)]
mod tests;
mod text;
mod trees;
mod workbook;

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Read};

pub use answer::answer;
pub use encoding::Encoding;
pub use error::{Cause, ReadError};
pub use line::resembles_a_puzzle;
pub use note::{LeftOut, Note, Place};
pub use record::Record;
pub use role::heading_words;
pub use tables::separator_of;

use bytes::{Decoded, Opened};
use engine::Rule;
use finding::Finding;
use found::Found;
use lines::{Line, Lines};
use role::Columns;
use text::Text;
use trees::Document;

const MAX_LINE: usize = 1 << 20;
const MAX_DOCUMENT: usize = 256 << 20;
const MAX_ITEMS: usize = 3_000_000;
/// A list with an item on each line is read line by line if it is longer than this.
const LONGEST_HELD_LIST: usize = 16 << 20;
/// For a text that holds no puzzles, such as a preface.
const MAX_TEXT: usize = 16 << 20;
const MAX_NESTING: usize = 64;

/// Yields the records of one input in order, and an error for each that cannot be read.
///
/// It tells the form by the contents alone. Lines, CSV and JSON Lines stream, in bounded memory.
///
/// ```
/// use ninefold::read::{ReadError, Reader};
///
/// let file = "name,puzzle
/// Tea break,23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43
/// Draft,23...5.1..1.8...92.........39..8.6";
/// let mut reader = Reader::new(file.as_bytes());
///
/// let record = reader.next().unwrap()?;
/// assert_eq!((record.name.as_deref(), record.place.line), (Some("Tea break"), 2));
///
/// let error = reader.next().unwrap().unwrap_err();
/// assert_eq!(error.to_string(), "line 3: the puzzle has 34 cells, not 81");
/// # Ok::<(), ReadError>(())
/// ```
pub struct Reader<R> {
    state: State<R>,
    text: Text,
    found: Found,
    encoding: Option<Encoding>,
}

#[allow(
    clippy::large_enum_variant,
    reason = "there is one, and the large state is the lasting one"
)]
enum State<R> {
    Start(R),
    Streaming(Lines<Decoded<R>>),
    Done,
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}

impl<R: Read> Reader<R> {
    /// Reads nothing yet, and needs no buffer around `input`.
    pub fn new(input: R) -> Reader<R> {
        Reader {
            state: State::Start(input),
            text: Text::default(),
            found: Found::default(),
            encoding: None,
        }
    }

    /// Fills in [`Record::columns`] for tables with a header, and for records in JSON.
    pub fn keep_columns(mut self, keep: bool) -> Reader<R> {
        self.found.columns = if keep { Columns::Kept } else { Columns::Dropped };
        self
    }

    /// Takes one puzzle from each record of a table or of JSON, by its heading. All else goes to
    /// [`Record::columns`] as it is, however much it looks like a puzzle.
    pub fn with_answers(mut self) -> Reader<R> {
        self.found.columns = Columns::WithAnswers;
        self
    }

    /// Takes the text to be in this encoding rather than in UTF-8, unless it has a byte order mark.
    pub fn encoding(self, encoding: Option<Encoding>) -> Reader<R> {
        Reader { encoding, ..self }
    }

    /// Drops pencil marks and a player's entries, with a note, where the givens alone are a proper puzzle.
    pub fn prefer_givens(mut self, prefer: bool) -> Reader<R> {
        self.found.prefers_givens = prefer;
        self
    }

    /// Gives these rules to the puzzles that state none.
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Reader<R> {
        self.found.rules = rules.into_iter().collect();
        self
    }

    /// Takes plain cells of this size as they are. Otherwise a short line that is no proper puzzle,
    /// such as a player's entries, counts as a damaged 9x9.
    pub fn expecting_size(mut self, size: usize) -> Reader<R> {
        self.found.expected_size = Some(size);
        self
    }

    /// What has been left out on purpose since the last call. Each kind is noted once an input.
    #[inline]
    pub fn take_notes(&mut self) -> Vec<Note> {
        self.found.take_notes()
    }

    /// Whether the next record may have to wait for more input, as from a keyboard or a pipe.
    #[inline]
    pub fn may_wait(&self) -> bool {
        !self.found.has_ready()
            && !matches!(&self.state, State::Streaming(lines) if !lines.is_drained())
    }

    fn start(&mut self, input: R) -> io::Result<()> {
        match bytes::open(input, self.encoding)? {
            Opened::Refused(cause) => self.found.refuse(cause),
            Opened::Workbook(bytes) => workbook::read(&bytes, &mut self.found),
            #[cfg(feature = "photo")]
            Opened::Picture(input) => picture::read(input, &mut self.found)?,
            #[cfg(not(feature = "photo"))]
            Opened::Picture(_) => self.found.refuse(Cause::NotText("a picture")),
            Opened::Text(decoded) => {
                let mut lines = Lines::new(decoded);
                if !self.read_as_a_whole(&mut lines)? {
                    self.state = State::Streaming(lines);
                }
            }
        }
        Ok(())
    }

    /// Deals with an input that is no text, or is one document. Returns whether it was either.
    fn read_as_a_whole(&mut self, lines: &mut Lines<Decoded<R>>) -> io::Result<bool> {
        if let Some(cause) = bytes::why_no_text(lines.peek_bytes()?) {
            self.found.refuse(cause);
            return Ok(true);
        }
        let head = match lines.first_visible_byte()? {
            Some(b'<' | b'S') => lines.peek_lines(1)?,
            Some(b'[' | b'{') => lines.peek_lines(12)?,
            _ => return Ok(false),
        };
        let Some(document) = Document::starting(&head) else { return Ok(false) };
        let streams = Document::streams(&head);
        Ok(match lines.peek_all(if streams { LONGEST_HELD_LIST } else { MAX_DOCUMENT })? {
            Some(text) => {
                first_damaged_line(&text)
                    .into_iter()
                    .for_each(|line| self.found.note(line, LeftOut::Letters));
                document.read(&text, &mut self.found)
            }
            None if streams => false,
            None => {
                self.found.refuse(Cause::TooLarge);
                true
            }
        })
    }

    /// Reads a little more. The state is `Done` afterwards if there is nothing left.
    fn advance(&mut self) -> io::Result<()> {
        if let State::Streaming(lines) = &mut self.state {
            if lines.is_drained() && self.text.holds_no_lines() {
                self.found.pause();
                if self.found.has_ready() {
                    return Ok(());
                }
            }
            match lines.next()? {
                Some((number, Line::Text(line))) => {
                    if first_damaged_line(&line).is_some() {
                        self.found.note(number, LeftOut::Letters);
                    }
                    self.text.line(number, &line, &mut self.found);
                }
                Some((number, Line::TooLong)) => {
                    self.text.flush(&mut self.found);
                    self.found.add(Finding::error(number, Cause::LineTooLong));
                }
                None => self.state = State::Done,
            }
        } else if let State::Start(input) = std::mem::replace(&mut self.state, State::Done) {
            self.start(input)?;
        }
        Ok(())
    }
}

/// The line, from 1, on which decoding first had to put a stand-in.
#[allow(clippy::ptr_arg, reason = "the text is owned only if decoding had to change it")]
fn first_damaged_line(text: &Cow<'_, str>) -> Option<u64> {
    let Cow::Owned(text) = text else { return None };
    Some(1 + text[..text.find(char::REPLACEMENT_CHARACTER)?].matches('\n').count() as u64)
}

/// The text of a small file that holds no puzzles, such as a list of names. It is decoded as a
/// [`Reader`] would do it.
///
/// ```
/// assert_eq!(ninefold::read::text(&b"\xff\xfex\0.\0"[..], None)?, "x.");
/// # Ok::<(), ninefold::read::ReadError>(())
/// ```
///
/// # Errors
///
/// If it is no text, has a letter that cannot be decoded, or is over 16 MiB.
pub fn text(input: impl Read, encoding: Option<Encoding>) -> Result<String, ReadError> {
    let mut lines = match bytes::open(input, encoding).map_err(bytes::blame)? {
        Opened::Text(decoded) => Lines::new(decoded),
        Opened::Workbook(_) => {
            return Err(ReadError::Input(Cause::NotText("a workbook (save it as CSV UTF-8)")));
        }
        Opened::Picture(_) => return Err(ReadError::Input(Cause::NotText("a picture"))),
        Opened::Refused(cause) => return Err(ReadError::Input(cause)),
    };
    if let Some(Cause::Binary) = bytes::why_no_text(lines.peek_bytes().map_err(bytes::blame)?) {
        return Err(ReadError::Input(Cause::Binary));
    }
    let text = lines
        .peek_all(MAX_TEXT)
        .map_err(bytes::blame)?
        .ok_or(ReadError::Input(Cause::TextTooLong))?;
    match first_damaged_line(&text) {
        Some(line) => Err(ReadError::Record(Place::at(line), Cause::NotUtf8)),
        None => Ok(text.into()),
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(item) = self.found.next() {
                return Some(item);
            }
            match &mut self.state {
                State::Done => return None,
                State::Streaming(lines)
                    if self.text.is_between_plain_lines() && self.found.takes_plain_lines() =>
                {
                    if let Some((line, grid)) = lines.plain_puzzle() {
                        return Some(Ok(self.found.plain(line, grid)));
                    }
                }
                _ => {}
            }
            let failure = self.advance().err();
            if failure.is_some() || matches!(self.state, State::Done) {
                self.state = State::Done;
                self.text.flush(&mut self.found);
                self.found.finish(failure.map(bytes::blame));
            }
        }
    }
}
