//! One grid: its lines, shading and cages, and what stands in its cells.

use engine::variant::{Grid, Rule};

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
/// How far a window's outline and a cage's stand inside their cells.
const WINDOW_INSET: f32 = 0.055;
const CAGE_INSET: f32 = 0.1;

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
        // Solutions are too small for sums, and need none.
        let has_cages =
            !self.givens.cages().is_empty() && !matches!(self.filling, Filling::Solution(_));
        let shaded = self.extra_houses(squares, shapes);
        let regions = self.givens.regions();
        let (walls, others) = squares.borders(|a, b| regions[a] != regions[b]);
        shapes.extend([
            Shape::Lines { ends: others, width: THIN },
            Shape::Lines { ends: walls, width: thick },
        ]);
        if has_cages {
            self.cages(squares, &shaded, shapes);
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

    /// Shades them, and marks them in black too, in case a copier drops the grey. Returns their cells.
    fn extra_houses(&self, squares: Squares, shapes: &mut Vec<Shape>) -> Vec<usize> {
        let [diagonals, windows] =
            [Rule::X, Rule::Windoku].map(|rule| self.givens.houses_of_rule(rule));
        let shaded: Vec<usize> = diagonals.iter().chain(&windows).flatten().copied().collect();
        if shaded.is_empty() {
            return shaded;
        }
        shapes.push(Shape::Blocks(shaded.iter().map(|&cell| squares.rect(cell)).collect(), SHADE));
        let mut ends: Vec<[Point; 2]> =
            windows.iter().flat_map(|cells| squares.outline(cells, WINDOW_INSET)).collect();
        for (cells, is_falling) in diagonals.iter().zip([true, false]) {
            let along = |cell: usize, share: f32| {
                squares.point(cell, if is_falling { share } else { 1.0 - share }, share)
            };
            ends.extend(cells.iter().flat_map(|&cell| {
                [[0.0, 0.16], [0.84, 1.0]].map(|stroke| stroke.map(|share| along(cell, share)))
            }));
        }
        shapes.push(Shape::Lines { ends, width: THIN });
        shaded
    }

    fn cages(&self, squares: Squares, shaded: &[usize], shapes: &mut Vec<Shape>) {
        let cells_of = |cage: &engine::variant::Cage| {
            cage.cells.iter().map(|cell| cell.index(squares.size)).collect::<Vec<usize>>()
        };
        let outlines = self
            .givens
            .cages()
            .iter()
            .flat_map(|cage| squares.outline(&cells_of(cage), CAGE_INSET));
        shapes.push(Shape::Lines {
            ends: outlines
                .flat_map(|line| dashed(line, (squares.side / 8.0).min(5.0), THIN))
                .collect(),
            width: THIN,
        });
        let size = SMALLEST_TYPE.max(0.22 * squares.side);
        for cage in self.givens.cages() {
            let (first, sum) = (
                cage.cells[0].index(squares.size),
                self.typesetter.line(&Text::new(cage.sum.to_string(), size).bold()),
            );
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
        let (rows, columns) = self.givens.kind().box_shape();
        let place = |n: usize, count: usize| {
            0.5 + (n as f32 - (count as f32 - 1.0) / 2.0) * 0.84 / count as f32
        };
        let figure = |(cell, digit): (usize, u8)| {
            let n = usize::from(digit) - 1;
            Figure {
                digit,
                middle: squares.point(cell, place(n % columns, columns), place(n / columns, rows)),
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
