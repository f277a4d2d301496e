//! The moves of which generators and hunts are made.

pub mod digits;
mod fill;
mod isomorph;
mod removal;
mod shortcuts;

pub use fill::fill;
pub use removal::{ClueFloor, ClueRemoval};
