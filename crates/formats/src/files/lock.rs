//! The sole right to a game or a hunt's folder.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use super::FileError;

/// It is let go when it is dropped or the process ends, however that ends.
#[derive(Debug)]
#[doc(hidden)]
pub struct Lock(File);

impl Lock {
    /// Takes it unless someone has it.
    ///
    /// # Errors
    ///
    /// If the lock's file cannot be made.
    pub fn take(path: &Path) -> Result<Option<Lock>, FileError> {
        let open = || {
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            // Windows locks no file that is open only to append.
            File::options().create(true).write(true).truncate(false).open(path)
        };
        let file = open().map_err(FileError::writing(path))?;
        // Other errors mean that the file system has no locks, as on some clusters.
        Ok((!matches!(file.try_lock(), Err(TryLockError::WouldBlock))).then(|| Lock(file)))
    }
}

/// Closing the file would not do while a forked process has it open too.
impl Drop for Lock {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_is_let_go_though_its_file_stays_open() {
        let scratch = tempfile::tempdir().unwrap();
        let path = scratch.path().join("lock");
        let lock = Lock::take(&path).unwrap().unwrap();
        let _as_after_a_fork = lock.0.try_clone().unwrap();
        assert!(Lock::take(&path).unwrap().is_none());
        drop(lock);
        assert!(Lock::take(&path).unwrap().is_some());
    }
}
