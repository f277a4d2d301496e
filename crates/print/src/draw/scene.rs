//! What a page shows, in terms that PDF, SVG and PNG all have.

use std::ops::Range;

use crate::{Attachment, Colour};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rect {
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

    /// Smaller by so much on every side.
    pub fn inset(self, by: f32) -> Rect {
        Rect { x: self.x + by, width: self.width - 2.0 * by, ..self.trimmed(by, by) }
    }

    /// What is left after taking strips off the top and the bottom.
    pub fn trimmed(self, top: f32, bottom: f32) -> Rect {
        Rect { y: self.y + top, height: self.height - top - bottom, ..self }
    }
}

/// Measures are in ems.
#[derive(Clone)]
pub(crate) struct Glyph {
    pub id: u16,
    /// The characters of its run's text that it stands for.
    pub text: Range<usize>,
    pub advance: f32,
    pub offset: (f32, f32),
}

/// Glyphs of one font, from left to right.
#[derive(Clone)]
pub(crate) struct Run {
    pub font: usize,
    /// The share of its height by which each glyph leans to the right.
    pub slant: f32,
    pub text: String,
    pub glyphs: Vec<Glyph>,
}

impl Run {
    pub fn width(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// Nothing is transparent, and only a cover and pictures have more than greys.
pub(crate) type Ink = Colour;
pub(crate) const BLACK: Ink = Colour([0; 3]);
pub(crate) const GREY: Ink = Colour([90; 3]);
/// Dark enough for most copiers, and light enough for a pencil.
pub(crate) const SHADE: Ink = Colour([210; 3]);
pub(crate) const WHITE: Ink = Colour([255; 3]);

impl Colour {
    /// With so large a share of another.
    pub(crate) fn mixed(self, other: Colour, share: f32) -> Colour {
        let mix = |n: usize| f32::from(self.0[n]) * (1.0 - share) + f32::from(other.0[n]) * share;
        Colour(std::array::from_fn(|n| mix(n).round() as u8))
    }

    /// Black or white, whichever reads better on it.
    pub(crate) fn contrast(self) -> Colour {
        let [red, green, blue] = self.0.map(f32::from);
        if 0.299 * red + 0.587 * green + 0.114 * blue > 140.0 { BLACK } else { WHITE }
    }
}

pub(crate) type Point = (f32, f32);

#[derive(Clone)]
pub(crate) enum Shape {
    /// Black, with square ends.
    Lines {
        ends: Vec<[Point; 2]>,
        width: f32,
    },
    /// Through two points or more, with round ends and bends.
    Stroke {
        points: Vec<Point>,
        width: f32,
        ink: Ink,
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
    Picture(Placed),
    /// They have their origin `at` this point, and are turned clockwise round it by so many degrees.
    Turned {
        shapes: Vec<Shape>,
        at: Point,
        degrees: f32,
    },
}

impl Shape {
    pub fn moved(mut self, (right, down): Point) -> Shape {
        let shift = |(x, y): &mut Point| (*x, *y) = (*x + right, *y + down);
        let shift_frame = |Rect { x, y, .. }: &mut Rect| (*x, *y) = (*x + right, *y + down);
        match &mut self {
            Shape::Lines { ends, .. } => ends.iter_mut().flatten().for_each(shift),
            Shape::Stroke { points, .. } => points.iter_mut().for_each(shift),
            Shape::Blocks(blocks, _) => blocks.iter_mut().for_each(shift_frame),
            Shape::Polygons(polygons, _) => polygons.iter_mut().flatten().for_each(shift),
            Shape::Text { x, y, .. } => (*x, *y) = (*x + right, *y + down),
            Shape::Picture(placed) => shift_frame(&mut placed.frame),
            Shape::Turned { at, .. } => shift(at),
        }
        self
    }
}

/// The matrix of [`Shape::Turned`], as PDF and SVG write it.
pub(crate) fn turn((x, y): Point, degrees: f32) -> [f32; 6] {
    let (sine, cosine) = libm::sincosf(degrees.to_radians());
    [cosine, sine, -sine, cosine, x, y]
}

/// One of the user's pictures.
#[derive(Clone)]
pub(crate) struct Placed {
    pub file: Attachment,
    pub frame: Rect,
    pub fit: Fit,
    /// It shows where the picture is transparent or veiled.
    pub ground: Colour,
    pub veils: Vec<Veil>,
}

impl Placed {
    pub fn on_paper(file: &Attachment, frame: Rect, fit: Fit) -> Shape {
        Shape::Picture(Placed { file: file.clone(), frame, fit, ground: WHITE, veils: Vec::new() })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Fit {
    /// It fills the frame.
    Cropped,
    /// The frame has its shape.
    Whole,
    /// It is whole within a square, and comes many times.
    Symbol,
}

/// A part of a picture that fades into the ground. It is worked into the pixels, since a press takes no transparency.
#[derive(Clone, Copy)]
pub(crate) struct Veil {
    pub frame: Rect,
    /// The ground's share within the frame.
    pub strength: f32,
    /// So far from the frame, the picture is untouched.
    pub reach: f32,
}

impl Veil {
    pub fn share_at(&self, (x, y): Point) -> f32 {
        let Veil { frame, strength, reach } = *self;
        let aside = (frame.x - x).max(x - frame.right()).max(0.0);
        let above = (frame.y - y).max(y - frame.bottom()).max(0.0);
        let near = (1.0 - (aside * aside + above * above).sqrt() / reach).max(0.0);
        strength * near * near * (3.0 - 2.0 * near)
    }
}

pub(crate) struct Scene {
    pub width: f32,
    pub height: f32,
    pub shapes: Vec<Shape>,
}
