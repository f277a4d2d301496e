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
mod length;
mod limits;
mod paper;
mod picture;
mod picture_format;
mod preview;
mod report;
mod site;
mod target;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub use book::flag;
pub use book::symbols::Symbols;
pub use book::{
    Attachment, Block, Book, Colour, Copyright, Cover, Daily, Design, Extra, Isbn, ParseIsbnError,
    Place, Printer, Pupil, Pupils, Section, Solutions, Stock, Style, TextPage, Weekday, Yesterday,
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
pub use length::Length;
pub use paper::{Paper, ParsePaperError};
pub use picture::Picture;
pub use picture_format::PictureFormat;
pub use preview::{Part, Preview};
pub use report::{PuzzleReport, Report, SectionReport};
pub use target::Target;

use rayon::prelude::*;

use draw::fonts::{self, BaseFonts, Fonts};
use draw::pdf::Pdf;
use draw::scene::Scene;
use draw::svg;
use draw::text::Typesetter;
use engine::{Counting, Monitor};
use layout::chapters::Arrangement;
use layout::grade::Grade;
use layout::items::Item;
use layout::plan::Plan;
use layout::prose::Prose;
use layout::texts::{Topic, Writer};

const MM: f32 = 72.0 / 25.4;
const INCH: f32 = 72.0;
/// No printer is asked for smaller type.
const SMALLEST_TYPE: f32 = 7.0;

/// What a plain worksheet does without. The browser app's first module never names them all, and so is
/// linked without the explainer, the readers, the decoders of pictures and most of the fonts.
#[derive(Clone, Copy)]
struct Tools {
    write: fn(&Writer<'_>, Topic<'_>, &mut Prose<'_>) -> Result<(), PrintError>,
    cover: fn(&Plan<'_>, &Cover) -> Result<Scene, PrintError>,
    embed: svg::Embed,
    fonts: BaseFonts,
}

impl Tools {
    const ALL: Tools = Tools {
        write: |writer, topic, prose| writer.write(topic, prose),
        cover: layout::cover::draw,
        embed: svg::FOR_A_SCREEN,
        fonts: fonts::WHOLE,
    };
    const LACK: PrintError = PrintError::Needs("this book", "more than a plain worksheet");
    const NONE: Tools = Tools {
        write: |_, _, _| Err(Tools::LACK),
        cover: |_, _| Err(Tools::LACK),
        embed: |_| Err(Tools::LACK),
        fonts: fonts::LATIN,
    };
}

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
        self.with_plan(entries, monitor, Tools::ALL, |plan, fonts| {
            let write = |part| self.write(part, plan, fonts, monitor);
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
        self.with_plan(entries, monitor, Tools::ALL, |plan, fonts| {
            self.write(part, plan, fonts, monitor)
        })
    }

    fn write(
        &self,
        part: Part,
        plan: &Plan<'_>,
        fonts: &Fonts,
        monitor: Monitor<'_>,
    ) -> Result<Option<Vec<u8>>, PrintError> {
        let pages = |plan: &Plan<'_>| {
            let mut pdf = Pdf::new(self, fonts, None)?;
            for number in 1..=plan.pages.len() {
                monitor.check()?;
                monitor.report(Counting::Pages, number as u64 - 1, plan.pages.len() as u64);
                pdf.add_page(&plan.draw(number)?)?;
            }
            pdf.finish().map(Some)
        };
        match (part, &self.cover) {
            (Part::Main, _) => pages(plan),
            (Part::Solutions, _) if self.solutions == Solutions::Separate => {
                pages(&plan.of_solutions()?)
            }
            (Part::Cover, Some(cover)) => {
                self.check_cover_picture(plan.pages.len())?;
                let mut pdf = Pdf::new(self, fonts, Some(layout::cover::BLEED))?;
                pdf.add_page(&layout::cover::draw(plan, cover)?)?;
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
        tools: Tools,
        work: impl FnOnce(&Plan<'_>, &Fonts) -> Result<T, PrintError>,
    ) -> Result<T, PrintError> {
        self.check_parts()?;
        layout::printers::check_trim(self)?;
        let fonts = Fonts::covering(
            tools.fonts,
            self,
            entries.iter().filter_map(|entry| entry.name.as_deref()),
        )?;
        let typesetter = Typesetter::new(&fonts);
        let mut items = self.items(entries)?;
        if !self.show.is_empty() {
            // The ratings may take minutes.
            self.try_layout(items.clone(), &typesetter, tools)?;
        }
        items.par_iter_mut().try_for_each(|item| item.rate(self, monitor))?;
        let all = Arrangement::new(self, items);
        let writer = Writer::new(self, &all.items, monitor);
        let write = |topic: Topic<'_>, prose: &mut Prose<'_>| (tools.write)(&writer, topic, prose);
        work(&Plan::new(self, &all, &typesetter, &write)?, &fonts)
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
