//! Saved games: one file for each puzzle, so that a new game never replaces another.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use engine::{Grid, Kind};
use formats::files::{AtomicFile, FileError, Lock};
use formats::write::with_zeros;

use super::{Game, ParseGameError};

/// Why a game cannot be opened.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// Another process has it open.
    #[error("that game is open elsewhere")]
    Busy,
    /// A file is named by its puzzle's digits, which do not tell other rules apart.
    #[error("only classic games are saved in a folder")]
    NotClassic,
    /// Its file cannot be read or written.
    #[error(transparent)]
    File(#[from] FileError),
}

/// The right to load and save one classic puzzle's game, which lasts until it is dropped.
///
/// ```
/// use ninefold::play::{Game, SaveFile};
///
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let (puzzle, dir) = (puzzle.parse::<ninefold::Puzzle>()?, tempfile::tempdir()?);
/// let game = Game::new(puzzle.clone(), "Tea break");
/// SaveFile::open(dir.path(), puzzle.givens())?.save(&game)?;
///
/// let latest = SaveFile::latest_puzzle(dir.path()).unwrap();
/// assert_eq!(SaveFile::open(dir.path(), &latest)?.load()?, Some(game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SaveFile {
    path: PathBuf,
    _lock: Lock,
}

impl SaveFile {
    /// Takes the lock for a puzzle in a folder of saved games.
    ///
    /// # Errors
    ///
    /// If the game is open elsewhere, the folder cannot be written, or the puzzle is not classic.
    pub fn open(dir: &Path, givens: &Grid) -> Result<SaveFile, SaveError> {
        if givens.kind() != Kind::CLASSIC {
            return Err(SaveError::NotClassic);
        }
        let lock = Lock::take(&dir.join("locks").join(with_zeros(givens)))?;
        Ok(SaveFile { path: path_of(dir, givens), _lock: lock.ok_or(SaveError::Busy)? })
    }

    /// The givens of the game that was saved last.
    pub fn latest_puzzle(dir: &Path) -> Option<Grid> {
        let saves = fs::read_dir(dir).ok()?.flatten().filter_map(|file| {
            let givens = Grid::from_usual_line(file.path().file_stem()?.as_encoded_bytes())?;
            let modified = file.metadata().and_then(|file| file.modified()).ok();
            (file.path() == path_of(dir, &givens)).then_some((modified, givens))
        });
        saves.max().map(|(_, givens)| givens)
    }

    /// The game, if the puzzle was played before.
    ///
    /// # Errors
    ///
    /// If the file cannot be read, is damaged, or is of a later release.
    pub fn load(&self) -> Result<Option<Game>, SaveError> {
        let path = self.path.clone();
        let error = match fs::read(&path).map(Game::from_json) {
            Ok(Ok(game)) => return Ok(Some(game)),
            Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(None),
            Err(cause) => FileError::Read { path, cause },
            Ok(Err(ParseGameError::Newer(version))) => FileError::Newer { path, version },
            Ok(Err(ParseGameError::Damaged(cause))) => FileError::Damaged { path, cause },
        };
        Err(error.into())
    }

    /// Replaces the file whole or not at all.
    ///
    /// # Errors
    ///
    /// If it cannot be written.
    pub fn save(&self, game: &Game) -> Result<(), FileError> {
        AtomicFile::replace(&self.path, game.to_json().as_bytes())
            .map_err(FileError::writing(&self.path))
    }
}

fn path_of(dir: &Path, givens: &Grid) -> PathBuf {
    dir.join(with_zeros(givens) + ".json")
}
