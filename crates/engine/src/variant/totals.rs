//! Cages whose sums cannot all hold, whatever the digits. A search would take years to see that.

use super::areas;
use super::layout::Layout;
use super::sets::Cells;
use crate::listing;

/// Larger than any total, and small enough that a product fits.
const PRIME: i64 = (1 << 31) - 1;

/// What is wrong with the sums, as a sentence, if the totals of the houses tell.
pub(super) fn contradiction(layout: &Layout) -> Option<String> {
    if layout.cages.is_empty() {
        return None;
    }
    areas::all(layout, true).find_map(|area| of_area(layout, area)).or_else(|| {
        (!have_a_common_solution(layout))
            .then(|| "the cages' sums do not agree with the totals of the houses".into())
    })
}

/// The cages inside some houses have to leave their other cells a total that those can have.
fn of_area(layout: &Layout, area: std::ops::Range<usize>) -> Option<String> {
    let houses = &layout.houses[area];
    let inside: Cells = houses.iter().map(|house| house.cells).collect();
    let cages = || layout.cages.iter().filter(|cage| cage.cells.is_within(inside));
    let (caged, total) =
        (cages().map(|cage| cage.sum).sum::<i32>(), houses.len() as i32 * layout.digits.sum());
    let others = (inside - cages().map(|cage| cage.cells).collect()).len() as i32;
    // A digit comes once in each of the houses.
    let least: i32 = (0..others).map(|cell| 1 + cell / houses.len() as i32).sum();
    let most = others * (layout.size as i32 + 1) - least;
    let names = || listing::all(houses.iter().map(ToString::to_string));
    (!(least..=most).contains(&(total - caged))).then(|| match others {
        0 => format!("the cages in {} add up to {caged}, not {total}", names()),
        _ => format!(
            "the cages in {} add up to {caged}, which leaves an impossible {} for the other cells",
            names(),
            total - caged
        ),
    })
}

/// Each house and each cage is a linear equation. This is Gauss's elimination, modulo a prime.
fn have_a_common_solution(layout: &Layout) -> bool {
    let count = layout.cells.len();
    let houses = layout.houses.iter().map(|house| (house.cells, layout.digits.sum()));
    let mut earlier: Vec<(usize, Vec<i64>)> = Vec::new();
    for (cells, total) in houses.chain(layout.cages.iter().map(|cage| (cage.cells, cage.sum))) {
        let mut equation = vec![0; count + 1];
        cells.iter().for_each(|cell| equation[cell] = 1);
        equation[count] = total.into();
        for (pivot, other) in &earlier {
            let (own, theirs) = (equation[*pivot], other[*pivot]);
            if own != 0 {
                equation
                    .iter_mut()
                    .zip(other)
                    .for_each(|(a, b)| *a = (*a * theirs - b * own).rem_euclid(PRIME));
            }
        }
        match equation.iter().position(|&factor| factor != 0) {
            Some(pivot) if pivot == count => return false,
            pivot => earlier.extend(pivot.map(|pivot| (pivot, equation))),
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::variant::{Cage, Cell, Grid};
    use crate::{Level, Monitor, samples};

    /// Cages of four cells and the mean sum, but the first `changed` has 1 more and the second 1 less.
    fn in_fours(changed: [usize; 2], cell_at: fn(usize) -> usize) -> Grid {
        let cage = |n: usize| Cage {
            cells: (4 * n..4 * n + 4).map(|at| Cell::at(cell_at(at), 16)).collect(),
            sum: 34 + u16::from(n == changed[0]) - u16::from(n == changed[1]),
        };
        Grid::new(vec![0; 256]).unwrap().with_cages((0..64).map(cage).collect()).unwrap()
    }

    #[test]
    fn a_wrong_total_ends_the_search_and_is_named() {
        let reason =
            |grid: Grid| grid.solve(Monitor::NONE).unwrap().puzzle.unwrap_err().to_string();
        assert!(
            reason(in_fours([0, 4], |at| at))
                .ends_with("the cages in row 1 add up to 137, not 136")
        );
        assert!(
            reason(in_fours([0, 4], |at| at % 16 * 16 + at / 16))
                .contains("in column 1 add up to 137")
        );
        assert!(!have_a_common_solution(&Layout::of(&in_fours([0, 1], |at| at))));
    }

    #[test]
    fn the_sums_of_proper_killers_agree() {
        for kind in ["4x4+killer", "6x6+jigsaw+killer", "x+killer", "windoku+killer"] {
            for puzzle in samples::variants(kind, Level::Easy, 10) {
                assert_eq!(contradiction(&Layout::of(puzzle.givens())), None);
            }
        }
    }
}
