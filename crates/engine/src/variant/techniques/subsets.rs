//! Naked and hidden subsets and fish, which are one idea: k things that have only k ways between
//! them use those ways up.
//!
//! | | Things | Ways |
//! |---|---|---|
//! | naked subset | cells of a house | digits |
//! | hidden subset | digits | cells of a house |
//! | fish | rows, for one digit | columns |

use super::Finder;
use crate::variant::layout::House;
use crate::variant::sets::{Cells, Digits};
use crate::variant::step::{Proof, in_each};

/// For each thing from 1, its ways.
type Ways = [Digits; 17];

/// Calls `visit` with each `count` things that have as many ways, and with those ways.
fn for_each_subset(ways: &Ways, count: usize, mut visit: impl FnMut(Digits, Digits)) {
    fn extend(
        ways: &Ways,
        count: usize,
        mut rest: Digits,
        chosen: Digits,
        used: Digits,
        visit: &mut impl FnMut(Digits, Digits),
    ) {
        if chosen.len() == count {
            return visit(chosen, used);
        }
        for thing in rest.iter() {
            rest = rest - Digits::only(thing);
            let used = used | ways[usize::from(thing)];
            if used.len() <= count {
                extend(ways, count, rest, chosen | Digits::only(thing), used, visit);
            }
        }
    }
    let things = (0..).zip(ways).filter(|(_, ways)| ways.has_several() && ways.len() <= count);
    let things: Digits = things.map(|(thing, _)| Digits::only(thing)).collect();
    if things.len() >= count {
        extend(ways, count, things, Digits::EMPTY, Digits::EMPTY, &mut visit);
    }
}

fn cells_at(house: &House, places: Digits) -> Cells {
    places.iter().map(|place| usize::from(house.members[usize::from(place) - 1])).collect()
}

impl Finder<'_> {
    /// A subset that leaves one thing or none goes with a single, or with nothing to remove.
    fn has_room(&self, house: usize, count: usize) -> bool {
        self.position.lacking[house].len() >= count + 2
    }

    pub fn naked_subsets(&mut self, count: usize) {
        for (n, house) in self.houses() {
            if !self.has_room(n, count) {
                continue;
            }
            let mut ways = Ways::default();
            for (ways, &cell) in ways[1..].iter_mut().zip(&house.members) {
                *ways = self.position.candidates[usize::from(cell)];
            }
            for_each_subset(&ways, count, |places, digits| {
                let cells = cells_at(house, places);
                self.remove(
                    Proof::Subset { house: n, cells, digits, is_hidden: false },
                    in_each(house.cells - cells, digits),
                );
            });
        }
    }

    pub fn hidden_subsets(&mut self, count: usize) {
        for (n, house) in self.houses() {
            if !self.has_room(n, count) {
                continue;
            }
            let mut ways = Ways::default();
            for (place, &cell) in (1..).zip(&house.members) {
                for digit in self.position.candidates[usize::from(cell)].iter().map(usize::from) {
                    ways[digit] = ways[digit] | Digits::only(place);
                }
            }
            for_each_subset(&ways, count, |digits, places| {
                let (cells, others) =
                    (cells_at(house, places), self.position.layout.digits - digits);
                self.remove(
                    Proof::Subset { house: n, cells, digits, is_hidden: true },
                    in_each(cells, others),
                );
            });
        }
    }

    pub fn fish(&mut self, count: usize) {
        let (layout, places) = (self.position.layout, self.position.all_places());
        let size = layout.size;
        let lines = |first: usize, numbers: Digits| -> Cells {
            numbers.iter().map(|line| layout.houses[first + usize::from(line) - 1].cells).collect()
        };
        for digit in layout.digits.iter() {
            let (places, mut by_row, mut by_column) =
                (places[usize::from(digit)], Ways::default(), Ways::default());
            for (row, column) in places.iter().map(|cell| (cell / size + 1, cell % size + 1)) {
                by_row[row] = by_row[row] | Digits::only(column as u8);
                by_column[column] = by_column[column] | Digits::only(row as u8);
            }
            for (ways, first, across) in [(&by_row, size, 2 * size), (&by_column, 2 * size, size)] {
                for_each_subset(ways, count, |base, cover| {
                    let victims = (lines(across, cover) - lines(first, base)) & places;
                    self.remove(
                        Proof::Fish { digit, first, base, cover },
                        in_each(victims, Digits::only(digit)),
                    );
                });
            }
        }
    }
}
