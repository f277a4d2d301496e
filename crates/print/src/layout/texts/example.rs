//! A small puzzle in which one digit follows from a row and a column.

use crate::Symbols;
use crate::draw::scene::{BLACK, Rect, SHADE, Shape};
use crate::draw::text::{CENTRE, Text, Typesetter};
use crate::layout::grid::{DIGIT_SHARE, Drawing, Filling};
use crate::layout::ornaments::outline;
use engine::{Generator, Grid, Kind, Level, Puzzle, Recipe};

/// A hidden single in a box.
pub(crate) struct Example {
    pub givens: Grid,
    symbols: Symbols,
    target: usize,
    /// The givens that shut the digit out of the box's other empty cells.
    circled: Vec<usize>,
    /// The rows and columns along which they do.
    shaded: Vec<usize>,
}

impl Example {
    pub fn new(size: usize, symbols: Symbols) -> Example {
        let recipe = Recipe::new("how to play").kind(Kind::sized(size).unwrap_or_default());
        let generator =
            Generator::new(recipe.level(Level::Easy)).expect("every size has easy puzzles");
        let mut puzzles = (1..).filter_map(|number| generator.puzzle(number).ok());
        let example =
            puzzles.find_map(|puzzle| (0..size * size).find_map(|cell| Example::at(&puzzle, cell)));
        Example { symbols, ..example.expect("the series has no end") }
    }

    /// If a row and a column leave only this cell of its box.
    fn at(puzzle: &Puzzle, target: usize) -> Option<Example> {
        let (givens, size) = (puzzle.givens(), puzzle.givens().size());
        let (digit, cells) = (puzzle.solution().values()[target], 0..size * size);
        let boxes = givens.shape().boxes();
        let is_open = |cell: &usize| givens.values()[*cell] == 0 && boxes[*cell] == boxes[target];
        let (mut circled, mut lines) = (Vec::new(), Vec::new());
        for other in cells.clone().filter(is_open).filter(|&cell| cell != target) {
            let holders = cells.clone().filter(|&cell| givens.values()[cell] == digit);
            let shared = |holder: usize| match (
                holder / size == other / size,
                holder % size == other % size,
            ) {
                (true, _) => Some((holder, (Some(other / size), None))),
                (_, true) => Some((holder, (None, Some(other % size)))),
                _ => None,
            };
            let (holder, line) =
                holders.filter_map(shared).min_by_key(|(_, line)| !lines.contains(line))?;
            if !lines.contains(&line) {
                circled.push(holder);
                lines.push(line);
            }
        }
        let is_shaded = |cell: &usize| {
            lines.contains(&(Some(cell / size), None)) || lines.contains(&(None, Some(cell % size)))
        };
        let has_both = matches!(lines[..], [(Some(_), _), (None, _)] | [(None, _), (Some(_), _)]);
        (is_open(&target) && has_both).then(|| Example {
            givens: givens.clone(),
            symbols: Symbols::Digits,
            target,
            circled,
            shaded: cells.filter(is_shaded).collect(),
        })
    }

    pub fn draw(&self, frame: Rect, typesetter: &Typesetter<'_>, shapes: &mut Vec<Shape>) {
        let drawing = Drawing::new(&self.givens, Filling::Givens, &self.symbols, typesetter);
        let (squares, shape) = (drawing.squares(frame), self.givens.shape());
        let rect = |cell: usize| squares.rect(shape.cell(cell));
        shapes.push(Shape::Blocks(self.shaded.iter().map(|&cell| rect(cell)).collect(), SHADE));
        drawing.draw(frame, shapes);
        let ring = |&cell: &usize| {
            outline(rect(cell).inset(0.05 * squares.side), 0.45 * squares.side, 1.0, BLACK)
        };
        shapes.extend(self.circled.iter().map(ring));
        let question = typesetter.line(&Text::new("?", DIGIT_SHARE * squares.side).bold());
        question.draw(rect(self.target).trimmed(0.075 * squares.side, 0.0), CENTRE, shapes);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_shows_what_its_text_says() {
        for size in [4, 6, 8, 9] {
            let Example { givens, target, circled, shaded, .. } =
                Example::new(size, Symbols::Digits);
            let (values, regions) = (givens.values(), givens.regions());
            let solved = Puzzle::new(givens.clone()).unwrap();
            assert!(circled.iter().all(|&cell| values[cell] == solved.solution().values()[target]
                && shaded.contains(&cell)));
            let left = (0..size * size).filter(|&cell| {
                regions[cell] == regions[target] && values[cell] == 0 && !shaded.contains(&cell)
            });
            assert_eq!(left.collect::<Vec<_>>(), [target]);
        }
    }
}
