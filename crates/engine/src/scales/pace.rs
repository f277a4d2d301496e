//! Whose solving time is meant.

use crate::names::named;

named! {
    /// A kind of player. It displays in lower case.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Pace {
        /// Quick players of an app.
        #[default]
        #[strum(to_string = "practised", serialize = "practiced")]
        Practised,
        /// Readers of a daily puzzle, who take over twice as long.
        Casual,
    }
}

impl Pace {
    /// From so many minutes on, a time is far beyond all that were measured. It still orders puzzles, but
    /// people are told "hours" and no figure.
    pub const HOURS: f64 = 90.0;
}
