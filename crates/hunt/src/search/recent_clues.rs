//! Which clues a climb has been holding on to.
//!
//! Around a peak lie thousands of puzzles that share its best 15 clues and are nearly as good. A climb
//! that counts those clues against them leaves that plateau within seconds.

use engine::classic::{Candidate, Grid};
use serde::{Deserialize, Serialize};

/// About so many parents count as recent.
const MEMORY: f32 = 300.0;

/// For each candidate, the share of recent parents that had it as a clue. It is empty at first.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct RecentClues(Vec<f32>);

fn clues(grid: &Grid) -> impl Iterator<Item = usize> {
    grid.givens().map(|(cell, digit)| cell.holding(digit).index())
}

impl RecentClues {
    pub fn add(&mut self, parent: &Grid) {
        self.0.resize(Candidate::COUNT, 0.0);
        for share in &mut self.0 {
            // Ever smaller numbers would be slow, and long in a checkpoint.
            *share = if *share < 5e-4 { 0.0 } else { *share * (1.0 - 1.0 / MEMORY) };
        }
        clues(parent).for_each(|clue| self.0[clue] += 1.0 / MEMORY);
    }

    /// How many clues the grid has in common with a recent parent, on average.
    pub fn shared_with(&self, grid: &Grid) -> f32 {
        if self.0.len() < Candidate::COUNT {
            0.0
        } else {
            clues(grid).map(|clue| self.0[clue]).sum()
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::classic::samples::{self, INKALA_2012};

    use super::*;

    #[test]
    fn clues_count_while_parents_have_them_and_then_fade() {
        let parent = *samples::puzzle(INKALA_2012).givens();
        let relative = parent.keeping(parent.filled().iter().take(10).collect());
        let mut recent = RecentClues::default();
        assert_eq!(recent.shared_with(&parent), 0.0);
        (0..4000).for_each(|_| recent.add(&parent));
        assert_eq!([parent, relative].map(|grid| recent.shared_with(&grid).round()), [21.0, 10.0]);
        (0..4000).for_each(|_| recent.add(&relative));
        assert_eq!(recent.shared_with(&parent), recent.shared_with(&relative));
    }
}
