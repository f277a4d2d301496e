//! Steering tries towards a solving time. Seeds rest on every line of this file.
//!
//! A puzzle that is too quick trades clues, and keeps each trade that makes it no quicker. One that
//! is too slow gets clues back until it fits.

use std::ops::RangeInclusive;

use super::recipe::Recipe;
use crate::classic::{CellSet, ClueFloor, ClueRemoval, Position, Puzzle, in_minutes, inquire};
use crate::random::Random;
use crate::scales::Pace;

const TRADES: usize = 30;
/// A trade gives back at least so many clues, and then removes all that it can.
const CLUES_TRADED: usize = 4;

/// A try once its clues are removed.
pub(super) struct Try {
    pub puzzle: Puzzle,
    pub random: Random,
    /// In the order of removal.
    pub orbits: Vec<CellSet>,
    pub floor: ClueFloor,
    pub clues: RangeInclusive<usize>,
}

/// The times are in hundredths of a second. A try that misses them gives nothing.
pub(super) fn steer(
    tries: &mut [Try],
    wanted: &RangeInclusive<u32>,
    recipe: &Recipe,
) -> Vec<Option<Puzzle>> {
    // Hours are a leap and no slope, so they count as nothing unless they are wanted.
    let is_hours = |time: u32| recipe.is_revised && in_minutes(time) >= Pace::HOURS;
    let climbed = |time: u32| if is_hours(time) && !is_hours(*wanted.end()) { 0 } else { time };
    let mut taken = times_of(tries.iter().map(|each| each.puzzle), recipe);
    taken.iter_mut().for_each(|time| *time = climbed(*time));
    for _ in 0..TRADES {
        let quick: Vec<usize> = (0..tries.len()).filter(|&n| taken[n] < *wanted.start()).collect();
        let mut trades: Vec<ClueRemoval> = quick.iter().map(|&n| trade(&mut tries[n])).collect();
        inquire(&mut trades);
        let new_times = times_of(trades.iter().map(ClueRemoval::puzzle), recipe);
        for ((n, trade), time) in
            quick.into_iter().zip(trades).zip(new_times.into_iter().map(climbed))
        {
            if time >= taken[n] {
                (tries[n].puzzle, taken[n]) = (trade.puzzle(), time);
            }
        }
    }
    let finish = |(each, time): (&Try, u32)| match time > *wanted.end() {
        true => eased(each, wanted, recipe),
        false => wanted.contains(&time).then_some(each.puzzle),
    };
    tries.iter().zip(taken).map(finish).collect()
}

fn times_of(puzzles: impl Iterator<Item = Puzzle>, recipe: &Recipe) -> Vec<u32> {
    recipe.times_of(&puzzles.map(|puzzle| Position::from(&puzzle)).collect::<Vec<_>>())
}

fn with_clues(puzzle: &Puzzle, more: CellSet) -> Puzzle {
    Puzzle::proven(puzzle.solution().keeping(puzzle.givens().filled() | more), *puzzle.solution())
}

fn trade(each: &mut Try) -> ClueRemoval {
    each.random.shuffle(&mut each.orbits);
    let clues = each.puzzle.givens().filled();
    let (mut order, blanks): (Vec<CellSet>, Vec<CellSet>) =
        each.orbits.iter().partition(|orbit| orbit.meets(clues));
    let mut returned = CellSet::EMPTY;
    // The new clues are tried last, or they would just go again.
    for orbit in blanks {
        if returned.len() < CLUES_TRADED {
            returned |= orbit;
            order.push(orbit);
        }
    }
    ClueRemoval::new(&with_clues(&each.puzzle, returned), order, each.floor)
}

/// Undoes the removal from its end, to the first puzzle that fits.
fn eased(each: &Try, wanted: &RangeInclusive<u32>, recipe: &Recipe) -> Option<Puzzle> {
    const AT_ONCE: usize = 16;
    let blanks =
        each.orbits.iter().rev().filter(|orbit| !orbit.meets(each.puzzle.givens().filled()));
    let fuller = |puzzle: &mut Puzzle, &orbit: &CellSet| {
        *puzzle = with_clues(puzzle, orbit);
        Some(*puzzle)
    };
    let mut puzzles: Vec<Puzzle> = blanks.scan(each.puzzle, fuller).collect();
    puzzles.retain(|puzzle| each.clues.contains(&puzzle.givens().clues()));
    let mut timed = puzzles
        .chunks(AT_ONCE)
        .flat_map(|some| some.iter().zip(times_of(some.iter().copied(), recipe)));
    timed.find(|(_, time)| wanted.contains(time)).map(|(&puzzle, _)| puzzle)
}
