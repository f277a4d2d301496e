//! The user's picture, made ready for a press: upright, opaque and cropped to its place.

use std::error::Error;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Rgb, RgbImage};
use zune_jpeg::zune_core::options::DecoderOptions;

use crate::print::scene::Rect;
use crate::print::{Attachment, Colour, INCH, PrintError};

const LEAST_DPI: f32 = 300.0;

/// As a JPEG that fills `frame`. Where it is transparent, it shows the `ground`.
pub(in crate::print) fn fitted(
    file: &Attachment,
    frame: Rect,
    ground: Colour,
) -> Result<Vec<u8>, PrintError> {
    let unreadable = |cause: Box<dyn Error>| {
        PrintError::Unreadable(
            file.name.clone(),
            format!("it is no whole JPEG or PNG ({})", cause.to_string().trim()),
        )
    };
    let picture = upright(&file.data).map_err(unreadable)?.into_rgba8();
    let [width, height] = [picture.width(), picture.height()].map(|side| side as f32);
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
    let opaque = |x: u32, y: u32| {
        let [red, green, blue, alpha] = picture.get_pixel(left + x, top + y).0;
        Rgb(ground.mixed(Colour([red, green, blue]), f32::from(alpha) / 255.0).0)
    };
    let mut jpeg = Vec::new();
    let written = JpegEncoder::new_with_quality(&mut jpeg, 95)
        .encode_image(&RgbImage::from_fn(across, down, opaque));
    written.map_err(|error| PrintError::Encoding(error.to_string()))?;
    Ok(jpeg)
}

/// A camera stores its pixels as it was held, with a note on how to turn them.
fn upright(data: &[u8]) -> Result<DynamicImage, Box<dyn Error>> {
    let reader = ImageReader::new(Cursor::new(data)).with_guessed_format()?;
    let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
    let mut decoder = reader.into_decoder()?;
    image::Limits::default().reserve(decoder.total_bytes())?;
    if is_jpeg {
        // `image` would fill what is cut off with grey.
        let strict = DecoderOptions::default().set_strict_mode(true);
        zune_jpeg::JpegDecoder::new_with_options(Cursor::new(data), strict).decode()?;
    }
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
