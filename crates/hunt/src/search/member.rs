//! One puzzle of a climb, and its stored form.

use engine::classic::{CellSet, Grid, Puzzle};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "Saved", from = "Saved")]
pub(super) struct Member {
    /// As it came from its parent, so that relatives with one solution have equal ones.
    pub puzzle: Puzzle,
    /// A digest that its isomorphs share.
    pub form: u64,
    /// How good a parent it is.
    pub fitness: f32,
    /// How good a find it is likely to be. Nothing once it has been rated, or if it is not to be.
    pub forecast: Option<f32>,
    /// How often it has been a parent.
    pub visits: u32,
    /// How often any puzzle with its solution has. Otherwise their trivial variations take all the time.
    pub family_visits: u32,
}

/// The solution and the cells of the clues stand for the puzzle, which saves solving it again.
type Saved = (Grid, u128, u64, f32, Option<f32>, u32, u32);

impl From<Member> for Saved {
    fn from(Member { puzzle, form, fitness, forecast, visits, family_visits }: Member) -> Saved {
        let clues = puzzle.givens().filled().bits();
        (*puzzle.solution(), clues, form, fitness, forecast, visits, family_visits)
    }
}

impl From<Saved> for Member {
    fn from((solution, clues, form, fitness, forecast, visits, family_visits): Saved) -> Member {
        let givens = solution.keeping(CellSet::from_bits(clues) & CellSet::ALL);
        let puzzle = Puzzle::proven(givens, solution);
        Member { puzzle, form, fitness, forecast, visits, family_visits }
    }
}
