//! Which nine columns of wider rows are the grid.

use super::counting::{SPACINGS, parsed};
use super::{Line, Row};
use crate::grid::DigitSet;
use crate::read::Cause;
use crate::read::cells::BLANK;
use crate::read::found::Hit;

/// Drops row numbers, margins, and empty columns between the boxes.
pub(super) fn narrow(lines: &mut [Line]) -> Result<(), Box<Hit>> {
    let shape = |line: &Line| line.row.as_ref().map(|row| (row.cells.len(), row.is_from_a_sheet));
    let mut wide: Vec<(usize, bool)> =
        lines.iter().filter_map(shape).filter(|&(width, _)| width > 9).collect();
    // The median is no title or heading.
    wide.sort_unstable();
    let Some(&(width, is_from_a_sheet)) = wide.get(wide.len() / 2) else { return Ok(()) };
    let first_line = lines
        .iter()
        .find(|line| shape(line) == Some((width, is_from_a_sheet)))
        .map_or(0, |line| line.number);
    let is_alike =
        |row: &&mut Row| row.cells.len() == width && row.is_from_a_sheet == is_from_a_sheet;
    let mut rows: Vec<&mut Row> =
        lines.iter_mut().flat_map(|line| &mut line.row).filter(is_alike).collect();

    let numbering: Vec<usize> =
        (0..width).filter(|&column| numbers_the_rows(&rows, column)).collect();
    let is_sheet = rows.len() >= 8 && is_from_a_sheet;
    let may_go = |column: usize| {
        numbering.contains(&column) || is_sheet && rows.iter().all(|row| row.cells[column] == BLANK)
    };
    let needed: Vec<usize> = (0..width).filter(|&column| !may_go(column)).collect();
    let choices = SPACINGS.iter().flat_map(|spacing| {
        (0..width.saturating_sub(spacing[8])).map(|left| spacing.map(|offset| left + offset))
    });
    let fits = |columns: &[usize; 9]| {
        needed.iter().all(|column| columns.contains(column))
            && !numbering.iter().any(|column| columns.contains(column))
    };
    let mut choices: Vec<[usize; 9]> = choices.filter(fits).collect();
    if choices.len() > 1 && !needed.is_empty() {
        let narrowed =
            |columns: &[usize; 9]| rows.iter().map(|row| picked(row, columns)).collect::<Vec<_>>();
        choices.retain(|columns| {
            narrowed(columns)
                .windows(9)
                .any(|nine| parsed(nine.iter().map(Vec::as_slice)).is_proper())
        });
        if choices.len() != 1 {
            return Err(Box::new(Hit::error(first_line, Cause::UnclearColumns(width))));
        }
    }
    if let Some(columns) = choices.first() {
        rows.iter_mut().for_each(|row| row.cells = picked(row, columns));
    }
    Ok(())
}

fn picked(row: &Row, columns: &[usize; 9]) -> Vec<DigitSet> {
    columns.iter().map(|&column| row.cells[column]).collect()
}

/// Whether nine rows in turn count from 0 or 1 there, and it is the first or last column in use.
fn numbers_the_rows(rows: &[&mut Row], column: usize) -> bool {
    let value = |row: &&mut Row| row.cells[column].single().map_or(0, |digit| digit.get());
    let counts =
        |nine: &[&mut Row]| [0, 1].iter().any(|&first| nine.iter().map(value).eq(first..first + 9));
    let is_unused = |cells: fn(&Row, usize) -> &[DigitSet]| {
        rows.iter().all(|row| cells(row, column).iter().all(|&cell| cell == BLANK))
    };
    rows.windows(9).any(counts)
        && (is_unused(|row, column| &row.cells[..column])
            || is_unused(|row, column| &row.cells[column + 1..]))
}
