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

/// Pixels as they are stored, with the notes on how to show them.
struct Stored {
    /// With [`Profile::is_for_inks`], its four channels are the inks.
    pixels: DynamicImage,
    profile: Option<Profile>,
    orientation: Orientation,
}

/// As a JPEG that fills `frame`. Where it is transparent, it shows the `ground`.
pub(crate) fn fitted(
    file: &Attachment,
    frame: Rect,
    ground: Colour,
) -> Result<Vec<u8>, PrintError> {
    let unreadable = |cause: Box<dyn Error>| match cause.downcast::<PrintError>() {
        Ok(refusal) => *refusal,
        Err(cause) => PrintError::Unreadable(
            file.name.clone(),
            format!("it is no whole JPEG or PNG ({})", cause.to_string().trim()),
        ),
    };
    let Stored { pixels: mut picture, profile, orientation } = decoded(file).map_err(unreadable)?;
    picture.apply_orientation(orientation);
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

/// The size is checked before any pixel is unpacked.
fn decoded(file: &Attachment) -> Result<Stored, Box<dyn Error>> {
    let check = |(width, height): (u32, u32)| match u64::from(width) * u64::from(height) {
        ..=MOST_PIXELS => Ok((width, height)),
        _ => Err(PrintError::PictureTooLarge(file.name.clone(), width, height)),
    };
    let data = Cursor::new(&file.data[..]);
    if image::guess_format(&file.data)? != ImageFormat::Jpeg {
        let mut decoder = PngDecoder::new(data)?;
        check(decoder.dimensions())?;
        let profile = Profile::of(decoder.icc_profile()?, false)?;
        let orientation = decoder.orientation()?;
        return Ok(Stored { pixels: DynamicImage::from_decoder(decoder)?, profile, orientation });
    }
    // `image` would fill what is cut off with grey, and mix inks without their profile.
    let side = usize::from(u16::MAX);
    let options =
        DecoderOptions::default().set_strict_mode(true).set_max_width(side).set_max_height(side);
    let mut decoder = JpegDecoder::new_with_options(data, options);
    decoder.decode_headers()?;
    let (width, height) =
        check(decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into())))?;
    let has_inks = matches!(decoder.input_colorspace(), Some(ColorSpace::CMYK | ColorSpace::YCCK));
    let profile = Profile::of(decoder.icc_profile(), has_inks)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
    let keeps_inks = profile.as_ref().is_some_and(Profile::is_for_inks);
    decoder.set_options(options.jpeg_set_out_colorspace(if keeps_inks {
        ColorSpace::CMYK
    } else {
        ColorSpace::RGB
    }));
    let pixels = match (keeps_inks, decoder.decode()?) {
        (true, inks) => ImageBuffer::from_raw(width, height, inks).map(DynamicImage::ImageRgba8),
        (false, colours) => {
            ImageBuffer::from_raw(width, height, colours).map(DynamicImage::ImageRgb8)
        }
    };
    Ok(Stored {
        pixels: pixels.ok_or("it lacks pixels")?,
        profile,
        orientation: orientation.unwrap_or(Orientation::NoTransforms),
    })
}
