//! The options of a book that are one of a few words.

use engine::named;

named! {
    /// The look of the pages and the cover.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Style {
        /// Bold sans, set to the left.
        #[default]
        Modern,
        /// Serif headings, centred between fine rules.
        Classic,
        /// Plain and large.
        #[strum(to_string = "large-print", serialize = "large print", serialize = "large_print")]
        LargePrint,
        /// Round letters, frames and stars.
        Children,
    }
}

impl Style {
    /// The font of its headings among the project's `fonts`, unless that is Noto Sans. It is built in,
    /// except on wasm.
    pub const fn font_file(self) -> Option<&'static str> {
        match self {
            Style::Classic => Some("NotoSerif-Bold.ttf"),
            Style::Children => Some("Comfortaa-Bold.ttf"),
            Style::Modern | Style::LargePrint => None,
        }
    }
}

named! {
    /// A service that prints on demand.
    #[non_exhaustive]
    pub enum Printer {
        /// Amazon's KDP.
        Kdp,
        /// IngramSpark, which takes PDF/X.
        #[strum(to_string = "ingram", serialize = "ingramspark")]
        Ingram,
    }
}

named! {
    /// The paper that KDP prints on.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Stock {
        /// The thinner.
        #[default]
        White,
        /// The thicker.
        Cream,
    }
}

named! {
    /// Where the solutions go.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Solutions {
        /// After the puzzles.
        #[default]
        Back,
        /// Into a document of their own.
        Separate,
        /// Nowhere.
        None,
    }
}

named! {
    /// Something more for a puzzle's label.
    #[non_exhaustive]
    pub enum Extra {
        /// The score.
        Score,
        /// The Sudoku Explainer rating.
        Se,
        /// A target time.
        Minutes,
        /// The stars in place of the level, as for puzzles that were made by stars.
        Stars,
    }
}
