//! The user's picture, made ready for a press: upright, in sRGB, opaque and cropped to its place.

use std::error::Error;
use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageBuffer, ImageDecoder, ImageFormat, RgbImage};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::profile::Profile;
use crate::draw::scene::Rect;
use crate::limits::MOST_PIXELS;
use crate::{Attachment, Colour, INCH, PrintError};

const LEAST_DPI: f32 = 300.0;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A picture whose head has been read.
struct Opened<'a> {
    size: (u32, u32),
    profile: Option<Profile>,
    orientation: Orientation,
    /// Gives the pixels as they are stored. With [`Profile::is_for_inks`], the four channels are the inks.
    unpack: Box<dyn FnOnce() -> Outcome<DynamicImage> + 'a>,
}

fn unreadable(file: &Attachment, cause: &dyn Error) -> PrintError {
    let cause = format!("it is no whole JPEG or PNG ({})", cause.to_string().trim());
    PrintError::Unreadable(file.name.clone(), cause)
}

/// The least width and height in pixels.
fn needed_for(frame: Rect) -> [u32; 2] {
    [frame.width, frame.height].map(|side| (side / INCH * LEAST_DPI - 0.01).ceil() as u32)
}

/// With its pixels to a point, once it fills the frame.
fn opened_for(file: &Attachment, frame: Rect) -> Result<(Opened<'_>, f32), PrintError> {
    use Orientation::*;
    let picture = opened(file).map_err(|cause| unreadable(file, &*cause))?;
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
        Ok((picture, per_point))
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
    let (Opened { profile, orientation, unpack, .. }, per_point) = opened_for(file, frame)?;
    let (mut picture, needed) = (unpack().map_err(unreadable)?, needed_for(frame));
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

fn opened(file: &Attachment) -> Outcome<Opened<'_>> {
    let data = Cursor::new(&file.data[..]);
    if image::guess_format(&file.data)? != ImageFormat::Jpeg {
        let mut decoder = PngDecoder::new(data)?;
        let profile = Profile::of(decoder.icc_profile()?, false)?;
        let (size, orientation) = (decoder.dimensions(), decoder.orientation()?);
        let unpack = Box::new(|| Ok(DynamicImage::from_decoder(decoder)?));
        return Ok(Opened { size, profile, orientation, unpack });
    }
    // `image` would fill what is cut off with grey, and mix inks without their profile.
    let side = usize::from(u16::MAX);
    let options =
        DecoderOptions::default().set_strict_mode(true).set_max_width(side).set_max_height(side);
    let mut decoder = JpegDecoder::new_with_options(data, options);
    decoder.decode_headers()?;
    let (width, height) =
        decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into()));
    let has_inks = matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let profile = Profile::of(decoder.icc_profile(), has_inks)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let keeps_inks = profile.as_ref().is_some_and(Profile::is_for_inks);
    decoder.set_options(options.jpeg_set_out_colorspace(if keeps_inks {
        ColorSpace::CMYK
    } else {
        ColorSpace::RGB
    }));
    let unpack = Box::new(move || {
        let pixels = match (keeps_inks, decoder.decode()?) {
            (true, inks) => {
                ImageBuffer::from_raw(width, height, inks).map(DynamicImage::ImageRgba8)
            }
            (false, rgb) => ImageBuffer::from_raw(width, height, rgb).map(DynamicImage::ImageRgb8),
        };
        Ok(pixels.ok_or("it lacks pixels")?)
    });
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Opened { size: (width, height), profile, orientation, unpack })
}
