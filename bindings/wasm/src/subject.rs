//! A puzzle as the app passes it round.

use ninefold::read::Record;
use ninefold::{Grid, GridError, PencilMarks};
use serde::{Deserialize, Serialize};

/// One line: a grid with its rules, or the 729 pencil marks of a puzzle that needs them.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Subject(pub Record);

impl TryFrom<String> for Subject {
    type Error = String;

    fn try_from(line: String) -> Result<Subject, String> {
        // The marks of a 4x4 grid are as long as the cells of an 8x8, so the grid is tried first.
        let record = line.parse::<Grid>().map(Record::from);
        let marks =
            |why: GridError| line.parse::<PencilMarks>().map(Record::from).or(Err(why.to_string()));
        record.or_else(marks).map(Subject)
    }
}

impl From<Subject> for String {
    fn from(Subject(record): Subject) -> String {
        record.to_line()
    }
}
