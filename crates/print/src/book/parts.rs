//! Which parts of a book go together.

use super::{Book, Section, Weekday};
use crate::PrintError;
use engine::{Kind, Named};

impl Book {
    /// Refuses parts that do not go together, rather than dropping one of them.
    pub(crate) fn check_parts(&self) -> Result<(), PrintError> {
        let any = |test: fn(&Section) -> bool| self.sections.iter().any(test);
        let (is_a_class, is_daily) = (self.pupils.is_some(), self.daily.is_some());
        let for_books = [
            ("a cover", self.cover.is_some()),
            ("a copyright page", self.copyright.is_some()),
            ("print on demand", self.printer().is_some() && is_a_class),
        ];
        if let Some(part) = first(for_books).filter(|_| self.title().is_none()) {
            return Err(PrintError::NeedsTitle(part));
        }
        let has_texts =
            self.hints || self.teach || self.has_how_to_play() || !self.pages.is_empty();
        let clashes = [
            (("a daily series", "class set"), is_daily && is_a_class),
            (("a daily series", "ramp, since its days keep their order"), is_daily && self.ramp),
            (("a daily series", "exceptions"), is_daily && !self.except.is_empty()),
            (("a daily series", "replacements"), is_daily && !self.replace.is_empty()),
            (
                ("a day of a series", "files, count, start or several grades"),
                is_daily && any(Section::is_a_run),
            ),
            (("a class set", "replacements"), is_a_class && !self.replace.is_empty()),
            (("a class set", "hints or lessons to read"), is_a_class && (self.hints || self.teach)),
            (
                ("a block", "title, class set or pages of text"),
                self.block.is_some() && (self.is_bound() || is_a_class || has_texts),
            ),
        ];
        if let Some((part, other)) = first(clashes) {
            return Err(PrintError::Clash(part, other));
        }
        let has_other_symbols = self.sections.iter().any(|it| {
            it.technique.is_some()
                && !it.symbols.as_ref().unwrap_or(&self.symbols).are_usual(Kind::default())
        });
        let needs = [
            (
                ("a weekday", "a daily series"),
                !is_daily && any(|it| it.weekdays.as_ref().is_some_and(|days| !days.is_empty())),
            ),
            (
                ("a schedule's first day", "a daily series"),
                !is_daily && any(|it| it.since.is_some()),
            ),
            (("teaching", "digits as the symbols of its lessons"), self.teach && has_other_symbols),
            (
                ("teaching", "a section with a technique"),
                self.teach && !any(|it| it.technique.is_some()),
            ),
            (
                ("a first number", "a first day"),
                self.daily
                    .as_ref()
                    .is_some_and(|it| it.first_number.is_some() && it.first_day.is_none()),
            ),
        ];
        if let Some((part, need)) = first(needs) {
            return Err(PrintError::Needs(part, need));
        }
        // Files may bring any number of puzzles.
        let count = if any(|it| !it.files.is_empty()) { u64::MAX } else { self.count() };
        if let Some(&number) = self.replace.iter().find(|&&it| it == 0 || it as u64 > count) {
            return Err(PrintError::Replace(number, "the book has no such number"));
        }
        self.check_groups()?;
        if is_daily { self.check_week() } else { Ok(()) }
    }

    fn check_week(&self) -> Result<(), PrintError> {
        for (index, section) in self.sections.iter().enumerate() {
            let own = section.weekdays.as_deref().filter(|days| !days.is_empty());
            let has = |day: &Weekday| self.section_in(section.since, *day as usize) == Some(index);
            if !own.map_or(Weekday::ALL.iter().any(has), |days| days.iter().all(has)) {
                return Err(PrintError::WeekdayTaken(index + 1));
            }
        }
        Ok(())
    }
}

fn first<T>(cases: impl IntoIterator<Item = (T, bool)>) -> Option<T> {
    cases.into_iter().find_map(|(case, holds)| holds.then_some(case))
}
