//! The cells of a grid, each cut out straight and told from its own background.

use std::array;

use image::RgbImage;

use crate::mesh::Mesh;
use crate::numbers::{median, quantile};
use crate::point::{Frame, Point};
use crate::pyramid::Pyramid;

/// The side of a tile, and that of the cell in it. The training has the same.
pub(crate) const TILE: usize = 32;
const TILE_CELL: f32 = 28.0;
/// The network has seen no ink that is darker, beside the usual one.
const DARKEST: f32 = 127.0 / 80.0;

pub(crate) struct Tile {
    frame: Frame,
    /// The light of its background, as if digits were dark.
    pub ground: f32,
    /// The share of that which each pixel lacks, by rows.
    pub ink: [f32; TILE * TILE],
    /// The ink of its digit, if it has one.
    pub peak: f32,
}

pub(crate) struct Tiles {
    pub tiles: Vec<Tile>,
    /// Whether the digits are lighter than their background.
    pub is_dark: bool,
    /// Whether the background is flat, as in a screenshot.
    pub is_clean: bool,
    /// The ink of a usual digit.
    pub contrast: f32,
}

/// The pixels that are at least `margin` from a tile's rim.
pub(crate) fn inner(margin: usize) -> impl Iterator<Item = usize> + Clone {
    let range = margin..TILE - margin;
    range.clone().flat_map(move |y| range.clone().map(move |x| y * TILE + x))
}

/// Where a pixel of a tile lies in the picture, or a place that is a part of a pixel from it.
fn place(frame: &Frame, pixel: usize, [right, lower]: [f32; 2]) -> Point {
    let from_middle =
        |at: usize, part: f32| (at as f32 + part + 0.5 - TILE as f32 / 2.0) / TILE_CELL;
    frame.at(from_middle(pixel % TILE, right), from_middle(pixel / TILE, lower))
}

impl Tile {
    pub fn colour(&self, pixel: usize, picture: &RgbImage) -> [u8; 3] {
        let Point { x, y } = place(&self.frame, pixel, [0.0; 2]);
        picture
            .get_pixel((x as u32).min(picture.width() - 1), (y as u32).min(picture.height() - 1))
            .0
    }
}

impl Tiles {
    /// Digits that are smaller than those of the training are seen from closer by.
    pub fn cut(pyramid: &Pyramid, mesh: &Mesh) -> Tiles {
        let tiles = Tiles::zoomed(pyramid, mesh, 1.0);
        match tiles.digit_height() {
            height @ 0.15..0.32 => Tiles::zoomed(pyramid, mesh, height / 0.45),
            _ => tiles,
        }
    }

    /// In cells, however the grid is turned.
    fn digit_height(&self) -> f32 {
        let height = |tile: &Tile| {
            let inked = || inner(6).filter(|&pixel| tile.ink[pixel] > tile.peak / 2.0);
            let extent = |place: fn(usize) -> usize| {
                inked().map(place).max().unwrap_or(0) + 1 - inked().map(place).min().unwrap_or(0)
            };
            extent(|pixel| pixel / TILE).max(extent(|pixel| pixel % TILE)) as f32 / TILE_CELL
        };
        quantile(self.tiles.iter().filter(|tile| tile.peak > self.contrast / 2.0).map(height), 0.8)
    }

    /// Each tile shows this share of its cell's side.
    fn zoomed(pyramid: &Pyramid, mesh: &Mesh, share: f32) -> Tiles {
        let cut = |cell: Frame| {
            let frame = Frame { across: cell.across * share, down: cell.down * share, ..cell };
            let level = pyramid.level_for(frame.side(), TILE_CELL);
            let quarters = [[-0.25, -0.25], [0.25, -0.25], [-0.25, 0.25], [0.25, 0.25]];
            let light: [f32; TILE * TILE] = array::from_fn(|pixel| {
                quarters.iter().map(|&part| level.light(place(&frame, pixel, part))).sum::<f32>()
                    / 4.0
            });
            (frame, light, median(inner(4).map(|pixel| light[pixel])))
        };
        let cells: Vec<_> = (0..81).map(|cell| cut(mesh.cell(cell))).collect();
        // Each cell has one vote, since the edge of a shadow may outweigh many digits.
        let vote = |(_, light, ground): &(Frame, [f32; TILE * TILE], f32)| {
            let [darkest, lightest] =
                [0.03, 0.97].map(|share| quantile(inner(7).map(|pixel| light[pixel]), share));
            (darkest + lightest - 2.0 * ground).clamp(-0.03, 0.03)
        };
        let is_dark = cells.iter().map(vote).sum::<f32>() > 0.0;
        let tile = |(frame, light, ground): (Frame, [f32; TILE * TILE], f32)| {
            let as_if_dark = |light: f32| if is_dark { 1.0 - light } else { light };
            let ground = as_if_dark(ground);
            let ink = light.map(|light| (ground - as_if_dark(light)) / ground.max(0.1));
            Tile { frame, ground, ink, peak: quantile(inner(7).map(|pixel| ink[pixel]), 0.97) }
        };
        let tiles: Vec<Tile> = cells.into_iter().map(tile).collect();
        let contrast = quantile(tiles.iter().map(|tile| tile.peak), 0.88).max(0.05);
        let grain = |tile: &Tile| quantile(inner(4).map(|pixel| tile.ink[pixel].abs()), 0.4);
        let is_clean = quantile(tiles.iter().map(grain), 0.25) < 0.001;
        Tiles { tiles, is_dark, is_clean, contrast }
    }

    /// What the network takes.
    pub fn input(&self, cell: usize) -> [f32; TILE * TILE] {
        self.tiles[cell].ink.map(|ink| (ink / self.contrast).clamp(-DARKEST, DARKEST))
    }
}

/// A cell's row, column and box.
pub(crate) fn houses(cell: usize) -> [usize; 3] {
    [cell / 9, cell % 9, cell / 27 * 3 + cell % 9 / 3]
}
