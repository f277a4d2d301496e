//! Running a hunt: rounds, saves, signals and the live display.

use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::HumanCount;

use super::Args;
use crate::cli::terminal;
use crate::hunt::folder::{Folder, LEADERBOARD};
use crate::hunt::{Hunt, Leader, State};
use crate::write::clock;

/// The first save comes early and later ones less often, up to this.
const SAVE_EVERY: Duration = Duration::from_secs(15);
/// Without a terminal, a line is logged this often.
const LOG_EVERY: Duration = Duration::from_secs(30);

pub fn until_stopped(mut hunt: Hunt, mut folder: Folder, args: &Args) -> Result<()> {
    let is_signalled = terminal::catch_signals()?;
    let verb = if hunt.state.tally.rounds == 0 { "starting" } else { "resuming" };
    terminal::say(format_args!("{verb} in {}: {}", args.dir.display(), hunt.state.description()));
    // A folder that cannot be written should not cost a night.
    folder.save(&hunt.state)?;
    terminal::start_status();

    let (started, before) = (Instant::now(), hunt.state.tally);
    let (mut next_save, mut next_log) = (Duration::from_secs(1), Duration::from_secs(5));
    let status = |hunt: &Hunt| {
        let elapsed = started.elapsed();
        let rate = (hunt.state.tally.judged - before.judged) as f64 / elapsed.as_secs_f64();
        let left = match (args.time, args.rounds) {
            (Some(time), _) => {
                format!(", {} left", clock(time.saturating_sub(elapsed).as_secs_f64()))
            }
            (_, Some(rounds)) => format!(" of {}", HumanCount(rounds)),
            _ => String::new(),
        };
        format!(
            "round {}{left}, {} judged a second, {}",
            HumanCount(hunt.state.tally.rounds),
            HumanCount(rate as u64),
            best(&hunt.state)
        )
    };
    while args.rounds.is_none_or(|rounds| hunt.state.tally.rounds < rounds) {
        let has_finds = !hunt.finds().is_empty();
        let is_over = || {
            is_signalled() || has_finds && args.time.is_some_and(|time| started.elapsed() >= time)
        };
        if hunt.round_unless(&is_over).is_err() {
            break;
        }
        let elapsed = started.elapsed();
        terminal::set_status(status(&hunt));
        if elapsed >= next_log && !terminal::has_progress_line() {
            terminal::say(format_args!("{}  {}", clock(elapsed.as_secs_f64()), status(&hunt)));
            next_log = elapsed + LOG_EVERY;
        }
        if elapsed >= next_save {
            if let Err(error) = folder.save(&hunt.state) {
                terminal::say(format_args!(
                    "warning: {error}; the last save is intact, and the hunt goes on"
                ));
            }
            next_save = elapsed + SAVE_EVERY.min(elapsed);
        }
    }
    terminal::end_progress();
    let saved = folder.save(&hunt.state);
    let (judged, time) = (HumanCount(hunt.state.tally.judged), clock(hunt.state.tally.seconds));
    terminal::say(format_args!(
        "{judged} puzzles judged in {time} and {} rounds, {}",
        HumanCount(hunt.state.tally.rounds),
        best(&hunt.state)
    ));
    hunt.finds().first().inspect(|find| terminal::say(find.puzzle));
    saved?;
    terminal::say(format_args!("saved {}", args.dir.join(LEADERBOARD).display()));
    let more = if args.rounds.is_some_and(|rounds| hunt.state.tally.rounds >= rounds) {
        " with more --rounds"
    } else {
        ""
    };
    terminal::say(format_args!("to resume, run the same command{more}"));
    Ok(())
}

pub fn best(hunt: &State) -> String {
    let describe = |find: &Leader| {
        format!("best: score {:.1}, SE {}, {} clues", find.score, find.se, find.puzzle.clues())
    };
    hunt.finds().first().map_or("no find yet".into(), describe)
}
