//! The best finds, no two of them alike.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::Objective;
use super::inputs::Origin;
use crate::grid::Grid;
use crate::logic::Se;

pub(super) const PLACES: usize = 100;

/// A puzzle on a hunt's leaderboard.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Find {
    /// A minimal puzzle, in canonical form.
    pub puzzle: Grid,
    /// Its score.
    pub score: f64,
    /// Its Sudoku Explainer rating.
    pub se: Se,
    /// The round in which it was found.
    pub round: u64,
}

/// A [`Find`] as a checkpoint holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Leader {
    pub puzzle: Grid,
    pub score: f64,
    pub se: Se,
    pub round: u64,
    /// The hunting time until then.
    pub seconds: f64,
    pub origin: Origin,
    /// Of the hunt that found it, which a merge would lose otherwise.
    pub seed: String,
    /// The canonical form of its solution, which trivial twins share.
    pub(super) family: Grid,
}

impl Leader {
    pub fn find(&self) -> Find {
        Find { puzzle: self.puzzle, score: self.score, se: self.se, round: self.round }
    }

    pub(super) fn value(&self, objective: Objective) -> f64 {
        match objective {
            Objective::Score => self.score,
            Objective::Se => self.se.into(),
        }
    }

    /// A total order, so that merging does not depend on what comes first.
    fn ranking(&self, other: &Leader, objective: Objective) -> Ordering {
        let rest = |find: &Leader| (find.puzzle, find.origin, find.round);
        (other.value(objective).total_cmp(&self.value(objective)))
            .then(other.score.total_cmp(&self.score))
            .then(rest(self).cmp(&rest(other)))
            .then(self.seed.cmp(&other.seed))
            .then(self.seconds.total_cmp(&other.seconds))
    }
}

/// A new best value, and the hunting time when it came.
pub(super) type Milestone = (f64, f64);

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Leaderboard {
    /// Hardest first.
    pub finds: Vec<Leader>,
    pub history: Vec<Milestone>,
}

impl Leaderboard {
    pub fn admit(&mut self, finds: impl IntoIterator<Item = Leader>, objective: Objective) {
        for find in finds {
            self.history.push((find.seconds, find.value(objective)));
            self.finds.push(find);
        }
        self.finds.sort_by(|a, b| a.ranking(b, objective));
        let mut families = std::collections::BTreeSet::new();
        self.finds.retain(|find| families.insert(find.family));
        self.finds.truncate(PLACES);

        self.history.sort_by(|a, b| a.0.total_cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let mut best = 0.0;
        self.history.retain(|&(_, value)| {
            let is_record = value > best;
            best = value.max(best);
            is_record
        });
    }

    /// The value that a newcomer has to reach.
    pub fn threshold(&self, objective: Objective) -> f64 {
        self.finds.get(PLACES - 1).map_or(0.0, |last| last.value(objective))
    }
}
