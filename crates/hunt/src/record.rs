//! What a hunt is after and what it has found: all that no later release may lose.

use std::collections::BTreeMap;

use engine::classic::{Grid, Puzzle, canonical};
use engine::{Cancelled, Monitor};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::inputs::Inputs;
use super::kept::KeptFind;
use super::leaderboard::{Leader, Leaderboard};
use super::measures::{Details, Measures, Work, rating_work};
use super::settings::Settings;

/// The most that a round spends on the details of finds that were saved without.
const WORK_ON_DETAILS: Work = 2_000_000;

/// The work that a hunt has done, in all its runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    /// Whole rounds.
    pub rounds: u64,
    /// Puzzles that were looked at.
    pub judged: u64,
    /// The time that those rounds took.
    pub seconds: f64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub settings: Settings,
    pub tally: Tally,
    /// Of the hunts merged into this one, by their descriptions.
    pub merged: BTreeMap<String, Tally>,
    pub leaderboard: Leaderboard,
    pub inputs: Inputs,
}

impl Record {
    pub fn new(settings: Settings, inputs: Vec<Grid>) -> Record {
        Record {
            settings,
            tally: Tally::default(),
            merged: BTreeMap::new(),
            leaderboard: Leaderboard::default(),
            inputs: Inputs::new(inputs),
        }
    }

    pub fn finds(&self) -> &[Leader] {
        &self.leaderboard.finds
    }

    /// A find of the round that has just ended.
    pub fn leader(&self, puzzle: &Puzzle, measures: &Measures) -> Leader {
        Leader {
            puzzle: *puzzle.givens(),
            score: measures.score.value,
            se: measures.se,
            details: Some(measures.details),
            round: self.tally.rounds,
            seconds: self.tally.seconds,
            origin: self.inputs.origin(puzzle.givens()),
            seed: self.settings.seed.clone(),
            family: canonical(puzzle.solution()),
        }
    }

    pub fn above_the_bar(&self, leaders: &[Leader]) -> Vec<KeptFind> {
        let as_kept = |leader: &Leader| KeptFind {
            puzzle: leader.puzzle,
            value: leader.value(self.settings.objective),
            origin: leader.origin,
        };
        leaders.iter().map(as_kept).filter(|find| self.settings.keeps(find.value)).collect()
    }

    /// A round's share of the details that are missing. All at once could take minutes.
    pub fn missing_details(&self, monitor: Monitor<'_>) -> Result<Vec<(Grid, Details)>, Cancelled> {
        let mut left = WORK_ON_DETAILS;
        let is_affordable = |find: &&Leader| {
            let has_work_left = left > 0;
            left -= rating_work(find.se);
            has_work_left
        };
        let bare = self.finds().iter().filter(|find| find.details.is_none());
        let puzzles: Vec<Puzzle> =
            bare.take_while(is_affordable).flat_map(|find| Puzzle::new(find.puzzle)).collect();
        let details = |puzzle: &Puzzle| {
            Ok((*puzzle.givens(), Measures::of(puzzle, self.settings.weights, monitor)?.details))
        };
        puzzles.par_iter().map(details).collect()
    }

    pub fn fill_in(&mut self, found: &[(Grid, Details)]) {
        for find in &mut self.leaderboard.finds {
            let own = found.iter().find(|(puzzle, _)| *puzzle == find.puzzle);
            find.details = find.details.or(own.map(|&(_, details)| details));
        }
    }

    pub fn absorb(&mut self, other: &Record) {
        let own = self.settings.to_string();
        let last = (other.settings.to_string(), other.tally);
        for (hunt, tally) in other.merged.clone().into_iter().chain([last]) {
            if hunt != own {
                let known = self.merged.entry(hunt).or_default();
                *known = if tally > *known { tally } else { *known };
            }
        }
        let bars = self.settings.keep.into_iter().chain(other.settings.keep);
        self.settings.keep = bars.reduce(f64::min);
        self.inputs.learn_from(&other.inputs);
        self.leaderboard.history.extend(&other.leaderboard.history);
        self.leaderboard.admit(other.finds().iter().cloned(), self.settings.objective);
    }
}
