//! The Sudoku Explainer rating: take the first step in its order of techniques, again and again.

use super::Technique::{self, *};
use super::chains::{ChainKind, Chains, Interrupt, Stopped};
use super::{Marks, Se, Step, patterns};
use crate::solve::Puzzle;

/// A puzzle's ratings on the scale of Sudoku Explainer 1.2.1. A full grid rates 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// Rates a puzzle as Sudoku Explainer does. That takes microseconds for most puzzles, and seconds
/// for those rated 11 or more.
///
/// ```
/// use ninefold::{Puzzle, rate};
///
/// let grid = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// assert_eq!(rate(&Puzzle::new(grid.parse()?)?).se.to_string(), "7.2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn rate(puzzle: &Puzzle) -> Rating {
    Rater::default().rate(puzzle, Limits::NONE).unwrap_or_else(|so_far| so_far)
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

/// When to give up on a rating.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    /// Once it is known to be above this.
    pub ceiling: Se,
    pub interrupt: Interrupt<'a>,
}

impl Limits<'_> {
    pub const NONE: Limits<'static> = Limits { ceiling: Se::MAX, interrupt: &|| false };
}

/// Keeps the chain searches' memory from one puzzle to the next.
#[derive(Default)]
pub(crate) struct Rater {
    chains: Chains,
}

impl Rater {
    /// If a limit is hit, the error holds a lower bound in `se`, and 0 for whatever is not known.
    pub fn rate(&mut self, puzzle: &Puzzle, limits: Limits<'_>) -> Result<Rating, Rating> {
        let mut marks = Marks::new(puzzle.givens());
        let mut rating = Rating::default();
        while !marks.is_solved() {
            match self.next_step(&marks, limits) {
                Ok(step) => {
                    rating.record(&step);
                    marks.apply(&step);
                }
                Err(least) => {
                    return Err(Rating { se: rating.se.max(least), hardest: None, ..rating });
                }
            }
            if rating.se > limits.ceiling {
                return Err(rating);
            }
            if rating.ep > Se(0) {
                patterns::fill_singles(&mut marks, rating.se);
            }
        }
        Ok(rating)
    }

    /// The step that Sudoku Explainer takes, or at a limit, the least that it can rate.
    pub fn next_step(&mut self, marks: &Marks, limits: Limits<'_>) -> Result<Step, Se> {
        for stage in STAGES {
            let step = match stage {
                Stage::Pattern(technique) => patterns::first(technique, marks),
                Stage::Chains(kind) if kind.base() > limits.ceiling => return Err(kind.base()),
                Stage::Chains(kind) => {
                    let found = self.chains.best(kind, marks, limits.interrupt);
                    found.map_err(|Stopped| kind.base())?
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
