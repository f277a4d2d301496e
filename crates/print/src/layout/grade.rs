//! What a page says of how hard a puzzle is.

use engine::words::Message;
use engine::{Level, Named, Stars, message};

use crate::{Book, Entry, Extra};

/// Stars where they were asked for, and otherwise the level.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Stars(Stars),
    Level(Level),
}

impl Grade {
    pub fn of(entry: &Entry, book: &Book) -> Grade {
        let shown = || book.show.contains(&Extra::Stars).then(|| engine::stars(&entry.puzzle))?;
        let stars = entry.id.as_ref().and_then(|id| id.recipe.stars).or_else(shown);
        stars.map_or_else(|| Grade::Level(engine::level(&entry.puzzle)), Grade::Stars)
    }

    /// From 1 to 5.
    pub fn marks(self) -> u8 {
        match self {
            Grade::Stars(stars) => stars.count(),
            Grade::Level(level) => level as u8 + 1,
        }
    }

    pub fn is_stars(self) -> bool {
        matches!(self, Grade::Stars(_))
    }

    /// In the form that the message of this id gives it.
    pub fn word(self, id: &'static str) -> Message {
        let level = match self {
            Grade::Stars(stars) => stars.word(),
            Grade::Level(level) => level.name(),
        };
        message!(id, level)
    }
}
