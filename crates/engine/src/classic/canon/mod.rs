//! The minlex form: of all a grid's isomorphs, the one that is least as a line of 81 characters.
//!
//! The form is built row by row, keeping every [`Draft`] that ties for the least start. Columns
//! that have been blank so far stay unordered until a clue tells them apart, which is why a puzzle
//! needs a few dozen drafts and not 3,359,232.

mod draft;
mod full;
mod plain;

use crate::classic::grid::Grid;
use draft::Draft;

/// A grid by rows, and by columns.
type Views = [[[u8; 9]; 9]; 2];

/// The orders of three things. The first two leave the first thing in place.
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// The minlex form of a grid, with blanks before digits. Two grids have the same form exactly when
/// one is the other with its digits renamed, lines, bands or stacks swapped, or transposed.
pub fn canonical(grid: &Grid) -> Grid {
    let views = views(grid);
    // Drafts count on a line's digits being different.
    if views.iter().flatten().any(repeats_a_digit) {
        return plain::canonical(&views);
    }
    let is_solution = grid.clues() == 81;
    let (mut drafts, first_row) = match is_solution {
        true => (full::drafts_of_one_row(&views), 1),
        false => (vec![Draft::new(0), Draft::new(1)], 0),
    };
    let (mut ties, mut next) = (Vec::with_capacity(32), Vec::with_capacity(32));
    for position in first_row..9 {
        let mut least = u64::MAX;
        for draft in &drafts {
            for row in draft.next_rows(&views, position) {
                let (key, columns) = draft.arrange(&views, row);
                if key < least {
                    least = key;
                    ties.clear();
                }
                if key == least {
                    ties.push((*draft, row, columns));
                }
            }
        }
        for (draft, row, columns) in ties.drain(..) {
            draft.extend(&views, position, row, columns, &mut next);
        }
        std::mem::swap(&mut drafts, &mut next);
        next.clear();
    }
    drafts[0].grid(&views)
}

fn views(grid: &Grid) -> Views {
    let values = grid.values();
    [[9, 1], [1, 9]].map(|[down, across]| {
        std::array::from_fn(|row| {
            std::array::from_fn(|column| values[row * down + column * across])
        })
    })
}

fn repeats_a_digit(line: &[u8; 9]) -> bool {
    let (sum, set) = line.iter().fold((0, 0), |(sum, set), value| {
        let bit = (1u32 << value) >> 1;
        (sum + bit, set | bit)
    });
    sum != set
}

/// The rows that may come at `position`, after those in `order`.
fn allowed_rows(order: &[u8; 9], position: usize) -> impl Iterator<Item = usize> + use<> {
    let used = order[..position].iter().fold(0, |rows, row| rows | 1 << row);
    let reach =
        if position.is_multiple_of(3) { 0o777 } else { 0o7 << (order[position - 1] / 3 * 3) };
    crate::classic::simd::set_bits(reach & !used)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::grid::{Cell, Digit};
    use crate::classic::samples;

    #[test]
    fn every_isomorph_gets_the_form_that_brute_force_finds() {
        let mut random = samples::random("canon");
        let pattern = |n: usize| (n / 9 * 3 + n / 27 + n) as u8 % 9 + 1;
        let regular = Grid::from_values(std::array::from_fn(pattern));
        let diagonal = regular.keeping((0..9).map(|n| Cell::at(n * 10)).collect());
        let latin = Grid::from_values(std::array::from_fn(|n| (n / 9 + n) as u8 % 9 + 1));
        let mut grids = vec![Grid::EMPTY, regular, diagonal, latin, regular.without(Cell::at(4))];
        for puzzle in samples::minimal_puzzles(25) {
            let some = samples::some_cells(&mut random);
            let mistyped = puzzle.givens().with(Cell::at(random.below(81)), Digit::at(0));
            grids.extend([*puzzle.givens(), *puzzle.solution(), mistyped]);
            grids.extend([puzzle.solution().keeping(some), regular.keeping(some)]);
        }
        for grid in grids {
            let expected = plain::canonical(&views(&grid));
            for _ in 0..4 {
                assert_eq!(canonical(&random.isomorph(&grid)), expected, "{grid}");
            }
        }
    }

    #[test]
    fn the_most_regular_grid_has_its_well_known_form() {
        let grid =
            Grid::from_values(std::array::from_fn(|n| (n / 9 * 3 + n / 27 + n) as u8 % 9 + 1));
        assert!(canonical(&grid).to_string().starts_with("123456789456789123789123456"));
    }
}
