//! Digits and candidates under a layout, and the quick way to fill in singles.

use super::layout::{Layout, MOST_HOUSES};
use super::sets::{Cells, Digits, MOST_CELLS};
use super::step::Step;

#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub layout: &'a Layout,
    /// With 0 for an open cell.
    pub values: [u8; MOST_CELLS],
    /// None for a filled cell.
    pub candidates: [Digits; MOST_CELLS],
    /// For each house, the digits that are not placed in it.
    pub lacking: [Digits; MOST_HOUSES],
    pub open: Cells,
    /// The cells that may have changed since this was last emptied.
    pub changed: Cells,
    /// It has turned out to have no solution.
    pub is_broken: bool,
}

impl<'a> Position<'a> {
    pub fn new(layout: &'a Layout, values: &[u8]) -> Position<'a> {
        let mut position = Position {
            layout,
            values: [0; MOST_CELLS],
            candidates: [Digits::EMPTY; MOST_CELLS],
            lacking: [Digits::EMPTY; MOST_HOUSES],
            open: Cells::EMPTY,
            changed: Cells::ALL,
            is_broken: false,
        };
        let count = layout.peers.len();
        position.values[..count].copy_from_slice(&values[..count]);
        position.open = layout.cells.keeping(|cell| position.values[cell] == 0);
        for (house, lacking) in layout.houses.iter().zip(&mut position.lacking) {
            let (mut placed, mut twice) = (Digits::EMPTY, Digits::EMPTY);
            for digit in
                house.members.iter().map(|&cell| Digits::only(position.values[usize::from(cell)]))
            {
                (placed, twice) = (placed | digit, twice | placed & digit);
            }
            *lacking = layout.digits - placed;
            position.is_broken |= !twice.is_empty();
        }
        for cell in position.open.iter() {
            position.candidates[cell] = position.allowed_by_houses(cell);
        }
        for cage in layout.cages.iter().filter(|cage| !cage.cells.is_within(position.open)) {
            let (placed, open) = (position.placed_in(cage.cells), cage.cells & position.open);
            open.iter()
                .for_each(|cell| position.candidates[cell] = position.candidates[cell] - placed);
            position.is_broken |= placed.len() + open.len() != cage.cells.len()
                || open.is_empty() && placed.sum() != cage.sum;
        }
        position
    }

    /// Takes a given back. No digit may have been placed since [`Position::new`].
    pub fn blank(&mut self, cell: usize) {
        let (layout, only) = (self.layout, Digits::only(std::mem::take(&mut self.values[cell])));
        layout.houses_of[cell].iter().for_each(|&house| {
            self.lacking[usize::from(house)] = self.lacking[usize::from(house)] | only
        });
        self.open.insert(cell);
        for cell in ((layout.peers[cell] & self.open) | Cells::only(cell)).iter() {
            self.candidates[cell] = self.allowed_by_houses(cell)
                - layout.cage_at(cell).map_or(Digits::EMPTY, |cage| self.placed_in(cage.cells));
        }
    }

    fn allowed_by_houses(&self, cell: usize) -> Digits {
        self.layout.houses_of[cell]
            .iter()
            .fold(self.layout.digits, |all, &house| all & self.lacking[usize::from(house)])
    }

    pub fn is_solved(&self) -> bool {
        self.open.is_empty() && !self.is_broken
    }

    pub fn placed_in(&self, cells: Cells) -> Digits {
        (cells - self.open).iter().map(|cell| Digits::only(self.values[cell])).collect()
    }

    pub fn candidates_in(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.candidates[cell]).collect()
    }

    /// What the open ones among the cells have to add up to, for all to make `total`.
    pub fn left_of(&self, total: i32, cells: Cells) -> i32 {
        total - (cells - self.open).iter().map(|cell| i32::from(self.values[cell])).sum::<i32>()
    }

    /// Those of the cells that have the candidate.
    pub fn places(&self, digit: u8, cells: Cells) -> Cells {
        (cells & self.open).keeping(|cell| self.candidates[cell].contains(digit))
    }

