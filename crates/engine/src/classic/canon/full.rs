//! The start of a full grid's form.
//!
//! Any row in any order of columns reads 123456789, so the first row rules out none of its 23,328
//! drafts. The second row does: there each digit's name is the place of the column that holds it in
//! the first row. Columns are placed from the left, and a column that a digit points to takes the
//! first place that it can.

use super::Views;
use super::draft::Draft;

const NOWHERE: u8 = 9;

#[derive(Clone, Copy)]
struct Placing {
    column_at: [u8; 9],
    place_of: [u8; 9],
    /// The source stack of each new stack.
    stack_at: [u8; 3],
}

impl Placing {
    fn may_hold(&self, place: usize, column: usize) -> bool {
        let (here, stack) = (self.stack_at[place / 3], (column / 3) as u8);
        self.column_at[place] == NOWHERE
            && (here == stack || here == NOWHERE && !self.stack_at.contains(&stack))
    }

    fn put(&mut self, place: usize, column: usize) {
        self.column_at[place] = column as u8;
        self.place_of[column] = place as u8;
        self.stack_at[place / 3] = (column / 3) as u8;
    }
}

struct SecondRowSearch {
    /// For each column, the column whose first row holds this one's second-row digit.
    points_to: [usize; 9],
    /// The view and the row that come first.
    top: (usize, usize),
    least: [u8; 9],
    ties: Vec<((usize, usize), [u8; 9])>,
}

/// The drafts of a first row that some second row makes least.
pub(super) fn drafts_of_one_row(views: &Views) -> Vec<Draft> {
    let mut search =
        SecondRowSearch { points_to: [0; 9], top: (0, 0), least: [NOWHERE; 9], ties: Vec::new() };
    let empty = Placing { column_at: [NOWHERE; 9], place_of: [NOWHERE; 9], stack_at: [NOWHERE; 3] };
    for (view, first) in (0..18).map(|n| (n / 9, n % 9)) {
        let mut column_of = [0; 10];
        (0..9).for_each(|column| column_of[usize::from(views[view][first][column])] = column);
        for second in (0..9).filter(|&row| row != first && row / 3 == first / 3) {
            search.points_to = views[view][second].map(|digit| column_of[usize::from(digit)]);
            search.top = (view, first);
            search.fill(empty, 0);
        }
    }
    let draft = |&((view, row), order): &((usize, usize), [u8; 9])| {
        let columns = std::array::from_fn(|stack| std::array::from_fn(|n| order[3 * stack + n]));
        Draft::of_full_line(9 * view + row, &views[view][row], columns)
    };
    search.ties.iter().map(draft).collect()
}

impl SecondRowSearch {
    fn fill(&mut self, mut placing: Placing, place: usize) {
        if place == 9 {
            return self.ties.push((self.top, placing.column_at));
        }
        if placing.column_at[place] == NOWHERE {
            for column in
                (0..9).filter(|&c| placing.place_of[c] == NOWHERE && placing.may_hold(place, c))
            {
                let mut next = placing;
                next.put(place, column);
                self.fill(next, place);
            }
            return;
        }
        let target = self.points_to[usize::from(placing.column_at[place])];
        if placing.place_of[target] == NOWHERE
            && let Some(first_free) = (place..9).find(|&free| placing.may_hold(free, target))
        {
            placing.put(first_free, target);
        }
        let name = placing.place_of[target];
        if name < self.least[place] {
            self.least[place] = name;
            self.least[place + 1..].fill(NOWHERE);
            self.ties.clear();
        }
        if name == self.least[place] {
            self.fill(placing, place + 1);
        }
    }
}
