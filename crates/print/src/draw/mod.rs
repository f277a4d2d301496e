//! A scene of lines and glyphs, and its forms as PDF, SVG and PNG.

pub mod fonts;
pub mod pdf;
pub mod raster;
pub mod scene;
pub mod svg;
#[cfg(feature = "system-fonts")]
pub mod system_fonts;
pub mod text;
