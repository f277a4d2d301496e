//! Chains, from X-cycles to nested dynamic chains.
//!
//! The examples in this folder share one position, of which four cells matter:
//!
//! ```text
//!          c1        c5
//!   r1   | 12  | .. | 23 |       +1r5c1 says that r5c1 is 1: the candidate is on.
//!   r5   | 147 | .. | 13 |       -1r5c1 says that it is not: the candidate is off.
//! ```
//!
//! If r5c1 is 1, then r1c1 is 2, r1c5 is 3, and r5c5 is 1, so that r5c1 is not 1 after all:
//!
//! ```text
//!   +1r5c1  -1r1c1  +2r1c1  -2r1c5  +3r1c5  -3r5c5  +1r5c5  -1r5c1
//! ```
//!
//! That is a chain of size 8, and its *victim* is the 1 of r5c1.
//!
//! | File | Job |
//! |---|---|
//! | `chain`, `net` | The two kinds of proof, with their words |
//! | `links` | Which literal leads to which, and the shortest chains from one |
//! | `reach` | Where chains can lead and how soon, which rules out most searches |
//! | `simple/` | Proofs that are one chain |
//! | `trail`, `trails`, `follow` | All that follows from one assumption, as a net |
//! | `forcing` | Proofs that join the trails of several assumptions |
//! | `ranking` | Which of the proofs found are kept |
//! | `memo`, `barren` | What inner searches have found, and where they cannot find anything |
//! | `threads` | Following the assumptions of one search on several threads |
//! | `alternating` | Chains as players write them, for explanations only |
//! | `guardians` | Forcing chains from the guardians of a tridagon, for explanations only |
//!
//! Sudoku Explainer takes the smallest chain, but looks at only one way to reach each literal: the
//! first in a breadth-first search. Sizes, and so ratings, depend on that order of search. Where an
//! order or a tie-break has no other reason, its comment starts with "To match Sudoku Explainer".

pub(crate) mod alternating;
mod barren;
mod chain;
mod follow;
mod forcing;
pub(crate) mod grouped;
pub(crate) mod guardians;
mod links;
mod memo;
mod net;
mod ranking;
mod reach;
mod shapes;
mod simple;
mod threads;
mod trail;
mod trails;

use std::sync::Arc;

use super::marks::Marks;
use super::step::Step;
use super::unit::Literal;
use crate::classic::grid::CandidateSet;
use crate::monitor::{Cancelled, Monitor};
use crate::scales::{Se, Technique};
use forcing::Forcing;
use memo::Memo;
use ranking::Keep;
use simple::Simple;
use threads::Searching;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ChainKind {
    /// One line of links that ends where it began.
    Simple,
    /// A contradiction within one digit.
    Nishio,
    /// A line of links from each candidate of a cell, or each place in a house.
    Multiple,
    /// Eliminations add up. From level 1, a branch also uses simple patterns, and from level 2 the
    /// [`inner`](ChainKind::inner) searches.
    Dynamic(u8),
}

impl ChainKind {
    /// The deepest level of [`ChainKind::Dynamic`] that Sudoku Explainer tries.
    pub const DEEPEST_LEVEL: u8 = 7;
    /// From this level on, branches use chains of their own.
    pub const FIRST_NESTED_LEVEL: u8 = 2;
    /// From this level on, those chains are dynamic ones: of level 0 here, 1 at the next, and so on.
    const FIRST_LEVEL_WITH_DYNAMIC_INSIDE: u8 = 4;
    /// Each level rates 0.5 more than the last, until branches use dynamic chains.
    const TENTHS_PER_LEVEL: u8 = 5;

    /// What the smallest proof of this kind rates.
    pub fn base(self) -> Se {
        match self {
            ChainKind::Simple => Technique::XCycle.base(),
            ChainKind::Nishio => Technique::Nishio.base(),
            ChainKind::Multiple => Technique::CellForcingChains.base(),
            ChainKind::Dynamic(level) => {
                let levels = level.min(Self::FIRST_LEVEL_WITH_DYNAMIC_INSIDE);
                Se(Technique::DynamicChains.base().0 + Self::TENTHS_PER_LEVEL * levels)
            }
        }
    }

