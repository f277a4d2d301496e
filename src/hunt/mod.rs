//! The search for the hardest puzzles.
//!
//! In each round, every island works on its own from its own random stream, for a fixed amount of
//! work rather than of time. A round counts whole or not at all. So the state after n rounds does
//! not depend on threads or interruptions.

#[cfg(feature = "files")]
mod checkpoint;
mod completions;
mod error;
mod fresh;
mod guide;
mod inputs;
mod island;
mod leaderboard;
mod moves;
mod pool;
#[cfg(feature = "files")]
mod report;
#[cfg(feature = "files")]
mod saved;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::fmt;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

#[cfg(feature = "files")]
pub use error::Warning;
pub use error::{HuntError, Setting};
pub use leaderboard::Find;
#[cfg(feature = "files")]
pub use saved::{SavedHunt, Until};
pub use settings::{Method, Objective, Request};

use crate::canon::canonical;
use crate::generate::Random;
use crate::logic::Rating;
use crate::monitor::{Cancelled, Monitor};
use crate::score::score;
use crate::solve::Puzzle;
use crate::stopwatch::Stopwatch;
use inputs::Inputs;
use island::{AppraisalCache, Island, RoundContext};
use leaderboard::{Leader, Leaderboard};
use settings::Settings;

const ISLANDS: usize = 8;

/// The work that a hunt has done, in all its runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Whole rounds.
    pub rounds: u64,
    /// Puzzles that were looked at.
    pub judged: u64,
    /// The time that those rounds took.
    pub seconds: f64,
}

/// A search for the hardest puzzles, from random grids. It displays as its settings.
///
/// ```
/// use ninefold::{Hunt, Objective};
///
/// let mut hunt = Hunt::new("night", Objective::Score);
/// hunt.round();
/// let best = hunt.finds().remove(0);
/// println!("{} scores {:.1} and rates {}", best.puzzle, best.score, best.se);
/// ```
pub struct Hunt {
    state: State,
    caches: Vec<AppraisalCache>,
}

/// All that a checkpoint holds.
#[derive(Serialize, Deserialize)]
struct State {
    settings: Settings,
    tally: Tally,
    /// Of the hunts merged into this one, by their descriptions.
    merged: BTreeMap<String, Tally>,
    leaderboard: Leaderboard,
    inputs: Inputs,
    islands: Vec<Island>,
}

impl fmt::Debug for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hunt({self}, round {})", self.state.tally.rounds)
    }
}

impl fmt::Display for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.state.description())
    }
}

impl From<State> for Hunt {
    fn from(state: State) -> Hunt {
        Hunt { caches: state.islands.iter().map(|_| AppraisalCache::default()).collect(), state }
    }
}

impl Hunt {
    /// The seed is any text. Within one release, it settles the finds after each round.
    pub fn new(seed: impl Into<String>, objective: Objective) -> Hunt {
        let (seed, objective) = (Some(seed.into()), Some(objective));
        Hunt::from(State::new(&Request { seed, objective, ..Request::default() }))
    }

    /// A hunt with other settings too, or from the caller's own puzzles.
    pub fn start(request: Request) -> Result<Hunt, HuntError> {
        match request.inputs.len() {
            ..=Request::MOST_INPUTS => Ok(Hunt::from(State::new(&request))),
            _ => Err(HuntError::TooManyInputs),
        }
    }

    /// Works for about two seconds of processor time, on all threads of the current rayon pool.
    pub fn round(&mut self) {
        self.round_with(Monitor::NONE).expect("nothing cancels it");
    }

    /// The hardest puzzles so far, hardest first. No two have isomorphic solutions.
    pub fn finds(&self) -> Vec<Find> {
        self.state.finds().iter().map(Leader::find).collect()
    }

    /// The first of the [`finds`](Self::finds).
    pub fn best(&self) -> Option<Find> {
        self.state.finds().first().map(Leader::find)
    }

    /// Its own work, without that of hunts merged into it.
    pub fn tally(&self) -> Tally {
        self.state.tally
    }

