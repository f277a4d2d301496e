//! Levels: the first set of techniques that solves a puzzle.

use std::fmt;

use super::Technique::{self, *};
use super::{Marks, patterns};
use crate::solve::Puzzle;

/// The techniques that a puzzle needs. It is the same for all isomorphs and in every release, and
/// displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

impl Level {
    pub(crate) const NAMED: [(&'static str, Level); 5] = [
        ("easy", Level::Easy),
        ("medium", Level::Medium),
        ("hard", Level::Hard),
        ("expert", Level::Expert),
        ("extreme", Level::Extreme),
    ];

    pub(crate) fn name(self) -> &'static str {
        Level::NAMED[self as usize].0
    }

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

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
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
    let mut marks = Marks::new(puzzle.givens());
    let solves = |level: &Level| {
        level.exhaust(&mut marks);
        marks.is_solved()
    };
    [Level::Easy, Level::Medium, Level::Hard, Level::Expert]
        .into_iter()
        .find(solves)
        .unwrap_or(Level::Extreme)
}
