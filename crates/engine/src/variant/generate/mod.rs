//! Puzzles of any kind by seed. As in the classic game, puzzle n is the first of its tries that meets
//! the recipe, and each try has its own part of random stream n.

mod cages;
mod refusal;
mod regions;
#[cfg(test)]
mod tests;
mod tries;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Kind, Puzzle};
use crate::generate::{GenerateError, Random, Recipe};
use crate::monitor::{Counting, Monitor};
use tries::Maker;

/// Larger sizes have too many puzzles for one ever to come twice.
const LARGEST_WITH_REPEATS: usize = 6;
/// After so many repeats in a row, a series has run out.
const MOST_REPEATS: u64 = 5000;
const MOST_AT_ONCE: u64 = 4096;
/// After so many tries a puzzle proves rare, and idle threads share the rest.
const TRIES_ALONE: u64 = 16;

/// Makes the puzzles of a [`Recipe`] of any [`Kind`], the classic one too.
///
/// ```
/// use ninefold::variant::Generator;
/// use ninefold::{Level, Monitor, Recipe};
///
/// let generator = Generator::new(Recipe::new("class-1a").kind("6x6+jigsaw".parse()?).level(Level::Easy))?;
/// for batch in generator.batches(1, 6, Monitor::NONE) {
///     batch?.iter().for_each(|(number, puzzle)| println!("{puzzle}  # {}", generator.recipe().id(*number)));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Generator {
    recipe: Recipe,
    engine: Engine,
}

#[derive(Clone, Debug)]
enum Engine {
    Classic(crate::Generator),
    Variant { maker: Box<Maker>, random: Random, max_tries: u64 },
}

impl Generator {
    /// Refuses a recipe that cannot be met.
    pub fn new(recipe: Recipe) -> Result<Generator, GenerateError> {
        if recipe.kind == Kind::CLASSIC {
            return Ok(Generator {
                engine: Engine::Classic(crate::Generator::new(recipe.clone())?),
                recipe,
            });
        }
        refusal::check(&recipe).map_err(GenerateError::Impossible)?;
        let maker =
            Box::new(Maker::new(recipe.kind, recipe.level, recipe.symmetry, recipe.clue_range()));
        let max_tries = crate::Generator::DEFAULT_MAX_TRIES / 10;
        Ok(Generator {
            engine: Engine::Variant { maker, random: recipe.random(), max_tries },
            recipe,
        })
    }

    /// Sets the budget for each puzzle. It decides whether a puzzle is found, never which.
    pub fn max_tries(self, max_tries: u64) -> Generator {
        let engine = match self.engine {
            Engine::Classic(classic) => Engine::Classic(classic.max_tries(max_tries)),
            Engine::Variant { maker, random, .. } => Engine::Variant { maker, random, max_tries },
        };
        Generator { engine, ..self }
    }

    /// What it makes.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// The size and the rules of its puzzles.
    pub fn kind(&self) -> Kind {
        self.recipe.kind
    }

    /// The classic generator, whose puzzles are lighter, if the recipe is of that kind.
    pub fn classic(&self) -> Option<&crate::Generator> {
        if let Engine::Classic(classic) = &self.engine { Some(classic) } else { None }
    }

    /// Puzzle `number` of the series, counted from 1.
    pub fn puzzle(&self, number: u64, monitor: Monitor<'_>) -> Result<Puzzle, GenerateError> {
        self.make(number, 1, monitor).remove(0)
    }

