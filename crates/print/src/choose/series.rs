//! The puzzles of a book's recipes, for a list that may be longer than any book.

use engine::{Counting, GenerateError, Generator, Kind, Monitor, Progress, Puzzle, Recipe};

use crate::{Book, PrintError, Section, Selection};

/// Makes the puzzles of a book's sections a batch at a time. It keeps none in memory, and so has no
/// limit. With exceptions it keeps a key for each.
///
/// ```
/// use ninefold::Monitor;
/// use ninefold::print::{Book, PrintError, Section, Selection, Series};
///
/// let mut book = Book::default();
/// book.seed = Some("7".into());
/// book.sections = Section::default().for_levels("easy:2,hard")?;
/// let mut ids = Vec::new();
/// Series::new(&book, Selection::default())?.make(Monitor::NONE, |recipe, batch| {
///     ids.extend(batch.iter().map(|(number, _)| recipe.id(*number).to_string()));
///     Ok::<(), PrintError>(())
/// })?;
/// assert_eq!(ids, ["7:easy:1", "7:easy:2", "7:hard:1"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Series<'a> {
    book: &'a Book,
    /// One for each grade of each section.
    parts: Vec<(Section, Generator)>,
    selection: Selection,
}

impl<'a> Series<'a> {
    /// Refuses what is impossible. The selection has the puzzles to keep out, and the budget of tries.
    ///
    /// # Errors
    ///
    /// If no puzzle can meet a section's recipe.
    pub fn new(book: &'a Book, selection: Selection) -> Result<Series<'a>, GenerateError> {
        let mut parts = Vec::new();
        for section in &book.sections {
            for part in section.parts()? {
                let generator = selection.budgeted(Generator::new(part.recipe_in(book)?)?);
                part.numbers()?;
                parts.push((part, generator));
            }
        }
        Ok(Series { book, parts, selection })
    }

    /// The size and rules of each section.
    pub fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.parts.iter().map(|(_, generator)| generator.recipe().kind)
    }

    /// Hands the puzzles to `take` in order, each with its number in the recipe's series. They are made
    /// on all threads of the current rayon pool. An error loses none of those before it.
    ///
    /// # Errors
    ///
    /// If a puzzle is too rare, the monitor cancels it, or the caller's function fails.
    pub fn make<E: From<PrintError>>(
        self,
        monitor: Monitor<'_>,
        mut take: impl FnMut(&Recipe, Vec<(u64, Puzzle)>) -> Result<(), E>,
    ) -> Result<(), E> {
        if !self.book.except.is_empty() || self.selection.knows_any() {
            return self.make_with_exceptions(monitor, take);
        }
        let (total, mut earlier) = (self.book.count(), 0);
        for (index, (section, generator)) in self.parts.iter().enumerate() {
            let report = move |Progress { counting, done, total: part, .. }| match counting {
                Counting::Puzzles => monitor.report(counting, earlier + done, total),
                _ => monitor.report(counting, done, part),
            };
            let blame = |cause| PrintError::in_section(index, cause);
            let (monitor, numbers) =
                (monitor.on_progress(&report), section.numbers().map_err(blame)?);
            let (first, count) = (*numbers.start(), section.count.unwrap_or(1));
            for batch in generator.different(first, count, monitor) {
                take(generator.recipe(), batch.map_err(blame)?)?;
            }
            earlier += count;
        }
        Ok(())
    }

    /// Gives the puzzles that a book with these exceptions has, however many they are.
    fn make_with_exceptions<E: From<PrintError>>(
        mut self,
        monitor: Monitor<'_>,
        mut take: impl FnMut(&Recipe, Vec<(u64, Puzzle)>) -> Result<(), E>,
    ) -> Result<(), E> {
        for (index, (part, generator)) in self.parts.iter().enumerate() {
            self.selection.fill(
                self.book,
                (index, part, 0),
                self.book.count(),
                monitor,
                |entries| {
                    let numbered = entries
                        .drain(..)
                        .filter_map(|entry| Some((entry.id?.number, entry.puzzle)));
                    take(generator.recipe(), numbered.collect())
                },
            )?;
        }
        Ok(())
    }
}
