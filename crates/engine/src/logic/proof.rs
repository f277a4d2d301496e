//! What a proof rests on, and what it proves wherever it holds.

use super::{Escape, Premise, Proof, Reason, Step, Technique, Unit};
use crate::grid::{CandidateSet, CellSet, DigitSet};

impl Step {
    /// The step holds as long as none of these is there that was not when it was found.
    pub fn scope(&self) -> CandidateSet {
        let whole = |cells: CellSet| CandidateSet::of(cells, DigitSet::ALL);
        match &self.proof {
            Proof::Guess => CandidateSet::EMPTY,
            Proof::Single(unit) => unit.candidates(),
            Proof::Direct(step, house) => step.scope() | whole(house.cells()),
            Proof::Fish { digit, base, cover } => {
                CandidateSet::of_digit(base.cells() - cover.cells(), *digit)
            }
            Proof::Subset(subset) => subset.needs_and_victims().0,
            Proof::Wing { pivot, pincers, .. } => whole(CellSet::from_iter(*pincers).with(*pivot)),
            Proof::EmptyRectangle { digit, block, pair, .. } => {
                CandidateSet::of_digit(block.cells() | pair.cells(), *digit)
            }
            Proof::Uniqueness(_) if self.technique == Technique::Bug => whole(CellSet::ALL),
            Proof::Uniqueness(pattern) => {
                whole(pattern.deadly.cells())
                    | match pattern.escape {
                        Escape::Subset(subset) => subset.needs_and_victims().0,
                        Escape::Locked(digit, house) => Unit::House(house, digit).candidates(),
                        Escape::OneCell | Escape::OneDigit(_) => CandidateSet::EMPTY,
                    }
            }
            Proof::Tridagon(tridagon) => tridagon.others(),
            Proof::Exclusion { cells, witnesses } => whole(*cells | *witnesses),
            Proof::Chain(links) => Unit::union(
                links.iter().filter(|link| link.literal.on).filter_map(|link| link.through),
            ),
            Proof::Net { premise, branches } => {
                let cases = match premise {
                    Premise::OneOf(unit) => unit.candidates(),
                    Premise::Guardians(tridagon) => tridagon.others(),
                    Premise::Absurd(_) | Premise::Either(_) => CandidateSet::EMPTY,
                };
                branches.iter().flatten().fold(cases, |scope, line| match &line.reason {
                    Reason::Unit(unit) if line.literal.on => scope | unit.candidates(),
                    Reason::Step(step) => scope | step.scope(),
                    _ => scope,
                })
            }
        }
    }
}

impl Proof {
    /// All that it eliminates, there or not, if that can be told from the proof alone.
    pub fn victims(&self) -> Option<CandidateSet> {
        let both = |a, b| *CandidateSet::excluded_by(a) & *CandidateSet::excluded_by(b);
        match self {
            Proof::Fish { digit, base, cover } => {
                Some(CandidateSet::of_digit(cover.cells() - base.cells(), *digit))
            }
            Proof::Subset(subset) => Some(subset.needs_and_victims().1),
            Proof::Chain(links) => {
                let (first, last) = (links.first()?.literal, links.last()?.literal);
                if first == last {
                    // In a loop, one end of each weak link is true.
                    let weak = links.windows(2).filter(|pair| pair[0].literal.on);
                    let victims =
                        weak.map(|pair| both(pair[0].literal.candidate, pair[1].literal.candidate));
                    victims.reduce(|all, more| all | more)
                } else {
                    (first != !last).then(|| both(first.candidate, last.candidate))
                }
            }
            _ => None,
        }
    }

    /// The lines that a reader has to follow.
    pub fn size(&self) -> usize {
        match self {
            Proof::Chain(links) => links.len(),
            Proof::Net { branches, .. } => {
                let size = |reason: &Reason| {
                    if let Reason::Step(step) = reason { step.proof.size() } else { 1 }
                };
                branches.iter().flatten().map(|line| size(&line.reason)).sum()
            }
            _ => 1,
        }
    }
}
