//! Puzzles by seed.
//!
//! Puzzle n of a recipe is the first of its *tries* that meets the recipe. A try fills a grid and
//! removes clues in a random order, all from its own part of random stream n. Tries are therefore
//! independent, and it does not matter how they are spread over threads and lanes.

mod batches;
#[doc(hidden)]
pub mod digits;
mod fill;
mod pattern;
mod random;
mod recipe;
mod refusal;
mod removal;
mod shortcuts;
mod steering;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use batches::Batches;
pub use fill::fill;
pub use pattern::CluePattern;
pub use random::Random;
pub use recipe::{ParseIdError, PuzzleId, Recipe};
pub use removal::ClueFloor;
pub use removal::ClueRemoval;

use crate::grid::CellSet;
use crate::logic::{Level, Rater, Se, level};
use crate::minutes::times;
use crate::monitor::{Cancelled, Monitor};
use crate::solve::{Puzzle, inquire};

/// Random minimal puzzles hardly ever have more clues.
const MOST_MINIMAL_CLUES: usize = 28;
/// With spread clues, a puzzle keeps its own count for so many tries. Then each try draws one.
const TRIES_AT_ONE_COUNT: u64 = 2000;
/// Puzzles that rate 1.0 are common with so many clues.
const AMPLE_CLUES_FOR_LAST_CELLS: usize = 68;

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
    /// A small size has no more puzzles that differ from the earlier ones.
    #[error("there are too few such puzzles: they ran out after {0}")]
    RanOut(u64),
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
    /// If there are any, each try aims at one of these numbers of clues.
    clue_counts: Vec<usize>,
    max_tries: u64,
}

/// A try once its clues are removed.
struct Try {
    puzzle: Puzzle,
    random: Random,
    /// In the order of removal.
    orbits: Vec<CellSet>,
    floor: ClueFloor,
    clues: RangeInclusive<usize>,
}

impl Generator {
    /// The budget for each puzzle, unless [`max_tries`](Self::max_tries) sets another. A solving
    /// time gets a hundredth of it and a pattern a ten-thousandth, since their tries are searches.
    pub const DEFAULT_MAX_TRIES: u64 = 2_000_000;

    /// Refuses a recipe that provably cannot be met.
    pub fn new(recipe: Recipe) -> Result<Generator, GenerateError> {
        let orbits = recipe.symmetry.orbits();
        refusal::check(&recipe).map_err(GenerateError::Impossible)?;
        let (least, ceiling) = (*recipe.clues.start(), *recipe.clues.end());
        let (hard, soft) = match recipe.level {
            Some(Level::Easy) => (least, 36),
            Some(Level::Medium) => (least, 28),
            _ if least > MOST_MINIMAL_CLUES => (least, 0),
            _ => (0, 0),
        };
        let mut clue_counts = refusal::clue_counts(&recipe);
        let widest = orbits.iter().map(|orbit| orbit.len()).max().unwrap_or(1);
        let needed =
            if recipe.is_for_last_cells() { refusal::FEWEST_CLUES_FOR_LAST_CELLS } else { 0 };
        clue_counts.retain(|&count| match recipe.spread {
            true => count >= needed,
            // Plain removal would always go too far.
            false => {
                hard + widest <= needed && (needed..=AMPLE_CLUES_FOR_LAST_CELLS).contains(&count)
            }
        });
        let cost_of_a_try = match (&recipe.pattern, &recipe.minutes) {
            (Some(_), _) => 10_000,
            (_, Some(_)) => 100,
            _ => 1,
        };
        Ok(Generator {
            clue_counts,
            random: recipe.random(),
            floor: ClueFloor { hard, soft, ceiling },
            max_tries: Generator::DEFAULT_MAX_TRIES / cost_of_a_try,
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
        Batches::new(self, numbers, monitor)
    }

    /// What it makes.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// Tries that share the lanes of one thread, and how many such groups it gets in a round.
    fn workload(&self) -> (usize, usize) {
        match (&self.recipe.pattern, &self.recipe.minutes) {
            (Some(_), _) => (1, 4),
            (_, Some(_)) => (32, 8),
            _ => (128, 16),
        }
    }

    /// Each try is a puzzle's number and its own. Those that fail early give nothing.
    fn make_tries(&self, tries: &[(u64, u64)], monitor: Monitor<'_>) -> Vec<Option<Puzzle>> {
        if let Some(CluePattern(cells)) = self.recipe.pattern {
            let accepts = |puzzle: &Puzzle| self.accepts(puzzle, monitor);
            let search = |&(number, nth_try): &(u64, u64)| {
                digits::search(cells, &mut self.random.branch(number, nth_try), accepts, monitor)
            };
            return tries.iter().map(search).collect();
        }
        let (mut tries, mut removals): (Vec<Try>, Vec<ClueRemoval>) =
            tries.iter().map(|&(number, nth_try)| self.start(number, nth_try)).unzip();
        inquire(&mut removals);
        tries.iter_mut().zip(&removals).for_each(|(each, removal)| each.puzzle = removal.puzzle());
        let puzzles = match self.recipe.times() {
            Some(wanted) => steering::steer(&mut tries, &wanted),
            None => tries.iter().map(|each| Some(each.puzzle)).collect(),
        };
        let with_its_clues = |(each, puzzle): (&Try, Option<Puzzle>)| {
            puzzle.filter(|puzzle| each.clues.contains(&puzzle.givens().clues()))
        };
        tries.iter().zip(puzzles).map(with_its_clues).collect()
    }

    fn start(&self, number: u64, nth_try: u64) -> (Try, ClueRemoval) {
        let mut random = self.random.branch(number, nth_try);
        let solution = fill(&mut random);
        let mut orbits = self.orbits.clone();
        random.shuffle(&mut orbits);
        let (mut floor, mut clues) = (self.floor, self.recipe.clues.clone());
        if !self.clue_counts.is_empty() {
            // The count comes from the second half of the stream, which no try reaches.
            let part = if nth_try < TRIES_AT_ONE_COUNT { 0 } else { nth_try };
            let count = *self.random.branch(number, (1 << 47) + part).pick(&self.clue_counts);
            (floor, clues) = (ClueFloor { hard: count, soft: 0, ceiling: count }, count..=count);
        }
        let puzzle = Puzzle::proven(solution, solution);
        let for_steering = if self.recipe.minutes.is_some() { orbits.clone() } else { Vec::new() };
        (
            Try { puzzle, random, orbits: for_steering, floor, clues },
            ClueRemoval::new(&puzzle, orbits, floor),
        )
    }

    fn accepts(&self, puzzle: &Puzzle, monitor: Monitor<'_>) -> bool {
        let is_rated_within = |range: &RangeInclusive<Se>| {
            let rating = Rater::new().ceiling(*range.end()).rate(puzzle, monitor);
            rating.exact().is_some_and(|rating| range.contains(&rating.se))
        };
        self.recipe.times().is_none_or(|wanted| wanted.contains(&times(&[puzzle.into()])[0]))
            && self.recipe.level.is_none_or(|wanted| level(puzzle) == wanted)
            && self.recipe.technique.is_none_or(|technique| technique.is_taught_by(puzzle))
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

/// A seed for those who give none, short enough to copy by hand.
#[cfg(feature = "files")]
pub fn fresh_seed() -> String {
    rand::random_range(100_000_000..1_000_000_000u32).to_string()
}
