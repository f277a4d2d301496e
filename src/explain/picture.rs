//! What to mark on the board for a step, in a page or a terminal.

use crate::grid::{Candidate, CandidateSet, CellSet, DigitSet, HouseSet};
use crate::logic::{Escape, Inference, Literal, Marks, Premise, Proof, Step, Unit};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picture {
    /// The position before the step.
    pub marks: Box<Marks>,
    /// Where the pattern lies.
    pub houses: HouseSet,
    pub cells: CellSet,
    /// The candidates of the pattern.
    pub key: CandidateSet,
    /// For each branch of a chain, its literals with those that they follow from.
    pub branches: Vec<Vec<(Literal, Vec<Candidate>)>>,
}

impl Picture {
    pub fn new(step: &Step, marks: &Marks) -> Picture {
        let (mut houses, mut branches) = (HouseSet::EMPTY, Vec::new());
        let whole = |cells: CellSet| CandidateSet::of(cells, DigitSet::ALL);
        let mut house_of = |unit: Unit| {
            if let Unit::House(house, _) = unit {
                houses.insert(house);
            }
            unit.candidates()
        };
        let key = match &step.proof {
            Proof::Guess => whole(step.place.iter().map(|placed| placed.cell).collect()),
            Proof::Single(unit) => house_of(*unit),
            Proof::Direct(pattern, _) => return Picture::new(pattern, marks),
            Proof::Fish { digit, base, .. } => base
                .iter()
                .fold(CandidateSet::EMPTY, |all, house| all | house_of(Unit::House(house, *digit))),
            Proof::Subset(subset) => {
                houses.insert(subset.house);
                CandidateSet::of(subset.cells, subset.digits)
            }
            Proof::Wing { .. } | Proof::Exclusion { .. } => step.scope(),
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
                let before = |n: usize| links[..n].last().map(|link| link.literal.candidate);
                branches.push(
                    (0..links.len())
                        .map(|n| (links[n].literal, before(n).into_iter().collect()))
                        .collect(),
                );
                links.iter().map(|link| link.literal.candidate).collect()
            }
            Proof::Net { premise, branches: lines } => {
                if let Premise::OneOf(unit) = premise {
                    house_of(*unit);
                }
                branches.extend(lines.iter().map(|branch| arrows(branch)));
                lines.iter().flatten().map(|line| line.literal.candidate).collect()
            }
        };
        let key = key & *marks.candidates();
        Picture {
            marks: Box::new(*marks),
            houses,
            cells: key.cells(),
            key: key - step.eliminate,
            branches,
        }
    }
}

fn arrows(branch: &[Inference]) -> Vec<(Literal, Vec<Candidate>)> {
    let sources =
        |line: &Inference| line.from.iter().map(|&n| branch[n].literal.candidate).collect();
    branch.iter().map(|line| (line.literal, sources(line))).collect()
}
