//! Finding the solutions of any grid that someone brings. No seed rests on this.
//!
//! Large sparse grids and hard killers can lose a search in a dead corner for hours. So it guesses first
//! where guesses have failed most often, and starts afresh with what it has learnt whenever a growing
//! number of guesses has led to nothing.

use std::cell::LazyCell;
use std::ops::ControlFlow;

use super::position::Position;
use super::sets::{Cells, Digits, PerCell};
use super::{Visit, totals};
use crate::monitor::{Cancelled, Counting, Monitor};
use crate::scales::Level;
use crate::scales::Technique::{self, *};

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

struct Search<'a, const W: usize> {
    monitor: Monitor<'a>,
    guesses: u64,
    /// When to start afresh. That ends with the first solution, which would be found again.
    patience: u64,
    /// For each cell, one more than the guesses there that failed at once.
    failures: PerCell<u32, W>,
}

/// Gives the number of guesses.
pub(super) fn for_each_solution<const W: usize>(
    mut start: Position<'_, W>,
    monitor: Monitor<'_>,
    visit: &mut Visit<'_>,
) -> Result<u64, Cancelled> {
    let mut search = Search { monitor, guesses: 0, patience: 0, failures: PerCell::of(1) };
    start.exhaust(Level::Hard);
    // Most searches end before they would pay for this.
    let has_wrong_totals = LazyCell::new(|| totals::contradiction(start.layout).is_some());
    loop {
        search.patience = FIRST_PATIENCE + search.guesses + search.guesses / 2;
        match search.run(start, visit) {
            ControlFlow::Break(Stop::Restart) if !*has_wrong_totals => {}
            ControlFlow::Break(Stop::Cancelled) => return Err(Cancelled),
            _ => return Ok(search.guesses),
        }
    }
}

impl<const W: usize> Search<'_, W> {
    fn run(&mut self, mut position: Position<'_, W>, visit: &mut Visit<'_>) -> ControlFlow<Stop> {
        // The open guesses of a large board would overflow the call stack.
        let mut open = Vec::new();
        loop {
            if !position.is_broken {
                if let Some((cell, digit)) = self.next_guess(&position) {
                    self.count_a_guess()?;
                    open.push((position, cell, digit));
                    position.place(cell, digit);
                    self.settle(&mut position, cell);
                    continue;
                }
                self.patience = u64::MAX;
                visit(position.digits()).map_break(|()| Stop::Enough)?;
            }
            let Some((before, cell, digit)) = open.pop() else { return ControlFlow::Continue(()) };
            position = before;
            position.remove(cell, Digits::only(digit));
            self.settle(&mut position, cell);
        }
    }

    fn settle(&mut self, position: &mut Position<'_, W>, guessed: usize) {
        position.use_up(Level::Medium, &TECHNIQUES, Cells::ALL);
        self.failures[guessed] = self.failures[guessed].saturating_add(position.is_broken.into());
    }

    fn next_guess(&self, position: &Position<'_, W>) -> Option<(usize, u8)> {
        let weight = |cell: usize| {
            self.failures[cell] as f32 / (position.candidates[cell].len() as f32).powi(WIDTH_POWER)
        };
        let cell = position.open.iter().max_by(|&a, &b| weight(a).total_cmp(&weight(b)))?;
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
