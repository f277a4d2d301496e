//! One climb, apart from the others, which starts afresh when it stalls.

use engine::classic::{Puzzle, canonical};
use engine::{Cancelled, Monitor, Random};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::member::Member;
use super::pool::Pool;
use super::way::{self, Way};
use crate::digest;
use crate::guides::{Appraisal, Guide, Habits, Parent};
use crate::leaderboard::Leader;
use crate::measures::Work;
use crate::moves::Shape;
use crate::record::Record;
use crate::settings::{Method, Settings};

/// An island's appraisals. They only save time, and are not part of a checkpoint.
pub(super) type Cache = FxHashMap<(Way, u64), Appraisal>;

/// What one island or all have found in a round.
#[derive(Default)]
pub(crate) struct RoundFinds {
    pub rated: Vec<Leader>,
    /// Others that reach the bar, with their values.
    pub above_the_bar: Vec<(Puzzle, f64)>,
    pub judged: u64,
    pub(super) done: Vec<u64>,
}

/// Enough to keep the checker's lanes full.
const PARENTS_PER_TASK: usize = 3;
/// So many of an island's inputs are rated before it goes on from them.
const INPUTS_RATED_FIRST: usize = 25;
/// Ratings cannot save up more work than this while there is nothing to rate.
const MOST_RATING_CREDIT: Work = 400_000;
/// A climb leads if it has got this far up the leaderboard.
const LEADING_PLACES: usize = 10;
const WORK_PER_FORM: Work = 6;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Island {
    climb: Climb,
    /// Work that it may yet do. A long rating leaves it in debt for some rounds.
    credit: Work,
    /// The part that may go to ratings, which it earns by searching.
    rating_credit: Work,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Climb {
    way: Way,
    pool: Pool,
    best_fitness: f32,
    /// Its best find, by the objective.
    best_merit: Option<f64>,
    parents_without_gain: usize,
    inputs_to_rate: usize,
}

/// What an island has for one round.
pub(super) struct Turn<'a> {
    pub record: &'a Record,
    pub number: usize,
    /// How many tasks it runs at once.
    pub width: usize,
    /// The forms that some climb has or has had, which keeps the islands apart.
    pub taken: &'a FxHashSet<u64>,
    pub random: Random,
    pub cache: &'a mut Cache,
    pub monitor: Monitor<'a>,
    pub found: RoundFinds,
}

impl Island {
    pub fn forms(&self) -> impl Iterator<Item = u64> {
        self.climb.pool.forms()
    }

    /// Its part in a round's work, which is greater while it gains and while it leads.
    pub fn share(&self, record: &Record) -> usize {
        let is_gaining = 3 * self.climb.parents_without_gain < self.climb.patience(record);
        (if is_gaining { 2 } else { 1 }) * (if self.climb.leads(record) { 4 } else { 1 })
    }

    /// Appraises the user's puzzles. Ratings wait for the last of them, once there is any find.
    pub fn take_in(
        &mut self,
        inputs: &[Puzzle],
        are_last: bool,
        turn: &mut Turn<'_>,
    ) -> Result<(), Cancelled> {
        if self.climb.pool.is_empty() {
            self.climb = Climb::by(Way::for_inputs(turn.number, &turn.record.settings));
        }
        self.climb.consider(inputs.to_vec(), turn)?;
        self.climb.inputs_to_rate = INPUTS_RATED_FIRST;
        if are_last || turn.record.finds().is_empty() {
            turn.width = 1;
            self.climb.rate(turn)?;
        }
        Ok(())
    }

    pub fn work(&mut self, work: Work, turn: &mut Turn<'_>) -> Result<(), Cancelled> {
        self.credit += work;
        while self.credit > 0 {
            let is_due = self.rating_credit > 0 || self.climb.inputs_to_rate > 0;
            let rating = if is_due { self.climb.rate(turn)? } else { None };
            if let Some(work) = rating {
                self.credit -= work;
                self.rating_credit = (self.rating_credit - work).max(-4 * work);
                continue;
            }
            let work = self.climb.step(turn)?;
            let earned = self.climb.habits(turn.record).rating_per_search;
            self.credit -= work;
            self.rating_credit =
                MOST_RATING_CREDIT.min(self.rating_credit + (work as f32 * earned) as Work);
        }
        // However short the hunt, it has something to show.
        if turn.record.tally.rounds == 0 && turn.found.rated.is_empty() {
            self.climb.rate(turn)?;
        }
        Ok(())
    }
}

