//! What a page shows, in terms that both PDF and SVG have.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn square(x: f32, y: f32, side: f32) -> Rect {
        Rect { x, y, width: side, height: side }
    }

    pub fn right(&self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(&self) -> f32 {
        self.y + self.height
    }

    pub fn centre(&self) -> f32 {
        self.x + self.width / 2.0
    }

    /// What is left after taking strips off the top and the bottom.
    pub fn trimmed(self, top: f32, bottom: f32) -> Rect {
        Rect { y: self.y + top, height: self.height - top - bottom, ..self }
    }
}

/// Measures are in ems.
#[derive(Clone)]
pub(super) struct Glyph {
    pub id: u16,
    /// The characters of its run's text that it stands for.
    pub text: Range<usize>,
    pub advance: f32,
    pub offset: (f32, f32),
}

/// Glyphs of one font, from left to right.
#[derive(Clone)]
pub(super) struct Run {
    pub font: usize,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// A grey level, 0 being black. Nothing is transparent.
pub(super) type Ink = u8;
pub(super) const BLACK: Ink = 0;
pub(super) const GREY: Ink = 90;
/// Dark enough for most copiers, and light enough for a pencil.
pub(super) const SHADE: Ink = 210;
pub(super) const WHITE: Ink = 255;

pub(super) type Point = (f32, f32);

pub(super) enum Shape {
    /// Black, with square ends.
    Lines {
        ends: Vec<[Point; 2]>,
        width: f32,
    },
    Blocks(Vec<Rect>, Ink),
    /// Filled. One that runs the other way round inside another is a hole.
    Polygons(Vec<Vec<Point>>, Ink),
    /// `y` is the baseline.
    Text {
        run: Run,
        x: f32,
        y: f32,
        size: f32,
        ink: Ink,
    },
}

pub(super) struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}
