//! A game in progress, free of the terminal.

pub(crate) mod saves;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::explain::{self, Hint, Mistake};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid};
use crate::logic::Marks;
use crate::solve::Puzzle;

/// All that undo takes back.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Sheet {
    /// The givens and the player's entries.
    grid: Grid,
    /// Pencil marks made by hand.
    notes: CandidateSet,
    /// Candidates taken out of the automatic marks.
    struck: CandidateSet,
    automatic: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Game {
    #[serde(with = "saves::as_givens")]
    puzzle: Puzzle,
    pub name: String,
    pub seconds: u64,
    pub hints: u32,
    sheet: Sheet,
    earlier: Vec<Sheet>,
    later: Vec<Sheet>,
}

pub(crate) enum Advice {
    Mistakes(Vec<Mistake>),
    Hint(Hint),
    Solved,
}

impl Game {
    const MOST_UNDOS: usize = 2000;

    pub fn new(puzzle: Puzzle, name: String) -> Game {
        let (notes, struck) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        let sheet = Sheet { grid: *puzzle.givens(), notes, struck, automatic: false };
        Game { puzzle, name, seconds: 0, hints: 0, sheet, earlier: Vec::new(), later: Vec::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn grid(&self) -> &Grid {
        &self.sheet.grid
    }

    pub fn is_solved(&self) -> bool {
        self.grid() == self.puzzle.solution()
    }

    pub fn has_automatic_marks(&self) -> bool {
        self.sheet.automatic
    }

    /// The pencil marks to show.
    pub fn marks(&self) -> CandidateSet {
        match self.sheet.automatic {
            true => *Marks::new(self.grid()).candidates() - self.sheet.struck,
            false => self.sheet.notes - CandidateSet::of(self.grid().filled(), DigitSet::ALL),
        }
    }

    pub fn clashing_cells(&self) -> CellSet {
        self.grid().clashes().iter().flat_map(|clash| clash.cells).collect()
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

    pub fn toggle_automatic_marks(&mut self) {
        self.change(|sheet| sheet.automatic = !sheet.automatic);
    }

    pub fn restart(&mut self) {
        let fresh = Game::new(self.puzzle, String::new()).sheet;
        self.change(|sheet| *sheet = fresh);
    }

    pub fn undo(&mut self) {
        self.later
            .extend(self.earlier.pop().map(|sheet| std::mem::replace(&mut self.sheet, sheet)));
    }

    pub fn redo(&mut self) {
        self.earlier
            .extend(self.later.pop().map(|sheet| std::mem::replace(&mut self.sheet, sheet)));
    }

    /// Mistakes come first. Marks made by hand may be incomplete, so only struck ones count.
    pub fn advice(&self) -> Advice {
        let mut mistakes = explain::mistakes(&self.puzzle, self.grid());
        let open_truths =
            self.puzzle.solution().givens().filter(|&(cell, _)| self.grid().get(cell).is_none());
        let struck = if self.sheet.automatic { self.sheet.struck } else { CandidateSet::EMPTY };
        let lost = open_truths.filter(|&(cell, digit)| struck.contains(cell.holding(digit)));
        mistakes.extend(lost.map(|(cell, _)| Mistake {
            cell,
            text: format!("{cell} has lost a pencil mark that it needs."),
        }));
        if !mistakes.is_empty() {
            return Advice::Mistakes(mistakes);
        }
        let mut marks = Marks::new(self.grid());
        struck.iter().for_each(|candidate| marks.remove(candidate));
        explain::hint(&self.puzzle, &marks).map_or(Advice::Solved, Advice::Hint)
    }

    /// Takes back the mistakes, or takes a hint's first step.
    pub fn follow(&mut self, advice: &Advice) {
        let solution = *self.puzzle.solution();
        self.change(|sheet| match advice {
            Advice::Mistakes(mistakes) => {
                for &Mistake { cell, .. } in mistakes {
                    sheet.grid.set(cell, None);
                    solution.get(cell).inspect(|&digit| sheet.struck.remove(cell.holding(digit)));
                }
            }
            Advice::Hint(Hint(steps)) => {
                steps[0].place.inspect(|&placed| sheet.fill(placed));
                steps[0].eliminate.iter().for_each(|&victim| sheet.struck.insert(victim));
                // A removal would not show otherwise.
                sheet.automatic |= !steps[0].eliminate.is_empty();
            }
            Advice::Solved => {}
        });
    }
}

impl Sheet {
    fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.notes[digit] -= cell.peers();
    }
}
