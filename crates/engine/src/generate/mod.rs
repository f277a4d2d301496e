//! Puzzles by seed.
//!
//! Puzzle n of a recipe is the first of its *tries* that meets the recipe. Each try draws from its own
//! part of random stream n. Tries are therefore independent, and it does not matter how they are spread
//! over threads and lanes.

mod batches;
mod classic;
mod error;
mod general;
mod id;
#[cfg(test)]
mod kinds_tests;
mod pattern;
mod recipe;
mod refusal;
#[cfg(test)]
mod stars_tests;
mod steering;
#[cfg(test)]
mod tests;
mod tidy;

use std::ops::RangeInclusive;
use std::sync::Arc;

use rustc_hash::FxHashSet;

pub use error::GenerateError;
pub use id::{ParseIdError, PuzzleId};
pub use pattern::CluePattern;
pub use recipe::Recipe;

use crate::monitor::{Counting, Monitor};
use crate::rules::Kind;
use crate::solve::Puzzle;
use batches::{Batches, Maker};
use classic::ClassicMaker;
use general::GeneralMaker;

/// Larger sizes have too many puzzles for one ever to come twice.
const LARGEST_WITH_REPEATS: usize = 6;
/// After so many repeats in a row, a series has run out.
const MOST_REPEATS: u64 = 5000;

/// Makes the puzzles of a [`Recipe`].
///
/// ```
/// use ninefold::{Generator, Level, Recipe};
///
/// let generator = Generator::new(Recipe::new("class-4b").level(Level::Hard).clues(24..=26))?;
/// let puzzles = generator.puzzles(1..=3)?;
/// assert_eq!(puzzles[2], generator.puzzle(3)?);
///
/// let killer = Generator::new(Recipe::new("club").kind("killer".parse()?).level(Level::Hard))?.puzzle(1)?;
/// assert_eq!((killer.givens().clues(), ninefold::level(&killer)), (0, Level::Hard));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    maker: Arc<dyn Maker>,
    max_tries: u64,
}

impl Generator {
    /// The budget for each puzzle, unless [`max_tries`](Self::max_tries) sets another. Other sizes and rules
    /// get a tenth of it or less, a solving time a hundredth and a pattern a ten-thousandth, since their tries are slower.
    /// Lessons get ten times as many.
    pub const DEFAULT_MAX_TRIES: u64 = 2_000_000;

    /// Checks the recipe, and makes nothing yet.
    ///
    /// # Errors
    ///
    /// If it provably cannot be met.
    pub fn new(recipe: Recipe) -> Result<Generator, GenerateError> {
        let recipe = Recipe { level: recipe.level.filter(|_| recipe.stars.is_none()), ..recipe };
        let maker: Arc<dyn Maker> = match recipe.kind {
            Kind::CLASSIC => {
                Arc::new(ClassicMaker::new(recipe.clone()).map_err(GenerateError::Impossible)?)
            }
            _ => Arc::new(GeneralMaker::new(recipe.clone()).map_err(GenerateError::Impossible)?),
        };
        Ok(Generator { max_tries: maker.budget(Generator::DEFAULT_MAX_TRIES), recipe, maker })
    }

    /// Sets the budget for each puzzle. It decides whether a puzzle is found, never which.
    pub fn max_tries(self, max_tries: u64) -> Generator {
        Generator { max_tries, ..self }
    }

