//! Standard error: messages, and one progress line that keeps out of their way.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use ninefold::write::printable;
use ninefold::{Counting, Monitor, Progress};

/// Work that ends sooner shows no progress.
const QUIET_START: Duration = Duration::from_millis(400);

static BAR: LazyLock<ProgressBar> = LazyLock::new(ProgressBar::hidden);
/// How often the line has ended. What was started for one stage of work must not show in the next.
static STAGE: AtomicU32 = AtomicU32::new(0);

/// Writes one line. Messages quote file names and file contents, so they are made printable.
pub fn say(message: impl Display) {
    let message = message.to_string();
    // There is nowhere left to report a failure of standard error.
    let _ = aside(|| writeln!(io::stderr(), "{}", printable(&message)));
}

/// Takes the progress line off the screen while `write` runs.
pub fn aside<T>(write: impl FnOnce() -> T) -> T {
    BAR.suspend(write)
}

pub fn has_progress_line() -> bool {
    io::stderr().is_terminal()
}

/// Counts puzzles. `total` runs on a thread of its own, and only if the work turns out to be long.
pub fn start_counting(total: impl FnOnce() -> Option<u64> + Send + 'static) {
    let stage = STAGE.load(Relaxed);
    start("{spinner} {elapsed}  {human_pos} puzzles  {wide_msg}", move || {
        if let Some(total) = total()
            && STAGE.load(Relaxed) == stage
        {
            BAR.set_length(total);
            set_style("{bar:24} {human_pos}/{human_len}  {elapsed}, {eta} left  {wide_msg}");
        }
    });
}

/// Shows nothing but what [`set_status`] gives.
pub fn start_status() {
    start("{spinner} {elapsed}  {wide_msg}", || ());
}

fn start(template: &str, once_visible: impl FnOnce() + Send + 'static) {
    if has_progress_line() {
        set_style(template);
        if BAR.is_finished() {
            BAR.set_draw_target(ProgressDrawTarget::hidden());
            BAR.disable_steady_tick();
            BAR.reset();
        }
        let stage = STAGE.load(Relaxed);
        thread::spawn(move || {
            thread::sleep(QUIET_START);
            if STAGE.load(Relaxed) == stage {
                BAR.set_draw_target(ProgressDrawTarget::stderr());
                BAR.enable_steady_tick(Duration::from_millis(120));
                once_visible();
            }
        });
    }
}

fn set_style(template: &str) {
    BAR.set_style(ProgressStyle::with_template(template).expect("the templates are constants"));
}

pub fn advance(puzzles: usize) {
    BAR.inc(puzzles as u64);
}

pub fn set_status(status: String) {
    BAR.set_message(status);
}

pub fn end_progress() {
    STAGE.fetch_add(1, Relaxed);
    BAR.finish_and_clear();
}

/// Shows the library's progress as the status.
pub fn monitor() -> Monitor<'static> {
    Monitor::NONE.on_progress(&show)
}

/// A monitor for use after [`start_counting`], where the library counts the puzzles.
pub fn counting_monitor() -> Monitor<'static> {
    Monitor::NONE.on_progress(&|progress| match progress.counting {
        Counting::Puzzles => BAR.set_position(progress.done),
        _ => show(progress),
    })
}

/// A monitor for work on many puzzles, where only a long search is news.
pub fn guess_monitor() -> Monitor<'static> {
    Monitor::NONE.on_progress(&|progress| {
        if progress.counting == Counting::Guesses && progress.done.is_multiple_of(4096) {
            show(progress);
        }
    })
}

fn show(Progress { counting, done, total, .. }: Progress) {
    /// Fewer are no news, unless the budget shows that each is slow.
    const MANY_TRIES: u64 = 1000;
    let (count, total) = (HumanCount(done), HumanCount(total.unwrap_or(done)));
    match counting {
        Counting::Tries if done > MANY_TRIES.min(total.0 / MANY_TRIES) => {
            set_status(format!("rare: {count} of {total} tries"))
        }
        Counting::Puzzles => set_status(format!("{count} of {total} puzzles")),
        Counting::Cells => set_status(format!("{count} of {total} cells")),
        Counting::Guesses => set_status(format!("{count} guesses")),
        Counting::Pages => set_status(format!("page {count} of {total}")),
        _ => {}
    }
}
