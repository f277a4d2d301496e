//! Work on many puzzles with all threads, with results in input order and an error for each bad row.

use std::collections::BTreeMap;
use std::sync::Arc;

use ninefold::Monitor;
use ninefold::read::Record;
use pyo3::prelude::*;
use rayon::prelude::*;

use crate::failure::Failure;
use crate::given::Given;
use crate::options::Threads;
use crate::task::{Task, Work};

/// So many are taken from the input at a time, which may be an iterator over more than memory holds.
const AT_A_TIME: usize = 1 << 15;
const LARGEST_BATCH: usize = 512;
/// Enough that slow puzzles leave no thread idle for long.
const BATCHES_A_THREAD: usize = 64;

/// The rows of a batch.
pub struct Rows<'a> {
    pub givens: &'a [Given],
    /// For each, why it is no record.
    errors: Vec<Option<String>>,
}

impl Rows<'_> {
    pub fn have_records(&self) -> impl Iterator<Item = bool> {
        self.errors.iter().map(Option::is_none)
    }

    /// Puts the results for the records in their rows.
    pub fn fill<T>(
        self,
        results: impl IntoIterator<Item = T>,
    ) -> impl Iterator<Item = Result<T, String>> {
        let mut results = results.into_iter();
        self.errors
            .into_iter()
            .filter_map(move |error| error.map(Err).or_else(|| results.next().map(Ok)))
    }

    /// For puzzles of which none may be bad.
    pub fn refuse_errors(self, keyword: &str) -> Result<(), Failure> {
        self.errors
            .into_iter()
            .flatten()
            .next()
            .map_or(Ok(()), |why| Err(format!("{keyword}: {why}").into()))
    }
}

/// `work` runs without the GIL, and `take` on the calling thread.
pub fn each_batch<R: Send + 'static>(
    puzzles: &Bound<'_, PyAny>,
    threads: Threads,
    work: impl Fn(Vec<Record>, Monitor<'_>) -> Result<R, Failure> + Send + Sync + 'static,
    mut take: impl FnMut(Rows<'_>, R) -> PyResult<()>,
) -> PyResult<()> {
    let (mut puzzles, work) = (puzzles.try_iter()?, Arc::new(work));
    let mut coming = Given::some(&mut puzzles, AT_A_TIME)?;
    while !coming.is_empty() {
        let givens = Arc::new(coming);
        let (shared, work) = (givens.clone(), work.clone());
        let task = Task::start(puzzles.py(), threads, move |own| share_out(&shared, &*work, own))?;
        // The threads are busy meanwhile.
        coming = Given::some(&mut puzzles, AT_A_TIME)?;
        let (mut next, mut waiting) = (0, BTreeMap::new());
        task.for_each(|(first, errors, result)| {
            waiting.insert(first, (errors, result));
            while let Some((errors, result)) = waiting.remove(&next) {
                let givens = &givens[next..][..errors.len()];
                next += errors.len();
                take(Rows { givens, errors }, result)?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

/// Sends each batch's first place, errors and result.
fn share_out<R: Send>(
    givens: &[Given],
    work: &(impl Fn(Vec<Record>, Monitor<'_>) -> Result<R, Failure> + Sync),
    own: &Work<'_, (usize, Vec<Option<String>>, R)>,
) -> Result<(), Failure> {
    let size =
        (givens.len() / (BATCHES_A_THREAD * rayon::current_num_threads())).clamp(1, LARGEST_BATCH);
    // A bridge hands them out in order, so that few wait for an earlier one.
    givens.chunks(size).enumerate().par_bridge().try_for_each(|(index, batch)| {
        own.check()?;
        let mut records = Vec::with_capacity(batch.len());
        let errors = batch
            .iter()
            .map(|given| given.record(own).map(|record| records.push(record)).err())
            .collect();
        own.send((index * size, errors, work(records, own.monitor)?));
        Ok(())
    })
}
