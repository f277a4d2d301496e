//! A person's solving time, as `docs/minutes.md` defines it. Seeds rest on it, so it is frozen.

mod chains;
mod rounds;
mod search;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

pub(crate) use search::{possible_search_times, search_times};

use crate::classic::simd::Simd;
use crate::classic::solve::Position;
use crate::names::Named;
use crate::scales::{Pace, Stars};
use rounds::{PlayRounds, Rounds};

/// Times are whole hundredths of a second, so that they compare the same everywhere.
pub(crate) const PER_MINUTE: u32 = 6000;

/// The seconds for one of each of the [terms](Effort::terms), as `examples/fit_minutes.rs` fits them.
const PRACTISED: [f64; 4] = [1.28, 0.84, 0.0, 10.6];
const CASUAL: [f64; 4] = [0.61, 0.0, 43.4, 29.1];

/// The search for singles counts for less as it grows, and never for more than so many seconds.
const LONGEST_SEARCH: f64 = 900.0;

/// No player has been timed on forcing chains. These minutes put such puzzles last, and in order: for any
/// of them, for each false candidate where they start, and for each that trials leave.
const FORCING: [u32; 3] = [60, 1, 3];

pub(crate) fn in_minutes(time: u32) -> f64 {
    f64::from(time) / f64::from(PER_MINUTE)
}

/// What a puzzle asks of a person.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    search: u32,
    rounds: Rounds,
}

pub fn efforts(positions: &[Position]) -> Vec<Effort> {
    let simd = Simd::best();
    let effort = |(position, search)| Effort { search, rounds: simd.run(PlayRounds(position)) };
    positions.iter().zip(search_times(positions)).map(effort).collect()
}

impl Effort {
    /// The search for singles, the blanks past level easy, the rounds of singles and the other rounds.
    /// This arithmetic is rounded alike on every processor.
    pub fn terms(&self) -> [f64; 4] {
        let Rounds { past_easy, singles, patterns, .. } = self.rounds;
        let (search, root) = (f64::from(self.search) / 100.0, |sum: u32| f64::from(sum).sqrt());
        let damped = search * LONGEST_SEARCH / (search + LONGEST_SEARCH);
        [damped, past_easy.into(), root(singles), patterns.map(root).iter().sum()]
    }

    pub(crate) fn time(&self, pace: Pace) -> u32 {
        let (weights, slowness) = match pace {
            Pace::Practised => (PRACTISED, 1),
            Pace::Casual => (CASUAL, 2),
        };
        let seconds: f64 = self.terms().iter().zip(weights).map(|(term, by)| term * by).sum();
        let [base, each_at_first, each_at_last] = FORCING;
        let forcing = |[first, last]: [u32; 2]| base + each_at_first * first + each_at_last * last;
        (100.0 * seconds) as u32 + slowness * PER_MINUTE * self.rounds.unsolved.map_or(0, forcing)
    }

    /// From a puzzle that is nothing but such a search, to the slowest that can be found short of hours.
    pub(crate) fn possible_times(search: u32, pace: Pace) -> RangeInclusive<u32> {
        let slowest = match pace {
            Pace::Practised => 28,
            Pace::Casual => 52,
        };
        Effort { search, rounds: Rounds::default() }.time(pace)..=slowest * PER_MINUTE
    }

    pub fn minutes(&self, pace: Pace) -> f64 {
        in_minutes(self.time(pace))
    }

    /// The first grade that has room for its times and its level. There is none if it needs forcing chains.
    pub fn stars(&self) -> Option<Stars> {
        let has_room = |stars: &Stars| {
            self.rounds.level() <= stars.ceiling()
                && Pace::ALL.iter().all(|&pace| self.minutes(pace) < stars.minutes(pace).end)
        };
        let [lower @ .., five] = Stars::ALL;
        self.rounds.unsolved.is_none().then(|| lower.into_iter().find(has_room).unwrap_or(five))
    }

    /// Whether both its times are those of the grade, whose techniques solve it in any order.
    pub(crate) fn is_typical_of(&self, stars: Stars) -> bool {
        !self.rounds.needs_last_resort
            && self.rounds.level() <= stars.ceiling()
            && Pace::ALL.iter().all(|&pace| stars.minutes(pace).contains(&self.minutes(pace)))
    }
}
