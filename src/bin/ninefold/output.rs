//! Where results go, and in which format.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use ninefold::files::AtomicFile;
use ninefold::write::Table;
use ninefold::{Grid, Named};
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::input::Source;
use crate::options::described;
use crate::terminal;

#[derive(Clone, Copy, PartialEq, EnumMessage, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Format {
    /// For people
    Text,
    /// One result a line and nothing else
    #[strum(to_string = "line", serialize = "sdm")]
    Line,
    /// A header, then one record a line
    Csv,
    /// One object a line
    #[strum(to_string = "json", serialize = "jsonl", serialize = "ndjson")]
    Json,
}

impl Format {
    pub fn table(self, columns: impl IntoIterator<Item = impl Into<String>>) -> Option<Table> {
        match self {
            Format::Csv => Some(Table::csv(columns)),
            Format::Json => Some(Table::json_lines(columns)),
            Format::Text | Format::Line => None,
        }
    }
}

pub fn push_line(grid: &Grid, out: &mut Vec<u8>) {
    out.extend_from_slice(&grid.to_ascii());
    out.push(b'\n');
}

pub fn header(table: &Option<Table>) -> Vec<u8> {
    let mut header = Vec::new();
    table.iter().for_each(|table| table.header(&mut header));
    header
}

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Form of the results [default: from the extension of --output, or text]
    #[arg(long, short, ignore_case = true, display_order = 800, value_parser = described::<Format>())]
    pub format: Option<Format>,

    /// Write to this file, which is replaced only when all is done
    #[arg(long, short, value_name = "FILE", display_order = 801)]
    pub output: Option<PathBuf>,
}

impl OutputArgs {
    pub fn format(&self, default: Format) -> Result<Format> {
        format_for(self.format, self.output.as_deref(), default)
    }
}

/// The format that `--format` names, or else the extension of the output.
pub fn format_for<F: Named + FromStr>(
    flag: Option<F>,
    path: Option<&Path>,
    default: F,
) -> Result<F> {
    let extension = extension(path);
    match flag.or(extension.parse().ok()) {
        Some(format) => Ok(format),
        None if matches!(extension.as_str(), "" | "txt") => Ok(default),
        None => {
            let known = F::ALL.iter().map(|format| format.name()).collect::<Vec<_>>().join(", ");
            Err(anyhow!("this command writes no .{extension} files; add --format ({known})"))
        }
    }
}

/// In lower case, and empty if there is none.
pub fn extension(path: Option<&Path>) -> String {
    path.and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase()
}

pub struct Sink {
    target: Target,
    /// The start of an error message.
    failure: String,
}

enum Target {
    Standard,
    Replaced(AtomicFile),
    /// A pipe or a device, which cannot be replaced.
    Stream(File),
}

impl Sink {
    pub fn open(path: Option<&Path>) -> Result<Sink> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Sink {
                target: Target::Standard,
                failure: "cannot write the results".into(),
            });
        };
        let failure = format!("cannot write {}", path.display());
        // These may lead to a regular file, which the shell has opened and may be appending to.
        let is_descriptor =
            ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|name| path.starts_with(name));
        let target = if is_descriptor || fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            File::options().append(true).open(path).map(Target::Stream)
        } else {
            AtomicFile::create(path).inspect(remove_on_interrupt).map(Target::Replaced)
        };
        Ok(Sink { target: target.context(failure.clone())?, failure })
    }

    /// Refuses to write over an input: its names, comments and unreadable records would be lost.
    pub fn beside(inputs: &[&Source], path: Option<&Path>) -> Result<Sink> {
        match path {
            Some(path) if inputs.iter().any(|source| source.reads(path)) => {
                bail!("{} is also an input; write to another file", path.display())
            }
            _ => Sink::open(path),
        }
    }

    /// Unbuffered: give it many results at a time.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        let bytes = bytes.as_ref();
        let written = match &mut self.target {
            Target::Standard => {
                terminal::aside(|| io::stdout().write_all(bytes).and(io::stdout().flush()))
            }
            Target::Replaced(file) => file.write_all(bytes),
            Target::Stream(file) => file.write_all(bytes),
        };
        written.with_context(|| self.failure.clone())
    }

    pub fn commit(self) -> Result<()> {
        match self.target {
            Target::Replaced(file) => file.commit().context(self.failure),
            _ => Ok(()),
        }
    }

    /// Commits, unless the inputs held nothing readable: then an older file is worth more.
    pub fn commit_if_read(self, source: &Source) -> Result<()> {
        if source.has_read_any() { self.commit() } else { Ok(()) }
    }
}

fn remove_on_interrupt(file: &AtomicFile) {
    let draft = file.draft_path().to_owned();
    // If a handler is set already, the worst is a draft left behind.
    let _ = ctrlc::set_handler(move || {
        let _ = fs::remove_file(&draft);
        terminal::end_progress();
        std::process::exit(130);
    });
}
