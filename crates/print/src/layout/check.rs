//! Trying a layout with empty grids, before time is spent on the puzzles.

use engine::{Level, Monitor, Puzzle, Se};

use super::chapters::Arrangement;
use super::grade::Grade;
use super::plan::{Page, Plan};
use super::printers;
use super::texts::{Topic, Writer};
use crate::draw::fonts::Fonts;
use crate::draw::text::Typesetter;
use crate::{Book, Entry, Extra, Item, PrintError, Section, Tools};

impl Book {
    /// Tells what would keep [`pdf`](Self::pdf) from printing the sections' puzzles, as far as that
    /// is known without making them.
    ///
    /// ```
    /// use ninefold::print::{Book, PrintError};
    ///
    /// let book = Book::from_toml("version = 2\nkdp = true\n[[section]]\nseed = 1\ncount = 5")?;
    /// assert!(matches!(book.check(), Err(PrintError::TooFewPages(..))));
    /// # Ok::<(), ninefold::print::LineError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the layout cannot hold what the sections ask for.
    pub fn check(&self) -> Result<(), PrintError> {
        self.check_with(Tools::ALL)
    }

    /// As [`check`](Self::check), for the books of [`plain_preview`](Self::plain_preview).
    #[doc(hidden)]
    pub fn plain_check(&self) -> Result<(), PrintError> {
        self.check_with(Tools::NONE)
    }

    fn check_with(&self, tools: Tools) -> Result<(), PrintError> {
        self.check_parts()?;
        printers::check_trim(self)?;
        self.planned_puzzles()?;
        let fonts = Fonts::covering(tools.fonts, self, std::iter::empty())?;
        let (mut items, mut knows_pages) = (Vec::new(), self.daily.is_none());
        for (index, section) in self.sections.iter().enumerate() {
            for part in section.parts().map_err(|cause| PrintError::in_section(index, cause))? {
                let Some((item, is_graded)) = self.stand_in(index, &part)? else {
                    knows_pages = false;
                    continue;
                };
                // The grades decide the chapters, and so the number of pages.
                knows_pages &= is_graded || self.title().is_none();
                items.extend(std::iter::repeat_n(item, part.count.unwrap_or(1) as usize));
            }
        }
        // One pupil of each group will do.
        items.sort_by_key(|item| item.pupil);
        match self.try_layout(items, &Typesetter::new(&fonts), tools) {
            Err(
                PrintError::TooFewPages(..) | PrintError::TooManyPages(..) | PrintError::NoPuzzles,
            ) if !knows_pages => Ok(()),
            outcome => outcome,
        }
    }

    /// For a part of the section of this index, unless its puzzles are from files or for nobody. With it comes whether its grade is known.
    fn stand_in(&self, index: usize, part: &Section) -> Result<Option<(Item, bool)>, PrintError> {
        let generator =
            part.generator(self).map_err(|cause| PrintError::in_section(index, cause))?;
        let (Some(generator), Some(pupil)) = (generator, self.readers_of(part).next()) else {
            return Ok(None);
        };
        let recipe = generator.recipe();
        let level = recipe.level.filter(|_| !self.show.contains(&Extra::Stars));
        let grade = recipe.stars.map(Grade::Stars).or(level.map(Grade::Level));
        let entry =
            Entry::new(Puzzle::stand_in(recipe.kind)).id(recipe.id(part.start.unwrap_or(1)));
        let item = Item::unrated(
            self,
            Entry { section: index, pupil, ..entry },
            grade.unwrap_or(Grade::Level(Level::Easy)),
        )?;
        // It has no givens, and so would have too many tiles.
        Ok(Some((Item { rows_of_tiles: 0, ..item }, grade.is_some())))
    }

    /// With made-up measures. Of the pages of grids, it draws only the last with puzzles, or a block of each section.
    pub(crate) fn try_layout(
        &self,
        mut items: Vec<Item>,
        typesetter: &Typesetter<'_>,
        tools: Tools,
    ) -> Result<(), PrintError> {
        for item in &mut items {
            item.score = self.show.contains(&Extra::Score).then_some(1.0);
            item.se = self.show.contains(&Extra::Se).then(Se::default);
        }
        let all = Arrangement::new(self, items);
        let writer = Writer::new(self, &all.items, Monitor::NONE);
        // Hints and lessons need the puzzles, and so the book may get longer.
        let plan = Plan::new(self, &all, typesetter, &|topic, prose| match topic {
            Topic::Hints | Topic::Technique(..) => Ok(()),
            _ => (tools.write)(&writer, topic, prose),
        });
        let plan = match plan {
            Err(PrintError::TooFewPages(..)) if self.hints || self.teach => return Ok(()),
            plan => plan?,
        };
        for (page, number) in plan.pages.iter().zip(1..) {
            let is_like_the_next = match *page {
                Page::Block { item, .. } => all
                    .items
                    .get(item + 1)
                    .is_some_and(|next| next.section == all.items[item].section),
                Page::Puzzles { .. } | Page::Solutions { .. } => {
                    plan.puzzle_pages.last() != Some(&number)
                }
                _ => false,
            };
            if !is_like_the_next {
                plan.draw(number)?;
            }
        }
        match self.cover.as_ref().map(|cover| (tools.cover)(&plan, cover)) {
            // It is told with the true number of pages.
            None | Some(Ok(_) | Err(PrintError::NoSpine(_) | PrintError::OddSpine(..))) => Ok(()),
            Some(Err(cause)) => Err(cause),
        }
    }
}
