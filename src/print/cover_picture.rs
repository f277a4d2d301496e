//! The user's picture, made ready for a press: upright, opaque and cropped to its place.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Rgb, RgbImage};

use super::scene::Rect;
use super::{Attachment, INCH, PrintError};

const LEAST_DPI: f32 = 300.0;

/// As a JPEG that fills `front`, or `sheet` if it has that shape.
pub(super) fn fitted(
    file: &Attachment,
    front: Rect,
    sheet: Rect,
) -> Result<(Rect, Vec<u8>), PrintError> {
    let unreadable = |cause: image::ImageError| {
        PrintError::Unreadable(file.name.clone(), format!("it has to be a JPEG or a PNG ({cause})"))
    };
    let picture = upright(&file.data).map_err(unreadable)?.into_rgba8();
    let [width, height] = [picture.width(), picture.height()].map(|side| side as f32);
    let frame = if (width / height / (sheet.width / sheet.height) - 1.0).abs() < 0.02 {
        sheet
    } else {
        front
    };
    let needed =
        [frame.width, frame.height].map(|side| (side / INCH * LEAST_DPI - 0.01).ceil() as u32);
    let per_point = (width / frame.width).min(height / frame.height);
    if picture.width() < needed[0] || picture.height() < needed[1] {
        return Err(PrintError::PictureTooCoarse {
            name: file.name.clone(),
            dpi: (per_point * INCH) as u32,
            needed,
        });
    }
    let across = ((frame.width * per_point) as u32).clamp(needed[0], picture.width());
    let down = ((frame.height * per_point) as u32).clamp(needed[1], picture.height());
    let (left, top) = ((picture.width() - across) / 2, (picture.height() - down) / 2);
    let on_white = |x: u32, y: u32| {
        let [red, green, blue, alpha] = picture.get_pixel(left + x, top + y).0.map(u32::from);
        Rgb([red, green, blue].map(|value| (255 - (255 - value) * alpha / 255) as u8))
    };
    let mut jpeg = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut jpeg, 95)
        .encode_image(&RgbImage::from_fn(across, down, on_white));
    written.map_err(|error| PrintError::Encoding(error.to_string()))?;
    Ok((frame, jpeg))
}

/// A camera stores its pixels as it was held, with a note on how to turn them.
fn upright(data: &[u8]) -> ImageResult<DynamicImage> {
    let mut decoder = ImageReader::new(Cursor::new(data)).with_guessed_format()?.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
