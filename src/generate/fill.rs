//! A random full grid, built without ever starting over. Every released seed depends on it.
//!
//! The top band is drawn uniformly. Then each stack draws which three digits each of its columns
//! gets in the two lower bands. In such a band every column has three digits and every digit three
//! columns, so by König's theorem the digits can always be sorted into three full rows.

use super::Random;
use crate::grid::Grid;

/// A box as three lines of three digits. The lines may be rows or columns.
type Triads = [[u8; 3]; 3];

pub(crate) fn fill(random: &mut Random) -> Grid {
    let mut rows = [[0; 9]; 9];
    let first_box = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
    let [second_box, third_box] = other_boxes(first_box, random);
    for (stack, triads) in [first_box, second_box, third_box].into_iter().enumerate() {
        for (row, triad) in rows.iter_mut().zip(triads) {
            row[3 * stack..][..3].copy_from_slice(&random.shuffled(triad));
        }
    }
    let stacks = [0, 3, 6].map(|left| {
        other_boxes([left, left + 1, left + 2].map(|c| [0, 1, 2].map(|r| rows[r][c])), random)
    });
    for band in 0..2 {
        let mut columns: Band =
            std::array::from_fn(|c| random.shuffled(stacks[c / 3][band][c % 3]));
        for row in 0..3 {
            let found = lift_row(&mut columns, row, 0);
            debug_assert!(found);
            rows[3 + 3 * band + row] = columns.map(|column| column[row]);
        }
    }
    // The construction favours some places, such as the top band; a shuffle leaves none special.
    random.isomorph(&Grid::from_values(std::array::from_fn(|cell| rows[cell / 9][cell % 9])))
}

/// A band as nine columns of three digits.
type Band = [[u8; 3]; 9];

/// Draws one of the 56 ways to deal a box's digits to the lines of the two boxes in line with it.
fn other_boxes(triads: Triads, random: &mut Random) -> [Triads; 2] {
    // So many digits of each line go to the next line in the second box, the others in the third.
    let moving_on = match random.below(56) {
        0 => 0,
        1..=27 => 1,
        28..=54 => 2,
        _ => 3,
    };
    let triads = triads.map(|triad| random.shuffled(triad));
    [[2, 1], [1, 2]].map(|[early, late]| {
        std::array::from_fn(|line| {
            std::array::from_fn(|n| {
                triads[(line + if n < moving_on { early } else { late }) % 3][n]
            })
        })
    })
}

/// Swaps digits up within their columns until `row` has nine different ones, none of them `used`.
fn lift_row(columns: &mut [[u8; 3]], row: usize, used: u16) -> bool {
    let Some((column, rest)) = columns.split_first_mut() else { return true };
    for source in row..3 {
        let digit = 1 << column[source];
        if used & digit == 0 && lift_row(rest, row, used | digit) {
            column.swap(row, source);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grids_are_valid_and_favour_no_place() {
        const GRIDS: usize = 18_000;
        let mut random = Random::new("fill", "test");
        // How often each cell repeats the digit of the first cell, and of the last.
        let mut repeats = [[0; 81]; 2];
        for n in 0..GRIDS {
            let grid = fill(&mut random);
            assert!(n > 500 || grid.clues() == 81 && grid.clashes().is_empty(), "{grid}");
            for (cell, value) in grid.values().iter().enumerate() {
                repeats[0][cell] += usize::from(*value == grid.values()[0]);
                repeats[1][80 - cell] += usize::from(*value == grid.values()[80]);
            }
        }
        for (cell, &count) in repeats.iter().flat_map(|counts| counts.iter().enumerate().skip(1)) {
            let (row, column) = (cell / 9, cell % 9);
            let expected = match (row < 3, column < 3) {
                _ if row == 0 || column == 0 => 0,
                (true, true) => 0,
                (false, false) => GRIDS / 9,
                _ => GRIDS / 6,
            };
            assert!(count.abs_diff(expected) <= expected / 11, "cell {cell}: {count}");
        }
    }
}
