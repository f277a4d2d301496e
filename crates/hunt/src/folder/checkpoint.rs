//! The checkpoint: a hunt's record and, with a version of its own, the state of its search.

use std::io::{self, Write};
use std::path::Path;

use formats::files::{AtomicFile, FileError, Versioned};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use sha2::{Digest, Sha256};

use crate::record::Record;
use crate::search::Search;

/// The `hunt` of version 1 reads as a record. The islands in it are passed over. Version 3 has more
/// objectives and settings than 2, which an earlier release must not take for damage.
const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: u64,
    sha256: String,
    #[serde(borrow)]
    hunt: &'a RawValue,
    #[serde(borrow)]
    search: Option<&'a RawValue>,
    /// How many finds their own file had. The first releases did not count them.
    #[serde(default)]
    kept: usize,
}

#[derive(Serialize, Deserialize)]
struct SearchEnvelope<'a> {
    version: u64,
    sha256: String,
    #[serde(borrow)]
    state: &'a RawValue,
}

fn checksum(part: &RawValue) -> String {
    Sha256::digest(part.get()).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn checked<T: DeserializeOwned>(
    part: &RawValue,
    sha256: &str,
    file: &Versioned<'_>,
) -> Result<T, FileError> {
    if checksum(part) != sha256 {
        return Err(file.damaged("its checksum does not match"));
    }
    serde_json::from_str(part.get()).map_err(|error| file.damaged(error))
}

/// With the count of its kept finds. A search of another version starts afresh.
pub(super) fn read(path: &Path) -> Result<Option<(Record, Search, usize)>, FileError> {
    let Some(file) = Versioned::read(path, VERSION)? else { return Ok(None) };
    let Envelope { sha256, hunt, search, kept, .. } = file.parse()?;
    let search = match search.map(SearchEnvelope::deserialize) {
        Some(Ok(SearchEnvelope { version: Search::VERSION, sha256, state })) => {
            checked(state, &sha256, &file)?
        }
        _ => Search::default(),
    };
    Ok(Some((checked(hunt, &sha256, &file)?, search, kept)))
}

/// What was at `path` moves to `backup`.
pub(super) fn write(
    path: &Path,
    backup: &Path,
    record: &Record,
    search: &Search,
    kept: usize,
) -> io::Result<()> {
    let (hunt, state) = (&*to_raw_value(record)?, &*to_raw_value(search)?);
    let search = SearchEnvelope { version: Search::VERSION, sha256: checksum(state), state };
    let search = Some(&*to_raw_value(&search)?);
    let envelope = Envelope { version: VERSION, sha256: checksum(hunt), hunt, search, kept };
    let mut file = AtomicFile::for_own_state(path)?;
    file.write_all(&serde_json::to_vec(&envelope)?)?;
    file.commit_keeping_old_as(backup)
}
