//! Work on a stream of records with all threads, in bounded memory, with results in input order.
//!
//! Every thread does the same: take a batch, work on it, and hand in the result. Whoever hands in
//! the oldest batch also emits it, with any later ones that were waiting for it.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use ninefold::read::Record;

use crate::program::input::Source;
use crate::program::terminal;

/// Threads stop running ahead of a slow batch when this many records wait behind it.
const MOST_WAITING: usize = 50_000;
/// Batches grow until they take this long, so slow work is shared out puzzle by puzzle.
const BATCH_TIME: Duration = Duration::from_millis(4);
/// The largest batch for work of a microsecond a record. With more, glibc gives each batch's memory
/// back to the system, and faulting it in again takes a third of the time.
pub const QUICK_BATCH: usize = 512;

struct Outbox<T, E> {
    emit: E,
    /// The first record that has not been emitted.
    next: usize,
    /// Results by their first record, with their number of records.
    waiting: BTreeMap<usize, (usize, T)>,
    outcome: Result<()>,
}

pub fn run<T: Send>(
    source: &mut Source,
    largest_batch: usize,
    work: impl Fn(Vec<Record>) -> T + Sync,
    emit: impl FnMut(T) -> Result<()> + Send,
) -> Result<()> {
    source.show_progress();
    let inbox = Mutex::new((source, 0));
    let outbox = Mutex::new(Outbox { emit, next: 0, waiting: BTreeMap::new(), outcome: Ok(()) });
    let moved_on = Condvar::new();

    let take = |size: usize| -> Result<(usize, Vec<Record>)> {
        let (source, taken) = &mut *lock(&inbox);
        let batch = source.batch(size)?;
        *taken += batch.len();
        Ok((*taken - batch.len(), batch))
    };
    let serve = || -> Result<()> {
        let mut size = 1;
        loop {
            let (first, batch) = take(size)?;
            let (count, started) = (batch.len(), Instant::now());
            if count == 0 {
                return Ok(());
            }
            let result = work(batch);
            size = if started.elapsed() < BATCH_TIME { size * 2 } else { size / 2 }
                .clamp(1, largest_batch);
            terminal::advance(count);

            let mut outbox = lock(&outbox);
            outbox.hand_in(first, count, result)?;
            moved_on.notify_all();
            let is_ahead = |outbox: &mut Outbox<T, _>| {
                outbox.outcome.is_ok() && first > outbox.next + MOST_WAITING
            };
            if moved_on.wait_while(outbox, is_ahead).is_ok_and(|outbox| outbox.outcome.is_err()) {
                return Ok(());
            }
        }
    };
    let worker = || {
        // After a panic, the others would wait for its batch for ever.
        let served = catch_unwind(AssertUnwindSafe(serve))
            .unwrap_or_else(|_| Err(anyhow!("a thread failed")));
        if let Err(error) = served {
            lock(&outbox).outcome = Err(error);
            moved_on.notify_all();
        }
    };
    thread::scope(|scope| {
        for _ in 1..rayon::current_num_threads() {
            scope.spawn(worker);
        }
        worker();
    });
    std::mem::replace(&mut lock(&outbox).outcome, Ok(()))
}

impl<T, E: FnMut(T) -> Result<()>> Outbox<T, E> {
    fn hand_in(&mut self, first: usize, count: usize, result: T) -> Result<()> {
        self.waiting.insert(first, (count, result));
        while let Some((count, result)) = self.waiting.remove(&self.next) {
            (self.emit)(result)?;
            self.next += count;
        }
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
