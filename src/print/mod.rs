//! Puzzles on paper: a [`Book`] as PDF, or one grid as SVG.
//!
//! The layout makes a scene of lines and glyphs, which PDF and SVG both draw. Lengths are in points,
//! from the top left corner.

mod book;
mod card;
mod check;
mod error;
mod figures;
mod fonts;
mod front;
mod grid;
mod items;
mod language;
mod outlines;
mod pages;
mod paper;
mod pdf;
mod plan;
mod qr;
mod scene;
mod svg;
mod symbols;
#[cfg(feature = "system-fonts")]
mod system_fonts;
#[cfg(test)]
mod tests;
mod text;

pub use book::{Book, Entry, Extra, Font, Solutions};
pub use error::PrintError;
pub use language::Language;
pub use paper::{Paper, ParsePaperError};
pub use symbols::Symbols;

use crate::monitor::{Counting, Monitor};
use crate::variant::AnyGrid;
use fonts::Fonts;
use items::Item;
use pages::Pages;
use plan::{Part, Plan};
use text::Typesetter;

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
}

impl Book {
    /// The puzzles as a PDF with its fonts embedded. Ratings use the current rayon pool.
    pub fn pdf(&self, entries: &[Entry], monitor: Monitor<'_>) -> Result<Printed, PrintError> {
        if entries.len() > Book::MOST_PUZZLES {
            return Err(PrintError::TooManyPuzzles);
        }
        let fonts = self.fonts_for(entries.iter().map(|entry| &entry.name))?;
        let typesetter = Typesetter::new(&fonts);
        // The ratings may take minutes.
        self.try_layout(
            entries.iter().map(|entry| (entry.puzzle.givens().kind(), None, entry.id.as_ref())),
            &typesetter,
        )?;
        let items = items::gather(self, entries, monitor)?;
        let write = |part: Part| -> Result<(Vec<u8>, usize), PrintError> {
            let plan = Plan::new(self, &items, part, &typesetter)?;
            let pages = Pages { book: self, items: &items, plan: &plan, typesetter: &typesetter };
            let count = plan.pages.len();
            let draw = |number: usize| {
                monitor.check()?;
                monitor.report(Counting::Pages, number as u64 - 1, count as u64);
                pages.draw(number)
            };
            Ok((pdf::write((1..=count).map(draw), &fonts, self)?, count))
        };
        let (main, pages) = write(Part::Main)?;
        let solutions = (self.solutions == Solutions::Separate).then(|| write(Part::Solutions));
        Ok(Printed { main, pages, solutions: solutions.transpose()?.map(|(bytes, _)| bytes) })
    }

    /// One grid with its label, in outlines that need no font. It has no pages, so the paper and
    /// what depends on it play no part.
    pub fn svg(&self, entry: &Entry, monitor: Monitor<'_>) -> Result<Printed, PrintError> {
        self.check_kind(entry.puzzle.givens().kind())?;
        let fonts = self.fonts_for([&entry.name].into_iter())?;
        let (typesetter, item) = (Typesetter::new(&fonts), Item::new(self, entry, monitor)?);
        let write = |solved: bool| -> Result<Vec<u8>, PrintError> {
            let grid = if solved { item.puzzle.solution() } else { item.puzzle.givens() };
            let scene = card::Card::alone(self, &item, solved).picture(&typesetter)?;
            Ok(svg::write(&scene, &fonts, &format!("Sudoku {}", AnyGrid::from(grid.clone())))
                .into_bytes())
        };
        let solutions = (self.solutions == Solutions::Separate).then(|| write(true)).transpose()?;
        Ok(Printed { main: write(false)?, pages: 1, solutions })
    }

    fn fonts_for<'a>(
        &'a self,
        names: impl Iterator<Item = &'a Option<String>> + Clone,
    ) -> Result<Fonts, PrintError> {
        let own = [&self.title, &self.subtitle, &self.author, &self.heading];
        let word = if let Symbols::Word(word) = &self.symbols { Some(word) } else { None };
        Fonts::covering(
            own.into_iter().chain(names).flatten().chain(word).map(String::as_str),
            &self.fonts,
        )
    }
}