    /// For each digit from 1, the cells that have it as a candidate.
    pub fn all_places(&self) -> [Cells; 17] {
        let mut places = [Cells::EMPTY; 17];
        for cell in self.open.iter() {
            self.candidates[cell].iter().for_each(|digit| places[usize::from(digit)].insert(cell));
        }
        places
    }

    /// The first in reading order of the cells with the fewest candidates.
    pub fn narrowest(&self) -> Option<usize> {
        self.open.iter().min_by_key(|&cell| self.candidates[cell].len())
    }

    pub fn place(&mut self, cell: usize, digit: u8) {
        let (layout, only) = (self.layout, Digits::only(digit));
        if !self.candidates[cell].meets(only) {
            self.is_broken |= self.values[cell] != digit;
            return;
        }
        (self.values[cell], self.candidates[cell]) = (digit, Digits::EMPTY);
        self.open.remove(cell);
        let lost_it = (layout.peers[cell] & self.open).keeping(|peer| {
            let before = self.candidates[peer];
            self.candidates[peer] = before - only;
            before.meets(only)
        });
        self.changed = self.changed | lost_it;
        self.changed.insert(cell);
        for house in layout.houses_of[cell].iter().map(|&house| usize::from(house)) {
            self.lacking[house] = self.lacking[house] - only;
        }
        if let Some(cage) = layout.cage_at(cell).filter(|cage| !cage.cells.meets(self.open)) {
            self.is_broken |= self.left_of(cage.sum, cage.cells) != 0;
        }
    }

    pub fn placing(mut self, cell: usize, digit: u8) -> Position<'a> {
        self.place(cell, digit);
        self
    }

    pub fn remove(&mut self, cell: usize, digits: Digits) {
        self.changed.insert(cell);
        self.candidates[cell] = self.candidates[cell] - digits;
    }

    pub fn apply(&mut self, step: &Step) {
        step.eliminate.iter().for_each(|&(cell, digits)| self.remove(cell, digits));
        step.place.inspect(|&(cell, digit)| self.place(cell, digit));
    }

    /// The digits that have a place in the house, and those that have just one.
    pub fn spread_in(&self, house: usize) -> (Digits, Digits) {
        let (mut once, mut twice) = (Digits::EMPTY, Digits::EMPTY);
        for &cell in &self.layout.houses[house].members {
            let digits = self.candidates[usize::from(cell)];
            (once, twice) = (once | digits, twice | once & digits);
        }
        (once, once - twice)
    }

    /// All singles, until none is left or all `wanted` cells are filled.
    pub fn fill_singles(&mut self, wanted: Cells) {
        while wanted.meets(self.open) && !self.is_broken {
            let before = self.open;
            for cell in before.iter() {
                let digits = self.candidates[cell];
                if !digits.has_several() {
                    match digits.first() {
                        Some(digit) => self.place(cell, digit),
                        None => self.is_broken = true,
                    }
                }
            }
            if self.open == before {
                self.fill_hidden_singles(self.layout.houses.len());
            }
            if self.open == before {
                return;
            }
        }
    }

    /// Fills in singles until the wanted cells are full, with only the last cells of houses and the hidden singles of boxes.
    pub fn fill_easy_singles(&mut self, wanted: Cells) {
        while wanted.meets(self.open) && !self.is_broken {
            let before = self.open;
            self.fill_hidden_singles(self.layout.size);
            for (n, house) in self.layout.houses.iter().enumerate().skip(self.layout.size) {
                if !self.lacking[n].has_several()
                    && let Some((cell, digit)) =
                        (house.cells & self.open).first().zip(self.lacking[n].first())
                {
                    self.place(cell, digit);
                }
            }
            if self.open == before {
                return;
            }
        }
    }

    /// One pass over so many houses.
    fn fill_hidden_singles(&mut self, houses: usize) {
        for house in 0..houses {
            if self.lacking[house].is_empty() {
                continue;
            }
            let (somewhere, once) = self.spread_in(house);
            self.is_broken |= somewhere != self.lacking[house];
            if !once.is_empty() {
                for cell in self.layout.houses[house].members.iter().map(|&cell| usize::from(cell))
                {
                    (self.candidates[cell] & once).iter().for_each(|digit| self.place(cell, digit));
                }
            }
        }
    }
}
