//! Rows that follow each other into grids.
//!
//! A run of rows is judged as a whole. Taking nine at a time would let one missing row, or a title
//! made of digits, shift every grid after it.

use super::chars::other_size;
use super::row::Row;
use crate::grid::Grid;

pub(super) struct NumberedRow {
    pub line: u64,
    pub text: String,
    pub row: Row,
}

pub(super) enum Part {
    Grid {
        line: u64,
        grid: Grid,
        had_marks: bool,
    },
    /// A line that looked like cells but belongs to no grid, such as a date.
    Title(String),
    Problem {
        line: u64,
        cause: String,
    },
}

pub(super) fn resolve(mut rows: Vec<NumberedRow>) -> Vec<Part> {
    drop_row_numbers(&mut rows);
    if let Some(refusal) = of_other_size(&rows) {
        return vec![refusal];
    }
    if let Err(cause) = drop_empty_columns(&mut rows) {
        return vec![Part::Problem { line: rows[0].line, cause }];
    }
    // A line of dashes is a row only where the other rows have dashes for blanks.
    let blanks: Vec<char> = (['-', '*', '_'].into_iter())
        .filter(|&blank| rows.iter().any(|r| !r.row.maybe_rule && r.text.contains(blank)))
        .collect();
    let only_rules = rows.iter().all(|r| r.row.maybe_rule);
    rows.retain(|r| {
        !r.row.maybe_rule || !only_rules && (r.row.delimited || r.text.contains(&blanks[..]))
    });

    let all: Vec<&NumberedRow> = rows.iter().collect();
    let without = |drop: &dyn Fn(usize, &Row) -> bool| -> Vec<&NumberedRow> {
        rows.iter().enumerate().filter(|&(n, r)| !drop(n, &r.row)).map(|(_, r)| r).collect()
    };
    // Empty rows at either end of a sheet may be margins, so they prove nothing by their number.
    let has_margin =
        [rows.first(), rows.last()].iter().flatten().any(|r| r.row.delimited && r.row.maybe_rule);
    let has_rules_at = |places: &[usize]| {
        rows.len() == 9 + places.len() && places.iter().all(|&n| rows[n].row.maybe_rule)
    };
    let rules: &[usize] = [&[3, 7][..], &[0, 4, 8, 12]]
        .into_iter()
        .find(|places| has_rules_at(places))
        .unwrap_or(&[]);
    among_empty_rows(&all)
        .or_else(|| as_whole_grids(&without(&|n, _| rules.contains(&n))).filter(|_| !has_margin))
        .or_else(|| as_whole_grids(&without(&|_, row| row.maybe_rule)))
        .or_else(|| {
            as_whole_grids(&without(&|n, row| n == 0 && is_column_numbers(row)))
                .filter(|_| !has_margin)
        })
        .unwrap_or_else(|| as_damaged(&all))
}

fn is_column_numbers(row: &Row) -> bool {
    row.cells.iter().copied().eq(1..=9)
}

/// Rows numbered 1 to 9 down the side have ten cells each.
fn drop_row_numbers(rows: &mut [NumberedRow]) {
    let Some(last_nine) = rows.last_chunk::<9>() else { return };
    if last_nine.iter().zip(1..).all(|(r, n)| r.row.cells.len() == 10 && r.row.cells[0] == n) {
        for numbered in rows.iter_mut().filter(|r| r.row.cells.len() == 10) {
            numbered.row.cells.remove(0);
        }
    }
}

fn of_other_size(rows: &[NumberedRow]) -> Option<Part> {
    let mut rows = rows.iter().filter(|r| !r.row.maybe_rule);
    let first = rows.next()?;
    let side = first.row.cells.len();
    let is_square =
        rows.clone().all(|r| r.row.cells.len() == side) && (rows.count() + 1) % side == 0;
    Some(Part::Problem { line: first.line, cause: other_size(side).filter(|_| is_square)? })
}

/// A spreadsheet may have empty columns beside its grid.
fn drop_empty_columns(rows: &mut [NumberedRow]) -> Result<(), String> {
    let mut rows: Vec<&mut NumberedRow> = rows.iter_mut().filter(|r| r.row.delimited).collect();
    let width = rows.first().map_or(0, |r| r.row.cells.len());
    if width <= 9 || rows.len() < 9 || rows.iter().any(|r| r.row.cells.len() != width) {
        return Ok(());
    }
    let in_use = |column: &usize| rows.iter().any(|r| r.row.cells[*column] != 0);
    let (Some(first), Some(last)) = ((0..width).find(in_use), (0..width).rfind(in_use)) else {
        return Ok(());
    };
    let (earliest, latest) = (last.saturating_sub(8), first.min(width - 9));
    if earliest < latest {
        return Err(format!(
            "the sheet has {width} columns, and it is unclear which 9 are the grid"
        ));
    }
    if earliest == latest {
        rows.iter_mut().for_each(|r| r.row.cells = r.row.cells[earliest..earliest + 9].to_vec());
    }
    Ok(())
}

