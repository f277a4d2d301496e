//! Finding the solutions of any grid that someone brings. No seed rests on this.
//!
//! Large sparse grids and hard killers can lose a search in a dead corner for hours. So it guesses first
//! where guesses have failed most often, and starts afresh with what it has learnt whenever a growing
//! number of guesses has led to nothing.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use super::position::Position;
use super::sets::{Cells, Digits, MOST_CELLS};
use super::totals;
use crate::logic::Level;
use crate::logic::Technique::{self, *};
use crate::monitor::{Cancelled, Counting, Monitor};

/// The techniques that save more guesses than they cost.
const TECHNIQUES: [Technique; 5] =
    [CageCombinations, InnieOrOutie, InniesAndOuties, CagePointing, LawOfLeftovers];
const FIRST_PATIENCE: u64 = 256;
/// How much a cell's few candidates count against its failures.
const WIDTH_POWER: i32 = 3;
const GUESSES_A_REPORT: u64 = 256;

enum Stop {
    Enough,
    Cancelled,
    Restart,
}

pub(super) struct Search<'a> {
    monitor: Monitor<'a>,
    pub guesses: u64,
    /// When to start afresh. That ends with the first solution, which would be found again.
    patience: u64,
    /// For each cell, one more than the guesses there that failed at once.
    failures: [u32; MOST_CELLS],
}

type Visit<'a> = dyn FnMut(&[u8]) -> ControlFlow<()> + 'a;

impl<'a> Search<'a> {
    pub fn new(monitor: Monitor<'a>) -> Search<'a> {
        Search { monitor, guesses: 0, patience: 0, failures: [1; MOST_CELLS] }
    }

    pub fn for_each_solution(
        &mut self,
        mut start: Position<'_>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Cancelled> {
        start.exhaust(Level::Hard);
        // Most searches end before they would pay for this.
        let has_wrong_totals = LazyCell::new(|| totals::contradiction(start.layout).is_some());
        loop {
            self.patience = FIRST_PATIENCE + self.guesses + self.guesses / 2;
            match self.branch(&start, visit) {
                ControlFlow::Break(Stop::Restart) if !*has_wrong_totals => {}
                ControlFlow::Break(Stop::Cancelled) => return Err(Cancelled),
                _ => return Ok(()),
            }
        }
    }

    fn branch(&mut self, position: &Position<'_>, visit: &mut Visit<'_>) -> ControlFlow<Stop> {
        let mut position = *position;
        while !position.is_broken {
            let Some((cell, digit)) = self.next_guess(&position) else {
                self.patience = u64::MAX;
                return visit(&position.values).map_break(|()| Stop::Enough);
            };
            self.count_a_guess()?;
            let mut guessed = position.placing(cell, digit);
            self.settle(&mut guessed, cell);
            self.branch(&guessed, visit)?;
            position.remove(cell, Digits::only(digit));
            self.settle(&mut position, cell);
        }
        ControlFlow::Continue(())
    }

    fn settle(&mut self, position: &mut Position<'_>, guessed: usize) {
        position.use_up(Level::Medium, &TECHNIQUES, Cells::ALL);
        self.failures[guessed] = self.failures[guessed].saturating_add(position.is_broken.into());
    }

    fn next_guess(&self, position: &Position<'_>) -> Option<(usize, u8)> {
        let promise = |cell: usize| {
            self.failures[cell] as f32 / (position.candidates[cell].len() as f32).powi(WIDTH_POWER)
        };
        let cell = position.open.iter().max_by(|&a, &b| promise(a).total_cmp(&promise(b)))?;
        Some((cell, position.candidates[cell].first()?))
    }

    fn count_a_guess(&mut self) -> ControlFlow<Stop> {
        self.guesses += 1;
        if self.guesses.is_multiple_of(GUESSES_A_REPORT) {
            self.monitor.report(Counting::Guesses, self.guesses, None);
            if self.monitor.is_cancelled() {
                return ControlFlow::Break(Stop::Cancelled);
            }
        }
        if self.guesses > self.patience {
            ControlFlow::Break(Stop::Restart)
        } else {
            ControlFlow::Continue(())
        }
    }
}
