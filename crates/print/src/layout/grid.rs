//! One grid: its lines, what its rules draw, and what stands in its cells.

use engine::board::Mark;
use engine::{Candidate, Cell, Grid};

use super::figures::{self, Figure, Weight};
use super::marks::{Marks, THIN};
use super::outlines::Squares;
use crate::draw::scene::{BLACK, GREY, Ink, Rect, Shape};
use crate::draw::text::Typesetter;
use crate::{MM, SMALLEST_TYPE, Symbols};

/// Type size as a share of the cell.
pub(crate) const DIGIT_SHARE: f32 = 0.66;
/// A digit's size inside a cage or among other marks, as a share of its cell.
const CAGED_DIGIT_SHARE: f32 = 0.52;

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
    /// The widths of the thin and the thick lines, in place of those that suit its size.
    pub lines: Option<[f32; 2]>,
    pub typesetter: &'a Typesetter<'a>,
}

/// The rows and the columns of the pencil marks in a cell.
pub(crate) fn pencil_mark_places(size: usize) -> (usize, usize) {
    (size.isqrt(), size.div_ceil(size.isqrt()))
}

impl<'a> Drawing<'a> {
    pub fn new(
        givens: &'a Grid,
        filling: Filling<'a>,
        symbols: &'a Symbols,
        typesetter: &'a Typesetter<'a>,
    ) -> Drawing<'a> {
        Drawing { givens, filling, symbols, weight: Weight::Plain, lines: None, typesetter }
    }

    fn thickness(&self, frame: Rect) -> f32 {
        self.lines.map_or((frame.width / (36.0 * MM)).clamp(1.5, 2.25), |[_, thick]| thick)
    }

    /// Where the cells lie, if `frame` holds the outer lines and the clues outside them.
    pub fn squares(&self, frame: Rect) -> Squares {
        let (size, inner) = (self.givens.shape().side(), frame.inset(self.thickness(frame) / 2.0));
        let [before, after] = Mark::margins(&self.marks(), size);
        let side = inner.width / (size as f32 + before + after);
        Squares { left: inner.x + before * side, top: inner.y + before * side, side, size }
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = self.givens.drawing();
        // Solutions are too small for more than their houses, and need no more.
        if matches!(self.filling, Filling::Solution(_)) {
            marks.retain(|mark| matches!(mark, Mark::Shade(_) | Mark::Outline(_) | Mark::Line(_)));
        }
        marks
    }

    pub fn draw(&self, frame: Rect, shapes: &mut Vec<Shape>) {
        // The walls of a large board would crowd its cells.
        let squares = self.squares(frame);
        let most = if self.lines.is_some() { f32::MAX } else { 1.5f32.max(0.11 * squares.side) };
        self.draw_part(squares, self.thickness(frame).min(most), &|_| true, shapes);
    }

    /// Draws the cells that are shown, with walls so thick.
    pub fn draw_part(
        &self,
        squares: Squares,
        thick: f32,
        is_shown: &dyn Fn(Cell) -> bool,
        shapes: &mut Vec<Shape>,
    ) {
        let (shape, regions) = (self.givens.shape(), self.givens.regions());
        let mut marks = Marks { all: self.marks(), squares, typesetter: self.typesetter };
        marks.all.retain(|mark| !matches!(mark, Mark::Shade(cells) | Mark::Outline(cells) if !is_shown(cells[0])));
        marks.draw_under_the_lines(shapes);
        let (walls, others) =
            squares.borders(|cell| Some(regions[shape.index(cell).filter(|_| is_shown(cell))?]));
        shapes.extend([
            Shape::Lines { ends: others, width: self.lines.map_or(THIN, |[thin, _]| thin) },
            Shape::Lines { ends: walls, width: thick },
        ]);
        marks.draw_over_the_lines(shapes);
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
                middle: squares.point(shape.cell(cell), 0.5, 0.5),
                weight: weight(cell),
            })
            .collect();
        let is_crowded = marks.has_cages()
            || self.givens.kind().needs_numbers() && !matches!(self.filling, Filling::Solution(_));
        let share = if is_crowded { CAGED_DIGIT_SHARE } else { DIGIT_SHARE };
        self.write(&figures, share * squares.side, BLACK, shapes);
        // In a cage nearly every digit would be one, and dots and signs would cover them.
        let leaves_room = !marks
            .all
            .iter()
            .any(|mark| matches!(mark, Mark::Dashes(..) | Mark::Dot(..) | Mark::Sign(_)));
        if matches!(self.filling, Filling::PencilMarks) && leaves_room {
            self.pencil_marks(squares, shapes);
        }
    }

    fn write(&self, figures: &[Figure], size: f32, ink: Ink, shapes: &mut Vec<Shape>) {
        figures::draw(
            figures,
            (self.symbols, self.givens.kind()),
            size,
            ink,
            self.typesetter,
            shapes,
        );
    }

    fn pencil_marks(&self, squares: Squares, shapes: &mut Vec<Shape>) {
        let (rows, columns) = pencil_mark_places(self.givens.size());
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
