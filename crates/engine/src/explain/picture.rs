//! What to mark on the board for a step, in a page or a terminal.

use serde::{Deserialize, Serialize};

use crate::grid::{
    Candidate, CandidateSet, Cell, CellSet, DigitSet, Grid, House, HouseSet, PencilMarks,
};
use crate::logic::{Escape, Inference, Link, Marks, Premise, Proof, Step, Unit};

/// What to draw for a [`Deduction`](super::Deduction).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Picture {
    /// The digits before the step.
    pub grid: Grid,
    /// The candidates before the step. A filled cell has its digit, so that they read back as a puzzle.
    pub marks: PencilMarks,
    /// The houses in which the pattern lies.
    pub houses: Vec<House>,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
    /// The candidates of the pattern, without those that the step removes.
    pub pattern: Vec<Candidate>,
    /// The links of a chain, in one list for each branch.
    pub links: Vec<Vec<ChainLink>>,
}

/// A claim in a chain, with the claims that it follows from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(C = crate::variant::Candidate)))]
#[non_exhaustive]
pub struct ChainLink<C = Candidate> {
    /// What the claim is about.
    pub candidate: C,
    /// Whether the candidate is claimed to be true. Strong links lead to such claims.
    pub on: bool,
    /// The candidates of earlier claims. The assumption has none.
    pub from: Vec<C>,
}

/// What to draw for one line of a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(C = crate::variant::Candidate)))]
#[non_exhaustive]
pub struct ProofLine<C = Candidate> {
    /// For the first line of a branch, like "If r1c2 is 5, then r3c4 is not 7".
    pub heading: Option<String>,
    /// The place of the latest line that is taken as known here, and with it all that it follows.
    pub follows: Option<usize>,
    /// What the line claims.
    pub links: Vec<ChainLink<C>>,
}

impl<C> ProofLine<C> {
    pub(crate) fn new(follows: Option<usize>, links: Vec<ChainLink<C>>) -> ProofLine<C> {
        ProofLine { heading: None, follows, links }
    }
}

impl Picture {
    pub(super) fn new(step: &Step, marks: &Marks) -> Picture {
        let (mut houses, mut branches) = (HouseSet::EMPTY, Vec::new());
        let whole = |cells: CellSet| CandidateSet::of(cells, DigitSet::ALL);
        let mut house_of = |unit: Unit| {
            if let Unit::House(house, _) = unit {
                houses.insert(house);
            }
            unit.candidates()
        };
        let pattern = match &step.proof {
            Proof::Guess => whole(step.place.iter().map(|placed| placed.cell).collect()),
            Proof::Single(unit) => house_of(*unit),
            Proof::Direct(inner, _) => return Picture::new(inner, marks),
            Proof::Fish { digit, base, .. } => base
                .iter()
                .fold(CandidateSet::EMPTY, |all, house| all | house_of(Unit::House(house, *digit))),
            Proof::Subset(subset) => {
                houses.insert(subset.house);
                CandidateSet::of(subset.cells, subset.digits)
            }
            Proof::Wing { .. } | Proof::Exclusion { .. } => step.scope(),
            Proof::Tridagon(tridagon) => whole(tridagon.cells),
            Proof::EmptyRectangle { digit, block, pair, .. } => {
                house_of(Unit::House(*block, *digit)) | house_of(Unit::House(*pair, *digit))
            }
            Proof::Uniqueness(pattern) => {
                let deadly = if pattern.deadly.cells() == marks.open() {
                    CandidateSet::EMPTY
                } else {
                    pattern.deadly
                };
                let helpers = if let Escape::Subset(subset) = pattern.escape {
                    CandidateSet::of(subset.cells, subset.digits)
                } else {
                    CandidateSet::EMPTY
                };
                deadly | pattern.extra | helpers
            }
            Proof::Chain(links) => {
                branches.push(links_of_chain(links));
                links.iter().map(|link| link.literal.candidate).collect()
            }
            Proof::Net { premise, branches: lines } => {
                let start = match premise {
                    Premise::OneOf(unit) => house_of(*unit),
                    Premise::Guardians(tridagon) => whole(tridagon.cells),
                    Premise::Absurd(_) | Premise::Either(_) => CandidateSet::EMPTY,
                };
                branches.extend(lines.iter().map(|branch| links_of_branch(branch)));
                start | lines.iter().flatten().map(|line| line.literal.candidate).collect()
            }
        };
        let pattern = pattern & *marks.candidates();
        Picture {
            grid: *marks.grid(),
            marks: PencilMarks(
                *marks.candidates()
                    | marks.grid().givens().map(|(cell, digit)| cell.holding(digit)).collect(),
            ),
            houses: houses.iter().collect(),
            cells: pattern.cells().iter().collect(),
            pattern: (pattern - step.eliminate).in_reading_order(),
            links: branches,
        }
    }
}

pub(super) fn links_of_chain(chain: &[Link]) -> Vec<ChainLink> {
    let link = |(n, Link { literal, .. }): (usize, &Link)| ChainLink {
        candidate: literal.candidate,
        on: literal.on,
        from: chain[..n].last().map(|before| before.literal.candidate).into_iter().collect(),
    };
    chain.iter().enumerate().map(link).collect()
}

pub(super) fn links_of_branch(branch: &[Inference]) -> Vec<ChainLink> {
    let link = |Inference { literal, from, .. }: &Inference| ChainLink {
        candidate: literal.candidate,
        on: literal.on,
        from: from.iter().map(|&n| branch[n].literal.candidate).collect(),
    };
    branch.iter().map(link).collect()
}
