//! Saved games: one file for each puzzle, so that a new game never replaces another.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::Game;
use crate::atomic_file::{AtomicFile, try_lock};
use crate::grid::Grid;
use crate::write::with_zeros;

const VERSION: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub(crate) enum SaveError {
    #[error("that game is open in another terminal; quit it there, or start another")]
    Busy,
    #[error("{0} has format version {1}, and this ninefold knows up to {VERSION}; use a newer one")]
    Newer(PathBuf, u64),
    #[error("{0} is damaged ({1}); move it away to start that puzzle again")]
    Damaged(PathBuf, serde_json::Error),
    #[error("cannot {0} {1}: {2}")]
    Io(&'static str, PathBuf, io::Error),
}

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    version: u64,
    game: T,
}

fn path_of(dir: &Path, givens: &Grid) -> PathBuf {
    dir.join(with_zeros(givens) + ".json")
}

fn read(path: &Path) -> Result<Option<Game>, SaveError> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| SaveError::Io("read", path.into(), error))?,
    };
    let damaged = |error| SaveError::Damaged(path.into(), error);
    let Saved { version, .. } =
        serde_json::from_slice::<Saved<Option<serde::de::IgnoredAny>>>(&bytes).map_err(damaged)?;
    if version > VERSION {
        return Err(SaveError::Newer(path.into(), version));
    }
    serde_json::from_slice::<Saved<Game>>(&bytes).map(|saved| Some(saved.game)).map_err(damaged)
}

pub(crate) fn load(dir: &Path, givens: &Grid) -> Result<Option<Game>, SaveError> {
    read(&path_of(dir, givens))
}

/// Keeps others from saving this game for as long as the file is open.
pub(crate) fn lock(dir: &Path, givens: &Grid) -> Result<fs::File, SaveError> {
    let path = dir.join("locks").join(with_zeros(givens));
    try_lock(&path).map_err(|error| SaveError::Io("write", path, error))?.ok_or(SaveError::Busy)
}

/// The game that was saved last.
pub(crate) fn latest(dir: &Path) -> Result<Option<Game>, SaveError> {
    let files = fs::read_dir(dir).into_iter().flatten().flatten().map(|file| file.path());
    let is_save = |path: &PathBuf| {
        let givens = path.file_stem().and_then(|stem| stem.to_str()?.parse().ok());
        givens.is_some_and(|givens| *path == path_of(dir, &givens))
    };
    let newest = files
        .filter(is_save)
        .max_by_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok());
    newest.map_or(Ok(None), |path| read(&path))
}

pub(crate) fn save(dir: &Path, game: &Game) -> Result<PathBuf, SaveError> {
    let path = path_of(dir, game.puzzle.givens());
    let write =
        || AtomicFile::replace(&path, &serde_json::to_vec(&Saved { version: VERSION, game })?);
    write().map_err(|error| SaveError::Io("write", path.clone(), error))?;
    Ok(path)
}

/// A puzzle is stored as its givens, and proven again when it is read.
pub(super) mod as_givens {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

    use crate::grid::Grid;
    use crate::solve::Puzzle;

    pub fn serialize<S: Serializer>(puzzle: &Puzzle, serializer: S) -> Result<S::Ok, S::Error> {
        puzzle.givens().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Puzzle, D::Error> {
        Puzzle::new(Grid::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
