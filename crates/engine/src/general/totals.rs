//! Cages whose sums cannot all hold, whatever the digits. A search would take years to see that.

use super::layout::Layout;
use super::sets::Cells;
use crate::message;
use crate::words::{Message, all};

/// Larger than any total, and small enough that a product fits.
const PRIME: i64 = (1 << 31) - 1;

/// What is wrong with the sums, if the totals of the houses tell.
pub(super) fn contradiction<const W: usize>(layout: &Layout<W>) -> Option<Message> {
    if layout.cages.is_empty() {
        return None;
    }
    layout
        .areas(true)
        .find_map(|area| of_area(layout, area))
        .or_else(|| (!have_a_common_solution(layout)).then(|| message!("totals-disagree")))
}

/// The cages inside some houses have to leave their other cells a total that those can have.
fn of_area<const W: usize>(layout: &Layout<W>, area: std::ops::Range<usize>) -> Option<Message> {
    let (inside, houses) = (layout.cells_in(area.clone()), &layout.houses[area]);
    let cages = || layout.cages.iter().filter(|cage| cage.cells.is_within(inside));
    let (caged, total) =
        (cages().map(|cage| cage.sum).sum::<i32>(), houses.len() as i32 * layout.digits.sum());
    let others = (inside - cages().map(|cage| cage.cells).collect::<Cells<W>>()).len() as i32;
    // A digit comes once in each of the houses.
    let least: i32 = (0..others).map(|cell| 1 + cell / houses.len() as i32).sum();
    let most = others * (layout.size as i32 + 1) - least;
    (!(least..=most).contains(&(total - caged))).then(|| {
        let id = if others == 0 { "totals-wrong" } else { "totals-impossible" };
        message!(
            id,
            caged,
            total,
            left = total - caged,
            houses = all(houses.iter().map(|house| house.name))
        )
    })
}

/// Each house and each cage is a linear equation. This is Gauss's elimination, modulo a prime.
pub(super) fn have_a_common_solution<const W: usize>(layout: &Layout<W>) -> bool {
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
