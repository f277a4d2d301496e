//! The days of a series as a site in a folder.

use std::path::{Path, PathBuf};

use anyhow::Result;
use ninefold::print::{Book, FileNames, PrintError, Selection};

use crate::program::printing::today;
use crate::program::sink::Sink;
use crate::program::terminal;
use crate::program::words::counted;

pub fn write(book: &Book, folder: &Path, inputs: &[PathBuf]) -> Result<()> {
    let (dates, today) = (book.dates()?, today()?);
    if dates.len() as u64 > FileNames::MOST {
        return Err(PrintError::TooManyFiles.into());
    } else if dates.is_empty() {
        // A job that runs each night has days off too.
        terminal::say("note: the series has no puzzle then, so nothing was written");
        return Ok(());
    }
    let mut selection = Selection::default();
    terminal::start_status();
    selection.complete(book, terminal::monitor())?;
    for (name, contents) in book.site_in(folder, selection.entries())? {
        let mut sink = Sink::open_unnamed(&name, inputs, None)?;
        sink.write(contents)?;
        sink.commit()?;
    }
    terminal::end_progress();
    let (page, days) = (folder.join("index.html"), counted(dates.len() as u64, "day"));
    terminal::say(format_args!(
        "wrote {} and {days} in {}",
        page.display(),
        folder.join("days").display()
    ));
    if dates.iter().any(|&date| date > today) {
        terminal::say(
            "note: the page shows no day early, but anyone can fetch a file; upload each on its day",
        );
    }
    Ok(())
}
