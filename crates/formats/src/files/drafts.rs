//! Hidden drafts beside their destination. A live one is locked, so that the others can be swept up.

use std::fs::{self, DirEntry, File};
use std::io;
use std::path::Path;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".ninefold-draft-";
/// On some clusters a lock holds on one node only, so drafts for other files get this long.
const GRACE: Duration = Duration::from_secs(3 * 24 * 3600);

pub(super) fn create(destination: &Path) -> io::Result<NamedTempFile> {
    let folder = destination.parent().ok_or(io::ErrorKind::IsADirectory)?;
    let name = destination.file_name().unwrap_or_default().to_string_lossy();
    let prefix = format!("{PREFIX}{}-", name.chars().take(40).collect::<String>());
    fs::create_dir_all(folder)?;
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        // One that stays is harmless.
        let _ = remove_if_abandoned(&entry, &prefix);
    }
    loop {
        // An ordinary new file, where `tempfile` would make one that only its owner can read.
        let draft = tempfile::Builder::new()
            .prefix(&prefix)
            .make_in(folder, |path| File::create_new(path))?;
        // Another run may have swept it up before the lock. Without locks, nothing is swept.
        if draft.as_file().lock().is_err() || draft.path().exists() {
            return Ok(draft);
        }
    }
}

fn remove_if_abandoned(entry: &DirEntry, own_prefix: &str) -> io::Result<()> {
    let name = entry.file_name().to_string_lossy().into_owned();
    if !name.starts_with(PREFIX) || !entry.file_type()?.is_file() {
        return Ok(());
    }
    let age = entry.metadata()?.modified()?.elapsed().unwrap_or_default();
    if name.starts_with(own_prefix) || age > GRACE {
        let draft = File::options().write(true).open(entry.path())?;
        draft.try_lock()?;
        fs::remove_file(entry.path())?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_abandoned_drafts_are_swept_up() {
        let folder = tempfile::tempdir().unwrap();
        let [own, other] = ["a.csv", "b.csv"].map(|name| folder.path().join(name));
        let abandoned = |path: &Path| create(path).unwrap().keep().unwrap().1;
        let live = create(&own).unwrap();
        let (killed, recent) = (abandoned(&own), abandoned(&other));
        let old = abandoned(&folder.path().join("c.csv"));
        let file = File::options().write(true).open(&old).unwrap();
        file.set_modified(std::time::SystemTime::now() - 2 * GRACE).unwrap();

        create(&own).unwrap();
        let kept = [live.path(), &killed, &recent, &old].map(Path::exists);
        assert_eq!(kept, [true, false, true, false]);
    }
}
