//! The time that the search for singles takes, which is the first term of the model.

mod lanes;
#[cfg(test)]
mod plain;

use std::ops::RangeInclusive;

use crate::classic::simd::Simd;
use crate::classic::solve::Position;
use crate::scales::Level;

/// The ticks until a move is noticed.
const LAST_CELL: u16 = 1;
const BOX_SINGLE: u16 = 2;
const LINE_SINGLE: u16 = 3;
const LOCKED_HIDDEN_SINGLE: u16 = 8;
const NAKED_SINGLE: u16 = 20;
const STUCK: u16 = 22;

/// Times are whole hundredths of a second, so that they compare the same everywhere.
const PER_BLANK: u32 = 240;
const PER_TICK: u32 = 32;

/// From all blanks at the first tick, to one at a time with the longest wait of the level.
pub(crate) fn possible_search_times(
    blanks: RangeInclusive<usize>,
    level: Option<Level>,
) -> RangeInclusive<u32> {
    let (fewest, most) = (*blanks.start() as u32, *blanks.end() as u32);
    let wait = u32::from(if level == Some(Level::Easy) { BOX_SINGLE } else { STUCK });
    fewest * (PER_BLANK + PER_TICK)..=most * PER_BLANK + PER_TICK * wait * most * (most + 1) / 2
}

/// In hundredths of a second.
pub(crate) fn search_times(positions: &[Position]) -> Vec<u32> {
    let ticks = Simd::best().run(lanes::SumsOfTicks(positions));
    let time = |(position, ticks): (&Position, u32)| {
        PER_BLANK * (81 - position.givens().clues() as u32) + PER_TICK * ticks
    };
    positions.iter().zip(ticks).map(time).collect()
}
