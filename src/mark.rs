//! Marking answers to puzzles, as a model or a class has given them.

use std::collections::BTreeMap;

use engine::Grid;
use formats::read::{Cause, Record, heading_words};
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

/// The heading of the answers: the one that is `named`, or else the one that says so. The record comes
/// from a reader [`with_answers`](formats::read::Reader::with_answers).
///
/// # Errors
///
/// If there is none, or it is in doubt.
pub fn answer_column(record: &Record, named: Option<&str>) -> Result<String, ColumnError> {
    let headings = |fits: &dyn Fn(&str, &str) -> bool| -> Vec<String> {
        let columns = record.columns.iter().filter(|(heading, field)| fits(heading, field));
        columns.map(|(heading, _)| heading.to_string()).collect()
    };
    let says = |heading: &str, words: &[&str]| {
        heading_words(heading).iter().any(|word| words.contains(&word.trim_end_matches('s')))
    };
    let could_be_a_grid = |field: &str| field.len() >= record.grid.values().len();
    let all = headings(&|_, _| true);
    let likeliest = match named {
        _ if all.is_empty() => return Err(ColumnError::NoTable),
        Some(named) => vec![
            headings(&|heading, _| heading == named),
            headings(&|heading, _| heading.eq_ignore_ascii_case(named)),
        ],
        None => vec![
            headings(&|heading, _| heading_words(heading).len() == 1 && says(heading, &GUESSED)),
            headings(&|heading, field| says(heading, &GUESSED) && could_be_a_grid(field)),
            headings(&|heading, field| says(heading, &GIVEN) || could_be_a_grid(field)),
            headings(&|_, field| Some(field) != record.name.as_deref()),
        ],
    };
    match likeliest.into_iter().find(|headings| !headings.is_empty()) {
        None => {
            Err(named.map_or(ColumnError::NoTable, |named| ColumnError::Missing(named.into(), all)))
        }
        Some(mut one) if one.len() == 1 => Ok(one.remove(0)),
        Some(several) => Err(ColumnError::Unclear(several)),
    }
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
