//! Which columns of wider rows are the grid.

use super::counting::{parsed, spacings};
use super::{Line, Row};
use crate::read::Cause;
use crate::read::finding::Finding;
use crate::read::symbol::Symbol;

/// Drops row numbers, margins, and empty columns between the boxes.
pub(super) fn narrow(lines: &mut [Line], size: usize) -> Result<(), Box<Finding>> {
    let shape = |line: &Line| line.row.as_ref().map(|row| (row.cells.len(), row.is_from_a_sheet));
    let mut wide: Vec<(usize, bool)> =
        lines.iter().filter_map(shape).filter(|&(width, _)| width > size).collect();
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
        (0..width).filter(|&column| numbers_the_rows(&rows, column, size)).collect();
    let is_sheet = rows.len() + 1 >= size && is_from_a_sheet;
    let may_go = |column: usize| {
        numbering.contains(&column)
            || is_sheet && rows.iter().all(|row| row.cells[column].is_blank())
    };
    let needed: Vec<usize> = (0..width).filter(|&column| !may_go(column)).collect();
    let choices = spacings(size, size / size.isqrt()).into_iter().flat_map(|spacing| {
        let lefts = 0..width.saturating_sub(spacing[size - 1]);
        lefts.map(move |left| spacing.iter().map(|offset| left + offset).collect::<Vec<usize>>())
    });
    let fits = |columns: &Vec<usize>| {
        needed.iter().all(|column| columns.contains(column))
            && !numbering.iter().any(|column| columns.contains(column))
    };
    let mut choices: Vec<Vec<usize>> = choices.filter(fits).collect();
    if choices.len() > 1 && !needed.is_empty() {
        let is_proper = |square: &[Vec<Symbol>]| {
            parsed(square.iter().map(Vec::as_slice)).is_ok_and(|grid| grid.is_proper())
        };
        choices.retain(|columns| {
            rows.iter()
                .map(|row| picked(row, columns))
                .collect::<Vec<_>>()
                .windows(size)
                .any(is_proper)
        });
        if choices.len() != 1 {
            return Err(Box::new(Finding::error(first_line, Cause::UnclearColumns(width, size))));
        }
    }
    if let Some(columns) = choices.first() {
        rows.iter_mut().for_each(|row| row.cells = picked(row, columns));
    }
    Ok(())
}

fn picked(row: &Row, columns: &[usize]) -> Vec<Symbol> {
    columns.iter().map(|&column| row.cells[column]).collect()
}

/// Whether a grid's rows in turn count from 0 or 1 there, and it is the first or last column in use.
fn numbers_the_rows(rows: &[&mut Row], column: usize, size: usize) -> bool {
    let cells: Vec<Symbol> = rows.iter().map(|row| row.cells[column]).collect();
    let is_unused = |cells: fn(&Row, usize) -> &[Symbol]| {
        rows.iter().all(|row| cells(row, column).iter().all(|cell| cell.is_blank()))
    };
    cells.windows(size).any(Row::counts)
        && (is_unused(|row, column| &row.cells[..column])
            || is_unused(|row, column| &row.cells[column + 1..]))
}
