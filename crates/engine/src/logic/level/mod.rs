//! Levels: the first set of techniques that solves a puzzle.

mod across;
mod houses;
mod quick;
mod singles;

use super::Technique::{self, *};
use super::{Marks, patterns};
use crate::names::{Named, ParseNameError, named};
use crate::simd::Simd;
use crate::solve::{Position, Puzzle};
use quick::FindLevel;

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
    /// The level of a name, or none for `any`.
    pub fn or_any(name: &str) -> Result<Option<Level>, ParseNameError> {
        (!name.eq_ignore_ascii_case("any")).then(|| name.parse()).transpose()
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

    /// Whether this level or one below it has the technique.
    pub(crate) fn allows(self, technique: Technique) -> bool {
        let mut levels = Level::ALL.iter().filter(|&&level| level <= self);
        self == Level::Extreme || levels.any(|level| level.techniques().contains(&technique))
    }

    /// Goes as far as this level and those below it can. The order of steps does not matter.
    #[doc(hidden)]
    pub fn exhaust(self, marks: &mut Marks) {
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
    level_of(&puzzle.into())
}

#[doc(hidden)]
pub fn level_of(position: &Position) -> Level {
    Simd::best().run(FindLevel(position))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Candidate;
    use crate::samples;

    fn by_steps(mut marks: Marks) -> Level {
        let solves = |level: &&Level| {
            level.exhaust(&mut marks);
            marks.is_solved()
        };
        *Level::ALL.iter().find(solves).unwrap_or(&Level::Extreme)
    }

    #[test]
    fn the_quick_level_is_that_of_the_steps_with_any_marks_struck() {
        let (mut random, mut counts) = (samples::random("levels"), [0; 5]);
        for puzzle in samples::minimal_puzzles(1500) {
            let mut position = Position::from(&puzzle);
            let is_false = |mark: &Candidate| puzzle.solution().get(mark.cell) != Some(mark.digit);
            let false_marks: Vec<Candidate> =
                position.marks().candidates().iter().filter(is_false).collect();
            for _ in 0..4 {
                let expected = by_steps(position.marks());
                counts[expected as usize] += 1;
                for simd in Simd::available() {
                    assert_eq!(simd.run(FindLevel(&position)), expected, "{position:?}");
                }
                (0..6).for_each(|_| position.struck.insert(*random.pick(&false_marks)));
            }
        }
        assert!(counts.iter().all(|&count| count > 50), "{counts:?}");
    }
}