    /// What it makes.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Puzzle `number` of the series, counted from 1.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, GenerateError> {
        Ok(self.puzzles(number..=number)?.remove(0))
    }

    /// As [`puzzle`](Self::puzzle), under a monitor.
    ///
    /// # Errors
    ///
    /// If the budget runs out, or the monitor cancels it.
    pub fn puzzle_with(&self, number: u64, monitor: Monitor<'_>) -> Result<Puzzle, GenerateError> {
        let tries_alone = monitor.tries_alone();
        let mut batches = self.batches(number..=number, monitor.on_progress(&tries_alone));
        Ok(batches.next().expect("a number has a puzzle or an error")?.remove(0))
    }

    /// Several puzzles of the series, made on all threads of the current rayon pool.
    ///
    /// # Errors
    ///
    /// If the budget runs out for any of them.
    pub fn puzzles(&self, numbers: RangeInclusive<u64>) -> Result<Vec<Puzzle>, GenerateError> {
        let batches: Vec<Vec<Puzzle>> =
            self.batches(numbers, Monitor::NONE).collect::<Result<_, _>>()?;
        Ok(batches.into_iter().flatten().collect())
    }

    /// The puzzles of these numbers in order, a batch at a time, each as soon as all before it are found. So an
    /// error loses none of those, and memory does not grow with their number.
    ///
    /// ```
    /// use ninefold::{Generator, Monitor, Recipe};
    ///
    /// for batch in Generator::new(Recipe::new("class-4b"))?.batches(1..=30, Monitor::NONE) {
    ///     batch?.iter().for_each(|puzzle| println!("{puzzle}"));
    /// }
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    pub fn batches<'a>(
        &'a self,
        numbers: RangeInclusive<u64>,
        monitor: Monitor<'a>,
    ) -> impl Iterator<Item = Result<Vec<Puzzle>, GenerateError>> + use<'a> {
        Batches::new(&*self.maker, self.max_tries, numbers, monitor)
    }

    /// So many different puzzles from number `first` on, in [`batches`](Self::batches), each with its number.
    /// One that equals an earlier one is skipped, which happens only in small sizes.
    ///
    /// ```
    /// use ninefold::{Generator, Level, Monitor, Recipe};
    ///
    /// let generator = Generator::new(Recipe::new("class-1a").kind("4x4".parse()?).level(Level::Easy))?;
    /// for batch in generator.different(1, 6, Monitor::NONE) {
    ///     batch?.iter().for_each(|(number, puzzle)| println!("{puzzle}  # {}", generator.recipe().id(*number)));
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn different<'a>(
        &'a self,
        first: u64,
        count: u64,
        monitor: Monitor<'a>,
    ) -> impl Iterator<Item = Result<Vec<(u64, Puzzle)>, GenerateError>> + use<'a> {
        let may_repeat = self.recipe.kind.size() <= LARGEST_WITH_REPEATS;
        // A count of all that are made would include the repeats.
        let inner = if may_repeat { monitor.without_progress() } else { monitor };
        let from = move |first: u64, count: u64| {
            self.batches(first..=first.saturating_add(count.max(1) - 1), inner)
        };
        let (mut batches, mut number) = (from(first, count), first);
        let (mut seen, mut given, mut repeats) = (FxHashSet::default(), 0, 0);
        std::iter::from_fn(move || {
            let mut kept = Vec::new();
            while kept.is_empty() && given < count {
                let batch = match repeats > MOST_REPEATS {
                    true => Some(Err(GenerateError::RanOut(given))),
                    false => batches.next(),
                };
                match batch {
                    None => batches = from(number, count - given),
                    Some(Err(error)) => {
                        given = count;
                        return Some(Err(error));
                    }
                    Some(Ok(puzzles)) => {
                        for puzzle in puzzles {
                            if repeats > MOST_REPEATS
                                || may_repeat && !seen.insert(puzzle.givens().clone())
                            {
                                repeats += 1;
                            } else {
                                kept.push((number, puzzle));
                                (given, repeats) = (given + 1, 0);
                            }
                            number = number.wrapping_add(1);
                        }
                    }
                }
            }
            if may_repeat {
                monitor.report(Counting::Puzzles, given, count);
            }
            (!kept.is_empty()).then_some(Ok(kept))
        })
    }
}

impl PuzzleId {
    /// Makes the puzzle again.
    ///
    /// ```
    /// let puzzle = "class-4b:hard:7".parse::<ninefold::PuzzleId>()?.puzzle()?;
    /// assert_eq!(ninefold::level(&puzzle), ninefold::Level::Hard);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no puzzle can meet its recipe, or the default budget runs out.
    pub fn puzzle(&self) -> Result<Puzzle, GenerateError> {
        self.puzzle_with(Monitor::NONE)
    }

    /// Makes the puzzle again, under a monitor.
    ///
    /// # Errors
    ///
    /// If no puzzle can meet its recipe, the default budget runs out, or the monitor cancels it.
    pub fn puzzle_with(&self, monitor: Monitor<'_>) -> Result<Puzzle, GenerateError> {
        Generator::new(self.recipe.clone())?.puzzle_with(self.number, monitor)
    }

    /// Its puzzle as a line for a [`Reader`](crate::read::Reader), with this id as its name.
    ///
    /// # Errors
    ///
    /// Those of [`puzzle_with`](Self::puzzle_with).
    pub fn named_line(&self, monitor: Monitor<'_>) -> Result<String, GenerateError> {
        Ok(format!("{}  # {self}", self.puzzle_with(monitor)?))
    }
}

/// A seed for those who give none, short enough to copy by hand.
#[cfg(feature = "files")]
pub fn fresh_seed() -> String {
    rand::random_range(100_000_000..1_000_000_000u32).to_string()
}

/// A seed of 128 bits, which nobody can find by trying seeds on a published puzzle.
#[cfg(feature = "files")]
pub fn secret_seed() -> String {
    format!("{:032x}", rand::random::<u128>())
}
