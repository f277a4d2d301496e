//! Classic puzzles from photographs and screenshots. `docs/photos.md` has the method and the figures.
//!
//! ```text
//!   file --> pyramid --> find --> mesh --> tiles --+-- network --+-- entries --> search --> sighting
//!                                                  +-- ink ------+-- rules
//! ```

mod cover;
mod entries;
mod file;
mod find;
mod look;
mod mesh;
mod network;
mod numbers;
mod photo;
mod point;
mod pyramid;
mod rules;
mod search;
mod sighting;
mod tiles;

#[doc(hidden)]
pub use file::PictureFile;
pub use photo::{Photo, PhotoError};
pub use sighting::{Doubt, Sighting};
