//! Who gets a sheet of a class set.

use serde::{Deserialize, Serialize};

/// The pupils of a class.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "this has to be a number of pupils, or a list of names in quotes")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Pupils {
    /// So many, who write their own names.
    Count(usize),
    /// Each is printed on a sheet.
    Names(Vec<String>),
}

impl Pupils {
    pub(crate) fn count(&self) -> usize {
        match self {
            Pupils::Count(count) => *count,
            Pupils::Names(names) => names.len(),
        }
    }

    pub(crate) fn names(&self) -> &[String] {
        if let Pupils::Names(names) = self { names } else { &[] }
    }
}
