//! The user's pictures, made ready for a press: upright, in sRGB, opaque and cut to their places.
//! Nothing else of a file gets through, such as where a photograph was taken.

use std::error::Error;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, RgbImage, imageops};
use photo::PictureFile;

use super::profile::Profile;
use super::scene::{Fit, Placed, Rect};
use crate::limits::MOST_PIXELS;
use crate::{Attachment, Colour, INCH, PrintError};

pub(crate) const LEAST_DPI: f32 = 300.0;
/// No press shows more.
pub(crate) const MOST_DPI: f32 = 600.0;
/// A symbol is made once for all its sizes, as for a cell of so many points.
const SYMBOL_SIDE: f32 = 1.2 * INCH;

fn unreadable(file: &Attachment, cause: &dyn Error) -> PrintError {
    let cause = format!("it is no whole JPEG or PNG ({})", cause.to_string().trim());
    PrintError::Unreadable(file.name.clone(), cause)
}

/// With its profile, and its width and height once it is upright.
fn opened(file: &Attachment) -> Result<(PictureFile<'_>, Option<Profile>, [f32; 2]), PrintError> {
    use Orientation::*;
    let unreadable = |cause: Box<dyn Error>| unreadable(file, &*cause);
    let mut picture = PictureFile::open(&file.data).map_err(unreadable)?;
    let profile = Profile::of(picture.profile.take(), picture.has_inks).map_err(unreadable)?;
    let (width, height) = match (picture.size, picture.orientation) {
        ((across, down), Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH) => (down, across),
        (size, _) => size,
    };
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Err(PrintError::PictureTooLarge(file.name.clone(), width, height));
    }
    Ok((picture, profile, [width as f32, height as f32]))
}

/// Its width and height in pixels, from the head of the file.
pub(crate) fn size_of(file: &Attachment) -> Result<[f32; 2], PrintError> {
    opened(file).map(|(.., size)| size)
}

fn per_point([width, height]: [f32; 2], frame: Rect, fit: Fit) -> f32 {
    let (across, down) = (width / frame.width, height / frame.height);
    if fit == Fit::Cropped { across.min(down) } else { across.max(down) }
}

impl Placed {
    pub fn dpi(&self) -> Result<u32, PrintError> {
        Ok((per_point(size_of(&self.file)?, self.frame, self.fit) * INCH + 0.05) as u32)
    }

    /// Refuses a picture that would print blurred, as far as the head of the file tells.
    pub fn check_sharpness(&self) -> Result<(), PrintError> {
        let (name, dpi, Rect { width, height, .. }) =
            (self.file.name.clone(), self.dpi()?, self.frame);
        let needed = [width, height].map(|side| (side / INCH * LEAST_DPI - 0.01).ceil() as u32);
        let [across, down] = size_of(&self.file)?.map(|side| side as u32);
        let is_sharp = across >= needed[0] && down >= needed[1];
        if is_sharp { Ok(()) } else { Err(PrintError::PictureTooCoarse { name, dpi, needed }) }
    }

    /// Those of one document that have the same key have the same pixels.
    pub fn key(&self) -> (String, usize, Fit) {
        (self.file.name.clone(), self.file.data.len(), self.fit)
    }

    /// What fills its frame, with up to so many dots an inch.
    pub fn pixels(&self, most_dpi: f32) -> Result<RgbImage, PrintError> {
        let unreadable = |cause: Box<dyn Error>| unreadable(&self.file, &*cause);
        let (opened, profile, size) = opened(&self.file)?;
        let (orientation, keeps_inks) =
            (opened.orientation, profile.as_ref().is_some_and(Profile::is_for_inks));
        let mut picture = opened.unpack(keeps_inks).map_err(unreadable)?;
        picture.apply_orientation(orientation);
        let frame =
            if self.fit == Fit::Symbol { Rect::square(0.0, 0.0, SYMBOL_SIDE) } else { self.frame };
        let own = per_point(size, frame, self.fit);
        let scale = (most_dpi / INCH / own).min(1.0);
        let scaled = |pixels: f32| ((pixels * scale - 0.01).ceil() as u32).max(1);
        if scale < 1.0 {
            picture = picture.thumbnail_exact(scaled(size[0]), scaled(size[1]));
        }
        let mut pixels = RgbImage::from_pixel(
            scaled(frame.width * own),
            scaled(frame.height * own),
            self.ground.0.into(),
        );
        let opaque = self.opaque(&picture, profile.as_ref()).map_err(unreadable)?;
        let middle = |outer: u32, inner: u32| (i64::from(outer) - i64::from(inner)) / 2;
        let (left, top) =
            (middle(pixels.width(), opaque.width()), middle(pixels.height(), opaque.height()));
        imageops::replace(&mut pixels, &opaque, left, top);
        self.veil(&mut pixels);
        Ok(pixels)
    }

    fn opaque(
        &self,
        picture: &DynamicImage,
        profile: Option<&Profile>,
    ) -> Result<RgbImage, Box<dyn Error>> {
        let mut opaque = RgbImage::new(picture.width(), picture.height());
        for (y, row) in (0..).zip(opaque.rows_mut()) {
            let mut pixels =
                Vec::from_iter((0..picture.width()).map(|x| picture.get_pixel(x, y).0));
            profile.iter().try_for_each(|profile| profile.to_srgb(&mut pixels))?;
            for (pixel, [red, green, blue, alpha]) in row.zip(pixels) {
                pixel.0 = self.ground.mixed(Colour([red, green, blue]), f32::from(alpha) / 255.0).0;
            }
        }
        Ok(opaque)
    }

    fn veil(&self, pixels: &mut RgbImage) {
        let step = self.frame.width / pixels.width() as f32;
        for veil in &self.veils {
            for (x, y, pixel) in pixels.enumerate_pixels_mut() {
                let share =
                    veil.share_at((self.frame.x + step * x as f32, self.frame.y + step * y as f32));
                if share > 0.0 {
                    pixel.0 = Colour(pixel.0).mixed(self.ground, share).0;
                }
            }
        }
    }
}

pub(crate) fn jpeg(pixels: impl Into<DynamicImage>) -> Result<Vec<u8>, PrintError> {
    let mut jpeg = Vec::new();
    let written = pixels.into().write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, 95));
    written.map(|()| jpeg).map_err(|error| PrintError::Encoding(error.to_string()))
}
