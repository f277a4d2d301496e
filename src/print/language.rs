//! The words that are printed.

use crate::logic::Level;
use crate::names::{Named, named};

named! {
    /// The language of the printed words. It displays as its ISO 639 code.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Language {
        /// `en`
        #[default]
        #[strum(to_string = "en")]
        English,
        /// `es`
        #[strum(to_string = "es")]
        Spanish,
        /// `sk`
        #[strum(to_string = "sk")]
        Slovak,
        /// `de`
        #[strum(to_string = "de")]
        German,
        /// `fr`
        #[strum(to_string = "fr")]
        French,
    }
}

#[derive(Clone, Copy)]
pub(super) enum Word {
    Puzzle,
    Puzzles,
    Solution,
    Solutions,
    OnPage,
    Page,
    Contents,
    Score,
}

#[rustfmt::skip]
const WORDS: [[&str; 5]; 13] = [
    ["Puzzle",    "Sudoku",       "Úloha",     "Rätsel",    "Grille"],
    ["Puzzles",   "Sudokus",      "Úlohy",     "Rätsel",    "Grilles"],
    ["Solution",  "Solución",     "Riešenie",  "Lösung",    "Solution"],
    ["Solutions", "Soluciones",   "Riešenia",  "Lösungen",  "Solutions"],
    ["on page",   "en la página", "na strane", "auf Seite", "page"],
    ["page",      "página",       "strana",    "Seite",     "page"],
    ["Contents",  "Índice",       "Obsah",     "Inhalt",    "Sommaire"],
    ["Score",     "Puntuación",   "Skóre",     "Wert",      "Score"],
    ["Easy",      "Fácil",        "Ľahké",     "Leicht",    "Facile"],
    ["Medium",    "Medio",        "Stredné",   "Mittel",    "Moyen"],
    ["Hard",      "Difícil",      "Ťažké",     "Schwer",    "Difficile"],
    ["Expert",    "Experto",      "Expertné",  "Experte",   "Expert"],
    ["Extreme",   "Extremo",      "Extrémne",  "Extrem",    "Extrême"],
];

impl Language {
    pub(super) fn word(self, word: Word) -> &'static str {
        WORDS[word as usize][self as usize]
    }

    pub(super) fn level(self, level: Level) -> &'static str {
        WORDS[WORDS.len() - Level::ALL.len() + level as usize][self as usize]
    }

    /// "Solution on page 7".
    pub(super) fn reference(self, word: Word, page: usize) -> String {
        format!("{} {} {page}", self.word(word), self.word(Word::OnPage))
    }
}
