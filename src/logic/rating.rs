//! The Sudoku Explainer rating: take the first step that the ladder offers, again and again.

use super::Technique::{self, *};
use super::chains::{Chains, Interrupt, Search, Stopped};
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
enum Rung {
    Pattern(Technique),
    Chains(Search),
}

/// Sudoku Explainer's order, which is not quite that of the ratings.
const LADDER: [Rung; 36] = [
    Rung::Pattern(LastCell),
    Rung::Pattern(BoxSingle),
    Rung::Pattern(LineSingle),
    Rung::Pattern(DirectPointing),
    Rung::Pattern(DirectClaiming),
    Rung::Pattern(DirectHiddenPair),
    Rung::Pattern(NakedSingle),
    Rung::Pattern(DirectHiddenTriple),
    Rung::Pattern(Pointing),
    Rung::Pattern(Claiming),
    Rung::Pattern(NakedPair),
    Rung::Pattern(XWing),
    Rung::Pattern(HiddenPair),
    Rung::Pattern(NakedTriple),
    Rung::Pattern(Swordfish),
    Rung::Pattern(HiddenTriple),
    Rung::Pattern(XyWing),
    Rung::Pattern(XyzWing),
    Rung::Pattern(UniqueRectangle),
    Rung::Pattern(NakedQuad),
    Rung::Pattern(Jellyfish),
    Rung::Pattern(HiddenQuad),
    Rung::Pattern(Bug),
    Rung::Pattern(AlignedPairExclusion),
    Rung::Chains(Search::Simple),
    Rung::Pattern(AlignedTripleExclusion),
    Rung::Chains(Search::Nishio),
    Rung::Chains(Search::Multiple),
    Rung::Chains(Search::Dynamic(0)),
    Rung::Chains(Search::Dynamic(1)),
    Rung::Chains(Search::Dynamic(2)),
    Rung::Chains(Search::Dynamic(3)),
    Rung::Chains(Search::Dynamic(4)),
    Rung::Chains(Search::Dynamic(5)),
    Rung::Chains(Search::Dynamic(6)),
    Rung::Chains(Search::Dynamic(7)),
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
        for rung in LADDER {
            let step = match rung {
                Rung::Pattern(technique) => patterns::first(technique, marks),
                Rung::Chains(search) if search.base() > limits.ceiling => return Err(search.base()),
                Rung::Chains(search) => {
                    let found = self.chains.best(search, marks, limits.interrupt);
                    found.map_err(|Stopped| search.base())?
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
