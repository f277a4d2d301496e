//! A scene of lines and glyphs, and its forms as PDF, SVG and PNG.

pub(crate) mod cover_picture;
pub mod fonts;
pub mod pdf;
mod profile;
pub mod raster;
pub mod scene;
pub mod svg;
pub mod text;
