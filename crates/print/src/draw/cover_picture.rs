//! The user's picture, made ready for a press: upright, in sRGB, opaque and cropped to its place.

use std::error::Error;

use image::codecs::jpeg::JpegEncoder;
use image::metadata::Orientation;
use image::{GenericImageView, RgbImage};
use photo::PictureFile;

use super::profile::Profile;
use crate::draw::scene::Rect;
use crate::limits::MOST_PIXELS;
use crate::{Attachment, Colour, INCH, PrintError};

const LEAST_DPI: f32 = 300.0;

fn unreadable(file: &Attachment, cause: &dyn Error) -> PrintError {
    let cause = format!("it is no whole JPEG or PNG ({})", cause.to_string().trim());
    PrintError::Unreadable(file.name.clone(), cause)
}

/// The least width and height in pixels.
fn needed_for(frame: Rect) -> [u32; 2] {
    [frame.width, frame.height].map(|side| (side / INCH * LEAST_DPI - 0.01).ceil() as u32)
}

/// With its profile, and its pixels to a point once it fills the frame.
fn opened_for(
    file: &Attachment,
    frame: Rect,
) -> Result<(PictureFile<'_>, Option<Profile>, f32), PrintError> {
    use Orientation::*;
    let unreadable = |cause: Box<dyn Error>| unreadable(file, &*cause);
    let mut picture = PictureFile::open(&file.data).map_err(unreadable)?;
    let profile = Profile::of(picture.profile.take(), picture.has_inks).map_err(unreadable)?;
    let (width, height) = match (picture.size, picture.orientation) {
        ((across, down), Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH) => (down, across),
        (size, _) => size,
    };
    let per_point = (width as f32 / frame.width).min(height as f32 / frame.height);
    let (name, needed) = (file.name.clone(), needed_for(frame));
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        Err(PrintError::PictureTooLarge(name, width, height))
    } else if width < needed[0] || height < needed[1] {
        Err(PrintError::PictureTooCoarse { name, dpi: (per_point * INCH) as u32, needed })
    } else {
        Ok((picture, profile, per_point))
    }
}

/// Refuses what [`fitted`] would, as far as the head of the file tells.
pub(crate) fn check(file: &Attachment, frame: Rect) -> Result<(), PrintError> {
    opened_for(file, frame).map(drop)
}

/// As a JPEG that fills `frame`. Where it is transparent, it shows the `ground`.
pub(crate) fn fitted(
    file: &Attachment,
    frame: Rect,
    ground: Colour,
) -> Result<Vec<u8>, PrintError> {
    let unreadable = |cause: Box<dyn Error>| unreadable(file, &*cause);
    let (opened, profile, per_point) = opened_for(file, frame)?;
    let (orientation, keeps_inks) =
        (opened.orientation, profile.as_ref().is_some_and(Profile::is_for_inks));
    let (mut picture, needed) = (opened.unpack(keeps_inks).map_err(unreadable)?, needed_for(frame));
    picture.apply_orientation(orientation);
    let across = ((frame.width * per_point) as u32).clamp(needed[0], picture.width());
    let down = ((frame.height * per_point) as u32).clamp(needed[1], picture.height());
    let (left, top) = ((picture.width() - across) / 2, (picture.height() - down) / 2);
    let mut opaque = RgbImage::new(across, down);
    for (y, row) in (top..).zip(opaque.rows_mut()) {
        let mut pixels: Vec<[u8; 4]> =
            (left..left + across).map(|x| picture.get_pixel(x, y).0).collect();
        profile.iter().try_for_each(|profile| profile.to_srgb(&mut pixels)).map_err(unreadable)?;
        for (pixel, [red, green, blue, alpha]) in row.zip(pixels) {
            pixel.0 = ground.mixed(Colour([red, green, blue]), f32::from(alpha) / 255.0).0;
        }
    }
    let mut jpeg = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut jpeg, 95).encode_image(&opaque);
    written.map_err(|error| PrintError::Encoding(error.to_string()))?;
    Ok(jpeg)
}
