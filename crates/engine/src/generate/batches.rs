//! A stretch of a series, handed out in order as soon as each puzzle's turn has come.
//!
//! Every round makes about as many tries. Common puzzles get one each, so that a round finds
//! thousands. The rarer they prove, the fewer puzzles share a round, and the earliest come first.

use std::collections::VecDeque;
use std::fmt::Debug;
use std::ops::{Range, RangeInclusive};
use std::panic::RefUnwindSafe;

use super::error::GenerateError;
use crate::monitor::{Counting, Monitor};
use crate::solve::Puzzle;

/// A puzzle's share of a round is this part of the tries that one usually takes. Those of its
/// share that come after its first success are wasted.
const ROUNDS_PER_PUZZLE: u64 = 8;

/// Each puzzle that is handed out lets so many more begin. So the first come as soon in a long run as
/// in a short one.
const BEGUN_PER_HANDED_OUT: u64 = 8;

/// Makes the tries of one recipe.
pub(super) trait Maker: Debug + Send + Sync + RefUnwindSafe {
    /// The default tries for one puzzle, where a plain classic one gets the `usual` number.
    fn budget(&self, usual: u64) -> u64;

    /// So many keep one thread busy for a moment.
    fn tries_a_round(&self) -> usize;

    /// For each share, the first of its tries that meets the recipe. It uses all threads of the current pool.
    fn first_of_each(&self, shares: &[Share], monitor: Monitor<'_>) -> Vec<Option<Puzzle>>;
}

/// The tries that the puzzle of this number gets in one round.
pub(super) struct Share {
    pub number: u64,
    pub tries: Range<u64>,
}

struct Wanted {
    number: u64,
    tries: u64,
    found: Option<Puzzle>,
}

pub(super) struct Batches<'a> {
    maker: &'a dyn Maker,
    max_tries: u64,
    monitor: Monitor<'a>,
    /// In order, from the first that is not handed out yet.
    begun: VecDeque<Wanted>,
    not_begun: RangeInclusive<u64>,
    total: Option<u64>,
    found: u64,
    handed_out: u64,
    tries: u64,
    has_failed: bool,
}

impl<'a> Batches<'a> {
    pub fn new(
        maker: &'a dyn Maker,
        max_tries: u64,
        numbers: RangeInclusive<u64>,
        monitor: Monitor<'a>,
    ) -> Batches<'a> {
        Batches {
            maker,
            max_tries,
            monitor,
            begun: VecDeque::new(),
            total: numbers.size_hint().1.map(|count| count as u64),
            not_begun: numbers,
            found: 0,
            handed_out: 0,
            tries: 0,
            has_failed: false,
        }
    }

    /// For each puzzle that takes part, its place in `begun` and its number of tries.
    fn share_out_a_round(&mut self) -> Vec<(usize, u64)> {
        let room = (self.maker.tries_a_round() * rayon::current_num_threads()) as u64;
        let most_begun = self.handed_out.saturating_mul(BEGUN_PER_HANDED_OUT).saturating_add(1);
        let missing = self.total.map_or(most_begun, |total| total - self.found).min(most_begun);
        let usual_share = self.tries / (self.found + 1) / ROUNDS_PER_PUZZLE;
        let (mut shares, mut left) = (Vec::new(), room);
        for place in (0..).take_while(|&place| (place as u64) < most_begun) {
            if place == self.begun.len() {
                let Some(number) = self.not_begun.next() else { break };
                self.begun.push_back(Wanted { number, tries: 0, found: None });
            }
            let Wanted { tries, found: None, .. } = self.begun[place] else { continue };
            // The last few widen as they fail, so that even one rare puzzle keeps all threads busy.
            let share = usual_share.max((tries / 2).min(room / missing)).clamp(1, left);
            let share = share.min(self.max_tries - tries);
            shares.extend((share > 0).then_some((place, share)));
            left -= share;
            if left == 0 || share == 0 {
                break;
            }
        }
        shares
    }

    fn round(&mut self) -> Result<(), GenerateError> {
        let shares = self.share_out_a_round();
        let tries_of = |&(place, share): &(usize, u64)| {
            let Wanted { number, tries, .. } = self.begun[place];
            Share { number, tries: tries..tries + share }
        };
        let tries: Vec<Share> = shares.iter().map(tries_of).collect();
        let found = self.maker.first_of_each(&tries, self.monitor.without_progress());
        // A try that was cut short has turned its puzzle down, perhaps wrongly.
        self.monitor.check()?;
        for ((place, share), found) in shares.into_iter().zip(found) {
            (self.found, self.tries) =
                (self.found + u64::from(found.is_some()), self.tries + share);
            let wanted = &mut self.begun[place];
            (wanted.tries, wanted.found) = (wanted.tries + share, found);
        }
        self.monitor.report(Counting::Puzzles, self.found, self.total);
        Ok(())
    }

    fn next_batch(&mut self) -> Result<Vec<Puzzle>, GenerateError> {
        loop {
            let due: Vec<Puzzle> =
                self.begun.iter_mut().map_while(|wanted| wanted.found.take()).collect();
            if !due.is_empty() || self.begun.is_empty() && self.not_begun.is_empty() {
                self.begun.drain(..due.len());
                self.handed_out += due.len() as u64;
                return Ok(due);
            }
            if let Some(&Wanted { number, tries, .. }) = self.begun.front() {
                if tries >= self.max_tries {
                    return Err(GenerateError::TooRare { number, tries });
                }
                self.monitor.report(Counting::Tries, tries, self.max_tries);
            }
            self.round()?;
        }
    }
}

impl Iterator for Batches<'_> {
    type Item = Result<Vec<Puzzle>, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let batch = self.next_batch();
        self.has_failed = batch.is_err();
        if batch.as_ref().is_ok_and(Vec::is_empty) { None } else { Some(batch) }
    }
}
