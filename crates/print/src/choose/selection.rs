//! Which puzzles a book's sections stand for. Book files rest on it, so it is frozen like a seed.

use engine::{
    Counting, GenerateError, Generator, Grid, IsomorphKey, Level, Monitor, Puzzle, search_time,
};
use rustc_hash::FxHashSet;

use crate::{Book, Daily, Entry, PrintError, Section};

/// After so many puzzles in a row that cannot be used, beyond those that are known, a series has
/// run out.
const MOST_MISSES: usize = 5000;
/// A class gets puzzles like the median of so many, from the start of the series.
const SAMPLE: u64 = 15;

/// The puzzles of a [`Book`], none of them twice. A classic puzzle's isomorphs count as the same.
///
/// First [`gather`](Self::gather) what the book's files have, then [`complete`](Self::complete) it.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    known: FxHashSet<IsomorphKey>,
    pub(super) entries: Vec<Entry>,
    /// For each section, as far as any has puzzles.
    counts: Vec<u64>,
    max_tries: Option<u64>,
}

impl Selection {
    /// Sets the budget for each puzzle, as [`Generator::max_tries`] does.
    pub fn max_tries(self, max_tries: impl Into<Option<u64>>) -> Selection {
        Selection { max_tries: max_tries.into(), ..self }
    }

    pub(crate) fn budgeted(&self, generator: Generator) -> Generator {
        self.max_tries.into_iter().fold(generator, Generator::max_tries)
    }

    pub(crate) fn knows_any(&self) -> bool {
        !self.known.is_empty()
    }

    /// Keeps a puzzle out. Says whether it was unknown so far.
    pub fn exclude(&mut self, grid: &Grid) -> bool {
        self.known.insert(IsomorphKey::of(grid))
    }

    /// Keeps out the puzzles of another, and those that it keeps out.
    pub(crate) fn exclude_all(&mut self, earlier: &Selection) {
        self.known.extend(earlier.known.iter().cloned());
    }

    /// Whether the puzzle is in already, or kept out.
    pub fn knows(&self, puzzle: &Puzzle) -> bool {
        self.knows_any() && self.known.contains(&IsomorphKey::of(puzzle.givens()))
    }

    /// Adds a puzzle to the section of this index, unless it is known. Says whether it did.
    pub(crate) fn bring(&mut self, section: usize, entry: Entry) -> bool {
        let is_new = self.known.insert(IsomorphKey::of(entry.puzzle.givens()));
        if is_new {
            self.counts.resize(self.counts.len().max(section + 1), 0);
            self.counts[section] += 1;
            self.entries.push(Entry { section, ..entry });
        }
        is_new
    }

    /// How many puzzles the section of this index has.
    pub(crate) fn count(&self, section: usize) -> u64 {
        self.counts.get(section).copied().unwrap_or(0)
    }

    /// Makes the puzzles of the sections that have a recipe, on all threads of the current rayon
    /// pool. After an error, those that were found are kept.
    ///
    /// # Errors
    ///
    /// If a section's puzzles cannot be made or are too many, or the monitor cancels it.
    pub fn complete(&mut self, book: &Book, monitor: Monitor<'_>) -> Result<(), PrintError> {
        if book.daily.is_some() {
            if book.count() > Daily::MOST_DAYS.into() {
                return Err(PrintError::Days("one run makes 36,600 days at most"));
            }
            let mut days = Vec::new();
            let outcome = self.make_days(book, monitor, |batch| {
                days.extend(batch);
                Ok(())
            });
            self.entries = days;
            return outcome;
        }
        book.check_parts()?;
        let total = book.planned_puzzles()?;
        let outcome = book.sections.iter().enumerate().try_for_each(|(index, section)| {
            let parts = section.parts().map_err(|cause| PrintError::in_section(index, cause))?;
            let mut earlier = 0;
            parts.iter().try_for_each(|part| {
                self.fill(book, (index, part, earlier), total, monitor, |_| {
                    Ok::<(), PrintError>(())
                })?;
                earlier += part.total() * book.readers_of(part).count() as u64;
                Ok(())
            })
        });
        self.entries.sort_by_key(|entry| (entry.pupil, entry.section));
        let is_done =
            book.replace.is_empty() || self.entries.iter().any(|it| it.replaces.is_some());
        outcome.and_then(|()| {
            if is_done { Ok(()) } else { self.replace(book, monitor.without_progress()) }
        })
    }

