//! The neighbours of a puzzle.
//!
//! Most moves drop clues, perhaps add one at random, and then let [`completions`] find each last
//! clue that makes the solution unique again. Players write {-2+1} for two out and one in.

mod additions;
mod completions;
mod fresh;
mod shape;

pub(crate) use additions::MOST_CLUES;
pub(crate) use shape::Shape;

use crate::measures::Work;
use additions::additions;
use completions::completions;
use engine::Random;
use engine::classic::{Cell, CellSet, ClueFloor, ClueRemoval, Grid, Marks, Puzzle, inquire};

/// The grids from which one more clue makes a {-1+1} neighbour.
fn near(parent: &Grid) -> Vec<Grid> {
    parent.filled().iter().map(|clue| parent.without(clue)).collect()
}

/// The grids from which one more clue makes a random few {-2+1}, {-2+2} and {-1+2} neighbours.
fn far(parent: &Grid, fewest_clues: usize, random: &mut Random) -> Vec<Grid> {
    let fewer = if parent.clues() > fewest_clues { (2, 0) } else { (1, 1) };
    [fewer, (2, 1), (1, 1)]
        .repeat(8)
        .into_iter()
        .map(|change| changed(parent, change, random))
        .collect()
}

fn changed(parent: &Grid, (dropped, added): (usize, usize), random: &mut Random) -> Grid {
    let clues = shuffled(parent.filled(), random);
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

fn shuffled(cells: CellSet, random: &mut Random) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.iter().collect();
    random.shuffle(&mut cells);
    cells
}

/// All the near neighbours on a parent's first visit, and some far ones on each later visit.
fn free_neighbours(
    parents: &[(Puzzle, u32)],
    fewest_clues: usize,
    random: &mut Random,
) -> (Vec<Puzzle>, Work) {
    const WORK_PER_GRID: Work = 250;
    let grids_of = |(parent, visits): &(Puzzle, u32)| match visits {
        0 => near(parent.givens()),
        _ => far(parent.givens(), fewest_clues, random),
    };
    let grids: Vec<Grid> = parents.iter().flat_map(grids_of).collect();
    (completions(&grids).concat(), WORK_PER_GRID * grids.len() as Work)
}

/// Minimal puzzles with at least as many clues: one out and up to three in on a parent's first visit, and
/// a random few with two out on each later visit.
pub(super) fn no_smaller_neighbours(
    parents: &[(Puzzle, u32)],
    random: &mut Random,
) -> (Vec<Puzzle>, Work) {
    const WORK_PER_GRID: Work = 80;
    let (mut found, mut work) = (Vec::new(), 0);
    for (parent, visits) in parents {
        let (grid, clues) = (parent.givens(), parent.givens().clues());
        let grids = match visits {
            0 => near(grid),
            _ => (0..clues).map(|_| changed(grid, (2, 0), random)).collect(),
        };
        found.extend(grids.iter().flat_map(additions).filter(|own| own.givens().clues() >= clues));
        work += WORK_PER_GRID * grids.len() as Work;
    }
    (found, work)
}

/// For climbs that go by the position after singles. Each parent is expanded, and then gets another
/// clue, or is minimised at random, or is minimised and changed. The results need not be minimal.
pub(super) fn neighbouring_positions(
    parents: &[(Puzzle, u32)],
    random: &mut Random,
) -> (Vec<Puzzle>, Work) {
    const WORK_PER_PARENT: Work = 3500;
    let positions: Vec<Puzzle> = parents.iter().map(|(parent, _)| parent.expanded()).collect();
    let mut found = minimal_forms(&positions.repeat(4), CellSet::EMPTY, random);
    let alternating = found.iter().zip(parents).map(|(&form, (_, visits))| (form, visits % 2));
    let (changed, _) = free_neighbours(&alternating.collect::<Vec<_>>(), 0, random);
    found.extend(changed);
    for (position, _) in positions.iter().zip(parents).filter(|(_, (_, visits))| *visits == 0) {
        let (clues, solution) = (position.givens().filled(), *position.solution());
        let with_one_more = |cell| Puzzle::proven(solution.keeping(clues.with(cell)), solution);
        found.extend((CellSet::ALL - clues).iter().map(with_one_more));
    }
    (found, WORK_PER_PARENT * parents.len() as Work)
}

/// One for each puzzle, by removing clues in a random order with those in `last` at the end.
pub(super) fn minimal_forms(puzzles: &[Puzzle], last: CellSet, random: &mut Random) -> Vec<Puzzle> {
    let removal = |puzzle: &Puzzle| {
        let mut order = shuffled(puzzle.givens().filled(), random);
        order.sort_by_key(|&cell| last.contains(cell));
        ClueRemoval::new(puzzle, order.into_iter().map(CellSet::only).collect(), ClueFloor::NONE)
    };
    after_removal(puzzles.iter().map(removal).collect())
}

fn after_removal(mut removals: Vec<ClueRemoval>) -> Vec<Puzzle> {
    inquire(&mut removals);
    removals.iter().map(ClueRemoval::puzzle).collect()
}
