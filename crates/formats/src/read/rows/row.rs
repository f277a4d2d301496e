//! One line as a row of a drawn grid, a spreadsheet or a list in source code.

use std::iter::once_with;

use super::split::cells_of;
use crate::read::cells::is_a_size;
use crate::read::decoration::{BRACKETS, strip};
use crate::read::error::quoted;
use crate::read::symbol::Symbol;

/// Signs for a blank that rules are drawn with too.
pub(super) const STROKES: [char; 3] = ['-', '*', '_'];

pub(in crate::read) enum Shape {
    /// Only the characters of frames, and brackets.
    Rule,
    Row(Row),
    Prose,
}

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

impl Shape {
    pub fn is_a_whole_row(&self) -> bool {
        matches!(self, Shape::Row(row) if row.is_whole())
    }

    pub fn of(line: &str) -> Shape {
        let text = strip(line);
        if text.contains(['=', '+']) && text.bytes().all(|byte| b"=+-| >".contains(&byte)) {
            return Shape::Rule;
        }
        let comments: &[&str] =
            if text.contains(['/', '#', '%']) { &[" //", " #", " %", "/*"] } else { &[] };
        let code = comments
            .iter()
            .fold(&*text, |text, sign| text.split_once(sign).map_or(text, |(code, _comment)| code));
        let parts = in_brackets(code).into_iter().chain(after_bullet(code)).chain([code]);
        let parts = parts.chain(once_with(|| after_label(code)).flatten());
        let mut rows = parts.filter_map(|part| Some((part, cells_of(part)?)));
        let first = rows.next();
        let row = match first {
            Some((_, ref row)) if row.is_sound(9) => first,
            _ => rows.find(|(_, row)| row.is_sound(9)).or(first),
        };
        let is_frame = |c: char| " \t-=+|*.:;,'_~#/\\!>".contains(c) || BRACKETS.contains(&c);
        let has_stroke =
            || code.contains(['-', '=', '+', '~']) || code.contains("***") || code.contains("___");
        match row {
            Some((_, row)) if row.digits() > 0 => Shape::Row(row),
            Some((part, row))
                if (row.is_whole() || row.is_from_a_sheet) && !part.contains(['+', '=']) =>
            {
                let is_bare = row.stray.is_none() && !part.contains(['0', '.']);
                Shape::Row(Row {
                    is_bare,
                    may_be_a_rule: is_bare && has_stroke() && !part.contains('1'),
                    ..row
                })
            }
            _ if code.chars().all(is_frame) && (has_stroke() || !code.contains('.')) => Shape::Rule,
            Some((_, row)) => Shape::Row(row),
            None => Shape::Prose,
        }
    }
}

/// The one stretch between brackets that holds nearly all the cells, as in `int b[9][9] = {{5, 3`.
fn in_brackets(text: &str) -> Option<&str> {
    const FEWEST_CELLS: usize = 6;
    if !text.contains(BRACKETS) {
        return None;
    }
    let size =
        |part: &str| part.chars().filter(|&c| c == ',' || Symbol::plain_char(c).is_some()).count();
    let digits = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
    let best = text.split(BRACKETS).max_by_key(|part| size(part))?;
    let is_row = cells_of(best).is_some_and(|row| {
        row.cells.len() >= FEWEST_CELLS || row.is_whole() && row.is_from_a_sheet
    });
    (is_row && digits(text) - digits(best) < FEWEST_CELLS).then_some(best)
}

/// What follows the bullet of a list in YAML or Markdown. Before cells that are set apart, a dash is
/// a blank like them.
fn after_bullet(text: &str) -> Option<&str> {
    let rest = text.trim_start().strip_prefix(['-', '*'])?.strip_prefix(' ')?.trim();
    let is_an_item = !rest.contains(['-', '*']) || !rest.contains(' ');
    (is_an_item
        && cells_of(rest)
            .is_some_and(|row| row.is_whole() && (row.cells.len() == 9 || !rest.contains(' ')))
        && (!rest.contains(' ') || rest.contains(['.', '0', '_'])))
    .then_some(rest)
}

/// What follows a row's name, as in `A | 1 2 3`, `r4: 1 2 3` or `Row 4 = 1 2 3`.
fn after_label(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t', '>']);
    let end = text.find([':', '=']).or(text.find([' ', '|']))?;
    let (label, rest) = (text[..end].trim_end(), text[end..].trim_start_matches([' ', ':', '=']));
    let is_label = match label.as_bytes() {
        [letter] => letter.is_ascii_alphabetic(),
        [first, .., last] => first.is_ascii_alphabetic() && last.is_ascii_digit(),
        [] => false,
    };
    let is_first_of_nine = rest.starts_with('|') && rest.matches('|').count() == 8;
    (is_label && !is_first_of_nine && cells_of(rest).is_some_and(|row| row.is_sound(9)))
        .then_some(rest)
}
