//! Running a hunt in its folder, and merging folders.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use engine::{Cancelled, Counting, Monitor, Stopwatch};
use formats::files::FileError;
use formats::files::hunt_folder::{self, FINDS, LEADERBOARD, folder_of};

use super::error::{HuntError, Warning};
use super::folder::{self, Folder};
use super::hunt::{Hunt, Round};
use super::kept::KeptFind;
use super::request::Request;
use super::settings::Settings;

/// The first save comes early, and later ones less often, up to a limit.
const FIRST_SAVE: Duration = Duration::from_secs(1);
const SAVE_EVERY: Duration = Duration::from_secs(15);
const FIRST_ROUND_ON_A_PATTERN: Duration = Duration::from_secs(5);

/// When [`SavedHunt::run`] ends of itself. The default is never.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Until {
    /// After so long in this run. A hunt first does one round, so that it has something to show; on a
    /// pattern, which may give nothing, that gets five seconds at most.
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
/// let mut until = Until::default();
/// until.rounds = Some(1);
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

    /// The file that a path stands for as an input: a hunt's leaderboard for its folder, and else itself.
    pub fn list_at(path: &Path) -> PathBuf {
        hunt_folder::list_at(path)
    }

    /// The list of the finds that have reached [`Request::keep`], which any reader takes too.
    pub fn finds_in(dir: &Path) -> PathBuf {
        dir.join(FINDS)
    }

    /// The files of the hunt in a folder or beside a leaderboard, which nothing else should replace.
    pub fn files_in(path: &Path) -> Vec<PathBuf> {
        hunt_folder::files_in(path)
    }

    /// Resumes the hunt in `dir`, unless the request contradicts it, or else starts one there. It
    /// saves at once, so that a folder that cannot be written does not cost a night.
    ///
    /// # Errors
    ///
    /// If the folder is in use or cannot be read, or the request contradicts its hunt or cannot be met.
    pub fn open(
        dir: &Path,
        mut request: Request,
        mut warn: impl FnMut(Warning),
    ) -> Result<SavedHunt, HuntError> {
        let (folder, saved) = Folder::open(dir, &mut warn)?;
        let hunt = match saved {
            Some(mut hunt) => {
                let settings = &mut hunt.record.settings;
                let differences = request.differences(settings);
                if !differences.is_empty() {
                    return Err(HuntError::OtherSettings(dir.into(), differences));
                }
                request.check_bar(settings.objective)?;
                settings.keep = request.keep.or(settings.keep);
                let finds = hunt.finds();
                match finds.iter().filter(|find| request.known.contains(&find.puzzle)).count() {
                    0 => {}
                    count => warn(Warning::KnownFinds(count)),
                }
                Hunt { known: request.known, ..hunt }
            }
            None => {
                request.seed.get_or_insert_with(engine::fresh_seed);
                Hunt::start(request)?
            }
        };
        SavedHunt::joining(hunt, folder, Vec::new(), warn)
    }

    /// Combines the finds of the hunts in `sources`, and of one that is in `dir` already, into a
    /// hunt in `dir`. Neither their order nor repeats matter.
    ///
    /// # Errors
    ///
    /// If a hunt cannot be read, the hunts are after different things, or the folder cannot be written.
    pub fn merge(
        dir: &Path,
        sources: &[PathBuf],
        mut warn: impl FnMut(Warning),
    ) -> Result<SavedHunt, HuntError> {
        let (mut target, mut finds) = (None, Vec::new());
        // One at a time, since each may know millions of puzzles.
        for source in sources {
            let mut other = match Hunt::load(source, &mut warn) {
                Ok(other) => other,
                Err(error) => {
                    warn(Warning::Skipped(error));
                    continue;
                }
            };
            let (_, own_dir, hunt) = match &mut target {
                Some(target) => target,
                none => none.insert(match Folder::open(dir, &mut warn)? {
                    (folder, Some(hunt)) => (folder, dir, hunt),
                    (folder, None) => (folder, source.as_path(), other.empty_for_merging()),
                }),
            };
            finds.append(&mut other.kept.latest);
            let dirs = [*own_dir, source].map(PathBuf::from);
            hunt.merge(&other).map_err(|why| HuntError::IncomparableFolders(dirs, why.into()))?;
        }
        let (folder, _, hunt) = target.ok_or(HuntError::NothingToMerge)?;
        SavedHunt::joining(hunt, folder, finds, warn)
    }

    /// Brings the hunt and the folder level, and adds `finds` to both.
    fn joining(
        mut hunt: Hunt,
        mut folder: Folder,
        mut finds: Vec<KeptFind>,
        warn: impl FnMut(Warning),
    ) -> Result<SavedHunt, HuntError> {
        folder.share_known(&mut hunt.known)?;
        if hunt.record.settings.keep.is_some() {
            hunt.kept = folder.kept(warn)?;
        }
        // The bar may be new.
        let leaders = hunt.record.above_the_bar(hunt.record.finds());
        finds.extend(leaders.into_iter().filter(|find| !hunt.known.has(&find.puzzle)));
        // Of two isomorphs, the one stays that was a hunt's own.
        finds.sort_by(|a, b| {
            a.origin.cmp(&b.origin).then(b.value.total_cmp(&a.value)).then(a.puzzle.cmp(&b.puzzle))
        });
        hunt.kept.admit(finds);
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
    ///
    /// # Errors
    ///
    /// If the last save fails.
    pub fn run(
        &mut self,
        until: Until,
        monitor: Monitor<'_>,
        mut after_round: impl FnMut(&Hunt),
        mut warn: impl FnMut(Warning),
    ) -> Result<(), FileError> {
        let (stopwatch, mut next_save) = (Stopwatch::start(), FIRST_SAVE);
        let Settings { pattern, minimal, .. } = self.hunt.record.settings;
        let mut barren = match minimal {
            true => Some(Warning::NoneMinimal),
            false => pattern.map(|pattern| Warning::BarrenPattern(pattern.0.len())),
        };
        while until.rounds.is_none_or(|rounds| self.hunt.tally().rounds < rounds) {
            let time = match (self.hunt.tally().rounds, pattern) {
                (0, None) => None,
                (0, Some(_)) => until.time.map(|time| time.max(FIRST_ROUND_ON_A_PATTERN)),
                _ => until.time,
            };
            let is_over =
                || monitor.is_cancelled() || time.is_some_and(|time| stopwatch.elapsed() >= time);
            let (round, failures) =
                self.play_and_save(Monitor::NONE.cancel_when(&is_over), &stopwatch, &mut next_save);
            failures.into_iter().map(Warning::NotSaved).for_each(&mut warn);
            let is_whole = round.map(|round| self.hunt.count(round)).is_ok();
            barren.take_if(|_| self.hunt.best().is_none()).into_iter().for_each(&mut warn);
            if !is_whole {
                break;
            }
            monitor.report(Counting::Rounds, self.hunt.tally().rounds, until.rounds);
            after_round(&self.hunt);
        }
        self.save()
    }

    /// Saves go by the clock on a thread of their own, so that a long round does not hold them up.
    fn play_and_save(
        &mut self,
        monitor: Monitor<'_>,
        stopwatch: &Stopwatch,
        next_save: &mut Duration,
    ) -> (Result<Round, Cancelled>, Vec<FileError>) {
        let SavedHunt { hunt: Hunt { record, search, caches, kept, .. }, folder } = self;
        let (record, search, mut failures) = (&*record, &*search, Vec::new());
        let round = thread::scope(|scope| {
            let (_playing, end) = mpsc::channel::<()>();
            let failures = &mut failures;
            scope.spawn(move || {
                let wait =
                    |until: Duration| end.recv_timeout(until.saturating_sub(stopwatch.elapsed()));
                while wait(*next_save) == Err(RecvTimeoutError::Timeout) {
                    failures.extend(folder.save(record, search, &mut kept.latest).err());
                    *next_save = stopwatch.elapsed() + SAVE_EVERY.min(stopwatch.elapsed());
                }
            });
            Round::play(record, search, caches, monitor)
        });
        (round, failures)
    }

    fn save(&mut self) -> Result<(), FileError> {
        let Hunt { record, search, kept, .. } = &mut self.hunt;
        self.folder.save(record, search, &mut kept.latest)
    }
}

impl Hunt {
    /// Reads the hunt in a folder, or beside a leaderboard. It changes nothing and takes no lock,
    /// so it works while that hunt runs.
    ///
    /// # Errors
    ///
    /// If there is no hunt, or it is damaged or of a later release.
    pub fn load(path: &Path, warn: impl FnMut(Warning)) -> Result<Hunt, HuntError> {
        let dir = folder_of(path);
        folder::load(dir, warn)?.ok_or_else(|| HuntError::NoHunt(dir.into()))
    }

    fn empty_for_merging(&self) -> Hunt {
        let Settings { objective, weights, pattern, symmetry, minimal, .. } = self.record.settings;
        let mut hunt = Hunt::new("merged", objective);
        let own = &mut hunt.record.settings;
        (own.weights, own.pattern, own.symmetry, own.minimal) =
            (weights, pattern, symmetry, minimal);
        hunt
    }
}
