//! A hunt's files. `docs/hunting.md` describes them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::{HuntError, State, Warning};
use crate::files::{AtomicFile, FileError, Versioned, free_name, try_lock};
use crate::write::{clock, printable};

const VERSION: u64 = 1;
const CURRENT: &str = "checkpoint.json";
const PREVIOUS: &str = "checkpoint.previous.json";
pub(super) const LEADERBOARD: &str = "hardest.txt";
const LOCK: &str = "lock";
pub(super) const FILES: [&str; 4] = [LEADERBOARD, CURRENT, PREVIOUS, LOCK];

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: u64,
    sha256: String,
    #[serde(borrow)]
    hunt: &'a RawValue,
}

fn checksum(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn read_checkpoint(path: &Path) -> Result<Option<State>, FileError> {
    let Some(file) = Versioned::read(path, VERSION)? else { return Ok(None) };
    let envelope: Envelope<'_> = file.parse()?;
    if checksum(envelope.hunt.get()) != envelope.sha256 {
        return Err(file.damaged("its checksum does not match"));
    }
    serde_json::from_str(envelope.hunt.get()).map_err(|error| file.damaged(error))
}

/// The latest checkpoint that is sound.
pub(super) fn load(dir: &Path, mut warn: impl FnMut(Warning)) -> Result<Option<State>, FileError> {
    match read_checkpoint(&dir.join(CURRENT)) {
        Ok(None) => read_checkpoint(&dir.join(PREVIOUS)),
        Err(damage @ FileError::Damaged { .. }) => {
            let Ok(Some(previous)) = read_checkpoint(&dir.join(PREVIOUS)) else {
                return Err(damage);
            };
            warn(Warning::UsingPrevious(damage));
            Ok(Some(previous))
        }
        read => read,
    }
}

/// The right to write in a hunt's folder.
#[derive(Debug)]
pub(super) struct Folder {
    dir: PathBuf,
    _lock: File,
    current_is_damaged: bool,
}

impl Folder {
    pub fn open(
        dir: &Path,
        mut warn: impl FnMut(Warning),
    ) -> Result<(Folder, Option<State>), HuntError> {
        let lock = try_lock(&dir.join(LOCK))?.ok_or(HuntError::Busy(dir.into()))?;
        let mut current_is_damaged = false;
        let state = load(dir, |damage| {
            current_is_damaged = true;
            warn(damage);
        })?;
        if state.is_none() && dir.join(LEADERBOARD).exists() {
            return Err(HuntError::LeaderboardAlone(dir.join(LEADERBOARD)));
        }
        if let Some(state) = &state {
            keep_later_finds(&dir.join(LEADERBOARD), state)?
                .map(Warning::LaterFinds)
                .into_iter()
                .for_each(warn);
        }
        Ok((Folder { dir: dir.into(), _lock: lock, current_is_damaged }, state))
    }

    /// Nothing is replaced until its new contents are whole on the disk. The finds matter most and
    /// take little room, so they are saved even if the checkpoint cannot be.
    pub fn save(&mut self, hunt: &State) -> Result<(), FileError> {
        let checkpoint = self.save_checkpoint(hunt);
        // Alone, a leaderboard would keep the next run from starting.
        let can_resume = [CURRENT, PREVIOUS].iter().any(|name| self.dir.join(name).exists());
        checkpoint.and(if can_resume { self.save_leaderboard(hunt) } else { Ok(()) })
    }

    fn save_leaderboard(&self, hunt: &State) -> Result<(), FileError> {
        let (path, text) = (self.dir.join(LEADERBOARD), leaderboard_text(hunt));
        let write = || AtomicFile::replace(&path, text.as_bytes());
        let has_spare = !self.current_is_damaged && self.dir.join(CURRENT).exists();
        let make_room = |error: io::Error| match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded if has_spare => {
                fs::remove_file(self.dir.join(PREVIOUS)).or(Err(error))
            }
            _ => Err(error),
        };
        write()
            .or_else(|error| make_room(error).and_then(|()| write()))
            .map_err(FileError::writing(&path))
    }

    fn save_checkpoint(&mut self, hunt: &State) -> Result<(), FileError> {
        let path = self.dir.join(CURRENT);
        let keep_as = match self.current_is_damaged {
            true => (1..)
                .map(|n| self.dir.join(format!("checkpoint.damaged-{n}.json")))
                .find(|p| !p.exists()),
            false => None,
        };
        let write = || -> io::Result<()> {
            let state = serde_json::value::to_raw_value(hunt)?;
            let envelope =
                Envelope { version: VERSION, sha256: checksum(state.get()), hunt: &state };
            let mut file = AtomicFile::for_own_state(&path)?;
            file.write_all(&serde_json::to_vec(&envelope)?)?;
            file.commit_keeping_old_as(&keep_as.unwrap_or(self.dir.join(PREVIOUS)))
        };
        write().map_err(FileError::writing(&path))?;
        self.current_is_damaged = false;
        Ok(())
    }
}

/// A leaderboard is ahead of its checkpoint after a full disk or damage. Then it is moved out of
/// the way of the next save, and this is where to.
fn keep_later_finds(path: &Path, hunt: &State) -> Result<Option<PathBuf>, FileError> {
    const ROUND_COLUMN: usize = 4;
    let (old, own) = (fs::read_to_string(path).unwrap_or_default(), leaderboard_text(hunt));
    let is_later = |line: &str| {
        let words: Vec<&str> = line.split_whitespace().collect();
        let round = words.get(ROUND_COLUMN).and_then(|word| word.parse::<u64>().ok());
        round > Some(hunt.tally.rounds) && !own.contains(words[0])
    };
    if !old.lines().any(is_later) {
        return Ok(None);
    }
    let kept = free_name(path, "later");
    fs::rename(path, &kept).map_err(FileError::writing(&kept))?;
    Ok(Some(kept))
}

fn leaderboard_text(hunt: &State) -> String {
    let mut text = format!("# {}\n", printable(&hunt.description()));
    text += &format!(
        "{:81} {:>10} {:>4} clues {:>7} {:>9}  origin\n",
        "# puzzle", "score", "SE", "round", "time"
    );
    for (rank, find) in (1..).zip(hunt.finds()) {
        let (puzzle, score, se, round) = (find.puzzle, find.score, find.se, find.round);
        let (clues, time, origin) =
            (puzzle.clues(), clock(Duration::from_secs(find.seconds as u64)), find.origin);
        // The name is what `print` and `rate` show in place of the columns.
        text += &format!(
            "{puzzle} {score:10.2} {se:>4} {clues:5} {round:7} {time:>9}  {origin:6}  # No. {rank}\n"
        );
    }
    text
}
