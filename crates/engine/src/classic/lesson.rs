//! Lessons: puzzles that a base level solves with one more technique, and that nothing easier solves.
//!
//! Seeds rest on this, so it asks only which positions a technique can reach, and never which step
//! an explanation would choose.

use rustc_hash::FxHashSet;

use super::chains::alternating::PlayersChains;
use super::marks::Marks;
use super::step::Step;
use super::techniques;
use crate::classic::solve::Puzzle;
use crate::scales::Level;
use crate::scales::Technique;

/// A puzzle with more ways through than this is passed over.
const MOST_POSITIONS: usize = 100;

/// The last of the techniques that it takes, if each round makes all steps of the first that has any.
/// Nothing if they run out, or if singles are enough.
pub(super) fn hardest_needed(mut marks: Marks, techniques: &[Technique]) -> Option<Technique> {
    let mut hardest = None;
    loop {
        marks.exhaust(Level::Medium);
        if marks.is_solved() {
            return hardest.map(|place: usize| techniques[place]);
        }
        let mut found = techniques.iter().map(|technique| technique.steps(&marks)).enumerate();
        let (place, steps) = found.find(|(_, steps)| !steps.is_empty())?;
        steps.iter().for_each(|step| marks.apply(step));
        hardest = hardest.max(Some(place));
    }
}

impl Technique {
    /// What a lesson in it takes for known.
    pub(crate) fn base_level(self) -> Level {
        if self.level() <= Level::Hard { Level::Medium } else { Level::Hard }
    }

    fn steps(self, marks: &Marks) -> Vec<Step> {
        let chains = PlayersChains::new(marks).steps(self);
        let mut steps = chains.unwrap_or_else(|| techniques::all(self, marks));
        steps.retain(|step| step.technique == self);
        steps
    }

    /// Whether the lessons before it do not solve the puzzle, and do with it.
    pub(crate) fn is_needed_by(self, puzzle: &Puzzle) -> bool {
        let easier = Technique::lessons().take_while(|&lesson| lesson != self);
        let known: Vec<Technique> = easier.chain([self]).collect();
        hardest_needed(Marks::new(puzzle.givens()), &known) == Some(self)
    }

    /// Whether its base solves the puzzle with it, and not without.
    pub(crate) fn is_enough_for(self, puzzle: &Puzzle) -> bool {
        let stuck = self.after(&[], Marks::new(puzzle.givens()));
        // One step may spoil the pattern of another, so the order has to be shown not to matter.
        // Chains have too many orders to try, and outlast the steps of others.
        !stuck.is_solved()
            && self.solves_all_at_once(stuck)
            && (self.group() == "chains" || self.solves_in_any_order(stuck))
    }

    fn after(self, steps: &[Step], mut marks: Marks) -> Marks {
        steps.iter().for_each(|step| marks.apply(step));
        marks.exhaust(self.base_level());
        marks
    }

    fn solves_all_at_once(self, mut marks: Marks) -> bool {
        while !marks.is_solved() {
            match &self.steps(&marks)[..] {
                [] => return false,
                steps => marks = self.after(steps, marks),
            }
        }
        true
    }

    fn solves_in_any_order(self, start: Marks) -> bool {
        let (mut seen, mut unexplored) = (FxHashSet::default(), vec![start]);
        while let Some(marks) = unexplored.pop() {
            let steps = self.steps(&marks);
            let next = steps.chunks(1).map(|step| self.after(step, marks));
            unexplored
                .extend(next.filter(|next| !next.is_solved() && seen.insert(*next.candidates())));
            if steps.is_empty() || seen.len() > MOST_POSITIONS {
                return false;
            }
        }
        true
    }
}
