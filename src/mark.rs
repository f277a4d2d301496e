//! Marking answers to puzzles, as a model or a class has given them.

use std::collections::BTreeMap;
use std::sync::Arc;

use engine::Grid;
use formats::read::{self, Cause, Record, heading_words};
use formats::write::Field;

use crate::judge::{Judgement, Measure};

/// Words in the heading of a column of answers.
const GUESSED: [&str; 9] = [
    "prediction",
    "predicted",
    "pred",
    "response",
    "output",
    "completion",
    "guess",
    "attempt",
    "reply",
];
/// Data sets also have their true solutions under these.
const GIVEN: [&str; 2] = ["answer", "solution"];

/// How an answer compares with the solution.
///
/// ```
/// use ninefold::judge::Judge;
/// use ninefold::mark::Mark;
///
/// let puzzle = ".1....2..3....3.".parse()?;
/// let judged = Judge::default().judge(&[puzzle], ninefold::Monitor::NONE)?.remove(0);
/// let mark = Mark::of(&"21433421431212.3".parse()?, &judged)?;
/// assert_eq!((mark.is_right(), mark.wrong, mark.blank), (false, 1, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mark {
    /// Cells with another digit than the solution has, changed givens included.
    pub wrong: usize,
    /// Cells without a digit. Givens count only if the answer repeats any.
    pub blank: usize,
}

impl Mark {
    /// The names of the [`fields`](Self::fields).
    pub const COLUMNS: [&str; 3] = ["right", "wrong", "blank"];

    /// Compares it with the judgement's solution.
    ///
    /// # Errors
    ///
    /// If the puzzle is no proper one, or the answer has another size.
    pub fn of(answer: &Grid, judged: &Judgement) -> Result<Mark, Unmarked> {
        let solution = judged.solution.as_ref().ok_or(Unmarked::NoPuzzle)?.values();
        if answer.values().len() != solution.len() {
            return Err(Cause::OtherSize(answer.values().len(), solution.len()).into());
        }
        let cells = || answer.values().iter().zip(solution).zip(judged.grid.values());
        let has_givens = cells().any(|((&own, _), &given)| own != 0 && given != 0);
        Ok(Mark {
            wrong: cells().filter(|&((&own, &due), _)| own != 0 && own != due).count(),
            blank: cells()
                .filter(|&((&own, _), &given)| own == 0 && (given == 0 || has_givens))
                .count(),
        })
    }

    /// Whether it is the solution.
    pub fn is_right(self) -> bool {
        self.wrong + self.blank == 0
    }

    /// For a table. An answer to a proper puzzle that has no mark is not right.
    pub fn fields(marked: &Result<Mark, Unmarked>, judged: &Judgement) -> [Field<'static>; 3] {
        let mark = marked.as_ref().ok().copied();
        [
            Field::of(judged.is_proper().then(|| mark.is_some_and(Mark::is_right))),
            Field::of(mark.map(|mark| mark.wrong)),
            Field::of(mark.map(|mark| mark.blank)),
        ]
    }
}

/// Why an answer has no [`Mark`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unmarked {
    /// Its puzzle does not have exactly one solution.
    #[error("the puzzle is no proper one")]
    NoPuzzle,
    /// It is no grid of the puzzle's size, for this reason.
    #[error("the answer is unreadable: {0}")]
    Unreadable(String),
}

impl From<Cause> for Unmarked {
    fn from(cause: Cause) -> Unmarked {
        Unmarked::Unreadable(cause.to_string().replacen("the puzzle", "it", 1))
    }
}

/// Why a record's answer cannot be found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ColumnError {
    /// It is no row of a table with a heading for its puzzles, or has no other column than their names.
    #[error("answers come in a table with headings, like puzzle and prediction")]
    NoTable,
    /// It has no column of this name, and has these.
    #[error("there is no column {:?}, only {}", .0, .1.join(", "))]
    Missing(String, Vec<String>),
    /// Any of these columns may hold the answers.
    #[error("the answers may be in any of the columns {}", .0.join(", "))]
    Unclear(Vec<String>),
}

/// The column that holds the answers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerColumn {
    heading: String,
    /// Those that it was chosen from, unless it was named.
    rivals: Option<Vec<Arc<str>>>,
}

