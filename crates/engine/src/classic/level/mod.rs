//! Levels: step by step, and in a quick way that only finds the level.

mod across;
mod houses;
mod quick;
mod sheet;
mod singles;

use super::grid::Grid;
use super::marks::Marks;
use super::simd::Simd;
use super::solve::{Position, Puzzle};
use super::techniques;
use crate::scales::Technique::{self, *};
use crate::scales::{Level, Use};
use quick::FindLevel;
pub(super) use sheet::Sheet;
pub(super) use singles::Singles;

impl Marks {
    /// Goes as far as the level and those below it can. The order of steps does not matter.
    pub fn exhaust(&mut self, level: Level) {
        let singles = if level == Level::Easy { BoxSingle } else { NakedSingle };
        loop {
            techniques::fill_singles(self, singles.base());
            if self.is_solved() || level == Level::Medium {
                return;
            }
            // The quick singles leave the last cells of lines, which level easy takes too.
            let last_cells = (level == Level::Easy).then_some(LastCell);
            let patterns = Technique::used_as(&[Use::Classic, Use::Lesson])
                .filter(|technique| technique.level() <= level.min(Level::Expert));
            let mut found = patterns.chain(last_cells).map(|each| techniques::all(each, self));
            let Some(steps) = found.find(|steps| !steps.is_empty()) else { return };
            steps.iter().for_each(|step| self.apply(step));
        }
    }
}

/// The grid with all the digits that naked and hidden singles give.
pub fn after_singles(grid: &Grid) -> Grid {
    let mut marks = Marks::new(grid);
    marks.exhaust(Level::Medium);
    *marks.grid()
}

impl Puzzle {
    /// With all the digits that naked and hidden singles give.
    pub fn expanded(&self) -> Puzzle {
        Puzzle::proven(after_singles(self.givens()), *self.solution())
    }
}

pub fn level(position: &Position) -> Level {
    Simd::best().run(FindLevel(position))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::grid::Candidate;
    use crate::classic::samples;
    use crate::names::Named;

    fn by_steps(mut marks: Marks) -> Level {
        let solves = |level: &&Level| {
            marks.exhaust(**level);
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
