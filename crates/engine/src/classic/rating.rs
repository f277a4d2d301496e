//! The Sudoku Explainer rating: take the first step in its order of techniques, again and again.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::chains::{ChainKind, Chains};
use super::marks::Marks;
use super::step::Step;
use super::techniques;
use crate::classic::solve::{Position, Puzzle};
use crate::monitor::{Cancelled, Counting, Measured, Monitor};
use crate::scales::Se;
use crate::scales::Technique::{self, *};

/// A puzzle's ratings on the scale of Sudoku Explainer 1.2.1. A full grid rates 0. It displays as
/// `7.2/1.2/1.2`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rating {
    /// The hardest step of the solution, known as ER.
    pub se: Se,
    /// The hardest step up to the first placement.
    pub ep: Se,
    /// The first step.
    pub ed: Se,
    /// The technique of the first step that is as hard as any.
    pub hardest: Option<Technique>,
}

#[derive(Clone, Copy)]
enum Stage {
    Pattern(Technique),
    Chains(ChainKind),
}

/// Sudoku Explainer's order, which is not quite that of the ratings.
const STAGES: [Stage; 36] = [
    Stage::Pattern(LastCell),
    Stage::Pattern(BoxSingle),
    Stage::Pattern(LineSingle),
    Stage::Pattern(DirectPointing),
    Stage::Pattern(DirectClaiming),
    Stage::Pattern(DirectHiddenPair),
    Stage::Pattern(NakedSingle),
    Stage::Pattern(DirectHiddenTriple),
    Stage::Pattern(Pointing),
    Stage::Pattern(Claiming),
    Stage::Pattern(NakedPair),
    Stage::Pattern(XWing),
    Stage::Pattern(HiddenPair),
    Stage::Pattern(NakedTriple),
    Stage::Pattern(Swordfish),
    Stage::Pattern(HiddenTriple),
    Stage::Pattern(XyWing),
    Stage::Pattern(XyzWing),
    Stage::Pattern(UniqueRectangle),
    Stage::Pattern(NakedQuad),
    Stage::Pattern(Jellyfish),
    Stage::Pattern(HiddenQuad),
    Stage::Pattern(Bug),
    Stage::Pattern(AlignedPairExclusion),
    Stage::Chains(ChainKind::Simple),
    Stage::Pattern(AlignedTripleExclusion),
    Stage::Chains(ChainKind::Nishio),
    Stage::Chains(ChainKind::Multiple),
    Stage::Chains(ChainKind::Dynamic(0)),
    Stage::Chains(ChainKind::Dynamic(1)),
    Stage::Chains(ChainKind::Dynamic(2)),
    Stage::Chains(ChainKind::Dynamic(3)),
    Stage::Chains(ChainKind::Dynamic(4)),
    Stage::Chains(ChainKind::Dynamic(5)),
    Stage::Chains(ChainKind::Dynamic(6)),
    Stage::Chains(ChainKind::Dynamic(7)),
];

/// Rates puzzles under a limit. One that is kept for many puzzles reuses its memory.
pub struct Rater {
    chains: Chains,
    ceiling: Se,
}

impl Default for Rater {
    fn default() -> Rater {
        Rater::new()
    }
}

impl Rater {
    /// A rater without a ceiling.
    pub fn new() -> Rater {
        Rater { chains: Chains::for_rating(), ceiling: Se::MAX }
    }

    #[cfg(test)]
    pub(crate) fn with_chains(chains: Chains) -> Rater {
        Rater { chains, ..Rater::new() }
    }

    /// Stops as soon as a rating is known to be above this, which saves the slowest steps.
    pub fn ceiling(self, ceiling: Se) -> Rater {
        Rater { ceiling, ..self }
    }

    /// At the ceiling or when cancelled, `se` is a lower bound, and what is not known yet is 0.
    pub fn rate(&mut self, position: &Position, monitor: Monitor<'_>) -> Measured<Rating> {
        self.rate_marks(position.marks(), monitor, |_| ())
    }

    /// With the rating in tenths and their fractions, by the size of the hardest step.
    pub fn rate_finely(
        &mut self,
        puzzle: &Puzzle,
        monitor: Monitor<'_>,
    ) -> Result<(Rating, f64), Cancelled> {
        let mut fine = 0.0;
        let note = |step: &Step| fine = step.rating.finely(step.size).max(fine);
        let rating = self.rate_marks(Marks::new(puzzle.givens()), monitor, note);
        Ok((rating.exact().ok_or(Cancelled)?, fine))
    }

    fn rate_marks(
        &mut self,
        mut marks: Marks,
        monitor: Monitor<'_>,
        mut note: impl FnMut(&Step),
    ) -> Measured<Rating> {
        let mut rating = Rating::default();
        while !marks.is_solved() {
            match self.next_step(&marks, monitor) {
                Ok(step) => {
                    note(&step);
                    rating.record(&step);
                    marks.apply(&step);
                }
                Err(least) => {
                    let se = rating.se.max(least);
                    return Measured::AtLeast(Rating { se, hardest: None, ..rating });
                }
            }
            if rating.se > self.ceiling {
                return Measured::AtLeast(rating);
            }
            if rating.ep > Se(0) {
                techniques::fill_singles(&mut marks, rating.se);
            }
            monitor.report(Counting::Cells, 81 - marks.open().len() as u64, 81);
        }
        Measured::Exact(rating)
    }

    /// The step that Sudoku Explainer takes, or at a limit, the least that it can rate.
    pub(crate) fn next_step(&mut self, marks: &Marks, monitor: Monitor<'_>) -> Result<Step, Se> {
        for stage in STAGES {
            let step = match stage {
                Stage::Pattern(technique) => techniques::first(technique, marks),
                Stage::Chains(kind) if kind.base() > self.ceiling => return Err(kind.base()),
                Stage::Chains(kind) => {
                    self.chains.best(kind, marks, monitor).map_err(|Cancelled| kind.base())?
                }
            };
            if let Some(step) = step {
                return Ok(step);
            }
        }
        // Sudoku Explainer's value for a puzzle beyond it. None is known.
        Err(Se::MAX)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}/{}/{}", self.se, self.ep, self.ed))
    }
}

impl Rating {
    pub(super) fn record(&mut self, step: &Step) {
        if step.rating > self.se {
            (self.se, self.hardest) = (step.rating, Some(step.technique));
        }
        if self.ed == Se(0) {
            self.ed = self.se;
        }
        if self.ep == Se(0) && step.place.is_some() {
            self.ep = self.se;
        }
    }
}
