//! Levels: the first set of techniques that solves a puzzle.

use super::Technique::{self, *};
use super::{Marks, patterns};
use crate::names::{Named, named};
use crate::solve::Puzzle;

named! {
    /// The techniques that a puzzle needs. It is the same for all isomorphs and in every release, and
    /// displays in lower case.
    #[derive(PartialOrd, Ord)]
    pub enum Level {
        /// The last cell of a house, and hidden singles in boxes.
        Easy,
        /// All singles.
        Medium,
        /// Locked candidates, and naked and hidden pairs and triples.
        Hard,
        /// Quads, X-Wing, Swordfish, Jellyfish, XY-Wing and XYZ-Wing.
        Expert,
        /// Anything beyond.
        Extreme,
    }
}

impl Level {
    /// What the level adds to the one before.
    pub(crate) fn techniques(self) -> &'static [Technique] {
        match self {
            Level::Easy => &[LastCell, BoxSingle],
            Level::Medium => &[LineSingle, NakedSingle],
            Level::Hard => &[Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple],
            Level::Expert => &[XWing, XyWing, XyzWing, Swordfish, NakedQuad, HiddenQuad, Jellyfish],
            Level::Extreme => &[],
        }
    }

    /// Whether this level or one below it has the technique.
    pub(crate) fn allows(self, technique: Technique) -> bool {
        let mut levels = Level::ALL.iter().filter(|&&level| level <= self);
        self == Level::Extreme || levels.any(|level| level.techniques().contains(&technique))
    }

    /// Goes as far as this level and those below it can. The order of steps does not matter.
    pub(crate) fn exhaust(self, marks: &mut Marks) {
        let (singles, levels): (Technique, &[Level]) = match self {
            Level::Easy => (BoxSingle, &[Level::Easy]),
            Level::Medium => (NakedSingle, &[]),
            Level::Hard => (NakedSingle, &[Level::Hard]),
            Level::Expert | Level::Extreme => (NakedSingle, &[Level::Hard, Level::Expert]),
        };
        loop {
            patterns::fill_singles(marks, singles.base());
            if marks.is_solved() {
                return;
            }
            let techniques = levels.iter().flat_map(|level| level.techniques());
            let mut found = techniques.map(|&technique| patterns::all(technique, marks));
            let Some(steps) = found.find(|steps| !steps.is_empty()) else { return };
            steps.iter().for_each(|step| marks.apply(step));
        }
    }
}

/// Finds a puzzle's level.
///
/// ```
/// use ninefold::{Level, Puzzle, level};
///
/// let grid = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// assert_eq!(level(&Puzzle::new(grid.parse()?)?), Level::Extreme);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn level(puzzle: &Puzzle) -> Level {
    level_of(Marks::new(puzzle.givens()))
}

pub(crate) fn level_of(mut marks: Marks) -> Level {
    let solves = |level: &Level| {
        level.exhaust(&mut marks);
        marks.is_solved()
    };
    [Level::Easy, Level::Medium, Level::Hard, Level::Expert]
        .into_iter()
        .find(solves)
        .unwrap_or(Level::Extreme)
}
