//! The chains that one walk from one candidate finds.

use std::iter::once;
use std::ops::ControlFlow;

use crate::classic::chains::chain::{self, Link};
use crate::classic::chains::links::{Links, Style, Visit, Walk};
use crate::classic::chains::ranking::{BestFindings, Rank};
use crate::classic::chains::{Lemma, fingerprint};
use crate::classic::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::classic::step::Step;
use crate::classic::unit::{Literal, Unit};
use crate::scales::Technique;

pub(in crate::classic::chains) struct Chain {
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

/// To match Sudoku Explainer, ties go to the first candidate, and for one candidate in this order.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Loop,
    RefutesOn,
    RefutesOff,
}

/// One walk from one candidate, with all that ranks its findings but their size.
#[derive(Clone, Copy)]
pub(super) struct ChainStart<'a> {
    pub links: &'a Links<'a>,
    pub shape: Shape,
    pub start: Candidate,
}

impl ChainStart<'_> {
    fn technique(&self) -> Technique {
        match (self.shape, self.links.style) {
            (Shape::Loop, Style::Houses) => Technique::XCycle,
            (Shape::Loop, Style::Cells) => Technique::XyCycle,
            (Shape::Loop, Style::Mixed) => Technique::ContinuousLoop,
            (_, Style::Houses) => Technique::XChain,
            _ => Technique::DiscontinuousLoop,
        }
    }

    fn literal(&self) -> Literal {
        Literal { candidate: self.start, on: self.shape != Shape::RefutesOff }
    }

    pub fn rank(&self, size: usize) -> Rank {
        let order = 3 * self.start.index() as u32 + self.shape as u32;
        Rank::new(self.technique().base(), size as u32, self.links.style as u8, order)
    }

    /// What it removes, unless it is a loop.
    pub fn victims(&self) -> impl Iterator<Item = Candidate> + Clone {
        self.links.marks.victims_of(!self.literal())
    }
}

/// Looks for the shortest chain from a literal to its opposite.
pub(super) fn refute(from: ChainStart<'_>, walk: &mut Walk, best: &mut BestFindings<Chain>) {
    let ChainStart { links, shape, start } = from;
    walk.explore(links, from.literal(), u16::MAX, |walk, visit| {
        let reached = visit.link.literal.candidate;
        let last = match links.weak_link(reached, start) {
            through @ Some(_) if shape == Shape::RefutesOn => {
                Some(Link { literal: start.off(), through })
            }
            _ if reached == start => None,
            _ => return ControlFlow::Continue(()),
        };
        let size = usize::from(visit.length) + usize::from(last.is_some());
        best.offer(from.rank(size), from.victims(), || Chain {
            technique: from.technique(),
            links: walk.chain(visit, last.as_slice()),
            victims: from.victims().collect(),
        });
        ControlFlow::Break(())
    });
}

/// Looks for chains up to a size that turn their start on again.
pub(super) fn close_loops(
    from: ChainStart<'_>,
    longest: u16,
    walk: &mut Walk,
    best: &mut BestFindings<Chain>,
) {
    let (links, mut partners) = (from.links, CandidateSet::EMPTY);
    links.strong(from.start, |partner, _| partners.insert(partner));
    walk.explore(links, from.literal(), longest, |walk, visit| {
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

fn offer_loop(
    from: ChainStart<'_>,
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
    best.offer(from.rank(usize::from(visit.length) + 1), victims.iter(), || {
        let mut through = None;
        from.links.strong(last.literal.candidate, |partner, unit| {
            through = through.or((partner == from.start).then_some(unit));
        });
        let links = walk.chain(visit, &[last, Link { literal: from.literal(), through }]);
        Chain { technique: from.technique(), links, victims }
    });
}
