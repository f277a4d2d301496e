//! What stands in a cell: a digit, a letter, a number, a shape or a picture.

use std::f32::consts::TAU;

use engine::Kind;
// Unlike the system's, these give the same bits everywhere.
use libm::{cosf, sinf};

use crate::Symbols;
use crate::draw::fonts::{BOLD, REGULAR};
use crate::draw::scene::{Fit, GREY, Glyph, Ink, Placed, Point, Rect, Run, Shape};
use crate::draw::text::{CENTRE, Text, Typesetter};

pub(crate) const DISC: u8 = 1;
pub(crate) const STAR: u8 = 6;
pub(crate) const DIAMOND: u8 = 7;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Weight {
    Plain,
    Bold,
    /// Plain beside bold ones. The user's font has one weight, so in that it is grey.
    Lesser,
}

#[derive(Clone, Copy)]
pub(crate) struct Figure {
    pub digit: u8,
    pub middle: Point,
    pub weight: Weight,
}

impl Weight {
    fn font_and_ink(self, ink: Ink, typesetter: &Typesetter<'_>) -> (usize, Ink) {
        match (typesetter.fonts.digits, self) {
            (Some(font), Weight::Lesser) => (font, GREY),
            (Some(font), _) => (font, ink),
            (None, Weight::Bold) => (BOLD, ink),
            (None, _) => (REGULAR, ink),
        }
    }
}

pub(crate) fn draw(
    figures: &[Figure],
    (symbols, kind): (&Symbols, Kind),
    size: f32,
    ink: Ink,
    typesetter: &Typesetter<'_>,
    shapes: &mut Vec<Shape>,
) {
    let texts = symbols.texts(kind);
    if let Symbols::Pictures(files) = symbols {
        let place = |&Figure { digit, middle: (x, y), .. }: &Figure| {
            let frame = Rect::square(x - 0.62 * size, y - 0.62 * size, 1.24 * size);
            Placed::on_paper(&files[usize::from(digit) - 1], frame, Fit::Symbol)
        };
        return shapes.extend(figures.iter().map(place));
    } else if texts.is_empty() {
        let place = |figure: &Figure| placed(figure.digit, figure.middle, 0.48 * size);
        return shapes.push(Shape::Polygons(figures.iter().flat_map(place).collect(), ink));
    }
    let text_of = |figure: &Figure| texts[usize::from(figure.digit) - 1].as_str();
    // Numbers of two digits need the room.
    let size = if texts.iter().any(|text| text == "10") { 0.85 * size } else { size };
    for row in figures.chunk_by(|a, b| a.middle.1 == b.middle.1 && a.weight == b.weight) {
        let (font, ink) = row[0].weight.font_and_ink(ink, typesetter);
        let baseline = row[0].middle.1 + typesetter.digit_middle(font) * size;
        let text: String = row.iter().map(text_of).collect();
        if let Some((run, x)) = one_run(row, text, font, size, typesetter) {
            shapes.push(Shape::Text { run, x, y: baseline, size, ink });
            continue;
        }
        for figure in row {
            let text = Text::new(text_of(figure), size).digit().in_ink(ink);
            let text = if font == BOLD { text.bold() } else { text };
            typesetter.line(&text).draw(
                Rect::square(figure.middle.0, baseline - size, 0.0),
                CENTRE,
                shapes,
            );
        }
    }
}

/// As real text in reading order, so that it can be searched and copied, and where it starts. That
/// takes one ASCII character of the font for each figure.
fn one_run(
    figures: &[Figure],
    text: String,
    font: usize,
    size: f32,
    typesetter: &Typesetter<'_>,
) -> Option<(Run, f32)> {
    if text.len() != figures.len() {
        return None;
    }
    let glyphs: Vec<(u16, f32)> =
        text.chars().map(|sign| typesetter.glyph(font, sign)).collect::<Option<_>>()?;
    let left = |n: usize| figures[n].middle.0 - glyphs[n].1 * size / 2.0;
    let glyph = |(n, &(id, width)): (usize, &(u16, f32))| {
        let advance = if n + 1 < figures.len() { (left(n + 1) - left(n)) / size } else { width };
        Glyph { id, text: n..n + 1, advance, offset: (0.0, 0.0) }
    };
    Some((
        Run { font, slant: 0.0, glyphs: glyphs.iter().enumerate().map(glyph).collect(), text },
        left(0),
    ))
}

/// One of the shapes, about twice `radius` across.
pub(crate) fn placed(digit: u8, (x, y): Point, radius: f32) -> impl Iterator<Item = Vec<Point>> {
    let place = move |(dx, dy): Point| (x + radius * dx, y + radius * dy);
    shape(digit).into_iter().map(move |corners| corners.into_iter().map(place).collect())
}

/// Outlines within a square from -1 to 1. The first are the easiest for a child to draw.
fn shape(digit: u8) -> Vec<Vec<Point>> {
    let round = |count: usize, at: &dyn Fn(usize, f32) -> Point| {
        (0..count).map(|n| at(n, n as f32 / count as f32 * TAU)).collect::<Vec<Point>>()
    };
    let polar = |radius: f32, angle: f32| (radius * sinf(angle), -radius * cosf(angle));
    let arm = |n: usize| {
        [(-0.3, -0.95), (0.3, -0.95), (0.3, -0.3)]
            .map(|corner| (0..n).fold(corner, |(x, y), _| (-y, x)))
    };
    let heart = |_, t: f32| {
        (
            sinf(t) * sinf(t) * sinf(t),
            -(13.0 * cosf(t) - 5.0 * cosf(2.0 * t) - 2.0 * cosf(3.0 * t) - cosf(4.0 * t) + 2.5)
                / 16.0,
        )
    };
    let crescent = |n: usize, angle: f32| {
        (-(if n < 24 { 1.15 } else { -0.35 }) * sinf(angle) + 0.55, -0.95 * cosf(angle))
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
