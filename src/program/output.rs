//! The format of results, and the options that choose it and their file.

use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, anyhow, bail};
use ninefold::write::{Table, gzip};
use ninefold::{Grid, Named};
use strum::{EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::program::options::described;
use crate::program::sink::Sink;
use crate::program::terminal;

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
    /// One object a line, or in a .json file one array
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
    grid.push_to(out);
    out.push(b'\n');
}

pub fn header(table: &Option<Table>) -> Vec<u8> {
    let mut header = Vec::new();
    table.iter().for_each(|table| table.header(&mut header));
    header
}

#[derive(clap::Args)]
pub struct OutputArgs<F: Named + FromStr + EnumMessage + Send + Sync = Format> {
    /// Form of the results [default: from the extension of --output, or text]
    #[arg(long, short, ignore_case = true, display_order = 800, value_parser = described::<F>())]
    pub format: Option<F>,

    /// Write to this file, which is replaced only when all is done; .gz packs it
    #[arg(long, short, value_name = "FILE", display_order = 801)]
    pub output: Option<PathBuf>,
}

impl<F: Named + FromStr + EnumMessage + Send + Sync> OutputArgs<F> {
    pub fn format(&self, default: F) -> Result<F> {
        format_for(self.format, self.output.as_deref(), default)
    }
}

impl OutputArgs {
    /// Text by default, unless there is a `flag` that needs a table.
    pub fn table_format(&self, flag: Option<&str>) -> Result<Format> {
        match (self.format(flag.map_or(Format::Text, |_| Format::Csv))?, flag) {
            (Format::Text | Format::Line, Some(flag)) => bail!("{flag} needs --format csv or json"),
            (format, _) => Ok(format),
        }
    }
}

/// On standard output, unless the rows have taken that.
pub fn summarise(summary: &str, is_taken: bool) -> Result<()> {
    terminal::end_progress();
    if is_taken {
        summary.lines().for_each(terminal::say);
        return Ok(());
    }
    Sink::open(None, &[])?.write(summary)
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

/// That before any `.gz`, in lower case, and empty if there is none.
pub fn extension(path: Option<&Path>) -> String {
    path.map(gzip::inner_name)
        .and_then(Path::extension)
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}
