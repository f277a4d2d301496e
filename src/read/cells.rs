//! What stands for one cell, and 81 of those as a grid.
//!
//! A cell is read as a set of digits: none for a blank, one for a given, several for pencil marks.

use super::{Cause, LeftOut};
use crate::grid::{CandidateSet, Cell, Digit, DigitSet, Grid, PencilMarks};
use crate::solve::Puzzle;

pub(super) const BLANK: DigitSet = DigitSet::EMPTY;

pub(super) fn is_blank(c: char) -> bool {
    matches!(c, '0' | '.' | '_' | '*' | '-' | 'x' | 'X' | '?')
}

pub(super) fn of_char(c: char) -> Option<DigitSet> {
    match c {
        '1'..='9' => Some(DigitSet::only(Digit::at(c as usize - '1' as usize))),
        _ => is_blank(c).then_some(BLANK),
    }
}

/// A field of a sheet or an item of a list. Programs write 5 as `5.0` or `5.`, and a blank as their
/// word for nothing.
pub(super) fn of_field(field: &str) -> Option<DigitSet> {
    const NOTHING: [&str; 8] = ["null", "none", "nan", "na", "nil", "<na>", "-1", "undefined"];
    let field = field.trim();
    let whole = match field.split_once('.') {
        Some((whole, "" | "0")) if whole.ends_with(|c: char| c.is_ascii_digit()) => whole,
        _ => field,
    };
    let mut chars = whole.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Some(BLANK),
        (Some(c), None) => of_char(c),
        _ => NOTHING.iter().any(|word| whole.eq_ignore_ascii_case(word)).then_some(BLANK),
    }
}

/// Where blanks are written out, an empty last field is just a separator too many.
pub(super) fn drop_last_separator(fields: &mut Vec<&str>) {
    if let [rest @ .., ""] = &fields[..]
        && !rest.contains(&"")
        && rest.iter().any(|field| of_field(field) == Some(BLANK))
    {
        fields.pop();
    }
}

/// A grid, or why what looked like one is none.
pub(super) type Finding = Result<Parsed, Cause>;

#[derive(Clone)]
pub(super) struct Parsed {
    pub grid: Grid,
    /// With what they hold beyond the grid.
    pub marks: Option<(Box<PencilMarks>, LeftOut)>,
}

impl From<Grid> for Parsed {
    fn from(grid: Grid) -> Parsed {
        Parsed { grid, marks: None }
    }
}

impl Parsed {
    /// From 81 cells. Beside pencil marks, a blank may be anything.
    pub fn new(cells: &[DigitSet]) -> Parsed {
        if cells.iter().any(|cell| cell.has_several()) {
            return Parsed::of_marks(&blanks_as_all(cells));
        }
        Parsed::from(singles(cells))
    }

    pub fn of_marks(cells: &[DigitSet]) -> Parsed {
        Parsed::from(singles(cells)).with_marks(cells, LeftOut::PencilMarks)
    }

    pub fn with_marks(self, cells: &[DigitSet], kind: LeftOut) -> Parsed {
        let marks = Cell::all()
            .zip(cells)
            .flat_map(|(cell, digits)| digits.iter().map(move |digit| cell.holding(digit)));
        Parsed {
            marks: Some((Box::new(PencilMarks(CandidateSet::from_iter(marks))), kind)),
            ..self
        }
    }

    pub fn is_full(&self) -> bool {
        self.grid.clues() == 81
    }

    /// What settles a doubtful reading.
    pub fn is_proper(&self) -> bool {
        // The checker can take seconds to see through a sparse grid whose givens clash.
        self.grid.clues() >= Puzzle::FEWEST_CLUES
            && self.grid.clashes().is_empty()
            && Puzzle::new(self.grid).is_ok()
    }
}

pub(super) fn blanks_as_all(cells: &[DigitSet]) -> Vec<DigitSet> {
    cells.iter().map(|&cell| if cell == BLANK { DigitSet::ALL } else { cell }).collect()
}

fn singles(cells: &[DigitSet]) -> Grid {
    Grid::from_values(std::array::from_fn(|cell| cells[cell].single().map_or(0, Digit::get)))
}
