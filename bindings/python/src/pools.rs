//! Threads for the library's work. Each call has a pool to itself, so none waits for another.
//!
//! Rayon's global pool is never used: after a fork it would wait for threads that are gone.

use std::sync::{Mutex, PoisonError};
use std::{io, mem, process};

use pyo3::Python;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::failure::Failure;
use crate::options::Threads;

const MOST_THREADS: usize = 1024;
const MOST_IDLE: usize = 8;
/// That of a program's main thread.
const STACK: usize = 8 << 20;

/// It is locked only under the GIL, and so never during a fork.
static IDLE: Mutex<Vec<Pool>> = Mutex::new(Vec::new());

pub struct Pool {
    pub threads: ThreadPool,
    asked_for: Threads,
    process: u32,
}

impl Pool {
    pub fn take(_: Python<'_>, asked_for: Threads) -> Result<Pool, Failure> {
        let (mut idle, process) =
            (IDLE.lock().unwrap_or_else(PoisonError::into_inner), process::id());
        idle.extract_if(.., |pool| pool.process != process).for_each(mem::forget);
        if let Some(place) = idle.iter().rposition(|pool| pool.asked_for == asked_for) {
            return Ok(idle.remove(place));
        }
        let count = asked_for.map_or(0, |count| usize::from(count.get()).min(MOST_THREADS));
        let builder = ThreadPoolBuilder::new().num_threads(count).stack_size(STACK);
        let threads = builder.build().map_err(|cause| Failure::System(io::Error::other(cause)))?;
        Ok(Pool { threads, asked_for, process })
    }

    pub fn put_back(self, _: Python<'_>) {
        let mut idle = IDLE.lock().unwrap_or_else(PoisonError::into_inner);
        if idle.len() == MOST_IDLE {
            idle.remove(0);
        }
        idle.push(self);
    }
}
