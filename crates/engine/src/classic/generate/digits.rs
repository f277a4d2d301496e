//! Digits for the cells of a pattern. Seeds rest on every line of this file.
//!
//! A try starts from the best of some random grids, and then changes two digits at a time towards
//! fewer solutions. It asks the checker only for counts, which have one right answer.

use super::fill::fill;
use crate::classic::grid::{Cell, CellSet, Digit, Grid};
use crate::classic::solve::{Puzzle, count_solutions_many};
use crate::monitor::Monitor;
use crate::random::Random;

const BLIND_STARTS: usize = 32;
const MOST_SOLUTIONS_AT_THE_START: u64 = 65_000;
const CHANGES: usize = 2000;

pub fn search(
    cells: CellSet,
    random: &mut Random,
    accepts: impl Fn(&Puzzle) -> bool,
    monitor: Monitor<'_>,
) -> Option<Puzzle> {
    let starts: Vec<Grid> = (0..BLIND_STARTS).map(|_| fill(random).keeping(cells)).collect();
    let (mut count, mut grid) = with_fewest_solutions(&starts, MOST_SOLUTIONS_AT_THE_START)?;
    let (mut cells, mut is_new): (Vec<Cell>, bool) = (cells.iter().collect(), true);
    for _ in 0..CHANGES {
        if is_new
            && count == 1
            && let Some(puzzle) = Puzzle::new(grid).filter(&accepts)
        {
            return Some(puzzle);
        }
        monitor.check().ok()?;
        random.shuffle(&mut cells);
        let mut others: Vec<Grid> = refilled(grid.without(cells[1]), cells[0])
            .flat_map(|half| refilled(half, cells[1]))
            .collect();
        others.retain(|&other| other != grid);
        random.shuffle(&mut others);
        // A little worse will do, or the search would end in the first hollow.
        let best = with_fewest_solutions(&others, count + count / 2 + 3);
        (is_new, (count, grid)) = (best.is_some(), best.unwrap_or((count, grid)));
    }
    None
}

/// With each digit in the cell that no peer holds.
pub fn refilled(grid: Grid, cell: Cell) -> impl Iterator<Item = Grid> {
    let is_free =
        move |&digit: &Digit| cell.peers().iter().all(|peer| grid.get(peer) != Some(digit));
    Digit::up_to(9).filter(is_free).map(move |digit| grid.with(cell, digit))
}

/// The first grid with the least count from 1 to `most`. Limits rise by steps, since the rest need
/// not be counted further than the best.
fn with_fewest_solutions(grids: &[Grid], most: u64) -> Option<(u64, Grid)> {
    let (mut grids, mut limit) = (grids.to_vec(), most.min(8));
    loop {
        let counts = count_solutions_many(&grids, limit + 1);
        let solvable: Vec<(u64, Grid)> =
            counts.into_iter().zip(grids).filter(|&(count, _)| count > 0).collect();
        let best = *solvable.iter().min_by_key(|&&(count, _)| count)?;
        if best.0 <= limit || limit == most {
            return (best.0 <= limit).then_some(best);
        }
        (grids, limit) =
            (solvable.into_iter().map(|(_, grid)| grid).collect(), most.min(6 * limit));
    }
}
