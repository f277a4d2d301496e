//! The proof with several branches, in which a line may rest on several others.

use super::chain::{because, eureka};
use crate::classic::grid::{Candidate, CandidateSet};
use crate::classic::marks::Marks;
use crate::classic::step::{Highlight, Proof, Step};
use crate::classic::techniques::tridagon::Tridagon;
use crate::classic::unit::{Literal, Unit};
use crate::deduction::{ChainLink, Line};
use crate::message;
use crate::words::{Message, Phrase, all, any, joined};

/// The branches cover all cases and agree, or else one assumption contradicts itself.
#[derive(Debug)]
pub(super) struct Net {
    pub premise: Premise,
    pub branches: Vec<Vec<Inference>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Premise {
    /// Two branches from this assumption reach opposite ends.
    Absurd(Literal),
    /// A branch for the candidate being true, and one for its being false.
    Either(Candidate),
    /// A branch for each candidate of the unit.
    OneOf(Unit),
    /// A branch for each guardian.
    Guardians(Tridagon),
}

/// A line of a branch. The first is its assumption, the last its conclusion.
#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub literal: Literal,
    pub reason: Reason,
    /// Earlier lines of the branch.
    pub from: Vec<usize>,
}

#[derive(Clone, Debug)]
pub(super) enum Reason {
    Assumed,
    Unit(Unit),
    /// A step that holds once the earlier lines do.
    Step(Box<Step>),
}

impl Proof for Net {
    fn scope(&self) -> CandidateSet {
        let cases = match self.premise {
            Premise::OneOf(unit) => unit.candidates(),
            Premise::Guardians(tridagon) => tridagon.others(),
            Premise::Absurd(_) | Premise::Either(_) => CandidateSet::EMPTY,
        };
        self.branches.iter().flatten().fold(cases, |scope, line| match &line.reason {
            Reason::Unit(unit) if line.literal.on => scope | unit.candidates(),
            Reason::Step(step) => scope | step.proof.scope(),
            _ => scope,
        })
    }

    fn size(&self) -> usize {
        let size = |line: &Inference| match &line.reason {
            Reason::Step(step) => step.proof.size(),
            _ => 1,
        };
        self.branches.iter().flatten().map(size).sum()
    }

    fn why(&self, step: &Step, marks: &Marks) -> Message {
        let sentence = match self.premise {
            Premise::Absurd(assumption) => {
                let [first, second] = [0, 1].map(|branch| end_of(&self.branches[branch]));
                message!("net-absurd", assumption, first, second)
            }
            Premise::Either(candidate) => message!("net-either", claim = candidate.on()),
            Premise::Guardians(pattern) => {
                message!("net-guardians", tridagon = pattern.said(marks))
            }
            Premise::OneOf(Unit::Cell(cell)) => {
                message!("net-cell", cell, digits = any(marks.digits(cell)))
            }
            Premise::OneOf(Unit::House(house, digit)) => {
                message!(
                    "net-house",
                    house,
                    digit,
                    places = any(marks.places(digit) & house.cells())
                )
            }
        };
        sentence.with("conclusion", step.conclusion())
    }

    fn highlight(&self, marks: &Marks) -> Highlight {
        let mut highlight = match self.premise {
            Premise::OneOf(unit) => Highlight::of_units([unit]),
            Premise::Guardians(tridagon) => tridagon.highlight(marks),
            Premise::Absurd(_) | Premise::Either(_) => Highlight::default(),
        };
        highlight.pattern |=
            self.branches.iter().flatten().map(|line| line.literal.candidate).collect();
        highlight.branches = self.branches.iter().map(|branch| drawn(branch).collect()).collect();
        highlight
    }

    fn lines(&self, _: &Step, marks: &Marks) -> Vec<Line> {
        let mut telling = Telling::default();
        for branch in &self.branches {
            // The two branches of a contradiction share the lines that they have in common.
            if !matches!(self.premise, Premise::Absurd(_)) {
                (telling.known, telling.latest) = Default::default();
            }
            telling.add(branch, marks);
        }
        telling.lines
    }

