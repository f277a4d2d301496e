//! The library's only clock. No result depends on it, apart from time limits.

use std::time::{Duration, Instant};

/// Stands still on `wasm32-unknown-unknown`, which has no clock to read.
#[derive(Clone, Copy)]
#[doc(hidden)]
pub struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub fn start() -> Stopwatch {
        let has_clock = !cfg!(all(target_family = "wasm", target_os = "unknown"));
        Stopwatch(has_clock.then(Instant::now))
    }

    pub fn elapsed(self) -> Duration {
        self.0.map_or(Duration::ZERO, |start| start.elapsed())
    }
}
