//! A game in progress, as plain state, and its saves.

#[cfg(feature = "files")]
mod saves;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

#[cfg(feature = "files")]
pub use saves::{SaveError, SaveFile};

use crate::explain::{self, Advice, Mistake};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, PencilMarks};
use crate::logic::Marks;
use crate::monitor::{Cancelled, Monitor};
use crate::solve::Puzzle;

/// All that undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Sheet {
    /// The givens and the player's entries.
    grid: Grid,
    /// Pencil marks made by hand.
    notes: CandidateSet,
    /// Candidates taken out of the automatic marks.
    struck: CandidateSet,
    automatic: bool,
}

/// A puzzle with a player's entries, pencil marks and undo history. Its serde form holds all that.
///
/// ```
/// use ninefold::{Monitor, play::Game};
///
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let mut game = Game::new(puzzle.parse()?, "Tea break");
/// game.enter("r1c3".parse()?, "2".parse()?);
/// assert_eq!(game.clashing_cells().len(), 2);
/// game.undo();
/// while !game.is_solved() {
///     game.follow(&game.advice(Monitor::NONE)?);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    puzzle: Puzzle,
    /// What the player knows it by.
    pub name: String,
    /// The time played, which the caller counts.
    pub seconds: u64,
    /// The hints taken, which the caller counts.
    pub hints: u32,
    sheet: Sheet,
    earlier: Vec<Sheet>,
    later: Vec<Sheet>,
}

impl Game {
    const MOST_UNDOS: usize = 2000;

    /// A game before its first move.
    pub fn new(puzzle: Puzzle, name: impl Into<String>) -> Game {
        let (sheet, name) = (Sheet::new(&puzzle), name.into());
        Game { puzzle, name, seconds: 0, hints: 0, sheet, earlier: Vec::new(), later: Vec::new() }
    }

    /// The givens and the solution.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The givens and the player's entries.
    pub fn grid(&self) -> &Grid {
        &self.sheet.grid
    }

    /// Whether the grid is full and right.
    pub fn is_solved(&self) -> bool {
        self.grid() == self.puzzle.solution()
    }

    /// Whether the pencil marks are all candidates but those struck, rather than made by hand.
    pub fn has_automatic_marks(&self) -> bool {
        self.sheet.automatic
    }

    /// The pencil marks to show.
    pub fn marks(&self) -> PencilMarks {
        PencilMarks(match self.sheet.automatic {
            true => *Marks::new(self.grid()).candidates() - self.sheet.struck,
            false => self.sheet.notes - CandidateSet::of(self.grid().filled(), DigitSet::ALL),
        })
    }

    /// The cells that see their own digit, in reading order.
    pub fn clashing_cells(&self) -> Vec<Cell> {
        crate::solve::Flaw::Clashes(self.grid().clashes()).cells()
    }

    /// Makes one move of it, if it changes anything.
    fn change(&mut self, edit: impl FnOnce(&mut Sheet)) {
        let before = self.sheet;
        edit(&mut self.sheet);
        if self.sheet != before {
            self.earlier.push(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(Game::MOST_UNDOS));
            self.later.clear();
        }
    }

    /// Entering a cell's digit again takes it out. Givens stay.
    pub fn enter(&mut self, cell: Cell, digit: Digit) {
        match self.grid().get(cell) {
            _ if self.puzzle.givens().get(cell).is_some() => {}
            Some(old) if old == digit => self.erase(cell),
            _ => self.change(|sheet| sheet.fill(cell.holding(digit))),
        }
    }

    /// Takes out the entry, or if there is none, resets the pencil marks.
    pub fn erase(&mut self, cell: Cell) {
        let (given, whole) =
            (self.puzzle.givens().get(cell), CandidateSet::of(CellSet::only(cell), DigitSet::ALL));
        self.change(|sheet| match sheet.grid.get(cell) {
            Some(_) => sheet.grid.set(cell, given),
            None if sheet.automatic => sheet.struck = sheet.struck - whole,
            None => sheet.notes = sheet.notes - whole,
        });
    }

    /// Sets or takes out a pencil mark in an empty cell.
    pub fn toggle_mark(&mut self, candidate: Candidate) {
        self.change(|sheet| {
            let set = if sheet.automatic { &mut sheet.struck } else { &mut sheet.notes };
            match set.contains(candidate) {
                _ if sheet.grid.get(candidate.cell).is_some() => {}
                true => set.remove(candidate),
                false => set.insert(candidate),
            }
        });
    }

    /// Switches between automatic marks and those made by hand. Both are kept.
    pub fn toggle_automatic_marks(&mut self) {
        self.change(|sheet| sheet.automatic = !sheet.automatic);
    }

    /// Clears the grid, in a move that can be undone.
    pub fn restart(&mut self) {
        let fresh = Sheet::new(&self.puzzle);
        self.change(|sheet| *sheet = fresh);
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) {
        self.later
            .extend(self.earlier.pop().map(|sheet| std::mem::replace(&mut self.sheet, sheet)));
    }

    /// Makes the last undone move again, if there is one.
    pub fn redo(&mut self) {
        self.earlier
            .extend(self.later.pop().map(|sheet| std::mem::replace(&mut self.sheet, sheet)));
    }

    /// Mistakes come first. Marks made by hand may be incomplete, so only struck ones count.
    pub fn advice(&self, monitor: Monitor<'_>) -> Result<Advice, Cancelled> {
        let struck = if self.sheet.automatic { self.sheet.struck } else { CandidateSet::EMPTY };
        explain::advise(&self.puzzle, self.grid(), struck, monitor)
    }

    /// Takes back the mistakes, or takes a hint's first step.
    pub fn follow(&mut self, advice: &Advice) {
        let (givens, solution) = (*self.puzzle.givens(), *self.puzzle.solution());
        self.change(|sheet| match advice {
            Advice::Mistakes(mistakes) => {
                for &Mistake { cell, .. } in mistakes {
                    sheet.grid.set(cell, givens.get(cell));
                    solution.get(cell).inspect(|&digit| sheet.struck.remove(cell.holding(digit)));
                }
            }
            Advice::Hint(hint) => {
                let step = &hint.steps()[0];
                step.place.inspect(|&placed| sheet.fill(placed));
                step.eliminate.iter().for_each(|&victim| sheet.struck.insert(victim));
                // A removal would not show otherwise.
                sheet.automatic |= !step.eliminate.is_empty();
            }
            Advice::Solved => {}
        });
    }
}

impl Sheet {
    fn new(puzzle: &Puzzle) -> Sheet {
        let (notes, struck) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        Sheet { grid: *puzzle.givens(), notes, struck, automatic: false }
    }

    fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.notes[digit] -= cell.peers();
    }
}