    fn eureka(&self, _: &Step) -> Vec<String> {
        let is_linear = |branch: &Vec<Inference>| {
            let mut lines = branch[1..].iter().enumerate();
            lines.all(|(before, line)| {
                line.from == [before] && matches!(line.reason, Reason::Unit(_))
            })
        };
        let written = |branch: &Vec<Inference>| eureka(branch.iter().map(|line| line.literal));
        match self.branches.iter().all(is_linear) {
            true => self.branches.iter().map(written).collect(),
            false => Vec::new(),
        }
    }
}

fn end_of(branch: &[Inference]) -> Literal {
    branch[branch.len() - 1].literal
}

fn drawn(branch: &[Inference]) -> impl Iterator<Item = ChainLink> {
    branch
        .iter()
        .map(|line| line.literal.drawn(line.from.iter().map(|&n| branch[n].literal.candidate)))
}

/// The numbered lines of a net, as far as they have been told.
#[derive(Default)]
struct Telling {
    lines: Vec<Line>,
    /// The number of the last line. Those of nested proofs count for themselves.
    count: usize,
    /// The claims that the branch may rest on, each with the number of its line.
    known: Vec<(Literal, usize)>,
    /// The place of the last of those among the lines.
    latest: Option<usize>,
}

impl Telling {
    fn number_of(&self, claim: Literal) -> Option<usize> {
        self.known.iter().find(|known| known.0 == claim).map(|known| known.1)
    }

    fn add(&mut self, branch: &[Inference], marks: &Marks) {
        let id = if branch.len() == 1 { "net-heading-alone" } else { "net-heading" };
        let mut heading = Some(message!(id, first = branch[0].literal, last = end_of(branch)));
        let mut told: Vec<(&Step, usize)> = Vec::new();
        for (inference, link) in branch.iter().zip(drawn(branch)) {
            let (claim, mut nested) = (inference.literal, Vec::new());
            if self.number_of(claim).is_some() {
                continue;
            }
            self.count += 1;
            let sources = self.sources(inference, branch);
            let words = match &inference.reason {
                Reason::Assumed => message!("net-suppose", claim),
                Reason::Unit(unit) => {
                    message!("net-follows", claim, sources, because = because(claim, *unit))
                }
                Reason::Step(step) => match told.iter().find(|(known, _)| *known == &**step) {
                    Some(&(_, line)) => message!("net-as-before", claim, line),
                    None => {
                        let inside = self.narrowed(*marks);
                        told.push((step, self.count));
                        nested = step.proof.lines(step, &inside);
                        let why = step.proof.why(step, &inside);
                        message!("net-by-step", claim, sources, why, technique = step.technique)
                    }
                },
            };
            let words = joined([Phrase::from(format!("[{}]", self.count)), words.into()], " ");
            self.push(
                Line { heading: heading.take(), ..Line::new(words, self.latest, vec![link]) },
                nested,
            );
            self.known.push((claim, self.count));
        }
    }

    /// "[2] and [5]".
    fn sources(&self, inference: &Inference, branch: &[Inference]) -> Phrase {
        let mut numbers: Vec<usize> =
            inference.from.iter().filter_map(|&n| self.number_of(branch[n].literal)).collect();
        numbers.sort_unstable();
        all(numbers.iter().map(|number| format!("[{number}]")))
    }

    /// The marks without what the branch has ruled out.
    fn narrowed(&self, mut marks: Marks) -> Marks {
        let ruled_out = self.known.iter().filter(|(claim, _)| !claim.on);
        ruled_out.for_each(|(claim, _)| marks.remove(claim.candidate));
        marks
    }

    fn push(&mut self, line: Line, nested: Vec<Line>) {
        let (place, outer) = (self.lines.len(), self.latest);
        self.lines.push(line);
        self.lines.extend(nested.into_iter().map(|line| Line {
            follows: line.follows.map(|n| place + 1 + n).or(outer),
            depth: line.depth + 1,
            ..line
        }));
        self.latest = Some(place);
    }
}
