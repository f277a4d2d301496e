//! A hunt on disk. `docs/hunting.md` describes the files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::State;
use crate::atomic_file::{AtomicFile, try_lock};
use crate::write::{clock, printable};

const VERSION: u64 = 1;
const CURRENT: &str = "checkpoint.json";
const PREVIOUS: &str = "checkpoint.previous.json";
pub(crate) const LEADERBOARD: &str = "hardest.txt";

#[derive(Debug, thiserror::Error)]
pub(crate) enum FolderError {
    #[error("another hunt is running in {0}; stop it, or use another --dir")]
    Busy(PathBuf),
    #[error("{0} has format version {1}, and this ninefold knows up to {VERSION}; use a newer one")]
    Newer(PathBuf, u64),
    #[error("{0} is damaged: {1}")]
    Damaged(PathBuf, String),
    #[error("{0} has no checkpoint beside it; to go on from it, hunt in another --dir with --from")]
    Orphan(PathBuf),
    #[error("cannot {0} {1}: {2}")]
    Io(&'static str, PathBuf, io::Error),
}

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

fn read_checkpoint(path: &Path) -> Result<Option<State>, FolderError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| FolderError::Io("read", path.into(), error))?,
    };
    let damaged = |error: serde_json::Error| FolderError::Damaged(path.into(), error.to_string());
    let Versioned { version } = serde_json::from_slice(&bytes).map_err(damaged)?;
    if version > VERSION {
        return Err(FolderError::Newer(path.into(), version));
    }
    let envelope: Envelope<'_> = serde_json::from_slice(&bytes).map_err(damaged)?;
    if checksum(envelope.hunt.get()) != envelope.sha256 {
        return Err(FolderError::Damaged(path.into(), "its checksum does not match".into()));
    }
    serde_json::from_str(envelope.hunt.get()).map_err(damaged)
}

pub(crate) struct Loaded {
    pub state: Option<State>,
    /// Why the hunt is that of the previous checkpoint.
    pub damage: Option<FolderError>,
}

/// Changes nothing and needs no lock, so it works while a hunt runs.
pub(crate) fn load(dir: &Path) -> Result<Loaded, FolderError> {
    let damage = match read_checkpoint(&dir.join(CURRENT)) {
        Ok(None) => None,
        Err(damage @ FolderError::Damaged(..)) => Some(damage),
        read => return Ok(Loaded { state: read?, damage: None }),
    };
    match (read_checkpoint(&dir.join(PREVIOUS)), damage) {
        (Ok(None) | Err(_), Some(damage)) => Err(damage),
        (hunt, damage) => Ok(Loaded { state: hunt?, damage }),
    }
}

/// The right to write in a hunt's folder.
pub(crate) struct Folder {
    dir: PathBuf,

    _lock: File,
    current_is_damaged: bool,
}

impl Folder {
    pub fn open(dir: &Path) -> Result<(Folder, Loaded), FolderError> {
        let failed = |error: io::Error| FolderError::Io("use the folder", dir.into(), error);
        let lock =
            try_lock(&dir.join("lock")).map_err(failed)?.ok_or(FolderError::Busy(dir.into()))?;
        let loaded = load(dir)?;
        if loaded.state.is_none() && dir.join(LEADERBOARD).exists() {
            return Err(FolderError::Orphan(dir.join(LEADERBOARD)));
        }
        let drafts = [CURRENT, LEADERBOARD].map(|name| AtomicFile::draft_prefix(name.as_ref()));
        for file in fs::read_dir(dir).map_err(failed)?.flatten() {
            if drafts.iter().any(|draft| file.file_name().to_string_lossy().starts_with(draft)) {
                // Left by a killed process, and harmless if it stays.
                let _ = fs::remove_file(file.path());
            }
        }
        Ok((
            Folder { dir: dir.into(), _lock: lock, current_is_damaged: loaded.damage.is_some() },
            loaded,
        ))
    }

    /// Nothing is replaced until the new state is whole on the disk.
    pub fn save(&mut self, hunt: &State) -> Result<(), FolderError> {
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
        write().map_err(|error| FolderError::Io("write", path.clone(), error))?;
        self.current_is_damaged = false;
        let path = self.dir.join(LEADERBOARD);
        AtomicFile::replace(&path, leaderboard_text(hunt).as_bytes())
            .map_err(|error| FolderError::Io("write", path, error))
    }
}

fn leaderboard_text(hunt: &State) -> String {
    let mut text = format!("# {}\n", printable(&hunt.description()));
    text += &format!(
        "{:81} {:>10} {:>4} clues {:>7} {:>9}  origin\n",
        "# puzzle", "score", "SE", "round", "time"
    );
    for find in hunt.finds() {
        let (puzzle, score, se, round) = (find.puzzle, find.score, find.se, find.round);
        let (clues, time, origin) = (puzzle.clues(), clock(find.seconds), find.origin.name());
        // The name is what `print` and `rate` show in place of the columns.
        let rank = text.lines().count() - 1;
        text += &format!(
            "{puzzle} {score:10.2} {se:>4} {clues:5} {round:7} {time:>9}  {origin:6}  # No. {rank}\n"
        );
    }
    text
}
