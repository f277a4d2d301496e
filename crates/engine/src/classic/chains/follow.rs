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

use super::barren::Barren;
use super::trail::{Cause, Node, Parents, Trail};
use super::{ChainKind, Chains, Lemma};
use crate::classic::grid::Candidate;
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::classic::techniques;
use crate::classic::unit::{Literal, Unit};
use crate::monitor::{Cancelled, Monitor};
use crate::scales::Technique;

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
}

struct Branch<'a> {
    kind: ChainKind,
    start: &'a Marks,
    trail: &'a mut Trail,
}

impl Follower {
    pub fn new(kind: ChainKind, inner: Chains) -> Follower {
        Follower { kind, inner_kinds: kind.inner(), inner }
    }

    pub fn sibling(&self) -> Follower {
        Follower::new(self.kind, self.inner.sibling())
    }

    /// Takes a trail on from where it stands: its assumption, or where a lower level got stuck.
    pub fn follow(
        &mut self,
        start: &Marks,
        trail: &mut Trail,
        barren: &Barren,
        with_steps: bool,
        monitor: Monitor<'_>,
    ) -> Result<(), Cancelled> {
        let mut branch = Branch { kind: self.kind, start, trail };
        'news: while branch.use_links().is_continue() && self.kind.uses_patterns() {
            if !branch.trail.has_no_patterns && branch.use_patterns(with_steps) {
                continue;
            }
            let mut is_barren = true;
            if !barren.covers(branch.trail.marks.candidates()) {
                for &kind in &self.inner_kinds {
                    monitor.check()?;
                    let lemmas =
                        self.inner.lemmas(kind, &branch.trail.marks, with_steps, monitor)?;
                    is_barren &= lemmas.is_empty();
                    if branch.use_lemmas(&lemmas) {
                        branch.trail.has_no_patterns = false;
                        continue 'news;
                    }
                }
            }
            (branch.trail.has_no_patterns, branch.trail.is_barren) = (true, is_barren);
            break;
        }
        Ok(())
    }
}

impl Branch<'_> {
    /// Breaks at a conflict.
    fn use_links(&mut self) -> ControlFlow<()> {
        if self.trail.conflict.is_some() {
            return ControlFlow::Break(());
        } else if self.trail.followed == 0 && self.trail.assumption().on {
            self.after_on(0)?;
        }
        let mut next = self.trail.followed;
        while let Some(node) = self.trail.nodes.get(usize::from(next)) {
            if !node.literal.on {
                self.after_off(next)?;
            }
            next += 1;
        }
        self.trail.followed = next;
        ControlFlow::Continue(())
    }

    /// Adds a literal, or breaks if its opposite is known.
    #[inline(always)]
    fn derive(&mut self, literal: Literal, unit: Unit, parents: Parents) -> ControlFlow<()> {
        if self.trail.knows(!literal) {
            let mut nodes = [self.trail.nodes.len() as u16, self.trail.node_of(!literal)];
            nodes.rotate_left(usize::from(!literal.on));
            self.trail.conflict = Some(nodes);
            self.trail.nodes.push(Node { literal, cause: Cause::Unit(unit), parents });
            return ControlFlow::Break(());
        }
        self.trail.add(literal, Cause::Unit(unit), parents);
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn is_news(&self, literal: Literal) -> bool {
        !self.trail.knows(literal) || self.trail.knows(!literal)
    }

    fn after_on(&mut self, node: u16) -> ControlFlow<()> {
        let on = self.trail.node(node).literal;
        let (Candidate { cell, digit }, parents) =
            (on.candidate, self.trail.list_parents(once(on)));
        if self.kind != ChainKind::Nishio {
            for other in self.trail.marks.digits(cell).without(digit) {
                if self.is_news(cell.holding(other).off()) {
                    self.derive(cell.holding(other).off(), Unit::Cell(cell), parents)?;
                }
            }
        }
        let [off, on] = &self.trail.known;
        let mut peers = (self.trail.marks.places(digit) & cell.peers()) - (off[digit] - on[digit]);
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
            && let Some(partner) = self.trail.marks.cell_partner(off)
        {
            self.last_of(Unit::Cell(off.cell), partner)?;
        }
        for house in self.trail.marks.paired_houses(off) {
            self.last_of(
                Unit::House(house, off.digit),
                self.trail.marks.house_partner(off, house),
            )?;
        }
        if self.kind != ChainKind::Multiple {
            self.trail.marks.remove(off);
        }
        (first_new..self.trail.nodes.len() as u16).try_for_each(|node| self.after_on(node))
    }

    #[inline(always)]
    fn last_of(&mut self, unit: Unit, last: Candidate) -> ControlFlow<()> {
        if !self.is_news(last.on()) {
            return ControlFlow::Continue(());
        }
        let others = self.start.members(unit).filter(|&other| other != last);
        let parents = self.trail.list_parents(others.map(Candidate::off));
        self.derive(last.on(), unit, parents)
    }

    fn use_patterns(&mut self, with_steps: bool) -> bool {
        PATTERNS.iter().any(|group| {
            let steps =
                group.iter().flat_map(|&technique| techniques::all(technique, &self.trail.marks));
            let lemmas: Vec<Lemma> = steps.map(|step| pattern_lemma(step, with_steps)).collect();
            self.use_lemmas(&lemmas)
        })
    }

    /// Returns whether that added anything.
    fn use_lemmas(&mut self, lemmas: &[Lemma]) -> bool {
        let (removed, known) = (self.trail.known[0], self.trail.nodes.len());
        for lemma in lemmas {
            let (needs, victims) = (lemma.needs & removed, lemma.victims - self.trail.known[0]);
            // A lemma that holds without the assumption is no part of its branch.
            if needs.is_empty() || victims.is_empty() {
                continue;
            }
            let parents = self.trail.list_parents(needs.iter().map(Candidate::off));
            let cause = self.trail.record_lemma(lemma);
            // To match Sudoku Explainer, which walks a Java hash table of cells.
            const HASH_BUCKETS: usize = 16;
            let mut victims: Vec<Candidate> = victims.iter().collect();
            victims.sort_unstable_by_key(|&victim| (victim.cell.index() % HASH_BUCKETS, victim));
            victims.into_iter().for_each(|victim| self.trail.add(victim.off(), cause, parents));
        }
        self.trail.nodes.len() > known
    }
}

fn pattern_lemma(step: Step, with_step: bool) -> Lemma {
    let needs = step.proof.scope();
    Lemma {
        victims: step.eliminate,
        needs,
        size: 0,
        fingerprint: 0,
        step: with_step.then(|| Box::new(step)),
    }
}