/// Sound rows in nines, with nothing else but between the nines.
fn as_whole_grids(mut rows: &[&NumberedRow]) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    while let Some((first, rest)) = rows.split_first() {
        if first.row.is_sound() {
            let (nine, rest) = rows.split_at_checked(9)?;
            if !nine.iter().all(|r| r.row.is_sound()) {
                return None;
            }
            parts.extend((!nine.iter().all(|r| r.row.maybe_rule)).then(|| as_grid(nine)));
            rows = rest;
        } else {
            parts.push(Part::Title(first.text.clone()));
            rows = rest;
        }
    }
    parts.iter().any(|part| matches!(part, Part::Grid { .. })).then_some(parts)
}

/// Grids between empty rows, where their own first and last rows may be empty too.
fn among_empty_rows(mut rows: &[&NumberedRow]) -> Option<Vec<Part>> {
    let is_sheet = rows.iter().filter(|r| r.row.delimited).count() * 2 > rows.len();
    let mut parts = Vec::new();
    while let Some(first_filled) = rows.iter().position(|r| !r.row.maybe_rule) {
        let fits = |&start: &usize| {
            rows.get(start..start + 9).is_some_and(|nine| nine.iter().all(|r| r.row.is_sound()))
                && rows.get(start + 9).is_none_or(|next| next.row.maybe_rule)
        };
        if is_sheet && !rows[first_filled].row.delimited {
            parts.push(Part::Title(rows[first_filled].text.clone()));
            rows = &rows[first_filled + 1..];
            continue;
        }
        let starts: Vec<usize> =
            (first_filled.saturating_sub(8)..=first_filled).filter(fits).collect();
        let [start] = starts[..] else { return None };
        parts.push(as_grid(&rows[start..start + 9]));
        rows = &rows[start + 9..];
    }
    Some(parts)
}

fn as_damaged(rows: &[&NumberedRow]) -> Vec<Part> {
    let is_title =
        |r: &&NumberedRow| r.row.cells.len() < 6 || r.row.cells.len() < 9 && r.row.stray.is_some();
    let sound = rows.iter().filter(|r| r.row.is_sound()).count();
    let is_sheet_row = |r: &&NumberedRow| {
        r.row.delimited && r.row.is_sound() && !r.row.maybe_rule && r.row.cells.contains(&0)
    };
    if rows.len() < 4 && sound < 2 && !rows.iter().any(is_sheet_row) {
        return rows.iter().map(|r| Part::Title(r.text.clone())).collect();
    }
    if rows.len().is_multiple_of(9) && !is_title(&rows[0]) {
        return rows.chunks(9).map(as_grid).collect();
    }
    // Numbers between the grids still tell where each one starts.
    if sound > 9 && rows.iter().any(is_title) || is_title(&rows[0]) && sound > 0 {
        let runs = rows.split(is_title).filter(|run| !run.is_empty());
        return runs.flat_map(as_damaged).collect();
    }
    let cause = match rows.len() {
        _ if sound == 0 && rows.iter().all(is_title) => return Vec::new(),
        count if rows.iter().any(|r| r.row.maybe_rule) && count > 9 => {
            format!("there are {count} rows, some empty, and it is unclear which 9 are the grid")
        }
        1 => "this row stands alone, and a grid has 9".into(),
        count @ ..17 => format!("the grid has {count} rows, not 9"),
        count => format!("these {count} rows do not divide into grids of 9"),
    };
    vec![Part::Problem { line: rows[0].line, cause }]
}

fn as_grid(nine: &[&NumberedRow]) -> Part {
    for (n, NumberedRow { line, row, .. }) in (1..).zip(nine) {
        let cause = match &row.stray {
            Some(stray) => format!("row {n} holds {stray}, which is not a digit or a blank"),
            None if row.is_sound() => continue,
            None => format!("row {n} has {} cells, not 9", row.cells.len()),
        };
        return Part::Problem { line: *line, cause };
    }
    Part::Grid {
        line: nine[0].line,
        grid: Grid::from_values(std::array::from_fn(|cell| nine[cell / 9].row.cells[cell % 9])),
        had_marks: nine.iter().any(|r| r.row.had_marks),
    }
}
