//! Work on other threads, while the calling one listens for its results and for Ctrl-C.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use ninefold::{Cancelled, Monitor};
use pyo3::prelude::*;

use crate::failure::{Failure, Note, guarded};
use crate::options::Threads;
use crate::pools::Pool;

const BETWEEN_CHECKS: Duration = Duration::from_millis(50);
/// Cancelled work that takes longer to stop, as on a silent pipe, is left to end by itself.
const PATIENCE: Duration = Duration::from_millis(500);

enum Message<T> {
    Item(T),
    Note(String),
    End(Result<(), Failure>),
}

/// The worker's side of a [`Task`].
pub struct Work<'a, T> {
    pub monitor: Monitor<'a>,
    is_cancelled: &'a AtomicBool,
    outbox: &'a Sender<Message<T>>,
}

impl<T> Work<'_, T> {
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.is_cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// Nobody listens once the task is dropped.
    pub fn send(&self, item: T) {
        let _ = self.outbox.send(Message::Item(item));
    }

    /// It becomes a warning.
    pub fn note(&self, note: impl Display) {
        let _ = self.outbox.send(Message::Note(note.to_string()));
    }
}

pub enum Polled<T> {
    Item(T),
    Waiting,
    Done,
}

/// Dropping it cancels the work.
pub struct Task<'py, T: Send> {
    py: Python<'py>,
    inbox: Receiver<Message<T>>,
    is_cancelled: Arc<AtomicBool>,
    /// Until the work has ended.
    pool: Option<Pool>,
    pub patience: Duration,
}

impl<'py, T: Send + 'static> Task<'py, T> {
    pub fn start(
        py: Python<'py>,
        threads: Threads,
        work: impl FnOnce(&Work<'_, T>) -> Result<(), Failure> + Send + 'static,
    ) -> PyResult<Task<'py, T>> {
        let (pool, (outbox, inbox)) = (Pool::take(py, threads)?, mpsc::channel());
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = is_cancelled.clone();
        pool.threads.spawn(move || {
            let is_set = || flag.load(Relaxed);
            let monitor = Monitor::NONE.cancel_when(&is_set);
            let outcome = guarded(|| work(&Work { monitor, is_cancelled: &flag, outbox: &outbox }));
            let _ = outbox.send(Message::End(outcome));
        });
        Ok(Task { py, inbox, is_cancelled, pool: Some(pool), patience: PATIENCE })
    }

    /// Waits a moment at most.
    pub fn poll(&mut self) -> PyResult<Polled<T>> {
        self.py.check_signals()?;
        match self.receive(BETWEEN_CHECKS) {
            Some(Message::Item(item)) => return Ok(Polled::Item(item)),
            Some(Message::End(outcome)) => return Ok(outcome.map(|()| Polled::Done)?),
            Some(Message::Note(note)) => {
                const AT_THE_USERS_CALL: u8 = 2;
                let warning = (note, self.py.get_type::<Note>(), AT_THE_USERS_CALL);
                self.py.import("warnings")?.call_method1("warn", warning)?;
            }
            None => {}
        }
        Ok(Polled::Waiting)
    }

    pub fn for_each(mut self, mut take: impl FnMut(T) -> PyResult<()>) -> PyResult<()> {
        loop {
            match self.poll()? {
                Polled::Item(item) => take(item)?,
                Polled::Waiting => {}
                Polled::Done => return Ok(()),
            }
        }
    }
}

impl<T: Send> Task<'_, T> {
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    fn receive(&mut self, wait: Duration) -> Option<Message<T>> {
        let inbox = &mut self.inbox;
        let message = self.py.detach(move || inbox.recv_timeout(wait)).ok()?;
        if let Some(pool) = self.pool.take_if(|_| matches!(message, Message::End(_))) {
            pool.put_back(self.py);
        }
        Some(message)
    }
}

impl<T: Send> Drop for Task<'_, T> {
    fn drop(&mut self) {
        self.cancel();
        let started = Instant::now();
        while self.pool.is_some()
            && let Some(left) = self.patience.checked_sub(started.elapsed())
        {
            self.receive(left);
        }
    }
}

/// For work with one result.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    threads: Threads,
    work: impl FnOnce(&Work<'_, T>) -> Result<T, Failure> + Send + 'static,
) -> PyResult<T> {
    let mut result = None;
    Task::start(py, threads, |own| work(own).map(|result| own.send(result)))?.for_each(|item| {
        result = Some(item);
        Ok(())
    })?;
    Ok(result.expect("work that ends well has sent its result"))
}
