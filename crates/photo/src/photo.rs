//! A picture that may hold puzzles.

use std::fmt;

use image::metadata::Orientation;
use image::{DynamicImage, Rgb, RgbImage};

use crate::find::{self, Found};
use crate::look::Look;
use crate::mesh::Mesh;
use crate::network::Seen;
use crate::point::Point;
use crate::pyramid::Pyramid;
use crate::{PictureFile, Sighting};

const MOST_PIXELS: u64 = 65_000_000;
/// The side of the smallest grid.
const SHORTEST_SIDE: u32 = 81;

/// A photograph or a screenshot.
pub struct Photo {
    colours: RgbImage,
    pyramid: Pyramid,
    orientation: Orientation,
}

/// Why a picture gives no grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PhotoError {
    /// The decoder gave this reason.
    #[error("the picture is no whole JPEG or PNG: {0}")]
    Damaged(String),
    /// It has more than [`Photo::MOST_BYTES`].
    #[error("the picture is over {} MiB; save it at a smaller size", Photo::MOST_BYTES >> 20)]
    TooLong,
    /// It has this width and height, which are over the limit.
    #[error("the picture has {0} by {1} pixels, which is over {most} million; save it at a smaller size", most = MOST_PIXELS / 1_000_000)]
    TooLarge(u32, u32),
    /// Nothing in it looks like a 9x9 with digits.
    #[error(
        "no classic 9x9 grid was found in the picture; it has to show all of one, sharp and evenly lit"
    )]
    NoGrid,
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Photo").field("size", &self.colours.dimensions()).finish_non_exhaustive()
    }
}

impl Photo {
    /// The limit for a file.
    pub const MOST_BYTES: usize = 64 << 20;

    /// From a JPEG or a PNG file.
    ///
    /// # Errors
    ///
    /// If it is damaged, over a limit, or too small for a grid.
    pub fn new(file: &[u8]) -> Result<Photo, PhotoError> {
        if file.len() > Photo::MOST_BYTES {
            return Err(PhotoError::TooLong);
        }
        let damaged = |cause: Box<dyn std::error::Error>| {
            PhotoError::Damaged(cause.to_string().trim().into())
        };
        let file = PictureFile::open(file).map_err(damaged)?;
        let ((width, height), orientation) = (file.size, file.orientation);
        if u64::from(width) * u64::from(height) > MOST_PIXELS {
            return Err(PhotoError::TooLarge(width, height));
        } else if width.min(height) < SHORTEST_SIDE {
            return Err(PhotoError::NoGrid);
        }
        let colours = opaque(file.unpack(false).map_err(damaged)?);
        Ok(Photo { pyramid: Pyramid::new(&colours), colours, orientation })
    }

    /// Its grids, in the order in which one reads a page.
    ///
    /// # Errors
    ///
    /// If it has none.
    pub fn read(&self) -> Result<Vec<Sighting>, PhotoError> {
        let sighted = |found: Found| {
            let look = Look::upright(&self.pyramid, self.as_tagged(&found.mesh));
            // What may be no grid has to read without a doubt.
            if !found.is_sure && look.seen.iter().any(Seen::is_hidden) {
                return None;
            }
            let sighting = Sighting::of(look, &self.colours, &self.pyramid)?;
            (found.is_sure || sighting.doubt.is_none()).then_some(sighting)
        };
        let mut sightings: Vec<Sighting> =
            find::grids(&self.pyramid).into_iter().filter_map(sighted).collect();
        // A neighbour that is partly in the picture is not what was photographed.
        if sightings.iter().any(|sighting| !sighting.is_cut_off && !sighting.is_solved) {
            sightings.retain(|sighting| !sighting.is_cut_off);
        }
        let has_a_puzzle = sightings.iter().any(|sighting| !sighting.is_solved);
        sightings
            .iter_mut()
            .for_each(|sighting| sighting.is_a_solution = has_a_puzzle && sighting.is_solved);
        let page = sightings.first().ok_or(PhotoError::NoGrid)?.mesh.cell(40);
        let place = |sighting: &Sighting, at: f32| page.steps_to(sighting.mesh.at(at, at));
        sightings.sort_by(|a, b| place(a, 4.5)[1].total_cmp(&place(b, 4.5)[1]));
        for row in sightings.chunk_by_mut(|a, b| place(b, 2.0)[1] < place(a, 7.0)[1]) {
            row.sort_by(|a, b| place(a, 4.5)[0].total_cmp(&place(b, 4.5)[0]));
        }
        Ok(sightings)
    }

    /// The grid alone, upright and square, with `side` pixels each way. Each has red, green, blue and 255.
    pub fn straightened(&self, sighting: &Sighting, side: usize) -> Vec<u8> {
        let step = |at: usize| (at as f32 + 0.5) * 9.0 / side as f32;
        let (width, height) = self.colours.dimensions();
        let pixel = |at: usize| {
            let Point { x, y } = sighting.mesh.at(step(at % side), step(at / side));
            let colour = image::imageops::sample_bilinear(
                &self.colours,
                x / width as f32,
                y / height as f32,
            );
            let [red, green, blue] = colour.map_or([128; 3], |colour| colour.0);
            [red, green, blue, u8::MAX]
        };
        (0..side * side).flat_map(pixel).collect()
    }

    /// The pixels stay as they are stored, and the grid is turned instead.
    fn as_tagged(&self, mesh: &Mesh) -> Mesh {
        use Orientation::*;
        let (turns, is_mirrored) = match self.orientation {
            NoTransforms => (0, false),
            Rotate90 => (1, false),
            Rotate180 => (2, false),
            Rotate270 => (3, false),
            FlipHorizontal => (0, true),
            Rotate90FlipH => (1, true),
            FlipVertical => (2, true),
            Rotate270FlipH => (3, true),
        };
        let mesh = (0..turns).fold(mesh.clone(), |mesh, _| mesh.turned());
        if is_mirrored { mesh.mirrored() } else { mesh }
    }
}

/// Where it is transparent, it shows white paper.
fn opaque(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [colour @ .., alpha] = picture.get_pixel(x, y).0;
        Rgb(colour.map(|value| !((u16::from(!value) * u16::from(alpha) / 255) as u8)))
    })
}
