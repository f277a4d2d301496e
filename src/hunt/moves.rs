//! The neighbours of a puzzle.
//!
//! Every move drops clues, perhaps adds one at random, and then lets [`completions`] find each last
//! clue that makes the solution unique again. Players write {-2+1} for two out and one in.

use super::completions::completions;
use crate::generate::{ClueRemoval, Random};
use crate::grid::{Cell, Grid};
use crate::logic::Marks;
use crate::solve::{Puzzle, inquire};

/// The grids from which one more clue makes a {-1+1} neighbour.
pub(super) fn near(parent: &Grid) -> Vec<Grid> {
    parent.filled().iter().map(|clue| parent.without(clue)).collect()
}

/// The grids from which one more clue makes a random few {-2+1}, {-2+2} and {-1+2} neighbours.
pub(super) fn far(parent: &Grid, fewest_clues: usize, random: &mut Random) -> Vec<Grid> {
    let fewer = if parent.clues() > fewest_clues { (2, 0) } else { (1, 1) };
    [fewer, (2, 1), (1, 1)]
        .repeat(8)
        .into_iter()
        .map(|change| changed(parent, change, random))
        .collect()
}

fn changed(parent: &Grid, (dropped, added): (usize, usize), random: &mut Random) -> Grid {
    let mut clues: Vec<Cell> = parent.filled().iter().collect();
    random.shuffle(&mut clues);
    let mut grid = clues.iter().take(dropped).fold(*parent, |grid, &clue| grid.without(clue));
    for _ in 0..added {
        let candidates: Vec<_> = Marks::new(&grid).candidates().iter().collect();
        if !candidates.is_empty() {
            let clue = random.pick(&candidates);
            grid = grid.with(clue.cell, clue.digit);
        }
    }
    grid
}

/// The minimal puzzles that the grids lead to.
pub(super) fn complete(grids: &[Grid]) -> Vec<Puzzle> {
    minimised(completions(grids).iter().flatten())
}

pub(super) fn minimised<'a>(puzzles: impl Iterator<Item = &'a Puzzle>) -> Vec<Puzzle> {
    let mut removals: Vec<ClueRemoval> = puzzles.map(ClueRemoval::minimising).collect();
    inquire(&mut removals);
    let mut puzzles: Vec<Puzzle> = removals.iter().map(ClueRemoval::puzzle).collect();
    puzzles.sort_unstable_by_key(|puzzle| *puzzle.givens());
    puzzles.dedup();
    puzzles
}
