//! Following one assumption to a contradiction, or as far as it goes.
//!
//! In a *static* branch, links are those of the starting position. In a *dynamic* one, eliminations
//! add up: once -4r5c1 and -7r5c1 are known, +1r5c1 follows, with both as its parents. When that
//! runs out, patterns and then inner chains supply more eliminations.
//!
//! To match Sudoku Explainer, all that a new true candidate turns off is added before the next
//! false one is looked at, and a branch ends at its first conflict.

use std::iter::once;
use std::ops::ControlFlow;

use super::trail::{Cause, Node, Parents, Trail};
use super::{ChainKind, Chains, Lemma};
use crate::grid::Candidate;
use crate::logic::{Literal, Marks, Step, Technique, Unit, patterns};
use crate::monitor::{Cancelled, Monitor};

/// The patterns that branches use from level 1. To match Sudoku Explainer, they are tried in these
/// groups, and only the first fruitful group counts.
const PATTERNS: [&[Technique]; 4] = [
    &[Technique::Pointing, Technique::Claiming],
    &[Technique::HiddenPair],
    &[Technique::NakedPair],
    &[Technique::XWing],
];

pub(super) struct Follower {
    kind: ChainKind,
    inner_kinds: Vec<ChainKind>,
    inner: Chains,
    /// Where each literal that the current trail knows is.
    node_of: Box<[u16; Literal::COUNT]>,
}

struct Branch<'a> {
    kind: ChainKind,
    start: &'a Marks,
    /// The start less the candidates whose consequences have been drawn, if eliminations add up.
    marks: Marks,
    trail: &'a mut Trail,
    node_of: &'a mut [u16; Literal::COUNT],
}

impl Follower {
    pub fn new(kind: ChainKind, plain: bool) -> Follower {
        let inner = Chains { plain, ..Chains::default() };
        Follower { kind, inner_kinds: kind.inner(), inner, node_of: Box::new([0; Literal::COUNT]) }
    }

    pub fn follow(
        &mut self,
        start: &Marks,
        assumption: Literal,
        trail: &mut Trail,
        with_steps: bool,
        monitor: Monitor<'_>,
    ) -> Result<(), Cancelled> {
        trail.clear();
        let node_of = &mut self.node_of;
        let mut branch = Branch { kind: self.kind, start, marks: *start, trail, node_of };
        branch.add(assumption, Cause::Assumed, Parents::default());
        if assumption.on && branch.after_on(0).is_break() {
            return Ok(());
        }
        let mut next = 0;
        loop {
            while let Some(node) = branch.trail.nodes.get(usize::from(next)) {
                if !node.literal.on && branch.after_off(next).is_break() {
                    return Ok(());
                }
                next += 1;
            }
            if !self.kind.uses_patterns() {
                return Ok(());
            }
            if branch.use_patterns(with_steps) {
                continue;
            }
            for &kind in &self.inner_kinds {
                monitor.check()?;
                let lemmas = self.inner.lemmas(kind, &branch.marks, with_steps, monitor)?;
                if branch.use_lemmas(lemmas) {
                    break;
                }
            }
            if usize::from(next) == branch.trail.nodes.len() {
                return Ok(());
            }
        }
    }
}

