//! JSON files with a `version`, which is checked before anything else is read.

use std::path::Path;
use std::{fs, io};

use serde::Deserialize;

use super::FileError;

#[doc(hidden)]
pub struct Versioned<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
}

impl<'a> Versioned<'a> {
    /// The file, if there is one and its version is no later than `newest`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, has no version, or has a later one.
    pub fn read(path: &'a Path, newest: u64) -> Result<Option<Versioned<'a>>, FileError> {
        #[derive(Deserialize)]
        struct Head {
            version: u64,
        }
        let file = match fs::read(path) {
            Ok(bytes) => Versioned { path, bytes },
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(cause) => return Err(FileError::Read { path: path.into(), cause }),
        };
        match file.parse::<Head>()?.version {
            version if version > newest => Err(FileError::Newer { path: path.into(), version }),
            _ => Ok(Some(file)),
        }
    }

    /// Its contents.
    ///
    /// # Errors
    ///
    /// If the file is damaged.
    pub fn parse<'b, T: Deserialize<'b>>(&'b self) -> Result<T, FileError> {
        serde_json::from_slice(&self.bytes).map_err(|error| self.damaged(error))
    }

    pub fn damaged(&self, cause: impl ToString) -> FileError {
        FileError::Damaged { path: self.path.into(), cause: cause.to_string() }
    }
}
