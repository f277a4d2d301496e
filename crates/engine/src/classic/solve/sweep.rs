//! Propagation for a vector of boards at once, one board to a lane.
//!
//! ```text
//!              lane 0    lane 1    lane 2   ...
//!   word 0   | board A | board B | board C |      Lanes never talk to each other, so a sweep
//!   word 1   | board A | board B | board C |      has no shuffle, table or branch: only AND,
//!     ...                                         OR, shifts and additions.
//!   word 26  | board A | board B | board C |
//! ```
//!
//! The unit of reasoning is the *triad*, the three cells where a line crosses a box. In a band, a
//! digit takes three triads that share no row and no box, and likewise in a stack. Striking out the
//! triads that fit no such choice does the work of all eliminations along lines, pointing and
//! claiming, and turns every hidden single into a hidden single in a box.

// The indices are the algebra here: `r + 1` and `r + 2` are the other two rows.
#![allow(clippy::needless_range_loop)]

use super::board::Board;
use crate::classic::simd::fields::{
    FULL, GUARDS, ONES, at_least_two, drop_lowest, nonzero, spread,
};
use crate::classic::simd::{LaneArray, Lanes};

/// A board in each lane.
#[derive(Default)]
pub(super) struct Boards {
    words: [LaneArray; 27],
    /// For each stack, the cells that had several candidates in the last sweep, as in [`gather`].
    open: [LaneArray; 3],
    /// The cells with three or more candidates, as of the last [`Boards::mark_wide_cells`].
    wide: [LaneArray; 3],
}

/// What a sweep found, as one bit for each lane.
pub(super) struct Swept {
    /// The board has no solution.
    pub dead: u32,
    /// No cell was solved. If none is open either, the sweep has verified a solution.
    pub stuck: u32,
}

impl Boards {
    #[inline(always)]
    pub fn get(&self, lane: usize) -> Board {
        let mut board = Board([0; 27]);
        for word in 0..27 {
            board.0[word] = self.words[word].0[lane];
        }
        board
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, board: &Board) {
        for word in 0..27 {
            self.words[word].0[lane] = board.0[word];
        }
        // No sweep gives this value, so the next one cannot seem stuck.
        self.open[0].0[lane] = u32::MAX;
    }

    #[inline(always)]
    pub fn word(&mut self, lane: usize, word: usize) -> &mut u32 {
        &mut self.words[word].0[lane]
    }

    #[inline(always)]
    pub fn open_cells(&self, lane: usize) -> u128 {
        join(&self.open, lane)
    }

    #[inline(always)]
    pub fn wide_cells(&self, lane: usize) -> u128 {
        join(&self.wide, lane)
    }

    /// Applies locked candidates and singles to each stack in turn.
    #[inline(always)]
    pub fn sweep<V: Lanes>(&mut self) -> Swept {
        let zero = V::splat(0);
        let mut row_triads = [[zero; 3]; 3];
        for stack in 1..3 {
            row_triads[stack] = across(&self.load(stack));
        }
        let (mut faults, mut changes) = (zero, zero);
        // Spelled out, because the compiler keeps a loop and indexes the triads in memory.
        self.sweep_stack(0, &mut row_triads, &mut faults, &mut changes);
        self.sweep_stack(1, &mut row_triads, &mut faults, &mut changes);
        self.sweep_stack(2, &mut row_triads, &mut faults, &mut changes);
        let dead = !faults.zero_lanes();
        Swept { dead, stuck: changes.zero_lanes() & !dead }
    }

