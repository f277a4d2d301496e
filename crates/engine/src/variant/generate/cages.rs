//! A killer's cages. Seeds rest on each line of this file.
//!
//! Cages are what remains when some walls between cells are opened. Walls open and close in whole
//! orbits, so the cages have the symmetry. First each cell is joined to a neighbour. Then the cages are
//! cut anew wherever the level gets stuck, until it solves the grid. Last, cages are merged as long as
//! it still does.

use crate::generate::Random;
use crate::grid::Symmetry;
use crate::logic::Level;
use crate::variant::layout::{Cage, Layout};
use crate::variant::position::Position;
use crate::variant::sets::{Cells, Digits, MOST_CELLS};
use crate::variant::shapes::neighbours;

const LARGEST_CAGE: usize = 5;
/// New cuts that are tried for each cell of the grid.
const CUTS_A_CELL: usize = 2;
/// For each cell of the grid, the candidates in all the positions that trials are spent on. Beyond
/// that, new cages are cheaper.
const TRIED_CANDIDATES_A_CELL: usize = 40;

type Wall = (usize, usize);

#[derive(Clone)]
pub(super) struct Cages<'a> {
    size: usize,
    solution: &'a [u8],
    symmetry: Symmetry,
    /// For each cell, all the cells of its cage.
    cage_of: Vec<Cells>,
}

