//! Chains, from X-cycles to nested dynamic chains.
//!
//! Sudoku Explainer takes the smallest chain, but looks at only one way to reach each literal: the
//! first in a breadth-first search. Sizes, and so ratings, depend on that order of search, which is
//! therefore kept exactly. The speed comes from bit sets that tell where a search is pointless.

pub(crate) mod alternating;
mod closure;
mod follow;
mod forcing;
mod links;
mod podium;
mod simple;
mod trail;

use super::{Marks, Se, Step, Technique};
use crate::grid::CandidateSet;
use forcing::Forcing;
use podium::Goal;
use simple::Simple;

/// Asked now and then during a long search, which stops if it says true.
pub(crate) type Interrupt<'a> = &'a (dyn Fn() -> bool + Sync);

#[derive(Debug)]
pub(crate) struct Stopped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Search {
    /// One line of links that ends where it began.
    Simple,
    /// A contradiction within one digit.
    Nishio,
    /// A line of links from each candidate of a cell, or each place in a house.
    Multiple,
    /// Eliminations add up. From level 1, a branch also uses simple patterns, and from level 2 the
    /// [`inner`](Search::inner) searches.
    Dynamic(u8),
}

impl Search {
    pub fn base(self) -> Se {
        match self {
            Search::Simple => Technique::XCycle.base(),
            Search::Nishio => Technique::Nishio.base(),
            Search::Multiple => Technique::CellForcingChains.base(),
            Search::Dynamic(level) => Se(Technique::DynamicChains.base().0 + 5 * level.min(4)),
        }
    }

    fn inner(self) -> Vec<Search> {
        match self {
            Search::Dynamic(2) => vec![Search::Simple],
            Search::Dynamic(3) => vec![Search::Simple, Search::Multiple],
            Search::Dynamic(level @ 4..) => vec![Search::Dynamic(level - 4)],
            _ => Vec::new(),
        }
    }
}

/// What an inner search adds to a branch.
#[derive(Clone)]
struct Lemma {
    victims: CandidateSet,
    /// It rests on the absence of those of these that the branch has removed.
    needs: CandidateSet,
    size: u32,
    /// The same chain counts once, however often a proof uses it.
    fingerprint: u64,
    /// Only when a proof is being built.
    step: Option<Box<Step>>,
}

/// A branch's share of a [`Lemma::fingerprint`]: the order of its literals does not matter.
fn fingerprint(branch: usize, literals: impl Iterator<Item = super::Literal>) -> u64 {
    let mixed = literals.map(|literal| {
        let bits =
            ((branch << 11 | literal.index()) as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (bits ^ bits >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
    });
    mixed.fold(0, u64::wrapping_add)
}

/// The searches, each made when first needed and then kept for its buffers.
#[derive(Default)]
pub(crate) struct Chains {
    simple: Option<Box<Simple>>,
    forcing: Vec<Forcing>,
    /// Skip no search, so that tests can show that skipping changes nothing.
    plain: bool,
}

impl Chains {
    #[cfg(test)]
    pub fn plain() -> Chains {
        Chains { plain: true, ..Chains::default() }
    }

    pub fn best(
        &mut self,
        search: Search,
        marks: &Marks,
        interrupt: Interrupt<'_>,
    ) -> Result<Option<Step>, Stopped> {
        Ok(self.steps(search, marks, Goal::Best, interrupt)?.pop())
    }

    /// The smallest proof against each candidate that has one, smallest first.
    pub fn all(&mut self, search: Search, marks: &Marks) -> Vec<Step> {
        self.steps(search, marks, Goal::EachVictim, &|| false).unwrap_or_default()
    }

    fn steps(
        &mut self,
        search: Search,
        marks: &Marks,
        goal: Goal,
        interrupt: Interrupt<'_>,
    ) -> Result<Vec<Step>, Stopped> {
        if search == Search::Simple {
            return Ok(self
                .simple()
                .search(marks, goal)
                .iter()
                .map(|chain| chain.step())
                .collect());
        }
        let forcing = self.forcing(search);
        let findings = forcing.search(marks, goal, interrupt)?;
        findings.iter().map(|finding| forcing.step(marks, finding, interrupt)).collect()
    }

    fn lemmas(
        &mut self,
        search: Search,
        marks: &Marks,
        with_steps: bool,
        interrupt: Interrupt<'_>,
    ) -> Result<Vec<Lemma>, Stopped> {
        if search == Search::Simple {
            let chains = self.simple().search(marks, Goal::EachVictim);
            return Ok(chains.iter().map(|chain| chain.lemma(with_steps)).collect());
        }
        let forcing = self.forcing(search);
        let findings = forcing.search(marks, Goal::EachVictim, interrupt)?;
        let lemma = |finding| {
            let step = with_steps.then(|| forcing.step(marks, finding, interrupt)).transpose()?;
            Ok(Lemma { step: step.map(Box::new), ..forcing.lemma(marks, finding) })
        };
        findings.iter().map(lemma).collect()
    }

    fn simple(&mut self) -> &mut Simple {
        self.simple.get_or_insert_with(|| Box::new(Simple::new(self.plain)))
    }

    fn forcing(&mut self, search: Search) -> &mut Forcing {
        let place = self.forcing.iter().position(|forcing| forcing.search == search);
        let place = place.unwrap_or_else(|| {
            self.forcing.push(Forcing::new(search, self.plain));
            self.forcing.len() - 1
        });
        &mut self.forcing[place]
    }
}
