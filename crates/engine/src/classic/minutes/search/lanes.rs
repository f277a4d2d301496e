//! The model for sixteen puzzles at once, one to a lane.
//!
//! A cell is nine bits, so lanes are 16 bits wide here. They are plain arrays, which the compiler
//! turns into vectors of whichever instruction set the kernel runs on.

// Cells and houses are addressed by their numbers.
#![allow(clippy::needless_range_loop)]

use std::ops::{BitAnd, BitOr, Not};

use super::{BOX_SINGLE, LAST_CELL, LINE_SINGLE, LOCKED_HIDDEN_SINGLE, NAKED_SINGLE, STUCK};
use crate::classic::grid::{Cell, DigitSet, House};
use crate::classic::simd::{Kernel, Lanes};
use crate::classic::solve::Position;

const LANES: usize = 16;
const NEVER: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq)]
#[repr(align(32))]
struct Wide([u16; LANES]);

macro_rules! lane_by_lane {
    ($(fn $name:ident($a:ident, $b:ident) $value:block)*) => {$(
        #[inline(always)]
        fn $name(mut self, other: Wide) -> Wide {
            for lane in 0..LANES {
                let ($a, $b) = (self.0[lane], other.0[lane]);
                self.0[lane] = $value;
            }
            self
        }
    )*};
}

impl BitAnd for Wide {
    type Output = Wide;
    lane_by_lane! { fn bitand(a, b) { a & b } }
}

impl BitOr for Wide {
    type Output = Wide;
    lane_by_lane! { fn bitor(a, b) { a | b } }
}

impl Not for Wide {
    type Output = Wide;

    #[inline(always)]
    fn not(self) -> Wide {
        self.differing(Wide::all(u16::MAX))
    }
}

impl Wide {
    const ZERO: Wide = Wide::all(0);

    const fn all(value: u16) -> Wide {
        Wide([value; LANES])
    }

    lane_by_lane! {
        fn differing(a, b) { a ^ b }
        fn equals(a, b) { if a == b { u16::MAX } else { 0 } }
        fn least(a, b) { if a < b { a } else { b } }
        fn plus(a, b) { a.saturating_add(b) }
    }
}

/// For each position, the sum over its blanks of the tick at which each is filled.
pub(super) struct SumsOfTicks<'a>(pub &'a [Position]);

impl Kernel for SumsOfTicks<'_> {
    type Output = Vec<u32>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Vec<u32> {
        let mut sums = Vec::with_capacity(self.0.len());
        for positions in self.0.chunks(LANES) {
            let mut games = Games::new(positions);
            while games.round() {}
            let sum = |lane: usize| games.due.iter().map(|due| u32::from(due.0[lane])).sum::<u32>();
            sums.extend((0..positions.len()).map(sum));
        }
        sums
    }
}

struct Games {
    solution: [Wide; 81],
    allowed: [Wide; 81],
    /// All ones for an empty cell.
    open: [Wide; 81],
    due: [Wide; 81],
    now: Wide,
}

impl Games {
    #[inline(always)]
    fn new(positions: &[Position]) -> Games {
        let (none, allowed) = ([Wide::ZERO; 81], [Wide::all(DigitSet::ALL.bits()); 81]);
        let mut games = Games { solution: none, allowed, open: none, due: none, now: Wide::ZERO };
        for (lane, position) in positions.iter().enumerate() {
            for cell in 0..81 {
                games.solution[cell].0[lane] = 1 << (position.solution().values()[cell] - 1);
                games.open[cell].0[lane] =
                    if position.givens().values()[cell] == 0 { NEVER } else { 0 };
            }
            for struck in position.struck.iter() {
                games.allowed[struck.cell.index()].0[lane] &= !DigitSet::only(struck.digit).bits();
            }
        }
        games.due = games.open;
        games
    }

