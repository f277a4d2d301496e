//! The likeliest reading that is a proper puzzle, and whether another comes near it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use engine::{Grid, Puzzle, classic};

/// A reading may be 1,000 times less likely than what the network saw. Beyond that, the picture
/// more likely shows a flawed puzzle.
const MOST_COST: f32 = 6.9;
/// It has to be 100 times as likely as any other proper one.
const MARGIN: f32 = 4.6;
const MOST_READINGS: usize = 20_000;

/// For each cell, the chances that it has no given and that it has each digit as one.
pub(crate) type Chances = [[f32; 10]; 81];

pub(crate) struct Reading {
    pub givens: [u8; 81],
    pub solution: Option<Grid>,
    pub doubtful: [bool; 81],
}

/// Another value for a cell than its likeliest.
#[derive(Clone, Copy)]
struct Change {
    cell: usize,
    value: u8,
    /// The logarithm of how much less likely it is.
    cost: f32,
}

pub(crate) fn grid(values: &[u8; 81]) -> Grid {
    Grid::new(values).expect("these are the digits of a 9x9")
}

pub(crate) fn likeliest(chances: &Chances) -> Reading {
    let plain =
        chances.map(|cell| (0..10).max_by(|&a, &b| cell[a].total_cmp(&cell[b])).unwrap_or(0) as u8);
    let change = |(cell, value): (usize, u8)| {
        let cost =
            (chances[cell][usize::from(plain[cell])] / chances[cell][usize::from(value)]).ln();
        (value != plain[cell] && cost < MOST_COST + MARGIN).then_some(Change { cell, value, cost })
    };
    let mut changes: Vec<Change> =
        (0..810).map(|at| (at / 10, (at % 10) as u8)).filter_map(change).collect();
    changes.sort_by(|a, b| a.cost.total_cmp(&b.cost));

    let mut best = Reading { givens: plain, solution: None, doubtful: [false; 81] };
    let mut limit = MOST_COST;
    for (count, (cost, givens)) in readings(plain, &changes).enumerate() {
        if cost > limit {
            break;
        } else if count == MOST_READINGS {
            best.solution = None;
            break;
        }
        // The checker can take seconds to see through a sparse grid whose givens clash.
        let Some(grid) = givens
            .as_ref()
            .map(grid)
            .filter(|grid| grid.clues() >= classic::Puzzle::FEWEST_CLUES && !grid.has_clashes())
        else {
            continue;
        };
        let (Some(givens), Ok(puzzle)) = (givens, Puzzle::new(grid)) else { continue };
        if best.solution.is_none() {
            (best.givens, best.solution, limit) =
                (givens, Some(puzzle.solution().clone()), cost + MARGIN);
        }
        (0..81).for_each(|cell| best.doubtful[cell] |= givens[cell] != best.givens[cell]);
    }
    if best.solution.is_none() {
        let close = changes.iter().filter(|change| change.cost < MARGIN);
        close.for_each(|change| best.doubtful[change.cell] = true);
    }
    best
}

/// Each set of `changes`, from the cheapest on. One that changes a cell twice has no givens.
fn readings(plain: [u8; 81], changes: &[Change]) -> impl Iterator<Item = (f32, Option<[u8; 81]>)> {
    // Costs are not below 0, so their bits have their order.
    let priced = |set: Vec<usize>| {
        Reverse((set.iter().fold(0.0, |sum, &at| sum + changes[at].cost).to_bits(), set))
    };
    let mut waiting = BinaryHeap::from([priced(Vec::new())]);
    std::iter::from_fn(move || {
        let Reverse((cost, set)) = waiting.pop()?;
        // A set follows from exactly one other, by gaining the next change or trading its last for it.
        let next = set.last().map_or(0, |last| last + 1);
        if next < changes.len() {
            let kept = [Some(&set[..]), set.split_last().map(|(_, rest)| rest)];
            waiting.extend(kept.into_iter().flatten().map(|kept| priced([kept, &[next]].concat())));
        }
        let givens = set.iter().map(|&at| changes[at]).try_fold(plain, |mut givens, change| {
            let old = std::mem::replace(&mut givens[change.cell], change.value);
            (old == plain[change.cell]).then_some(givens)
        });
        Some((f32::from_bits(cost), givens))
    })
}
