//! Files that are never left half written, and the errors of stored games and hunts.

mod atomic;
mod versioned;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

pub use atomic::AtomicFile;
pub(crate) use versioned::Versioned;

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
    pub(crate) fn writing(path: &Path) -> impl FnOnce(io::Error) -> FileError {
        |cause| FileError::Write { path: path.into(), cause }
    }
}

/// Takes a lock unless another process has it. It is let go when the file is closed or the process
/// ends, however that ends.
pub(crate) fn try_lock(path: &Path) -> Result<Option<File>, FileError> {
    let open = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().create(true).append(true).open(path)
    };
    let file = open().map_err(FileError::writing(path))?;
    // Other errors mean that the file system has no locks, as on some clusters.
    Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then_some(file))
}
