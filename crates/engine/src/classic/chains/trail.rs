//! All that follows from one assumption, each literal with the ones it follows from.
//!
//! ```text
//!   node   literal   cause             parents
//!   0      +1r5c1    assumed
//!   1      -1r5c5    the 1s of row 5   0
//!   2      -1r1c1    the 1s of col 1   0
//!   3      +3r5c5    its cell          1
//!   4      -3r1c5    the 3s of col 5   3
//!   5      +2r1c1    its cell          2
//!   6      -2r1c5    the 2s of row 1   5
//!   7      +2r1c5    its cell          4          the conflict is [7, 6]
//! ```
//!
//! A node's *size* is the length of its ancestry: 5 for node 7 (0, 1, 3, 4, 7) and 4 for node 6.
//! The contradiction has their sum, 9.

use super::Lemma;
use super::net::{Inference, Reason};
use crate::classic::grid::CandidateSet;
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::classic::unit::{Literal, Unit};

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    Unit(Unit),
    /// An entry of [`Trail::lemmas`].
    Lemma(u16),
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub literal: Literal,
    pub cause: Cause,
    pub parents: Parents,
}

/// A run of [`Trail::parents`].
#[derive(Clone, Copy, Default)]
pub(super) struct Parents {
    start: u32,
    count: u16,
    /// The longest way from the assumption to one of them: a cheap lower bound on a size.
    pub depth: u16,
}

/// What a [`Lemma`] leaves behind in a trail.
pub(super) struct UsedLemma {
    pub size: u32,
    pub fingerprint: u64,
    step: Option<Box<Step>>,
}

pub(super) struct Trail {
    /// In the order found, so parents come before their children.
    pub nodes: Vec<Node>,
    /// So many of them have had their consequences drawn.
    pub followed: u16,
    /// The start less the candidates that those turn off, if eliminations add up.
    pub marks: Marks,
    /// No pattern adds anything to those marks.
    pub has_no_patterns: bool,
    /// The inner searches have found nothing at all in them.
    pub is_barren: bool,
    /// Where each literal that it knows is.
    places: Box<[u16; Literal::COUNT]>,
    parents: Vec<u16>,
    pub lemmas: Vec<UsedLemma>,
    /// The literals that are off and those that are on, without the one that made the conflict.
    pub known: [CandidateSet; 2],
    /// The nodes for one candidate on and off, at which the trail ends.
    pub conflict: Option<[u16; 2]>,
    /// Sizes that have been asked for; 0 for the others.
    sizes: Vec<u16>,
}

impl Trail {
    pub fn new(marks: &Marks) -> Trail {
        Trail {
            nodes: Vec::new(),
            followed: 0,
            marks: *marks,
            has_no_patterns: false,
            is_barren: false,
            places: Box::new([0; Literal::COUNT]),
            parents: Vec::new(),
            lemmas: Vec::new(),
            known: [CandidateSet::EMPTY; 2],
            conflict: None,
            sizes: Vec::new(),
        }
    }

    pub fn begin(&mut self, marks: &Marks, assumption: Literal) {
        self.nodes.clear();
        self.parents.clear();
        self.lemmas.clear();
        self.sizes.clear();
        (self.known, self.conflict) = ([CandidateSet::EMPTY; 2], None);
        (self.followed, self.has_no_patterns, self.is_barren) = (0, false, false);
        self.marks = *marks;
        self.add(assumption, Cause::Assumed, Parents::default());
    }

    pub fn assumption(&self) -> Literal {
        self.node(0).literal
    }

    #[inline(always)]
    pub fn knows(&self, literal: Literal) -> bool {
        self.known[usize::from(literal.on)].contains(literal.candidate)
    }

    /// For a literal that it knows.
    #[inline(always)]
    pub fn node_of(&self, literal: Literal) -> u16 {
        self.places[literal.index()]
    }

    #[inline(always)]
    pub fn add(&mut self, literal: Literal, cause: Cause, parents: Parents) {
        self.places[literal.index()] = self.nodes.len() as u16;
        self.known[usize::from(literal.on)].insert(literal.candidate);
        self.nodes.push(Node { literal, cause, parents });
    }

    #[inline(always)]
    pub fn list_parents(&mut self, literals: impl Iterator<Item = Literal>) -> Parents {
        let mut parents = Parents { start: self.parents.len() as u32, count: 0, depth: 0 };
        for literal in literals {
            let node = self.node_of(literal);
            self.parents.push(node);
            parents.count += 1;
            parents.depth = parents.depth.max(self.depth(node));
        }
        parents
    }

    pub fn record_lemma(&mut self, lemma: &Lemma) -> Cause {
        self.lemmas.push(UsedLemma {
            size: lemma.size,
            fingerprint: lemma.fingerprint,
            step: lemma.step.clone(),
        });
        Cause::Lemma(self.lemmas.len() as u16 - 1)
    }

    pub fn node(&self, node: u16) -> &Node {
        &self.nodes[usize::from(node)]
    }

    pub fn depth(&self, node: u16) -> u16 {
        self.node(node).parents.depth + 1
    }

    fn parents_of(&self, node: u16) -> &[u16] {
        let Parents { start, count, .. } = self.node(node).parents;
        &self.parents[start as usize..][..count.into()]
    }

    /// The node and all that it follows from, latest first.
    pub fn ancestry(&self, node: u16) -> impl Iterator<Item = u16> {
        // A bit for each node: one for each literal at most, and one more for a conflict.
        let mut pending = [0u64; (Literal::COUNT + 1).div_ceil(64)];
        let mut word = usize::from(node / 64);
        pending[word] = 1 << (node % 64);
        std::iter::from_fn(move || {
            while pending[word] == 0 {
                word = word.checked_sub(1)?;
            }
            let bit = pending[word].ilog2();
            pending[word] ^= 1 << bit;
            let node = word as u16 * 64 + bit as u16;
            for parent in self.parents_of(node) {
                pending[usize::from(parent / 64)] |= 1 << (parent % 64);
            }
            Some(node)
        })
    }

    /// The length of the node's ancestry.
    pub fn size(&mut self, node: u16) -> u16 {
        self.sizes.resize(self.nodes.len(), 0);
        if self.sizes[usize::from(node)] == 0 {
            self.sizes[usize::from(node)] = match *self.parents_of(node) {
                [parent] => self.size(parent) + 1,
                _ => self.ancestry(node).count() as u16,
            };
        }
        self.sizes[usize::from(node)]
    }

    /// The proof of one node.
    pub fn branch(&self, node: u16) -> Vec<Inference> {
        let mut nodes: Vec<u16> = self.ancestry(node).collect();
        nodes.reverse();
        let line = |&node: &u16| Inference {
            literal: self.node(node).literal,
            reason: match self.node(node).cause {
                Cause::Assumed => Reason::Assumed,
                Cause::Unit(unit) => Reason::Unit(unit),
                Cause::Lemma(lemma) => self.lemmas[usize::from(lemma)]
                    .step
                    .clone()
                    .map_or(Reason::Assumed, Reason::Step),
            },
            from: self
                .parents_of(node)
                .iter()
                .filter_map(|p| nodes.binary_search(p).ok())
                .collect(),
        };
        nodes.iter().map(line).collect()
    }
}
