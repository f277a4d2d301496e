//! One grid: its lines, what its rules draw, and what stands in its cells.

use engine::board::Mark;
use engine::{Candidate, Cell, Grid};

use super::figures::{self, Figure, Weight};
use super::outlines::{Squares, dashed};
use crate::draw::scene::{BLACK, GREY, Ink, Point, Rect, SHADE, Shape, WHITE};
use crate::draw::text::{LEFT, Text, Typesetter};
use crate::{MM, SMALLEST_TYPE, Symbols};

/// Type size as a share of the cell.
pub(crate) const DIGIT_SHARE: f32 = 0.66;
/// A digit's size inside a cage, as a share of its cell.
const CAGED_DIGIT_SHARE: f32 = 0.52;
const THIN: f32 = 0.75;
/// How far an outline and dashes stand inside their cells.
const OUTLINE_INSET: f32 = 0.055;
const DASHES_INSET: f32 = 0.1;

#[derive(Clone, Copy)]
pub(crate) enum Filling<'a> {
    Givens,
    PencilMarks,
    Solution(&'a Grid),
}

pub(crate) struct Drawing<'a> {
    pub givens: &'a Grid,
    pub filling: Filling<'a>,
    pub symbols: &'a Symbols,
    /// Of the givens, in a puzzle.
    pub weight: Weight,
    pub typesetter: &'a Typesetter<'a>,
}

fn thickness(frame: Rect) -> f32 {
    (frame.width / (36.0 * MM)).clamp(1.5, 2.25)
}

impl Drawing<'_> {
    /// Where the cells lie, if `frame` holds the outer lines whole.
    pub fn squares(&self, frame: Rect) -> Squares {
        let (size, inner) = (self.givens.size(), frame.inset(thickness(frame) / 2.0));
        Squares { left: inner.x, top: inner.y, side: inner.width / size as f32, size }
    }

    pub fn draw(&self, frame: Rect, shapes: &mut Vec<Shape>) {
        let (squares, thick) = (self.squares(frame), thickness(frame));
        let mut marks = self.givens.drawing();
        // Solutions are too small for labels, and need none.
        marks.retain(|mark| {
            !matches!((mark, self.filling), (Mark::Dashes(..), Filling::Solution(_)))
        });
        let has_cages = marks.iter().any(|mark| matches!(mark, Mark::Dashes(..)));
        let shaded = self.below_the_lines(&marks, squares, shapes);
        let regions = self.givens.regions();
        let (walls, others) = squares.borders(|a, b| regions[a] != regions[b]);
        shapes.extend([
            Shape::Lines { ends: others, width: THIN },
            Shape::Lines { ends: walls, width: thick },
        ]);
        if has_cages {
            self.dashes(&marks, squares, &shaded, shapes);
        }
        let shown =
            if let Filling::Solution(solution) = self.filling { solution } else { self.givens };
        let weight = |cell: usize| match (self.filling, self.givens.values()[cell]) {
            (Filling::Solution(_), 0) => Weight::Lesser,
            (Filling::Solution(_), _) => Weight::Bold,
            _ => self.weight,
        };
        let filled = shown.values().iter().enumerate().filter(|&(_, &digit)| digit != 0);
        let figures: Vec<Figure> = filled
            .map(|(cell, &digit)| Figure {
                digit,
                middle: squares.point(cell, 0.5, 0.5),
                weight: weight(cell),
            })
            .collect();
        let share = if has_cages { CAGED_DIGIT_SHARE } else { DIGIT_SHARE };
        self.write(&figures, share * squares.side, BLACK, shapes);
        // In a cage nearly every digit would be one.
        if matches!(self.filling, Filling::PencilMarks) && !has_cages {
            self.pencil_marks(squares, shapes);
        }
    }

    fn write(&self, figures: &[Figure], size: f32, ink: Ink, shapes: &mut Vec<Shape>) {
        figures::draw(
            figures,
            &self.symbols.texts(self.givens.kind()),
            size,
            ink,
            self.typesetter,
            shapes,
        );
    }

    fn indices(&self, cells: &[Cell]) -> Vec<usize> {
        self.givens.shape().indices(cells).collect()
    }

    /// Draws the shades, outlines and lines. Returns the cells that are shaded.
    fn below_the_lines(
        &self,
        marks: &[Mark],
        squares: Squares,
        shapes: &mut Vec<Shape>,
    ) -> Vec<usize> {
        let (mut shaded, mut ends) = (Vec::new(), Vec::<[Point; 2]>::new());
        for mark in marks {
            match mark {
                Mark::Shade(cells) => shaded.extend(self.indices(cells)),
                Mark::Outline(cells) => {
                    ends.extend(squares.outline(&self.indices(cells), OUTLINE_INSET))
                }
                Mark::Line(line) => ends.push(line.map(|[across, down]| squares.at(across, down))),
                Mark::Dashes(..) => {}
            }
        }
        let blocks = Vec::from_iter(shaded.iter().map(|&cell| squares.rect(cell)));
        shapes.extend((!blocks.is_empty()).then_some(Shape::Blocks(blocks, SHADE)));
        shapes.extend((!ends.is_empty()).then_some(Shape::Lines { ends, width: THIN }));
        shaded
    }

    fn dashes(&self, marks: &[Mark], squares: Squares, shaded: &[usize], shapes: &mut Vec<Shape>) {
        let all = marks.iter().filter_map(|mark| match mark {
            Mark::Dashes(cells, label) => Some((self.indices(cells), label)),
            _ => None,
        });
        let outlines = all.clone().flat_map(|(cells, _)| squares.outline(&cells, DASHES_INSET));
        let ends = outlines.flat_map(|line| dashed(line, (squares.side / 8.0).min(5.0), THIN));
        shapes.push(Shape::Lines { ends: ends.collect(), width: THIN });
        let size = SMALLEST_TYPE.max(0.22 * squares.side);
        for (cells, label) in all {
            let (first, sum) = (cells[0], self.typesetter.line(&Text::new(label, size).bold()));
            let (x, y) = squares.point(first, 0.07, 0.07);
            let ground = Rect { x, y, width: sum.width() + 0.2 * size, height: 0.98 * size };
            shapes.push(Shape::Blocks(
                vec![ground],
                if shaded.contains(&first) { SHADE } else { WHITE },
            ));
            sum.draw(Rect { y: y - 0.24 * size, ..ground }, LEFT, shapes);
        }
    }

    fn pencil_marks(&self, squares: Squares, shapes: &mut Vec<Shape>) {
        let (rows, columns) = self.givens.shape().box_shape();
        let place = |n: usize, count: usize| {
            0.5 + (n as f32 - (count as f32 - 1.0) / 2.0) * 0.84 / count as f32
        };
        let figure = |Candidate { cell, digit }| {
            let (across, down) =
                (place(digit.index() % columns, columns), place(digit.index() / columns, rows));
            Figure {
                digit: digit.get(),
                middle: squares.at(cell.column() as f32 + across, cell.row() as f32 + down),
                weight: Weight::Plain,
            }
        };
        let figures: Vec<Figure> = self.givens.candidates().into_iter().map(figure).collect();
        self.write(
            &figures,
            SMALLEST_TYPE.max(DIGIT_SHARE * squares.side / columns.max(3) as f32),
            GREY,
            shapes,
        );
    }
}
