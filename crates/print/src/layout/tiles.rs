//! What a puzzle's empty cells lack, as tiles to cut out and stick in.

use engine::Puzzle;

use super::figures::{self, Figure, Weight};
use super::grid::{DIGIT_SHARE, Drawing};
use super::marks::THIN;
use super::outlines::{Squares, dashed};
use crate::draw::scene::{BLACK, Rect, Shape};

/// A tile's side as a share of a cell's, so that one that is cut a little wide still fits.
const SHARE: f32 = 0.92;

pub(crate) fn rows(puzzle: &Puzzle) -> usize {
    let givens = puzzle.givens();
    (givens.values().len() - givens.clues()).div_ceil(givens.shape().side())
}

/// Of so many rows, under a grid of this side with so many cells across.
pub(crate) fn height(rows: usize, side: f32, cells: usize) -> f32 {
    rows as f32 * SHARE * side / cells as f32 + THIN
}

/// From the top of `frame`, which is as wide as the grid. They are sorted, so their order tells nothing.
pub(crate) fn draw(drawing: &Drawing<'_>, puzzle: &Puzzle, frame: Rect, shapes: &mut Vec<Shape>) {
    let cells = puzzle.givens().values().iter().zip(puzzle.solution().values());
    let mut digits =
        Vec::from_iter(cells.filter(|(given, _)| **given == 0).map(|(_, &digit)| digit));
    digits.sort_unstable();
    let size = puzzle.givens().shape().side();
    let side = SHARE * frame.width / size as f32;
    let squares = Squares {
        left: frame.centre() - size as f32 * side / 2.0,
        top: frame.y + THIN / 2.0,
        side,
        size,
    };
    let (rim, cuts) = squares.borders(|cell| {
        (cell.row() * size + cell.column() < digits.len()
            && cell.row() < size
            && cell.column() < size)
            .then_some(0)
    });
    let ends = rim.into_iter().chain(cuts).flat_map(|line| dashed(line, side / 7.0, THIN));
    shapes.push(Shape::Lines { ends: ends.collect(), width: THIN });
    let figure = |(n, &digit): (usize, &u8)| Figure {
        digit,
        middle: squares.at((n % size) as f32 + 0.5, (n / size) as f32 + 0.5),
        weight: Weight::Plain,
    };
    let all = Vec::from_iter(digits.iter().enumerate().map(figure));
    figures::draw(
        &all,
        (drawing.symbols, puzzle.givens().kind()),
        DIGIT_SHARE * side,
        BLACK,
        drawing.typesetter,
        shapes,
    );
}
