//! One page of a book as SVG, for a screen.

use engine::{Monitor, named};
use serde::Serialize;

use crate::draw::svg;
use crate::{Book, Entry, PrintError, Solutions, Tools};

named! {
    /// One of the files that a book is printed as.
    #[non_exhaustive]
    pub enum Part {
        /// The puzzles, and whatever else belongs with them.
        Main,
        /// Separate solutions.
        Solutions,
        /// The cover.
        Cover,
    }
}

/// A page as it will be printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preview {
    /// In outlines that need no font.
    pub svg: String,
    /// The file that it is in.
    pub part: Part,
    /// Its number there, from 1.
    pub page: usize,
    /// The files that the book has, each with its number of pages.
    pub parts: Vec<(Part, usize)>,
}

impl Book {
    /// A page of what [`pdf`](Self::pdf) makes. If the book lacks that page, it is the nearest. A
    /// cover's picture is [checked apart](Self::check_cover_picture).
    ///
    /// ```
    /// use ninefold::print::{Book, Entry, Part};
    ///
    /// let entry = Entry::new(ninefold::Recipe::new("2027").id(1).puzzle()?);
    /// let preview = Book::default().preview(&[entry], Part::Main, 7, ninefold::Monitor::NONE)?;
    /// assert!(preview.svg.starts_with("<svg") && preview.parts == [(Part::Main, preview.page)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the book cannot be printed, or the monitor cancels it.
    pub fn preview(
        &self,
        entries: &[Entry],
        part: Part,
        page: usize,
        monitor: Monitor<'_>,
    ) -> Result<Preview, PrintError> {
        self.preview_with(entries, (part, page), monitor, Tools::ALL)
    }

    /// As [`preview`](Self::preview), for a book in Latin letters with no text, cover or picture. It links far less code.
    #[doc(hidden)]
    pub fn plain_preview(
        &self,
        entries: &[Entry],
        part: Part,
        page: usize,
        monitor: Monitor<'_>,
    ) -> Result<Preview, PrintError> {
        self.preview_with(entries, (part, page), monitor, Tools::NONE)
    }

    fn preview_with(
        &self,
        entries: &[Entry],
        (part, page): (Part, usize),
        monitor: Monitor<'_>,
        tools: Tools,
    ) -> Result<Preview, PrintError> {
        self.with_plan(entries, monitor, tools, |plan, fonts| {
            let is_separate = self.solutions == Solutions::Separate;
            let solutions = is_separate.then(|| plan.of_solutions()).transpose()?;
            let mut parts = vec![(Part::Main, plan.pages.len())];
            parts.extend(solutions.iter().map(|plan| (Part::Solutions, plan.pages.len())));
            parts.extend(self.cover.iter().map(|_| (Part::Cover, 1)));
            let (part, pages) = *parts.iter().find(|(has, _)| *has == part).unwrap_or(&parts[0]);
            let page = page.clamp(1, pages);
            let (scene, description) = match (part, &self.cover, &solutions) {
                (Part::Cover, Some(cover), _) => ((tools.cover)(plan, cover)?, "Cover"),
                (Part::Solutions, _, Some(plan)) => (plan.draw(page)?, "Solutions"),
                _ => (plan.draw(page)?, "Sudoku"),
            };
            let svg = svg::write(&scene, fonts, description, tools.embed)?;
            Ok(Preview { svg, part, page, parts })
        })
    }
}
