//! Which walks of one style may find something, as [`Reach`] tells.

use std::iter::once;

use super::walks::{Chain, ChainStart, Shape, close_loops};
use crate::classic::chains::links::{Links, Walk};
use crate::classic::chains::ranking::{BestFindings, Rank};
use crate::classic::chains::reach::{Reach, numbers_in};
use crate::classic::grid::{Candidate, CandidateSet, Cell, Digit};

pub(super) struct Prospects<'a> {
    links: &'a Links<'a>,
    reach: &'a Reach,
    /// Each with the fewest strong links that refute it.
    refuted: Vec<(Candidate, usize)>,
}

impl<'a> Prospects<'a> {
    pub fn among(
        candidates: &CandidateSet,
        links: &'a Links<'a>,
        reach: &'a Reach,
    ) -> Prospects<'a> {
        let mut refuted = Vec::new();
        candidates
            .iter()
            .for_each(|own| refuted.extend(reach.links_against(own).map(|n| (own, n))));
        Prospects { links, reach, refuted }
    }

    fn start(&self, shape: Shape, start: Candidate) -> ChainStart<'a> {
        ChainStart { links: self.links, shape, start }
    }

    /// Each with the rank of the chain that it will find.
    pub fn add_refutations(&self, all: &mut Vec<(Rank, ChainStart<'a>)>) {
        let mut beside_a_victim = 0;
        for &(victim, links) in &self.refuted {
            let from = self.start(Shape::RefutesOn, victim);
            all.push((from.rank(2 * links + 2), from));
            beside_a_victim |= self.reach.rivals_of(victim);
        }
        // A candidate that must be on leaves its partners refuted.
        for number in numbers_in(beside_a_victim) {
            let from = self.start(Shape::RefutesOff, self.reach.candidate(number));
            let links = self.reach.links_between(1 << number, 1 << number);
            all.extend(links.map(|links| (from.rank(2 * links), from)));
        }
    }

    /// Walks only from the members of loops that can beat what is known against their victims.
    pub fn close_loops(&self, walk: &mut Walk, best: &mut BestFindings<Chain>) {
        let (reach, mut suspects) = (self.reach, Vec::new());
        let earliest = self.start(Shape::Loop, Cell::at(0).holding(Digit::at(0)));
        for &(victim, links) in &self.refuted {
            let Some(most) = self.most_links(earliest, links, best.rank_to_beat(once(victim)))
            else {
                continue;
            };
            let loops = reach.loops_against(victim, most);
            suspects.extend(loops.map(|(links, members)| (victim, links, members)));
        }
        for number in numbers_in(suspects.iter().fold(0, |all, &(.., members)| all | members)) {
            let from = self.start(Shape::Loop, reach.candidate(number));
            let own = suspects.iter().filter(|(.., members)| members >> number & 1 == 1);
            let most = own.filter_map(|&(victim, links, _)| {
                self.most_links(from, links, best.rank_to_beat(once(victim)))
            });
            if let Some(links) = most.max() {
                close_loops(from, 2 * links as u16, walk, best);
            }
        }
    }

    /// The most strong links with which a loop still beats the rank, if the `least` do.
    fn most_links(&self, from: ChainStart<'_>, least: usize, to_beat: Rank) -> Option<usize> {
        (least..=self.reach.most_links()).take_while(|links| from.rank(2 * links) < to_beat).last()
    }
}
