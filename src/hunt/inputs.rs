//! The user's own puzzles, and how to tell them from new finds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::moves::minimised;
use crate::canon::canonical;
use crate::grid::Grid;
use crate::logic::{Level, Marks};
use crate::names::named;
use crate::solve::{Puzzle, solve_many};

named! {
    /// Where a find comes from.
    #[derive(PartialOrd, Ord)]
        pub(super) enum Origin {
        /// The hunt's own.
        New,
        /// One of the inputs or an isomorph, perhaps less its spare clues.
        Input,
        /// Singles turn it into the same position as one of the inputs.
        Twin,
    }
}

/// Checkpoints hold these, so they can never change.
pub(super) fn digest<'a>(grids: impl IntoIterator<Item = &'a Grid>) -> u64 {
    let hash =
        grids.into_iter().fold(Sha256::new(), |hash, grid| hash.chain_update(grid.to_ascii()));
    // Short enough for programs that read every JSON number as a float.
    hash.finalize().iter().take(6).fold(0, |digest, &byte| digest << 8 | u64::from(byte))
}

fn digests(givens: &Grid) -> [u64; 2] {
    let mut marks = Marks::new(givens);
    Level::Medium.exhaust(&mut marks);
    [givens, marks.grid()].map(|grid| digest([&canonical(grid)]))
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Inputs {
    /// Those that no island has seen yet.
    waiting: Vec<Grid>,
    known: BTreeMap<u64, Origin>,
}

/// Inputs on their way to the islands.
pub(super) struct InputBatch {
    pub puzzles: Vec<Puzzle>,
    digests: Vec<[u64; 2]>,
    count: usize,
}

impl Inputs {
    pub fn new(waiting: Vec<Grid>) -> Inputs {
        Inputs { waiting, known: BTreeMap::new() }
    }

    pub fn next_batch(&self) -> InputBatch {
        const SIZE: usize = 2000;
        let grids = &self.waiting[self.waiting.len().saturating_sub(SIZE)..];
        let given: Vec<Puzzle> =
            solve_many(grids).iter().filter_map(|outcome| outcome.puzzle().ok()).collect();
        let puzzles = minimised(given.iter());
        let digests = given.iter().chain(&puzzles).map(|puzzle| digests(puzzle.givens())).collect();
        InputBatch { puzzles, digests, count: grids.len() }
    }

    pub fn confirm(&mut self, batch: InputBatch) {
        self.waiting.truncate(self.waiting.len() - batch.count);
        for [itself, after_singles] in batch.digests {
            self.known.insert(itself, Origin::Input);
            self.known.entry(after_singles).or_insert(Origin::Twin);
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
        match digests(givens).map(|digest| self.known.get(&digest)) {
            [Some(&origin), _] => origin,
            [_, Some(_)] => Origin::Twin,
            _ => Origin::New,
        }
    }
}
