//! Puzzles by seed.
//!
//! Puzzle n of a recipe is the first of its *tries* that meets the recipe. A try fills a grid and
//! removes clues in a random order, all from its own part of random stream n. Tries are therefore
//! independent, and it does not matter how they are spread over threads and lanes.

mod batches;
mod fill;
mod random;
mod recipe;
mod removal;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use batches::Batches;
pub(crate) use fill::fill;
pub(crate) use random::Random;
pub use recipe::{ParseIdError, PuzzleId, Recipe};
pub(crate) use removal::{ClueFloor, ClueRemoval};

use crate::grid::CellSet;
use crate::logic::{Level, Rater, Se, level};
use crate::monitor::{Cancelled, Monitor};
use crate::solve::{Puzzle, inquire};

/// Random minimal puzzles hardly ever have more clues.
const MOST_MINIMAL_CLUES: usize = 28;

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can meet the recipe, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// The budget ran out.
    #[error("puzzle {number} was not found in {tries} tries")]
    #[non_exhaustive]
    TooRare {
        /// The puzzle's place in the series.
        number: u64,
        /// The budget.
        tries: u64,
    },
    /// The [`Monitor`] stopped the work.
    #[error("cancelled")]
    Cancelled,
}

impl From<Cancelled> for GenerateError {
    fn from(Cancelled: Cancelled) -> GenerateError {
        GenerateError::Cancelled
    }
}

/// Makes the puzzles of a [`Recipe`].
///
/// ```
/// use ninefold::{Generator, Level, Recipe};
///
/// let generator = Generator::new(Recipe::new("class-4b").level(Level::Hard).clues(24..=26))?;
/// let puzzles = generator.puzzles(1..=3)?;
/// assert_eq!(puzzles[2], generator.puzzle(3)?);
/// # Ok::<(), ninefold::GenerateError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    random: Random,
    orbits: Vec<CellSet>,
    floor: ClueFloor,
    max_tries: u64,
}

impl Generator {
    /// The budget for each puzzle, unless [`max_tries`](Self::max_tries) sets another.
    pub const DEFAULT_MAX_TRIES: u64 = 2_000_000;

    /// Refuses a recipe that provably cannot be met.
    pub fn new(recipe: Recipe) -> Result<Generator, GenerateError> {
        let orbits = recipe.symmetry.orbits();
        check_clues(&recipe, &orbits).map_err(GenerateError::Impossible)?;
        check_ratings(&recipe).map_err(GenerateError::Impossible)?;
        let (least, ceiling) = (*recipe.clues.start(), *recipe.clues.end());
        let (hard, soft) = match recipe.level {
            Some(Level::Easy) => (least, 36),
            Some(Level::Medium) => (least, 28),
            _ if least > MOST_MINIMAL_CLUES => (least, 0),
            _ => (0, 0),
        };
        Ok(Generator {
            random: Random::new(&recipe.seed, &format!("generate {}", recipe.kind())),
            floor: ClueFloor { hard, soft, ceiling },
            max_tries: Generator::DEFAULT_MAX_TRIES,
            recipe,
            orbits,
        })
    }

    /// Sets the budget for each puzzle. It decides whether a puzzle is found, never which.
    pub fn max_tries(self, max_tries: u64) -> Generator {
        Generator { max_tries, ..self }
    }

    /// Puzzle `number` of the series, counted from 1.
    pub fn puzzle(&self, number: u64) -> Result<Puzzle, GenerateError> {
        Ok(self.puzzles(number..=number)?[0])
    }

