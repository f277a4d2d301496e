//! Which puzzles a book's sections stand for, from recipes and from files.

mod days;
#[cfg(feature = "files")]
pub mod disk;
pub mod gather;
mod replace;
pub mod selection;
pub mod series;
