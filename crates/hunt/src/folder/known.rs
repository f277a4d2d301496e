//! The digests of the known puzzles, so that a hunt resumes without their lists.

use std::io::{self, BufWriter};
use std::path::Path;

use formats::files::{AtomicFile, FileError, Versioned};
use serde::{Deserialize, Serialize};

use crate::Known;

/// Version 1 has the digests of positions after singles, which still count.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u64,
    positions: Vec<u64>,
}

pub(super) fn read(path: &Path) -> Result<Known, FileError> {
    let stored = Versioned::read(path, VERSION)?.map(|file| file.parse::<Stored>()).transpose()?;
    Ok(Known(stored.map(|stored| stored.positions).unwrap_or_default().into_iter().collect()))
}

pub(super) fn write(path: &Path, known: &Known) -> io::Result<()> {
    let mut positions: Vec<u64> = known.0.iter().copied().collect();
    positions.sort_unstable();
    let mut file = BufWriter::new(AtomicFile::for_own_state(path)?);
    serde_json::to_writer(&mut file, &Stored { version: VERSION, positions })?;
    file.into_inner()?.commit()
}
