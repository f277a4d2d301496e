//! Subsets in all 27 houses at once, with the solution's help.
//!
//! Within a house, name each cell by the digit that it has in the solution. The candidates are then a
//! graph on the nine digits: a leads to b if the cell named a could also be b.
//!
//! ```text
//!   cell   candidates   leads to   reaches
//!   1      1 2          2          1 2          1 and 2 reach only each other: a naked pair.
//!   2      1 2          1          1 2
//!   3      2 3 4        2, 4       1 2 3 4      Only 3 and 4 reach 3 or 4: a hidden pair.
//!   4      3 4          3          1 2 3 4      Either of the two takes the 2 out of cell 3.
//! ```
//!
//! So no subset is searched for. Candidate b leaves cell a just if b does not reach a. The smallest
//! naked subset that says so is what b reaches, and the smallest hidden one is what reaches a.

use std::array::from_fn;

/// The houses, padded to a whole number of vectors.
const LANES: usize = 32;

/// A set of digits for each house. The compiler turns each loop over one into a few instructions.
pub(super) type PerHouse = [u16; LANES];

/// For each digit and house, the candidates of the cell that has that digit. A filled cell has none.
#[repr(align(64))]
pub(super) struct Houses(pub [PerHouse; 9]);

#[inline(always)]
fn all_if(condition: bool) -> u16 {
    0u16.wrapping_sub(condition.into())
}

#[inline(always)]
fn drop_lowest(bits: u16) -> u16 {
    bits & bits.wrapping_sub(1)
}

#[inline(always)]
fn has_up_to_three(bits: u16) -> bool {
    drop_lowest(drop_lowest(drop_lowest(bits))) == 0
}

impl Houses {
    pub const FILLED: Houses = Houses([[0; LANES]; 9]);

    /// The digits of the filled cells.
    #[inline(always)]
    pub fn placed(&self) -> PerHouse {
        let mut placed = [0; LANES];
        for (digit, cells) in self.0.iter().enumerate() {
            for house in 0..LANES {
                placed[house] |= all_if(cells[house] == 0) & 1 << digit;
            }
        }
        placed
    }

    /// Removes what subsets do, in each house for itself: those up to triples, or all.
    #[inline(always)]
    pub fn use_subsets(&mut self, has_quads: bool) {
        // Warshall's algorithm.
        let mut reaches = self.0;
        for via in 0..9 {
            let beyond = reaches[via];
            for reach in &mut reaches {
                for house in 0..LANES {
                    reach[house] |= all_if(reach[house] & 1 << via != 0) & beyond[house];
                }
            }
        }
        let mut in_naked_subset: PerHouse = from_fn(|_| all_if(has_quads));
        for (digit, reach) in reaches.iter().enumerate() {
            for house in 0..LANES {
                in_naked_subset[house] |= all_if(has_up_to_three(reach[house])) & 1 << digit;
            }
        }
        for (digit, cells) in self.0.iter_mut().enumerate() {
            let mut reached_by = [0; LANES];
            for (other, reach) in reaches.iter().enumerate() {
                for house in 0..LANES {
                    reached_by[house] |= all_if(reach[house] & 1 << digit != 0) & 1 << other;
                }
            }
            for house in 0..LANES {
                let is_hidden = all_if(has_up_to_three(reached_by[house]));
                cells[house] &= reached_by[house] | !(is_hidden | in_naked_subset[house]);
            }
        }
    }
}
