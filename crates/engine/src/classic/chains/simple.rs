//! Single chains: loops that hold in both directions, and chains that refute their own start.
//!
//! The folder's example refutes its start, +1r5c1. If r5c1 were 14 and r1c1 were 24, the chain
//! would come back to where it began:
//!
//! ```text
//!   +4r5c1  -4r1c1  +2r1c1  -2r1c5  +3r1c5  -3r5c5  +1r5c5  -1r5c1  +4r5c1
//! ```
//!
//! In such a loop all that is on is true, or else all that is off. Its victims are the other 4s of
//! column 1, 2s of row 1, 3s of column 5 and 1s of row 5.

use std::iter::once;
use std::ops::ControlFlow;

use super::chain::{self, Link};
use super::closure::Closure;
use super::links::{Links, Style, Visit, Walk};
use super::ranking::{BestFindings, Keep, Rank};
use super::{Lemma, fingerprint};
use crate::classic::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::classic::unit::{Literal, Unit};
use crate::scales::Technique;

pub(super) struct Chain {
    technique: Technique,
    links: Vec<Link>,
    victims: CandidateSet,
}

impl Chain {
    fn is_loop(&self) -> bool {
        self.links[0].literal == self.end()
    }

    fn end(&self) -> Literal {
        self.links[self.links.len() - 1].literal
    }

    fn size(&self) -> u32 {
        self.links.len() as u32 - u32::from(self.is_loop())
    }

    pub fn step(&self) -> Step {
        let proof = chain::Chain(self.links.clone());
        let step = match self.is_loop() {
            true => Step::eliminating(self.technique, self.victims, proof),
            false => Step::concluding(self.technique, self.end(), proof),
        };
        step.sized(self.technique.base(), self.size())
    }

    pub fn lemma(&self, with_step: bool) -> Lemma {
        // To match Sudoku Explainer, a loop's weak links count as strong ones too.
        let strong = self.links.iter().filter(|link| link.literal.on || self.is_loop());
        let units = strong.filter_map(|link| link.through);
        let literals = self.links.iter().map(|link| link.literal);
        Lemma {
            victims: self.victims,
            needs: Unit::union(units),
            size: self.size(),
            fingerprint: fingerprint(0, literals).wrapping_add(fingerprint(1, once(self.end()))),
            step: with_step.then(|| Box::new(self.step())),
        }
    }
}

pub(super) struct Simple {
    closure: Closure,
    walk: Walk,
    plain: bool,
}

/// One search from one literal, with all that ranks its findings but their size.
struct ChainStart<'a> {
    links: &'a Links<'a>,
    technique: Technique,
    start: Literal,
    order: u32,
}

impl ChainStart<'_> {
    fn rank(&self, size: u16) -> Rank {
        Rank::new(self.technique.base(), size.into(), self.links.style as u8, self.order)
    }

    /// The greatest size that still beats the rank, by bisection.
    fn longest(&self, rank_to_beat: Rank) -> u16 {
        /// A chain takes each of the 729 candidates once at most.
        const SIZE_BITS: u32 = Candidate::COUNT.ilog2() + 1;
        (0..SIZE_BITS).rev().fold(0, |size, bit| {
            if self.rank(size | 1 << bit) < rank_to_beat { size | 1 << bit } else { size }
        })
    }
}

/// To match Sudoku Explainer, ties go to the first candidate, and for one candidate in this order.
#[derive(Clone, Copy)]
enum Shape {
    Loop,
    RefutesOn,
    RefutesOff,
}

impl Shape {
    fn order(self, start: Candidate) -> u32 {
        3 * start.index() as u32 + self as u32
    }
}

impl Simple {
    pub fn new(plain: bool) -> Simple {
        Simple { closure: Closure::new(), walk: Walk::default(), plain }
    }

    pub fn search(&mut self, marks: &Marks, keep: Keep) -> Vec<Chain> {
        let mixed = Links::new(marks, Style::Mixed);
        let refuted = if self.plain { *marks.candidates() } else { self.closure.compute(&mixed) };
        if refuted.is_empty() {
            return Vec::new();
        }
        let (houses, cells) = (Links::new(marks, Style::Houses), Links::new(marks, Style::Cells));
        let mut best = BestFindings::new(keep);

        for (links, technique) in
            [(&houses, Technique::XChain), (&mixed, Technique::DiscontinuousLoop)]
        {
            for start in refuted.iter() {
                let from = ChainStart {
                    links,
                    technique,
                    start: start.on(),
                    order: Shape::RefutesOn.order(start),
                };
                self.refute(&from, &mixed, &mut best);
            }
            for start in links.linked.iter() {
                // A candidate that must be on leaves all its partners refuted.
                let mut is_hopeful = true;
                links.strong(start, |partner, _| is_hopeful &= refuted.contains(partner));
                if is_hopeful {
                    let from = ChainStart {
                        links,
                        technique,
                        start: start.off(),
                        order: Shape::RefutesOff.order(start),
                    };
                    self.refute(&from, &mixed, &mut best);
                }
            }
        }
        let loops = [
            (&houses, Technique::XCycle),
            (&cells, Technique::XyCycle),
            (&mixed, Technique::ContinuousLoop),
        ];
        for (links, technique) in loops {
            for start in links.linked.iter() {
                let from = ChainStart {
                    links,
                    technique,
                    start: start.on(),
                    order: Shape::Loop.order(start),
                };
                self.close_loops(&from, &refuted, &mut best);
            }
        }
        best.into_sorted()
    }

