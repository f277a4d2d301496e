//! Cells under a finger, a coin or a glare. The network takes those for blanks on another shade.

use image::RgbImage;

use crate::numbers::{median, quantile};
use crate::tiles::{TILE, Tile, Tiles, inner};

/// In one colour at least, a cover is so much darker or lighter than the cells around it.
const UNLIKE: f32 = 0.12;

/// Unlike a shadow, a cover is small. Unlike a shade, it is round or hides a line.
pub(crate) fn covered(Tiles { tiles, is_clean, .. }: &Tiles, picture: &RgbImage) -> Vec<usize> {
    let colour = |tile: &Tile| {
        let pixels = || inner(9).step_by(5).map(|pixel| tile.colour(pixel, picture));
        [0, 1, 2].map(|channel| median(pixels().map(|pixel| f32::from(pixel[channel]) + 20.0)))
    };
    let colours: Vec<[f32; 3]> = tiles.iter().map(colour).collect();
    let faint = 0.5 * quantile(tiles.iter().flat_map(sides), 0.25);
    let is_covered = |&cell: &usize| {
        let is_near = |other: &usize| {
            *other != cell
                && (other / 9).abs_diff(cell / 9) <= 1
                && (other % 9).abs_diff(cell % 9) <= 1
        };
        let around: Vec<usize> = (0..81).filter(is_near).collect();
        let is_beyond = |channel: usize, share: f32, least: f32| {
            let ratios = || {
                around.iter().map(|&other| (colours[cell][channel] / colours[other][channel]).ln())
            };
            quantile(ratios(), share) > least || quantile(ratios(), 1.0 - share) < -least
        };
        let stands_out =
            |share: f32, least: f32| (0..3).any(|channel| is_beyond(channel, share, least));
        let hidden = sides(&tiles[cell]).iter().filter(|&&side| side < faint && !is_clean).count();
        stands_out(0.0, 2.0 * UNLIKE) && has_other_corners(&tiles[cell])
            || stands_out(0.0, UNLIKE) && hidden >= 1
            || stands_out(0.15, UNLIKE) && hidden >= 2
    };
    (0..81).filter(is_covered).collect()
}

fn has_other_corners(tile: &Tile) -> bool {
    let differs = |&(x, y): &(usize, usize)| {
        median((0..4).map(|at| tile.ink[(y + at / 2) * TILE + x + at % 2].abs())) > UNLIKE / 2.0
    };
    [(4, 4), (26, 4), (4, 26), (26, 26)].into_iter().filter(differs).count() >= 2
}

/// How much the light changes across the middle of each side.
fn sides(tile: &Tile) -> [f32; 4] {
    [(0, 1, TILE), (TILE - 5, 1, TILE), (0, TILE, 1), (TILE - 5, TILE, 1)].map(
        |(first, over, along)| {
            let cut = |step: usize| {
                (first..first + 5).map(move |at| tile.ink[step * along + at * over].abs())
            };
            median((12..20).map(|step| cut(step).fold(0.0, f32::max)))
        },
    )
}