impl Climb {
    fn by(way: Way) -> Climb {
        Climb { way, ..Climb::default() }
    }

    fn guide(&self, record: &Record) -> &'static dyn Guide {
        self.way.guide(&record.settings)
    }

    fn habits(&self, record: &Record) -> Habits {
        self.guide(record).habits(self.best_fitness)
    }

    fn leads(&self, record: &Record) -> bool {
        let Some(place) = record.finds().get(LEADING_PLACES - 1) else { return false };
        self.best_merit >= Some(record.settings.objective.merit_of(place))
    }

    fn patience(&self, record: &Record) -> usize {
        self.habits(record).patience * if self.leads(record) { 3 } else { 1 }
    }

    fn step(&mut self, turn: &mut Turn<'_>) -> Result<Work, Cancelled> {
        if turn.record.settings.method == Method::Dig {
            if self.pool.is_empty() {
                self.way = Way::for_fresh_start(turn.number, &turn.record.settings);
            }
            return self.add_fresh_puzzles(turn);
        }
        if self.pool.is_empty() || self.parents_without_gain > self.patience(turn.record) {
            return self.start_again(turn);
        }
        let habits = self.habits(turn.record);
        let visit = |_| self.pool.visit(&habits);
        let parents: Vec<Member> = (0..PARENTS_PER_TASK * turn.width).map_while(visit).collect();
        if self.best_merit.is_some() {
            let first_visits = parents.iter().filter(|parent| parent.visits == 0);
            turn.found.done.extend(first_visits.map(|parent| parent.form));
        }
        self.parents_without_gain += parents.len();
        let visited: Vec<Parent> = parents.iter().map(|p| (p.puzzle, p.visits)).collect();
        self.add_neighbours(&visited, turn)
    }

    fn start_again(&mut self, turn: &mut Turn<'_>) -> Result<Work, Cancelled> {
        turn.cache.clear();
        let Some((leader, way)) = way::leader_to_follow(turn.record, turn.number, &mut turn.random)
        else {
            *self = Climb::by(Way::for_fresh_start(turn.number, &turn.record.settings));
            return self.add_fresh_puzzles(turn);
        };
        *self = Climb::by(way);
        self.add_neighbours(&[0, 1, 1, 1, 1, 1].map(|visits| (leader, visits)), turn)
    }

    fn add_fresh_puzzles(&mut self, turn: &mut Turn<'_>) -> Result<Work, Cancelled> {
        let shape = turn.record.settings.shape();
        let (puzzles, work) =
            self.guide(turn.record).fresh_puzzles(shape, &mut turn.random, turn.monitor);
        Ok(work + self.consider(puzzles, turn)?)
    }

    fn add_neighbours(
        &mut self,
        parents: &[Parent],
        turn: &mut Turn<'_>,
    ) -> Result<Work, Cancelled> {
        let (guide, shape) = (self.guide(turn.record), turn.record.settings.shape());
        let tasks: Vec<_> =
            parents.chunks(PARENTS_PER_TASK).map(|some| (some, turn.random.fork())).collect();
        let neighbours = |(parents, mut random)| guide.neighbours(parents, shape, &mut random);
        let (puzzles, work): (Vec<Vec<Puzzle>>, Vec<Work>) =
            tasks.into_par_iter().map(neighbours).unzip();
        Ok(work.iter().sum::<Work>() + self.consider(puzzles.concat(), turn)?)
    }

    /// Lets the puzzles that are new and good enough into the pool.
    fn consider(&mut self, puzzles: Vec<Puzzle>, turn: &mut Turn<'_>) -> Result<Work, Cancelled> {
        let (guide, settings) = (self.guide(turn.record), &turn.record.settings);
        let mut fresh: Vec<(Puzzle, u64)> =
            puzzles.par_iter().map(|puzzle| (*puzzle, digest::short(guide.form(puzzle)))).collect();
        let mut seen: FxHashSet<u64> =
            self.pool.forms().chain(turn.found.done.iter().copied()).collect();
        fresh.retain(|(_, form)| !turn.taken.contains(form) && seen.insert(*form));

        let appraisals = self.appraise(&fresh, turn)?;
        let appraised = || fresh.iter().zip(&appraisals);
        let above_the_bar =
            fresh.par_iter().zip(&appraisals).filter_map(|((puzzle, _), appraisal)| {
                let value = appraisal.value.filter(|&value| settings.keeps(value))?;
                Some((as_a_find(guide, puzzle, settings), value))
            });
        turn.found.above_the_bar.par_extend(above_the_bar);

        let member = |(&(puzzle, form), appraisal): (_, &Appraisal)| {
            let (fitness, forecast) = (appraisal.fitness?, appraisal.forecast);
            Some(Member { puzzle, form, fitness, forecast, visits: 0, family_visits: 0 })
        };
        let habits = self.habits(turn.record);
        for newcomer in self.pool.admit(appraised().filter_map(member).collect(), &habits) {
            if newcomer.fitness > self.best_fitness + habits.least_gain {
                (self.best_fitness, self.parents_without_gain) = (newcomer.fitness, 0);
            }
        }
        let appraising: Work = appraisals.iter().map(|appraisal| appraisal.work).sum();
        Ok(WORK_PER_FORM * puzzles.len() as Work + appraising)
    }

    fn appraise(
        &self,
        puzzles: &[(Puzzle, u64)],
        turn: &mut Turn<'_>,
    ) -> Result<Vec<Appraisal>, Cancelled> {
        let (guide, settings, monitor) =
            (self.guide(turn.record), &turn.record.settings, turn.monitor);
        let appraise = |(puzzle, _): &(Puzzle, u64)| {
            monitor.check()?;
            // Isomorphs may be appraised a little differently.
            let key = (self.way, digest::digest([puzzle.givens()]));
            let cached = turn.cache.get(&key).copied();
            Ok((key, cached.unwrap_or_else(|| appraisal_of(guide, puzzle, settings))))
        };
        let appraisals: Vec<_> = puzzles.par_iter().map(appraise).collect::<Result<_, _>>()?;
        monitor.check()?;
        let before = turn.cache.len();
        turn.cache.extend(appraisals.iter().copied());
        turn.found.judged += (turn.cache.len() - before) as u64;
        Ok(appraisals.into_iter().map(|(_, appraisal)| appraisal).collect())
    }

    /// Rates the most promising puzzles, unless none is worth it.
    fn rate(&mut self, turn: &mut Turn<'_>) -> Result<Option<Work>, Cancelled> {
        let (guide, settings, monitor) =
            (self.guide(turn.record), &turn.record.settings, turn.monitor);
        let least = guide.least_forecast(&turn.record.leaderboard);
        let habits = self.habits(turn.record);
        let take = |_| self.pool.take_for_rating(least, &habits);
        let members: Vec<Member> = (0..turn.width).map_while(take).collect();
        self.inputs_to_rate =
            if members.is_empty() { 0 } else { self.inputs_to_rate.saturating_sub(members.len()) };
        let measure = |member: &Member| {
            Leader::measured(&as_a_find(guide, &member.puzzle, settings), settings, monitor)
        };
        let rated: Vec<_> = members.par_iter().map(measure).collect::<Result<_, Cancelled>>()?;
        let merits = rated.iter().map(|(find, _)| settings.objective.merit_of(find));
        self.best_merit = merits.chain(self.best_merit).reduce(f64::max);
        let work = rated.iter().map(|&(_, work)| work).reduce(|sum, more| sum + more);
        turn.found.done.extend(members.iter().map(|member| member.form));
        turn.found.rated.extend(rated.into_iter().map(|(find, _)| find));
        Ok(work)
    }
}

/// A rating may depend on how a puzzle is written, so this is what gets rated.
fn as_a_find(guide: &dyn Guide, puzzle: &Puzzle, settings: &Settings) -> Puzzle {
    let find = guide.find(puzzle);
    match settings.shape() {
        Shape::Free => Puzzle::new(canonical(find.givens())).expect("it is an isomorph"),
        _ => find,
    }
}

/// Where finds have to be minimal, a puzzle with clues to spare is only a parent, and a worse one.
fn appraisal_of(guide: &dyn Guide, puzzle: &Puzzle, settings: &Settings) -> Appraisal {
    const COST_OF_A_SPARE_CLUE: f32 = 0.5;
    let appraisal = guide.appraise(puzzle, settings);
    match if settings.minimal { puzzle.spare_clues() } else { 0 } {
        0 => appraisal,
        spare => {
            let fitness = appraisal.fitness.map(|own| own - COST_OF_A_SPARE_CLUE * spare as f32);
            Appraisal { fitness, forecast: None, value: None, ..appraisal }
        }
    }
}
