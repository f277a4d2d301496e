//! Files that are never left half written, and the errors of stored games and hunts.

mod atomic;
mod drafts;
#[doc(hidden)]
pub mod hunt_folder;
mod lock;
mod versioned;

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use crate::write::gzip;

pub use atomic::AtomicFile;
pub use atomic::sync;
pub use lock::Lock;
pub use versioned::Versioned;

/// Why a stored game or hunt cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// The system would not read it.
    #[error("cannot read {path}: {cause}")]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The system would not write it.
    #[error("cannot write {path}: {cause}")]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A later release wrote it.
    #[error("{path} has format version {version}, which needs a newer ninefold")]
    Newer {
        /// The file.
        path: PathBuf,
        /// Its version.
        version: u64,
    },
    /// It is not what ninefold wrote.
    #[error("{path} is damaged: {cause}")]
    Damaged {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: String,
    },
}

impl FileError {
    #[doc(hidden)]
    pub fn writing(path: &Path) -> impl FnOnce(io::Error) -> FileError {
        |cause| FileError::Write { path: path.into(), cause }
    }
}

/// A name beside `path` that nothing has: `a.tag.txt` for `a.txt`, then `a.tag-2.txt` and so on.
#[doc(hidden)]
pub fn free_name(path: &Path, tag: &str) -> PathBuf {
    let inner = gzip::inner_name(path);
    let tagged = |count: u64| {
        let mut name = inner.file_stem().unwrap_or_default().to_owned();
        name.push(if count == 1 { format!(".{tag}") } else { format!(".{tag}-{count}") });
        let endings = [inner.extension(), path.extension().filter(|_| gzip::is_for(path))];
        endings
            .iter()
            .flatten()
            .fold(path.with_file_name(name), |p, end| p.with_added_extension(end))
    };
    (1..)
        .map(tagged)
        .find(|path| fs::symlink_metadata(path).is_err())
        .expect("there is no last number")
}
