//! Single chains: loops that hold in both directions, and chains that refute their own start.

use std::iter::once;
use std::ops::ControlFlow;

use super::closure::Closure;
use super::links::{Links, Style, Visit, Walk};
use super::podium::{Goal, Podium, Rank};
use super::{Lemma, fingerprint};
use crate::grid::{Candidate, CandidateSet, CellSet, DigitSet};
use crate::logic::{Link, Literal, Marks, Proof, Step, Technique, Unit};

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
        let proof = Proof::Chain(self.links.clone());
        let step = match self.is_loop() {
            true => Step::eliminating(self.technique, self.victims, proof),
            false => Step::concluding(self.technique, self.end(), proof),
        };
        step.rated(self.technique.base().with_length(self.size()))
    }

    pub fn lemma(&self, with_step: bool) -> Lemma {
        // Sudoku Explainer takes a loop's weak links for strong ones too.
        let strong = self.links.iter().filter(|link| link.literal.on || self.is_loop());
        let units = strong.filter_map(|link| link.through);
        let literals = self.links.iter().map(|link| link.literal);
        Lemma {
            victims: self.victims,
            needs: units.fold(CandidateSet::EMPTY, |needs, unit| needs | unit.candidates()),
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
struct Quest<'a> {
    links: &'a Links<'a>,
    technique: Technique,
    start: Literal,
    order: u32,
}

impl Quest<'_> {
    fn rank(&self, size: u16) -> Rank {
        Rank::new(self.technique.base(), size.into(), self.links.style as u8, self.order)
    }

    /// The greatest size that still beats `bar`.
    fn longest(&self, bar: Rank) -> u16 {
        (0..10).rev().fold(
            0,
            |size, bit| if self.rank(size | 1 << bit) < bar { size | 1 << bit } else { size },
        )
    }
}

impl Simple {
    pub fn new(plain: bool) -> Simple {
        Simple { closure: Closure::new(), walk: Walk::default(), plain }
    }

    pub fn search(&mut self, marks: &Marks, goal: Goal) -> Vec<Chain> {
        let mixed = Links::new(marks, Style::Mixed);
        let refuted = if self.plain { *marks.candidates() } else { self.closure.compute(&mixed) };
        if refuted.is_empty() {
            return Vec::new();
        }
        let (houses, cells) = (Links::new(marks, Style::Houses), Links::new(marks, Style::Cells));
        let mut podium = Podium::new(goal);
        let order = |start: Candidate, nth: u32| 4 * start.index() as u32 + nth;
        for (links, technique) in
            [(&houses, Technique::XChain), (&mixed, Technique::DiscontinuousLoop)]
        {
            for start in refuted.iter() {
                let quest = Quest { links, technique, start: start.on(), order: order(start, 1) };
                self.refute(&quest, &mut podium);
            }
            for start in links.linked.iter() {
                // A candidate that must be on leaves all its partners refuted.
                let mut is_hopeful = true;
                links.strong(start, |partner, _| is_hopeful &= refuted.contains(partner));
                if is_hopeful {
                    let quest =
                        Quest { links, technique, start: start.off(), order: order(start, 2) };
                    self.refute(&quest, &mut podium);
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
                let quest = Quest { links, technique, start: start.on(), order: order(start, 0) };
                self.close_loops(&quest, &refuted, &mut podium);
            }
        }
        podium.winners()
    }

    /// Looks for the shortest chain from a literal to its opposite.
    fn refute(&mut self, quest: &Quest<'_>, podium: &mut Podium<Chain>) {
        let (links, start) = (quest.links, quest.start.candidate);
        let members = links.marks.members(Unit::Cell(start.cell));
        let victims = members.filter(|&member| (member == start) == quest.start.on);
        let longest = quest.longest(podium.bar(victims.clone()));
        self.walk.explore(links, quest.start, longest, |walk, visit| {
            let reached = visit.link.literal.candidate;
            let last = match links.weak_link(reached, start) {
                through @ Some(_) if quest.start.on => Some(Link { literal: start.off(), through }),
                _ if reached == start => None,
                _ => return ControlFlow::Continue(()),
            };
            podium.offer(
                quest.rank(visit.length + u16::from(last.is_some())),
                victims.clone(),
                || Chain {
                    technique: quest.technique,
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
        quest: &Quest<'_>,
        refuted: &CandidateSet,
        podium: &mut Podium<Chain>,
    ) {
        let (links, start) = (quest.links, quest.start.candidate);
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
        let bar = podium.bar(suspects.iter());
        self.walk.explore(links, quest.start, quest.longest(bar), |walk, visit| {
            let reached = visit.link.literal.candidate;
            links.weak(reached, &mut partners.clone(), |partner, unit| {
                if walk.back_from(visit).all(|link| link.literal != partner.off()) {
                    let last = Link { literal: partner.off(), through: Some(unit) };
                    offer_loop(quest, walk, visit, last, podium);
                }
            });
            ControlFlow::Continue(())
        });
    }
}

fn offer_loop(
    quest: &Quest<'_>,
    walk: &Walk,
    visit: Visit,
    last: Link,
    podium: &mut Podium<Chain>,
) {
    // Either all that are on are true, or all that are off. Whatever sees both kinds is false.
    let (mut seen, mut cells) = ([CandidateSet::EMPTY; 2], CellSet::EMPTY);
    for Literal { candidate, on } in walk.back_from(visit).chain([last]).map(|link| link.literal) {
        seen[usize::from(on)][candidate.digit] |= candidate.cell.peers();
        cells.insert(candidate.cell);
    }
    let inside = CandidateSet::of(cells, DigitSet::ALL);
    let victims = (seen[0] & seen[1] & *quest.links.marks.candidates()) - inside;
    if victims.is_empty() {
        return;
    }
    podium.offer(quest.rank(visit.length + 1), victims.iter(), || {
        let mut through = None;
        quest.links.strong(last.literal.candidate, |partner, unit| {
            through = through.or((partner == quest.start.candidate).then_some(unit));
        });
        let links = walk.chain(visit, &[last, Link { literal: quest.start, through }]);
        Chain { technique: quest.technique, links, victims }
    });
}
