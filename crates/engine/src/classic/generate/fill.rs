//! A random full grid, built without ever starting over. Every released seed depends on it.
//!
//! The top band is drawn uniformly. Then each stack draws which three digits each of its columns
//! gets in the two lower bands. In such a band every column has three digits and every digit three
//! columns, so by König's theorem the digits can always be sorted into three full rows.

use std::array::from_fn;

use crate::classic::grid::Grid;
use crate::random::Random;

/// A box as three lines of three digits. The lines may be rows or columns.
type Triads = [[u8; 3]; 3];

pub fn fill(random: &mut Random) -> Grid {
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
        let mut columns: Band = from_fn(|c| random.shuffled(stacks[c / 3][band][c % 3]));
        lift_row::<3, 27>(&mut columns);
        lift_row::<2, 8>(&mut columns);
        for row in 0..3 {
            rows[3 + 3 * band + row] = columns.map(|column| column[row]);
        }
    }
    // The construction favours some places, such as the top band; a shuffle leaves none special.
    random.isomorph(&Grid::from_values(from_fn(|cell| rows[cell / 9][cell % 9])))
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
        from_fn(|line| {
            from_fn(|n| triads[(line + if n < moving_on { early } else { late }) % 3][n])
        })
    })
}

/// Swaps one of each column's last `LEFT` digits to the top of those, so that the row has all nine. Of
/// the ways to do so it takes the first, counting from the left. A box has `PICKS` ways to give three.
fn lift_row<const LEFT: usize, const PICKS: usize>(columns: &mut Band) {
    let row = 3 - LEFT;
    let bits: [[u16; LEFT]; 9] = columns.map(|column| from_fn(|n| 1 << column[row + n]));
    let pick = |left: usize, n: usize| {
        bits[left][n / LEFT / LEFT] | bits[left + 1][n / LEFT % LEFT] | bits[left + 2][n % LEFT]
    };
    let seconds: [u16; PICKS] = from_fn(|n| pick(3, n));
    let [a, b, c]: [u16; 3] = from_fn(|n| bits[6 + n].iter().sum());
    // The second box's picks are tried all at once. The third box has no choice.
    let complete = |first: u16| {
        let fits = |second: u16| {
            let third = !(first | second);
            (first & second == 0) & (third & a != 0) & (third & b != 0) & (third & c != 0)
        };
        let numbered: [u16; PICKS] = from_fn(|n| if fits(seconds[n]) { n as u16 } else { 99 });
        let second = *seconds.get(usize::from(numbered.into_iter().min()?))?;
        Some([first, second, !(first | second)])
    };
    let picks = (0..PICKS).find_map(|n| complete(pick(0, n))).expect("König's theorem");
    for (n, column) in columns.iter_mut().enumerate() {
        let source: usize =
            (1..LEFT).map(|at| at * usize::from(bits[n][at] & picks[n / 3] != 0)).sum();
        column.swap(row, row + source);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lift_row_plainly(columns: &mut [[u8; 3]], row: usize, used: u16) -> bool {
        let Some((column, rest)) = columns.split_first_mut() else { return true };
        let source = (row..3).find(|&source| {
            let digit = 1 << column[source];
            used & digit == 0 && lift_row_plainly(rest, row, used | digit)
        });
        source.map(|source| column.swap(row, source)).is_some()
    }

    #[test]
    fn rows_are_lifted_as_by_backtracking() {
        let mut random = Random::new("rows", "test");
        for _ in 0..5000 {
            let boxes = [(); 3].map(|()| random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]));
            let mut columns: Band = from_fn(|c| from_fn(|row| boxes[c / 3][c % 3 * 3 + row]));
            let mut expected = columns;
            assert!((0..3).all(|row| lift_row_plainly(&mut expected, row, 0)));
            lift_row::<3, 27>(&mut columns);
            lift_row::<2, 8>(&mut columns);
            assert_eq!(columns, expected);
        }
    }

    #[test]
    fn grids_are_valid_and_favour_no_place() {
        const GRIDS: usize = 18_000;
        let mut random = Random::new("fill", "test");
        // How often each cell repeats the digit of the first cell, and of the last.
        let mut repeats = [[0; 81]; 2];
        for n in 0..GRIDS {
            let grid = fill(&mut random);
            assert!(n > 500 || grid.clues() == 81 && !grid.has_clashes(), "{grid}");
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
