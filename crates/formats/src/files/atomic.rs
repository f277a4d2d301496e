//! Files that are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::NamedTempFile;

use super::drafts;
use crate::seal;

/// A file that is written as a draft beside its destination. Dropped without a commit, it leaves
/// no trace.
///
/// ```
/// use std::io::Write;
///
/// let folder = tempfile::tempdir()?;
/// let path = folder.path().join("puzzles.txt");
/// let mut file = ninefold::files::AtomicFile::create(&path)?;
/// file.write_all(b"all or nothing")?;
/// assert!(!path.exists());
/// file.commit()?;
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct AtomicFile {
    draft: NamedTempFile,
    destination: PathBuf,
}

impl AtomicFile {
    /// The file that a path will lead to once its missing folders have been made.
    ///
    /// # Errors
    ///
    /// If the path or a link in it cannot be followed.
    pub fn destination_of(path: &Path) -> io::Result<PathBuf> {
        let mut destination = PathBuf::new();
        for part in std::path::absolute(path)?.components() {
            if part == Component::ParentDir {
                destination.pop();
            } else {
                destination.push(part);
            }
            if destination.has_root() {
                destination = fs::canonicalize(&destination).unwrap_or(destination);
            }
        }
        Ok(destination)
    }

    /// Creates missing folders, and sweeps up the drafts of killed runs. Through a symbolic link, it
    /// is the link's target that is replaced. A read-only file and a dangling link are refused.
    ///
    /// # Errors
    ///
    /// If the path is a folder, or nothing can be written there.
    pub fn create(path: &Path) -> io::Result<AtomicFile> {
        let destination = AtomicFile::destination_of(path)?;
        if let Ok(target) = fs::read_link(&destination) {
            let cause = format!("it is a link to {}, which does not exist", target.display());
            return Err(io::Error::new(ErrorKind::NotFound, cause));
        }
        if let Ok(old) = fs::metadata(&destination) {
            if old.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
            }
            // Renaming asks only the folder for permission, so the file is asked here.
            File::options().write(true).open(&destination)?;
        }
        AtomicFile::for_own_state(&destination)
    }

    /// For a file whose name the user has not given, such as a book's cover. One that is there may be
    /// replaced only if it is a page or a picture just as ninefold made it, or has these `contents`.
    ///
    /// # Errors
    ///
    /// If anything else has that name, a link included.
    pub fn check_unnamed(path: &Path, contents: Option<&[u8]>) -> io::Result<()> {
        /// No book is larger.
        const LARGEST: u64 = 2 << 30;
        let is_own = |old: Vec<u8>| seal::is_intact(&old) || contents == Some(&old);
        let cause = match fs::symlink_metadata(path) {
            Err(_) => return Ok(()),
            Ok(old) if old.is_symlink() => {
                "it is a link, which is followed only in a name that you give"
            }
            Ok(old) if old.is_file() && old.len() <= LARGEST && is_own(fs::read(path)?) => {
                return Ok(());
            }
            Ok(_) => "a file is there that ninefold did not make, or that has been changed since",
        };
        Err(io::Error::new(
            ErrorKind::AlreadyExists,
            format!("{cause}; move it away, or choose another name for the output"),
        ))
    }

    /// For the files of a hunt or a game, which are ours to replace even if a copy made them
    /// read-only.
    #[doc(hidden)]
    pub fn for_own_state(path: &Path) -> io::Result<AtomicFile> {
        let destination = AtomicFile::destination_of(path)?;
        let draft = drafts::create(&destination)?;
        if let Ok(old) = fs::metadata(&destination) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(AtomicFile { draft, destination })
    }

    /// Takes back all but the first `length` bytes.
    ///
    /// # Errors
    ///
    /// If the system refuses.
    pub fn truncate(&mut self, length: u64) -> io::Result<()> {
        self.draft.as_file().set_len(length)?;
        self.draft.seek(SeekFrom::Start(length)).map(drop)
    }

    /// Puts the draft in its place, once it is safe on the disk.
    ///
    /// # Errors
    ///
    /// If the file cannot be written or moved. The old one then stays.
    pub fn commit(self) -> io::Result<()> {
        sync(self.draft.as_file())?;
        self.draft.persist(&self.destination)?;
        // The new name survives a power cut only once the folder is synced too. Many systems
        // cannot do that, and the file is in place either way.
        let _ = self.destination.parent().map(|folder| File::open(folder)?.sync_all());
        Ok(())
    }

    /// Leaves the destination alone, and keeps the draft beside it: `rated.partial.csv` for
    /// `rated.csv`, or `rated.partial-2.csv` if that is taken. Returns where it is.
    ///
    /// # Errors
    ///
    /// If the file cannot be written or moved.
    pub fn keep_as_partial(self) -> io::Result<PathBuf> {
        let path = super::free_name(&self.destination, "partial");
        self.draft.persist_noclobber(&path)?;
        Ok(path)
    }

    /// Commits, and keeps the file that it replaces under another name. For a moment there is only that.
    #[doc(hidden)]
    pub fn commit_keeping_old_as(self, backup: &Path) -> io::Result<()> {
        sync(self.draft.as_file())?;
        match fs::rename(&self.destination, backup) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
            _ => self.commit(),
        }
    }

    #[doc(hidden)]
    pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
        let mut file = AtomicFile::for_own_state(path)?;
        file.write_all(contents)?;
        file.commit()
    }
}

#[doc(hidden)]
pub fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if has_no_sync(&error) { Ok(()) } else { Err(error) })
}

/// As a share over SMB says. Other failures mean that the bytes are not safe.
fn has_no_sync(error: &io::Error) -> bool {
    const APPLE_ENOTTY_AND_ENOTSUP: [Option<i32>; 2] = [Some(25), Some(45)];
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
        || cfg!(target_vendor = "apple") && APPLE_ENOTTY_AND_ENOTSUP.contains(&error.raw_os_error())
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[cfg(target_os = "linux")]
    fn a_file_without_sync_is_no_failure_but_a_full_disk_is() {
        let device = File::open("/dev/null").unwrap();
        assert!(device.sync_all().is_err() && sync(&device).is_ok());
        assert!(!has_no_sync(&ErrorKind::StorageFull.into()));
    }

    #[test]
    fn a_partial_file_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        for (text, name) in [("one", "a.partial.csv"), ("two", "a.partial-2.csv")] {
            let mut file = AtomicFile::create(&folder.path().join("a.csv")).unwrap();
            write!(file, "{text} and half a row").unwrap();
            file.truncate(3).unwrap();
            assert!(file.keep_as_partial().unwrap().ends_with(name));
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
        }
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}
