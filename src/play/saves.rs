//! Saved games: one file for each puzzle, so that a new game never replaces another.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Game;
use crate::files::{AtomicFile, FileError, Versioned, try_lock};
use crate::grid::Grid;
use crate::write::with_zeros;

const VERSION: u64 = 1;

/// Why a game cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// Another process has it open.
    #[error("that game is open elsewhere")]
    Busy,
    /// Its file cannot be read or written.
    #[error(transparent)]
    File(#[from] FileError),
}

#[derive(Serialize, Deserialize)]
struct Saved<T> {
    version: u64,
    game: T,
}

/// The right to load and save one puzzle's game, which lasts until it is dropped.
///
/// ```
/// use ninefold::play::{Game, SaveFile};
///
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let (game, dir) = (Game::new(puzzle.parse()?, "Tea break"), tempfile::tempdir()?);
/// SaveFile::open(dir.path(), game.puzzle().givens())?.save(&game)?;
///
/// let latest = SaveFile::latest_puzzle(dir.path()).unwrap();
/// assert_eq!(SaveFile::open(dir.path(), &latest)?.load()?, Some(game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    _lock: File,
}

impl SaveFile {
    /// Takes the lock for a puzzle in a folder of saved games.
    pub fn open(dir: &Path, givens: &Grid) -> Result<SaveFile, SaveError> {
        let lock = try_lock(&dir.join("locks").join(with_zeros(givens)))?;
        Ok(SaveFile { path: path_of(dir, givens), _lock: lock.ok_or(SaveError::Busy)? })
    }

    /// The givens of the game that was saved last.
    pub fn latest_puzzle(dir: &Path) -> Option<Grid> {
        let saves = fs::read_dir(dir).ok()?.flatten().filter_map(|file| {
            let givens = file.path().file_stem()?.to_str()?.parse().ok()?;
            let modified = file.metadata().and_then(|file| file.modified()).ok();
            (file.path() == path_of(dir, &givens)).then_some((modified, givens))
        });
        saves.max().map(|(_, givens)| givens)
    }

    /// The game, if the puzzle was played before.
    pub fn load(&self) -> Result<Option<Game>, SaveError> {
        let Some(file) = Versioned::read(&self.path, VERSION)? else { return Ok(None) };
        Ok(Some(file.parse::<Saved<Game>>()?.game))
    }

    /// Replaces the file whole or not at all.
    pub fn save(&self, game: &Game) -> Result<(), FileError> {
        let json = serde_json::to_vec(&Saved { version: VERSION, game });
        json.map_err(Into::into)
            .and_then(|json| AtomicFile::replace(&self.path, &json))
            .map_err(FileError::writing(&self.path))
    }
}

fn path_of(dir: &Path, givens: &Grid) -> PathBuf {
    dir.join(with_zeros(givens) + ".json")
}
