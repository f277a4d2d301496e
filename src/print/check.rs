//! Trying a layout with empty grids, before time is spent on the puzzles.

use super::pages::Pages;
use super::plan::{Page, Part, Plan};
use super::text::Typesetter;
use super::{Book, Extra, Item, PrintError};
use crate::generate::PuzzleId;
use crate::logic::{Level, Se};
use crate::variant::{Grid, Kind, Puzzle};

impl Book {
    /// Tells what would keep [`pdf`](Self::pdf) from printing the puzzles with these ids, without
    /// making them.
    ///
    /// ```
    /// use ninefold::Recipe;
    /// use ninefold::print::{Book, PrintError};
    ///
    /// let mut book = Book::default();
    /// book.kdp = true;
    /// let ids: Vec<_> = (1..=5).map(|number| Recipe::new("winter").id(number)).collect();
    /// assert!(matches!(book.check(&ids), Err(PrintError::TooFewPages(_))));
    /// ```
    pub fn check(&self, ids: &[PuzzleId]) -> Result<(), PrintError> {
        if ids.len() > Book::MOST_PUZZLES {
            return Err(PrintError::TooManyPuzzles);
        }
        let fonts = self.fonts_for(std::iter::empty())?;
        self.try_layout(
            ids.iter().map(|id| (id.recipe.kind, id.recipe.level, Some(id))),
            &Typesetter::new(&fonts),
        )
    }

    pub(super) fn check_kind(&self, kind: Kind) -> Result<(), PrintError> {
        if self.qr.is_some() && kind != Kind::CLASSIC {
            Err(PrintError::NoLink(kind))
        } else {
            self.symbols.check(kind)
        }
    }

    pub(super) fn try_layout<'a>(
        &self,
        puzzles: impl Iterator<Item = (Kind, Option<Level>, Option<&'a PuzzleId>)> + Clone,
        typesetter: &Typesetter<'_>,
    ) -> Result<(), PrintError> {
        // The levels decide the sections, and so the number of pages.
        let knows_pages =
            self.title().is_none() || puzzles.clone().all(|(_, level, _)| level.is_some());
        puzzles.clone().try_for_each(|(kind, ..)| self.check_kind(kind))?;
        let stand_in = |(kind, level, id): (Kind, Option<Level>, Option<&PuzzleId>)| Item {
            puzzle: Puzzle { givens: Grid::blank(kind), solution: Grid::blank(kind) },
            level: level.unwrap_or(Level::Easy),
            name: None,
            id: id.map(PuzzleId::to_string),
            score: self.show.contains(&Extra::Score).then_some(1.0),
            se: self.show.contains(&Extra::Se).then(Se::default),
        };
        let items: Vec<Item> = puzzles.map(stand_in).collect();
        let plan = match Plan::new(self, &items, Part::Main, typesetter) {
            Err(PrintError::TooFewPages(_) | PrintError::TooManyPages(_)) if !knows_pages => {
                return Ok(());
            }
            plan => plan?,
        };
        let pages = Pages { book: self, items: &items, plan: &plan, typesetter };
        let title_page = (plan.pages[0] == Page::Title).then_some(1);
        let mut samples = title_page.into_iter().chain(plan.puzzle_pages.last().copied());
        samples.try_for_each(|number| pages.draw(number).map(drop))
    }
}
