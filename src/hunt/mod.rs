//! The search for the hardest puzzles.
//!
//! In each round, every island works on its own from its own random stream, for a fixed amount of
//! work rather than of time. A round counts whole or not at all. So the state after n rounds does
//! not depend on threads or interruptions.

mod completions;
pub(crate) mod folder;
mod fresh;
mod guide;
mod inputs;
mod island;
mod leaderboard;
mod moves;
mod pool;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Instant;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub(crate) use inputs::digest;
pub use leaderboard::Find;
pub(crate) use leaderboard::Leader;
pub use settings::Objective;
pub(crate) use settings::{Method, Settings};

use crate::canon::canonical;
use crate::generate::Random;
use crate::grid::Grid;
use crate::logic::Rating;
use crate::logic::chains::{Interrupt, Stopped};
use crate::score::{Weights, score};
use crate::solve::Puzzle;
use inputs::Inputs;
use island::{AppraisalCache, Island, RoundContext};
use leaderboard::{Leaderboard, Milestone};

const ISLANDS: usize = 8;

#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct Tally {
    pub rounds: u64,
    pub judged: u64,
    pub seconds: f64,
}

/// A search for the hardest puzzles, from random grids.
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
    pub(crate) state: State,
    caches: Vec<AppraisalCache>,
}

/// All that a checkpoint holds.
#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub settings: Settings,
    pub tally: Tally,
    /// Of the hunts merged into this one, by their descriptions.
    merged: BTreeMap<String, Tally>,
    leaderboard: Leaderboard,
    inputs: Inputs,
    islands: Vec<Island>,
}

impl std::fmt::Debug for Hunt {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Hunt({}, round {})", self.state.description(), self.state.tally.rounds)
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
        let (weights, method) = (Weights::default(), Method::default());
        Hunt::with_settings(
            Settings { seed: seed.into(), objective, weights, method, inputs: None },
            Vec::new(),
        )
    }

    pub(crate) fn with_settings(settings: Settings, inputs: Vec<Grid>) -> Hunt {
        Hunt::from(State {
            settings,
            tally: Tally::default(),
            merged: BTreeMap::new(),
            leaderboard: Leaderboard::default(),
            inputs: Inputs::new(inputs),
            islands: vec![Island::default(); ISLANDS],
        })
    }

    /// Works for about two seconds of processor time, on all threads of the current rayon pool.
    pub fn round(&mut self) {
        let _ = self.round_unless(&|| false);
    }

    /// The hardest puzzles so far, hardest first. No two have isomorphic solutions.
    pub fn finds(&self) -> Vec<Find> {
        let find =
            |&Leader { puzzle, score, se, round, .. }: &Leader| Find { puzzle, score, se, round };
        self.state.finds().iter().map(find).collect()
    }

    /// A round that is interrupted changes nothing.
    pub(crate) fn round_unless(&mut self, interrupt: Interrupt<'_>) -> Result<(), Stopped> {
        let (started, state) = (Instant::now(), &mut self.state);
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
                interrupt,
                judged: 0,
            };
            let mut island = island.clone();
            let rated_puzzles = island.round(&mut context)?;
            Ok((island, (rated_puzzles, context.judged)))
        };
        let islands_to_run =
            state.islands.par_iter().zip(&mut self.caches).enumerate().with_max_len(1);
        let (islands, results): (Vec<Island>, Vec<_>) =
            islands_to_run.map(run_island).collect::<Result<_, Stopped>>()?;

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

    pub fn finds(&self) -> &[Leader] {
        &self.leaderboard.finds
    }

    pub fn history(&self) -> &[Milestone] {
        &self.leaderboard.history
    }

    pub fn description(&self) -> String {
        let Settings { seed, objective, weights, method, inputs } = &self.settings;
        let (objective, method) =
            (Objective::NAMED[*objective as usize].0, Method::NAMED[*method as usize].0);
        let inputs = inputs.map_or(String::new(), |digest| format!(", inputs {digest:012x}"));
        format!("seed {seed}, objective {objective}, weights {weights}, method {method}{inputs}")
    }

    /// Its own, and those of the hunts merged into it.
    pub fn tallies(&self) -> impl Iterator<Item = &Tally> {
        self.merged.values().chain([&self.tally])
    }

    /// Frees what a merge does not need.
    pub fn without_islands(self) -> State {
        State { islands: Vec::new(), ..self }
    }

    /// Takes in another hunt's finds, unless they were measured differently.
    pub fn absorb(&mut self, other: &State) -> bool {
        let measure = |state: &State| (state.settings.objective, state.settings.weights);
        if measure(self) != measure(other) {
            return false;
        }
        let own = self.description();
        let tallies = other.merged.clone().into_iter().chain([(other.description(), other.tally)]);
        for (hunt, tally) in tallies.filter(|(hunt, _)| *hunt != own) {
            let known = self.merged.entry(hunt).or_default();
            *known = if tally > *known { tally } else { *known };
        }
        self.inputs.learn_from(&other.inputs);
        self.leaderboard.history.extend(other.history());
        self.leaderboard.admit(other.finds().iter().cloned(), self.settings.objective);
        true
    }
}
