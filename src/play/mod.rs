//! A game in progress, as plain state, and its saves.

#[cfg(feature = "files")]
mod saves;
mod stored;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

#[cfg(feature = "files")]
pub use saves::{SaveError, SaveFile};
pub use stored::ParseGameError;

use engine::{
    Advice, Cancelled, Candidate, Cell, Deduction, Grid, Mistake, Monitor, Position, Puzzle,
};

/// All that undo takes back.
#[derive(Clone, Debug, PartialEq)]
struct Sheet {
    /// The givens and the player's entries.
    grid: Grid,
    /// Pencil marks made by hand.
    notes: BTreeSet<Candidate>,
    /// Candidates taken out of the automatic marks.
    struck: BTreeSet<Candidate>,
    automatic: bool,
}

/// A puzzle of any size and rules, with a player's entries, pencil marks and undo history. A move
/// outside the grid or its digits does nothing.
///
/// ```
/// use ninefold::Puzzle;
/// use ninefold::{Monitor, play::Game};
///
/// let mut game = Game::new(".1....2..3....3.".parse::<Puzzle>()?, "Tea break");
/// game.enter("(1)r1c1".parse()?);
/// assert_eq!(game.clashing_cells().len(), 2);
/// game.undo();
/// while !game.is_solved() {
///     game.follow(&game.advice(Monitor::NONE)?);
/// }
/// assert_eq!(Game::from_json(&game.to_json())?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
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
    pub fn marks(&self) -> BTreeSet<Candidate> {
        let Sheet { grid, notes, struck, automatic } = &self.sheet;
        if !automatic {
            return notes.iter().copied().filter(|note| grid.get(note.cell).is_none()).collect();
        }
        grid.candidates().into_iter().filter(|mark| !struck.contains(mark)).collect()
    }

    /// The cells whose digits break a rule as they stand.
    pub fn clashing_cells(&self) -> BTreeSet<Cell> {
        self.grid().clashes().into_iter().flat_map(|clash| clash.cells).collect()
    }

    /// Makes one move of it, if it changes anything.
    fn change(&mut self, edit: impl FnOnce(&mut Sheet)) {
        let before = self.sheet.clone();
        edit(&mut self.sheet);
        if self.sheet != before {
            self.earlier.push(before);
            self.earlier.drain(..self.earlier.len().saturating_sub(Game::MOST_UNDOS));
            self.later.clear();
        }
    }

    fn is_players(&self, cell: Cell) -> bool {
        self.grid().shape().has(cell) && self.puzzle.givens().get(cell).is_none()
    }

    fn may_write(&self, Candidate { cell, digit }: Candidate) -> bool {
        self.is_players(cell) && digit.index() < self.grid().size()
    }

    /// Entering a cell's digit again takes it out. Givens stay.
    pub fn enter(&mut self, candidate: Candidate) {
        if self.grid().get(candidate.cell) == Some(candidate.digit) {
            self.erase(candidate.cell);
        } else if self.may_write(candidate) {
            self.change(|sheet| sheet.fill(candidate));
        }
    }

    /// Takes out the entry, or if there is none, resets the pencil marks.
    pub fn erase(&mut self, cell: Cell) {
        if self.is_players(cell) {
            self.change(|sheet| match sheet.grid.get(cell) {
                Some(_) => sheet.grid.set(cell, None),
                None => sheet.marks_in_use().retain(|mark| mark.cell != cell),
            });
        }
    }

    /// Sets or takes out a pencil mark in an empty cell.
    pub fn toggle_mark(&mut self, candidate: Candidate) {
        if self.may_write(candidate) && self.grid().get(candidate.cell).is_none() {
            self.change(|sheet| {
                if !sheet.marks_in_use().remove(&candidate) {
                    sheet.marks_in_use().insert(candidate);
                }
            });
        }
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

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is an undone move to make again.
    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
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

    /// Marks made by hand may be incomplete, so only struck ones count.
    fn struck(&self) -> Vec<Candidate> {
        self.sheet.struck.iter().copied().filter(|_| self.sheet.automatic).collect()
    }

    /// The wrong entries, and the cells that have lost their true candidate. This is always quick.
    pub fn mistakes(&self) -> Vec<Mistake> {
        self.puzzle.mistakes(self.grid(), &self.struck())
    }

    /// The mistakes, or else a hint.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn advice(&self, monitor: Monitor<'_>) -> Result<Advice, Cancelled> {
        Position::from(&self.puzzle).advice(self.grid(), self.struck(), monitor)
    }

    /// Takes back the mistakes, or takes a hint's first step.
    pub fn follow(&mut self, advice: &Advice) {
        match advice {
            Advice::Mistakes(_) => self.take_back_mistakes(),
            Advice::Hint(hint) => self.take_step(&hint.steps()[0]),
            Advice::Solved => {}
        }
    }

    /// Takes back all the [`mistakes`](Self::mistakes), in one move.
    pub fn take_back_mistakes(&mut self) {
        let truth = |Mistake { cell, .. }: Mistake| {
            Some(Candidate { cell, digit: self.puzzle.solution().get(cell)? })
        };
        let truths: Vec<Candidate> = self.mistakes().into_iter().filter_map(truth).collect();
        self.change(|sheet| {
            for truth in truths {
                sheet.grid.set(truth.cell, None);
                sheet.struck.remove(&truth);
            }
        });
    }

    /// Places and removes what a step does, in one move.
    pub fn take_step(&mut self, step: &Deduction) {
        if step.place.iter().chain(&step.eliminate).all(|&candidate| self.may_write(candidate)) {
            self.change(|sheet| {
                step.place.inspect(|&placed| sheet.fill(placed));
                sheet.struck.extend(&step.eliminate);
                // A removal would not show otherwise.
                sheet.automatic |= !step.eliminate.is_empty();
            });
        }
    }
}

impl Sheet {
    fn new(puzzle: &Puzzle) -> Sheet {
        let (notes, struck) = (BTreeSet::new(), BTreeSet::new());
        Sheet { grid: puzzle.givens().clone(), notes, struck, automatic: false }
    }

    fn marks_in_use(&mut self) -> &mut BTreeSet<Candidate> {
        if self.automatic { &mut self.struck } else { &mut self.notes }
    }

    fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        for cell in self.grid.constraints().peers(cell) {
            self.notes.remove(&Candidate { cell, digit });
        }
    }
}
