//! The search for the hardest puzzles.

mod completions;
mod dig;

use rayon::prelude::*;

use crate::canon::canonical;
use crate::generate::{Dig, Random};
use crate::grid::Grid;
use crate::score::{Weights, score};
use crate::solve::{Puzzle, inquire};

const POOL: usize = 2000;
const PARENTS_PER_ROUND: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    Climb,
    Dig,
}

impl Method {
    pub const NAMED: [(&'static str, Method); 2] = [("climb", Method::Climb), ("dig", Method::Dig)];
}

pub(crate) struct Find {
    pub puzzle: Grid,
    pub score: f64,
    expanded: bool,
}

pub(crate) struct Hunt {
    random: Random,
    method: Method,
    weights: Weights,
    /// Hardest first.
    pub pool: Vec<Find>,
    pub rounds: u64,
    pub judged: u64,
}

impl Hunt {
    pub fn new(seed: &str, method: Method, weights: Weights) -> Hunt {
        Hunt {
            random: Random::new(seed, "hunt"),
            method,
            weights,
            pool: Vec::new(),
            rounds: 0,
            judged: 0,
        }
    }

    pub fn round(&mut self) {
        let climbs = self.method == Method::Climb;
        let parents = self.pool.iter_mut().filter_map(|find| {
            (!std::mem::replace(&mut find.expanded, true)).then_some(find.puzzle)
        });
        let parents: Vec<Grid> = parents.take(if climbs { PARENTS_PER_ROUND } else { 0 }).collect();
        let mut puzzles: Vec<Puzzle> = parents.par_chunks(4).flat_map_iter(neighbours).collect();
        if parents.is_empty() {
            puzzles = (0..64u64)
                .into_par_iter()
                .flat_map_iter(|n| dig::dig_out(&mut self.random.branch(self.rounds, n)))
                .collect();
        }
        self.judged += puzzles.len() as u64;
        let judge = |puzzle: &Puzzle| Find {
            puzzle: canonical(puzzle.givens()),
            score: score(puzzle, self.weights).value,
            expanded: false,
        };
        self.pool.extend(puzzles.par_iter().map(judge).collect::<Vec<Find>>());
        self.pool.sort_by(|a, b| b.score.total_cmp(&a.score).then(a.puzzle.cmp(&b.puzzle)));
        self.pool.dedup_by_key(|find| find.puzzle);
        self.pool.truncate(POOL);
        self.rounds += 1;
    }
}

/// Drop a clue, add another, and remove what has become spare.
fn neighbours(parents: &[Grid]) -> Vec<Puzzle> {
    let grids: Vec<Grid> =
        parents.iter().flat_map(|p| p.filled().iter().map(|clue| p.without(clue))).collect();
    let mut digs: Vec<Dig> =
        completions::completions(&grids).iter().flatten().map(Dig::minimising).collect();
    inquire(&mut digs);
    digs.iter().map(Dig::puzzle).collect()
}
