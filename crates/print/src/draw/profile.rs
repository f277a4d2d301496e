//! A picture's colour profile. Presses may drop one from a PDF, so the colours are converted instead.

use std::error::Error;
use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

pub(super) struct Profile {
    space: DataColorSpace,
    transform: Arc<Transform8BitExecutor>,
}

impl Profile {
    /// Nothing if it would change nothing, or is for other channels than the picture has.
    pub fn of(icc: Option<Vec<u8>>, has_inks: bool) -> Result<Option<Profile>, Box<dyn Error>> {
        let Some(icc) = icc else { return Ok(None) };
        let blame = |cause| format!("its colour profile cannot be used: {cause}");
        let own = ColorProfile::new_from_slice(&icc).map_err(blame)?;
        let layout = match (own.color_space, has_inks) {
            (DataColorSpace::Gray, false) => Layout::Gray,
            (DataColorSpace::Rgb, false) => Layout::Rgb,
            (DataColorSpace::Cmyk, true) => Layout::Rgba,
            _ => return Ok(None),
        };
        let transform = own.create_transform_8bit(
            layout,
            &ColorProfile::new_srgb(),
            Layout::Rgb,
            TransformOptions::default(),
        );
        let profile = Profile { space: own.color_space, transform: transform.map_err(blame)? };
        Ok((!profile.is_srgb()?).then_some(profile))
    }

    pub fn is_for_inks(&self) -> bool {
        self.space == DataColorSpace::Cmyk
    }

    /// Converting from sRGB would only add rounding, which may differ between processors.
    fn is_srgb(&self) -> Result<bool, Box<dyn Error>> {
        let samples = [
            [200, 60, 60, 255],
            [60, 200, 60, 255],
            [60, 60, 200, 255],
            [128, 128, 128, 255],
            [30, 30, 30, 255],
        ];
        let mut converted = samples;
        self.to_srgb(&mut converted)?;
        Ok(samples
            .as_flattened()
            .iter()
            .zip(converted.as_flattened())
            .all(|(a, b)| a.abs_diff(*b) <= 1))
    }

    /// A pixel is red, green, blue and alpha, or four inks that count down from 255 as in a JPEG.
    pub fn to_srgb(&self, pixels: &mut [[u8; 4]]) -> Result<(), Box<dyn Error>> {
        let own: Vec<u8> = match self.space {
            DataColorSpace::Gray => pixels.iter().map(|pixel| pixel[0]).collect(),
            DataColorSpace::Cmyk => pixels.as_flattened().iter().map(|ink| u8::MAX - ink).collect(),
            _ => pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect(),
        };
        let mut colours = vec![[0; 3]; pixels.len()];
        self.transform.transform(&own, colours.as_flattened_mut())?;
        for (pixel, [red, green, blue]) in pixels.iter_mut().zip(colours) {
            *pixel = [red, green, blue, if self.is_for_inks() { u8::MAX } else { pixel[3] }];
        }
        Ok(())
    }
}
