//! Idle threads for one slow search. Trails do not depend on each other, so any thread can follow any.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::monitor::Cancelled;

static SEARCHING: AtomicUsize = AtomicUsize::new(0);

/// Counts a thread as searching, until it is dropped.
pub(super) struct Searching(());

impl Searching {
    pub fn start() -> Searching {
        SEARCHING.fetch_add(1, Relaxed);
        Searching(())
    }

    /// While other puzzles keep the threads busy, sharing this one would only cost time.
    pub fn idle_threads(&self) -> usize {
        rayon::current_num_threads().saturating_sub(SEARCHING.load(Relaxed))
    }
}

impl Drop for Searching {
    fn drop(&mut self) {
        SEARCHING.fetch_sub(1, Relaxed);
    }
}

/// Does the jobs on this thread with its `own` tools, and on one more thread for each of the `others`.
pub(super) fn share<Tools: Send, Job>(
    jobs: impl Iterator<Item = Job> + Send,
    (own, others): (&mut Tools, &mut [Tools]),
    work: impl Fn(&mut Tools, Job) -> Result<(), Cancelled> + Sync,
) -> Result<(), Cancelled> {
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work =
        |tools: &mut Tools| std::iter::from_fn(next_job).try_for_each(|job| work(tools, job));
    let mut results = vec![Ok(()); others.len()];
    rayon::in_place_scope(|scope| {
        for (tools, result) in others.iter_mut().zip(&mut results) {
            scope.spawn(|_| *result = work(tools));
        }
        work(own)
    })?;
    results.into_iter().collect()
}
