//! The words that are printed.

use super::Symbols;
use crate::logic::Level;
use crate::names::{Named, named};
use crate::variant::{Kind, Rule};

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

/// With `{}` for the symbols: the rule for boxes, that for regions, and the words for shapes.
#[rustfmt::skip]
const FILL: [[&str; 3]; 5] = [
    ["Put {} once in each row, column and box.", "Put {} once in each row, column and region.", "each shape"],
    ["Pon {} una vez en cada fila, columna y caja.", "Pon {} una vez en cada fila, columna y región.", "cada figura"],
    ["Doplň {} raz do každého riadka, stĺpca a bloku.", "Doplň {} raz do každého riadka, stĺpca a oblasti.", "každý tvar"],
    ["Setze {} einmal in jede Zeile, Spalte und jeden Block.", "Setze {} einmal in jede Zeile, Spalte und Region.", "jede Form"],
    ["Place {} une fois par ligne, colonne et bloc.", "Place {} une fois par ligne, colonne et région.", "chaque forme"],
];

/// For X, windoku and killer.
#[rustfmt::skip]
const RULES: [[&str; 3]; 5] = [
    ["Nothing repeats on a diagonal.", "Nothing repeats in a shaded window.", "Each cage adds up to its number, with no repeats."],
    ["Nada se repite en una diagonal.", "Nada se repite en una ventana gris.", "Cada jaula suma su número, sin repetir cifras."],
    ["Na uhlopriečke sa nič neopakuje.", "V sivom okne sa nič neopakuje.", "Číslo je súčet klietky a číslice sa v nej neopakujú."],
    ["Auf einer Diagonale wiederholt sich nichts.", "In einem grauen Fenster wiederholt sich nichts.", "Jeder Käfig ergibt seine Summe, ohne Wiederholung."],
    ["Rien ne se répète sur une diagonale.", "Rien ne se répète dans une fenêtre grise.", "Chaque cage totalise son nombre, sans répétition."],
];

impl Language {
    /// What a solver of classic puzzles still has to be told. It may be nothing.
    pub(super) fn rule(self, kind: Kind, symbols: &Symbols) -> String {
        let [with_boxes, with_regions, shapes] = FILL[self as usize];
        let is_usual = kind.size() == 9 && *symbols == Symbols::Digits && !kind.has(Rule::Jigsaw);
        let fill = if kind.has(Rule::Jigsaw) { with_regions } else { with_boxes };
        let fill = (!is_usual)
            .then(|| fill.replace("{}", symbols.range(kind).as_deref().unwrap_or(shapes)));
        let extra = [Rule::X, Rule::Windoku, Rule::Killer].into_iter().zip(RULES[self as usize]);
        let extra = extra.filter(|&(rule, _)| kind.has(rule)).map(|(_, text)| text.to_string());
        fill.into_iter().chain(extra).collect::<Vec<String>>().join(" ")
    }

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
