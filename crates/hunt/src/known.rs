//! Puzzles that are no finds, because someone has them already.

use std::fmt;

use engine::{Grid, classic};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::digest;

/// Puzzles for a hunt to leave out, with their isomorphs and their [twins](engine::Likeness::Twin). It holds a
/// digest of 64 bits for each, so ten million take 150 MB.
///
/// ```
/// use ninefold::hunt::Known;
///
/// let puzzle = "class-4b:extreme:1".parse::<ninefold::PuzzleId>()?.puzzle()?;
/// let mut known = Known::default();
/// known.add(&[puzzle.givens().clone()]);
/// assert!(known.contains(&ninefold::canonical(puzzle.expanded().unwrap().givens())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Known(pub(super) FxHashSet<u64>);

impl Known {
    /// Works on all threads, so give it thousands at a time. Grids that are not classic play no part.
    pub fn add(&mut self, grids: &[Grid]) {
        const SOLVED_AT_A_TIME: usize = 64;
        let digest = |outcome: classic::Outcome| match outcome.puzzle() {
            Some(puzzle) => digest::of_twins(&puzzle),
            None => digest::of_position(outcome.grid()),
        };
        let grids: Vec<classic::Grid> = grids.iter().filter_map(Grid::classic).copied().collect();
        let outcomes = grids.par_chunks(SOLVED_AT_A_TIME).flat_map_iter(classic::solve_many);
        self.0.par_extend(outcomes.map(digest));
    }

    /// Whether the grid is one of these, an isomorph or a twin.
    pub fn contains(&self, grid: &Grid) -> bool {
        grid.classic().is_some_and(|grid| self.has(grid))
    }

    pub(super) fn has(&self, grid: &classic::Grid) -> bool {
        !self.0.is_empty() && digest::all_of_twins(grid).any(|digest| self.0.contains(&digest))
    }

    pub(super) fn absorb(&mut self, other: &Known) {
        self.0.reserve(other.0.len().saturating_sub(self.0.len()));
        other.0.iter().for_each(|&digest| _ = self.0.insert(digest));
    }
}

impl fmt::Debug for Known {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Known({} positions)", self.0.len())
    }
}
