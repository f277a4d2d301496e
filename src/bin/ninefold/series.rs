//! The puzzles that `generate` lists, a batch at a time.

use std::path::Path;

use anyhow::Result;
use ninefold::print::{Book, Section};
use ninefold::variant::{self, AnyGrid, Generator};
use ninefold::{Counting, Monitor, Progress, Recipe};

use crate::printing::Gathering;
use crate::terminal;

/// Classic puzzles stay in their light form, since there may be millions.
#[derive(Clone)]
pub enum Made {
    Classic(ninefold::Puzzle),
    Variant(variant::Puzzle),
}

impl Made {
    pub fn givens(&self) -> AnyGrid {
        match self {
            Made::Classic(puzzle) => (*puzzle.givens()).into(),
            Made::Variant(puzzle) => puzzle.givens().clone().into(),
        }
    }

    pub fn into_puzzle(self) -> variant::Puzzle {
        match self {
            Made::Classic(puzzle) => puzzle.into(),
            Made::Variant(puzzle) => puzzle,
        }
    }
}

pub struct Series {
    book: Book,
    /// One for each of the book's sections.
    pub generators: Vec<Generator>,
    pub excepted: Gathering,
}

impl Series {
    /// Refuses what is impossible before anything is written.
    pub fn new(book: Book, max_tries: Option<u64>) -> Result<Series> {
        let prepare = |section: &Section| {
            let generator = Generator::new(section.recipe(book.seed.as_deref())?)?;
            Ok(max_tries.into_iter().fold(generator, Generator::max_tries))
        };
        let generators = book.sections.iter().map(prepare).collect::<Result<_>>()?;
        let mut excepted = Gathering::of(&book, Path::new(""))?;
        excepted.selection = excepted.selection.max_tries(max_tries);
        Ok(Series { book, generators, excepted })
    }

    pub fn total(&self) -> u64 {
        self.book.count()
    }

    /// Hands the puzzles to `take` in batches, each with its number.
    pub fn make(
        &mut self,
        mut take: impl FnMut(&Recipe, Vec<(u64, Made)>) -> Result<()>,
    ) -> Result<()> {
        if !self.book.except.is_empty() {
            return self.make_with_exceptions(take);
        }
        let (total, mut earlier) = (self.total(), 0);
        terminal::start_counting(move || Some(total));
        for (section, generator) in self.book.sections.iter().zip(&self.generators) {
            let (first, count) = (section.start.unwrap_or(1), section.count.unwrap_or(1));
            let show = move |progress: Progress| match progress.counting {
                Counting::Puzzles => terminal::set_count(earlier + progress.done),
                _ => terminal::show(progress),
            };
            let (monitor, recipe) = (Monitor::NONE.on_progress(&show), generator.recipe());
            if let Some(classic) = generator.classic() {
                let mut numbers = first..=first + (count - 1);
                for batch in classic.batches(numbers.clone(), monitor) {
                    let numbered = batch?.into_iter().zip(&mut numbers);
                    take(
                        recipe,
                        numbered.map(|(puzzle, number)| (number, Made::Classic(puzzle))).collect(),
                    )?;
                }
            } else {
                for batch in generator.batches(first, count, monitor) {
                    let numbered = batch?.into_iter();
                    take(
                        recipe,
                        numbered.map(|(number, puzzle)| (number, Made::Variant(puzzle))).collect(),
                    )?;
                }
            }
            earlier += count;
        }
        Ok(())
    }

    /// The same puzzles as a book with these exceptions has.
    fn make_with_exceptions(
        &mut self,
        mut take: impl FnMut(&Recipe, Vec<(u64, Made)>) -> Result<()>,
    ) -> Result<()> {
        terminal::start_status();
        let outcome = self.excepted.selection.complete(&self.book, terminal::monitor());
        for entries in self.excepted.selection.entries().chunk_by(|a, b| a.section == b.section) {
            let numbered = entries.iter().filter_map(|entry| {
                Some((entry.id.as_ref()?.number, Made::Variant(entry.puzzle.clone())))
            });
            take(self.generators[entries[0].section].recipe(), numbered.collect())?;
        }
        Ok(outcome?)
    }
}
