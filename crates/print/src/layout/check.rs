//! Trying a layout with empty grids, before time is spent on the puzzles.

use engine::{Level, Puzzle, Se};

use super::chapters::Arrangement;
use super::cover::Design;
use super::grade::Grade;
use super::kdp;
use super::plan::{Page, Plan};
use crate::draw::fonts::Fonts;
use crate::draw::text::Typesetter;
use crate::{Book, Entry, Extra, Item, PrintError};

impl Book {
    /// Tells what would keep [`pdf`](Self::pdf) from printing the sections' puzzles, as far as that
    /// is known without making them.
    ///
    /// ```
    /// use ninefold::print::{Book, PrintError};
    ///
    /// let book = Book::from_toml("version = 2\nkdp = true\n[[section]]\nseed = 1\ncount = 5")?;
    /// assert!(matches!(book.check(), Err(PrintError::TooFewPages(_))));
    /// # Ok::<(), ninefold::print::LineError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the layout cannot hold what the sections ask for.
    pub fn check(&self) -> Result<(), PrintError> {
        self.check_parts()?;
        self.planned_puzzles()?;
        let fonts = Fonts::covering(self, std::iter::empty())?;
        let (mut items, mut knows_pages) = (Vec::new(), true);
        for (index, section) in self.sections.iter().enumerate() {
            let generator =
                section.generator(self).map_err(|cause| PrintError::in_section(index, cause))?;
            let Some(recipe) = generator.as_ref().map(|generator| generator.recipe()) else {
                knows_pages = false;
                continue;
            };
            // The grades decide the chapters, and so the number of pages.
            let level = recipe.level.filter(|_| !self.show.contains(&Extra::Stars));
            let grade = recipe.stars.map(Grade::Stars).or(level.map(Grade::Level));
            knows_pages &= grade.is_some() || self.title().is_none();
            let blank = Puzzle::stand_in(recipe.kind);
            let entry = Entry {
                section: index,
                ..Entry::new(blank).id(recipe.id(section.start.unwrap_or(1)))
            };
            let item = Item::unrated(self, entry, grade.unwrap_or(Grade::Level(Level::Easy)))?;
            items.extend(std::iter::repeat_n(item, section.count.unwrap_or(1) as usize));
        }
        match self.try_layout(items, &Typesetter::new(&fonts)) {
            Err(
                PrintError::TooFewPages(_) | PrintError::TooManyPages(..) | PrintError::NoPuzzles,
            ) if !knows_pages => Ok(()),
            outcome => outcome,
        }
    }

    /// Refuses parts that do not go together.
    pub(crate) fn check_parts(&self) -> Result<(), PrintError> {
        let for_books =
            [("a cover", self.cover.is_some()), ("a copyright page", self.copyright.is_some())];
        if let Some((part, _)) =
            for_books.into_iter().find(|&(_, is_there)| is_there && self.title().is_none())
        {
            return Err(PrintError::NeedsTitle(part));
        }
        match self.kdp {
            true if self.pupils.is_some() => Err(PrintError::NeedsTitle("KDP")),
            true => kdp::check_trim(self),
            false => Ok(()),
        }
    }

    /// As far as the sections tell.
    pub(crate) fn planned_puzzles(&self) -> Result<u64, PrintError> {
        let each = self.count();
        match self.pupils.as_ref().map_or(1, |pupils| pupils.count() as u64) {
            0 => Err(PrintError::NoPupils),
            pupils if each.saturating_mul(pupils) > Book::MOST_PUZZLES as u64 => {
                Err(PrintError::TooManyPuzzles)
            }
            pupils => Ok(each * pupils),
        }
    }

    /// With made-up measures. It draws all but the pages of grids, and the last page of puzzles.
    pub(crate) fn try_layout(
        &self,
        mut items: Vec<Item>,
        typesetter: &Typesetter<'_>,
    ) -> Result<(), PrintError> {
        for item in &mut items {
            item.score = self.show.contains(&Extra::Score).then_some(1.0);
            item.se = self.show.contains(&Extra::Se).then(Se::default);
        }
        let all = Arrangement::new(self, items);
        let plan = Plan::new(self, &all, typesetter)?;
        for (page, number) in plan.pages.iter().zip(1..) {
            if !matches!(page, Page::Puzzles { .. } | Page::Solutions { .. })
                || plan.puzzle_pages.last() == Some(&number)
            {
                plan.draw(number)?;
            }
        }
        let Some(cover) = &self.cover else { return Ok(()) };
        Design::new(self, cover, &all, plan.pages.len(), typesetter).draw().map(drop)
    }
}