impl<'a> Cages<'a> {
    /// Small cages, with no cell alone.
    pub fn cut(
        size: usize,
        solution: &'a [u8],
        symmetry: Symmetry,
        random: &mut Random,
    ) -> Option<Cages<'a>> {
        let cage_of = (0..size * size).map(Cells::only).collect();
        Cages { size, solution, symmetry, cage_of }.with_no_cell_alone(random)
    }

    fn with_no_cell_alone(mut self, random: &mut Random) -> Option<Cages<'a>> {
        let is_alone = |cages: &Cages<'_>, cell: usize| cages.cage_of[cell] == Cells::only(cell);
        let mut cells: Vec<usize> =
            (0..self.cage_of.len()).filter(|&cell| is_alone(&self, cell)).collect();
        random.shuffle(&mut cells);
        for cell in cells {
            if is_alone(&self, cell) {
                let mut others: Vec<usize> = neighbours(cell, self.size).collect();
                random.shuffle(&mut others);
                others.sort_by_key(|&other| self.cage_of[other].len());
                self = others.into_iter().find_map(|other| self.opening((cell, other)))?;
            }
        }
        Some(self)
    }

    fn join(&mut self, (a, b): Wall) {
        let cage = self.cage_of[a] | self.cage_of[b];
        cage.iter().for_each(|cell| self.cage_of[cell] = cage);
    }

    fn is_sound(&self, cage: Cells) -> bool {
        let digits: Digits = cage.iter().map(|cell| Digits::only(self.solution[cell])).collect();
        digits.len() == cage.len() && cage.len() <= LARGEST_CAGE
    }

    /// With a wall between two cages and its images open, if that leaves all cages sound.
    fn opening(&self, (a, b): Wall) -> Option<Cages<'a>> {
        if self.cage_of[a] == self.cage_of[b] || !self.is_sound(self.cage_of[a] | self.cage_of[b]) {
            return None;
        }
        let (mut next, images) =
            (self.clone(), |cell: usize| self.symmetry.images(cell, self.size));
        images(a).zip(images(b)).for_each(|wall| next.join(wall));
        images(a).all(|cell| next.is_sound(next.cage_of[cell])).then_some(next)
    }

    /// With the cages of a cell and of one neighbour cut anew.
    fn cut_around(&self, cell: usize, random: &mut Random) -> Option<Cages<'a>> {
        let other = *random.pick(&neighbours(cell, self.size).collect::<Vec<usize>>());
        let freed =
            [cell, other].into_iter().flat_map(|cell| self.symmetry.images(cell, self.size));
        let freed: Cells = freed.map(|cell| self.cage_of[cell]).collect();
        let mut next = self.clone();
        freed.iter().for_each(|cell| next.cage_of[cell] = Cells::only(cell));
        // Otherwise the same small cages would come back.
        let first = *random.pick(&neighbours(cell, self.size).collect::<Vec<usize>>());
        next.opening((cell, first))?.with_no_cell_alone(random)
    }

    pub fn list(&self) -> Vec<Cage> {
        let firsts =
            self.cage_of.iter().enumerate().filter(|(cell, cage)| cage.first() == Some(*cell));
        let sum = |cells: Cells| cells.iter().map(|cell| i32::from(self.solution[cell])).sum();
        firsts.map(|(_, &cells)| Cage { cells, sum: sum(cells) }).collect()
    }

    /// The grid without givens.
    pub fn position<'b>(&self, layout: &'b mut Layout) -> Position<'b> {
        layout.set_cages(self.list());
        Position::new(layout, &[0; MOST_CELLS])
    }

    /// Cuts anew until the level needs no givens. A cut stays unless it leaves more candidates.
    pub fn solvable(
        mut self,
        level: Level,
        layout: &mut Layout,
        random: &mut Random,
    ) -> Option<Cages<'a>> {
        let mut stuck_at = |cages: &Cages<'_>| {
            let mut position = cages.position(layout);
            position.exhaust(level);
            (position.open, candidates_left(&position))
        };
        let (mut open, mut candidates) = stuck_at(&self);
        for _ in 0..CUTS_A_CELL * self.cage_of.len() {
            if open.is_empty() {
                return Some(self);
            }
            let cell = open.iter().nth(random.below(open.len()))?;
            let Some(next) = self.cut_around(cell, random) else { continue };
            let left = stuck_at(&next);
            if left.1 <= candidates {
                (self, (open, candidates)) = (next, left);
            }
        }
        None
    }

    /// One wall of each orbit, in a random order.
    pub fn walls(&self, random: &mut Random) -> Vec<Wall> {
        let (size, images) = (self.size, |cell: usize| self.symmetry.images(cell, self.size));
        let all = (0..size * size)
            .flat_map(|a| neighbours(a, size).filter(move |&b| a < b).map(move |b| (a, b)));
        let mut walls: Vec<Wall> = all
            .filter(|&(a, b)| images(a).zip(images(b)).all(|(c, d)| (a, b) <= (c.min(d), c.max(d))))
            .collect();
        random.shuffle(&mut walls);
        walls
    }

    /// Opens each of the walls if there are more than `fewest` cages and the result `is_kept`.
    pub fn merge(
        &mut self,
        walls: &[Wall],
        fewest: usize,
        mut is_kept: impl FnMut(&Cages<'_>) -> bool,
    ) {
        let mut count = self.list().len();
        for &wall in walls {
            if count > fewest
                && let Some(next) = self.opening(wall).filter(&mut is_kept)
            {
                (count, *self) = (next.list().len(), next);
            }
        }
    }

    /// With one more wall open, so that trials still solve it. Those that leave level expert the
    /// fewest candidates go first, since they are the likeliest and the quickest.
    pub fn needing_trials(&self, walls: &[Wall], layout: &mut Layout) -> Option<Cages<'a>> {
        let mut merged: Vec<(usize, Cages<'a>)> = Vec::new();
        for next in walls.iter().filter_map(|&wall| self.opening(wall)) {
            if merged.iter().all(|(_, other)| other.cage_of != next.cage_of) {
                let mut position = next.position(layout);
                position.exhaust(Level::Expert);
                merged.push((candidates_left(&position), next));
            }
        }
        merged.sort_by_key(|&(candidates, _)| candidates);
        let mut budget = TRIED_CANDIDATES_A_CELL * self.cage_of.len();
        for (candidates, next) in merged {
            budget = budget.checked_sub(candidates)?;
            if next.position(layout).finish_by_trials() {
                return Some(next);
            }
        }
        None
    }
}

fn candidates_left(position: &Position<'_>) -> usize {
    position.open.iter().map(|cell| position.candidates[cell].len()).sum()
}
