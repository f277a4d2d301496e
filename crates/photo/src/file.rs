//! A JPEG or a PNG file.

use std::error::Error;
use std::io::Cursor;

use image::codecs::png::PngDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer, ImageDecoder, ImageFormat};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// A file whose head has been read.
pub struct PictureFile<'a> {
    /// The width and the height, as it is stored.
    pub size: (u32, u32),
    /// What its tag says.
    pub orientation: Orientation,
    /// Its ICC profile.
    pub profile: Option<Vec<u8>>,
    /// Whether it is in CMYK.
    pub has_inks: bool,
    decoder: Decoder<'a>,
}

#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
enum Decoder<'a> {
    Png(PngDecoder<Cursor<&'a [u8]>>),
    /// `image` would fill what is cut off with grey, and mix inks without their profile.
    Jpeg(JpegDecoder<Cursor<&'a [u8]>>),
}

impl PictureFile<'_> {
    /// # Errors
    ///
    /// If the head is not that of a JPEG or a PNG.
    pub fn open(bytes: &[u8]) -> Outcome<PictureFile<'_>> {
        if image::guess_format(bytes)? != ImageFormat::Jpeg {
            let mut decoder = PngDecoder::new(Cursor::new(bytes))?;
            return Ok(PictureFile {
                size: decoder.dimensions(),
                orientation: decoder.orientation()?,
                profile: decoder.icc_profile()?,
                has_inks: false,
                decoder: Decoder::Png(decoder),
            });
        }
        let side = usize::from(u16::MAX);
        let options = DecoderOptions::default().set_max_width(side).set_max_height(side);
        let mut decoder =
            JpegDecoder::new_with_options(Cursor::new(bytes), options.set_strict_mode(true));
        decoder.decode_headers()?;
        let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));
        Ok(PictureFile {
            size: decoder.info().map_or((0, 0), |info| (info.width.into(), info.height.into())),
            orientation: orientation.unwrap_or(Orientation::NoTransforms),
            profile: decoder.icc_profile(),
            has_inks: matches!(
                decoder.input_colorspace(),
                Some(ColorSpace::CMYK | ColorSpace::YCCK)
            ),
            decoder: Decoder::Jpeg(decoder),
        })
    }

    /// The pixels as they are stored. With `keeps_inks`, the four channels are the inks.
    ///
    /// # Errors
    ///
    /// If the file is damaged or cut short.
    pub fn unpack(self, keeps_inks: bool) -> Outcome<DynamicImage> {
        let mut decoder = match self.decoder {
            Decoder::Png(decoder) => return Ok(DynamicImage::from_decoder(decoder)?),
            Decoder::Jpeg(decoder) => decoder,
        };
        let space = if keeps_inks { ColorSpace::CMYK } else { ColorSpace::RGB };
        decoder.set_options(decoder.options().jpeg_set_out_colorspace(space));
        let ((width, height), values) = (self.size, decoder.decode()?);
        let pixels = match keeps_inks {
            true => ImageBuffer::from_raw(width, height, values).map(DynamicImage::ImageRgba8),
            false => ImageBuffer::from_raw(width, height, values).map(DynamicImage::ImageRgb8),
        };
        Ok(pixels.ok_or("it lacks pixels")?)
    }
}
