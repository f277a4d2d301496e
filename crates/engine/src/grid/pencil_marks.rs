//! The candidates of a whole grid, as callers see them.

use std::fmt;
use std::str::FromStr;

use super::{Candidate, CandidateSet, Cell, Digit, Grid};
use crate::names::{ParseNameError, serde_as_text};

/// A set of candidates. As text it has nine characters a cell, with each digit in its own place and
/// `.` where it is missing.
///
/// ```
/// use ninefold::{Candidate, PencilMarks};
///
/// let marks: PencilMarks = format!("{:.<729}", "1.3").parse()?;
/// assert!(marks.contains("(3)r1c1".parse::<Candidate>()?));
/// assert_eq!(marks.digits("r1c1".parse()?).count(), 2);
/// # Ok::<(), ninefold::ParseNameError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PencilMarks(#[doc(hidden)] pub CandidateSet);

impl PencilMarks {
    /// Whether the candidate is marked.
    pub fn contains(&self, candidate: Candidate) -> bool {
        self.0.contains(candidate)
    }

    /// The digits that are marked in a cell.
    pub fn digits(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        self.0.digits(cell).iter()
    }

    /// The cells with one candidate.
    #[doc(hidden)]
    pub fn singles(&self) -> Grid {
        let mut singles = Grid::EMPTY;
        Cell::all().for_each(|cell| singles.set(cell, self.0.digits(cell).single()));
        singles
    }

    /// All the marks, cell by cell.
    pub fn iter(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.0.in_reading_order().into_iter()
    }
}

impl FromIterator<Candidate> for PencilMarks {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> PencilMarks {
        PencilMarks(candidates.into_iter().collect())
    }
}

impl fmt::Display for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = |candidate: Candidate| match self.contains(candidate) {
            true => char::from(b'0' + candidate.digit.get()),
            false => '.',
        };
        f.write_str(&Candidate::all().map(sign).collect::<String>())
    }
}

impl FromStr for PencilMarks {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<PencilMarks, ParseNameError> {
        let signs = || Candidate::all().zip(text.bytes());
        let is_marked = |&(candidate, sign): &(Candidate, u8)| sign == b'0' + candidate.digit.get();
        if text.len() != Candidate::COUNT
            || !signs().all(|pair| is_marked(&pair) || matches!(pair.1, b'.' | b'0'))
        {
            return Err(ParseNameError::new(text, "729 pencil marks, each in its own place"));
        }
        Ok(signs().filter(is_marked).map(|(candidate, _)| candidate).collect())
    }
}

serde_as_text!(PencilMarks);
