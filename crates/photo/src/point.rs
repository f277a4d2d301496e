//! Places in a picture, in its own pixels. The first pixel reaches from 0 to 1.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area between the two, above 0 if `other` lies clockwise.
    pub fn cross(self, other: Point) -> f32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point { x: self.x * factor, y: self.y * factor }
    }
}

/// How a grid lies around one place: the steps to the next column and to the next row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub origin: Point,
    pub across: Point,
    pub down: Point,
}

impl Frame {
    /// In the middle of four corners, clockwise from the top left.
    pub fn within([a, b, c, d]: [Point; 4]) -> Frame {
        Frame {
            origin: (a + b + c + d) * 0.25,
            across: (b - a + c - d) * 0.5,
            down: (d - a + c - b) * 0.5,
        }
    }

    pub fn at(&self, across: f32, down: f32) -> Point {
        self.origin + self.across * across + self.down * down
    }

    /// How many steps across and down it is to `point`.
    pub fn steps_to(&self, point: Point) -> [f32; 2] {
        let (way, area) = (point - self.origin, self.across.cross(self.down));
        [way.cross(self.down) / area, self.across.cross(way) / area]
    }

    pub fn transposed(self) -> Frame {
        Frame { across: self.down, down: self.across, ..self }
    }

    /// The side of a cell.
    pub fn side(&self) -> f32 {
        self.across.cross(self.down).abs().sqrt()
    }
}
