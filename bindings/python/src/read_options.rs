//! How a text is read.

use std::io::Read;

use ninefold::read::{Encoding, ReadError, Reader, Record};
use ninefold::variant::Rule;

use crate::task::Work;

/// The line of a puzzle that was not read from a file.
pub const NO_LINE: u64 = 0;

#[derive(Clone, Default)]
pub struct ReadOptions {
    /// For puzzles that state none.
    pub rules: Vec<Rule>,
    pub keeps_marks: bool,
    pub size: Option<usize>,
    pub encoding: Option<Encoding>,
}

impl ReadOptions {
    pub fn reader<R: Read>(&self, input: R) -> Reader<R> {
        Reader::new(input)
            .encoding(self.encoding)
            .prefer_givens(!self.keeps_marks)
            .rules(self.rules.iter().copied())
            .expecting_size(self.size.unwrap_or(9))
    }

    pub fn only_record<T>(&self, text: &[u8], work: &Work<'_, T>) -> Result<Record, String> {
        let mut reader = self.reader(text);
        let in_words = |error: ReadError| match error {
            ReadError::Record(place, cause) if place.line == 1 => cause.to_string(),
            error => error.to_string(),
        };
        let records: Result<Vec<Record>, ReadError> = reader.by_ref().take(2).collect();
        let Ok([mut record]) = <[Record; 1]>::try_from(records.map_err(in_words)?) else {
            return Err("there are several puzzles in place of one; read, solve_many and rate_many take more".into());
        };
        reader.take_notes().iter().for_each(|note| work.note(note.left_out));
        record.place.line = NO_LINE;
        Ok(record)
    }
}
