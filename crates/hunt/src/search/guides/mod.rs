//! What a climb goes by. No objective is a good guide to itself.

mod resistance;
mod tridagon;

use serde::{Deserialize, Serialize};

use super::member::Member;
use crate::digest;
use crate::leaderboard::Leader;
use crate::measures::{Work, scoring_work};
use crate::moves::{self, Shape};
use crate::record::Record;
use crate::settings::{Objective, Settings};
use engine::classic::{Puzzle, canonical, depth, score, upper_bound};
use engine::{Monitor, Random};
use tridagon::Strength;

/// The fitness of a puzzle of depth 3 starts here, and its fine rating is added.
const DEEP: f32 = 100.0;
/// Most of them rate about so, in tenths.
const USUAL_DEEP_RATING: f64 = 116.9;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Guide {
    /// An upper bound of the score, times its guesses to the power of half this number. By score
    /// alone, a climb ends on long runs of hidden singles before a few guesses.
    Guesses(u8),
    /// How little one level of trials settles.
    #[default]
    Resistance,
    /// How well a tridagon hides from two levels of trials, and from depth 3 on the fine rating.
    Tridagon,
}

#[derive(Clone, Copy)]
pub(super) struct Appraisal {
    /// How good a parent the puzzle is, if it is any use.
    fitness: Option<f32>,
    /// How good a find it is likely to be, if it can be one.
    pub forecast: Option<f32>,
    /// The objective, if it was worked out because it might reach the bar.
    pub value: Option<f64>,
    pub work: Work,
}

impl Appraisal {
    /// Until it is rated, a deep puzzle counts as a little worse than deep parents.
    pub fn fitness_after(&self, parents: Option<f32>) -> Option<f32> {
        let inherited = parents.map(|fitness| fitness - 0.09);
        self.fitness.map(|own| if own >= DEEP { inherited.unwrap_or(own) } else { own })
    }
}

impl Member {
    /// Whether it is known to have depth 3 or more.
    pub fn is_deep(&self) -> bool {
        self.fitness >= DEEP
    }
}

pub(super) fn fitness_of_deep(fine_rating: f64) -> f32 {
    DEEP + fine_rating as f32
}

fn can_use_tridagons(settings: &Settings) -> bool {
    settings.objective != Objective::Score && settings.shape() == Shape::Free
}

pub(super) fn is_for_tridagon(puzzle: &Puzzle, settings: &Settings) -> bool {
    can_use_tridagons(settings) && tridagon::is_promising(puzzle)
}

/// Now and then a climb starts beside a find, and mostly so if the user gave puzzles.
pub(super) fn leader_to_follow(
    record: &Record,
    island: usize,
    random: &mut Random,
) -> Option<(Puzzle, Guide)> {
    let (settings, finds) = (&record.settings, record.finds());
    let in_sixteen = match settings.inputs {
        Some(_) => 14,
        None if settings.shape() == Shape::Free => 2,
        None => 8,
    };
    if finds.is_empty() || random.below(16) >= in_sixteen {
        return None;
    }
    let best = &finds[..=random.below(finds.len())];
    let leader = Puzzle::new(random.pick(best).puzzle)?;
    match Guide::for_fresh_start(island, settings) {
        _ if is_for_tridagon(&leader, settings) => Some((leader, Guide::Tridagon)),
        Guide::Tridagon => settings.inputs.map(|_| (leader, Guide::Resistance)),
        guide => Some((leader, guide)),
    }
}

/// Rises by 1 with each doubling. Unlike a true logarithm, it is the same on every platform.
fn doublings(value: f64) -> f32 {
    (value.to_bits() as f64 / (1u64 << 52) as f64 - 1023.0) as f32
}

impl Guide {
    pub fn for_fresh_start(island: usize, settings: &Settings) -> Guide {
        match settings.objective {
            Objective::Score => Guide::Guesses([3, 2, 3, 4][island % 4]),
            _ if can_use_tridagons(settings) && !island.is_multiple_of(8) => Guide::Tridagon,
            _ => Guide::Resistance,
        }
    }

    pub fn for_inputs(island: usize, settings: &Settings) -> Guide {
        match Guide::for_fresh_start(island, settings) {
            Guide::Tridagon if island.is_multiple_of(2) => Guide::Resistance,
            guide => guide,
        }
    }

    pub fn fresh_puzzles(
        self,
        shape: Shape,
        random: &mut Random,
        monitor: Monitor<'_>,
    ) -> (Vec<Puzzle>, Work) {
        match self {
            Guide::Tridagon => tridagon::planted_puzzles(random),
            _ => shape.fresh_puzzles(random, monitor),
        }
    }

    /// Each parent comes with its visits so far.
    pub fn neighbours(
        self,
        parents: &[(Puzzle, u32)],
        shape: Shape,
        random: &mut Random,
    ) -> (Vec<Puzzle>, Work) {
        // With fewer clues, climbs drift to sparse puzzles that have few neighbours and lead nowhere.
        match self {
            Guide::Guesses(_) => shape.neighbours(parents, 20, random),
            Guide::Resistance => shape.neighbours(parents, 22, random),
            Guide::Tridagon => moves::neighbouring_positions(parents, random),
        }
    }

    /// A digest for the puzzles that are all the same to this guide.
    pub fn form(self, puzzle: &Puzzle) -> u64 {
        digest::short(match self {
            Guide::Tridagon => digest::of_position(puzzle.givens()),
            _ => digest::of_form(puzzle.givens()),
        })
    }

