//! One record of CSV at a time.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// What parts the fields of a table: the separator that most lines have outside quotes, or that a single
/// line has most often. A comma loses a tie, since prose has it too.
#[doc(hidden)]
pub fn separator_of(text: &str) -> char {
    let lines = || text.split(['\n', '\r']).filter(|line| !line.is_empty());
    let most_in_a_line = if lines().nth(1).is_some() { 1 } else { usize::MAX };
    let count = |&separator: &char| -> usize {
        let in_line = |line: &str| {
            let unquoted = line.split('"').step_by(2);
            unquoted.flat_map(|part| part.matches(separator)).take(most_in_a_line).count()
        };
        lines().map(in_line).sum()
    };
    [',', ';', '\t', '|'].into_iter().max_by_key(count).unwrap_or(',')
}

/// Keeps its parser, since making one takes longer than a record does.
pub(super) struct Splitter(Box<Reader>);

/// The fields of a record, without their quotes.
pub(super) struct Fields {
    text: String,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(separator: u8) -> Splitter {
        Splitter(ReaderBuilder::new().delimiter(separator).build().into())
    }

    /// The fields, or nothing if the text ends inside quotes.
    pub fn split(&mut self, text: &str) -> Option<Fields> {
        let line = [text.as_bytes(), b"\n"].concat();
        let (mut bytes, mut ends) = (vec![0; line.len()], vec![0; line.len()]);
        self.0.reset();
        let (result, _, length, count) = self.0.read_record(&line, &mut bytes, &mut ends);
        bytes.truncate(length);
        ends.truncate(count);
        let is_whole = result == ReadRecordResult::Record || text.is_empty();
        Some(Fields { text: String::from_utf8(bytes).ok().filter(|_| is_whole)?, ends })
    }
}

impl Fields {
    pub fn all(&self) -> Vec<&str> {
        let starts = [0].into_iter().chain(self.ends.iter().copied());
        starts.zip(&self.ends).map(|(start, &end)| &self.text[start..end]).collect()
    }
}
