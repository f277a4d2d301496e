//! The multiplicative difficulty score. `docs/score.md` defines it.

#[cfg(test)]
mod plain;
mod position;
mod singles;
#[cfg(test)]
mod tests;

use std::fmt;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::names::named;
use crate::simd::Simd;
use crate::solve::Puzzle;
use position::{Position, Spot};
pub(crate) use singles::Round;
use singles::{Ending, PlaySingles};

named! {
    /// Which kind of single the score treats as the easier one.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Weights {
        /// A forced single costs 1.01 and a hidden single 1.2.
        #[default]
        ForcedFirst,
        /// A hidden single costs 1.01 and a forced single 1.2, which is closer to how people feel.
        HiddenFirst,
    }
}

/// A score and where it comes from. The counts cover every branch of every guess.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// The score: 1 or more, and the same to the bit for all isomorphs.
    pub value: f64,
    /// Cells filled because they had one candidate.
    pub forced_singles: u64,
    /// Cells filled because a digit had one place in a house.
    pub hidden_singles: u64,
    /// Cells at which the game branched.
    pub guesses: u64,
    /// Branches that ended in a contradiction.
    pub dead_ends: u64,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

impl Score {
    pub(crate) const SOLVED: Score =
        Score { value: 1.0, forced_singles: 0, hidden_singles: 0, guesses: 0, dead_ends: 0 };
    pub(crate) const DEAD_END: Score = Score { dead_ends: 1, ..Score::SOLVED };
    pub(crate) const GUESS: Score = Score { value: 0.0, guesses: 1, ..Score::SOLVED };

    pub(crate) fn parts(&self) -> (f64, [u64; 4]) {
        (self.value, [self.forced_singles, self.hidden_singles, self.guesses, self.dead_ends])
    }

    pub(crate) fn plus(self, branch: &Score) -> Score {
        Score {
            value: self.value + branch.value,
            forced_singles: self.forced_singles + branch.forced_singles,
            hidden_singles: self.hidden_singles + branch.hidden_singles,
            guesses: self.guesses + branch.guesses,
            dead_ends: self.dead_ends + branch.dead_ends,
        }
    }

    pub(crate) fn after(mut self, round: Round, weights: Weights) -> Score {
        static POWERS: [[f64; 256]; 2] = [powers(1.01), powers(1.2)];
        self.value *= POWERS[usize::from(round.second_scan)][usize::from(round.count)];
        let hidden = round.second_scan == (weights == Weights::ForcedFirst);
        self.hidden_singles += u64::from(round.count) * u64::from(hidden);
        self.forced_singles += u64::from(round.count) * u64::from(!hidden);
        self
    }
}

/// By repeated multiplication, which gives the same bits everywhere; `powi` does not.
const fn powers(base: f64) -> [f64; 256] {
    let mut powers = [1.0; 256];
    let mut n = 1;
    while n < powers.len() {
        powers[n] = powers[n - 1] * base;
        n += 1;
    }
    powers
}

/// Scores a puzzle.
///
/// ```
/// use ninefold::{Puzzle, Weights, score};
///
/// let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let score = score(&Puzzle::new(grid.parse()?)?, Weights::ForcedFirst);
/// assert_eq!(format!("{:.2}", score.value), "456.19");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn score(puzzle: &Puzzle, weights: Weights) -> Score {
    score_with(Simd::best(), puzzle, weights)
}

fn score_with(simd: Simd, puzzle: &Puzzle, weights: Weights) -> Score {
    let mut game =
        Game { simd, weights, rounds: Vec::with_capacity(81), known: Default::default() };
    game.cost(&mut Position::new(puzzle.givens()), false)
}

struct Game {
    simd: Simd,
    weights: Weights,
    /// The singles played on the way to the present position.
    rounds: Vec<Round>,
    /// Prices of guesses. Only tied guesses can reach a position twice, and they mostly do.
    known: FxHashMap<[u128; 4], Score>,
}

impl Game {
    fn cost(&mut self, position: &mut Position, under_tie: bool) -> Score {
        let (start, weights) = (self.rounds.len(), self.weights);
        let rest = match self.simd.run(PlaySingles { position, weights, rounds: &mut self.rounds })
        {
            Ending::Solved => Score::SOLVED,
            Ending::DeadEnd => Score::DEAD_END,
            Ending::Guess(cells) if under_tie => self.remembered_price(position, cells),
            Ending::Guess(cells) => self.lowest_price(position, cells, !cells.is_power_of_two()),
        };
        // Last round first, as the definition nests its products.
        self.rounds.drain(start..).rev().fold(rest, |score, round| score.after(round, weights))
    }

    fn remembered_price(&mut self, position: &Position, cells: u128) -> Score {
        let key = position.key();
        if let Some(&price) = self.known.get(&key) {
            return price;
        }
        let price = self.lowest_price(position, cells, true);
        self.known.insert(key, price);
        price
    }

    fn lowest_price(&mut self, position: &Position, cells: u128, under_tie: bool) -> Score {
        let prices = Spot::each(cells).map(|spot| self.price(position, spot, under_tie));
        // Equal values fall back on the counts, so that isomorphs agree on those too.
        prices.reduce(|a, b| if b.parts() < a.parts() { b } else { a }).unwrap_or(Score::DEAD_END)
    }

    fn price(&mut self, position: &Position, spot: Spot, under_tie: bool) -> Score {
        let candidates = position.candidates(spot);
        let mut values = [0.0; 9];
        let mut price = Score::GUESS;
        for (value, digit) in values.iter_mut().zip(candidates) {
            let mut branch = *position;
            branch.place(spot, digit);
            let cost = self.cost(&mut branch, under_tie);
            (*value, price) = (cost.value, price.plus(&cost));
        }
        // A sum of three or more depends on their order, which must not depend on the digits.
        if candidates.len() > 2 {
            values.sort_by(f64::total_cmp);
            price.value = values.iter().sum();
        }
        price
    }
}
