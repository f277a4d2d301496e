//! What a hunt is after and what it has found: all that no later release may lose.

use std::collections::BTreeMap;

use engine::classic::{Grid, Puzzle};
use engine::{Cancelled, Monitor};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::inputs::Inputs;
use super::kept::KeptFind;
use super::leaderboard::{Leader, Leaderboard};
use super::measures::{Work, rating_work};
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
    pub fn dated(&self, find: Leader) -> Leader {
        let (round, seconds) = (self.tally.rounds, self.tally.seconds);
        Leader { round, seconds, origin: self.inputs.origin(&find.puzzle), ..find }
    }

    pub fn above_the_bar(&self, leaders: &[Leader]) -> Vec<KeptFind> {
        let value = |leader: &Leader| self.settings.objective.value(leader);
        let as_kept = |leader: &Leader| KeptFind {
            puzzle: leader.puzzle,
            value: value(leader),
            origin: leader.origin,
            rating: leader.details.map(|details| [leader.se, details.ep, details.ed]),
            is_minimal: Some(leader.is_minimal()),
        };
        leaders.iter().filter(|leader| self.settings.keeps(value(leader))).map(as_kept).collect()
    }

    /// A round's share of the details that are missing. All at once could take minutes.
    pub fn missing_details(&self, monitor: Monitor<'_>) -> Result<Vec<Leader>, Cancelled> {
        let mut left = WORK_ON_DETAILS;
        let is_affordable = |find: &&Leader| {
            let has_work_left = left > 0;
            left -= rating_work(find.se);
            has_work_left
        };
        let bare = self.finds().iter().filter(|find| find.details.is_none());
        let puzzles: Vec<Puzzle> =
            bare.take_while(is_affordable).flat_map(|find| Puzzle::new(find.puzzle)).collect();
        let measured = |puzzle: &Puzzle| Ok(Leader::measured(puzzle, &self.settings, monitor)?.0);
        puzzles.par_iter().map(measured).collect()
    }

    pub fn fill_in(&mut self, measured: &[Leader]) {
        for find in &mut self.leaderboard.finds {
            let own = measured.iter().find(|own| own.puzzle == find.puzzle);
            find.details = find.details.or(own.and_then(|own| own.details));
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
        let merit = |bar: f64| other.settings.objective.merit(bar);
        let bars = self.settings.keep.into_iter().chain(other.settings.keep);
        self.settings.keep = bars.min_by(|&a, &b| merit(a).total_cmp(&merit(b)));
        self.inputs.learn_from(&other.inputs);
        self.leaderboard.history.extend(&other.leaderboard.history);
        self.admit(other.finds().iter().cloned());
    }

    pub fn admit(&mut self, finds: impl IntoIterator<Item = Leader>) {
        let objective = self.settings.objective;
        self.leaderboard.admit(finds, objective, objective.aim().value);
    }
}
