//! Which of many findings are kept.
//!
//! ```text
//!   finding   size   victims          Keep::Best   Keep::BestPerVictim
//!   A         8      1r5c1                         kept, for 1r5c1
//!   B         6      4r9c1            kept         kept, for 4r9c1
//!   C         10     1r5c1, 4r9c1
//! ```
//!
//! Once A and B are in, a search for C can stop at size 8: that is its rank to beat.

use crate::classic::grid::Candidate;
use crate::scales::Se;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    Best,
    /// For each candidate that can be eliminated, the best finding that does it.
    BestPerVictim,
}

/// Lower is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    const WORST: Rank = Rank(u64::MAX);

    /// Ranks by rating and then by size. The two tie-breaks are there to match Sudoku Explainer:
    /// one for the form of the proof, and then the order in which it would be found.
    pub fn new(base: Se, size: u32, form: u8, order: u32) -> Rank {
        const ORDER_BITS: u32 = 24;
        const FORM_BITS: u32 = 4;
        const SIZE_BITS: u32 = 28;
        let rank = u64::from(base.with_length(size).0) << SIZE_BITS | u64::from(size);
        Rank((rank << FORM_BITS | u64::from(form)) << ORDER_BITS | u64::from(order))
    }
}

pub(super) struct BestFindings<T> {
    keep: Keep,
    findings: Vec<Option<T>>,
    /// For each victim, or else for all in the first entry: the best rank and its finding.
    best_ranks: Vec<(Rank, u32)>,
}

impl<T> BestFindings<T> {
    pub fn new(keep: Keep) -> BestFindings<T> {
        BestFindings { keep, findings: Vec::new(), best_ranks: Vec::new() }
    }

    fn slot(&self, victim: Candidate) -> usize {
        if self.keep == Keep::Best { 0 } else { victim.index() }
    }

    /// The rank that a finding with these victims has to beat.
    pub fn rank_to_beat(&self, victims: impl Iterator<Item = Candidate>) -> Rank {
        let slots = victims.take(if self.keep == Keep::Best { 1 } else { usize::MAX });
        let ranks =
            slots.map(|victim| self.best_ranks.get(self.slot(victim)).map_or(Rank::WORST, |h| h.0));
        ranks.max().unwrap_or(Rank(0))
    }

    pub fn offer(
        &mut self,
        rank: Rank,
        victims: impl Iterator<Item = Candidate>,
        finding: impl FnOnce() -> T,
    ) {
        self.best_ranks.resize(
            if self.keep == Keep::Best { 1 } else { Candidate::COUNT },
            (Rank::WORST, u32::MAX),
        );
        let mut is_kept = false;
        for victim in victims {
            let slot = self.slot(victim);
            if rank < self.best_ranks[slot].0 {
                (self.best_ranks[slot], is_kept) = ((rank, self.findings.len() as u32), true);
            }
        }
        if is_kept {
            self.findings.push(Some(finding()));
        }
    }

    /// Best first, and of equals the earlier.
    pub fn into_sorted(mut self) -> Vec<T> {
        self.best_ranks.retain(|&(rank, _)| rank != Rank::WORST);
        self.best_ranks.sort_unstable();
        self.best_ranks.iter().filter_map(|&(_, n)| self.findings[n as usize].take()).collect()
    }
}
