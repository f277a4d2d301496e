//! A hunt in memory.

use std::fmt;

use engine::classic::Puzzle;
use engine::{Cancelled, Monitor, Stopwatch};
use rayon::prelude::*;

use crate::error::HuntError;
use crate::inputs::InputBatch;
use crate::kept::{Kept, KeptFind};
use crate::known::Known;
use crate::leaderboard::{Find, Leader};
use crate::moves::Shape;
use crate::record::{Record, Tally};
use crate::request::Request;
use crate::search::{Caches, Played, Search};
use crate::settings::{Objective, Settings};

/// A search for the hardest puzzles, from random grids. It displays as its settings.
///
/// ```
/// use ninefold::{Hunt, Objective};
///
/// let mut hunt = Hunt::new("night", Objective::Score);
/// hunt.round();
/// let best = hunt.finds().remove(0);
/// println!("{} scores {:.1} and rates {}", best.puzzle, best.score, best.se);
/// ```
pub struct Hunt {
    pub(crate) record: Record,
    pub(crate) search: Search,
    pub(crate) caches: Caches,
    pub(crate) known: Known,
    pub(crate) kept: Kept,
}

/// A whole round that has changed nothing yet.
pub(crate) struct Round {
    played: Played,
    batch: Option<InputBatch>,
    details: Vec<Leader>,
    seconds: f64,
}

impl fmt::Debug for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hunt({self}, round {})", self.record.tally.rounds)
    }
}

impl fmt::Display for Hunt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.record.settings.fmt(f)
    }
}

impl Hunt {
    /// The seed is any text. Within one release, it settles the finds after each round.
    pub fn new(seed: impl Into<String>, objective: Objective) -> Hunt {
        let (seed, objective) = (Some(seed.into()), Some(objective));
        Hunt::of(Request { seed, objective, ..Request::default() }.record(), Search::default())
    }

    /// A hunt with other settings too, or from the caller's own puzzles.
    ///
    /// # Errors
    ///
    /// If no puzzle can meet the request, or its inputs do not.
    pub fn start(request: Request) -> Result<Hunt, HuntError> {
        request.check()?;
        let hunt = Hunt::of(request.record(), Search::default());
        Ok(Hunt { known: request.known, ..hunt })
    }

    pub(crate) fn of(record: Record, search: Search) -> Hunt {
        let (caches, known, kept) = Default::default();
        Hunt { record, search, caches, known, kept }
    }

    /// Works on all threads of the current rayon pool, for about two seconds of processor time at
    /// first. As the hunt grows, its rounds get up to 8 times as wide and as long.
    pub fn round(&mut self) {
        self.round_with(Monitor::NONE).expect("nothing cancels it");
    }

    /// A [`round`](Self::round) that changes nothing if it is cancelled.
    ///
    /// # Errors
    ///
    /// If the monitor cancels it.
    pub fn round_with(&mut self, monitor: Monitor<'_>) -> Result<(), Cancelled> {
        let round = Round::play(&self.record, &self.search, &mut self.caches, monitor)?;
        self.count(round);
        Ok(())
    }

    /// The hardest puzzles so far, hardest first. No two are twins or have isomorphic solutions.
    pub fn finds(&self) -> Vec<Find> {
        self.record.finds().iter().map(Leader::find).collect()
    }

    /// The first of the [`finds`](Self::finds).
    pub fn best(&self) -> Option<Find> {
        self.record.finds().first().map(Leader::find)
    }

    /// The puzzles that have reached the bar of [`Request::keep`] since the last call. None is an
    /// isomorph of an earlier one. A hunt in a folder writes them to a file instead.
    ///
    /// ```
    /// let mut request = ninefold::hunt::Request::default();
    /// request.keep = Some(500.0);
    /// let mut hunt = ninefold::Hunt::start(request)?;
    /// hunt.round();
    /// assert_eq!(Some(hunt.take_kept().len()), hunt.kept_count());
    /// # Ok::<(), ninefold::hunt::HuntError>(())
    /// ```
    pub fn take_kept(&mut self) -> Vec<engine::Grid> {
        self.kept.latest.drain(..).map(|find| find.puzzle.into()).collect()
    }

    /// How many puzzles have reached the bar, if there is one.
    pub fn kept_count(&self) -> Option<usize> {
        self.record.settings.keep.map(|_| self.kept.forms.len())
    }

    /// What it goes for.
    pub fn objective(&self) -> Objective {
        self.record.settings.objective
    }

    /// Its own work, without that of hunts merged into it.
    pub fn tally(&self) -> Tally {
        self.record.tally
    }

    /// Takes in another hunt's finds, unless they were measured differently or have another shape.
    ///
    /// ```
    /// use ninefold::{Hunt, Objective};
    ///
    /// let [mut laptop, mut desktop] = ["a", "b"].map(|seed| Hunt::new(seed, Objective::Score));
    /// desktop.round();
    /// laptop.merge(&desktop)?;
    /// assert_eq!(laptop.finds(), desktop.finds());
    /// assert!(laptop.merge(&Hunt::new("c", Objective::Se)).is_err());
    /// # Ok::<(), ninefold::hunt::HuntError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the other hunt is after something else.
    pub fn merge(&mut self, other: &Hunt) -> Result<(), HuntError> {
        let aim = |own: &Settings| (own.objective, own.weights, own.shape(), own.minimal);
        if aim(&self.record.settings) != aim(&other.record.settings) {
            return Err(HuntError::Incomparable(self.to_string(), other.to_string()));
        }
        self.record.absorb(&other.record);
        self.known.absorb(&other.known);
        self.kept.admit(other.kept.latest.clone());
        Ok(())
    }

    pub(crate) fn count(&mut self, Round { played, batch, details, seconds }: Round) {
        let (record, known) = (&mut self.record, &self.known);
        let found = self.search.advance(played);
        batch.into_iter().for_each(|batch| record.inputs.confirm(batch));
        record.fill_in(&details);
        record.tally.rounds += 1;
        record.tally.judged += found.judged;
        record.tally.seconds += seconds;

        let rated = found.rated.into_par_iter().filter(|find| !known.has(&find.puzzle));
        let leaders: Vec<Leader> = rated.map(|find| record.dated(find)).collect();
        let others = found.above_the_bar.par_iter().filter(|(own, _)| !known.has(own.givens()));
        let is_free = record.settings.shape() == Shape::Free;
        let as_kept = |&(puzzle, value): &(Puzzle, f64)| KeptFind {
            puzzle: *puzzle.givens(),
            value,
            origin: record.inputs.origin(puzzle.givens()),
            rating: None,
            is_minimal: Some(is_free || puzzle.is_minimal()),
        };
        self.kept.admit(record.above_the_bar(&leaders));
        self.kept.admit(others.map(as_kept).collect());
        record.admit(leaders);
    }
}

impl Round {
    pub fn play(
        record: &Record,
        search: &Search,
        caches: &mut Caches,
        monitor: Monitor<'_>,
    ) -> Result<Round, Cancelled> {
        let (started, monitor) = (Stopwatch::start(), monitor.without_progress());
        let batch = record.inputs.next_batch(record.settings.shape());
        let (played, details) = rayon::join(
            || search.play(record, batch.as_ref(), caches, monitor),
            || record.missing_details(monitor),
        );
        let seconds = started.elapsed().as_secs_f64();
        Ok(Round { played: played?, batch, details: details?, seconds })
    }
}
