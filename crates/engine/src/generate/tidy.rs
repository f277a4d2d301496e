//! Clues that look chosen. Seeds with stars rest on this.

use crate::board::Constraints;

/// The clues of each box or region, row and column.
fn counts<'a>(givens: &'a [u8], constraints: &'a Constraints) -> impl Iterator<Item = usize> {
    let lines = 2 * constraints.shape.size() * constraints.shape.corners().count();
    let count = |cells: &[usize]| cells.iter().filter(|&&cell| givens[cell] != 0).count();
    constraints
        .houses
        .iter()
        .take(constraints.blocks + lines)
        .map(move |house| count(&house.members))
}

pub(super) fn has_every_digit(givens: &[u8], size: usize) -> bool {
    (givens.iter().fold(1u32, |all, digit| all | 1 << digit) >> 1).count_ones() as usize == size
}

/// Whether every digit is given, and every house has a clue.
pub(super) fn has_no_gap(givens: &[u8], constraints: &Constraints) -> bool {
    has_every_digit(givens, constraints.shape.size())
        && counts(givens, constraints).all(|count| count > 0)
}

/// Whether it has no gap, and every house has nearly its share of the clues: within 2 at 9x9.
pub(super) fn is_tidy(givens: &[u8], constraints: &Constraints) -> bool {
    let (size, clues) = (constraints.shape.size(), givens.iter().filter(|&&d| d != 0).count());
    let is_near = |count: usize| {
        (count * givens.len()).abs_diff(clues * size) <= (size + 2) / 4 * givens.len()
    };
    counts(givens, constraints).all(is_near) && has_no_gap(givens, constraints)
}
