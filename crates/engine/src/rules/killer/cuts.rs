//! A new killer's cages. Seeds rest on each line of this file.
//!
//! Cages are what remains when some walls between cells are opened. Walls open and close in whole
//! orbits, so the cages have the symmetry. First each cell is joined to a neighbour. Then the cages are
//! cut anew wherever the level gets stuck, until it solves the grid. Last, cages are merged as long as
//! it still does.

use crate::board::{Cage, Shape};
use crate::general::{Engine, Stuck, engine};
use crate::random::Random;
use crate::rules::Plan;
use crate::scales::Level;

const LARGEST_CAGE: usize = 5;
/// New cuts that are tried for each cell of the grid.
const CUTS_A_CELL: usize = 2;
/// For each cell of the grid, the candidates in all the positions that trials are spent on. Beyond
/// that, new cages are cheaper.
const TRIED_CANDIDATES_A_CELL: usize = 40;

type Wall = (usize, usize);

pub(super) fn cages(plan: &Plan<'_>, random: &mut Random) -> Option<Vec<Cage>> {
    let (level, count) =
        (plan.level.unwrap_or(Level::Expert).min(Level::Expert), plan.solution.len());
    let alone = Cages { plan, shape: plan.constraints.shape, label: (0..count as u16).collect() };
    let mut cages = alone.with_no_cell_alone(random)?;
    let walls = cages.walls(random);
    // On the gentle levels, a cage has two and a half cells on average.
    let fewest = if level <= Level::Medium { count * 2 / 5 } else { 0 };
    if level == Level::Easy {
        cages.merge(&walls, fewest, |_| true);
        return Some(cages.list());
    }
    let mut judge = Judge { engine: engine(plan.constraints), blanks: vec![0; count] };
    cages = cages.solvable(level, &mut judge, random)?;
    cages.merge(&walls, fewest, |merged| {
        judge.solves(merged, level)
            && plan.stars.is_none_or(|stars| judge.engine.is_within(&judge.blanks, stars))
    });
    if plan.level == Some(Level::Extreme) {
        cages = cages.needing_trials(&walls, &mut judge)?;
    }
    Some(cages.list())
}

/// Tries cages on a grid without givens.
struct Judge {
    engine: Box<dyn Engine>,
    blanks: Vec<u8>,
}

impl Judge {
    fn solves(&mut self, cages: &Cages<'_>, level: Level) -> bool {
        self.engine.set_cages(&cages.list());
        self.engine.solves(&self.blanks, level)
    }

    fn stuck(&mut self, cages: &Cages<'_>, level: Level) -> Stuck {
        self.engine.set_cages(&cages.list());
        self.engine.stuck(&self.blanks, level)
    }
}

#[derive(Clone)]
struct Cages<'a> {
    plan: &'a Plan<'a>,
    shape: Shape,
    /// For each cell, the first cell of its cage.
    label: Vec<u16>,
}

impl<'a> Cages<'a> {
    fn firsts(&self) -> impl Iterator<Item = usize> {
        (0..self.label.len()).filter(|&cell| usize::from(self.label[cell]) == cell)
    }

    /// The cells in the same cage as this one.
    fn members(&self, cell: usize) -> impl Iterator<Item = usize> {
        let own = self.label[cell];
        (usize::from(own)..self.label.len()).filter(move |&other| self.label[other] == own)
    }

    fn size_at(&self, cell: usize) -> usize {
        let own = self.label[cell];
        self.label.iter().map(|&label| u16::from(label == own)).sum::<u16>().into()
    }

    fn images(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.plan.symmetry.images(cell, self.shape)
    }