    /// So many different puzzles from number `first` on, each with its number, a batch at a time. They
    /// are made on all threads of the current rayon pool. One that equals an earlier one is skipped. An
    /// error comes last, and loses none of those before it.
    pub fn batches<'a>(
        &'a self,
        mut first: u64,
        count: u64,
        monitor: Monitor<'a>,
    ) -> impl Iterator<Item = Result<Vec<(u64, Puzzle)>, GenerateError>> + use<'a> {
        let (mut seen, mut given, mut repeats) = (FxHashSet::default(), 0, 0);
        // Batches start small, so that the first puzzles come at once.
        let mut at_once = rayon::current_num_threads() as u64;
        let round = move || {
            let (mut batch, mut failure) = (Vec::new(), None);
            for made in
                (given < count).then(|| self.make(first, at_once.min(count - given), monitor))?
            {
                match made {
                    Ok(puzzle)
                        if self.kind().size() > LARGEST_WITH_REPEATS
                            || seen.insert(puzzle.givens.clone()) =>
                    {
                        batch.push((first, puzzle));
                        (given, repeats) = (given + 1, 0);
                    }
                    Ok(_) if repeats < MOST_REPEATS => repeats += 1,
                    made => {
                        failure = Some(made.err().unwrap_or(GenerateError::RanOut(given)));
                        break;
                    }
                }
                first = first.wrapping_add(1);
            }
            monitor.report(Counting::Puzzles, given, count);
            (at_once, given) = (
                (2 * at_once).min(self.most_at_once()),
                if failure.is_some() { count } else { given },
            );
            Some((!batch.is_empty()).then_some(Ok(batch)).into_iter().chain(failure.map(Err)))
        };
        std::iter::from_fn(round).flatten()
    }

    /// About a second's work for the slowest levels.
    fn most_at_once(&self) -> u64 {
        let a_thread = match self.recipe.kind.size() {
            _ if self.classic().is_some() => MOST_AT_ONCE,
            ..=6 => 256,
            7..=9 => 32,
            _ => 4,
        };
        a_thread * rayon::current_num_threads() as u64
    }

    /// At least one, and none after an error.
    fn make(
        &self,
        first: u64,
        count: u64,
        monitor: Monitor<'_>,
    ) -> Vec<Result<Puzzle, GenerateError>> {
        let numbers = first..=first.saturating_add(count - 1);
        let (maker, random, tries) = match &self.engine {
            Engine::Variant { maker, random, max_tries } => (maker, random, *max_tries),
            Engine::Classic(classic) => {
                let tries_alone = monitor.tries_alone();
                let each = |batch: Result<Vec<crate::Puzzle>, GenerateError>| match batch {
                    Ok(puzzles) => puzzles.into_iter().map(|puzzle| Ok(puzzle.into())).collect(),
                    Err(error) => vec![Err(error)],
                };
                return classic
                    .batches(numbers, monitor.on_progress(&tries_alone))
                    .flat_map(each)
                    .collect();
            }
        };
        let puzzle = |number: u64| {
            let make = |nth_try: u64| maker.make(&mut random.branch(number, nth_try));
            let mut done = 0;
            while done < tries {
                monitor.check()?;
                let at_once = if done < TRIES_ALONE { 1 } else { 2 * rayon::current_num_threads() };
                let round = done..tries.min(done + at_once as u64);
                done = round.end;
                let found = match at_once {
                    1 => make(round.start),
                    _ => round.into_par_iter().find_map_first(make),
                };
                if let Some(puzzle) = found {
                    return Ok(puzzle);
                }
                monitor.report(Counting::Tries, done, tries);
            }
            Err(GenerateError::TooRare { number, tries })
        };
        numbers.into_par_iter().map(puzzle).collect()
    }
}

impl crate::PuzzleId {
    /// Makes the puzzle again, whatever its size and rules.
    pub fn variant_puzzle(&self, monitor: Monitor<'_>) -> Result<Puzzle, GenerateError> {
        Generator::new(self.recipe.clone())?.puzzle(self.number, monitor)
    }

    /// That puzzle as a line for a [`Reader`](crate::read::Reader), with this id as its name.
    pub fn named_line(&self, monitor: Monitor<'_>) -> Result<String, GenerateError> {
        Ok(format!("{}  # {self}", self.variant_puzzle(monitor)?))
    }
}
