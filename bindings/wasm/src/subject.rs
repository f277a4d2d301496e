//! A puzzle as the app passes it round.

use ninefold::PencilMarks;
use ninefold::read::Record;
use ninefold::variant::AnyGrid;
use serde::{Deserialize, Serialize};

/// One line: a grid with its rules, or the 729 pencil marks of a puzzle that needs them.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Subject(pub Record);

impl TryFrom<String> for Subject {
    type Error = String;

    fn try_from(line: String) -> Result<Subject, String> {
        match line.parse::<PencilMarks>() {
            Ok(marks) => Ok(Subject(marks.into())),
            Err(_) => line
                .parse::<AnyGrid>()
                .map(|grid| Subject(grid.into()))
                .map_err(|why| why.to_string()),
        }
    }
}

impl From<Subject> for String {
    fn from(Subject(record): Subject) -> String {
        record.to_line()
    }
}