impl Branch<'_> {
    #[inline(always)]
    fn add(&mut self, literal: Literal, cause: Cause, parents: Parents) {
        self.node_of[literal.index()] = self.trail.nodes.len() as u16;
        self.trail.known[usize::from(literal.on)].insert(literal.candidate);
        self.trail.nodes.push(Node { literal, cause, parents });
    }

    /// Adds a literal, or breaks if its opposite is known.
    #[inline(always)]
    fn derive(&mut self, literal: Literal, unit: Unit, parents: Parents) -> ControlFlow<()> {
        if self.trail.knows(!literal) {
            let mut nodes = [self.trail.nodes.len() as u16, self.node_of[(!literal).index()]];
            nodes.rotate_left(usize::from(!literal.on));
            self.trail.conflict = Some(nodes);
            self.trail.nodes.push(Node { literal, cause: Cause::Unit(unit), parents });
            return ControlFlow::Break(());
        }
        self.add(literal, Cause::Unit(unit), parents);
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn is_news(&self, literal: Literal) -> bool {
        !self.trail.knows(literal) || self.trail.knows(!literal)
    }

    fn after_on(&mut self, node: u16) -> ControlFlow<()> {
        let Candidate { cell, digit } = self.trail.node(node).literal.candidate;
        let parents = self.trail.list_parents(once(node));
        if self.kind != ChainKind::Nishio {
            for other in self.marks.digits(cell).without(digit) {
                if self.is_news(cell.holding(other).off()) {
                    self.derive(cell.holding(other).off(), Unit::Cell(cell), parents)?;
                }
            }
        }
        let [off, on] = &self.trail.known;
        let mut peers = (self.marks.places(digit) & cell.peers()) - (off[digit] - on[digit]);
        for house in cell.houses() {
            for peer in peers & house.cells() {
                self.derive(peer.holding(digit).off(), Unit::House(house, digit), parents)?;
            }
            peers -= house.cells();
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn after_off(&mut self, node: u16) -> ControlFlow<()> {
        let off = self.trail.node(node).literal.candidate;
        let first_new = self.trail.nodes.len() as u16;
        if self.kind != ChainKind::Nishio
            && let Some(partner) = self.marks.cell_partner(off)
        {
            self.last_of(Unit::Cell(off.cell), partner)?;
        }
        for house in self.marks.paired_houses(off) {
            self.last_of(Unit::House(house, off.digit), self.marks.house_partner(off, house))?;
        }
        if self.kind != ChainKind::Multiple {
            self.marks.remove(off);
        }
        (first_new..self.trail.nodes.len() as u16).try_for_each(|node| self.after_on(node))
    }

    fn last_of(&mut self, unit: Unit, last: Candidate) -> ControlFlow<()> {
        if !self.is_news(last.on()) {
            return ControlFlow::Continue(());
        }
        let others = self.start.members(unit).filter(|&other| other != last);
        let parents =
            self.trail.list_parents(others.map(|other| self.node_of[other.off().index()]));
        self.derive(last.on(), unit, parents)
    }

    fn use_patterns(&mut self, with_steps: bool) -> bool {
        PATTERNS.iter().any(|group| {
            let steps = group.iter().flat_map(|&technique| patterns::all(technique, &self.marks));
            let lemmas = steps.map(|step| pattern_lemma(step, with_steps)).collect();
            self.use_lemmas(lemmas)
        })
    }

    /// Returns whether that added anything.
    fn use_lemmas(&mut self, lemmas: Vec<Lemma>) -> bool {
        let (removed, known) = (self.trail.known[0], self.trail.nodes.len());
        for lemma in lemmas {
            let (needs, victims) = (lemma.needs & removed, lemma.victims - self.trail.known[0]);
            // A lemma that holds without the assumption is no part of its branch.
            if needs.is_empty() || victims.is_empty() {
                continue;
            }
            let parents =
                self.trail.list_parents(needs.iter().map(|c| self.node_of[c.off().index()]));
            let cause = self.trail.record_lemma(lemma);
            // To match Sudoku Explainer, which walks a Java hash table of cells.
            const HASH_BUCKETS: usize = 16;
            let mut victims: Vec<Candidate> = victims.iter().collect();
            victims.sort_unstable_by_key(|&victim| (victim.cell.index() % HASH_BUCKETS, victim));
            victims.into_iter().for_each(|victim| self.add(victim.off(), cause, parents));
        }
        self.trail.nodes.len() > known
    }
}

fn pattern_lemma(step: Step, with_step: bool) -> Lemma {
    let needs = step.scope();
    Lemma {
        victims: step.eliminate,
        needs,
        size: 0,
        fingerprint: 0,
        step: with_step.then(|| Box::new(step)),
    }
}
