//! A puzzle's level without its steps. `Level::exhaust` is the plain twin.
//!
//! It knows the solution, so it only asks which candidates a level can remove, many at a time.

use super::across::{self, PerCell};
use super::houses::Houses;
use super::singles::Singles;
use crate::classic::grid::{Cell, DigitSet};
use crate::classic::simd::{Kernel, Lanes};
use crate::classic::solve::Position;
use crate::scales::Level;

pub(super) struct FindLevel<'a>(pub &'a Position);

impl Kernel for FindLevel<'_> {
    type Output = Level;

    #[inline(always)]
    fn run<V: Lanes>(self) -> Level {
        let mut singles = Singles::new(self.0);
        if singles.play::<V>(true) {
            return Level::Easy;
        } else if singles.play::<V>(false) {
            return Level::Medium;
        }
        let (mut sheet, mut level) = (Sheet::new(self.0, &singles), Level::Hard);
        loop {
            sheet.catch_up(&singles);
            if !sheet.use_hard_patterns(level == Level::Expert, &mut singles) {
                if !sheet.use_expert_patterns(&mut singles) {
                    return Level::Extreme;
                }
                level = Level::Expert;
            }
            if singles.play::<V>(false) {
                return level;
            }
        }
    }
}

/// Each candidate is in it twice: by cell, and by house.
struct Sheet {
    houses: Houses,
    candidates: PerCell,
    solution: PerCell,
    /// The first so many are the empty cells.
    open: [Cell; 81],
    open_count: usize,
}

impl Sheet {
    #[inline(always)]
    fn new(position: &Position, singles: &Singles) -> Sheet {
        let mut sheet = Sheet {
            houses: Houses::FILLED,
            candidates: [0; 96],
            solution: [0; 96],
            open: [Cell::at(0); 81],
            open_count: 0,
        };
        for cell in Cell::all() {
            sheet.solution[cell.index()] = 1 << (position.solution().values()[cell.index()] - 1);
            sheet.open[sheet.open_count.min(80)] = cell;
            sheet.open_count += usize::from(singles.is_open(cell));
        }
        (0..sheet.open_count).for_each(|n| sheet.set(sheet.open[n], 0x1ff));
        for struck in position.struck.iter() {
            sheet.set(
                struck.cell,
                sheet.candidates[struck.cell.index()] & !(1 << struck.digit.index()),
            );
        }
        sheet
    }

    /// Where a cell is among the [`Houses`].
    #[inline(always)]
    fn places(&self, cell: Cell) -> (usize, [usize; 3]) {
        let digit = (self.solution[cell.index()] | 1 << 8).trailing_zeros() as usize;
        (digit, cell.houses().map(|house| house.index() % 32))
    }

    #[inline(always)]
    fn set(&mut self, cell: Cell, candidates: u16) {
        let (digit, houses) = self.places(cell);
        self.candidates[cell.index()] = candidates;
        houses.into_iter().for_each(|house| self.houses.0[digit][house] = candidates);
    }

    /// Fills what the singles have filled.
    #[inline(always)]
    fn catch_up(&mut self, singles: &Singles) {
        for n in 0..std::mem::take(&mut self.open_count) {
            let (cell, is_open) = (self.open[n], singles.is_open(self.open[n]));
            self.set(cell, self.candidates[cell.index()] * u16::from(is_open));
            self.open[self.open_count.min(80)] = cell;
            self.open_count += usize::from(is_open);
        }
        let placed = self.houses.placed();
        for n in 0..self.open_count {
            let (cell, (_, [a, b, c])) = (self.open[n], self.places(self.open[n]));
            self.set(cell, self.candidates[cell.index()] & !(placed[a] | placed[b] | placed[c]));
        }
    }

    #[inline(always)]
    fn use_hard_patterns(&mut self, has_quads: bool, singles: &mut Singles) -> bool {
        across::use_locked_candidates(&mut self.candidates, &self.solution);
        self.use_subsets(has_quads, singles)
    }

    #[inline(always)]
    fn use_expert_patterns(&mut self, singles: &mut Singles) -> bool {
        across::use_wings(&mut self.candidates, &self.open[..self.open_count]);
        across::use_fish(&mut self.candidates, &self.solution);
        self.use_subsets(true, singles)
    }

    /// It also tells the houses what has been removed by cell.
    #[inline(always)]
    fn use_subsets(&mut self, has_quads: bool, singles: &mut Singles) -> bool {
        let (mut narrowed, mut has_changed) = (Houses(self.houses.0), false);
        narrowed.use_subsets(has_quads);
        for n in 0..self.open_count {
            let cell = self.open[n];
            let (digit, houses) = self.places(cell);
            let [a, b, c] = houses.map(|house| narrowed.0[digit][house]);
            let left = self.candidates[cell.index()] & a & b & c;
            let gone = DigitSet::from_bits(self.houses.0[digit][houses[0]] & !left);
            if !gone.is_empty() {
                gone.iter().for_each(|digit| singles.remove(cell.holding(digit)));
                self.set(cell, left);
                has_changed = true;
            }
        }
        has_changed
    }
}
