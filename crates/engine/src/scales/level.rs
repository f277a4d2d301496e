//! Levels: the first set of techniques that solves a puzzle.

use crate::message;
use crate::names::{ParseNameError, named};

named! {
    /// The techniques that a puzzle needs. It is the same for all isomorphs and in every release, and
    /// displays in lower case.
    #[derive(PartialOrd, Ord)]
    pub enum Level {
        /// The last cell of a house, and hidden singles in boxes.
        Easy,
        /// All singles.
        Medium,
        /// Locked candidates, and naked and hidden pairs and triples.
        Hard,
        /// Quads, X-Wing, Swordfish, Jellyfish, XY-Wing and XYZ-Wing.
        Expert,
        /// Anything beyond.
        Extreme,
    }
}

impl Level {
    /// The level of a name, or none for `any`.
    ///
    /// # Errors
    ///
    /// If it is neither.
    pub fn or_any(name: &str) -> Result<Option<Level>, ParseNameError> {
        (!name.eq_ignore_ascii_case("any")).then(|| name.parse()).transpose()
    }

    /// What a solver has to know, in English.
    pub fn meaning(self) -> String {
        message!(format!("meaning-of-{self}")).to_string()
    }
}
