//! The multiplicative difficulty score. `docs/score.md` defines it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::names::named;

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
        self.value *= round.factor();
        let hidden = round.second_scan == (weights == Weights::ForcedFirst);
        self.hidden_singles += u64::from(round.count) * u64::from(hidden);
        self.forced_singles += u64::from(round.count) * u64::from(!hidden);
        self
    }
}

/// Singles that were played at once.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub count: u8,
    /// They came from the second scan, at the higher weight.
    pub second_scan: bool,
}

impl Round {
    pub fn factor(self) -> f64 {
        static POWERS: [[f64; 256]; 2] = [powers(1.01), powers(1.2)];
        POWERS[usize::from(self.second_scan)][usize::from(self.count)]
    }
}

/// By repeated multiplication, which gives the same bits everywhere; `powi` does not.
pub(crate) const fn powers(base: f64) -> [f64; 256] {
    let mut powers = [1.0; 256];
    let mut n = 1;
    while n < powers.len() {
        powers[n] = powers[n - 1] * base;
        n += 1;
    }
    powers
}
