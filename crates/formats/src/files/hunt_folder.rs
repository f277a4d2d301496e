//! The names of the files in a hunt's folder, which stands for its leaderboard wherever a list may.

use std::path::{Path, PathBuf};

pub const LEADERBOARD: &str = "hardest.txt";
pub const FINDS: &str = "finds.txt";
pub const CURRENT: &str = "checkpoint.json";
pub const PREVIOUS: &str = "checkpoint.previous.json";
pub const KNOWN: &str = "known.json";
pub const LOCK: &str = "lock";

/// The leaderboard if `path` is a hunt's folder, and otherwise `path`.
pub fn list_at(path: &Path) -> PathBuf {
    Some(path.join(LEADERBOARD)).filter(|list| list.is_file()).unwrap_or(path.into())
}

/// A leaderboard stands for its folder.
pub fn folder_of(path: &Path) -> &Path {
    if path.ends_with(LEADERBOARD) { path.parent().unwrap_or(path) } else { path }
}

/// The files of the hunt in a folder or beside a leaderboard.
pub fn files_in(path: &Path) -> Vec<PathBuf> {
    let names = [LEADERBOARD, FINDS, CURRENT, PREVIOUS, KNOWN, LOCK];
    names.iter().map(|name| folder_of(path).join(name)).collect()
}
