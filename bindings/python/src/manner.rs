//! How a text is read.

use std::io::Read;

use ninefold::read::{Note, ReadError, Reader, Record};
use ninefold::variant::Rule;

use crate::puzzle::Puzzle;
use crate::task::Work;

#[derive(Clone, Default)]
pub struct Manner {
    /// For puzzles that state none.
    pub rules: Vec<Rule>,
    pub keeps_marks: bool,
    pub size: Option<usize>,
}

impl Manner {
    pub fn reader<R: Read>(&self, input: R) -> Reader<R> {
        Reader::new(input).rules(self.rules.iter().copied()).expecting_size(self.size.unwrap_or(9))
    }

    /// The notes of a reader that are news.
    pub fn notes<R: Read>(&self, reader: &mut Reader<R>) -> Vec<Note> {
        let mut notes = reader.take_notes();
        notes.retain(|note| !(self.keeps_marks && note.left_out.is_in_marks()));
        notes
    }

    pub fn finished(&self, mut record: Record) -> Record {
        record.marks.take_if(|_| !self.keeps_marks);
        record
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
        self.notes(&mut reader).iter().for_each(|note| work.note(note.left_out));
        record.place.line = Puzzle::NO_LINE;
        Ok(self.finished(record))
    }
}
