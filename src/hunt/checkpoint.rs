//! A hunt's files. `docs/hunting.md` describes them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::{HuntError, State, Warning};
use crate::files::{AtomicFile, FileError, Versioned, try_lock};
use crate::write::{clock, printable};

const VERSION: u64 = 1;
const CURRENT: &str = "checkpoint.json";
const PREVIOUS: &str = "checkpoint.previous.json";
pub(super) const LEADERBOARD: &str = "hardest.txt";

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
        let lock = try_lock(&dir.join("lock"))?.ok_or(HuntError::Busy(dir.into()))?;
        let mut current_is_damaged = false;
        let state = load(dir, |damage| {
            current_is_damaged = true;
            warn(damage);
        })?;
        if state.is_none() && dir.join(LEADERBOARD).exists() {
            return Err(HuntError::LeaderboardAlone(dir.join(LEADERBOARD)));
        }
        let drafts = [CURRENT, LEADERBOARD].map(|name| AtomicFile::draft_prefix(name.as_ref()));
        for file in fs::read_dir(dir).into_iter().flatten().flatten() {
            if drafts.iter().any(|draft| file.file_name().to_string_lossy().starts_with(draft)) {
                // Left by a killed process, and harmless if it stays.
                let _ = fs::remove_file(file.path());
            }
        }
        Ok((Folder { dir: dir.into(), _lock: lock, current_is_damaged }, state))
    }

    /// Nothing is replaced until the new state is whole on the disk.
    pub fn save(&mut self, hunt: &State) -> Result<(), FileError> {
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
            let mut file = AtomicFile::create(&path)?;
            file.write_all(&serde_json::to_vec(&envelope)?)?;
            file.commit_keeping_old_as(&keep_as.unwrap_or(self.dir.join(PREVIOUS)))
        };
        write().map_err(FileError::writing(&path))?;
        self.current_is_damaged = false;
        let path = self.dir.join(LEADERBOARD);
        AtomicFile::replace(&path, leaderboard_text(hunt).as_bytes())
            .map_err(FileError::writing(&path))
    }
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
