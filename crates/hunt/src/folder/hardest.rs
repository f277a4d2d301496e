//! The leaderboard as a list of puzzles. It is for people and other commands, and no hunt needs it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use formats::files::{FileError, free_name};
use formats::write::{clock, printable};

use crate::leaderboard::Leader;
use crate::record::Record;

pub(super) fn text(record: &Record) -> String {
    let mut text = format!("# {}\n", printable(&record.settings.to_string()));
    let columns = |find, pick: fn((&'static str, String)) -> String| -> String {
        let padded = |column: (&'static str, String)| {
            format!(" {:>width$}", pick(column.clone()), width = column.0.len().max(4))
        };
        Leader::details_as_text(find, &record.settings).into_iter().map(padded).collect()
    };
    text += &format!(
        "{:81} {:>10} {:>4} clues {:>7} {:>9}",
        "# puzzle", "score", "SE", "round", "time"
    );
    text += &format!("  origin{}\n", columns(None, |(heading, _)| heading.into()));
    for (rank, find) in (1..).zip(record.finds()) {
        let (puzzle, score, se, round) = (find.puzzle, find.score, find.se, find.round);
        let (clues, time, origin) =
            (puzzle.clues(), clock(Duration::from_secs(find.seconds as u64)), find.origin);
        text += &format!("{puzzle} {score:10.2} {se:>4} {clues:5} {round:7} {time:>9}  {origin:6}");
        // The name is what `print` and `rate` show in place of the columns.
        text += &format!("{}  # No. {rank}\n", columns(Some(find), |(_, text)| text));
    }
    text
}

/// A leaderboard is ahead of its checkpoint after a full disk or damage, or someone may have added lines.
/// Then it is moved out of the way of the next save, and this is where to.
pub(super) fn keep_if_later(path: &Path, record: &Record) -> Result<Option<PathBuf>, FileError> {
    const HEADING_LINES: usize = 2;
    const ROUND_COLUMN: usize = 4;
    let (old, own) = (fs::read_to_string(path).unwrap_or_default(), text(record));
    let round = |line: &str| line.split_whitespace().nth(ROUND_COLUMN)?.parse::<u64>().ok();
    let is_own =
        |line: &str| line.split_whitespace().next().is_some_and(|puzzle| own.contains(puzzle));
    let is_later = |line: &str| round(line) > Some(record.tally.rounds) && !is_own(line);
    let is_added = |line: &str| !line.trim().is_empty() && round(line).is_none();
    if !old.lines().any(is_later) && !old.lines().skip(HEADING_LINES).any(is_added) {
        return Ok(None);
    }
    let kept = free_name(path, "later");
    fs::rename(path, &kept).map_err(FileError::writing(&kept))?;
    Ok(Some(kept))
}