    /// Looks for the shortest chain from a literal to its opposite.
    fn refute(&mut self, from: &ChainStart<'_>, mixed: &Links<'_>, best: &mut BestFindings<Chain>) {
        let (links, start) = (from.links, from.start.candidate);
        let members = links.marks.members(Unit::Cell(start.cell));
        let victims = members.filter(|&member| (member == start) == from.start.on);
        let longest = from.longest(best.rank_to_beat(victims.clone()));
        // Chains hold backwards too: what leads to the opposite of the start, the start turns off.
        let mut useful = match from.start.on {
            _ if self.plain => links.linked,
            true => self.closure.after_on(mixed, start),
            false => *self.closure.after_off(start),
        };
        useful.insert(start);
        self.walk.explore(links, from.start, &useful, longest, |walk, visit| {
            let reached = visit.link.literal.candidate;
            let last = match links.weak_link(reached, start) {
                through @ Some(_) if from.start.on => Some(Link { literal: start.off(), through }),
                _ if reached == start => None,
                _ => return ControlFlow::Continue(()),
            };
            best.offer(
                from.rank(visit.length + u16::from(last.is_some())),
                victims.clone(),
                || Chain {
                    technique: from.technique,
                    links: walk.chain(visit, last.as_slice()),
                    victims: victims.clone().collect(),
                },
            );
            ControlFlow::Break(())
        });
    }

    /// Looks for chains that turn their start on again.
    fn close_loops(
        &mut self,
        from: &ChainStart<'_>,
        refuted: &CandidateSet,
        best: &mut BestFindings<Chain>,
    ) {
        let (links, start) = (from.links, from.start.candidate);
        // A loop holds backwards too.
        if !self.plain && !self.closure.after_off(start).contains(start) {
            return;
        }
        // A loop's victim is off both if its start is off, and if the start's partner in it is.
        let (mut partners, mut suspects) = (CandidateSet::EMPTY, *refuted);
        links.strong(start, |partner, _| partners.insert(partner));
        if !self.plain {
            let mut beyond_partners = CandidateSet::EMPTY;
            links.strong(start, |partner, _| beyond_partners |= *self.closure.after_off(partner));
            suspects = suspects & beyond_partners & *self.closure.after_off(start);
        }
        if suspects.is_empty() {
            return;
        }
        let rank_to_beat = best.rank_to_beat(suspects.iter());
        let useful = if self.plain { &links.linked } else { self.closure.after_off(start) };
        self.walk.explore(links, from.start, useful, from.longest(rank_to_beat), |walk, visit| {
            let reached = visit.link.literal.candidate;
            links.weak(reached, &mut partners.clone(), |partner, unit| {
                if walk.back_from(visit).all(|link| link.literal != partner.off()) {
                    let last = Link { literal: partner.off(), through: Some(unit) };
                    offer_loop(from, walk, visit, last, best);
                }
            });
            ControlFlow::Continue(())
        });
    }
}

fn offer_loop(
    from: &ChainStart<'_>,
    walk: &Walk,
    visit: Visit,
    last: Link,
    best: &mut BestFindings<Chain>,
) {
    // Either all that are on are true, or all that are off. Whatever sees both kinds is false.
    let (mut seen, mut cells) = ([CandidateSet::EMPTY; 2], CellSet::EMPTY);
    for Literal { candidate, on } in walk.back_from(visit).chain([last]).map(|link| link.literal) {
        seen[usize::from(on)][candidate.digit] |= candidate.cell.peers();
        cells.insert(candidate.cell);
    }
    let inside = CandidateSet::of(cells, DigitSet::ALL);
    let victims = (seen[0] & seen[1] & *from.links.marks.candidates()) - inside;
    if victims.is_empty() {
        return;
    }
    best.offer(from.rank(visit.length + 1), victims.iter(), || {
        let mut through = None;
        from.links.strong(last.literal.candidate, |partner, unit| {
            through = through.or((partner == from.start.candidate).then_some(unit));
        });
        let links = walk.chain(visit, &[last, Link { literal: from.start, through }]);
        Chain { technique: from.technique, links, victims }
    });
}
