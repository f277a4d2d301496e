//! A transformation that is settled for the first few rows of the form.

use super::{ORDERS, Views, allowed_rows};
use crate::classic::grid::Grid;

/// Stands for any digit that has no name yet. All such digits sort alike: after the named ones.
const UNNAMED: u8 = 10;

/// The source columns in their new order, by stack.
pub(super) type Columns = [[u8; 3]; 3];

#[derive(Clone, Copy)]
pub(super) struct Draft {
    view: u8,
    rows: [u8; 9],
    columns: Columns,
    /// One bit for each source column that has been blank so far. Blanks sort first, so these
    /// columns lead their stacks, and stacks made of them lead the row.
    loose: u16,
    names: [u8; 10],
    next_name: u8,
}

impl Draft {
    pub fn new(view: usize) -> Draft {
        let mut names = [UNNAMED; 10];
        names[0] = 0;
        let columns = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        Draft { view: view as u8, rows: [0; 9], columns, loose: 0o777, names, next_name: 1 }
    }

    /// The rows worth trying at `position`: of empty rows in one band, one stands for all.
    pub fn next_rows<'a>(
        &self,
        views: &'a Views,
        position: usize,
    ) -> impl Iterator<Item = usize> + use<'a> {
        let view = &views[usize::from(self.view)];
        let mut band_of_empty_row = None;
        allowed_rows(&self.rows, position).filter(move |&row| {
            view[row] != [0; 9] || band_of_empty_row.replace(row / 3) != Some(row / 3)
        })
    }

    fn is_loose(&self, column: u8) -> bool {
        self.loose >> column & 1 != 0
    }

    fn name(&self, line: &[u8; 9], column: u8) -> u8 {
        self.names[usize::from(line[usize::from(column)])]
    }

    /// The least that `row` can be made, four bits a cell, and one order of columns that does it.
    pub fn arrange(&self, views: &Views, row: usize) -> (u64, Columns) {
        let line = &views[usize::from(self.view)][row];
        // Each sort key carries its columns in its low bits.
        let mut stacks = self.columns.map(|columns| {
            let mut cells = columns.map(|c| u64::from(self.name(line, c)) << 24 | u64::from(c));
            sort_start(&mut cells, self.is_loose(columns[1]), self.is_loose(columns[2]));
            cells[0] << 16 | cells[1] << 8 | cells[2]
        });
        sort_start(
            &mut stacks,
            self.is_loose(self.columns[1][2]),
            self.is_loose(self.columns[2][2]),
        );
        let squeeze = |stack: u64| stack >> 32 & 0xf00 | stack >> 28 & 0xf0 | stack >> 24 & 0xf;
        let key = stacks.iter().fold(0, |key, &stack| key << 12 | squeeze(stack));
        (key, stacks.map(|stack| [(stack >> 16) as u8, (stack >> 8) as u8, stack as u8]))
    }

    /// Adds to `drafts` every way to put `row` at `position` that is as good as `columns`.
    pub fn extend(
        mut self,
        views: &Views,
        position: usize,
        row: usize,
        columns: Columns,
        drafts: &mut Vec<Draft>,
    ) {
        let line = &views[usize::from(self.view)][row];
        self.rows[position] = row as u8;
        self.columns = columns;
        let start = drafts.len();
        drafts.push(self);
        if self.loose != 0 && self.next_name < 9 {
            // New digits in loose columns read the same in any order, but get different names.
            let names = columns.map(|stack| stack.map(|column| self.name(line, column)));
            for stack in 0..3 {
                let movable =
                    |n: usize| self.is_loose(columns[stack][n]) && names[stack][n] == UNNAMED;
                let allowed = |from: usize, to: usize| movable(from) && movable(to);
                reorder(drafts, start, allowed, |draft| &mut draft.columns[stack]);
            }
            let movable = |stack: usize| self.is_loose(columns[stack][2]) && names[stack] != [0; 3];
            let allowed =
                |from: usize, to: usize| movable(from) && movable(to) && names[from] == names[to];
            reorder(drafts, start, allowed, |draft| &mut draft.columns);
        }
        drafts[start..].iter_mut().for_each(|draft| draft.name_digits(line));
    }

    /// A draft whose first row is full, with its columns in the order given.
    pub fn of_full_row(views: &Views, view: usize, row: usize, columns: Columns) -> Draft {
        let mut draft = Draft { columns, rows: [row as u8; 9], ..Draft::new(view) };
        draft.name_digits(&views[view][row]);
        draft
    }

    fn name_digits(&mut self, line: &[u8; 9]) {
        for &column in self.columns.as_flattened() {
            let value = line[usize::from(column)];
            let name = &mut self.names[usize::from(value)];
            let is_new = *name == UNNAMED;
            *name = if is_new { self.next_name } else { *name };
            self.next_name += u8::from(is_new);
            self.loose &= !(u16::from(value != 0) << column);
        }
    }

    pub fn grid(&self, views: &Views) -> Grid {
        let (view, columns) = (&views[usize::from(self.view)], self.columns.as_flattened());
        Grid::from_values(std::array::from_fn(|n| {
            self.name(&view[usize::from(self.rows[n / 9])], columns[n % 9])
        }))
    }
}

/// Sorts the first two items if `two`, and all three if `three`.
fn sort_start(items: &mut [u64; 3], two: bool, three: bool) {
    for (low, wanted) in [(0, two), (1, three), (0, three)] {
        let (a, b) = (items[low], items[low + 1]);
        let swap = wanted & (b < a);
        (items[low], items[low + 1]) = std::hint::select_unpredictable(swap, (b, a), (a, b));
    }
}

/// For each draft from `start` on, adds copies with `part` in every other allowed order.
fn reorder<T: Copy>(
    drafts: &mut Vec<Draft>,
    start: usize,
    allowed: impl Fn(usize, usize) -> bool,
    part: impl Fn(&mut Draft) -> &mut [T; 3],
) {
    // Things that may change places are neighbours.
    if !allowed(0, 1) && !allowed(1, 2) {
        return;
    }
    let end = drafts.len();
    for order in ORDERS[1..]
        .iter()
        .filter(|order| (0..3).all(|to| order[to] == to || allowed(order[to], to)))
    {
        for n in start..end {
            let mut draft = drafts[n];
            let items = part(&mut draft);
            *items = order.map(|from| items[from]);
            drafts.push(draft);
        }
    }
}