    /// In the order of the sections.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Makes the puzzles of one part of the section of this index, which follow so many `earlier` ones. After each batch, `take` may take the entries away.
    pub(crate) fn fill<E: From<PrintError>>(
        &mut self,
        book: &Book,
        (index, section, earlier): (usize, &Section, u64),
        total: u64,
        monitor: Monitor<'_>,
        mut take: impl FnMut(&mut Vec<Entry>) -> Result<(), E>,
    ) -> Result<(), E> {
        let blame = |cause| PrintError::in_section(index, cause);
        let each = section.count.unwrap_or(1);
        let Some(generator) = section.generator(book).map_err(blame)? else {
            return match self.count(index) {
                count if count < each => Err(blame(GenerateError::Impossible(format!(
                    "its files have {count} of the {each} new puzzles that it needs"
                )))
                .into()),
                _ => Ok(()),
            };
        };
        let generator = self.budgeted(generator);
        let tries_alone = monitor.tries_alone();
        let (inner, mut next) = (monitor.on_progress(&tries_alone), section.start.unwrap_or(1));
        let readers = Vec::from_iter(book.readers_of(section));
        let wanted = earlier + each * readers.len() as u64;
        let typical = book
            .pupils
            .as_ref()
            .map(|_| Difficulty::typical(&generator, next, inner))
            .transpose()
            .map_err(blame)?;
        let mut misses = 0;
        while self.count(index) < wanted {
            for batch in generator.different(next, wanted - self.count(index), inner) {
                let ran_out = GenerateError::RanOut(self.count(index));
                let batch = batch.map_err(|error| {
                    blame(if let GenerateError::RanOut(_) = error { ran_out } else { error })
                })?;
                for (number, puzzle) in batch {
                    let fits =
                        typical.is_none_or(|typical| typical.is_like(Difficulty::of(&puzzle)));
                    let pupil = readers[((self.count(index) - earlier) / each) as usize];
                    let entry =
                        Entry { pupil, ..Entry::new(puzzle).id(generator.recipe().id(number)) };
                    misses = if fits && self.bring(index, entry) { 0 } else { misses + 1 };
                    next = number.wrapping_add(1);
                }
                monitor.report(Counting::Puzzles, self.counts.iter().sum(), total);
                take(&mut self.entries)?;
            }
            if misses > MOST_MISSES + self.known.len() {
                return Err(blame(GenerateError::RanOut(self.count(index))).into());
            }
        }
        Ok(())
    }
}

/// What has to be alike for pupils who sit side by side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Difficulty {
    level: Level,
    /// The time of the search for singles. Other sizes and rules have none, so their empty cells stand in.
    work: u32,
}

impl Difficulty {
    fn of(puzzle: &Puzzle) -> Difficulty {
        let blanks = puzzle.givens().values().len() - puzzle.givens().clues();
        let work = search_time(puzzle).unwrap_or(blanks as u32);
        Difficulty { level: engine::level(puzzle), work }
    }

    fn typical(
        generator: &Generator,
        first: u64,
        monitor: Monitor<'_>,
    ) -> Result<Difficulty, GenerateError> {
        let mut sample = Vec::new();
        for batch in generator.different(first, SAMPLE, monitor) {
            sample.extend(batch?.iter().map(|(_, puzzle)| Difficulty::of(puzzle)));
        }
        sample.sort_unstable();
        Ok(sample[sample.len() / 2])
    }

    /// Of the same level, and within a twentieth of the work.
    fn is_like(self, other: Difficulty) -> bool {
        self.level == other.level && self.work.abs_diff(other.work) <= self.work / 20
    }
}
