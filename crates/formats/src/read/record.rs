//! What a reader gives.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::{Cancelled, Entries, Flaw, Grid, Monitor, PencilMarks, Position, Problem, Puzzle};
use serde::{Deserialize, Serialize};

use super::Place;
use super::cells::Parsed;

/// A grid as it was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    /// The givens and their rules. Nothing is promised about the givens.
    pub grid: Grid,
    /// The text that came with it.
    pub name: Option<String>,
    /// Where it starts.
    pub place: Place,
    /// The candidates of all cells, if it had pencil marks or a player's entries. Solving, rating and
    /// explaining start from them.
    pub marks: Option<Box<PencilMarks>>,
    /// The headings and fields of its table's other columns, if the reader
    /// [keeps them](super::Reader::keep_columns).
    pub columns: Vec<(Arc<str>, String)>,
    /// Whether it came with drawings or prose, which may hold rules that were not read.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_have_more_rules: bool,
}

/// As if it stood alone in an input.
impl From<Grid> for Record {
    fn from(grid: Grid) -> Record {
        Record {
            grid,
            name: None,
            place: Place::at(1),
            marks: None,
            columns: Vec::new(),
            may_have_more_rules: false,
        }
    }
}

/// A puzzle that is given by its candidates. Its grid is the cells with one.
impl From<PencilMarks> for Record {
    fn from(marks: PencilMarks) -> Record {
        let record = Record::from(marks.singles());
        Record { marks: Some(marks.into()), ..record }
    }
}

impl Record {
    /// The puzzle on one line: its pencil marks if those say all, and else its grid with its rules.
    pub fn to_line(&self) -> String {
        let marks = self.marks.as_ref().filter(|_| !self.grid.kind().has_rules());
        marks.map_or_else(|| self.grid.to_string(), ToString::to_string)
    }

    /// Appends those of its [`columns`](Self::columns) that are new.
    pub fn add_headings_to(&self, headings: &mut Vec<Arc<str>>) {
        headings.extend(self.sorted_under(headings).1);
    }

    /// Those of all their [`columns`](Self::columns), in the order in which they first appear.
    pub fn headings(records: &[&Record]) -> Vec<Arc<str>> {
        let mut all = Vec::new();
        records.iter().for_each(|record| record.add_headings_to(&mut all));
        all
    }

    /// Its field for each heading, empty where it lacks one. Nothing if a field would be left over.
    pub fn fields_under(&self, headings: &[Arc<str>]) -> Option<Vec<&str>> {
        let (fields, unknown) = self.sorted_under(headings);
        unknown.is_empty().then_some(fields)
    }

    /// With the headings that are left over. A table may have one heading twice.
    fn sorted_under(&self, headings: &[Arc<str>]) -> (Vec<&str>, Vec<Arc<str>>) {
        let mut left = VecDeque::from_iter(&self.columns);
        let take = |heading: &Arc<str>| {
            let place = left.iter().position(|(own, _)| own == heading);
            place.and_then(|place| left.remove(place)).map_or("", |(_, field)| field.as_str())
        };
        let fields = headings.iter().map(take).collect();
        (fields, left.into_iter().map(|(heading, _)| heading.clone()).collect())
    }

    /// Drops its marks if the givens alone are a proper puzzle.
    pub fn prefer_givens(mut self) -> Record {
        self.marks.take_if(|_| Parsed::from(self.grid.clone()).is_proper());
        self
    }

    /// Its givens as a puzzle, for paper, a game or a hunt, which have no place for marks.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it. Inside that, if the givens do not have exactly one solution.
    pub fn prove_givens(&self, monitor: Monitor<'_>) -> Result<Result<Puzzle, Flaw>, Cancelled> {
        let givens = Problem::from(&self.grid).may_have_more_rules(self.may_have_more_rules);
        Ok(match givens.prove(monitor)?.map(|position| position.into_puzzle()) {
            Err(flaw) if self.marks.is_some() && self.prove(monitor)?.is_ok() => {
                Err(Flaw::NeedsMarks(flaw.cells()))
            }
            outcome => outcome,
        })
    }

    /// Its one solution, from its marks if it has any, or why it has none or several.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn prove(&self, monitor: Monitor<'_>) -> Result<Result<Position, Flaw>, Cancelled> {
        self.problem().prove(monitor)
    }

    /// Its digits and pencil marks as a player's work on a puzzle.
    pub fn entries(&self) -> Entries {
        self.marks.as_deref().map_or_else(|| (&self.grid).into(), Entries::from)
    }

    /// What there is to solve: its marks if it has any, and else its grid.
    #[inline]
    pub fn problem(&self) -> Problem<'_> {
        Problem::new(&self.grid, self.marks.as_deref())
            .may_have_more_rules(self.may_have_more_rules)
    }
}
