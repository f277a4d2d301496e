//! Where results go: standard output, a device, or a file that is replaced when all is done.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ninefold::files::AtomicFile;
use ninefold::print::FileNames;
use ninefold::write::{JsonArray, gzip};
use same_file::Handle;

use crate::program::draft::{Draft, Worth};
use crate::program::input::Source;
use crate::program::terminal;

pub struct Sink {
    target: Target,
    /// The start of an error message.
    failure: String,
    takes_an_array: bool,
}

enum Target {
    Standard,
    Replaced(Draft),
    /// A pipe or a device, which cannot be replaced.
    Stream {
        file: File,
        is_packed: bool,
    },
}

impl Sink {
    /// Refuses to write to one of the `inputs`, under whatever name. `-` is standard input or output.
    pub fn open(path: Option<&Path>, inputs: &[PathBuf]) -> Result<Sink> {
        let Some(path) = path.filter(|&path| path != "-") else {
            if let Some(input) = input_that_is(regular(Handle::stdout()), inputs) {
                bail!("the output goes to {input}, which is also an input; write to another file");
            }
            return Ok(Sink {
                target: Target::Standard,
                failure: "cannot write the results".into(),
                takes_an_array: false,
            });
        };
        if FileNames::of(path)?.is_some() {
            bail!(
                "{} asks for a file for each puzzle, and this command writes one for all",
                path.display()
            );
        }
        Sink::open_file(path, inputs)
    }

    /// For a file whose name the user has not given, and which may be someone's work. Its `contents`
    /// tell, where they are known, whether a list that is there is the same.
    pub fn open_unnamed(path: &Path, inputs: &[PathBuf], contents: Option<&[u8]>) -> Result<Sink> {
        let packed = contents.filter(|_| gzip::is_for(path)).map(gzip::packed);
        AtomicFile::check_unnamed(path, packed.as_deref().or(contents))
            .with_context(|| format!("cannot write {}", path.display()))?;
        Sink::open_file(path, inputs)
    }

    /// With `is_json`, a `.json` file gets its lines as one array.
    pub fn of_json(mut self, is_json: bool) -> Sink {
        if let (Target::Replaced(draft), true) = (&mut self.target, is_json && self.takes_an_array)
        {
            draft.make_an_array();
        }
        self
    }

    fn open_file(path: &Path, inputs: &[PathBuf]) -> Result<Sink> {
        let failure = format!("cannot write {}", path.display());
        let destination = AtomicFile::destination_of(path).context(failure.clone())?;
        if input_that_is(identity(&destination), inputs).is_some() {
            bail!("{} is also an input; write to another file", path.display());
        }
        // These may lead to a regular file, which the shell has opened and may be appending to.
        let is_descriptor =
            ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name));
        let target = if is_descriptor || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            let stream = |file| Target::Stream { file, is_packed: gzip::is_for(path) };
            File::options().append(true).open(path).map(stream)
        } else {
            Draft::create(path).map(Target::Replaced)
        };
        Ok(Sink {
            target: target.context(failure.clone())?,
            failure,
            takes_an_array: JsonArray::is_for(path),
        })
    }

    /// Unbuffered: give it many results at a time.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.send(bytes.as_ref(), Worth::AsPartOfTheWhole)
    }

    /// Whole rows, which are kept in a partial file if the run does not reach its end.
    pub fn write_rows(&mut self, rows: impl AsRef<[u8]>) -> Result<()> {
        self.send(rows.as_ref(), Worth::Keeping)
    }

    /// Whole rows for the partial file alone. The next other write takes their place.
    pub fn write_rows_for_now(&mut self, rows: &[u8]) -> Result<()> {
        self.send(rows, Worth::KeepingForNow)
    }

    fn send(&mut self, bytes: &[u8], worth: Worth) -> Result<()> {
        let written = match &mut self.target {
            Target::Replaced(draft) => draft.write(bytes, worth),
            _ if worth == Worth::KeepingForNow => Ok(()),
            Target::Standard => {
                terminal::aside(|| io::stdout().write_all(bytes).and(io::stdout().flush()))
            }
            Target::Stream { file, is_packed: true } => file.write_all(&gzip::packed(bytes)),
            Target::Stream { file, .. } => file.write_all(bytes),
        };
        written.with_context(|| self.failure.clone())
    }

    pub fn commit(self) -> Result<()> {
        match self.target {
            Target::Replaced(draft) => draft.commit().context(self.failure),
            _ => Ok(()),
        }
    }

    /// Commits, unless the inputs held nothing readable: then an older file is worth more.
    pub fn commit_if_read(self, source: &Source) -> Result<()> {
        if source.has_read_any() { self.commit() } else { Ok(()) }
    }
}

/// Terminals and pipes may well be both input and output.
fn regular(handle: io::Result<Handle>) -> Option<Handle> {
    handle.ok().filter(|handle| handle.as_file().metadata().is_ok_and(|found| found.is_file()))
}

/// Opening a named pipe would wait for its other end.
fn identity(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn input_that_is(output: Option<Handle>, inputs: &[PathBuf]) -> Option<String> {
    let output = Some(output?);
    inputs.iter().find_map(|input| match input == "-" {
        true => (regular(Handle::stdin()) == output).then(|| "the file on standard input".into()),
        false => (identity(input) == output).then(|| input.display().to_string()),
    })
}
