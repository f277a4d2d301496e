//! Which puzzles a book's sections stand for, from recipes and from files.

#[cfg(feature = "files")]
pub mod disk;
pub mod gather;
pub mod selection;
pub mod series;
