//! Keeping only the first few of each kind.

use std::collections::BTreeSet;

use engine::{Level, Measured, Named, Se};

use super::{Judgement, Measure};

/// A filter that depends on the puzzles before. The default lets all pass.
///
/// ```
/// use ninefold::judge::{Judge, Quota};
///
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let judged = Judge::default().judge(&[puzzle.parse()?], ninefold::Monitor::NONE)?.remove(0);
/// let mut quota = Quota::default().distinct(true);
/// assert!(quota.admits(&judged) && !quota.admits(&judged));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quota {
    /// Each ER, EP and ED so far, if they have to differ.
    ratings: Option<BTreeSet<[Se; 3]>>,
    per_level: Option<u64>,
    counts: [u64; Level::ALL.len()],
}

impl Quota {
    /// Admits one puzzle of each ER/EP/ED.
    pub fn distinct(self, distinct: bool) -> Quota {
        Quota { ratings: distinct.then(BTreeSet::new), ..self }
    }

    /// Admits so many puzzles of each level.
    pub fn per_level(self, per_level: Option<u64>) -> Quota {
        Quota { per_level, ..self }
    }

    /// What a judge has to take for it. There is none if it lets all pass.
    pub fn measures(&self) -> Vec<Measure> {
        let needs =
            [(Measure::Se, self.ratings.is_some()), (Measure::Level, self.per_level.is_some())];
        needs.into_iter().filter_map(|(measure, is_needed)| is_needed.then_some(measure)).collect()
    }

    /// Whether there is room for the next puzzle, which then takes it.
    pub fn admits(&mut self, judged: &Judgement) -> bool {
        let count = judged.level.map(|level| &mut self.counts[level as usize]);
        let rating = judged.rating.and_then(Measured::exact).map(|own| [own.se, own.ep, own.ed]);
        let has_room = self
            .per_level
            .is_none_or(|most| count.as_ref().is_some_and(|own| **own < most))
            && self.ratings.as_mut().is_none_or(|seen| rating.is_some_and(|own| seen.insert(own)));
        count.into_iter().for_each(|count| *count += u64::from(has_room));
        has_room
    }

    /// The levels that still have room, each with its count.
    pub fn short_levels(&self) -> impl Iterator<Item = (Level, u64)> {
        let counts = Level::ALL.iter().copied().zip(self.counts);
        counts.filter(|&(_, count)| self.per_level.is_some_and(|most| count < most))
    }
}
