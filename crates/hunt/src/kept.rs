//! The finds above a bar, however many they are.

use engine::Se;
use engine::classic::Grid;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Origin, digest};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct KeptFind {
    pub puzzle: Grid,
    /// By the hunt's objective.
    pub value: f64,
    pub origin: Origin,
    /// ER, EP and ED, if the hunt has rated it.
    pub rating: Option<[Se; 3]>,
    /// The first rows of `finds.txt` did not say.
    pub is_minimal: Option<bool>,
}

/// The search never looks at this, so a round that is played again after a kill goes the same way.
#[derive(Default)]
pub(super) struct Kept {
    /// The digests of the forms of all so far.
    pub forms: FxHashSet<u64>,
    /// The finds that have not been handed on.
    pub latest: Vec<KeptFind>,
}

impl Kept {
    pub fn admit(&mut self, finds: Vec<KeptFind>) {
        let forms: Vec<u64> = finds.par_iter().map(|find| digest::of_form(&find.puzzle)).collect();
        let firsts = finds.into_iter().zip(forms).filter(|&(_, form)| self.forms.insert(form));
        self.latest.extend(firsts.map(|(find, _)| find));
    }
}
