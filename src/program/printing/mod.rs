//! What the commands that print have in common.

mod design;
mod job;

use std::path::PathBuf;

use ninefold::Monitor;
use ninefold::print::{Book, Folder, PrintError, Selection};

pub use design::DesignArgs;
pub use job::{PictureArgs, PrintJob, is_printed};

use crate::program::input::EncodingArg;
use crate::program::terminal;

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
