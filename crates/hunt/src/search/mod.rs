//! The search's own state. A release that searches differently drops it, and goes on from the finds.
//!
//! | File | Job |
//! |---|---|
//! | `island`, `pool`, `member`, `recent_clues` | One climb, its puzzles, and where it has been |
//! | `way` | Which guide a climb goes by, and where it starts |

mod island;
mod member;
mod pool;
mod recent_clues;
mod way;

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::inputs::InputBatch;
use super::measures::Work;
use super::record::Record;
use engine::classic::Puzzle;
use engine::{Cancelled, Monitor, Random};
use island::{Cache, Island, RoundFinds, Turn};
use way::Way;

/// A hunt gains islands as it goes on, so that a large machine, which gets there sooner, is kept busy.
const FIRST_ISLANDS: usize = 8;
const ROUNDS_PER_ISLAND: u64 = 32;
const MOST_ISLANDS: usize = 64;
const WORK_PER_ISLAND: Work = 250_000;
const MOST_DONE: usize = 200_000;
const MOST_CACHED: usize = 1_500_000;

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Search {
    islands: Vec<Island>,
    /// The forms that were rated or were parents on good climbs, oldest first. No climb goes there again.
    done: VecDeque<u64>,
}

#[derive(Default)]
pub(super) struct Caches(Vec<Cache>);

/// The islands as a round has left them.
pub(super) struct Played(Vec<(Island, RoundFinds)>);

impl Search {
    /// Raise it with any change to what is stored here, or to what that means.
    #[cfg(feature = "files")]
    pub const VERSION: u64 = 3;

    pub fn play(
        &self,
        record: &Record,
        batch: Option<&InputBatch>,
        Caches(caches): &mut Caches,
        monitor: Monitor<'_>,
    ) -> Result<Played, Cancelled> {
        let more = (record.tally.rounds / ROUNDS_PER_ISLAND).min(MOST_ISLANDS as u64) as usize;
        let count = MOST_ISLANDS.min(FIRST_ISLANDS + more);
        let mut islands = self.islands.clone();
        islands.resize_with(count, Island::default);
        caches.resize_with(count, Cache::default);
        caches.iter_mut().filter(|cache| cache.len() > MOST_CACHED / count).for_each(Cache::clear);

        let forms = islands.iter().flat_map(Island::forms);
        let taken: FxHashSet<u64> = forms.chain(self.done.iter().copied()).collect();
        let shares: Vec<usize> = islands.iter().map(|island| island.share(record)).collect();
        let work_per_share = WORK_PER_ISLAND * count as Work / shares.iter().sum::<usize>() as Work;
        let inputs = batch.map(|batch| (deal(&batch.puzzles, count, record), batch.is_last));
        let random = Random::new(&record.settings.seed, "hunt");

        let play = |(number, (mut island, cache)): (usize, (Island, &mut Cache))| {
            let mut turn = Turn {
                record,
                number,
                width: shares[number],
                taken: &taken,
                random: random.branch(record.tally.rounds, 64 * number as u64),
                cache,
                monitor,
                found: RoundFinds::default(),
            };
            match &inputs {
                Some((dealt, is_last)) => island.take_in(&dealt[number], *is_last, &mut turn)?,
                None => island.work(work_per_share * shares[number] as Work, &mut turn)?,
            }
            Ok((island, turn.found))
        };
        let turns = islands.into_par_iter().zip(caches).enumerate().with_max_len(1);
        turns.map(play).collect::<Result<_, _>>().map(Played)
    }

    pub fn advance(&mut self, Played(turns): Played) -> RoundFinds {
        let mut all = RoundFinds::default();
        self.islands.clear();
        for (island, found) in turns {
            self.islands.push(island);
            self.done.extend(found.done);
            all.rated.extend(found.rated);
            all.above_the_bar.extend(found.above_the_bar);
            all.judged += found.judged;
        }
        self.done.drain(..self.done.len().saturating_sub(MOST_DONE));
        all
    }
}

/// Shares out the user's puzzles, each to an island whose guide suits it.
fn deal(puzzles: &[Puzzle], islands: usize, record: &Record) -> Vec<Vec<Puzzle>> {
    let suited: Vec<bool> =
        puzzles.par_iter().map(|puzzle| way::is_for_tridagon(puzzle, &record.settings)).collect();
    let mut dealt = vec![Vec::new(); islands];
    for wants_tridagon in [false, true] {
        let suits = |&number: &usize| {
            (Way::for_inputs(number, &record.settings) == Way::ByTridagon) == wants_tridagon
        };
        let own = puzzles.iter().zip(&suited).filter(|&(_, &has)| has == wants_tridagon);
        for ((&puzzle, _), number) in own.zip((0..islands).filter(suits).cycle()) {
            dealt[number].push(puzzle);
        }
    }
    dealt
}
