//! The techniques of the levels that span several houses. Each narrows the candidates of all cells.

use std::array::from_fn;

use crate::classic::grid::{Cell, CellSet};

/// A set of digits for each cell, padded so that each row starts a whole [`Line`].
pub(super) type PerCell = [u16; 96];

/// Nine sets of digits, padded to a vector.
type Line = [u16; 16];

/// Pointing and claiming, by the checker's rule: where a line crosses a box, a digit stays if the other
/// two lines can take it in the other two boxes.
#[inline(always)]
pub(super) fn use_locked_candidates(candidates: &mut PerCell, solution: &PerCell) {
    let all: PerCell = from_fn(|cell| candidates[cell] | solution[cell]);
    for (along, between) in [(1, 9), (9, 1)] {
        for chute in 0..3 {
            let first =
                |line: usize, block: usize| (3 * chute + line) * between + 3 * block * along;
            let triad = |cell: usize| all[cell] | all[cell + along] | all[cell + 2 * along];
            let triads: [[u16; 3]; 3] = from_fn(|line| from_fn(|block| triad(first(line, block))));
            for line in 0..3 {
                let (next, last) = (triads[(line + 1) % 3], triads[(line + 2) % 3]);
                for block in 0..3 {
                    let (left, right) = ((block + 1) % 3, (block + 2) % 3);
                    let possible = next[left] & last[right] | next[right] & last[left];
                    (0..3).for_each(|n| candidates[first(line, block) + n * along] &= possible);
                }
            }
        }
    }
}

#[inline(always)]
fn include(sum: &mut Line, digits: u16, line: &Line) {
    (0..16).for_each(|lane| sum[lane] |= digits & line[lane]);
}

/// A fish is a subset of a digit's rows, so the graph of `houses.rs` serves: one row leads to another
/// if the digit could take the column that it has there. Each bit of a set is another digit's graph.
#[inline(always)]
pub(super) fn use_fish(candidates: &mut PerCell, solution: &PerCell) {
    let mut reaches = [[0; 16]; 9];
    for column in 0..9 {
        let digits: Line = from_fn(|row| if row < 9 { solution[9 * row + column] } else { 0 });
        (0..9).for_each(|row| include(&mut reaches[row], candidates[9 * row + column], &digits));
    }
    for via in 0..9 {
        let beyond = reaches[via];
        for reach in &mut reaches {
            include(reach, reach[via], &beyond);
        }
    }
    for row in 0..9 {
        let mut kept = [0; 16];
        for other in 0..9 {
            include(
                &mut kept,
                reaches[other][row],
                &from_fn(|column| solution[9 * other + column]),
            );
        }
        (0..9).for_each(|column| candidates[9 * row + column] &= kept[column]);
    }
}

/// A pivot xy or xyz sees the pincers xz and yz.
#[inline(always)]
pub(super) fn use_wings(candidates: &mut PerCell, open: &[Cell]) {
    let before = *candidates;
    let lowest = |digits: u16| digits.trailing_zeros() as usize;
    // The cells with up to three candidates, by digit. The last entry takes what is no digit.
    let (mut narrow, mut pairs) = ([0u128; 17], 0);
    for &cell in open {
        let (mut digits, count) = (before[cell.index()], before[cell.index()].count_ones());
        for _ in 0..3 {
            narrow[lowest(digits)] |= u128::from(count <= 3) << cell.index();
            digits &= digits.wrapping_sub(1);
        }
        pairs |= u128::from(count == 2) << cell.index();
    }
    let (narrow, pairs) = (narrow.map(CellSet::from_bits), CellSet::from_bits(pairs));
    for z in 0..9 {
        let with_other = |pincer: Cell| narrow[lowest(before[pincer.index()] ^ 1 << z)];
        let mut pincers = (pairs & narrow[z]).iter();
        while let Some(first) = pincers.next() {
            for second in pincers.clone().filter(|&second| !with_other(first).contains(second)) {
                let near_both = first.peers() & second.peers();
                for pivot in
                    near_both & with_other(first) & with_other(second) & (pairs | narrow[z])
                {
                    let victims =
                        if pairs.contains(pivot) { near_both } else { near_both & pivot.peers() };
                    victims.iter().for_each(|victim| candidates[victim.index()] &= !(1 << z));
                }
            }
        }
    }
}