    fn uses_patterns(self) -> bool {
        matches!(self, ChainKind::Dynamic(1..))
    }

    fn is_nested(self) -> bool {
        matches!(self, ChainKind::Dynamic(Self::FIRST_NESTED_LEVEL..))
    }

    /// Whether what its inner searches prove, they also prove with fewer candidates. Patterns do not.
    fn has_lasting_lemmas(self) -> bool {
        matches!(
            self,
            ChainKind::Dynamic(Self::FIRST_NESTED_LEVEL..=Self::FIRST_LEVEL_WITH_DYNAMIC_INSIDE)
        )
    }

    /// The kind whose branches are the beginnings of this one's.
    fn one_before(self) -> Option<ChainKind> {
        match self {
            ChainKind::Dynamic(level @ 1..Self::FIRST_LEVEL_WITH_DYNAMIC_INSIDE) => {
                Some(ChainKind::Dynamic(level - 1))
            }
            _ => None,
        }
    }

    /// The searches that a branch runs when it is stuck, in this order.
    fn inner(self) -> Vec<ChainKind> {
        match self {
            ChainKind::Dynamic(level @ Self::FIRST_LEVEL_WITH_DYNAMIC_INSIDE..) => {
                vec![ChainKind::Dynamic(level - Self::FIRST_LEVEL_WITH_DYNAMIC_INSIDE)]
            }
            ChainKind::Dynamic(Self::FIRST_NESTED_LEVEL) => vec![ChainKind::Simple],
            _ if self.is_nested() => vec![ChainKind::Simple, ChainKind::Multiple],
            _ => Vec::new(),
        }
    }
}

/// What a pattern or an inner search adds to a branch.
///
/// Say that r1c1 began as 125, and the branch has turned its 5 off. The example's chain now holds
/// inside that branch: its `victims` are 1r5c1, and its `needs` all of r1c1, r1c5 and r5c5. Of
/// those the branch has removed 5r1c1, which so becomes the parent of -1r5c1.
#[derive(Clone)]
struct Lemma {
    victims: CandidateSet,
    /// It rests on the absence of those of these that the branch has removed.
    needs: CandidateSet,
    size: u32,
    /// A chain counts once, however often a proof uses it.
    fingerprint: u64,
    /// Only when a proof is being built.
    step: Option<Box<Step>>,
}

/// A branch's share of a [`Lemma::fingerprint`]: the order of its literals does not matter.
fn fingerprint(branch: usize, literals: impl Iterator<Item = Literal>) -> u64 {
    const LITERAL_BITS: u32 = Literal::COUNT.next_power_of_two().ilog2();
    // The multipliers are SplitMix64's. They scatter the bits, so that sums do not collide.
    let mixed = literals.map(|literal| {
        let number = (branch << LITERAL_BITS | literal.index()) as u64 + 1;
        let bits = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    });
    mixed.fold(0, u64::wrapping_add)
}

/// The searches, each made when first needed and then kept for its buffers.
#[derive(Default)]
pub(crate) struct Chains {
    simple: Option<Box<Simple>>,
    forcing: Vec<Forcing>,
    memo: Memo,
    /// The last search, if it found nothing.
    fruitless: Option<(ChainKind, CandidateSet)>,
    /// Leave out the proofs of lemmas, which a rating does not need.
    only_rates: bool,
    /// Skip no search, so that tests can show that skipping changes nothing.
    plain: bool,
}

impl Chains {
    pub fn for_rating() -> Chains {
        Chains { only_rates: true, ..Chains::default() }
    }

    #[cfg(test)]
    pub fn plain() -> Chains {
        Chains { plain: true, ..Chains::default() }
    }

