//! What goes where on each page and on the cover.

pub mod block;
pub mod card;
pub mod chapters;
pub mod check;
pub mod cover;
pub mod figures;
pub mod front;
pub mod grade;
pub mod grid;
pub mod items;
pub mod marks;
pub mod ornaments;
pub mod outlines;
pub mod pages;
pub mod plan;
pub mod printers;
pub mod prose;
pub mod qr;
pub mod slots;
pub mod texts;
pub mod tiles;
pub mod type_sizes;
pub mod words;
