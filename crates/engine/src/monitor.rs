//! The one way to cancel long work and to hear of its progress.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::names::named;
use crate::stopwatch::Stopwatch;

/// Lets the caller of long work cancel it and follow its progress. Both callbacks are called often,
/// and from any thread, so they should be quick.
///
/// ```
/// use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
///
/// use ninefold::{Counting, GenerateError, Generator, Monitor, Progress, Recipe};
///
/// let made = AtomicU64::new(0);
/// let report = |progress: Progress| {
///     if progress.counting == Counting::Puzzles {
///         made.store(progress.done, Relaxed);
///     }
/// };
/// let is_enough = || made.load(Relaxed) >= 100;
/// let monitor = Monitor::NONE.on_progress(&report).cancel_when(&is_enough);
///
/// let generator = Generator::new(Recipe::new("class-4b"))?;
/// let last = generator.batches(1..=1_000_000, monitor).last();
/// assert_eq!(last, Some(Err(GenerateError::Cancelled)));
/// # Ok::<(), GenerateError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Monitor<'a> {
    is_cancelled: &'a (dyn Fn() -> bool + Sync),
    on_progress: &'a (dyn Fn(Progress) + Sync),
}

impl<'a> Monitor<'a> {
    /// Never cancels, and ignores progress.
    pub const NONE: Monitor<'static> = Monitor { is_cancelled: &|| false, on_progress: &|_| () };

    /// The work stops soon after `is_cancelled` first says true.
    pub fn cancel_when(self, is_cancelled: &'a (dyn Fn() -> bool + Sync)) -> Monitor<'a> {
        Monitor { is_cancelled, ..self }
    }

    /// Tells `on_progress` how far the work has come.
    pub fn on_progress(self, on_progress: &'a (dyn Fn(Progress) + Sync)) -> Monitor<'a> {
        Monitor { on_progress, ..self }
    }

    /// For the parts of a job whose own progress would confuse that of the whole.
    #[doc(hidden)]
    pub fn without_progress(self) -> Monitor<'a> {
        self.on_progress(&|_| ())
    }

    /// For a part that counts its own puzzles: passes on only its tries.
    #[doc(hidden)]
    pub fn tries_alone(self) -> impl Fn(Progress) + Sync + use<'a> {
        move |progress| {
            if progress.counting == Counting::Tries {
                (self.on_progress)(progress);
            }
        }
    }

    /// Runs the work under a time limit as well, if there is one. The limit has no effect on
    /// `wasm32-unknown-unknown`, which has no clock.
    pub fn within<T>(self, limit: Option<Duration>, work: impl FnOnce(Monitor<'_>) -> T) -> T {
        let Some(limit) = limit else { return work(self) };
        let stopwatch = Stopwatch::start();
        work(self.cancel_when(&|| self.is_cancelled() || stopwatch.elapsed() >= limit))
    }

    #[doc(hidden)]
    pub fn is_cancelled(self) -> bool {
        (self.is_cancelled)()
    }

    #[doc(hidden)]
    pub fn check(self) -> Result<(), Cancelled> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    #[doc(hidden)]
    pub fn report(self, counting: Counting, done: u64, total: impl Into<Option<u64>>) {
        (self.on_progress)(Progress { counting, done, total: total.into() });
    }
}

impl fmt::Debug for Monitor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Monitor").finish_non_exhaustive()
    }
}

/// How far a job has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Progress {
    /// What `done` and `total` count. One job may report several things in turn.
    pub counting: Counting,
    /// So many are done.
    pub done: u64,
    /// Of so many, if that is known.
    pub total: Option<u64>,
}

named! {
    /// What a [`Progress`] counts.
    #[non_exhaustive]
    pub enum Counting {
        /// Puzzles made or labelled.
        Puzzles,
        /// Tries spent on the puzzle that is due next.
        Tries,
        /// Cells filled while one puzzle is rated or explained.
        Cells,
        /// Pages drawn.
        Pages,
        /// A hunt's rounds.
        Rounds,
        /// Guesses while one puzzle of another size or with other rules is solved or scored.
        Guesses,
    }
}

/// The error for work that its [`Monitor`] stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

/// A measure whose computation may have been cut short.
///
/// ```
/// use ninefold::Measured;
///
/// assert_eq!(Measured::AtLeast(2).to_string(), "at least 2");
/// assert_eq!((Measured::AtLeast(2).exact(), Measured::Exact(3).exact()), (None, Some(3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measured<T> {
    /// The true value.
    Exact(T),
    /// A proven lower bound.
    AtLeast(T),
}

impl<T> Measured<T> {
    /// The true value, if it is known.
    pub fn exact(self) -> Option<T> {
        if let Measured::Exact(value) = self { Some(value) } else { None }
    }

    /// The value, whether it is exact or not.
    pub fn at_least(self) -> T {
        let (Measured::Exact(value) | Measured::AtLeast(value)) = self;
        value
    }

    /// A part of the value, which is as exact as the whole.
    pub fn map<U>(self, part: impl FnOnce(T) -> U) -> Measured<U> {
        match self {
            Measured::Exact(value) => Measured::Exact(part(value)),
            Measured::AtLeast(value) => Measured::AtLeast(part(value)),
        }
    }
}

impl<T: fmt::Display> fmt::Display for Measured<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Measured::Exact(value) => value.fmt(f),
            Measured::AtLeast(value) => f.pad(&format!("at least {value}")),
        }
    }
}
