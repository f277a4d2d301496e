//! Other sizes and rules.
//!
//! A form that states them is taken at its word: see `codes` and `members`. Plain cells of another
//! size are looked for only where the classic readers have found no puzzle: see `sizes`.

pub(super) mod codes;
pub(super) mod members;
pub(super) mod sizes;
mod symbols;
#[cfg(test)]
mod tests;

use super::Cause;
use super::found::Hit;
use crate::monitor::Monitor;
use crate::variant::{Grid, Rule, RulesError};

pub(super) struct Variant {
    pub grid: Grid,
    doubt: Doubt,
}

#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    None,
    /// Its shape is that of a damaged 9x9, but its digits would clash in one.
    ByShape,
    /// Its digits fit a damaged 9x9 too.
    ByShapeAndDigits,
}

impl Variant {
    pub fn sure(grid: Grid) -> Box<Variant> {
        Box::new(Variant { grid, doubt: Doubt::None })
    }

    /// A grid of the size that was expected is in no doubt.
    pub fn expecting(self, size: Option<usize>) -> Variant {
        if size == Some(self.grid.size()) { Variant { doubt: Doubt::None, ..self } } else { self }
    }

    /// With the reader's rules, unless it has its own. One in doubt needs one more sign of being what
    /// it seems, and after a classic puzzle two: digits that no 9x9 has, and exactly one solution.
    pub fn settle(self, rules: &[Rule], is_after_a_classic: bool) -> Result<Grid, Cause> {
        let size = self.grid.size();
        let grid = match self.grid.kind().variant() {
            Some(_) => self.grid,
            None => rules.iter().copied().try_fold(self.grid, Grid::with)?,
        };
        let is_proper =
            || size < 9 && grid.solve(Monitor::NONE).is_ok_and(|outcome| outcome.puzzle.is_ok());
        let is_taken = match (self.doubt, is_after_a_classic) {
            (Doubt::None, _) | (Doubt::ByShape, false) => true,
            (Doubt::ByShape, true) | (Doubt::ByShapeAndDigits, false) => is_proper(),
            (Doubt::ByShapeAndDigits, true) => false,
        };
        if is_taken { Ok(grid) } else { Err(Cause::UnclearSize(size)) }
    }
}

impl Hit {
    /// For a form that states its size or its rules.
    pub fn stating(line: u64, grid: Result<Grid, RulesError>) -> Hit {
        let grid = match grid {
            Ok(grid) => grid,
            Err(error) => return Hit::error(line, error.into()),
        };
        let cells = grid.values().try_into().map(crate::Grid::from_values);
        let finding = cells.map(Into::into).map_err(|_| Cause::OtherSize(grid.size()));
        let variant = grid.classic().is_none().then(|| Variant::sure(grid));
        Hit { may_be_a_solution: false, variant, ..Hit::new(line, finding) }
    }
}

/// Whether a square of labels is a map of regions, sound or not: most neighbours are alike, and no
/// label is as common as a puzzle's blank.
#[inline]
pub(super) fn is_a_map(labels: &[u8]) -> bool {
    let (count, size) = (labels.len(), labels.len().isqrt());
    // This turns nearly all puzzles away at once.
    let ends_in_a_region =
        |last: u8| last != 0 && (last == labels[count - 2] || last == labels[count - 1 - size]);
    size >= 4
        && size * size == count
        && ends_in_a_region(labels[count - 1])
        && has_regions(labels, size)
}

fn has_regions(labels: &[u8], size: usize) -> bool {
    let alike = |step: usize| labels.iter().zip(&labels[step..]).filter(|(a, b)| a == b).count();
    let is_rare = |label: &u8| labels.iter().filter(|&other| other == label).count() < 2 * size;
    alike(1) + alike(size) >= size * (size - 2) && labels.iter().all(is_rare)
}
