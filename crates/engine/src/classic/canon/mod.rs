//! The minlex form: of all a grid's isomorphs, the one that is least as a line of 81 characters.
//!
//! The form is built row by row, keeping every [`Draft`] that ties for the least start. Columns
//! that have been blank so far stay unordered until a clue tells them apart, which is why a puzzle
//! needs a few dozen drafts and not 3,359,232.

mod draft;
mod form;
mod full;
mod plain;

use crate::classic::grid::Grid;
use crate::classic::simd::set_bits;
use draft::Draft;
use form::{FULL_FIRST_ROW, Form, Places};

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
    let mut search = Search::new(&views);
    if grid.clues() == 81 {
        search.drafts = full::drafts_of_one_row(&views);
        search.form.add_row(FULL_FIRST_ROW);
    } else {
        search.drafts.extend([Draft::blank(0), Draft::blank(1)]);
    }
    while search.form.rows() < 9 {
        let least = search.try_next_lines();
        search.go_on_with(least);
    }
    search.form.grid()
}

struct Search<'a> {
    /// The rows, and then the columns.
    lines: &'a [[u8; 9]],
    /// One bit for each line that may come first, and for each empty one.
    sparsest: u32,
    empty: u32,
    form: Form,
    drafts: Vec<Draft>,
    tries: Vec<Try>,
    // These two are kept only for their memory.
    next_drafts: Vec<Draft>,
    orders: Vec<Places>,
}

/// A draft and a line that it may take next, by their numbers, with the least row that this makes.
struct Try {
    key: u64,
    draft: u32,
    line: u8,
}

impl Search<'_> {
    fn new(views: &Views) -> Search<'_> {
        let lines = views.as_flattened();
        let (sparsest, empty) = sparsest_lines(lines);
        Search {
            lines,
            sparsest,
            empty,
            form: Form::EMPTY,
            drafts: Vec::with_capacity(32),
            tries: Vec::with_capacity(64),
            next_drafts: Vec::with_capacity(32),
            orders: Vec::with_capacity(8),
        }
    }

    /// Returns the least key.
    fn try_next_lines(&mut self) -> u64 {
        let (row, mut least) = (self.form.rows(), u64::MAX);
        let worth_a_try = if row == 0 { self.sparsest } else { u32::MAX };
        for (number, draft) in self.drafts.iter().enumerate() {
            let allowed = draft.next_lines(row % 3 == 0) & worth_a_try;
            // Of the empty lines in one band, the first stands for all.
            let empty = allowed & self.empty;
            let repeats = empty & (empty << 1 & 0o666_666 | empty << 2 & 0o444_444);
            for line in set_bits(allowed & !repeats) {
                let key = draft.key(&self.lines[line], &self.form);
                least = least.min(key);
                self.tries.push(Try { key, draft: number as u32, line: line as u8 });
            }
        }
        least
    }

    /// Adds this row to the form, and keeps each way in which a try gives it.
    fn go_on_with(&mut self, key: u64) {
        self.form.equal_orders(key, &mut self.orders);
        let before = self.form.clone();
        let row = self.form.add_row(key);
        for tie in self.tries.drain(..).filter(|own| own.key == key) {
            let (draft, number) = (&self.drafts[tie.draft as usize], usize::from(tie.line));
            let line = &self.lines[number];
            let best = draft.best_columns(line, &before);
            self.next_drafts.extend(self.orders.iter().map(|&(mut columns)| {
                for place in columns.as_flattened_mut() {
                    *place = best.as_flattened()[usize::from(*place)];
                }
                draft.taking(number, line, columns, &row)
            }));
        }
        std::mem::swap(&mut self.drafts, &mut self.next_drafts);
        self.next_drafts.clear();
    }
}

/// One bit for each line that can be the first, and for each empty one. All digits of the first are new,
/// so only the number of clues in each stack counts.
fn sparsest_lines(lines: &[[u8; 9]]) -> (u32, u32) {
    let mut keys = [0; 18];
    for (key, line) in keys.iter_mut().zip(lines) {
        let clues = |left: usize| (left..left + 3).map(|n| u8::from(line[n] != 0)).sum::<u8>();
        let (a, b, c) = (clues(0), clues(3), clues(6));
        let (least, most) = (a.min(b).min(c), a.max(b).max(c));
        *key = least << 4 | (a + b + c - least - most) << 2 | most;
    }
    let with = |key: u8| (0..18).map(|line| u32::from(keys[line] == key) << line).sum();
    (with(keys.into_iter().min().unwrap_or(0)), with(0))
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
