//! The measures of print on demand.

use crate::{Book, INCH, PrintError, Printer, Stock};

/// KDP's least inside margins in inches, by the greatest page count that each is for. IngramSpark asks for 0.5.
pub(crate) const GUTTERS: [(usize, f32); 5] =
    [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (usize::MAX, 0.875)];
/// KDP states sizes to two decimals of an inch.
const ROUNDING: f32 = 0.006;

fn trim(book: &Book) -> [f32; 2] {
    [book.paper().width, book.paper().height].map(|side| side / INCH)
}

pub(crate) fn check_trim(book: &Book) -> Result<(), PrintError> {
    let is_within =
        |side: f32, least: f32, most: f32| (least - ROUNDING..=most + ROUNDING).contains(&side);
    let [width, height] = trim(book);
    match book.printer().is_none() || is_within(width, 4.0, 8.5) && is_within(height, 6.0, 11.69) {
        true => Ok(()),
        false => Err(PrintError::Trim(book.paper())),
    }
}

pub(crate) fn fewest_pages(printer: Printer) -> usize {
    if printer == Printer::Ingram { 18 } else { 24 }
}

/// The spine may have text from so many pages on.
pub(crate) fn fewest_pages_for_a_spine(book: &Book) -> usize {
    if book.printer() == Some(Printer::Ingram) { 48 } else { 80 }
}

/// In black ink. A custom trim gets the limit of the standard one of its width.
pub(crate) fn most_pages(book: &Book) -> usize {
    let [white, cream] = match trim(book)[0] - ROUNDING {
        _ if book.printer() == Some(Printer::Ingram) => [1200, 1050],
        ..=8.0 => [828, 776],
        ..=8.25 => [800, 750],
        ..=8.27 => [780, 730],
        _ => [590, 550],
    };
    if book.stock == Stock::Cream { cream } else { white }
}

/// IngramSpark's is known only from its template.
pub(crate) fn spine(book: &Book, pages: usize) -> Result<f32, PrintError> {
    let usual = pages as f32 * INCH * if book.stock == Stock::Cream { 0.0025 } else { 0.002252 };
    match (book.spine, book.printer()) {
        // Papers differ by far less than inches and millimetres do.
        (Some(own), _) if !(usual / 12.0..usual * 12.0).contains(&own.points()) => {
            Err(PrintError::OddSpine(own, pages))
        }
        (Some(own), _) => Ok(own.points()),
        (None, Some(Printer::Ingram)) => Err(PrintError::NoSpine(pages)),
        _ => Ok(usual),
    }
}
