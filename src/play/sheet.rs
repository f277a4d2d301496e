//! The entries and pencil marks of a game at one moment.

use std::collections::BTreeSet;

use engine::{Candidate, Cell, Grid, Puzzle};

/// All that undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Sheet {
    /// The givens and the player's entries.
    pub grid: Grid,
    /// Pencil marks made by hand.
    pub notes: BTreeSet<Candidate>,
    /// Candidates taken out of the automatic marks.
    pub struck: BTreeSet<Candidate>,
    pub automatic: bool,
    /// In the history, on the far side of a restart: the seconds and the hints that come back with it.
    pub result: Option<(u64, u32)>,
}

impl Sheet {
    pub fn new(puzzle: &Puzzle) -> Sheet {
        let (notes, struck) = (BTreeSet::new(), BTreeSet::new());
        Sheet { grid: puzzle.givens().clone(), notes, struck, automatic: false, result: None }
    }

    pub fn marks_in_use(&mut self) -> &mut BTreeSet<Candidate> {
        if self.automatic { &mut self.struck } else { &mut self.notes }
    }

    pub fn fill(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        for cell in self.grid.constraints().peers(cell) {
            self.notes.remove(&Candidate { cell, digit });
        }
    }

    /// Brings back the notes that no digit on the board rules out.
    pub fn restore(&mut self, notes: Vec<Candidate>) {
        let constraints = self.grid.constraints();
        let is_possible = |note: &Candidate| {
            constraints.peers(note.cell).iter().all(|&peer| self.grid.get(peer) != Some(note.digit))
        };
        self.notes.extend(notes.into_iter().filter(is_possible));
    }

    fn noted_cells(&self) -> BTreeSet<Cell> {
        self.notes
            .iter()
            .map(|note| note.cell)
            .filter(|&cell| self.grid.get(cell).is_none())
            .collect()
    }

    /// The candidates that the marks in use deny. A cell without a note may hold anything.
    pub fn ruled_out(&self) -> Vec<Candidate> {
        if self.automatic {
            return self.struck.iter().copied().collect();
        }
        let noted = self.noted_cells();
        let is_left_out =
            |mark: &Candidate| noted.contains(&mark.cell) && !self.notes.contains(mark);
        self.grid.candidates().into_iter().filter(is_left_out).collect()
    }

    /// Makes the marks show that these candidates are false. A player's own notes stay in use.
    pub fn rule_out(&mut self, gone: &[Candidate]) {
        let noted = self.noted_cells();
        self.struck.extend(gone);
        self.automatic |= noted.is_empty() && !gone.is_empty();
        if !self.automatic {
            let is_bare =
                |cell| !noted.contains(&cell) && gone.iter().any(|mark| mark.cell == cell);
            self.notes.extend(self.grid.candidates().into_iter().filter(|mark| is_bare(mark.cell)));
        }
        self.notes.retain(|note| !gone.contains(note));
    }

    /// Undoes any denial of a candidate.
    pub fn allow(&mut self, candidate: Candidate) {
        self.struck.remove(&candidate);
        if self.ruled_out().contains(&candidate) {
            self.notes.insert(candidate);
        }
    }
}
