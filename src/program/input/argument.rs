//! What one INPUT argument stands for.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ninefold::hunt::SavedHunt;
use ninefold::read::{Encoding, Place, Reader, resembles_a_puzzle};
use ninefold::{Monitor, PuzzleId};

#[derive(Clone)]
pub enum Input {
    Standard,
    File(PathBuf),
    Typed(String),
}

impl Input {
    pub fn new(argument: &OsStr) -> Result<Input> {
        let path = SavedHunt::list_at(Path::new(argument));
        match (argument.to_str(), fs::metadata(&path)) {
            (Some("-"), _) => Ok(Input::Standard),
            (_, Ok(found)) if found.is_dir() => {
                bail!("cannot read {}: it is a folder", path.display())
            }
            (_, Ok(_)) => Ok(Input::File(path)),
            (text, Err(error)) => match (text.map(str::parse::<PuzzleId>), text) {
                (Some(Ok(id)), _) => Ok(Input::Typed(id.named_line(Monitor::NONE)?)),
                (_, Some(text)) if resembles_a_puzzle(text) => Ok(Input::Typed(text.into())),
                (Some(Err(why)), Some(text))
                    if text.contains(':') && !text.contains(['/', '\\']) =>
                {
                    bail!("{text} is neither a file nor an id: {why}")
                }
                _ => Err(error).context(format!("cannot read {}", path.display())),
            },
        }
    }

    pub fn open(&self, encoding: Option<Encoding>) -> io::Result<Reader<Box<dyn Read + Send>>> {
        let reader = |input: Box<dyn Read + Send>| Reader::new(input);
        Ok(match self {
            Input::Standard => reader(Box::new(io::stdin())).encoding(encoding),
            Input::File(path) => reader(Box::new(File::open(path)?)).encoding(encoding),
            Input::Typed(text) => reader(Box::new(Cursor::new(text.clone()))),
        })
    }

    pub fn place(&self, place: Option<&Place>) -> String {
        let line = place.map(|place| format!(", {place}")).unwrap_or_default();
        match self {
            Input::Standard => format!("standard input{line}"),
            Input::File(path) => format!("{}{line}", path.display()),
            Input::Typed(_) => "the puzzle on the command line".into(),
        }
    }
}
