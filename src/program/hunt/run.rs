//! Running a hunt with its live line, until a limit or a signal.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;
use ninefold::hunt::{SavedHunt, Until};
use ninefold::write::clock;
use ninefold::{Hunt, Monitor};

use super::warn;
use crate::program::words::counted;
use crate::program::{signals, terminal};

/// Without a terminal, a line is logged after so long, and then this often.
const FIRST_LOG: Duration = Duration::from_secs(5);
const LOG_EVERY: Duration = Duration::from_secs(30);

pub fn until_stopped(mut saved: SavedHunt, dir: &Path, until: Until) -> Result<()> {
    let is_signalled = signals::catch()?;
    let (started, before) = (Instant::now(), saved.hunt().tally());
    let verb = if before.rounds == 0 { "starting" } else { "resuming" };
    terminal::say(format_args!("{verb} in {}: {}", dir.display(), saved.hunt()));
    terminal::start_status();
    terminal::set_status(format!("working on round {}", HumanCount(before.rounds + 1)));

    let mut next_log = FIRST_LOG;
    let show = |hunt: &Hunt| {
        let (elapsed, tally) = (started.elapsed(), hunt.tally());
        let rate =
            HumanCount(((tally.judged - before.judged) as f64 / elapsed.as_secs_f64()) as u64);
        let left = match (until.time, until.rounds) {
            (Some(time), _) => format!(", {} left", clock(time.saturating_sub(elapsed))),
            (_, Some(rounds)) => format!(" of {}", HumanCount(rounds)),
            _ => String::new(),
        };
        let round = HumanCount(tally.rounds);
        let kept = hunt.kept_count().map(|count| format!(", {} kept", HumanCount(count as u64)));
        let (kept, best) = (kept.unwrap_or_default(), best(hunt));
        // A narrow terminal cuts off the end.
        let status = format!("round {round}{left}{kept}, {best}, {rate} judged a second");
        if elapsed >= next_log && !terminal::has_progress_line() {
            terminal::say(format_args!("{}  {status}", clock(elapsed)));
            next_log = elapsed + LOG_EVERY;
        }
        terminal::set_status(status);
    };
    let last_save = saved.run(until, Monitor::NONE.cancel_when(&is_signalled), show, warn);
    terminal::end_progress();

    let (hunt, tally) = (saved.hunt(), saved.hunt().tally());
    let (judged, rounds) = (counted(tally.judged, "puzzle"), counted(tally.rounds, "round"));
    let time = clock(Duration::from_secs(tally.seconds as u64));
    terminal::say(format_args!("{judged} judged in {time} and {rounds}, {}", best(hunt)));
    hunt.best().inspect(|find| terminal::say(&find.puzzle));
    last_save?;
    terminal::say(format_args!("saved {}", SavedHunt::leaderboard_in(dir).display()));
    say_kept(hunt, dir);
    let has_all_rounds = until.rounds.is_some_and(|rounds| tally.rounds >= rounds);
    let more = if has_all_rounds { " with more --rounds" } else { "" };
    terminal::say(format_args!("to resume, run the same command{more}"));
    Ok(())
}

pub fn best(hunt: &Hunt) -> String {
    hunt.best().map_or("no find yet".into(), |find| format!("best: {}", find.measures()))
}

pub fn say_kept(hunt: &Hunt, dir: &Path) {
    if let Some(count) = hunt.kept_count() {
        let (finds, path) = (counted(count as u64, "find"), SavedHunt::finds_in(dir));
        terminal::say(format_args!("kept {finds} in {}", path.display()));
    }
}
