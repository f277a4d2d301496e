//! A grid with all its rules as one word, which needs no quotes in a shell or in CSV.
//!
//! ```text
//!   sudoku4x4+jigsaw+killer:..1.............:1112122233343444:5AaBa-9AbAcAd
//!   |_________ kind ______| |____ cells ___| |___ regions __| |__ cages __|
//! ```
//!
//! A cage is its sum, then each cell as a capital for the row and a small letter for the column.

use std::fmt;
use std::str::FromStr;

use super::{Cage, Cell, Grid, Kind, Rule, RulesError};
use crate::names::serde_as_text;

#[doc(hidden)]
pub const LINE_START: &str = "sudoku";

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{LINE_START}{}:{}", self.kind, self.cells())?;
        if self.kind.has(Rule::Jigsaw) {
            write!(f, ":{}", self.region_labels())?;
        }
        for (n, cage) in self.cages.iter().enumerate() {
            let letters =
                |cell: &Cell| [b'A' + cell.row() as u8, b'a' + cell.column() as u8].map(char::from);
            let cells: String = cage.cells.iter().flat_map(letters).collect();
            write!(f, "{}{}{cells}", if n == 0 { ':' } else { '-' }, cage.sum)?;
        }
        Ok(())
    }
}

impl FromStr for Grid {
    type Err = RulesError;

    /// Reads what it displays as, or just the cells.
    fn from_str(text: &str) -> Result<Grid, RulesError> {
        let Some(text) = text.strip_prefix(LINE_START) else { return Grid::from_cells(text) };
        let mut parts = text.split(':');
        let (kind, cells) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let kind: Kind = kind.parse().map_err(|_| unreadable("the size and rules", kind))?;
        if cells.chars().count() != kind.cells() {
            return Err(RulesError::Length(cells.chars().count(), kind.cells()));
        }
        let mut grid = Grid::from_cells(cells)?;
        for rule in kind.rules() {
            let mut part = || parts.next().ok_or(RulesError::Missing(rule));
            grid = match rule {
                Rule::Jigsaw => grid.with_regions(part()?.as_bytes()),
                Rule::Killer => {
                    grid.with_cages(part()?.split('-').map(cage).collect::<Result<_, _>>()?)
                }
                Rule::X | Rule::Windoku => grid.with(rule),
            }?;
        }
        parts.next().map_or(Ok(grid), |rest| Err(unreadable("the last part", rest)))
    }
}

serde_as_text!(Grid);

fn cage(text: &str) -> Result<Cage, RulesError> {
    let (sum, letters) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let cell = |pair: &[u8]| {
        Cell::new(pair[0].checked_sub(b'A')?.into(), pair.get(1)?.checked_sub(b'a')?.into())
    };
    let cage = || {
        Some(Cage {
            sum: sum.parse().ok()?,
            cells: letters.as_bytes().chunks(2).map(cell).collect::<Option<_>>()?,
        })
    };
    cage().ok_or_else(|| unreadable("the cage", text))
}

pub(super) fn unreadable(part: &str, text: &str) -> RulesError {
    RulesError::Unreadable(format!("{part} {:?}", text.chars().take(24).collect::<String>()))
}
