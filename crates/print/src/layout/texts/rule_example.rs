//! A few cells that show a rule at work, for the page with the rules.

use engine::board::Mark;
use engine::{Cell, RuleExample};

use crate::Symbols;
use crate::draw::scene::{Rect, SHADE, Shape};
use crate::draw::text::Typesetter;
use crate::layout::grid::{Drawing, Filling};
use crate::layout::outlines::Squares;

const WALL: f32 = 1.5;

/// The room for clues outside, in cells.
fn margin(example: &RuleExample) -> f32 {
    Mark::margins(&example.grid.drawing(), example.grid.size())[0]
}

/// With cells of this side.
pub(crate) fn height(example: &RuleExample, side: f32) -> f32 {
    (example.rows as f32 + margin(example)) * side + WALL
}

/// In the middle of the top of `frame`.
pub(crate) fn draw(
    example: &RuleExample,
    side: f32,
    frame: Rect,
    typesetter: &Typesetter<'_>,
    shapes: &mut Vec<Shape>,
) {
    let RuleExample { grid, rows, columns, barred } = example;
    let left = frame.centre() - *columns as f32 * side / 2.0;
    let squares = Squares {
        left,
        top: frame.y + margin(example) * side + WALL / 2.0,
        side,
        size: grid.size(),
    };
    shapes
        .extend((!barred.is_empty()).then(|| {
            Shape::Blocks(barred.iter().map(|&cell| squares.rect(cell)).collect(), SHADE)
        }));
    let drawing = Drawing::new(grid, Filling::Givens, &Symbols::Digits, typesetter);
    drawing.draw_part(
        squares,
        WALL,
        &|cell: Cell| cell.row() < *rows && cell.column() < *columns,
        shapes,
    );
}
