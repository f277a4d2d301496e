//! What can go wrong with a hunt.

use std::path::PathBuf;

use engine::Grid;
#[cfg(feature = "files")]
use formats::files::FileError;
use thousands::Separable;

use crate::inputs::MOST_INPUTS;
use crate::settings::Setting;

/// Why a hunt cannot be started, resumed or merged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum HuntError {
    /// There are more than [`Request::MOST_INPUTS`](crate::Request::MOST_INPUTS).
    #[error("a hunt starts from {} puzzles at most", MOST_INPUTS.separate_with_commas())]
    TooManyInputs,
    /// No puzzle can meet the request, for this reason.
    #[error("{0}")]
    Impossible(String),
    /// This bar is as low as a rating or a depth, and no objective is named.
    #[error("a bar of {0} looks like an SE rating or a depth, and the hunt is for the score")]
    UnclearBar(f64),
    /// This input does not have the pattern or the symmetry that is asked for.
    #[error("a puzzle to start from has its clues on other cells than the hunt: {0}")]
    InputOutOfShape(Grid),
    /// The finds of two hunts, described here, were measured differently or have other shapes.
    #[error("the hunts differ in objective, weights, pattern, symmetry or minimality ({0}; {1})")]
    Incomparable(String, String),
    /// The hunts of these two folders cannot be merged, for this reason.
    #[error("{} and {}: {}", .0[0].display(), .0[1].display(), .1)]
    IncomparableFolders([PathBuf; 2], Box<HuntError>),
    /// The hunt in this folder was started with these settings, and the request has others.
    #[error("the hunt in {} was started with {}", .0.display(), listed(.1))]
    OtherSettings(PathBuf, Vec<Setting>),
    /// Another process holds this folder.
    #[error("another hunt is running in {0}")]
    Busy(PathBuf),
    /// This folder has no checkpoint.
    #[error("{0} holds no hunt")]
    NoHunt(PathBuf),
    /// A new hunt would replace this leaderboard.
    #[error("{0} has no checkpoint beside it")]
    LeaderboardAlone(PathBuf),
    /// None of the folders could be read.
    #[error("there is no hunt to merge")]
    NothingToMerge,
    /// A file could not be read or written.
    #[cfg(feature = "files")]
    #[error(transparent)]
    File(#[from] FileError),
}

fn listed(settings: &[Setting]) -> String {
    settings.iter().map(Setting::to_string).collect::<Vec<String>>().join(" and ")
}

/// Something that went wrong in a hunt's folder and did not stop the work.
#[cfg(feature = "files")]
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Warning {
    /// The latest checkpoint is damaged.
    #[error("{0}; using the previous checkpoint, and keeping this one")]
    UsingPrevious(FileError),
    /// The leaderboard had finds or notes that the checkpoint lacks, and was moved to this file.
    #[error("the leaderboard has lines that the checkpoint lacks, and is kept as {0}")]
    LaterFinds(PathBuf),
    /// A save between rounds failed.
    #[error("{0}; the last save is intact, and the hunt goes on")]
    NotSaved(FileError),
    /// A merge could not read one of its folders.
    #[error("{0}; merging the others")]
    Skipped(HuntError),
    /// So many finds of the leaderboard are among the known puzzles that came after them.
    #[error("the known puzzles include {0} of the leaderboard's, which stay among the finds")]
    KnownFinds(usize),
    /// This list of finds has the first number of them, and had the second at the last save.
    #[error(
        "{0} has {1} of the {2} finds that were saved in it; unless you took them out, put back a copy"
    )]
    LostFinds(PathBuf, usize, usize),
    /// No puzzle has turned up on the pattern, which has so many cells.
    #[error(
        "no puzzle on these {0} cells has turned up yet, and patterns of under 21 seldom give one; add cells, or start from a puzzle on the pattern"
    )]
    BarrenPattern(usize),
    /// Only minimal puzzles are wanted, and none has turned up.
    #[error(
        "no minimal puzzle has turned up yet, and patterns of under 21 or over 30 cells seldom give one"
    )]
    NoneMinimal,
}