    /// Several puzzles of the series, made on all threads of the current rayon pool.
    pub fn puzzles(&self, numbers: RangeInclusive<u64>) -> Result<Vec<Puzzle>, GenerateError> {
        Ok(self.batches(numbers, Monitor::NONE).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The same puzzles in order, a batch at a time, each as soon as all before it are found. So an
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
        Batches::new(self, numbers, monitor)
    }

    /// What it makes.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    fn make_tries(&self, tries: &[(u64, u64)]) -> Vec<Puzzle> {
        let start = |&(number, nth_try): &(u64, u64)| {
            let mut random = self.random.branch(number, nth_try);
            let solution = fill(&mut random);
            let mut orbits = self.orbits.clone();
            random.shuffle(&mut orbits);
            ClueRemoval::new(&Puzzle::proven(solution, solution), orbits, self.floor)
        };
        let mut removals: Vec<ClueRemoval> = tries.iter().map(start).collect();
        inquire(&mut removals);
        removals.iter().map(ClueRemoval::puzzle).collect()
    }

    fn accepts(&self, puzzle: &Puzzle, monitor: Monitor<'_>) -> bool {
        let is_rated_within = |range: &RangeInclusive<Se>| {
            let rating = Rater::new().ceiling(*range.end()).rate(puzzle, monitor);
            rating.exact().is_some_and(|rating| range.contains(&rating.se))
        };
        self.recipe.clues.contains(&puzzle.givens().clues())
            && self.recipe.level.is_none_or(|wanted| level(puzzle) == wanted)
            && self.recipe.se.as_ref().is_none_or(is_rated_within)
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
    pub fn puzzle(&self) -> Result<Puzzle, GenerateError> {
        Generator::new(self.recipe.clone())?.puzzle(self.number)
    }
}

fn check_ratings(recipe: &Recipe) -> Result<(), String> {
    let Some(wanted) = &recipe.se else { return Ok(()) };
    // Unique rectangles come before quads, so an expert puzzle may rate as any of those.
    let (least, most) = match recipe.level {
        None => (10, 119),
        Some(Level::Easy) => (10, 12),
        Some(Level::Medium) => (15, 23),
        Some(Level::Hard) => (17, 40),
        Some(Level::Expert) => (32, 54),
        Some(Level::Extreme) => (45, 119),
    };
    // Below the chains, the scale has gaps.
    const GAPS: [u8; 20] =
        [11, 13, 14, 16, 18, 21, 22, 24, 27, 29, 31, 33, 35, 37, 39, 41, 43, 55, 63, 64];
    let (start, end) = (wanted.start(), wanted.end());
    let kind = recipe.level.map_or(String::new(), |level| format!("{level} "));
    if *start > Se(most) || *end < Se(least) {
        Err(format!("{kind}puzzles rate from {} to {}, not {start} to {end}", Se(least), Se(most)))
    } else if (start.0..=end.0).all(|tenths| GAPS.contains(&tenths)) {
        Err(format!("no technique rates {start} to {end}"))
    } else {
        Ok(())
    }
}

fn check_clues(recipe: &Recipe, orbits: &[CellSet]) -> Result<(), String> {
    let (least, most) = (*recipe.clues.start(), *recipe.clues.end());
    // Bit n is set if whole orbits can add up to n clues.
    let sums = orbits.iter().fold(1u128, |sums, orbit| sums | sums << orbit.len());
    if most < Puzzle::FEWEST_CLUES {
        Err(format!("no puzzle with one solution has fewer than {} clues", Puzzle::FEWEST_CLUES))
    } else if least > most {
        Err(format!("no grid has at least {least} and at most {most} clues"))
    } else if least > 77 && recipe.level > Some(Level::Easy) {
        Err(format!("every puzzle with {least} clues or more is easy"))
    } else if (least.max(Puzzle::FEWEST_CLUES)..=most).all(|clues| sums >> clues & 1 == 0) {
        Err(format!("the symmetry {} cannot give {least} to {most} clues", recipe.symmetry))
    } else {
        Ok(())
    }
}

/// A seed for those who give none, short enough to copy by hand.
#[cfg(feature = "files")]
pub fn fresh_seed() -> String {
    rand::random_range(100_000_000..1_000_000_000u32).to_string()
}
