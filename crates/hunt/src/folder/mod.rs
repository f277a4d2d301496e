//! A hunt's files. `docs/hunting.md` describes them.

mod checkpoint;
mod finds;
mod hardest;
mod known;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::kept::{Kept, KeptFind};
use super::record::Record;
use super::search::Search;
use super::{Hunt, HuntError, Known, Warning};
use formats::files::hunt_folder::LOCK;
use formats::files::hunt_folder::{CURRENT, FINDS, KNOWN, LEADERBOARD, PREVIOUS};
use formats::files::{AtomicFile, FileError, Lock};

/// The hunt of the latest checkpoint that is sound, with all its kept finds yet to be handed on.
pub(super) fn load(dir: &Path, mut warn: impl FnMut(Warning)) -> Result<Option<Hunt>, FileError> {
    let Some((mut hunt, saved)) = load_checkpoint(dir, &mut warn)? else { return Ok(None) };
    hunt.known = known::read(&dir.join(KNOWN))?;
    if hunt.record.settings.keep.is_some() {
        finds::read(&dir.join(FINDS), |finds| hunt.kept.admit(finds))?;
        lost_finds(dir, &hunt.kept, saved).into_iter().for_each(warn);
    }
    Ok(Some(hunt))
}

fn lost_finds(dir: &Path, kept: &Kept, saved: usize) -> Option<Warning> {
    (kept.forms.len() < saved).then(|| Warning::LostFinds(dir.join(FINDS), kept.forms.len(), saved))
}

/// With the count of the finds that were kept by then.
fn load_checkpoint(
    dir: &Path,
    mut warn: impl FnMut(Warning),
) -> Result<Option<(Hunt, usize)>, FileError> {
    let read = match checkpoint::read(&dir.join(CURRENT)) {
        Ok(None) => checkpoint::read(&dir.join(PREVIOUS)),
        Err(damage @ FileError::Damaged { .. }) => {
            let Ok(Some(previous)) = checkpoint::read(&dir.join(PREVIOUS)) else {
                return Err(damage);
            };
            warn(Warning::UsingPrevious(damage));
            Ok(Some(previous))
        }
        read => read,
    };
    Ok(read?.map(|(record, search, kept)| (Hunt::of(record, search), kept)))
}

/// The right to write in a hunt's folder.
#[derive(Debug)]
pub(super) struct Folder {
    dir: PathBuf,
    _lock: Lock,
    current_is_damaged: bool,
    /// How many finds their file has.
    kept: usize,
}

impl Folder {
    /// With the hunt of its checkpoint, which has no known puzzles or kept finds yet.
    pub fn open(
        dir: &Path,
        mut warn: impl FnMut(Warning),
    ) -> Result<(Folder, Option<Hunt>), HuntError> {
        let lock = Lock::take(&dir.join(LOCK))?.ok_or(HuntError::Busy(dir.into()))?;
        let mut current_is_damaged = false;
        let saved = load_checkpoint(dir, |damage| {
            current_is_damaged = true;
            warn(damage);
        })?;
        let (hunt, kept) = saved.unzip();
        let leaderboard = dir.join(LEADERBOARD);
        match &hunt {
            None if leaderboard.exists() => return Err(HuntError::LeaderboardAlone(leaderboard)),
            None => {}
            Some(hunt) => {
                let later = hardest::keep_if_later(&leaderboard, &hunt.record)?;
                later.map(Warning::LaterFinds).into_iter().for_each(warn);
            }
        }
        Ok((
            Folder { dir: dir.into(), _lock: lock, current_is_damaged, kept: kept.unwrap_or(0) },
            hunt,
        ))
    }

    /// Leaves both the folder and the caller with the known puzzles of both.
    pub fn share_known(&self, known: &mut Known) -> Result<(), FileError> {
        let path = self.dir.join(KNOWN);
        let stored = known::read(&path)?;
        known.absorb(&stored);
        if known.0.len() == stored.0.len() {
            return Ok(());
        }
        drop(stored);
        known::write(&path, known).map_err(FileError::writing(&path))
    }

    /// The finds that need no writing.
    pub fn kept(&mut self, warn: impl FnMut(Warning)) -> Result<Kept, FileError> {
        let mut kept = Kept::default();
        finds::read(&self.dir.join(FINDS), |finds| {
            kept.admit(finds);
            kept.latest.clear();
        })?;
        lost_finds(&self.dir, &kept, self.kept).into_iter().for_each(warn);
        self.kept = kept.forms.len();
        Ok(kept)
    }

    /// Nothing is replaced until its new contents are whole on the disk. The leaderboard matters
    /// most and takes little room, so it is saved even if the rest cannot be.
    pub fn save(
        &mut self,
        record: &Record,
        search: &Search,
        latest: &mut Vec<KeptFind>,
    ) -> Result<(), FileError> {
        let rest =
            self.save_finds(record, latest).and_then(|()| self.save_checkpoint(record, search));
        // Alone, a leaderboard would keep the next run from starting.
        let can_resume = [CURRENT, PREVIOUS].iter().any(|name| self.dir.join(name).exists());
        rest.and(if can_resume { self.save_leaderboard(record) } else { Ok(()) })
    }

    fn save_finds(&mut self, record: &Record, latest: &mut Vec<KeptFind>) -> Result<(), FileError> {
        let (path, settings) = (self.dir.join(FINDS), &record.settings);
        if settings.keep.is_some() {
            finds::append(&path, latest, settings.objective).map_err(FileError::writing(&path))?;
            self.kept += latest.len();
        }
        *latest = Vec::new();
        Ok(())
    }

    fn save_leaderboard(&self, record: &Record) -> Result<(), FileError> {
        let (path, text) = (self.dir.join(LEADERBOARD), hardest::text(record));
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

    fn save_checkpoint(&mut self, record: &Record, search: &Search) -> Result<(), FileError> {
        let path = self.dir.join(CURRENT);
        let keep_as = match self.current_is_damaged {
            true => (1..)
                .map(|n| self.dir.join(format!("checkpoint.damaged-{n}.json")))
                .find(|p| !p.exists()),
            false => None,
        };
        checkpoint::write(
            &path,
            &keep_as.unwrap_or(self.dir.join(PREVIOUS)),
            record,
            search,
            self.kept,
        )
        .map_err(FileError::writing(&path))?;
        self.current_is_damaged = false;
        Ok(())
    }
}
