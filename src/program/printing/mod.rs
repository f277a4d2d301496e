//! What the commands that print have in common.

mod design;
mod files;
mod job;

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use ninefold::Monitor;
use ninefold::daily::Date;
use ninefold::print::{Book, Folder, PrintError, Selection};

pub use design::DesignArgs;
pub use files::FileArgs;
pub use job::{PrintJob, is_printed};

use crate::program::input::EncodingArg;
use crate::program::{Status, terminal};

#[derive(clap::Args)]
pub struct AllowArg {
    /// Let a book file read this file or folder too, outside its own folder; may be repeated
    #[arg(long, value_name = "PATH", help_heading = None, display_order = 851)]
    allow: Vec<PathBuf>,
}

impl AllowArg {
    pub fn added_to(&self, folder: Folder, text: EncodingArg) -> Folder {
        self.allow.iter().fold(folder, Folder::allowing).encoding(text.encoding)
    }
}

/// The puzzles that a book takes from files or keeps out, and those files.
pub fn gather(book: &Book, folder: &Folder) -> Result<(Selection, Vec<PathBuf>), PrintError> {
    let mut selection = Selection::default();
    let files = selection.gather_from_disk(book, folder, Monitor::NONE, terminal::say)?;
    Ok((selection, files))
}

pub fn today() -> anyhow::Result<Date> {
    Ok(jiff::ZonedDateTime::now().date().to_string().parse()?)
}

/// Writes a file for `command` to start from. It has a seed, so only its owner may read it.
pub fn start_file(path: &Path, text: &str, command: &str) -> anyhow::Result<Status> {
    let (name, mut options) = (path.display(), File::options());
    if path.exists() {
        bail!("{name} is there already; name another file");
    }
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    let file = folder.and_then(|()| options.write(true).create_new(true).open(path));
    file.and_then(|mut file| file.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {name}"))?;
    terminal::say(format_args!("wrote {name}; edit it, then run: ninefold {command} {name}"));
    Ok(Status::AllWell)
}