    /// A rating may depend on how a puzzle is written, so this is what gets rated.
    pub fn as_a_find(self, puzzle: &Puzzle, shape: Shape) -> Puzzle {
        let minimal = if self == Guide::Tridagon { puzzle.minimised() } else { *puzzle };
        match shape {
            Shape::Free => Puzzle::new(canonical(minimal.givens())).expect("it is an isomorph"),
            _ => minimal,
        }
    }

    pub fn appraise(self, puzzle: &Puzzle, settings: &Settings) -> Appraisal {
        let appraisal = match self {
            Guide::Guesses(half_powers) => return by_guesses(puzzle, half_powers, settings),
            Guide::Resistance => {
                let resistance = resistance::resistance(puzzle.givens());
                let (fitness, forecast) = (doublings(1.0 + 100.0 * resistance), resistance as f32);
                Appraisal {
                    fitness: Some(fitness),
                    forecast: Some(forecast),
                    value: None,
                    work: 70,
                }
            }
            Guide::Tridagon => by_tridagon(puzzle),
        };
        let is_deep = appraisal.fitness >= Some(DEEP);
        if settings.objective != Objective::Depth
            || appraisal.forecast.is_none()
            || !settings.keeps(if is_deep { f64::MAX } else { 2.0 })
        {
            return appraisal;
        }
        let depth =
            depth(&(&self.as_a_find(puzzle, settings.shape())).into(), Monitor::NONE).at_least();
        let work = appraisal.work + [20, 100, 2000, 4000][usize::from(depth.min(3))];
        Appraisal { value: Some(depth.into()), work, ..appraisal }
    }

    /// Which member is the next parent, and which stay in the pool.
    pub fn rank_as_parent(self, member: &Member) -> f32 {
        let (per_visit, per_family_visit) = match self {
            Guide::Guesses(_) => (1.0, 0.0),
            Guide::Resistance => (0.3, 0.1),
            Guide::Tridagon => (0.1, 0.04),
        };
        member.fitness
            - per_visit * member.visits as f32
            - per_family_visit * member.family_visits as f32
    }

    /// Comes off a member's rank for each clue that it shares with recent parents.
    pub fn cost_of_a_recent_clue(self) -> f32 {
        if let Guide::Guesses(_) = self { 2.0 } else { 0.0 }
    }

    /// Which member is rated next.
    pub fn rank_for_rating(self, member: &Member) -> f32 {
        if self == Guide::Tridagon {
            self.rank_as_parent(member)
        } else {
            member.forecast.unwrap_or(0.0)
        }
    }

    /// Below this, a puzzle is not worth a rating.
    pub fn least_estimate(self, last_place: Option<&Leader>) -> f32 {
        match (self, last_place) {
            (Guide::Guesses(_), Some(last)) => last.score as f32,
            // What one level of trials solves hardly rates above 9.5, and a shallow tridagon above 11.
            (Guide::Tridagon, Some(last)) if f64::from(last.se) > 11.0 => DEEP,
            (_, Some(last)) if f64::from(last.se) > 9.5 => 1.0,
            _ => 0.0,
        }
    }

    /// The work that may go to ratings for each unit of search.
    pub fn rating_per_search(self, best_fitness: f32, settings: &Settings) -> f32 {
        match (self, settings.objective) {
            (Guide::Guesses(_), _) => 0.3,
            (Guide::Resistance, _) => 0.5,
            _ if best_fitness < DEEP => 0.03,
            (_, Objective::Depth) => 0.5,
            _ => 4.0,
        }
    }

    /// A smaller rise in fitness is a stalled climb's noise.
    pub fn least_gain(self) -> f32 {
        if self == Guide::Tridagon { 0.005 } else { 0.03 }
    }

    /// Parents without a gain before a climb is given up.
    pub fn patience(self, best_fitness: f32) -> usize {
        match self {
            Guide::Guesses(_) => 1000,
            Guide::Resistance => 600,
            Guide::Tridagon if best_fitness >= DEEP => 400,
            // Most plantings lead nowhere, and show it early.
            Guide::Tridagon => 60 + (600.0 * (best_fitness - 2.0).clamp(0.0, 1.0)) as usize,
        }
    }
}

fn by_guesses(puzzle: &Puzzle, half_powers: u8, settings: &Settings) -> Appraisal {
    let bound = upper_bound(puzzle, settings.weights);
    let guesses = f32::from(half_powers) / 2.0 * doublings(bound.guesses as f64 + 1.0);
    let exact = settings.keeps(bound.value).then(|| score(puzzle, settings.weights));
    Appraisal {
        fitness: Some(doublings(bound.value) + guesses),
        forecast: Some(0.6 * bound.value as f32),
        value: exact.map(|score| score.value),
        work: 10 + bound.guesses as Work + exact.as_ref().map_or(0, scoring_work),
    }
}

fn by_tridagon(puzzle: &Puzzle) -> Appraisal {
    let (strength, work) = tridagon::strength(puzzle);
    let (fitness, forecast) = match strength {
        Strength::NoTridagon => (None, None),
        Strength::Shallow { fitness, trials_survived } => (Some(fitness), Some(trials_survived)),
        Strength::Deep => {
            // Otherwise it is a stepping stone: its minimal forms are other positions.
            let is_a_find = puzzle.minimised().expanded() == puzzle.expanded();
            (Some(fitness_of_deep(USUAL_DEEP_RATING)), is_a_find.then_some(DEEP))
        }
    };
    Appraisal { fitness, forecast, value: None, work }
}
