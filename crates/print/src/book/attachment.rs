//! The files that a book is printed with.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A font, a picture or a text. It is stored by its name alone.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(as = "String"))]
#[non_exhaustive]
pub struct Attachment {
    /// The name of its file.
    pub name: String,
    /// The contents of that file.
    #[serde(skip)]
    pub data: Arc<Vec<u8>>,
}

impl Attachment {
    /// One that is still to be filled.
    pub fn named(name: impl Into<String>) -> Attachment {
        Attachment { name: name.into(), data: Arc::default() }
    }
}

impl From<String> for Attachment {
    fn from(name: String) -> Attachment {
        Attachment::named(name)
    }
}

impl fmt::Debug for Attachment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} of {} bytes", self.name, self.data.len())
    }
}
