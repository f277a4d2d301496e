//! What tells the styles apart, besides their fonts.

use std::f32::consts::FRAC_PI_2;

use super::figures::{DIAMOND, DISC, STAR, placed};
use super::grade::Grade;
use crate::Style;
use crate::draw::scene::{BLACK, Ink, Point, Rect, SHADE, Shape, WHITE};
use crate::draw::text::{Align, CENTRE, LEFT, Text, Typesetter};

impl Style {
    /// As a multiple of its height.
    pub(crate) fn meter_width(self, grade: Grade) -> f32 {
        match self {
            _ if grade.is_stars() => 5.8,
            Style::Modern => 2.6,
            Style::Classic => 4.8,
            Style::LargePrint | Style::Children => 5.8,
        }
    }

    /// Where headings stand.
    pub(crate) fn align(self) -> Align {
        if self == Style::Modern { LEFT } else { CENTRE }
    }
}

/// Five marks, of which as many are black as the grade is high.
pub(crate) fn meter(
    style: Style,
    grade: Grade,
    (left, top): Point,
    height: f32,
    shapes: &mut Vec<Shape>,
) {
    let mark = |n: u8| -> Vec<Vec<Point>> {
        let pitch = style.meter_width(grade) / 5.0 * height;
        let x = left + (0.5 + f32::from(n)) * pitch;
        let round = |shape: u8, radius: f32| {
            placed(shape, (x, top + height / 2.0), radius * height).collect()
        };
        match style {
            _ if grade.is_stars() => round(STAR, 0.48),
            Style::Modern => {
                let rise = (0.28 + 0.18 * f32::from(n)) * height;
                let (y, width) = (top + height - rise, 0.7 * pitch);
                vec![rounded(Rect { x: x - width / 2.0, y, width, height: rise }, 0.0)]
            }
            Style::Classic => round(DIAMOND, 0.56),
            Style::LargePrint => round(DISC, 0.5),
            Style::Children => round(STAR, 0.48),
        }
    };
    let reached = grade.marks();
    for (marks, ink) in [(0..reached, BLACK), (reached..5, SHADE)] {
        if !marks.is_empty() {
            shapes.push(Shape::Polygons(marks.flat_map(mark).collect(), ink));
        }
    }
}

/// What sets a heading of this size off from what follows. It runs along the top of `frame`.
pub(crate) fn divider(style: Style, frame: Rect, size: f32, ink: Ink, shapes: &mut Vec<Shape>) {
    let bar =
        |x: f32, width: f32, height: f32| Rect { x, y: frame.y - height / 2.0, width, height };
    let (middle, reach) = (frame.centre(), (2.6 * size).min(frame.width / 2.0));
    let mark = |shape: u8, offset: f32, radius: f32| {
        placed(shape, (middle + offset * reach, frame.y), radius * size)
    };
    match style {
        Style::Modern => {
            shapes.push(Shape::Blocks(vec![bar(frame.x, 0.7 * reach, 0.14 * size)], ink))
        }
        Style::LargePrint => {
            shapes.push(Shape::Blocks(vec![bar(middle - reach, 2.0 * reach, 2.0)], ink))
        }
        Style::Classic => {
            let arms = [-1.0, 0.15].map(|start| bar(middle + start * reach, 0.85 * reach, 0.75));
            shapes.extend([
                Shape::Blocks(arms.into(), ink),
                Shape::Polygons(mark(DIAMOND, 0.0, 0.15).collect(), ink),
            ]);
        }
        Style::Children => {
            let dots = [-0.6, -0.42, -0.24, 0.24, 0.42, 0.6]
                .into_iter()
                .flat_map(|at| mark(DISC, at, 0.07));
            shapes.push(Shape::Polygons(dots.chain(mark(STAR, 0.0, 0.22)).collect(), ink));
        }
    }
}

/// Draws round a page that opens something, and returns the room inside.
pub(crate) fn border(style: Style, frame: Rect, ink: Ink, shapes: &mut Vec<Shape>) -> Rect {
    let room = 0.07 * frame.width.min(frame.height);
    match style {
        Style::Modern | Style::LargePrint => return frame,
        Style::Classic => shapes
            .extend([outline(frame, 0.0, 2.0, ink), outline(frame.inset(5.0), 0.0, 0.75, ink)]),
        Style::Children => shapes.push(outline(frame, room, 4.0, ink)),
    }
    frame.inset(room)
}

/// One box of a Sudoku, with a few digits.
pub(crate) fn emblem(
    style: Style,
    frame: Rect,
    ink: Ink,
    typesetter: &Typesetter<'_>,
    shapes: &mut Vec<Shape>,
) {
    const DIGITS: [&str; 9] = ["5", "", "3", "", "9", "", "1", "", "7"];
    let (pitch, mut digits) = (frame.width / 3.0, Vec::new());
    for (n, digit) in DIGITS.into_iter().enumerate() {
        let cell =
            Rect::square(frame.x + (n % 3) as f32 * pitch, frame.y + (n / 3) as f32 * pitch, pitch);
        let is_tiled = matches!(style, Style::Modern | Style::Children);
        let ground = if n == 4 && is_tiled { ink } else { ink.mixed(WHITE, 0.87) };
        let tile = match style {
            Style::Modern => Some(rounded(cell.inset(0.03 * pitch), 0.0)),
            Style::Children => Some(rounded(cell.inset(0.04 * pitch), 0.3 * pitch)),
            Style::Classic | Style::LargePrint => (n == 4).then(|| rounded(cell, 0.0)),
        };
        shapes.extend(tile.map(|tile| Shape::Polygons(vec![tile], ground)));
        let text =
            Text::new(digit, 0.6 * pitch).heading().in_ink(if ground == ink { WHITE } else { ink });
        typesetter.line(&text).draw(cell.trimmed(0.115 * pitch, 0.0), CENTRE, &mut digits);
    }
    if matches!(style, Style::Classic | Style::LargePrint) {
        let lines = [pitch - 0.4, 2.0 * pitch - 0.4].into_iter().flat_map(|at| {
            [
                Rect { x: frame.x + at, width: 0.8, ..frame },
                Rect { y: frame.y + at, height: 0.8, ..frame },
            ]
        });
        shapes.extend([Shape::Blocks(lines.collect(), ink), outline(frame, 0.0, 2.25, ink)]);
    }
    shapes.extend(digits);
}

/// A line of this width just inside `frame`.
pub(crate) fn outline(frame: Rect, radius: f32, width: f32, ink: Ink) -> Shape {
    let hole = rounded(frame.inset(width), (radius - width).max(0.0)).into_iter().rev().collect();
    Shape::Polygons(vec![rounded(frame, radius), hole], ink)
}

/// The corners of a rectangle, clockwise.
pub(crate) fn rounded(frame: Rect, radius: f32) -> Vec<Point> {
    let (inner, steps) = (frame.inset(radius), if radius > 0.0 { 12 } else { 0 });
    let middles = [
        (inner.right(), inner.y),
        (inner.right(), inner.bottom()),
        (inner.x, inner.bottom()),
        (inner.x, inner.y),
    ];
    let arc = |(quarter, (x, y)): (u8, Point)| {
        (0..=steps).map(move |step: u8| {
            let angle = (f32::from(quarter) + f32::from(step) / 12.0) * FRAC_PI_2;
            (x + radius * libm::sinf(angle), y - radius * libm::cosf(angle))
        })
    };
    (0..).zip(middles).flat_map(arc).collect()
}
