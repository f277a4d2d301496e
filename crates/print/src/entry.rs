//! A puzzle to print, with what is said about it.

use engine::daily::{Date, Day};
use engine::{Puzzle, PuzzleId};
use serde::{Deserialize, Serialize};

/// A puzzle to print.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, of any size and rules.
    pub puzzle: Puzzle,
    /// Printed above it.
    pub name: Option<String>,
    /// Printed below it in small type.
    pub id: Option<PuzzleId>,
    /// Printed in place of its number.
    pub date: Option<Date>,
    /// The puzzle of the day before, whose solution shares the page.
    pub yesterday: Option<Box<Puzzle>>,
    /// Its place among the book's sections, from 0.
    #[serde(default)]
    pub section: usize,
    /// Whose sheet of a class set it is on, from 0.
    #[serde(default)]
    pub pupil: usize,
    /// Its running number in a daily series.
    #[serde(default)]
    pub number: Option<u64>,
    /// The puzzle that it [replaces](crate::Book::replace), whose place in the order it has.
    #[serde(default)]
    pub replaces: Option<Box<Puzzle>>,
}

impl Entry {
    /// With nothing said about it.
    pub fn new(puzzle: Puzzle) -> Entry {
        let (name, id, date, yesterday, section, pupil, number, replaces) = Default::default();
        Entry { puzzle, name, id, date, yesterday, section, pupil, number, replaces }
    }

    /// Sets the name.
    pub fn name(self, name: impl Into<Option<String>>) -> Entry {
        Entry { name: name.into(), ..self }
    }

    /// Sets the id.
    pub fn id(self, id: PuzzleId) -> Entry {
        Entry { id: Some(id), ..self }
    }

    /// Gives it a page of its own, with the solution of the day before.
    pub fn yesterday(self, puzzle: Puzzle) -> Entry {
        Entry { yesterday: Some(Box::new(puzzle)), ..self }
    }
}

impl From<&Day> for Entry {
    fn from(day: &Day) -> Entry {
        Entry { date: Some(day.date), ..Entry::new(day.puzzle.clone()).id(day.id.clone()) }
    }
}
