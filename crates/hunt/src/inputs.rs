//! The user's own puzzles, and how to tell them from new finds.

use std::collections::BTreeMap;

use engine::classic::{Grid, Puzzle, solve_many};
use engine::named;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::digest;
use super::moves::Shape;

/// Inputs stay in the checkpoint until they are judged.
pub(super) const MOST_INPUTS: usize = 500_000;

named! {
    /// Where a find comes from.
    #[derive(Default, PartialOrd, Ord)]
    #[non_exhaustive]
    pub enum Origin {
        /// It is the hunt's own.
        #[default]
        New,
        /// It is one of the inputs or an isomorph, perhaps less its spare clues.
        Input,
        /// It is a [twin](engine::Likeness::Twin) of one of the inputs.
        Twin,
    }
}

fn digests(puzzle: &Puzzle) -> [u64; 2] {
    [digest::of_form(puzzle.givens()), digest::of_twins(puzzle)].map(digest::short)
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Inputs {
    /// The inputs that no island has seen yet.
    waiting: Vec<Grid>,
    known: BTreeMap<u64, Origin>,
}

/// Inputs on their way to the islands.
pub(super) struct InputBatch {
    pub puzzles: Vec<Puzzle>,
    pub is_last: bool,
    digests: Vec<[u64; 2]>,
    count: usize,
}

impl Inputs {
    pub fn new(waiting: Vec<Grid>) -> Inputs {
        Inputs { waiting, known: BTreeMap::new() }
    }

    pub fn next_batch(&self, shape: Shape) -> Option<InputBatch> {
        const SIZE: usize = 2000;
        let grids = self.waiting.rchunks(SIZE).next()?;
        let given: Vec<Puzzle> =
            solve_many(grids).iter().filter_map(|outcome| outcome.puzzle()).collect();
        let puzzles = shape.minimised(&given);
        let all = given.par_iter().chain(&puzzles);
        let digests = all.map(digests).collect();
        let (count, is_last) = (grids.len(), grids.len() == self.waiting.len());
        Some(InputBatch { puzzles, is_last, digests, count })
    }

    pub fn confirm(&mut self, batch: InputBatch) {
        self.waiting.truncate(self.waiting.len() - batch.count);
        for [itself, twins] in batch.digests {
            self.known.insert(itself, Origin::Input);
            self.known.entry(twins).or_insert(Origin::Twin);
        }
    }

    /// Keeps a merged hunt from taking another's inputs for new finds.
    pub fn learn_from(&mut self, other: &Inputs) {
        for (&digest, &origin) in &other.known {
            self.known
                .entry(digest)
                .and_modify(|known| *known = origin.min(*known))
                .or_insert(origin);
        }
    }

    pub fn origin(&self, givens: &Grid) -> Origin {
        if self.known.is_empty() {
            return Origin::New;
        }
        let known = |digest: u64| self.known.get(&digest::short(digest)).copied();
        let as_a_twin = || digest::all_of_twins(givens).find_map(known).map(|_| Origin::Twin);
        known(digest::of_form(givens)).or_else(as_a_twin).unwrap_or(Origin::New)
    }
}
