//! The words that are printed.

use crate::logic::Level;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Language(usize);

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
    pub const NAMED: [(&'static str, Language); 5] = [
        ("en", Language(0)),
        ("es", Language(1)),
        ("sk", Language(2)),
        ("de", Language(3)),
        ("fr", Language(4)),
    ];

    pub(super) fn code(self) -> &'static str {
        Language::NAMED[self.0].0
    }

    pub(super) fn word(self, word: Word) -> &'static str {
        WORDS[word as usize][self.0]
    }

    pub(super) fn level(self, level: Level) -> &'static str {
        WORDS[WORDS.len() - Level::NAMED.len() + level as usize][self.0]
    }

    /// "Solution on page 7".
    pub(super) fn reference(self, word: Word, page: usize) -> String {
        format!("{} {} {page}", self.word(word), self.word(Word::OnPage))
    }
}
