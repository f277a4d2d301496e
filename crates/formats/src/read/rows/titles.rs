//! Lines of digits between grids that are no rows, such as numbers and dates.

use super::{Numbered, Part, Row};
use crate::read::cells::FEWEST_CLUES;

/// A few numbers or dates, unless one of them has the look of a row. Rows of another size than 9x9
/// have shown that they are rows.
pub(super) fn as_titles(rows: &[Numbered<'_>], size: usize) -> Option<Vec<Part>> {
    let digits: usize = rows.iter().map(|r| r.row.digits()).sum();
    let are_titles = match rows.len() {
        _ if size != 9 => rows.iter().all(|r| r.row.is_optional()),
        ..4 => rows.iter().filter(|r| r.row.is_sure(size)).count() < 2 && digits < 24,
        count => {
            rows.iter().all(|r| is_short(r.row, size) || r.row.is_bare)
                && (count < 8 || digits < FEWEST_CLUES)
        }
    };
    let title = |numbered: &Numbered<'_>| Part::Title(numbered.line.text.trim().into());
    (are_titles && !rows.iter().any(has_the_look_of_a_row))
        .then(|| rows.iter().filter(|r| !r.row.is_bare).map(title).collect())
}

/// Mostly blanks, and not written as a number is.
fn has_the_look_of_a_row(&Numbered { line, row, .. }: &Numbered<'_>) -> bool {
    let (digits, blanks) = (row.digits(), row.cells.len() - row.digits());
    let is_number = row.cells.len() <= 12 && line.text.trim().parse::<f64>().is_ok();
    let is_sheet_row = row.is_from_a_sheet && row.is_sound(9) && blanks > 0;
    row.stray.is_none()
        && digits > 0
        && (is_sheet_row || blanks >= 4 && blanks > digits && !is_number)
}

/// Too short to be a damaged row.
pub(super) fn is_short(row: &Row, size: usize) -> bool {
    3 * row.cells.len() < 2 * size || row.cells.len() < size && row.stray.is_some()
}
