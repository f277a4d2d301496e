//! Running a hunt in its folder, and merging folders.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::checkpoint::{self, Folder, LEADERBOARD};
use super::{Hunt, HuntError, Request, Warning};
use crate::files::FileError;
use crate::monitor::{Counting, Monitor};
use crate::stopwatch::Stopwatch;

/// The first save comes early, and later ones less often, up to a limit.
const FIRST_SAVE: Duration = Duration::from_secs(1);
const SAVE_EVERY: Duration = Duration::from_secs(15);

/// When [`SavedHunt::run`] ends of itself. The default is never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Until {
    /// After so long in this run, but not before the hunt has its first find.
    pub time: Option<Duration>,
    /// After so many rounds in all runs together.
    pub rounds: Option<u64>,
}

/// A hunt with the sole right to write in its folder.
///
/// ```
/// use ninefold::hunt::{Request, SavedHunt, Until};
/// use ninefold::{Hunt, Monitor};
///
/// let scratch = tempfile::tempdir()?;
/// let [night, all] = ["night", "all"].map(|name| scratch.path().join(name));
/// let warn = |warning| eprintln!("{warning}");
///
/// let mut saved = SavedHunt::open(&night, Request::default(), warn)?;
/// let until = Until { rounds: Some(1), time: None };
/// saved.run(until, Monitor::NONE, |hunt| println!("{:?}", hunt.best()), warn)?;
/// drop(saved);
///
/// let resumed = SavedHunt::open(&night, Request::default(), warn)?;
/// assert_eq!(resumed.hunt().tally().rounds, 1);
///
/// SavedHunt::merge(&all, &[night], warn)?;
/// assert_eq!(Hunt::load(&all, warn)?.finds(), resumed.hunt().finds());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct SavedHunt {
    hunt: Hunt,
    folder: Folder,
}

impl SavedHunt {
    /// The leaderboard in a hunt's folder, which any reader of puzzles takes.
    pub fn leaderboard_in(dir: &Path) -> PathBuf {
        dir.join(LEADERBOARD)
    }

    /// The files of the hunt in a folder or beside a leaderboard, which nothing else should replace.
    pub fn files_in(path: &Path) -> Vec<PathBuf> {
        checkpoint::FILES.iter().map(|name| folder_of(path).join(name)).collect()
    }

    /// Resumes the hunt in `dir`, unless the request contradicts it, or else starts one there. It
    /// saves at once, so that a folder that cannot be written does not cost a night.
    pub fn open(
        dir: &Path,
        mut request: Request,
        warn: impl FnMut(Warning),
    ) -> Result<SavedHunt, HuntError> {
        let (folder, state) = Folder::open(dir, warn)?;
        let hunt = match state {
            Some(state) => match request.differences(&state.settings) {
                saved if saved.is_empty() => Hunt::from(state),
                saved => return Err(HuntError::OtherSettings(dir.into(), saved)),
            },
            None => {
                request.seed.get_or_insert_with(crate::fresh_seed);
                Hunt::start(request)?
            }
        };
        let mut saved = SavedHunt { hunt, folder };
        saved.save()?;
        Ok(saved)
    }

    /// Combines the finds of the hunts in `sources`, and of one that is in `dir` already, into a
    /// hunt in `dir`. Neither their order nor repeats matter.
    pub fn merge(
        dir: &Path,
        sources: &[PathBuf],
        mut warn: impl FnMut(Warning),
    ) -> Result<SavedHunt, HuntError> {
        let mut hunts = Vec::new();
        for source in sources {
            match Hunt::load(source, &mut warn) {
                Ok(hunt) => hunts.push((source.as_path(), hunt.without_islands())),
                Err(error) => warn(Warning::Skipped(error)),
            }
        }
        let (first_dir, first) = hunts.first().ok_or(HuntError::NothingToMerge)?;
        let (folder, state) = Folder::open(dir, warn)?;
        let (own_dir, mut hunt) = match state {
            Some(state) => (dir, Hunt::from(state)),
            None => (*first_dir, first.empty_for_merging()),
        };
        for (other_dir, other) in &hunts {
            let dirs = [own_dir, other_dir].map(PathBuf::from);
            hunt.merge(other).map_err(|why| HuntError::IncomparableFolders(dirs, why.into()))?;
        }
        let mut saved = SavedHunt { hunt, folder };
        saved.save()?;
        Ok(saved)
    }

    /// The hunt as of its last whole round.
    pub fn hunt(&self) -> &Hunt {
        &self.hunt
    }

    /// Hunts until a limit is reached or the monitor cancels, with saves on the way and at the end.
    /// Only the failure of the last save is an error.
    pub fn run(
        &mut self,
        until: Until,
        monitor: Monitor<'_>,
        mut after_round: impl FnMut(&Hunt),
        mut warn: impl FnMut(Warning),
    ) -> Result<(), FileError> {
        let (stopwatch, mut next_save) = (Stopwatch::start(), FIRST_SAVE);
        while until.rounds.is_none_or(|rounds| self.hunt.tally().rounds < rounds) {
            let time = if self.hunt.best().is_some() { until.time } else { None };
            let is_over =
                || monitor.is_cancelled() || time.is_some_and(|time| stopwatch.elapsed() >= time);
            if self.hunt.round_with(Monitor::NONE.cancel_when(&is_over)).is_err() {
                break;
            }
            monitor.report(Counting::Rounds, self.hunt.tally().rounds, until.rounds);
            after_round(&self.hunt);
            let elapsed = stopwatch.elapsed();
            if elapsed >= next_save {
                self.save().unwrap_or_else(|error| warn(Warning::NotSaved(error)));
                next_save = elapsed + SAVE_EVERY.min(elapsed);
            }
        }
        self.save()
    }

    fn save(&mut self) -> Result<(), FileError> {
        self.folder.save(&self.hunt.state)
    }
}

fn folder_of(path: &Path) -> &Path {
    if path.ends_with(LEADERBOARD) { path.parent().unwrap_or(path) } else { path }
}

impl Hunt {
    /// Reads the hunt in a folder, or beside a leaderboard. It changes nothing and takes no lock,
    /// so it works while that hunt runs.
    pub fn load(path: &Path, warn: impl FnMut(Warning)) -> Result<Hunt, HuntError> {
        let dir = folder_of(path);
        let state = checkpoint::load(dir, warn)?;
        state.map(Hunt::from).ok_or_else(|| HuntError::NoHunt(dir.into()))
    }

    /// Frees what a merge does not need.
    fn without_islands(mut self) -> Hunt {
        self.state.islands = Vec::new();
        self
    }

    fn empty_for_merging(&self) -> Hunt {
        let mut hunt = Hunt::new("merged", self.state.settings.objective);
        hunt.state.settings.weights = self.state.settings.weights;
        hunt
    }
}
