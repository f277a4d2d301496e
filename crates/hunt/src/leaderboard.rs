//! The best finds, no two of them alike.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use engine::Se;
use engine::classic::Grid;
use serde::{Deserialize, Serialize};

use super::inputs::Origin;
use super::measures::Details;
use super::settings::Objective;

pub(super) const PLACES: usize = 100;

/// A puzzle on a hunt's leaderboard. A find that was saved without `ep`, `ed` and `depth` gets them
/// as its hunt goes on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Find {
    /// A minimal puzzle in canonical form, unless the hunt keeps to a pattern or a symmetry.
    pub puzzle: engine::Grid,
    /// Its score.
    pub score: f64,
    /// Its Sudoku Explainer rating.
    pub se: Se,
    /// The round in which it was found.
    pub round: u64,
    /// The rating of the hardest step up to the first placement.
    pub ep: Option<Se>,
    /// The rating of the first step.
    pub ed: Option<Se>,
    /// Its trial-and-error [`depth`](engine::depth()).
    pub depth: Option<u8>,
    /// Whether it was among the inputs.
    #[serde(default)]
    pub origin: Origin,
}

/// A [`Find`] as a checkpoint holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Leader {
    pub puzzle: Grid,
    pub score: f64,
    pub se: Se,
    pub details: Option<Details>,
    pub round: u64,
    /// The hunting time until then.
    pub seconds: f64,
    pub origin: Origin,
    /// Of the hunt that found it, which a merge would lose otherwise.
    pub seed: String,
    /// The canonical form of its solution, which trivial twins share.
    pub family: Grid,
}

impl Leader {
    pub fn find(&self) -> Find {
        let &Leader { puzzle, score, se, round, origin, details, .. } = self;
        let (ep, ed) = details.map(|details| (details.ep, details.ed)).unzip();
        Find { puzzle: puzzle.into(), score, se, round, ep, ed, depth: self.depth(), origin }
    }

    pub fn depth(&self) -> Option<u8> {
        self.details.map(|details| details.depth)
    }

    /// EP, ED and depth.
    #[cfg(feature = "files")]
    pub fn details_as_text(&self) -> [String; 3] {
        let shown = |all: Details| [all.ep.to_string(), all.ed.to_string(), all.depth.to_string()];
        self.details.map_or(["-"; 3].map(String::from), shown)
    }

    pub fn value(&self, objective: Objective) -> f64 {
        match objective {
            Objective::Score => self.score,
            Objective::Se => self.se.into(),
            Objective::Depth => self.depth().unwrap_or(0).into(),
        }
    }

    /// A total order, so that merging does not depend on what comes first. The origin comes before
    /// the fine points, so that a find stays ahead of itself as a later hunt's input or twin.
    fn ranking(&self, other: &Leader, objective: Objective) -> Ordering {
        let fine = |find: &Leader| find.details.map_or(0.0, |details| details.fine);
        (other.value(objective).total_cmp(&self.value(objective)))
            .then(other.se.cmp(&self.se))
            .then(self.origin.cmp(&other.origin))
            .then(fine(other).total_cmp(&fine(self)))
            .then(other.score.total_cmp(&self.score))
            .then((self.puzzle, self.round).cmp(&(other.puzzle, other.round)))
            .then(self.seed.cmp(&other.seed))
            .then(self.seconds.total_cmp(&other.seconds))
    }
}

/// The hunting time when a new best value came, and that value.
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
        let mut families = BTreeSet::new();
        self.finds.retain(|find| families.insert(find.family));
        self.finds.truncate(PLACES);

        self.history.sort_by(|a, b| a.0.total_cmp(&b.0).then(b.1.total_cmp(&a.1)));
        let mut best = f64::MIN;
        self.history.retain(|&(_, value)| {
            let is_record = value > best;
            best = value.max(best);
            is_record
        });
    }

    /// The find that a newcomer has to beat.
    pub fn last_place(&self) -> Option<&Leader> {
        self.finds.get(PLACES - 1)
    }
}
