//! Puzzles on paper: a [`Book`] as PDF with its cover, or one grid as a [`Picture`].
//!
//! A [`Selection`] holds the puzzles that a book's sections stand for. The layout makes a scene of
//! lines and glyphs, which PDF, SVG and PNG all draw. Lengths are in points, from the top left corner.

mod book;
mod choose;
mod draw;
mod entry;
mod error;
mod file_names;
mod layout;
mod limits;
mod paper;
mod picture;
mod picture_format;
mod preview;
mod target;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub use book::flag;
pub use book::symbols::Symbols;
pub use book::{
    Attachment, Book, Colour, Copyright, Cover, Extra, Isbn, ParseIsbnError, Place, Pupils,
    Section, Solutions, Stock, Style, TextPage,
};
#[cfg(feature = "files")]
pub use choose::disk::Folder;
pub use choose::gather::{Files, Remark};
pub use choose::selection::Selection;
pub use choose::series::Series;
pub use engine::words::Language;
pub use entry::Entry;
pub use error::{LineError, NameColumnError, PrintError};
pub use file_names::{FileNames, Label};
pub use layout::words::rules_of;
pub use paper::{Paper, ParsePaperError};
pub use picture::Picture;
pub use picture_format::PictureFormat;
pub use preview::{Part, Preview};
pub use target::Target;

use rayon::prelude::*;

use draw::fonts::Fonts;
use draw::pdf::Pdf;
use draw::text::Typesetter;
use engine::{Counting, Monitor};
use layout::chapters::Arrangement;
use layout::cover::Design;
use layout::grade::Grade;
use layout::items::Item;
use layout::plan::Plan;

const MM: f32 = 72.0 / 25.4;
const INCH: f32 = 72.0;
/// No printer is asked for smaller type.
const SMALLEST_TYPE: f32 = 7.0;

/// The finished files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Printed {
    /// The puzzles, and whatever else belongs with them.
    pub main: Vec<u8>,
    /// The pages of `main`.
    pub pages: usize,
    /// Only for [`Solutions::Separate`].
    pub solutions: Option<Vec<u8>>,
    /// Only if the book asks for a [`Cover`].
    pub cover: Option<Vec<u8>>,
}

impl Book {
    /// The puzzles as a PDF with its fonts embedded. Ratings use the current rayon pool.
    ///
    /// # Errors
    ///
    /// If a grid or a text does not fit, a printer's rule is broken, or the monitor cancels it.
    pub fn pdf(&self, entries: &[Entry], monitor: Monitor<'_>) -> Result<Printed, PrintError> {
        self.with_plan(entries, monitor, |plan, typesetter, fonts| {
            let write = |part| self.write(part, plan, typesetter, fonts, monitor);
            let (cover, main) = (write(Part::Cover)?, write(Part::Main)?.unwrap_or_default());
            Ok(Printed { main, pages: plan.pages.len(), solutions: write(Part::Solutions)?, cover })
        })
    }

    /// One of the files of [`pdf`](Self::pdf), if the book has it.
    ///
    /// # Errors
    ///
    /// Those of `pdf`, as far as they concern this file.
    pub fn pdf_of(
        &self,
        part: Part,
        entries: &[Entry],
        monitor: Monitor<'_>,
    ) -> Result<Option<Vec<u8>>, PrintError> {
        self.with_plan(entries, monitor, |plan, typesetter, fonts| {
            self.write(part, plan, typesetter, fonts, monitor)
        })
    }

    fn write(
        &self,
        part: Part,
        plan: &Plan<'_>,
        typesetter: &Typesetter<'_>,
        fonts: &Fonts,
        monitor: Monitor<'_>,
    ) -> Result<Option<Vec<u8>>, PrintError> {
        let pages = |plan: &Plan<'_>| {
            let mut pdf = Pdf::new(self, fonts)?;
            for number in 1..=plan.pages.len() {
                monitor.check()?;
                monitor.report(Counting::Pages, number as u64 - 1, plan.pages.len() as u64);
                pdf.add_page(&plan.draw(number)?);
            }
            pdf.finish().map(Some)
        };
        match (part, &self.cover) {
            (Part::Main, _) => pages(plan),
            (Part::Solutions, _) if self.solutions == Solutions::Separate => {
                pages(&plan.of_solutions()?)
            }
            (Part::Cover, Some(cover)) => {
                let mut pdf = Pdf::new(self, fonts)?;
                let design = Design::new(self, cover, plan.all, plan.pages.len(), typesetter);
                pdf.add_cover(design.draw()?)?;
                pdf.finish().map(Some)
            }
            _ => Ok(None),
        }
    }

    /// Rates and arranges the entries, and hands what goes on which page to `work`.
    fn with_plan<T>(
        &self,
        entries: &[Entry],
        monitor: Monitor<'_>,
        work: impl FnOnce(&Plan<'_>, &Typesetter<'_>, &Fonts) -> Result<T, PrintError>,
    ) -> Result<T, PrintError> {
        self.check_parts()?;
        let fonts =
            Fonts::covering(self, entries.iter().filter_map(|entry| entry.name.as_deref()))?;
        let typesetter = Typesetter::new(&fonts);
        let mut items = self.items(entries)?;
        if !self.show.is_empty() {
            // The ratings may take minutes.
            self.try_layout(items.clone(), &typesetter)?;
        }
        items.par_iter_mut().try_for_each(|item| item.rate(self, monitor))?;
        work(&Plan::new(self, &Arrangement::new(self, items), &typesetter)?, &typesetter, &fonts)
    }

    /// The entries in the order in which [`pdf`](Self::pdf) prints them.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn in_order(
        &self,
        entries: &[Entry],
        monitor: Monitor<'_>,
    ) -> Result<Vec<Entry>, PrintError> {
        let (mut items, unlabelled) =
            (self.items(entries)?, Book { show: Vec::new(), ..self.clone() });
        items.par_iter_mut().try_for_each(|item| item.rate(&unlabelled, monitor))?;
        Ok(Arrangement::new(self, items)
            .items
            .iter()
            .map(|item| entries[item.entry].clone())
            .collect())
    }

    fn items(&self, entries: &[Entry]) -> Result<Vec<Item>, PrintError> {
        if entries.len() > Book::MOST_PUZZLES {
            return Err(PrintError::TooManyPuzzles);
        }
        let item = |(index, entry): (usize, &Entry)| {
            Ok(Item { entry: index, ..Item::unrated(self, entry.clone(), Grade::of(entry, self))? })
        };
        // The first error in order, whichever thread meets one first.
        entries.par_iter().enumerate().map(item).collect::<Vec<_>>().into_iter().collect()
    }
}
