//! The lemmas of positions that branches have been stuck in.
//!
//! Many branches reach the same position: those of two assumptions that imply each other, one branch at
//! each level, and one branch before and after a step whose victim it had removed anyway.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::{ChainKind, Lemma};
use crate::classic::grid::CandidateSet;
use crate::classic::marks::Marks;
use crate::monitor::Cancelled;

/// Positions and lemmas together, at which all are forgotten. That is about 10 MB.
const ROOM: usize = 40_000;

/// Clones share their contents.
#[derive(Clone, Default)]
pub(super) struct Memo(Arc<Mutex<Known>>);

#[derive(Default)]
struct Known {
    lemmas: FxHashMap<(ChainKind, CandidateSet), Arc<[Lemma]>>,
    used: usize,
}

impl Memo {
    pub fn lemmas(
        &self,
        kind: ChainKind,
        marks: &Marks,
        search: impl FnOnce() -> Result<Vec<Lemma>, Cancelled>,
    ) -> Result<Arc<[Lemma]>, Cancelled> {
        let key = (kind, *marks.candidates());
        if let Some(lemmas) = self.lock().lemmas.get(&key) {
            return Ok(Arc::clone(lemmas));
        }
        let lemmas: Arc<[Lemma]> = search()?.into();
        let mut known = self.lock();
        if known.used > ROOM {
            known.lemmas.clear();
            known.used = 0;
        }
        known.used += 1 + lemmas.len();
        known.lemmas.insert(key, Arc::clone(&lemmas));
        Ok(lemmas)
    }

    fn lock(&self) -> MutexGuard<'_, Known> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
