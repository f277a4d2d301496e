//! Naked and hidden singles and nothing else, on a board in each lane.
//!
//! The checker's own sweep cannot serve here: it also applies locked candidates, which would make
//! some puzzles seem less deep than they are.

// Words are addressed by their column and their row within a band.
#![allow(clippy::needless_range_loop)]

use super::board::Board;
use crate::classic::simd::fields::{FULL, GUARDS, drop_lowest, nonzero, spread};
use crate::classic::simd::{Kernel, LaneArray, Lanes, MAX_LANES, Simd, set_bits};

/// The board once singles have run out, or nothing if they lead to a contradiction.
pub fn settle(simd: Simd, board: &Board) -> Option<Board> {
    simd.run(Settle(board))
}

/// Tries the candidates of a settled board, but for those known to be `harmless`, and gives those
/// from which singles lead to a contradiction.
pub fn refuted(simd: Simd, board: &Board, harmless: &Board) -> Board {
    simd.run(Trials { board: *board, harmless, builds_on_finds: false, rounds: u8::MAX })
}

/// The candidates that trials refute, where later trials do without what earlier ones have refuted.
/// That finds more than [`refuted`], and nothing just when that finds nothing. A trial ends after so many
/// `rounds` of singles, of which no board has `u8::MAX`.
pub(crate) fn refuted_in_turn(simd: Simd, board: &Board, harmless: &Board, rounds: u8) -> Board {
    simd.run(Trials { board: *board, harmless, builds_on_finds: true, rounds })
}

struct Settle<'a>(&'a Board);

impl Kernel for Settle<'_> {
    type Output = Option<Board>;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Option<Board> {
        let mut words = [LaneArray::default(); 27];
        set(&mut words, 0, self.0);
        loop {
            let (dead, stuck) = sweep::<V>(&mut words);
            if (dead | stuck) & 1 != 0 {
                return (dead & 1 == 0).then(|| get(&words, 0));
            }
        }
    }
}

struct Trials<'a> {
    board: Board,
    harmless: &'a Board,
    builds_on_finds: bool,
    rounds: u8,
}

impl Kernel for Trials<'_> {
    type Output = Board;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Board {
        let (mut board, mut refuted) = (self.board, Board::NONE);
        let mut waiting = board.open().without(self.harmless);
        let (mut words, mut serving) = ([LaneArray::default(); 27], [(0, 0); MAX_LANES]);
        let (mut word, mut busy) = (0, (1 << V::COUNT) - 1);
        let (mut finished, mut rounds_left) = (busy, [0; MAX_LANES]);
        loop {
            for lane in set_bits(finished).map(|lane| lane % MAX_LANES) {
                while word < 27 && waiting.0[word] == 0 {
                    word += 1;
                }
                if word == 27 {
                    busy &= !(1 << lane);
                    continue;
                }
                let bit = waiting.0[word].trailing_zeros();
                waiting.0[word] ^= 1 << bit;
                set(&mut words, lane, &board);
                words[word].0[lane] &= !(0x1ff << (bit / 10 * 10)) | 1 << bit;
                (serving[lane], rounds_left[lane]) = ((word, 1 << bit), self.rounds);
            }
            if busy == 0 {
                return refuted;
            }
            let (dead, stuck) = sweep::<V>(&mut words);
            for (word, bit) in set_bits(dead & busy).map(|lane| serving[lane % MAX_LANES]) {
                refuted.0[word] |= bit;
                if self.builds_on_finds {
                    board.0[word] &= !bit;
                }
            }
            // Whatever follows from a harmless candidate is harmless too.
            for lane in set_bits(stuck & busy) {
                waiting = waiting.without(&get(&words, lane % MAX_LANES).placed());
            }
            finished = dead | stuck;
            if self.rounds < u8::MAX {
                for lane in 0..V::COUNT {
                    rounds_left[lane] = rounds_left[lane].saturating_sub(1);
                    finished |= u32::from(rounds_left[lane] == 0) << lane;
                }
            }
            finished &= busy;
        }
    }
}

#[inline(always)]
fn set(words: &mut [LaneArray; 27], lane: usize, board: &Board) {
    for word in 0..27 {
        words[word].0[lane] = board.0[word];
    }
}

#[inline(always)]
fn get(words: &[LaneArray; 27], lane: usize) -> Board {
    let mut board = Board::NONE;
    for word in 0..27 {
        board.0[word] = words[word].0[lane];
    }
    board
}

/// The digits that some cells have at least once and at least twice, and those placed there.
#[derive(Clone, Copy)]
struct Tally<V> {
    once: V,
    twice: V,
    placed: V,
}

impl<V: Lanes> Tally<V> {
    #[inline(always)]
    fn and(self, other: Tally<V>) -> Tally<V> {
        let twice = self.twice | other.twice | self.once & other.once;
        Tally { once: self.once | other.once, twice, placed: self.placed | other.placed }
    }

    /// The tally of the next band, so that three of them make a column.
    #[inline(always)]
    fn turned(self) -> Tally<V> {
        Tally { once: turned(self.once), twice: turned(self.twice), placed: turned(self.placed) }
    }
}

#[inline(always)]
fn turned<V: Lanes>(fields: V) -> V {
    (fields << 10 | fields >> 20) & V::splat(FULL)
}

/// Plays all singles at once. Returns the lanes with a contradiction, and the others where nothing
/// has changed.
///
/// A board with fewer candidates never takes more sweeps to fail. So trials of a few rounds end the
/// same in any order, and on any number of lanes.
#[inline(always)]
fn sweep<V: Lanes>(words: &mut [LaneArray; 27]) -> (u32, u32) {
    let zero = V::splat(0);
    let none = Tally { once: zero, twice: zero, placed: zero };
    let (mut rows, mut boxes, mut columns) = ([none; 3], [none; 3], [none; 9]);
    let (mut placed, mut everywhere, mut faults) = ([zero; 27], V::splat(FULL), zero);
    for c in 0..9 {
        let mut triad = none;
        for r in 0..3 {
            let cell = V::load(&words[3 * c + r].0);
            let own = cell & !spread(nonzero(drop_lowest(cell)));
            faults = faults | own & (rows[r].placed | triad.placed | boxes[c / 3].placed);
            let tally = Tally { once: cell, twice: zero, placed: own };
            (placed[3 * c + r], rows[r], triad) = (own, rows[r].and(tally), triad.and(tally));
        }
        let next = triad.turned();
        faults = faults | triad.placed & next.placed;
        (boxes[c / 3], columns[c]) = (boxes[c / 3].and(triad), triad.and(next).and(next.turned()));
        everywhere = everywhere & columns[c].once;
    }
    for n in 0..3 {
        everywhere = everywhere & rows[n].once & boxes[n].once;
    }
    let (mut changes, mut has_room) = (zero, V::splat(GUARDS));
    for c in 0..9 {
        let (column, block) = (columns[c], boxes[c / 3]);
        for r in 0..3 {
            let old = V::load(&words[3 * c + r].0);
            let hidden = old & !(rows[r].twice & column.twice & block.twice);
            let taken = rows[r].placed | column.placed | block.placed;
            let cell = (old & !spread(nonzero(hidden)) | hidden) & !taken | placed[3 * c + r];
            faults = faults | drop_lowest(hidden);
            (changes, has_room) = (changes | old ^ cell, has_room & nonzero(cell));
            cell.store(&mut words[3 * c + r].0);
        }
    }
    let dead = !(faults | everywhere ^ V::splat(FULL) | has_room ^ V::splat(GUARDS)).zero_lanes();
    (dead, changes.zero_lanes() & !dead)
}
