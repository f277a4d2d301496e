//! Clue removal.
//!
//! A clue can go if no solution differs from the known one in its cell. That question has one right
//! answer, so how the checker finds it, or whether it is asked at all, cannot change a puzzle.

use std::ops::ControlFlow;

use super::shortcuts::Shortcuts;
use crate::classic::grid::{Cell, CellSet, Digit, DigitSet, Grid};
use crate::classic::solve::{Board, Inquiry, Puzzle, count_each, inquire};

/// When to leave clues that could go.
#[derive(Clone, Copy, Debug)]
pub struct ClueFloor {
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

/// Tries to remove each group of clues in turn, keeping the solution unique. No cell is in two groups.
pub struct ClueRemoval {
    solution: Grid,
    clues: CellSet,
    /// `clues` as the shortcuts read them.
    shortcuts: Shortcuts,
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
        ClueRemoval {
            solution: *start.solution(),
            shortcuts: Shortcuts::new(start),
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
        for cell in self.group - self.remaining {
            self.board.set(cell, DigitSet::only(self.digit(cell)));
            self.shortcuts.toggle(cell, self.digit(cell));
        }
        self.clues |= self.group;
        self.remaining = CellSet::EMPTY;
    }
}

impl Puzzle {
    /// Without the clues that it can spare, which are tried in reading order.
    pub fn minimised(&self) -> Puzzle {
        let mut removal = [ClueRemoval::minimising(self)];
        inquire(&mut removal);
        removal[0].puzzle()
    }

    pub fn is_minimal(&self) -> bool {
        self.spare_clues() == 0
    }

    /// How many of its clues could go, each on its own.
    pub fn spare_clues(&self) -> usize {
        self.spare_among(&Vec::from_iter(self.givens().filled())).len()
    }

    /// Those of these clues that could go, each on its own.
    pub fn spare_among(&self, clues: &[Cell]) -> Vec<Cell> {
        let board = Board::new(self.givens());
        let givens = clues.iter().filter_map(|&cell| Some((cell, self.givens().get(cell)?)));
        let questions = givens.clone().map(|(cell, digit)| board.forbidding(cell, digit));
        (givens.zip(count_each(questions, 1)))
            .filter_map(|((cell, _), other_solutions)| (other_solutions == 0).then_some(cell))
            .collect()
    }
}

impl Inquiry for ClueRemoval {
    const HAS_EASY_BOARDS: bool = true;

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
            self.shortcuts.toggle(cell, self.digit(cell));
            if self.shortcuts.is_single(cell, self.digit(cell), self.clues) {
                continue;
            }
            if !self.shortcuts.is_in_blank_rectangle(cell, self.digit(cell)) {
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
    use crate::board::Symmetry;
    use crate::classic::fill;
    use crate::classic::samples;
    use crate::classic::solve::count_solutions_many;
    use crate::names::Named;

    #[test]
    fn removal_equals_a_full_check_after_each_clue() {
        let mut random = samples::random("dig");
        for symmetry in Symmetry::ALL.repeat(6) {
            let solution = fill(&mut random);
            let mut groups = symmetry.orbits();
            random.shuffle(&mut groups);
            let expected = groups.iter().fold(solution, |grid, &group| {
                let fewer = grid.keeping(grid.filled() - group);
                if count_solutions_many(&[fewer], 2) == [1] { fewer } else { grid }
            });
            let mut removals =
                [ClueRemoval::new(&Puzzle::new(solution).unwrap(), groups, ClueFloor::NONE)];
            inquire(&mut removals);
            assert_eq!(*removals[0].puzzle().givens(), expected);
        }
    }
}
