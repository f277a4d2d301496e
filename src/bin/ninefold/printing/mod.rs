//! What the commands that print have in common.

mod design;
mod job;

use std::path::{Path, PathBuf};

use ninefold::Monitor;
use ninefold::print::{Book, PrintError, Selection};

pub use design::DesignArgs;
pub use job::{PictureArgs, PrintJob, is_printed};

use crate::terminal;

/// The puzzles that a book takes from files or keeps out, and those files. Names count from `folder`.
pub fn gather(book: &Book, folder: &Path) -> Result<(Selection, Vec<PathBuf>), PrintError> {
    let mut selection = Selection::default();
    let files = selection.gather_from_disk(book, folder, Monitor::NONE, terminal::say)?;
    Ok((selection, files))
}
