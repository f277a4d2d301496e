//! The rows of the form so far. All drafts read alike there, so what follows from that is worked out once.
//!
//! ```text
//!   place    0 1 2   3 4 5   6 7 8
//!   row 1    . . .   . . .   . 1 2
//!   row 2    . . .   . 3 4   . . .      3 and 4 are new, so their columns may also trade places.
//!   loose    x x x   x       x          Blanks sort first, so loose places lead their stacks.
//! ```

use std::array::from_fn;
use std::hint::select_unpredictable;

use super::ORDERS;
use crate::classic::grid::Grid;

/// Stands for any digit that has no name yet. All such digits sort alike: after the named ones.
pub(super) const UNNAMED: u8 = 10;

/// The key of nine new digits.
pub(super) const FULL_FIRST_ROW: u64 = 0x1_1111_1111 * UNNAMED as u64;

/// Something for each place, by stack.
pub(super) type Places<T = u8> = [[T; 3]; 3];

pub(super) const IN_ORDER: Places = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];

#[derive(Clone)]
pub(super) struct Form {
    values: [u8; 81],
    rows: usize,
    /// One bit for each place that has been blank so far.
    loose: u32,
    /// The digits that have a name.
    named: u8,
}

/// What the next row does to every draft that gives it.
pub(super) struct NewRow {
    /// One bit for each place with a digit that is new.
    pub new_digits: u32,
    pub first_name: u8,
}

impl Form {
    pub const EMPTY: Form = Form { values: [0; 81], rows: 0, loose: 0o777, named: 0 };

    pub fn grid(&self) -> Grid {
        Grid::from_values(self.values)
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Whether any stack has two loose places.
    pub fn has_a_choice(&self) -> bool {
        self.loose & 0o222 != 0
    }

    fn is_loose(&self, stack: usize, n: usize) -> bool {
        self.loose >> (3 * stack + n) & 1 != 0
    }

    /// Sorts the loose places and stacks, and joins each stack's cells with so many bits between them.
    #[inline(always)]
    pub fn sorted(&self, mut cells: Places<u64>, bits: u32) -> [u64; 3] {
        let mut stacks = [0; 3];
        for (stack, cells) in cells.iter_mut().enumerate() {
            sort_start(cells, self.is_loose(stack, 1), self.is_loose(stack, 2));
            stacks[stack] = (cells[0] << bits | cells[1]) << bits | cells[2];
        }
        sort_start(&mut stacks, self.is_loose(1, 2), self.is_loose(2, 2));
        stacks
    }

    /// Fills in the orders of the places in which a row, of four bits a cell, reads the same. New digits in
    /// loose places do in any order, but get different names.
    pub fn equal_orders(&self, key: u64, orders: &mut Vec<Places>) {
        let names: Places = from_fn(|stack| from_fn(|n| name_in(key, 3 * stack + n)));
        orders.clear();
        orders.push(IN_ORDER);
        if !self.has_a_choice() {
            return;
        }
        for stack in 0..3 {
            let movable = |n: usize| self.is_loose(stack, n) & (names[stack][n] == UNNAMED);
            reorder(orders, |from, to| movable(from) & movable(to), |order| &mut order[stack]);
        }
        let movable = |stack: usize| self.is_loose(stack, 2) & (names[stack] != [0; 3]);
        reorder(
            orders,
            |from, to| movable(from) & movable(to) & (names[from] == names[to]),
            |all| all,
        );
    }

    pub fn add_row(&mut self, key: u64) -> NewRow {
        let mut row = NewRow { new_digits: 0, first_name: self.named + 1 };
        for (place, value) in self.values[9 * self.rows..][..9].iter_mut().enumerate() {
            let (name, is_new) = (name_in(key, place), name_in(key, place) == UNNAMED);
            self.named += u8::from(is_new);
            *value = select_unpredictable(is_new, self.named, name);
            row.new_digits |= u32::from(is_new) << place;
            self.loose &= !(u32::from(name != 0) << place);
        }
        self.rows += 1;
        row
    }
}

fn name_in(key: u64, place: usize) -> u8 {
    (key >> (32 - 4 * place) & 15) as u8
}

/// Sorts the first two items if `two`, and all three if `three` too.
#[inline(always)]
fn sort_start(items: &mut [u64; 3], two: bool, three: bool) {
    let mut sort = |low: usize| {
        (items[low], items[low + 1]) =
            (items[low].min(items[low + 1]), items[low].max(items[low + 1]));
    };
    if two {
        sort(0);
        if three {
            sort(1);
            sort(0);
        }
    }
}

/// For each of the orders, adds copies with `part` in every other allowed order.
#[inline(always)]
fn reorder<T: Copy>(
    orders: &mut Vec<Places>,
    allowed: impl Fn(usize, usize) -> bool,
    part: impl Fn(&mut Places) -> &mut [T; 3],
) {
    // Things that may change places are neighbours.
    let others = match (allowed(0, 1), allowed(1, 2)) {
        (false, false) => return,
        (false, true) => &ORDERS[1..2],
        (true, false) => &ORDERS[2..3],
        (true, true) => &ORDERS[1..],
    };
    let count = orders.len();
    for other in others {
        for n in 0..count {
            let mut order = orders[n];
            let items = part(&mut order);
            *items = other.map(|from| items[from]);
            orders.push(order);
        }
    }
}
