//! Grids of other sizes among rows that hold no classic one.

use super::{Numbered, Part};
use crate::read::Cause;
use crate::read::found::Hit;
use crate::read::variants::sizes::{self, Symbol};
use crate::variant::Kind;

/// A row, with its cells if it has as many as another size.
type Read<'a> = (Numbered<'a>, Option<Vec<Symbol>>);

/// Nothing unless there is such a grid. Rows of other widths go to `rest`.
pub(super) fn divide(
    rows: &[Numbered<'_>],
    rest: fn(&[Numbered<'_>]) -> Vec<Part>,
) -> Option<Vec<Part>> {
    let small_line = |row: &Numbered<'_>| sizes::on_a_line(row.line.number, row.line.text.trim());
    if rows.len() < 4 && rows.iter().all(|row| row.line.text.len() < 16) {
        return None;
    }
    let read: Vec<Read<'_>> = rows.iter().map(|&row| (row, sizes::row(&row.line.text))).collect();
    let width = |(_, cells): &Read<'_>| cells.as_ref().map(Vec::len);
    let mut pieces: Vec<(&[Read<'_>], Option<Hit>)> = Vec::new();
    for run in read.chunk_by(|a, b| width(a) == width(b)) {
        let cells = run.iter().map(|(_, cells)| cells.as_deref().unwrap_or_default());
        match width(&run[0]) {
            Some(size) if !sizes::are_small_puzzles(cells) => pieces.extend(squares(run, size)),
            _ => pieces.extend(run.chunks(1).map(|one| (one, small_line(&one[0].0)))),
        }
    }
    pieces.iter().any(|(_, hit)| hit.is_some()).then_some(())?;
    let (mut parts, mut others) = (Vec::new(), Vec::new());
    for (piece, hit) in pieces {
        let damaged = || {
            let size = width(&piece[0]).filter(|&size| piece.len() > 1 || size == 16)?;
            let cause = if piece.len() == size {
                Cause::OtherSize(size)
            } else {
                Cause::RowsOfSize(piece.len(), size)
            };
            Some(Hit::error(piece[0].0.line.number, cause))
        };
        match hit.or_else(damaged) {
            Some(hit) => {
                parts.extend(rest(&std::mem::take(&mut others)).into_iter().chain([Part::Hit(hit)]))
            }
            None => others.extend(piece.iter().map(|(row, _)| *row)),
        }
    }
    parts.extend(rest(&others));
    Some(parts)
}

/// Blank lines may lie between all the rows or all the bands of a grid, and else they end one.
fn squares<'a, 'b>(mut run: &'b [Read<'a>], size: usize) -> Vec<(&'b [Read<'a>], Option<Hit>)> {
    let band = Kind::sized(size).map_or(1, |kind| kind.box_shape().0);
    let mut pieces = Vec::new();
    while let Some(first) = run.chunk_by(|_, (row, _)| row.gap == 0).next() {
        let is_spread = |rows: &&[Read<'_>]| {
            rows.chunk_by(|_, (row, _)| row.gap == 0).all(|part| part.len() == first.len())
        };
        let spread =
            if [1, band].contains(&first.len()) { run.get(..size).filter(is_spread) } else { None };
        let (piece, after) = run.split_at(spread.unwrap_or(first).len());
        let square = |rows: &[Read<'_>]| {
            let cells: Vec<Symbol> =
                rows.iter().flat_map(|(_, cells)| cells.iter().flatten().copied()).collect();
            if rows.len() == size { sizes::grid(rows[0].0.line.number, &cells, true) } else { None }
        };
        // One square that does not fit casts doubt on those that it touches.
        match piece.chunks(size).map(square).collect::<Option<Vec<Hit>>>() {
            Some(hits) => pieces.extend(piece.chunks(size).zip(hits.into_iter().map(Some))),
            None => pieces.push((piece, None)),
        }
        run = after;
    }
    pieces
}
