//! Pencil marks beside the solution. It only asks which candidates a level can remove, many at a time.

use super::across::{self, PerCell};
use super::houses::Houses;
use super::singles::Singles;
use crate::classic::grid::{Candidate, CandidateSet, Cell, DigitSet};
use crate::classic::solve::Position;

/// Each candidate is in it twice: by cell, and by house.
pub(in crate::classic) struct Sheet {
    houses: Houses,
    candidates: PerCell,
    solution: PerCell,
    /// The first so many are the empty cells.
    open: [Cell; 81],
    open_count: usize,
}

impl Sheet {
    #[inline(always)]
    pub fn new(position: &Position, singles: &Singles) -> Sheet {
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
        sheet.remove(&position.struck);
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
    pub fn catch_up(&mut self, singles: &Singles) {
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

    pub fn candidates(&self) -> CandidateSet {
        let digits = |cell: Cell| DigitSet::from_bits(self.candidates[cell.index()]);
        let of_cell = |&cell: &Cell| digits(cell).iter().map(move |digit| cell.holding(digit));
        self.open[..self.open_count].iter().flat_map(of_cell).collect()
    }

    pub fn remove(&mut self, gone: &CandidateSet) {
        for Candidate { cell, digit } in gone.iter() {
            self.set(cell, self.candidates[cell.index()] & !DigitSet::only(digit).bits());
        }
    }

    /// Locked candidates and subsets. Returns whether a candidate went.
    #[inline(always)]
    pub fn use_hard_patterns(&mut self, has_quads: bool, singles: &mut Singles) -> bool {
        across::use_locked_candidates(&mut self.candidates, &self.solution);
        self.use_subsets(has_quads, singles)
    }

    /// Wings, the fish that they leave, and subsets of any size. Returns whether a candidate went.
    #[inline(always)]
    pub fn use_expert_patterns(&mut self, singles: &mut Singles) -> bool {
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
