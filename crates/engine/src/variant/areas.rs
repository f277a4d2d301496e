//! What follows from the shape of whole houses alone: the rule of 45 and the law of leftovers.
//!
//! ```text
//!   row 1:  a a b b b c c c d      The row adds up to 45, so its d, the *innie*, is 45 - a - b - c.
//!   row 2:                  d      The d below, the *outie*, is a + b + c + d - 45.
//! ```
//!
//! Where the first k rows are nearly k regions, the cells that only the rows have hold the
//! same digits as those that only the regions have.

use std::ops::Range;

use super::layout::{House, Layout};
use super::sets::Cells;

/// More are too many for a person to compare.
const MOST_LEFTOVERS: usize = 4;

/// Cells whose total is known. Their digits need not differ.
#[derive(Clone, Debug)]
pub(super) struct Sum {
    pub cells: Cells,
    pub total: i32,
    /// The houses that it comes from.
    pub area: Range<usize>,
    pub is_outside: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Leftovers {
    /// Rows or columns from the first.
    pub lines: Range<usize>,
    /// The cells in the lines but not in the regions, and the other way round.
    pub sides: [Cells; 2],
}

/// Each house alone, and then perhaps each run of neighbouring rows or columns, by the places of its houses.
pub(super) fn all(layout: &Layout, with_runs: bool) -> impl Iterator<Item = Range<usize>> {
    let size = layout.size;
    let singles = (0..layout.houses.len()).map(|house| house..house + 1);
    let runs = (2..size).take_while(move |_| with_runs).flat_map(move |length| {
        (0..=size - length).flat_map(move |first| {
            [size + first, 2 * size + first].map(|start| start..start + length)
        })
    });
    singles.chain(runs)
}

/// The known totals of no more cells than a house has. The ones of single houses come first, in one order.
pub(super) fn sums(layout: &Layout, with_runs: bool) -> Vec<Sum> {
    let (size, mut sums) = (layout.size, Vec::new());
    if layout.cages.is_empty() {
        return sums;
    }
    // For each house, the cages that reach into it, whole.
    let cages_at = |house: &House| {
        house.cells.iter().filter_map(|cell| layout.cage_at(cell)).map(|cage| cage.cells).collect()
    };
    let reach: Vec<Cells> = layout.houses.iter().map(cages_at).collect();
    for area in all(layout, with_runs) {
        let inside: Cells = layout.houses[area.clone()].iter().map(|house| house.cells).collect();
        let reached: Cells = reach[area.clone()].iter().copied().collect();
        let (mut innies, mut left, mut straddling) =
            (inside, area.len() as i32 * layout.digits.sum(), 0);
        for cage in layout.cages.iter().filter(|cage| cage.cells.meets(inside)) {
            match cage.cells.is_within(inside) {
                true => (innies, left) = (innies - cage.cells, left - cage.sum),
                false => straddling += cage.sum,
            }
        }
        let outies = if inside.is_within(reached) { reached - inside } else { Cells::EMPTY };
        for (cells, total, is_outside) in [(innies, left, false), (outies, straddling - left, true)]
        {
            if (1..=size).contains(&cells.len()) && cells != inside {
                sums.push(Sum { cells, total, area: area.clone(), is_outside });
            }
        }
    }
    sums
}

/// The regions that count for some lines are those that lie more than half inside them.
pub(super) fn leftovers(houses: &[House], size: usize) -> Vec<Leftovers> {
    let of_lines = |lines: Range<usize>| {
        let inside: Cells = houses[lines.clone()].iter().map(|house| house.cells).collect();
        let regions = houses[..size].iter().map(|region| region.cells);
        let regions: Cells = regions.filter(|&region| 2 * (region & inside).len() > size).collect();
        let sides = [inside - regions, regions - inside];
        let count = sides[0].len();
        (count == sides[1].len() && (1..=MOST_LEFTOVERS).contains(&count))
            .then_some(Leftovers { lines, sides })
    };
    (1..size)
        .flat_map(|count| [size..size + count, 2 * size..2 * size + count])
        .filter_map(of_lines)
        .collect()
}
