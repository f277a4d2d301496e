//! The best finds, no two of them alike.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use engine::classic::{Grid, Puzzle, Rater, bxb, canonical, depth, score};
use engine::{Cancelled, Monitor, Se};
use serde::{Deserialize, Serialize};

use super::digest;
use super::inputs::Origin;
use super::measures::{Details, Work, braiding_work, rating_work, scoring_work};
use super::settings::{Objective, Settings};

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
    /// Its [BxB](engine::bxb()), in a hunt for that.
    pub bxb: Option<u8>,
}

impl Find {
    /// In words, like `score 856.2, SE 11.9/1.2/1.2, depth 3, 27 clues`.
    pub fn measures(&self) -> String {
        let Find { puzzle, score, se, .. } = self;
        let early = self.ep.zip(self.ed).map(|(ep, ed)| format!("/{ep}/{ed}"));
        let depth = self.depth.map(|depth| format!(", depth {depth}"));
        let bxb = self.bxb.map(|bxb| format!(", BxB {bxb}"));
        let more: String = [early, depth, bxb].into_iter().flatten().collect();
        format!("score {score:.1}, SE {se}{more}, {} clues", puzzle.clues())
    }
}

/// A [`Find`] as a checkpoint holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Leader {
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
    /// A digest that its twins share. Versions 1 and 2 have none, so their twins both stay.
    #[serde(default)]
    pub twins: Option<u64>,
}

impl Leader {
    /// With the work that it took. Its round, its time and its origin are for the record to fill in.
    pub fn measured(
        puzzle: &Puzzle,
        settings: &Settings,
        monitor: Monitor<'_>,
    ) -> Result<(Leader, Work), Cancelled> {
        let (rating, fine) = Rater::new().rate_finely(puzzle, monitor)?;
        let depth = depth(&puzzle.into(), monitor).exact().ok_or(Cancelled)?;
        let bxb = (settings.objective == Objective::Bxb).then(|| bxb(&puzzle.into(), monitor));
        let bxb = bxb.flatten().map(|bxb| bxb.exact().ok_or(Cancelled)).transpose()?;
        let score = score(puzzle, settings.weights);
        let leader = Leader {
            puzzle: *puzzle.givens(),
            score: score.value,
            se: rating.se,
            details: Some(Details { ep: rating.ep, ed: rating.ed, depth, fine, bxb }),
            round: 0,
            seconds: 0.0,
            origin: Origin::New,
            seed: settings.seed.clone(),
            family: canonical(puzzle.solution()),
            twins: Some(digest::short(digest::of_twins(puzzle))),
        };
        Ok((leader, rating_work(rating.se) + scoring_work(&score) + bxb.map_or(0, braiding_work)))
    }

    pub fn find(&self) -> Find {
        let &Leader { puzzle, score, se, round, origin, details, .. } = self;
        let (ep, ed) = details.map(|details| (details.ep, details.ed)).unzip();
        let (depth, bxb) = (self.depth(), self.bxb());
        Find { puzzle: puzzle.into(), score, se, round, ep, ed, depth, origin, bxb }
    }

    pub fn depth(&self) -> Option<u8> {
        self.details.map(|details| details.depth)
    }

    pub fn bxb(&self) -> Option<u8> {
        self.details?.bxb
    }

    pub fn is_minimal(&self) -> bool {
        Puzzle::new(self.puzzle).is_some_and(|puzzle| puzzle.is_minimal())
    }

    /// Each under its heading, with those that say something in such a hunt.
    #[cfg(feature = "files")]
    pub fn details_as_text(
        find: Option<&Leader>,
        settings: &Settings,
    ) -> Vec<(&'static str, String)> {
        let details = find.and_then(|find| find.details);
        let minimal = || find.map(|find| if find.is_minimal() { "yes" } else { "no" }.into());
        let columns = [
            Some(("EP", details.map(|all| all.ep.to_string()))),
            Some(("ED", details.map(|all| all.ed.to_string()))),
            Some(("Depth", details.map(|all| all.depth.to_string()))),
            (settings.objective == Objective::Bxb)
                .then(|| ("BxB", details.and_then(|all| Some(all.bxb?.to_string())))),
            (settings.shape() != crate::moves::Shape::Free).then(|| ("Minimal", minimal())),
        ];
        let or_a_dash =
            |(heading, text): (_, Option<String>)| (heading, text.unwrap_or("-".into()));
        columns.into_iter().flatten().map(or_a_dash).collect()
    }

    /// A total order, so that merging does not depend on what comes first. The origin comes before
    /// the fine points, so that a find stays ahead of itself as a later hunt's input or twin.
    fn ranking(&self, other: &Leader, merit: impl Fn(&Leader) -> f64) -> Ordering {
        let fine = |find: &Leader| find.details.map_or(0.0, |details| details.fine);
        (merit(other).total_cmp(&merit(self)))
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
pub(crate) struct Leaderboard {
    /// Hardest first.
    pub finds: Vec<Leader>,
    pub history: Vec<Milestone>,
}

impl Leaderboard {
    pub fn admit(
        &mut self,
        finds: impl IntoIterator<Item = Leader>,
        objective: Objective,
        value: fn(&Leader) -> f64,
    ) {
        for find in finds {
            self.history.push((find.seconds, value(&find)));
            self.finds.push(find);
        }
        self.finds.sort_by(|a, b| a.ranking(b, |find| objective.merit(value(find))));
        let (mut families, mut twins) = (BTreeSet::new(), BTreeSet::new());
        self.finds.retain(|find| {
            families.insert(find.family) & find.twins.is_none_or(|digest| twins.insert(digest))
        });
        self.finds.truncate(PLACES);

        let merit = |&(_, value): &Milestone| objective.merit(value);
        self.history.sort_by(|a, b| a.0.total_cmp(&b.0).then(merit(b).total_cmp(&merit(a))));
        let mut best = f64::MIN;
        self.history.retain(|milestone| {
            let is_record = merit(milestone) > best;
            best = merit(milestone).max(best);
            is_record
        });
    }

    /// The find that a newcomer has to beat.
    pub fn last_place(&self) -> Option<&Leader> {
        self.finds.get(PLACES - 1)
    }
}
