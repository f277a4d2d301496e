//! Lists of cells and lists of rows as grids.

use super::{Content, Node};
use crate::grid::Cell;
use crate::read::Cause;
use crate::read::cells::{self, BLANK, Finding, Parsed};
use crate::read::error::quoted;
use crate::read::found::Hit;
use crate::read::rows::{Row, Shape};
use crate::read::variants::sizes::{self, Symbol};
use crate::solve::Puzzle;

/// The text of what may be one cell: a short text, or a map with nothing else in it.
fn cell_text(node: &impl Node) -> Option<String> {
    const LONGEST: usize = "undefined".len();
    match node.content() {
        Content::Text(text) => {
            (text.trim().len() <= LONGEST && !text.contains("..")).then_some(text)
        }
        Content::Map(members) => {
            if let [(_, only)] = &members[..] {
                cell_text(only)
            } else {
                None
            }
        }
        Content::List(_) => None,
    }
}

/// Reads a list as 81 cells, if it is made of cells.
pub(super) fn of_cells<N: Node>(items: &[N]) -> Option<Finding> {
    if items.len() < 16 {
        return None;
    }
    let Some(texts) = items.iter().map(cell_text).collect::<Option<Vec<String>>>() else {
        let is_object = |item: &N| {
            let is_value = |(key, node): &(String, N)| {
                ["value", "val", "digit", "number", "v", ""].contains(&key.to_lowercase().as_str())
                    && cell_text(node).is_some_and(|text| cells::of_field(&text).is_some())
            };
            matches!(item.content(), Content::Map(members) if members.iter().any(is_value))
        };
        let are_objects =
            (Puzzle::FEWEST_CLUES..=81).contains(&items.len()) && items.iter().all(is_object);
        return are_objects.then_some(Err(Cause::CellObjects));
    };
    let cells: Vec<_> = texts.iter().map(|text| cells::of_field(text)).collect();
    let side = Some(texts.len().isqrt()).filter(|side| side * side == texts.len());
    Some(match (texts.len(), cells.iter().position(Option::is_none)) {
        _ if cells.iter().flatten().count() * 2 < cells.len() => return None,
        (81, Some(at)) => Err(Cause::CellText(Cell::at(at), quoted(&texts[at]))),
        (81, None) => Ok(Parsed::new(&cells.into_iter().flatten().collect::<Vec<_>>())),
        (count, _) => Err(side.and_then(Cause::other_size).unwrap_or(Cause::CellCount(count))),
    })
}

/// The cells of what may be one row: a list of them, a line, or a map with one of those in it.
fn row_texts<N: Node>(node: &N) -> Option<Vec<String>> {
    let texts: Vec<String> = match node.content() {
        Content::List(items) if items.is_empty() => return Some(Vec::new()),
        Content::List(items) => items.iter().take(26).map(cell_text).collect::<Option<_>>()?,
        Content::Map(members) => {
            let mut rows = members
                .iter()
                .filter_map(|(_, node)| row_texts(node))
                .filter(|row| !row.is_empty());
            return if let (Some(only), None) = (rows.next(), rows.next()) {
                Some(only)
            } else {
                None
            };
        }
        Content::Text(text)
            if text.len() < 60 && node.source().1.parse::<f64>().is_err() || text.len() == 9 =>
        {
            let Shape::Row(Row { cells, stray, .. }) = Shape::of(&text) else { return None };
            let mut texts: Vec<String> = cells
                .iter()
                .map(|cell| cell.single().map_or(".".into(), |digit| digit.to_string()))
                .collect();
            if let Some((stray, at)) = stray.zip(cells.iter().position(|&cell| cell == BLANK)) {
                texts[at] = stray.trim_matches('"').into();
            }
            texts
        }
        Content::Text(_) => return None,
    };
    (4..=25).contains(&texts.len()).then_some(texts)
}

/// Reads nodes as the rows of a grid, if they are rows.
pub(super) fn of_rows<'a, N: Node + 'a>(
    nodes: impl ExactSizeIterator<Item = &'a N>,
) -> Option<Finding> {
    if !(4..=25).contains(&nodes.len()) {
        return None;
    }
    let rows: Vec<Vec<String>> = nodes.map(row_texts).collect::<Option<_>>()?;
    let cells: Vec<_> = rows.iter().flatten().map(|text| cells::of_field(text)).collect();
    if cells.iter().flatten().count() * 2 < cells.len() || cells.len() < 3 * rows.len() {
        return None;
    }
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    Some(if is_square && let Some(cause) = Cause::other_size(rows.len()) {
        Err(cause)
    } else if let Some(n) = rows.iter().position(|row| row.len() != 9) {
        Err(Cause::RowLength(n + 1, rows[n].len()))
    } else if rows.len() != 9 {
        Err(Cause::RowCount(rows.len()))
    } else if let Some(at) = cells.iter().position(Option::is_none) {
        Err(Cause::CellText(Cell::at(at), quoted(&rows[at / 9][at % 9])))
    } else {
        Ok(Parsed::new(&cells.into_iter().flatten().collect::<Vec<_>>()))
    })
}

/// Reads a list of cells or of rows as a grid of another size.
pub(super) fn of_other_size<N: Node>(items: &[N], line: u64) -> Option<Hit> {
    match rows_of_other_size(items) {
        Some(rows) if rows.iter().all(|row| row.len() == rows.len()) => {
            sizes::grid(line, &rows.concat(), true)
        }
        _ => sizes::grid(line, &symbols(items)?, false),
    }
}

/// Whether they are 4x4 puzzles, and not the rows of a grid.
pub(super) fn are_small_puzzles<N: Node>(items: &[N]) -> bool {
    rows_of_other_size(items)
        .is_some_and(|rows| sizes::are_small_puzzles(rows.iter().map(Vec::as_slice)))
}

fn symbols<N: Node>(items: &[N]) -> Option<Vec<Symbol>> {
    items.iter().map(|item| Symbol::of(&cell_text(item)?)).collect()
}

fn rows_of_other_size<N: Node>(items: &[N]) -> Option<Vec<Vec<Symbol>>> {
    let row = |item: &N| match item.content() {
        Content::List(cells) => symbols(&cells),
        Content::Text(text) => sizes::row(&text),
        Content::Map(_) => None,
    };
    items.iter().map(row).collect()
}
