//! One record of CSV at a time.

use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

/// Keeps its parser, since making one takes longer than a record does.
pub(super) struct Splitter(csv::Reader<Cursor<Vec<u8>>>);

impl Splitter {
    pub fn new(separator: u8) -> Splitter {
        let mut builder = ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(1024);
        Splitter(builder.from_reader(Cursor::default()))
    }

    /// The fields, or nothing if the text ends inside quotes.
    pub fn split(&mut self, text: &str) -> Option<StringRecord> {
        let mut fields = StringRecord::with_capacity(text.len() + 1, 8);
        if text.is_empty() {
            return Some(fields);
        }
        // Only an open quote takes the parser past the line's end, and into the dot after it.
        let input = self.0.get_mut().get_mut();
        input.clear();
        input.extend(text.bytes().chain(*b"\n."));
        self.0.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        self.0.read_record(&mut fields).ok()?;
        (self.0.position().byte() <= text.len() as u64 + 1).then_some(fields)
    }
}
