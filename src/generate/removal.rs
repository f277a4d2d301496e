//! Clue removal.
//!
//! A clue can go if no solution differs from the known one in its cell. That question has one right
//! answer, so how the checker finds it, or whether it is asked at all, cannot change a puzzle.

use std::ops::ControlFlow;

use crate::grid::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::solve::{Board, Inquiry, Puzzle};

/// When to leave clues that could go.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ClueFloor {
    /// Never go below this many clues.
    pub hard: usize,
    /// Go below this many only while there are more than `ceiling`.
    pub soft: usize,
    pub ceiling: usize,
}

impl ClueFloor {
    pub const NONE: ClueFloor = ClueFloor { hard: 0, soft: 0, ceiling: 81 };

    fn allows(&self, from: usize, to: usize) -> bool {
        to >= self.hard && (to >= self.soft || from > self.ceiling)
    }
}

/// Tries to remove each group of clues in turn, keeping the solution unique.
pub(crate) struct ClueRemoval {
    solution: Grid,
    /// For each digit, its cells in the solution.
    cells_of: [CellSet; 9],
    clues: CellSet,
    /// `clues` as the checker reads them.
    board: Board,
    floor: ClueFloor,
    groups: std::vec::IntoIter<CellSet>,
    /// The group being removed, and those of its cells that are still clues.
    group: CellSet,
    remaining: CellSet,
}

impl ClueRemoval {
    pub fn new(start: &Puzzle, groups: Vec<CellSet>, floor: ClueFloor) -> ClueRemoval {
        let mut cells_of = [CellSet::EMPTY; 9];
        start.solution().givens().for_each(|(cell, digit)| cells_of[digit.index()].insert(cell));
        ClueRemoval {
            solution: *start.solution(),
            cells_of,
            clues: start.givens().filled(),
            board: Board::new(start.givens()),
            floor,
            groups: groups.into_iter(),
            group: CellSet::EMPTY,
            remaining: CellSet::EMPTY,
        }
    }

    /// Tries each clue in reading order, which leaves a minimal puzzle.
    pub fn minimising(start: &Puzzle) -> ClueRemoval {
        ClueRemoval::new(
            start,
            start.givens().filled().iter().map(CellSet::only).collect(),
            ClueFloor::NONE,
        )
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::proven(self.solution.keeping(self.clues), self.solution)
    }

    #[inline(always)]
    fn digit(&self, cell: Cell) -> Digit {
        Digit::at(usize::from(self.solution.values()[cell.index()] - 1))
    }

    #[inline(always)]
    fn restore_group(&mut self) {
        for cell in self.group {
            self.board.set(cell, DigitSet::only(self.digit(cell)));
        }
        self.clues |= self.group;
        self.remaining = CellSet::EMPTY;
    }

    /// Whether the cell is one of four blanks, in two boxes, whose two digits could trade places.
    /// That is a second solution without a search.
    #[inline(always)]
    fn is_in_blank_rectangle(&self, cell: Cell) -> bool {
        let values = self.solution.values();
        let same_digit = self.cells_of[self.digit(cell).index()].without(cell) - self.clues;
        same_digit.iter().any(|far| {
            let corners = [cell.row() * 9 + far.column(), far.row() * 9 + cell.column()];
            (far.row() / 3 == cell.row() / 3 || far.column() / 3 == cell.column() / 3)
                && values[corners[0]] == values[corners[1]]
                && corners.iter().all(|&corner| !self.clues.contains(Cell::at(corner)))
        })
    }

    /// Whether the other clues make a just-blanked cell a single, which spares the search.
    #[inline(always)]
    fn is_single(&self, cell: Cell) -> bool {
        let seen = cell.peers() & self.clues;
        if self.cells_of.iter().filter(|cells| cells.meets(seen)).count() == 8 {
            return true;
        }
        let same_digit = self.cells_of[self.digit(cell).index()] & self.clues;
        let blocked =
            same_digit.iter().fold(self.clues.with(cell), |cells, clue| cells | clue.peers());
        cell.houses().iter().any(|house| house.cells().is_within(blocked))
    }
}

impl Inquiry for ClueRemoval {
    #[inline(always)]
    fn next_board(&mut self) -> Option<Board> {
        loop {
            let Some(cell) = self.remaining.first() else {
                self.group = self.groups.next()?;
                if self.floor.allows(self.clues.len(), (self.clues - self.group).len()) {
                    self.remaining = self.group;
                }
                continue;
            };
            self.remaining.remove(cell);
            self.clues.remove(cell);
            self.board.set(cell, DigitSet::ALL);
            if self.is_single(cell) {
                continue;
            }
            if !self.is_in_blank_rectangle(cell) {
                return Some(self.board.forbidding(cell, self.digit(cell)));
            }
            self.restore_group();
        }
    }

    /// A second solution: the whole group goes back.
    #[inline(always)]
    fn on_solution(&mut self, _solution: &Board) -> ControlFlow<()> {
        self.restore_group();
        ControlFlow::Break(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::fill;
    use crate::grid::Symmetry;
    use crate::names::Named;
    use crate::samples;
    use crate::solve::{count_solutions, inquire};

    #[test]
    fn removal_equals_a_full_check_after_each_clue() {
        let mut random = samples::random("dig");
        for symmetry in Symmetry::ALL.repeat(6) {
            let solution = fill(&mut random);
            let mut groups = symmetry.orbits();
            random.shuffle(&mut groups);
            let expected = groups.iter().fold(solution, |grid, &group| {
                let fewer = grid.keeping(grid.filled() - group);
                if count_solutions(&fewer, 2) == 1 { fewer } else { grid }
            });
            let mut removals =
                [ClueRemoval::new(&Puzzle::new(solution).unwrap(), groups, ClueFloor::NONE)];
            inquire(&mut removals);
            assert_eq!(*removals[0].puzzle().givens(), expected);
        }
    }
}