    /// Returns whether any game has a cell left.
    #[inline(always)]
    fn round(&mut self) -> bool {
        let (mut used, mut plain) = ([Wide::ZERO; 27], [Wide::ZERO; 81]);
        for house in 0..27 {
            for place in 0..9 {
                let cell = House::at(house).cell(place).index();
                used[house] = used[house] | self.solution[cell] & !self.open[cell];
            }
        }
        for cell in 0..81 {
            let [block, row, column] = houses(cell);
            plain[cell] =
                self.allowed[cell] & self.open[cell] & !(used[block] | used[row] | used[column]);
        }
        let mut locked = plain;
        lock(&plain, &mut locked, [9, 1]);
        lock(&plain, &mut locked, [1, 9]);
        let (in_plain, in_locked) = (repeated(&plain), repeated(&locked));

        let (mut next, full) = (Wide::all(NEVER), Wide::all(DigitSet::ALL.bits()));
        for cell in 0..81 {
            let ([block, row, column], digit) = (houses(cell), self.solution[cell]);
            let mut is_last = Wide::ZERO;
            for house in [block, row, column] {
                is_last = is_last | (used[house] | digit).equals(full);
            }
            let waits = [
                (LAST_CELL, is_last),
                (BOX_SINGLE, (digit & in_plain[block]).equals(Wide::ZERO)),
                (LINE_SINGLE, (digit & in_plain[row] & in_plain[column]).equals(Wide::ZERO)),
                (
                    LOCKED_HIDDEN_SINGLE,
                    (digit & in_locked[block] & in_locked[row] & in_locked[column])
                        .equals(Wide::ZERO),
                ),
                (NAKED_SINGLE, locked[cell].equals(digit)),
            ];
            let mut wait = Wide::all(NEVER);
            for kind in 0..waits.len() {
                wait = wait.least(Wide::all(waits[kind].0) | !waits[kind].1);
            }
            // A filled cell keeps its time, which is past.
            self.due[cell] = self.due[cell].least(self.now.plus(wait));
            next = next.least(self.due[cell] | !self.open[cell]);
        }
        for lane in 0..LANES {
            // A game that is over stays at `NEVER`.
            if next.0[lane] == NEVER && self.now.0[lane] != NEVER {
                next.0[lane] = self.get_unstuck(lane, &plain);
            }
        }
        self.now = next;
        for cell in 0..81 {
            self.open[cell] = self.open[cell] & !self.due[cell].equals(next);
        }
        next != Wide::all(NEVER)
    }

    /// Returns when the chosen cells are due.
    #[inline(always)]
    fn get_unstuck(&mut self, lane: usize, plain: &[Wide; 81]) -> u16 {
        let mut widths = [u32::MAX; 81];
        for cell in (0..81).filter(|&cell| self.open[cell].0[lane] != 0) {
            widths[cell] = plain[cell].0[lane].count_ones();
        }
        let fewest = widths.into_iter().fold(u32::MAX, u32::min);
        if fewest == u32::MAX {
            return NEVER;
        }
        let mut peers = [None; 81];
        for cell in (0..81).filter(|&cell| widths[cell] == fewest) {
            let has_digit =
                |peer: &Cell| plain[peer.index()].0[lane] & self.solution[cell].0[lane] != 0;
            peers[cell] = Some(Cell::at(cell).peers().iter().filter(has_digit).count());
        }
        let (most, due) = (peers.into_iter().flatten().max(), self.now.0[lane] + STUCK);
        for cell in (0..81).filter(|&cell| peers[cell] == most) {
            self.due[cell].0[lane] = due;
        }
        due
    }
}

#[inline(always)]
fn houses(cell: usize) -> [usize; 3] {
    let [block, row, column] = Cell::at(cell).houses();
    [block.index(), row.index(), column.index()]
}

/// For each house, the digits with two places or more.
#[inline(always)]
fn repeated(cells: &[Wide; 81]) -> [Wide; 27] {
    let mut twice = [Wide::ZERO; 27];
    for house in 0..27 {
        let mut once = Wide::ZERO;
        for place in 0..9 {
            let cell = cells[House::at(house).cell(place).index()];
            (twice[house], once) = (twice[house] | once & cell, once | cell);
        }
    }
    twice
}

/// Pointing and claiming along rows or along columns. `across` is the distance from one line to the
/// next, and `along` from one of its cells to the next.
#[inline(always)]
fn lock(plain: &[Wide; 81], locked: &mut [Wide; 81], [across, along]: [usize; 2]) {
    for band in 0..3 {
        let mut triads = [[Wide::ZERO; 3]; 3];
        for line in 0..3 {
            for place in 0..9 {
                let cell = plain[(3 * band + line) * across + place * along];
                triads[line][place / 3] = triads[line][place / 3] | cell;
            }
        }
        let (mut pointing, mut claiming) = (triads, triads);
        for line in 0..3 {
            for block in 0..3 {
                let triad = triads[line][block];
                pointing[line][block] =
                    triad & !(triads[(line + 1) % 3][block] | triads[(line + 2) % 3][block]);
                claiming[line][block] =
                    triad & !(triads[line][(block + 1) % 3] | triads[line][(block + 2) % 3]);
            }
        }
        for line in 0..3 {
            for block in 0..3 {
                let pointed = pointing[line][(block + 1) % 3] | pointing[line][(block + 2) % 3];
                let claimed = claiming[(line + 1) % 3][block] | claiming[(line + 2) % 3][block];
                for place in 3 * block..3 * block + 3 {
                    let cell = (3 * band + line) * across + place * along;
                    locked[cell] = locked[cell] & !(pointed | claimed);
                }
            }
        }
    }
}
