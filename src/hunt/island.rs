//! One climb, apart from the others, which starts afresh when it stalls.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::guide::{self, Appraisal, Work};
use super::pool::{Member, Pool};
use super::{Leader, Method, Objective, Settings, fresh, moves};
use crate::canon::canonical;
use crate::generate::Random;
use crate::grid::Grid;
use crate::logic::{Rater, Rating};
use crate::monitor::{Cancelled, Monitor};
use crate::solve::Puzzle;

const WORK_PER_ROUND: Work = 200_000;
/// The most that goes to Sudoku Explainer ratings, in the long run.
const RATING_PER_ROUND: Work = 70_000;
const WORK_PER_GRID: Work = 200;
const WORK_PER_FRESH_GRID: Work = 2000;
/// Enough grids to keep the checker's lanes full. Where appraisals are slow, a step takes one.
const PARENTS_PER_STEP: usize = 6;
const SLOW_MERIT: f64 = 200_000.0;
/// Parents without a rise in the pool's standard before the first restart. Later climbs get more.
const PATIENCE: u32 = 250;
/// A smaller gain is a stalled climb's noise.
const RISE: f64 = 1.02;
const MOST_REMEMBERED: usize = 100_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Island {
    pool: Pool,
    restarts: u32,
    standard: f64,
    parents_without_rise: u32,
    /// Work that may yet go to ratings.
    #[serde(rename = "credit")]
    rating_budget: Work,
}

/// Appraisals by canonical form. They only save time, and are not part of a checkpoint.
#[derive(Default)]
pub(super) struct AppraisalCache(FxHashMap<Grid, Appraisal>);

/// What an island has for one round.
pub(super) struct RoundContext<'a> {
    pub settings: &'a Settings,
    pub leaders: &'a [Leader],
    /// The value that a find has to reach.
    pub threshold: f64,
    /// The island's share of the user's puzzles, if there are any left.
    pub inputs: Option<Vec<Puzzle>>,
    pub random: Random,
    pub cache: &'a mut AppraisalCache,
    pub monitor: Monitor<'a>,
    pub judged: u64,
}

impl Island {
    /// Returns the puzzles that it has rated for the leaderboard, in canonical form.
    pub fn round(
        &mut self,
        context: &mut RoundContext<'_>,
    ) -> Result<Vec<(Puzzle, Rating)>, Cancelled> {
        if let Some(inputs) = context.inputs.take() {
            self.consider(inputs, 0, context)?;
        } else {
            let mut budget = WORK_PER_ROUND;
            while budget > 0 && !self.has_stalled() {
                budget -= self.step(context)?;
            }
        }
        let rated_puzzles = self.rate_the_best(context)?;
        if self.has_stalled() {
            *self = Island { restarts: self.restarts + 1, ..Island::default() };
        }
        Ok(rated_puzzles)
    }

    fn has_stalled(&self) -> bool {
        self.parents_without_rise > PATIENCE * (1 + self.restarts.isqrt()).min(30)
    }

    fn step(&mut self, context: &mut RoundContext<'_>) -> Result<Work, Cancelled> {
        let Settings { method, objective, inputs, .. } = *context.settings;
        let (random, mut fewest) = (&mut context.random, guide::fewest_clues(objective));
        // Every other climb starts from a leader, and so does each in a hunt that was given some.
        let has_leader =
            !context.leaders.is_empty() && (self.restarts % 2 == 1 || inputs.is_some());
        if method == Method::Dig || self.pool.is_empty() && !has_leader {
            let fresh = (0..8).flat_map(|_| fresh::fresh_puzzles(random)).collect();
            return Ok(8 * WORK_PER_FRESH_GRID + self.consider(fresh, 0, context)?);
        }
        let mut grids = Vec::new();
        if self.pool.is_empty() {
            let leader = random.pick(context.leaders).puzzle;
            grids.extend(moves::far(&leader, fewest, random));
            fewest = fewest.min(leader.clues());
        }
        let parents = if self.pool.standard() > SLOW_MERIT { 1 } else { PARENTS_PER_STEP };
        for parent in (0..parents).map_while(|_| self.pool.visit()) {
            let givens = parent.puzzle.givens();
            grids.extend(if parent.visits == 0 {
                moves::near(givens)
            } else {
                moves::far(givens, fewest, random)
            });
            fewest = fewest.min(givens.clues());
        }
        let work = WORK_PER_GRID * (1 + grids.len() as Work)
            + self.consider(moves::complete(&grids), fewest, context)?;
        self.parents_without_rise += parents as u32;
        if self.pool.standard() > RISE * self.standard {
            (self.standard, self.parents_without_rise) = (self.pool.standard(), 0);
        }
        Ok(work)
    }

    fn consider(
        &mut self,
        puzzles: Vec<Puzzle>,
        fewest_clues: usize,
        context: &mut RoundContext<'_>,
    ) -> Result<Work, Cancelled> {
        let mut seen = self.pool.forms();
        let kept = puzzles.into_iter().filter(|puzzle| puzzle.givens().clues() >= fewest_clues);
        let fresh: Vec<(Puzzle, Grid)> = kept
            .map(|puzzle| (puzzle, canonical(puzzle.givens())))
            .filter(|&(_, form)| seen.insert(form))
            .collect();
        let (AppraisalCache(cache), settings, monitor) =
            (&mut *context.cache, context.settings, context.monitor);
        if cache.len() > MOST_REMEMBERED {
            cache.clear();
        }
        let appraise = |(puzzle, form): &(Puzzle, Grid)| match cache.get(form) {
            _ if monitor.is_cancelled() => Err(Cancelled),
            Some(&known) => Ok(known),
            None => Ok(guide::appraise(puzzle, form, settings)),
        };
        let appraisals: Vec<Appraisal> =
            fresh.par_iter().map(appraise).collect::<Result<_, _>>()?;
        let known = cache.len();
        cache.extend(fresh.iter().map(|&(_, form)| form).zip(appraisals.iter().copied()));
        context.judged += (cache.len() - known) as u64;
        self.pool.admit(fresh.iter().zip(&appraisals).map(
            |(&(puzzle, form), &Appraisal { merit, promise, .. })| Member {
                puzzle,
                form,
                merit,
                promise,
                visits: 0,
                was_rated: false,
            },
        ));
        monitor.check()?;
        Ok(appraisals.iter().map(|appraisal| appraisal.work).sum())
    }

    fn rate_the_best(
        &mut self,
        context: &RoundContext<'_>,
    ) -> Result<Vec<(Puzzle, Rating)>, Cancelled> {
        let threshold = match context.settings.objective {
            Objective::Score => context.threshold,
            // What trial and error solves hardly rates above 9.5.
            Objective::Se => f64::from(context.threshold > 9.5),
        };
        self.rating_budget = (self.rating_budget + RATING_PER_ROUND).min(RATING_PER_ROUND);
        let (mut rater, mut rated_puzzles) = (Rater::default(), Vec::new());
        while self.rating_budget > 0
            && let Some(puzzle) = self.pool.next_to_rate(threshold)
        {
            let rating = rater.rate(&puzzle, context.monitor).exact().ok_or(Cancelled)?;
            // The time doubles with every 0.5.
            self.rating_budget -= 2000 << (rating.se.tenths().saturating_sub(75) / 5);
            rated_puzzles.push((puzzle, rating));
        }
        Ok(rated_puzzles)
    }
}
