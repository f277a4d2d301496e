//! A list as a file for each puzzle, where the name of the output has a place like `{n}`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use ninefold::print::{FileNames, Label};

use crate::program::sink::Sink;
use crate::program::terminal;
use crate::program::words::counted;

pub struct EachFile {
    names: FileNames,
    /// What no output may replace.
    inputs: Vec<PathBuf>,
    written: u64,
}

impl EachFile {
    /// Nothing if the output is one file. `count` is that of the puzzles, as far as it is known.
    pub fn of(output: Option<&Path>, count: u64, inputs: &[PathBuf]) -> Result<Option<EachFile>> {
        let Some(names) = output.map(FileNames::of).transpose()?.flatten() else { return Ok(None) };
        if count > FileNames::MOST {
            return Err(ninefold::print::PrintError::TooManyFiles.into());
        }
        Ok(Some(EachFile { names, inputs: inputs.into(), written: 0 }))
    }

    pub fn write(&mut self, label: &Label, contents: &[u8]) -> Result<()> {
        let mut sink = Sink::open_unnamed(&self.names.next(label)?, &self.inputs, Some(contents))?;
        sink.write(contents)?;
        self.written += 1;
        sink.commit()
    }

    pub fn finish(self) {
        terminal::end_progress();
        terminal::say(format_args!("wrote {}", counted(self.written, "file")));
    }
}
