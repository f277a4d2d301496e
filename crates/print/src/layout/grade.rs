//! What a page says of how hard a puzzle is.

use engine::words::Message;
use engine::{Level, Named, PuzzleId, Stars, message};

use crate::{Book, Entry, Extra};

/// Stars where they were asked for, and otherwise the level.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub(crate) enum Grade {
    #[strum(transparent)]
    Stars(Stars),
    #[strum(transparent)]
    Level(Level),
}

impl Grade {
    pub fn of(entry: &Entry, book: &Book) -> Grade {
        // A list keeps ids as names.
        let named = entry.name.as_deref().and_then(|name| name.parse::<PuzzleId>().ok());
        let is_shown =
            book.show.contains(&Extra::Stars) || named.is_some_and(|id| id.recipe.stars.is_some());
        let shown = || is_shown.then(|| engine::stars(&entry.puzzle))?;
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
