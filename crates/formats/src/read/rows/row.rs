//! One line as a row of a drawn grid, a spreadsheet or a list in source code.

use crate::read::cells::is_a_size;
use crate::read::error::quoted;
use crate::read::symbol::Symbol;

/// Signs for a blank that rules are drawn with too.
pub(super) const STROKES: [char; 3] = ['-', '*', '_'];

/// A line made of cells, though perhaps not of sound ones.
#[derive(Clone, Default)]
pub(in crate::read) struct Row {
    pub cells: Vec<Symbol>,
    /// The first word or character that is no cell, quoted. It counts as a blank in `cells`.
    pub stray: Option<String>,
    /// Its cells are fields, among which there may be empty ones that are not part of the grid.
    pub(super) is_from_a_sheet: bool,
    /// It is blank without a `0` or a `.`: an empty row, or else a margin.
    pub(super) is_bare: bool,
    /// It is blank, and made of [`STROKES`].
    pub(super) may_be_a_rule: bool,
}

impl Row {
    /// The first thing in it that a grid of this size cannot have, quoted.
    pub fn misfit(&self, size: usize) -> Option<String> {
        let symbol = || self.cells.iter().find(|cell| !cell.fits(size));
        self.stray.clone().or_else(|| Some(quoted(&symbol()?.to_string())))
    }

    pub fn is_sound(&self, size: usize) -> bool {
        self.cells.len() == size
            && self.stray.is_none()
            && self.cells.iter().all(|cell| cell.fits(size))
    }

    /// Whether it is a sound row of some size.
    pub fn is_whole(&self) -> bool {
        is_a_size(self.cells.len()) && self.is_sound(self.cells.len())
    }

    /// It may be a row of the grid, or else a margin or the numbers of the columns.
    pub(super) fn is_optional(&self) -> bool {
        self.is_bare || Row::counts(&self.cells)
    }

    /// Whether the cells count up from 0 or 1.
    pub(super) fn counts(cells: &[Symbol]) -> bool {
        cells.len() >= 4
            && [0, 1]
                .iter()
                .any(|&first| cells.iter().map(|cell| cell.number()).eq(first..first + cells.len()))
    }

    pub(super) fn is_sure(&self, size: usize) -> bool {
        self.is_sound(size) && !self.is_optional()
    }

    pub(super) fn digits(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_blank()).count()
    }
}
