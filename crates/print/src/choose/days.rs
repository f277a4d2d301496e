//! The puzzles of a daily series.

use engine::daily::{self, Date};
use engine::{Counting, Generator, Monitor};
use rayon::prelude::*;

use crate::{Book, Daily, Entry, PrintError, Selection};

const DAYS_A_BATCH: usize = 256;

impl Book {
    /// The days that a [daily series](Daily) is to make now, without those that have no puzzle.
    ///
    /// # Errors
    ///
    /// If it names no day to start from, or they do not fit the calendar.
    pub fn dates(&self) -> Result<Vec<Date>, PrintError> {
        let Daily { from, days, .. } = self.daily.clone().unwrap_or_default();
        let from = from.ok_or(PrintError::Days("a daily series needs the day to start from"))?;
        if days == Some(0) {
            return Err(PrintError::Days("the number of days is 0"));
        }
        let dates = from.and_following(days.unwrap_or(1) as usize);
        let mut dates = dates.ok_or(PrintError::Days("the calendar ends with the year 9999"))?;
        dates.retain(|&date| self.has_a_puzzle_on(date));
        Ok(dates)
    }
}

impl Selection {
    /// Hands the puzzles of a daily series to `take`, a batch at a time, and keeps none. They are made on all
    /// threads of the current rayon pool.
    ///
    /// # Errors
    ///
    /// If a day's puzzle cannot be made, the monitor cancels it, or the caller's function fails.
    pub fn make_days<E: From<PrintError>>(
        &self,
        book: &Book,
        monitor: Monitor<'_>,
        mut take: impl FnMut(Vec<Entry>) -> Result<(), E>,
    ) -> Result<(), E> {
        book.check_parts()?;
        let (dates, has_yesterday) = (book.dates()?, book.yesterday().is_some());
        let none = "the series has no puzzle then, by its weekdays and its first day";
        let first = dates.first().ok_or(PrintError::Days(none))?;
        let days_before = std::iter::successors(first.yesterday(), |date| date.yesterday());
        let before = days_before.take(14).find(|&date| has_yesterday && book.has_a_puzzle_on(date));
        let mut last =
            before.map(|date| self.day(book, date, monitor)).transpose()?.map(|it| it.puzzle);
        for (done, batch) in (0..).step_by(DAYS_A_BATCH).zip(dates.chunks(DAYS_A_BATCH)) {
            monitor.report(Counting::Puzzles, done, dates.len() as u64);
            let made: Vec<_> =
                batch.par_iter().map(|&date| self.day(book, date, monitor)).collect();
            let mut entries = made.into_iter().collect::<Result<Vec<Entry>, _>>()?;
            for entry in entries.iter_mut().filter(|_| has_yesterday) {
                entry.yesterday = last.replace(entry.puzzle.clone()).map(Box::new);
            }
            take(entries)?;
        }
        Ok(())
    }

    fn day(&self, book: &Book, date: Date, monitor: Monitor<'_>) -> Result<Entry, PrintError> {
        let section = book.section_on(date);
        let blame = |cause| PrintError::in_section(section.unwrap_or(0), cause);
        let id = match (section, &book.seed) {
            (Some(index), _) => {
                book.sections[index].recipe_in(book).map_err(blame)?.id(date.as_number())
            }
            (None, Some(seed)) => daily::id(seed, date),
            (None, None) => return Err(PrintError::Needs("a daily series", "a seed")),
        };
        let generator = self.budgeted(Generator::new(id.recipe.clone()).map_err(blame)?);
        let puzzle = generator.puzzle_with(id.number, monitor.without_progress()).map_err(blame)?;
        let entry = Entry { section: section.unwrap_or(0), ..Entry::new(puzzle).id(id) };
        Ok(Entry { date: Some(date), number: book.number_on(date), ..entry })
    }
}
