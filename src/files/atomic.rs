//! Files that are replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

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
    /// How the drafts for a file start, so that those of a killed process can be told and swept up.
    pub(crate) fn draft_prefix(path: &Path) -> String {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        format!(".ninefold-draft-{}-", name.chars().take(40).collect::<String>())
    }

    /// Creates missing folders. Through a symbolic link, it is the link's target that is replaced.
    pub fn create(path: &Path) -> io::Result<AtomicFile> {
        let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        if destination.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        }
        let folder = destination.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // An ordinary new file, where `tempfile` would make one that only its owner can read.
        let draft = tempfile::Builder::new()
            .prefix(&Self::draft_prefix(&destination))
            .make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&destination) {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(AtomicFile { draft, destination })
    }

    /// Where the draft is, for a signal handler that cannot drop it.
    pub fn draft_path(&self) -> &Path {
        self.draft.path()
    }

    /// Puts the draft in its place, once it is safe on the disk.
    pub fn commit(self) -> io::Result<()> {
        self.draft.as_file().sync_all()?;
        self.draft.persist(&self.destination)?;
        // The new name survives a power cut only once the folder is synced too.
        match self.destination.parent() {
            Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
            _ => Ok(()),
        }
    }

    /// Commits, and keeps the file that it replaces under another name. For a moment there is only that.
    pub(crate) fn commit_keeping_old_as(self, backup: &Path) -> io::Result<()> {
        self.draft.as_file().sync_all()?;
        match fs::rename(&self.destination, backup) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
            _ => self.commit(),
        }
    }

    pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
        let mut file = AtomicFile::create(path)?;
        file.write_all(contents)?;
        file.commit()
    }
}

impl Write for AtomicFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.draft.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
