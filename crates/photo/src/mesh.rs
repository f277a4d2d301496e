//! Where a grid lies in a picture.

use std::array;

use crate::point::{Frame, Point};

/// The corners of all cells, by row and column.
#[derive(Clone, Debug)]
pub(crate) struct Mesh([[Point; 10]; 10]);

impl Mesh {
    pub fn new(corner: impl Fn(usize, usize) -> Point) -> Mesh {
        Mesh(array::from_fn(|y| array::from_fn(|x| corner(x, y))))
    }

    /// In the middle of the cell with this index.
    pub fn cell(&self, cell: usize) -> Frame {
        let (x, y) = (cell % 9, cell / 9);
        Frame::within([self.0[y][x], self.0[y][x + 1], self.0[y + 1][x + 1], self.0[y + 1][x]])
    }

    /// So many cells across and down from the top left corner.
    pub fn at(&self, across: f32, down: f32) -> Point {
        let (x, y) = ((across as usize).min(8), (down as usize).min(8));
        let in_row = |row: &[Point; 10]| row[x] + (row[x + 1] - row[x]) * (across - x as f32);
        let upper = in_row(&self.0[y]);
        upper + (in_row(&self.0[y + 1]) - upper) * (down - y as f32)
    }

    pub fn contains(&self, point: Point) -> bool {
        let corners = [self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]];
        let side_of = |at: usize| (corners[(at + 1) % 4] - corners[at]).cross(point - corners[at]);
        (0..4).all(|at| side_of(at) > 0.0)
    }

    pub fn overlaps(&self, other: &Mesh) -> bool {
        (0..81).any(|cell| self.contains(other.cell(cell).origin))
    }

    /// What was on its left is on top.
    pub fn turned(&self) -> Mesh {
        Mesh::new(|x, y| self.0[9 - x][y])
    }

    pub fn mirrored(&self) -> Mesh {
        Mesh::new(|x, y| self.0[y][9 - x])
    }
}
