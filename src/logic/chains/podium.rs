//! Which of many findings are kept.

use crate::grid::Candidate;
use crate::logic::Se;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Best,
    /// For each candidate that can be eliminated, the best finding that does it.
    EachVictim,
}

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    const WORST: Rank = Rank(u64::MAX);

    /// Ranks by rating, then size, then kind of chain, then `order`.
    pub fn new(base: Se, size: u32, kind: u8, order: u32) -> Rank {
        let rating = base.with_length(size).0;
        Rank(
            u64::from(rating) << 56
                | u64::from(size) << 28
                | u64::from(kind) << 24
                | u64::from(order),
        )
    }
}

pub(super) struct Podium<T> {
    goal: Goal,
    findings: Vec<Option<T>>,
    /// For each victim, or else for all in the first entry: the best rank and its finding.
    holders: Vec<(Rank, u32)>,
}

impl<T> Podium<T> {
    pub fn new(goal: Goal) -> Podium<T> {
        Podium { goal, findings: Vec::new(), holders: Vec::new() }
    }

    fn seat(&self, victim: Candidate) -> usize {
        if self.goal == Goal::Best { 0 } else { victim.index() }
    }

    /// The rank that a finding with these victims has to beat.
    pub fn bar(&self, victims: impl Iterator<Item = Candidate>) -> Rank {
        let seats = victims.take(if self.goal == Goal::Best { 1 } else { usize::MAX });
        let ranks =
            seats.map(|victim| self.holders.get(self.seat(victim)).map_or(Rank::WORST, |h| h.0));
        ranks.max().unwrap_or(Rank(0))
    }

    pub fn offer(
        &mut self,
        rank: Rank,
        victims: impl Iterator<Item = Candidate>,
        finding: impl FnOnce() -> T,
    ) {
        self.holders.resize(
            if self.goal == Goal::Best { 1 } else { Candidate::COUNT },
            (Rank::WORST, u32::MAX),
        );
        let mut has_won = false;
        for victim in victims {
            let seat = self.seat(victim);
            if rank < self.holders[seat].0 {
                (self.holders[seat], has_won) = ((rank, self.findings.len() as u32), true);
            }
        }
        if has_won {
            self.findings.push(Some(finding()));
        }
    }

    /// Best first, and of equals the earlier.
    pub fn winners(mut self) -> Vec<T> {
        self.holders.retain(|&(rank, _)| rank != Rank::WORST);
        self.holders.sort_unstable();
        self.holders.iter().filter_map(|&(_, n)| self.findings[n as usize].take()).collect()
    }
}
