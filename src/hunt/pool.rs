//! An island's puzzles, best first.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::canon::canonical;
use crate::grid::Grid;
use crate::solve::{Puzzle, solve_many};

const SIZE: usize = 1000;
/// Without a limit, one puzzle's trivial variations fill the pool.
const MOST_WITH_ONE_SOLUTION: usize = 3;
/// A visit sets a member back by so many places in the queue of parents.
const PLACES_PER_VISIT: usize = 500;

#[derive(Clone, Copy)]
pub(super) struct Member {
    /// As it came from its parent, so that relatives with one solution have equal ones.
    pub puzzle: Puzzle,
    pub form: Grid,
    pub merit: f64,
    pub promise: f64,
    /// How often it has been a parent.
    pub visits: u32,
    pub was_rated: bool,
}

/// A member in a checkpoint: its givens, merit, promise, visits, and whether it was rated.
type Saved = (Grid, f64, f64, u32, bool);

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(into = "Vec<Saved>", try_from = "Vec<Saved>")]
pub(super) struct Pool(Vec<Member>);

impl From<Pool> for Vec<Saved> {
    fn from(pool: Pool) -> Vec<Saved> {
        pool.0
            .iter()
            .map(|m| (*m.puzzle.givens(), m.merit, m.promise, m.visits, m.was_rated))
            .collect()
    }
}

impl TryFrom<Vec<Saved>> for Pool {
    type Error = crate::solve::NotAPuzzle;

    fn try_from(saved: Vec<Saved>) -> Result<Pool, Self::Error> {
        let outcomes = solve_many(&saved.iter().map(|member| member.0).collect::<Vec<Grid>>());
        let members = saved.into_par_iter().zip(outcomes).map(|(saved, outcome)| {
            let (givens, merit, promise, visits, was_rated) = saved;
            Ok(Member {
                puzzle: outcome.puzzle()?,
                form: canonical(&givens),
                merit,
                promise,
                visits,
                was_rated,
            })
        });
        members.collect::<Result<_, _>>().map(Pool)
    }
}

impl Pool {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn forms(&self) -> FxHashSet<Grid> {
        self.0.iter().map(|member| member.form).collect()
    }

    /// The merit of a member near the top. It rises as long as the climb goes well.
    pub fn standard(&self) -> f64 {
        self.0.get(10).map_or(0.0, |member| member.merit)
    }

    pub fn admit(&mut self, newcomers: impl Iterator<Item = Member>) {
        let threshold = self.0.get(SIZE - 1).map_or(f64::MIN, |last| last.merit);
        self.0.extend(newcomers.filter(|member| member.merit > threshold));
        self.0.sort_by(|a, b| b.merit.total_cmp(&a.merit));
        let mut relatives: FxHashMap<Grid, usize> = FxHashMap::default();
        self.0.retain(|member| {
            let count = relatives.entry(*member.puzzle.solution()).or_default();
            *count += 1;
            *count <= MOST_WITH_ONE_SOLUTION
        });
        self.0.truncate(SIZE);
    }

    /// Counts a visit to the next parent, and returns it as it was before.
    pub fn visit(&mut self) -> Option<Member> {
        let queue = self.0.iter_mut().enumerate();
        let (_, member) = queue
            .min_by_key(|(place, member)| place + PLACES_PER_VISIT * member.visits as usize)?;
        member.visits += 1;
        Some(Member { visits: member.visits - 1, ..*member })
    }

    /// The most promising puzzle that has not had its turn, nor a relative that is as promising.
    /// A rating may depend on how a puzzle is written, so it comes in the form that is kept.
    pub fn next_to_rate(&mut self, threshold: f64) -> Option<Puzzle> {
        let waiting =
            self.0.iter().filter(|member| !member.was_rated && member.promise >= threshold);
        let best = *waiting.min_by(|a, b| b.promise.total_cmp(&a.promise))?;
        for member in
            self.0.iter_mut().filter(|member| member.puzzle.solution() == best.puzzle.solution())
        {
            member.was_rated = true;
        }
        Puzzle::new(best.form).ok()
    }
}
