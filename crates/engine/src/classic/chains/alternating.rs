//! Chains as players write them. One starts and ends with a strong link, so one of its ends is true.
//!
//! The folder's example is `(1=2)r1c1 - (2=3)r1c5 - (3=1)r5c5` here: r1c1 or r5c5 is 1, so no cell
//! that sees both is. Ratings do not use this file, and nothing in it has to match another program.

use std::cell::OnceCell;
use std::ops::ControlFlow;

use super::chain::{Chain, Link};
use super::links::{Links, Style, Walk};
use crate::classic::grid::{Candidate, CandidateSet, HouseSet};
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::classic::unit::Unit;
use crate::scales::Technique;

/// Two strong links with a weak one between them.
const SHORTEST_CHAIN: u16 = 4;

/// The chains of one position. Those of a style are searched once, for all its techniques.
pub(crate) struct PlayersChains<'a> {
    marks: &'a Marks,
    by_style: [OnceCell<Vec<Vec<Link>>>; 3],
}

impl<'a> PlayersChains<'a> {
    pub fn new(marks: &'a Marks) -> PlayersChains<'a> {
        PlayersChains { marks, by_style: Default::default() }
    }

    /// The chains of a technique that achieve something, shortest first. Nothing if it is no such chain.
    pub fn steps(&self, technique: Technique) -> Option<Vec<Step>> {
        use Technique::*;
        let marks = self.marks;
        let of = |style| self.by_style[style as usize].get_or_init(|| shortest(marks, style));
        let chains = match technique {
            Skyscraper | TwoStringKite => &two_strings(technique, marks),
            WWing => &w_wings(marks),
            XChain | XCycle => of(Style::Houses),
            XyChain | XyCycle => of(Style::Cells),
            ContinuousLoop | DiscontinuousLoop | Aic => of(Style::Mixed),
            _ => return None,
        };
        let mut steps: Vec<Step> =
            chains.iter().filter_map(|chain| step(technique, marks, chain.clone())).collect();
        steps.sort_by_key(|step| step.proof.size());
        Some(steps)
    }
}

fn step(technique: Technique, marks: &Marks, mut chain: Vec<Link>) -> Option<Step> {
    use Technique::*;
    let (first, last) = (chain.first()?.literal, chain.last()?.literal);
    let closing = Unit::shared_by(last.candidate, first.candidate);
    match technique {
        DiscontinuousLoop => {
            return (last == !first).then(|| Step::concluding(technique, last, Chain(chain)));
        }
        XCycle | XyCycle | ContinuousLoop => {
            chain.push(Link { literal: first, through: Some(closing?) })
        }
        _ if last == !first => return None,
        _ => {}
    }
    Step::proven(technique, marks, Chain(chain))
}

/// The shortest chain between each two candidates that might achieve something.
fn shortest(marks: &Marks, style: Style) -> Vec<Vec<Link>> {
    let (links, mut walk, mut chains) = (Links::new(marks, style), Walk::default(), Vec::new());
    for start in links.linked.iter() {
        let rivals = *CandidateSet::excluded_by(start) & *marks.candidates();
        walk.explore(&links, start.off(), u16::MAX, |walk, visit| {
            let end = visit.link.literal.candidate;
            let is_useful =
                end.excludes(start) || !(rivals & *CandidateSet::excluded_by(end)).is_empty();
            if visit.length >= SHORTEST_CHAIN && start <= end && is_useful {
                let chain = walk.chain(visit, &[]);
                // A chain that passes a candidate twice has a shorter one inside it.
                let is_new =
                    |n: usize| chain[..n].iter().all(|link| link.literal != !chain[n].literal);
                if (1..chain.len() - usize::from(start == end)).all(is_new) {
                    chains.push(chain);
                }
            }
            ControlFlow::Continue(())
        });
    }
    chains
}

/// A strong link, from the end that is off.
type Strong = (Candidate, Unit, Candidate);

fn strong_links(marks: &Marks, style: Style) -> Vec<Strong> {
    let (links, mut all) = (Links::new(marks, style), Vec::new());
    links.linked.iter().for_each(|off| links.strong(off, |on, unit| all.push((off, unit, on))));
    all
}

/// Joins strong links by weak ones, if there are such.
fn joined(strong: &[Strong]) -> Option<Vec<Link>> {
    let mut chain: Vec<Link> = Vec::new();
    for &(off, unit, on) in strong {
        if chain.iter().any(|link| [off, on].contains(&link.literal.candidate)) {
            return None;
        }
        let through = match chain.last() {
            Some(last) => Some(Unit::shared_by(last.literal.candidate, off)?),
            None => None,
        };
        chain.extend([
            Link { literal: off.off(), through },
            Link { literal: on.on(), through: Some(unit) },
        ]);
    }
    Some(chain)
}

/// Two lines with two places each: parallel and joined by a line, or crossing and joined by a box.
fn two_strings(technique: Technique, marks: &Marks) -> Vec<Vec<Link>> {
    let links = strong_links(marks, Style::Houses);
    let within = |kind: HouseSet| {
        links
            .iter()
            .filter(move |link| matches!(link.1, Unit::House(house, _) if kind.contains(house)))
    };
    let shapes: &[(HouseSet, HouseSet, usize)] = match technique {
        Technique::Skyscraper => {
            &[(HouseSet::ROWS, HouseSet::ROWS, 2), (HouseSet::COLUMNS, HouseSet::COLUMNS, 1)]
        }
        _ => &[(HouseSet::ROWS, HouseSet::COLUMNS, 0)],
    };
    let mut chains = Vec::new();
    for &(firsts, seconds, joint) in shapes {
        for (&a, &b) in within(firsts).flat_map(|a| within(seconds).map(move |b| (a, b))) {
            let joint = a.2.cell.houses()[joint];
            if a.0.digit == b.0.digit
                && joint.cells().contains(b.0.cell)
                && (firsts != seconds || a.0 < b.2)
            {
                chains.extend(joined(&[a, b]).map(|mut chain| {
                    chain[2].through = Some(Unit::House(joint, a.0.digit));
                    chain
                }));
            }
        }
    }
    chains
}

/// Two cells with the same two digits, and a strong link on one of those between them.
fn w_wings(marks: &Marks) -> Vec<Vec<Link>> {
    let (cells, bridges) = (strong_links(marks, Style::Cells), strong_links(marks, Style::Houses));
    let mut chains = Vec::new();
    for (&a, &b) in cells.iter().flat_map(|a| cells.iter().map(move |b| (a, b))) {
        if a.0.cell < b.0.cell && a.0.digit == b.2.digit && a.2.digit == b.0.digit {
            let bridges = bridges.iter().filter(|bridge| bridge.0.digit == a.2.digit);
            chains.extend(bridges.filter_map(|&bridge| joined(&[a, bridge, b])));
        }
    }
    chains
}
