//! The score's tree of guesses. `plain.rs` is its twin.
//!
//! Where cells tie for a guess, the cheapest counts, and most of the work is spent on the others. So
//! each later one gets the best price so far as a budget, and is given up once it must cost more.

use rustc_hash::FxHashMap;

use super::position::{Position, Spot};
use super::singles::{Ending, PlaySingles};
use crate::classic::grid::Grid;
use crate::classic::simd::Simd;
use crate::scales::{Round, Score, Weights};

/// Budgets are rounded differently from scores, so they get this much to spare.
const SLACK: f64 = 1.0 + 1e-9;

enum Known {
    Price(Score),
    Above(f64),
}

pub(super) struct Game {
    simd: Simd,
    weights: Weights,
    /// The singles played on the way to the present position.
    rounds: Vec<Round>,
    /// Only tied guesses can reach a position twice, and they often do.
    known: FxHashMap<[u128; 4], Known>,
    takes_first_tie: bool,
}

// Each function with a budget gives the exact answer, or `None` if that is over the budget.
impl Game {
    pub fn new(simd: Simd, weights: Weights) -> Game {
        let (rounds, known) = (Vec::with_capacity(81), FxHashMap::default());
        Game { simd, weights, rounds, known, takes_first_tie: false }
    }

    /// Guesses at the first of the cells that tie, and not at the cheapest.
    pub fn taking_first_tie(self) -> Game {
        Game { takes_first_tie: true, ..self }
    }

    pub fn score(&mut self, givens: &Grid) -> Score {
        self.cost(&mut Position::new(givens), f64::INFINITY, false).expect("no budget to exceed")
    }

    fn cost(&mut self, position: &mut Position, budget: f64, under_tie: bool) -> Option<Score> {
        let (start, weights) = (self.rounds.len(), self.weights);
        let rest = match self.simd.run(PlaySingles {
            position,
            weights,
            budget,
            rounds: &mut self.rounds,
        }) {
            Ending::Solved => Some(Score::SOLVED),
            Ending::DeadEnd => Some(Score::DEAD_END),
            Ending::OverBudget => None,
            Ending::Guess(cells, left) if self.takes_first_tie => {
                self.lowest_price(position, 1 << cells.trailing_zeros(), left, false)
            }
            Ending::Guess(cells, left) if under_tie => self.remembered_price(position, cells, left),
            Ending::Guess(cells, left) => {
                self.lowest_price(position, cells, left, !cells.is_power_of_two())
            }
        };
        // Last round first, as the definition nests its products.
        let rounds = self.rounds.drain(start..).rev();
        Some(rounds.fold(rest?, |score, round| score.after(round, weights)))
    }

    fn remembered_price(&mut self, position: &Position, cells: u128, budget: f64) -> Option<Score> {
        let key = position.key();
        match self.known.get(&key) {
            Some(&Known::Price(price)) => return (price.value <= budget).then_some(price),
            Some(&Known::Above(least)) if least >= budget => return None,
            _ => {}
        }
        let price = self.lowest_price(position, cells, budget, true);
        self.known.insert(key, price.map_or(Known::Above(budget), Known::Price));
        price
    }

    fn lowest_price(
        &mut self,
        position: &Position,
        cells: u128,
        budget: f64,
        under_tie: bool,
    ) -> Option<Score> {
        let mut lowest: Option<Score> = None;
        for spot in Spot::each(cells) {
            let budget = lowest.map_or(budget, |lowest| lowest.value * SLACK);
            // Equal values fall back on the counts, so that isomorphs agree on those too.
            if let Some(price) = self.price(position, spot, budget, under_tie)
                && lowest.is_none_or(|lowest| price.parts() < lowest.parts())
            {
                lowest = Some(price);
            }
        }
        lowest
    }

    fn price(
        &mut self,
        position: &Position,
        spot: Spot,
        budget: f64,
        under_tie: bool,
    ) -> Option<Score> {
        let candidates = position.candidates(spot);
        let mut values = [0.0; 9];
        let mut price = Score::GUESS;
        for (n, digit) in candidates.iter().enumerate() {
            // Each branch to come costs 1 at the least.
            let left = budget - price.value - (candidates.len() - 1 - n) as f64;
            if left < 1.0 {
                return None;
            }
            let mut branch = *position;
            branch.place(spot, digit);
            let cost = self.cost(&mut branch, left, under_tie)?;
            (values[n], price) = (cost.value, price.plus(&cost));
        }
        // A sum of three or more depends on their order, which must not depend on the digits.
        if candidates.len() > 2 {
            values.sort_by(f64::total_cmp);
            price.value = values.iter().sum();
        }
        Some(price)
    }
}
