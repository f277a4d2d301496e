//! The colour of a cell's digit.

use image::RgbImage;

use crate::numbers::median;
use crate::tiles::{Tile, inner};

#[derive(Clone, Copy, Default)]
pub(super) struct Ink {
    /// How much more red than green it lets through, and how much more blue.
    pub hue: [f32; 2],
    /// The logarithm of its darkness.
    pub depth: f32,
}

impl Ink {
    pub fn of(tile: &Tile, picture: &RgbImage, is_dark: bool) -> Ink {
        let peak = tile.peak.max(0.01);
        let colour = |is_chosen: &dyn Fn(f32) -> bool| {
            let (mut sums, mut count) = ([0.0; 3], 0.0f32);
            for pixel in inner(6).filter(|&pixel| is_chosen(tile.ink[pixel] / peak)) {
                let values =
                    tile.colour(pixel, picture).map(|value| if is_dark { !value } else { value });
                sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += f32::from(value));
                count += 1.0;
            }
            sums.map(|sum| sum / count.max(1.0) + 1.0)
        };
        let (ink, ground) = (colour(&|ink| ink > 0.7), colour(&|ink| ink.abs() < 0.15));
        let [red, green, blue] = [0, 1, 2].map(|channel| ink[channel] / ground[channel]);
        let taken = (1.0 - (red + green + blue) / 3.0).max(0.2);
        Ink { hue: [(red - green) / taken, (blue - green) / taken], depth: peak.ln() }
    }

    pub fn usual(cells: &[usize], inks: &[Ink]) -> Ink {
        let of = |measure: fn(Ink) -> f32| median(cells.iter().map(|&cell| measure(inks[cell])));
        Ink { hue: [of(|ink| ink.hue[0]), of(|ink| ink.hue[1])], depth: of(|ink| ink.depth) }
    }

    pub fn hue_distance(self, other: Ink) -> f32 {
        (self.hue[0] - other.hue[0]).hypot(self.hue[1] - other.hue[1])
    }

    pub fn distance(self, other: Ink) -> f32 {
        (1.5 * self.hue_distance(other)).hypot(self.depth - other.depth)
    }
}
