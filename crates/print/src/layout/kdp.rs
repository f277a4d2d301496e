//! The measures of Amazon KDP's print on demand.

use crate::{Book, INCH, PrintError, Stock};

/// The least inside margins in inches, by the greatest page count that each is for.
pub(crate) const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
pub(crate) const FEWEST_PAGES: usize = 24;
/// KDP states sizes to two decimals of an inch.
const ROUNDING: f32 = 0.006;

fn trim(book: &Book) -> [f32; 2] {
    [book.paper().width, book.paper().height].map(|side| side / INCH)
}

pub(crate) fn check_trim(book: &Book) -> Result<(), PrintError> {
    let is_within =
        |side: f32, least: f32, most: f32| (least - ROUNDING..=most + ROUNDING).contains(&side);
    let [width, height] = trim(book);
    match is_within(width, 4.0, 8.5) && is_within(height, 6.0, 11.69) {
        true => Ok(()),
        false => Err(PrintError::Trim(book.paper())),
    }
}

/// In black ink. A custom trim gets the limit of the standard one of its width.
pub(crate) fn most_pages(book: &Book) -> usize {
    let [white, cream] = match trim(book)[0] - ROUNDING {
        ..=8.0 => [828, 776],
        ..=8.25 => [800, 750],
        ..=8.27 => [780, 730],
        _ => [590, 550],
    };
    if book.stock == Stock::Cream { cream } else { white }
}

pub(crate) fn spine(book: &Book, pages: usize) -> f32 {
    pages as f32 * INCH * if book.stock == Stock::Cream { 0.0025 } else { 0.002252 }
}