    #[inline(always)]
    fn sweep_stack<V: Lanes>(
        &mut self,
        stack: usize,
        row_triads: &mut [[V; 3]; 3],
        faults: &mut V,
        changes: &mut V,
    ) {
        let mut cells = self.load::<V>(stack);

        // A row's triad keeps a digit if the other two rows can take it in the other two boxes.
        let (left, right) = (row_triads[(stack + 1) % 3], row_triads[(stack + 2) % 3]);
        for r in 0..3 {
            let possible = crosswise(&left, &right, r);
            for c in 0..3 {
                cells[c][r] = cells[c][r] & possible;
            }
        }

        // Now the columns. The other two boxes are the other two cells of the same words.
        let mut column_triads = down(&cells);
        let (mut above, mut below) = (column_triads, column_triads);
        for c in 0..3 {
            above[c] = column_triads[c] << 10 | column_triads[c] >> 20;
            below[c] = column_triads[c] >> 10 | column_triads[c] << 20;
        }
        for c in 0..3 {
            let possible = crosswise(&above, &below, c);
            column_triads[c] = column_triads[c] & possible;
            for r in 0..3 {
                cells[c][r] = cells[c][r] & possible;
            }
        }

        // A digit in just one row and one column of its box is a hidden single.
        let rows = across(&cells);
        let repeated = at_least_two(rows) | at_least_two(column_triads);
        let missing = (rows[0] | rows[1] | rows[2]) ^ V::splat(FULL);

        let zero = V::splat(0);
        let (mut borrows, mut open, mut solved_digits) = (zero, zero, zero);
        let mut unsolved = cells;
        for c in 0..3 {
            for r in 0..3 {
                let has_hidden = spread(nonzero(cells[c][r] & !repeated));
                let cell = cells[c][r] & !(repeated & has_hidden);
                // Only a cell without candidates borrows from its guard bit.
                let less_one = cell - V::splat(ONES);
                borrows = borrows | less_one;
                let has_several = nonzero(cell & less_one);
                open = gather(open, has_several);
                unsolved[c][r] = spread(has_several);
                solved_digits = solved_digits | cell & !unsolved[c][r];
                cells[c][r] = cell;
            }
        }

        // Solved digits leave the rest of their box. Their lines follow through the triads.
        for c in 0..3 {
            for r in 0..3 {
                cells[c][r] = cells[c][r] & !(solved_digits & unsolved[c][r]);
                cells[c][r].store(&mut self.words[9 * stack + 3 * c + r].0);
            }
        }

        row_triads[stack] = across(&cells);
        *faults = *faults | missing | borrows & V::splat(GUARDS);
        *changes = *changes | open ^ V::load(&self.open[stack].0);
        open.store(&mut self.open[stack].0);
    }

    /// The lanes where a box has one digit in two solved cells, or two hidden singles in one cell.
    /// Sweeps let that pass, since a search meets it again as a digit without a place.
    #[inline(always)]
    pub fn clashing_singles<V: Lanes>(&self) -> u32 {
        let zero = V::splat(0);
        let mut clashes = zero;
        for stack in 0..3 {
            let cells = self.load::<V>(stack);
            let repeated = at_least_two(across(&cells)) | at_least_two(down(&cells));
            let mut solved_digits = zero;
            for &cell in cells.as_flattened() {
                let solved = cell & !spread(nonzero(drop_lowest(cell)));
                clashes = clashes | solved_digits & solved | drop_lowest(cell & !repeated);
                solved_digits = solved_digits | solved;
            }
        }
        !clashes.zero_lanes()
    }

    /// Finds the cells with three or more candidates, for [`Boards::wide_cells`].
    #[inline(always)]
    pub fn mark_wide_cells<V: Lanes>(&mut self) {
        for stack in 0..3 {
            let mut wide = V::splat(0);
            for word in &self.words[9 * stack..9 * stack + 9] {
                wide = gather(wide, nonzero(drop_lowest(drop_lowest(V::load(&word.0)))));
            }
            wide.store(&mut self.wide[stack].0);
        }
    }

    /// A stack's words by column and row.
    #[inline(always)]
    fn load<V: Lanes>(&self, stack: usize) -> [[V; 3]; 3] {
        let mut cells = [[V::splat(0); 3]; 3];
        for c in 0..3 {
            for r in 0..3 {
                cells[c][r] = V::load(&self.words[9 * stack + 3 * c + r].0);
            }
        }
        cells
    }
}

/// The digits of each row's triad.
#[inline(always)]
fn across<V: Lanes>([a, b, c]: &[[V; 3]; 3]) -> [V; 3] {
    [a[0] | b[0] | c[0], a[1] | b[1] | c[1], a[2] | b[2] | c[2]]
}

/// The digits of each column's triad.
#[inline(always)]
fn down<V: Lanes>([a, b, c]: &[[V; 3]; 3]) -> [V; 3] {
    [a[0] | a[1] | a[2], b[0] | b[1] | b[2], c[0] | c[1] | c[2]]
}

/// The digits that two boxes can hold on the two lines other than `line`, one on each.
#[inline(always)]
fn crosswise<V: Lanes>(first: &[V; 3], second: &[V; 3], line: usize) -> V {
    let (next, last) = ((line + 1) % 3, (line + 2) % 3);
    first[next] & second[last] | first[last] & second[next]
}

/// Shifts one word's guard bits into a set of cells. After a stack's nine words, word `w` has its
/// three cells at bits `w + 1`, `w + 11` and `w + 21`.
#[inline(always)]
fn gather<V: Lanes>(set: V, guards: V) -> V {
    set >> 1 | guards
}

/// One lane's three sets of cells as one, 32 bits to a stack.
#[inline(always)]
fn join(stacks: &[LaneArray; 3], lane: usize) -> u128 {
    u128::from(stacks[0].0[lane])
        | u128::from(stacks[1].0[lane]) << 32
        | u128::from(stacks[2].0[lane]) << 64
}
