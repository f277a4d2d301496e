//! Ctrl-C, SIGTERM and a hang-up.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

/// From now on, a signal only makes the returned function say true.
pub fn catch() -> Result<impl Fn() -> bool + Sync, ctrlc::Error> {
    static CAUGHT: AtomicBool = AtomicBool::new(false);
    handle(|| CAUGHT.store(true, Ordering::Relaxed))?;
    Ok(|| CAUGHT.load(Ordering::Relaxed))
}

/// A process has one handler, and the first stays.
pub fn handle(handler: fn()) -> Result<(), ctrlc::Error> {
    static HANDLER: OnceLock<fn()> = OnceLock::new();
    if HANDLER.set(handler).is_err() {
        return Ok(());
    }
    let is_under_nohup = ignore_hang_ups();
    ctrlc::set_handler(handler)?;
    if is_under_nohup {
        ignore_hang_ups();
    }
    Ok(())
}

/// Returns whether they were ignored already.
#[cfg(unix)]
#[allow(unsafe_code, reason = "no safe call tells whether a signal is ignored")]
fn ignore_hang_ups() -> bool {
    // SAFETY: ignoring a signal installs no code, and the old handler is compared but never called.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(not(unix))]
fn ignore_hang_ups() -> bool {
    false
}
