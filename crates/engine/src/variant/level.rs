//! Levels, as closures of techniques. Seeds rest on where each closure ends, not on how it gets there.

use super::position::Position;
use super::sets::{Cells, Digits};
use super::techniques::{self, trials::after_trial};
use crate::logic::Level;
use crate::logic::Technique::{self, *};

/// What the levels add to the singles, gentlest first.
pub(super) const BEYOND_SINGLES: [Technique; 21] = [
    LastCellOfCage,
    CageCombinations,
    InnieOrOutie,
    Pointing,
    Claiming,
    CagePointing,
    NakedPair,
    HiddenPair,
    LawOfLeftovers,
    InniesAndOuties,
    NakedTriple,
    HiddenTriple,
    InnieOrOutieQuad,
    XWing,
    XyWing,
    XyzWing,
    Swordfish,
    NakedQuad,
    HiddenQuad,
    Jellyfish,
    Trial,
];

/// Trials are left to [`Position::finish_by_trials`].
fn beyond_singles(level: Level) -> &'static [Technique] {
    match level {
        Level::Easy => &BEYOND_SINGLES[..1],
        // Combinations do all that the last cell of a cage does.
        Level::Medium => &BEYOND_SINGLES[1..3],
        Level::Hard => &BEYOND_SINGLES[1..12],
        Level::Expert | Level::Extreme => &BEYOND_SINGLES[1..20],
    }
}

impl Position<'_> {
    /// Goes as far as the level can.
    pub fn exhaust(&mut self, level: Level) {
        self.reach(level, Cells::ALL);
    }

    /// Goes as far as the level can, after a change to a position that it had exhausted.
    pub fn resume(&mut self, level: Level) {
        self.use_up(level, beyond_singles(level), Cells::ALL);
    }

    /// Whether the level fills these cells. It stops as soon as it has.
    pub fn reach(&mut self, level: Level, wanted: Cells) -> bool {
        self.changed = Cells::ALL;
        self.use_up(level, beyond_singles(level), wanted);
        !wanted.meets(self.open) && !self.is_broken
    }

    /// Uses the `level`'s singles and the techniques. Each of those looks only at what has changed
    /// since it last found nothing.
    pub fn use_up(&mut self, level: Level, techniques: &[Technique], wanted: Cells) {
        let (mut unseen, mut steps) = ([Cells::EMPTY; BEYOND_SINGLES.len()], Vec::new());
        let unseen = &mut unseen[..techniques.len()];
        loop {
            if level == Level::Easy {
                self.fill_easy_singles(wanted)
            } else {
                self.fill_singles(wanted)
            }
            if self.is_broken || !wanted.meets(self.open) {
                return;
            }
            let changed = std::mem::take(&mut self.changed);
            unseen.iter_mut().for_each(|cells| *cells = *cells | changed);
            for (&technique, unseen) in techniques.iter().zip(&mut *unseen) {
                techniques::find(technique, self, std::mem::take(unseen), &mut steps);
                if !steps.is_empty() {
                    break;
                }
            }
            if steps.is_empty() {
                return;
            }
            steps.drain(..).for_each(|step| self.apply(&step));
        }
    }

    /// Whether level expert and trials solve it.
    pub fn finish_by_trials(&mut self) -> bool {
        self.exhaust(Level::Expert);
        loop {
            let before = self.candidates;
            for cell in self.open.iter() {
                for digit in self.candidates[cell].iter() {
                    if self.candidates[cell].contains(digit)
                        && after_trial(self, cell, digit).is_broken
                    {
                        self.remove(cell, Digits::only(digit));
                        self.resume(Level::Medium);
                    }
                }
            }
            if self.reach(Level::Expert, Cells::ALL) || self.is_broken || self.candidates == before
            {
                return self.is_solved();
            }
        }
    }

    /// The first level that solves it.
    pub fn level(mut self) -> Level {
        let levels = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
        levels.into_iter().find(|&level| self.reach(level, Cells::ALL)).unwrap_or(Level::Extreme)
    }
}