    pub fn best(
        &mut self,
        kind: ChainKind,
        marks: &Marks,
        monitor: Monitor<'_>,
    ) -> Result<Option<Step>, Cancelled> {
        Ok(self.steps(kind, marks, Keep::Best, monitor)?.pop())
    }

    /// The smallest proof against each candidate that has one, smallest first.
    pub fn all(
        &mut self,
        kind: ChainKind,
        marks: &Marks,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Step>, Cancelled> {
        self.steps(kind, marks, Keep::BestPerVictim, monitor)
    }

    fn steps(
        &mut self,
        kind: ChainKind,
        marks: &Marks,
        keep: Keep,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Step>, Cancelled> {
        if kind == ChainKind::Simple {
            return Ok(self
                .simple()
                .search(marks, keep)
                .iter()
                .map(|chain| chain.step())
                .collect());
        }
        let (searching, place) = (Searching::start(), self.place_of(kind));
        let fruitless = self.fruitless.take();
        let earlier =
            kind.one_before().filter(|&before| fruitless == Some((before, *marks.candidates())));
        let findings = if matches!(kind, ChainKind::Dynamic(_)) && !self.plain {
            let (forcing, earlier) = match earlier.map(|before| self.place_of(before)) {
                Some(before) => {
                    let [forcing, earlier] =
                        self.forcing.get_disjoint_mut([place, before]).expect("two kinds");
                    (forcing, Some(earlier))
                }
                None => (&mut self.forcing[place], None),
            };
            forcing.search_together(marks, keep, earlier, searching.idle_threads(), monitor)?
        } else {
            self.forcing[place].search(marks, keep, monitor)?
        };
        self.fruitless = findings.is_empty().then_some((kind, *marks.candidates()));
        let step = |finding| self.forcing[place].step(marks, finding, !self.only_rates, monitor);
        findings.iter().map(step).collect()
    }

    /// Searches of their own, which share what these remember.
    fn sibling(&self) -> Chains {
        Chains { memo: self.memo.clone(), plain: self.plain, ..Chains::default() }
    }

    fn lemmas(
        &mut self,
        kind: ChainKind,
        marks: &Marks,
        with_steps: bool,
        monitor: Monitor<'_>,
    ) -> Result<Arc<[Lemma]>, Cancelled> {
        if with_steps || self.plain {
            return self.search_lemmas(kind, marks, with_steps, monitor).map(Arc::from);
        }
        self.memo.clone().lemmas(kind, marks, || self.search_lemmas(kind, marks, false, monitor))
    }

    fn search_lemmas(
        &mut self,
        kind: ChainKind,
        marks: &Marks,
        with_steps: bool,
        monitor: Monitor<'_>,
    ) -> Result<Vec<Lemma>, Cancelled> {
        if kind == ChainKind::Simple {
            let chains = self.simple().search(marks, Keep::BestPerVictim);
            return Ok(chains.iter().map(|chain| chain.lemma(with_steps)).collect());
        }
        let place = self.place_of(kind);
        let forcing = &mut self.forcing[place];
        let findings = forcing.search(marks, Keep::BestPerVictim, monitor)?;
        let lemma = |finding| {
            let step =
                with_steps.then(|| forcing.step(marks, finding, true, monitor)).transpose()?;
            Ok(Lemma { step: step.map(Box::new), ..forcing.lemma(marks, finding) })
        };
        findings.iter().map(lemma).collect()
    }

    fn simple(&mut self) -> &mut Simple {
        self.simple.get_or_insert_with(|| Box::new(Simple::new(self.plain)))
    }

    fn place_of(&mut self, kind: ChainKind) -> usize {
        let place = self.forcing.iter().position(|forcing| forcing.kind == kind);
        place.unwrap_or_else(|| {
            self.forcing.push(Forcing::new(kind, self.sibling()));
            self.forcing.len() - 1
        })
    }
}
