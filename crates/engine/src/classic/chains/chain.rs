//! The proof that is one chain, and Eureka notation.

use crate::classic::grid::CandidateSet;
use crate::classic::marks::Marks;
use crate::classic::step::{Highlight, Proof, Step};
use crate::classic::unit::{Literal, Unit};
use crate::deduction::{ChainLink, Line};
use crate::message;
use crate::words::Message;

/// A literal of a chain, with the unit that it shares with the one before, if there is one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Link {
    pub literal: Literal,
    pub through: Option<Unit>,
}

/// Each literal follows from the one before. In a loop, the last is the first again.
#[derive(Debug)]
pub(super) struct Chain(pub Vec<Link>);

impl Chain {
    fn ends(&self) -> (Literal, Literal) {
        (self.0[0].literal, self.0[self.0.len() - 1].literal)
    }

    fn drawn(&self) -> impl Iterator<Item = ChainLink> {
        let before = |n: usize| self.0[..n].last().map(|link| link.literal.candidate);
        self.0.iter().enumerate().map(move |(n, link)| link.literal.drawn(before(n)))
    }
}

impl Proof for Chain {
    fn scope(&self) -> CandidateSet {
        Unit::union(self.0.iter().filter(|link| link.literal.on).filter_map(|link| link.through))
    }

    fn victims(&self) -> Option<CandidateSet> {
        let both = |a: Literal, b: Literal| {
            *CandidateSet::excluded_by(a.candidate) & *CandidateSet::excluded_by(b.candidate)
        };
        let (first, last) = self.ends();
        if first != last {
            return (first != !last).then(|| both(first, last));
        }
        // In a loop, one end of each weak link is true.
        let weak = self.0.windows(2).filter(|pair| pair[0].literal.on);
        weak.map(|pair| both(pair[0].literal, pair[1].literal)).reduce(|all, more| all | more)
    }

    fn size(&self) -> usize {
        self.0.len()
    }

    fn why(&self, _: &Step, _: &Marks) -> Message {
        match self.ends() {
            (first, last) if first == last => message!("chain-loop"),
            (first, last) if first == !last => message!("chain-refuting", first, last),
            (first, last) => message!("chain", start = !first, end = last),
        }
    }

    fn highlight(&self, _: &Marks) -> Highlight {
        let pattern = self.0.iter().map(|link| link.literal.candidate).collect();
        Highlight { branches: vec![self.drawn().collect()], ..Highlight::of(pattern) }
    }

    fn lines(&self, _: &Step, _: &Marks) -> Vec<Line> {
        let line = |(n, (link, drawn)): (usize, (&Link, ChainLink))| {
            let claim = link.literal;
            let words = match link.through {
                None => message!("chain-start", claim),
                Some(unit) => message!("chain-link", claim, because = because(claim, unit)),
            };
            Line::new(words, n.checked_sub(1), vec![drawn])
        };
        self.0.iter().zip(self.drawn()).enumerate().map(line).collect()
    }

    fn eureka(&self, step: &Step) -> Vec<String> {
        vec![format!("{} => {}", eureka(self.0.iter().map(|link| link.literal)), step.effect())]
    }
}

/// How a claim follows within a unit.
pub(super) fn because(claim: Literal, unit: Unit) -> Message {
    match (unit, claim.on) {
        (Unit::Cell(_), true) => message!("because-last-candidate"),
        (Unit::Cell(_), false) => message!("because-cell-taken"),
        (Unit::House(house, digit), true) => message!("because-last-place", house, digit),
        (Unit::House(house, digit), false) => message!("because-house-has-it", house, digit),
    }
}

/// `=` is a strong link and `-` a weak one. Links within a cell share its brackets.
pub(super) fn eureka(literals: impl Iterator<Item = Literal>) -> String {
    let literals: Vec<Literal> = literals.collect();
    let mut text = String::new();
    for group in literals.chunk_by(|a, b| a.candidate.cell == b.candidate.cell) {
        for (n, literal) in group.iter().enumerate() {
            if !text.is_empty() {
                text += match (n, literal.on) {
                    (0, true) => " = ",
                    (0, false) => " - ",
                    (_, true) => "=",
                    (_, false) => "-",
                };
            }
            text += &format!("{}{}", if n == 0 { "(" } else { "" }, literal.candidate.digit);
        }
        text += &format!("){}", group[0].candidate.cell);
    }
    text
}
