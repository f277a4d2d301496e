//! What stands in a cell: a digit, a letter, a number or a shape.

use std::f32::consts::TAU;

use super::fonts::BOLD;
use super::scene::{Glyph, Ink, Point, Rect, Run, Shape};
use super::text::{CENTRE, Text, Typesetter};

/// The height of Noto Sans digits and capitals, in ems.
const DIGIT_HEIGHT: f32 = 0.714;
pub(super) const MOST_SHAPES: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Figure {
    pub digit: u8,
    pub middle: Point,
    pub font: usize,
}

/// `texts` has what stands for each digit, and is empty for shapes.
pub(super) fn draw(
    figures: &[Figure],
    texts: &[String],
    size: f32,
    ink: Ink,
    typesetter: &Typesetter<'_>,
    shapes: &mut Vec<Shape>,
) {
    if texts.is_empty() {
        let place = |&Figure { digit, middle: (x, y), .. }: &Figure| {
            shape(digit).into_iter().map(move |corners| {
                corners
                    .into_iter()
                    .map(|(dx, dy)| (x + 0.48 * size * dx, y + 0.48 * size * dy))
                    .collect()
            })
        };
        return shapes.push(Shape::Polygons(figures.iter().flat_map(place).collect(), ink));
    }
    let text_of = |figure: &Figure| texts[usize::from(figure.digit) - 1].as_str();
    if texts.iter().all(|text| text.len() == 1) {
        let rows = figures.chunk_by(|a, b| a.middle.1 == b.middle.1 && a.font == b.font);
        return shapes.extend(
            rows.map(|row| one_run(row, row.iter().map(text_of).collect(), size, ink, typesetter)),
        );
    }
    for figure in figures {
        // Numbers of two digits need the room.
        let size = if texts.iter().any(|text| text == "10") { 0.85 * size } else { size };
        let text = Text::new(text_of(figure), size);
        let text = if figure.font == BOLD { text.bold() } else { text };
        let top = figure.middle.1 - (1.0 - DIGIT_HEIGHT / 2.0) * size;
        typesetter.line(&if ink == 0 { text } else { text.grey() }).draw(
            Rect::square(figure.middle.0, top, 0.0),
            CENTRE,
            shapes,
        );
    }
}

/// As real text in reading order, so that it can be searched and copied.
fn one_run(
    figures: &[Figure],
    text: String,
    size: f32,
    ink: Ink,
    typesetter: &Typesetter<'_>,
) -> Shape {
    let font = figures[0].font;
    let glyphs: Vec<(u16, f32)> = text.chars().map(|sign| typesetter.glyph(font, sign)).collect();
    let left = |n: usize| figures[n].middle.0 - glyphs[n].1 * size / 2.0;
    let glyph = |(n, &(id, width)): (usize, &(u16, f32))| {
        let advance = if n + 1 < figures.len() { (left(n + 1) - left(n)) / size } else { width };
        Glyph { id, text: n..n + 1, advance, offset: (0.0, 0.0) }
    };
    let run = Run { font, glyphs: glyphs.iter().enumerate().map(glyph).collect(), text };
    Shape::Text { run, x: left(0), y: figures[0].middle.1 + DIGIT_HEIGHT * size / 2.0, size, ink }
}

/// Outlines within a square from -1 to 1. The first are the easiest for a child to draw.
fn shape(digit: u8) -> Vec<Vec<Point>> {
    let round = |count: usize, at: &dyn Fn(usize, f32) -> Point| {
        (0..count).map(|n| at(n, n as f32 / count as f32 * TAU)).collect::<Vec<Point>>()
    };
    let polar = |radius: f32, angle: f32| (radius * angle.sin(), -radius * angle.cos());
    let arm = |n: usize| {
        [(-0.3, -0.95), (0.3, -0.95), (0.3, -0.3)]
            .map(|corner| (0..n).fold(corner, |(x, y), _| (-y, x)))
    };
    let heart = |_, t: f32| {
        (
            t.sin().powi(3),
            -(13.0 * t.cos() - 5.0 * (2.0 * t).cos() - 2.0 * (3.0 * t).cos() - (4.0 * t).cos()
                + 2.5)
                / 16.0,
        )
    };
    let crescent = |n: usize, angle: f32| {
        (-(if n < 24 { 1.15 } else { -0.35 }) * angle.sin() + 0.55, -0.95 * angle.cos())
    };
    match digit {
        1 => vec![round(48, &|_, angle| polar(0.9, angle))],
        2 => vec![vec![(0.0, -0.9), (1.0, 0.8), (-1.0, 0.8)]],
        3 => vec![vec![(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)]],
        4 => vec![(0..4).flat_map(arm).collect()],
        5 => vec![round(48, &heart)],
        6 => vec![
            round(10, &|n, angle| polar([1.08, 0.45][n % 2], angle))
                .into_iter()
                .map(|(x, y)| (x, y + 0.08))
                .collect(),
        ],
        7 => vec![vec![(0.0, -1.0), (0.7, 0.0), (0.0, 1.0), (-0.7, 0.0)]],
        8 => vec![round(48, &crescent)],
        _ => vec![
            round(48, &|_, angle| polar(0.9, angle)),
            round(48, &|_, angle| polar(0.6, -angle)),
        ],
    }
}