    fn with_no_cell_alone(mut self, random: &mut Random) -> Option<Cages<'a>> {
        let mut cells: Vec<usize> = self.firsts().filter(|&cell| self.size_at(cell) == 1).collect();
        random.shuffle(&mut cells);
        for cell in cells {
            if self.size_at(cell) == 1 {
                let mut others: Vec<usize> = self.shape.neighbours(cell).collect();
                random.shuffle(&mut others);
                others.sort_by_key(|&other| self.size_at(other));
                self = others.into_iter().find_map(|other| self.opening((cell, other)))?;
            }
        }
        Some(self)
    }

    fn join(&mut self, (a, b): Wall) {
        let (kept, lost) = (self.label[a].min(self.label[b]), self.label[a].max(self.label[b]));
        self.label.iter_mut().for_each(|label| *label = if *label == lost { kept } else { *label });
    }

    fn is_sound_at(&self, cell: usize) -> bool {
        let size = self.size_at(cell);
        let digits = self.members(cell).take(size).map(|cell| 1u32 << self.plan.solution[cell]);
        size <= LARGEST_CAGE
            && digits.fold(0, |all, digit| all | digit).count_ones() as usize == size
    }

    /// With a wall between two cages and its images open, if that leaves all cages sound.
    fn opening(&self, (a, b): Wall) -> Option<Cages<'a>> {
        let mut next = (self.label[a] != self.label[b]).then(|| self.clone())?;
        self.images(a).zip(self.images(b)).for_each(|wall| next.join(wall));
        self.images(a).all(|cell| next.is_sound_at(cell)).then_some(next)
    }

    /// With the cages of a cell and of one neighbour cut anew.
    fn cut_around(&self, cell: usize, random: &mut Random) -> Option<Cages<'a>> {
        let neighbours: Vec<usize> = self.shape.neighbours(cell).collect();
        let (mut next, other) = (self.clone(), *random.pick(&neighbours));
        let freed =
            self.images(cell).chain(self.images(other)).flat_map(|image| self.members(image));
        freed.for_each(|cell| next.label[cell] = cell as u16);
        // Otherwise the same small cages would come back.
        next.opening((cell, *random.pick(&neighbours)))?.with_no_cell_alone(random)
    }

    fn list(&self) -> Vec<Cage> {
        let (mut cages, mut place_of) = (Vec::new(), vec![0; self.label.len()]);
        for (index, (cell, &label)) in self.shape.cells().zip(&self.label).enumerate() {
            if usize::from(label) == index {
                place_of[index] = cages.len();
                cages.push(Cage { cells: Vec::new(), sum: 0 });
            }
            let cage = &mut cages[place_of[usize::from(label)]];
            cage.cells.push(cell);
            cage.sum += u16::from(self.plan.solution[index]);
        }
        cages
    }

    /// Cuts anew until the level needs no givens. A cut stays unless it leaves more candidates.
    fn solvable(
        mut self,
        level: Level,
        judge: &mut Judge,
        random: &mut Random,
    ) -> Option<Cages<'a>> {
        let mut stuck = judge.stuck(&self, level);
        for _ in 0..CUTS_A_CELL * self.label.len() {
            if stuck.open.is_empty() {
                return Some(self);
            }
            let Some(next) = self.cut_around(*random.pick(&stuck.open), random) else { continue };
            let left = judge.stuck(&next, level);
            if left.candidates <= stuck.candidates {
                (self, stuck) = (next, left);
            }
        }
        None
    }

    /// One wall of each orbit, in a random order.
    fn walls(&self, random: &mut Random) -> Vec<Wall> {
        let later =
            |a: usize| self.shape.neighbours(a).filter(move |&b| a < b).map(move |b| (a, b));
        let is_first = |&(a, b): &Wall| {
            self.images(a).zip(self.images(b)).all(|(c, d)| (a, b) <= (c.min(d), c.max(d)))
        };
        let mut walls: Vec<Wall> = (0..self.label.len()).flat_map(later).filter(is_first).collect();
        random.shuffle(&mut walls);
        walls
    }

    /// Opens each of the walls if there are more than `fewest` cages and the result `is_kept`.
    fn merge(
        &mut self,
        walls: &[Wall],
        fewest: usize,
        mut is_kept: impl FnMut(&Cages<'_>) -> bool,
    ) {
        let mut count = self.firsts().count();
        for &wall in walls {
            if count > fewest
                && let Some(next) = self.opening(wall).filter(&mut is_kept)
            {
                (count, *self) = (next.firsts().count(), next);
            }
        }
    }

    /// With one more wall open, so that trials still solve it. Those that leave level expert the
    /// fewest candidates go first, since they are the likeliest and the quickest.
    fn needing_trials(&self, walls: &[Wall], judge: &mut Judge) -> Option<Cages<'a>> {
        let mut merged: Vec<(usize, Cages<'a>)> = Vec::new();
        for next in walls.iter().filter_map(|&wall| self.opening(wall)) {
            if merged.iter().all(|(_, other)| other.label != next.label) {
                merged.push((judge.stuck(&next, Level::Expert).candidates, next));
            }
        }
        merged.sort_by_key(|&(candidates, _)| candidates);
        let mut budget = TRIED_CANDIDATES_A_CELL * self.label.len();
        for (candidates, next) in merged {
            budget = budget.checked_sub(candidates)?;
            if judge.solves(&next, Level::Extreme) {
                return Some(next);
            }
        }
        None
    }
}