    /// Takes in another hunt's finds, unless they were measured differently.
    ///
    /// ```
    /// use ninefold::{Hunt, Objective};
    ///
    /// let [mut laptop, mut desktop] = ["a", "b"].map(|seed| Hunt::new(seed, Objective::Score));
    /// desktop.round();
    /// laptop.merge(&desktop)?;
    /// assert_eq!(laptop.finds(), desktop.finds());
    /// assert!(laptop.merge(&Hunt::new("c", Objective::Se)).is_err());
    /// # Ok::<(), ninefold::hunt::HuntError>(())
    /// ```
    pub fn merge(&mut self, other: &Hunt) -> Result<(), HuntError> {
        let measure = |hunt: &Hunt| (hunt.state.settings.objective, hunt.state.settings.weights);
        if measure(self) != measure(other) {
            return Err(HuntError::Incomparable(self.to_string(), other.to_string()));
        }
        self.state.absorb(&other.state);
        Ok(())
    }

    /// A [`round`](Self::round) that changes nothing if it is cancelled.
    pub fn round_with(&mut self, monitor: Monitor<'_>) -> Result<(), Cancelled> {
        let (started, state) = (Stopwatch::start(), &mut self.state);
        let monitor = monitor.without_progress();
        let (settings, batch) = (&state.settings, state.inputs.next_batch());
        let random = Random::new(&settings.seed, "hunt");
        let run_island = |(n, (island, cache)): (usize, (&Island, &mut AppraisalCache))| {
            let share = batch.puzzles.iter().skip(n).step_by(state.islands.len()).copied();
            let mut context = RoundContext {
                settings,
                leaders: &state.leaderboard.finds,
                threshold: state.leaderboard.threshold(settings.objective),
                inputs: (!batch.puzzles.is_empty()).then(|| share.collect()),
                random: random.branch(state.tally.rounds, 64 * n as u64),
                cache,
                monitor,
                judged: 0,
            };
            let mut island = island.clone();
            let rated_puzzles = island.round(&mut context)?;
            Ok((island, (rated_puzzles, context.judged)))
        };
        let islands_to_run =
            state.islands.par_iter().zip(&mut self.caches).enumerate().with_max_len(1);
        let (islands, results): (Vec<Island>, Vec<_>) =
            islands_to_run.map(run_island).collect::<Result<_, Cancelled>>()?;

        state.islands = islands;
        state.inputs.confirm(batch);
        state.tally.rounds += 1;
        state.tally.judged += results.iter().map(|(_, judged)| judged).sum::<u64>();
        state.tally.seconds += started.elapsed().as_secs_f64();
        let rated_puzzles = results.into_par_iter().flat_map(|(rated_puzzles, _)| rated_puzzles);
        let finds: Vec<Leader> =
            rated_puzzles.map(|(puzzle, rating)| state.find(&puzzle, rating)).collect();
        state.leaderboard.admit(finds, state.settings.objective);
        Ok(())
    }
}

impl State {
    fn new(request: &Request) -> State {
        State {
            settings: request.settings(),
            tally: Tally::default(),
            merged: BTreeMap::new(),
            leaderboard: Leaderboard::default(),
            inputs: Inputs::new(request.inputs.iter().map(|puzzle| *puzzle.givens()).collect()),
            islands: vec![Island::default(); ISLANDS],
        }
    }

    fn find(&self, puzzle: &Puzzle, rating: Rating) -> Leader {
        Leader {
            puzzle: *puzzle.givens(),
            score: score(puzzle, self.settings.weights).value,
            se: rating.se,
            round: self.tally.rounds,
            seconds: self.tally.seconds,
            origin: self.inputs.origin(puzzle.givens()),
            seed: self.settings.seed.clone(),
            family: canonical(puzzle.solution()),
        }
    }

    fn finds(&self) -> &[Leader] {
        &self.leaderboard.finds
    }

    fn description(&self) -> String {
        let Settings { seed, objective, weights, method, inputs } = &self.settings;
        let inputs = inputs.map_or(String::new(), |digest| format!(", inputs {digest:012x}"));
        format!("seed {seed}, objective {objective}, weights {weights}, method {method}{inputs}")
    }

    fn absorb(&mut self, other: &State) {
        let own = self.description();
        let tallies = other.merged.clone().into_iter().chain([(other.description(), other.tally)]);
        for (hunt, tally) in tallies.filter(|(hunt, _)| *hunt != own) {
            let known = self.merged.entry(hunt).or_default();
            *known = if tally > *known { tally } else { *known };
        }
        self.inputs.learn_from(&other.inputs);
        self.leaderboard.history.extend(&other.leaderboard.history);
        self.leaderboard.admit(other.finds().iter().cloned(), self.settings.objective);
    }
}