impl AnswerColumn {
    /// The one that is `named`, or else the one that says so. The records are the first of a reader
    /// [`with_answers`](formats::read::Reader::with_answers).
    ///
    /// # Errors
    ///
    /// If there is none, or it is in doubt.
    pub fn among(records: &[&Record], named: Option<&str>) -> Result<AnswerColumn, ColumnError> {
        let all = Record::headings(records);
        let headings = |fits: &dyn Fn(&str) -> bool| -> Vec<String> {
            all.iter().filter(|heading| fits(heading)).map(ToString::to_string).collect()
        };
        let has_any = |heading: &str, fits: fn(&Record, &str) -> bool| {
            records.iter().any(|record| field(record, heading).is_some_and(|own| fits(record, own)))
        };
        let has_a_grid = |heading: &str| has_any(heading, could_be_a_grid);
        let likeliest = match named {
            _ if all.is_empty() => return Err(ColumnError::NoTable),
            Some(named) => vec![
                headings(&|heading| heading == named),
                headings(&|heading| heading.eq_ignore_ascii_case(named)),
            ],
            None => vec![
                headings(&|heading| heading_words(heading).len() == 1 && says(heading, &GUESSED)),
                headings(&|heading| says(heading, &GUESSED) && has_a_grid(heading)),
                headings(&|heading| says(heading, &GIVEN) || has_a_grid(heading)),
                headings(&|heading| {
                    has_any(heading, |record, own| Some(own) != record.name.as_deref())
                }),
            ],
        };
        match (likeliest.into_iter().find(|headings| !headings.is_empty()), named) {
            (None, None) => Err(ColumnError::NoTable),
            (None, Some(named)) => Err(ColumnError::Missing(named.into(), headings(&|_| true))),
            (Some(several), _) if several.len() > 1 => Err(ColumnError::Unclear(several)),
            (Some(mut one), _) => {
                Ok(AnswerColumn { heading: one.remove(0), rivals: named.is_none().then_some(all) })
            }
        }
    }

    /// As the table has it.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// A record's answer, or why it has none.
    ///
    /// # Errors
    ///
    /// If the record has a column that the first ones lack, and that may be the answers instead.
    pub fn answer(&self, record: &Record) -> Result<Result<Grid, Unmarked>, ColumnError> {
        let is_a_new_rival = |(heading, own): &&(Arc<str>, String)| {
            self.rivals.as_ref().is_some_and(|rivals| !rivals.contains(heading))
                && (says(heading, &GUESSED) || could_be_a_grid(record, own))
        };
        if let Some((rival, _)) = record.columns.iter().find(is_a_new_rival) {
            return Err(ColumnError::Unclear(vec![self.heading.clone(), rival.to_string()]));
        }
        Ok(match field(record, &self.heading) {
            Some(text) => read::answer(text, &record.grid).map_err(Into::into),
            None => Err(Unmarked::Unreadable(format!("its record has no {:?}", self.heading))),
        })
    }
}

fn field<'a>(record: &'a Record, heading: &str) -> Option<&'a str> {
    Some(&record.columns.iter().find(|(own, _)| **own == *heading)?.1)
}

fn says(heading: &str, words: &[&str]) -> bool {
    heading_words(heading).iter().any(|word| words.contains(&word.trim_end_matches('s')))
}

fn could_be_a_grid(record: &Record, field: &str) -> bool {
    field.len() >= record.grid.values().len()
}

/// Counts over some answers to proper puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// All of them.
    pub answers: u64,
    /// Those that are the solution.
    pub right: u64,
    /// Those that are no grid. Their cells are in neither count below.
    pub unreadable: u64,
    /// Wrong cells.
    pub wrong: u64,
    /// Blank cells.
    pub blank: u64,
}

impl Tally {
    fn count(&mut self, mark: Option<Mark>) {
        self.answers += 1;
        self.right += u64::from(mark.is_some_and(Mark::is_right));
        self.unreadable += u64::from(mark.is_none());
        self.wrong += mark.map_or(0, |mark| mark.wrong as u64);
        self.blank += mark.map_or(0, |mark| mark.blank as u64);
    }
}

/// A [`Tally`] for each class of difficulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Results {
    by: Measure,
    all: Tally,
    classes: BTreeMap<usize, Tally>,
}

impl Results {
    /// The classes are the bins of that measure's histogram.
    pub fn by(measure: Measure) -> Results {
        Results { by: measure, all: Tally::default(), classes: BTreeMap::new() }
    }

    /// Adds an answer, unless its puzzle is no proper one.
    pub fn count(&mut self, mark: Option<Mark>, judged: &Judgement) {
        if judged.is_proper() {
            self.all.count(mark);
            self.classes.entry(judged.bin(self.by).unwrap_or(usize::MAX)).or_default().count(mark);
        }
    }

    /// Over all classes.
    pub fn all(&self) -> Tally {
        self.all
    }

    /// Each under its label, easiest first. Puzzles without the measure come last, as `none`.
    pub fn classes(&self) -> impl Iterator<Item = (String, Tally)> {
        self.classes.iter().map(|(&bin, &tally)| match bin {
            usize::MAX => ("none".into(), tally),
            _ => (self.by.label(bin), tally),
        })
    }
}
