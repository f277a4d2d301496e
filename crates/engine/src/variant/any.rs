//! A grid of whatever kind, as files hold them.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use super::{Flaw, Grid, Kind, Puzzle, RulesError};
use crate::monitor::{Cancelled, Monitor};
use crate::names::serde_as_text;

/// A classic grid in its light form, or any other. It displays as one line that holds its rules.
///
/// ```
/// use ninefold::variant::AnyGrid;
///
/// let small: AnyGrid = ".1....2..3....3.".parse()?;
/// assert_eq!((small.kind().size(), small.classic()), (4, None));
/// assert_eq!(".".repeat(81).parse::<AnyGrid>()?.classic(), Some(&ninefold::Grid::EMPTY));
/// # Ok::<(), ninefold::variant::RulesError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum AnyGrid {
    /// 9x9, with no extra rule.
    Classic(crate::Grid),
    /// Of another size, or with other rules.
    Variant(Box<Grid>),
}

impl AnyGrid {
    /// As [`Grid::new`].
    #[inline]
    pub fn new(values: &[u8]) -> Result<AnyGrid, RulesError> {
        match values.try_into() {
            Ok(classic) if values.iter().fold(0, |most, &value| value.max(most)) <= 9 => {
                Ok(crate::Grid::from_values(classic).into())
            }
            _ => Grid::new(values.into()).map(AnyGrid::from),
        }
    }

    /// The digits in reading order, with 0 for a blank.
    #[inline]
    pub fn values(&self) -> &[u8] {
        match self {
            AnyGrid::Classic(grid) => grid.values(),
            AnyGrid::Variant(grid) => grid.values(),
        }
    }

    /// The grid, if it is a classic one.
    #[inline]
    pub fn classic(&self) -> Option<&crate::Grid> {
        if let AnyGrid::Classic(grid) = self { Some(grid) } else { None }
    }

    /// The grid with its rules spelt out.
    pub fn to_variant(&self) -> Cow<'_, Grid> {
        match self {
            AnyGrid::Classic(grid) => Cow::Owned((*grid).into()),
            AnyGrid::Variant(grid) => Cow::Borrowed(grid),
        }
    }

    /// Its size and rules.
    pub fn kind(&self) -> Kind {
        if let AnyGrid::Variant(grid) = self { grid.kind() } else { Kind::CLASSIC }
    }

    /// How many cells are filled.
    pub fn clues(&self) -> usize {
        match self {
            AnyGrid::Classic(grid) => grid.clues(),
            AnyGrid::Variant(grid) => grid.clues(),
        }
    }

    /// The digits without the rules, as [`Grid::cells`] gives them.
    pub fn cells(&self) -> String {
        match self {
            AnyGrid::Classic(grid) => grid.to_string(),
            AnyGrid::Variant(grid) => grid.cells(),
        }
    }

    /// The grid with its one solution, or why it has none or several. Only other sizes and rules need
    /// the monitor.
    pub fn prove(&self, monitor: Monitor<'_>) -> Result<Result<Puzzle, Flaw>, Cancelled> {
        Ok(match self {
            AnyGrid::Classic(grid) => {
                let outcome = crate::solve(grid);
                let flaw = |_| outcome.flaw().expect("the grid is no proper puzzle").into();
                outcome.puzzle().map(Into::into).map_err(flaw)
            }
            AnyGrid::Variant(grid) => grid.solve(monitor)?.puzzle,
        })
    }

    /// Appends what it displays as, without the cost of formatting for a classic one.
    #[inline]
    pub fn push_to(&self, out: &mut Vec<u8>) {
        match self {
            AnyGrid::Classic(grid) => out.extend_from_slice(&grid.to_ascii()),
            AnyGrid::Variant(grid) => out.extend(grid.to_string().bytes()),
        }
    }
}

impl From<crate::Grid> for AnyGrid {
    #[inline]
    fn from(grid: crate::Grid) -> AnyGrid {
        AnyGrid::Classic(grid)
    }
}

impl From<Grid> for AnyGrid {
    fn from(grid: Grid) -> AnyGrid {
        grid.classic().map_or_else(|| AnyGrid::Variant(Box::new(grid)), AnyGrid::Classic)
    }
}

impl fmt::Display for AnyGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            AnyGrid::Classic(grid) => grid.fmt(f),
            AnyGrid::Variant(grid) => grid.fmt(f),
        }
    }
}

impl FromStr for AnyGrid {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<AnyGrid, RulesError> {
        text.parse::<Grid>().map(AnyGrid::from)
    }
}

serde_as_text!(AnyGrid);
