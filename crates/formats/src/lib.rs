//! Puzzles in files: reading any usual form, writing each, and replacing a file whole or not at all.
//!
//! The crate `ninefold` has the API. What is hidden from its documentation is for its other parts.

#[cfg(feature = "files")]
pub mod files;
mod fpuzzles;
mod page;
pub mod read;
#[doc(hidden)]
pub mod seal;
mod solo;
pub mod write;

pub use page::Walkthrough;
#[doc(hidden)]
pub use page::site;
