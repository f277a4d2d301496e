//! A grid with all its rules as one word, which needs no quotes in a shell or in CSV.
//!
//! ```text
//!   sudoku4x4+jigsaw+killer:..1.............:1112122233343444:5AaBa-9AbAcAd
//!   |_________ kind ______| |____ cells ___| |___ regions __| |__ cages __|
//! ```
//!
//! Each rule that has parts writes its own. A classic grid is its cells alone.

use std::fmt;
use std::str::FromStr;

use super::Grid;
use crate::names::serde_as_text;
use crate::rules::{GridError, Kind};

/// What the line of a grid starts with, unless it is classic.
pub const LINE_START: &str = "sudoku";

impl Grid {
    /// Appends what it displays as. For a classic grid that is quicker than formatting.
    #[inline]
    pub fn push_to(&self, out: &mut Vec<u8>) {
        match self.classic() {
            Some(grid) => out.extend_from_slice(&grid.to_ascii()),
            None => out.extend(self.to_string().bytes()),
        }
    }

    /// Appends its [`cells`](Self::cells).
    #[inline]
    pub fn push_cells_to(&self, out: &mut Vec<u8>) {
        if self.classic().is_some() { self.push_to(out) } else { out.extend(self.cells().bytes()) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(grid) = self.classic() {
            return grid.fmt(f);
        }
        write!(f, "{LINE_START}{}:{}", self.kind(), self.cells())?;
        self.kind().rules().try_for_each(|rule| match rule.definition().parts() {
            Some(parts) => write!(f, ":{}", parts.write(self.setting().groups(rule), self.shape())),
            None => Ok(()),
        })
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Grid {
    type Err = GridError;

    /// Reads what it displays as, or just the cells.
    fn from_str(text: &str) -> Result<Grid, GridError> {
        let Some(text) = text.strip_prefix(LINE_START) else { return Grid::from_cells(text) };
        let mut fields = text.split(':');
        let (kind, cells) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
        let kind: Kind =
            kind.parse().map_err(|_| GridError::unreadable("the size and rules", kind))?;
        if cells.chars().count() != kind.shape().count() {
            return Err(GridError::Length(cells.chars().count(), kind.shape().count()));
        }
        let mut grid = Grid::from_cells(cells)?;
        for rule in kind.rules() {
            grid = match rule.definition().parts() {
                Some(parts) => {
                    let field = fields.next().ok_or(GridError::Missing(rule))?;
                    grid.with_groups(rule, parts.read(field, kind.shape())?)
                }
                None => grid.with(rule),
            }?;
        }
        fields.next().map_or(Ok(grid), |rest| Err(GridError::unreadable("the last part", rest)))
    }
}

serde_as_text!(Grid);
