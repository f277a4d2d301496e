//! A scene of lines, glyphs and pictures, and its forms as PDF, SVG and PNG.

pub mod fonts;
mod inks;
pub mod pdf;
mod pdf_x;
pub mod pixels;
mod profile;
pub mod raster;
pub mod scene;
pub mod svg;
pub mod text;
