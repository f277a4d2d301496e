//! The languages, and how each builds its phrases.

use engine::daily::Date;
use engine::variant::{Kind, Rule};
use engine::{Level, named};

use super::words::{self, Word};
use crate::Symbols;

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

impl Language {
    fn pick<T: Copy>(self, row: [T; 5]) -> T {
        row[self as usize]
    }

    pub(crate) fn word(self, word: Word) -> &'static str {
        self.pick(word.in_all_languages())
    }

    /// As said of one puzzle.
    pub(crate) fn level(self, level: Level) -> &'static str {
        self.pick(words::LEVEL_OF_ONE[level as usize])
    }

    pub(crate) fn level_of_several(self, level: Level) -> &'static str {
        self.pick(words::LEVEL_OF_SEVERAL[level as usize])
    }

    pub(crate) fn level_of_a_kind(self, level: Level) -> &'static str {
        self.pick(words::LEVEL_OF_A_KIND[level as usize])
    }

    /// "120 puzzles".
    pub(crate) fn puzzles(self, count: usize) -> String {
        let noun = match (self, count) {
            (Language::Slovak, 5..) => "úloh",
            (_, 1) => self.word(Word::Puzzle),
            _ => self.word(Word::Puzzles),
        };
        format!(
            "{count} {}",
            if self == Language::German { noun.into() } else { noun.to_lowercase() }
        )
    }

    /// With one decimal.
    pub(crate) fn decimal(self, number: f64) -> String {
        format!("{number:.1}").replace('.', if self == Language::English { "." } else { "," })
    }

    /// "Solution on page 7".
    pub(crate) fn reference(self, word: Word, page: usize) -> String {
        format!("{} {} {page}", self.word(word), self.word(Word::OnPage))
    }

    /// "4 January 2027".
    pub(crate) fn short_date(self, Date(date): Date) -> String {
        let (day, year) = (date.day(), date.year());
        let month = self.pick(words::MONTHS[date.month() as usize - 1]);
        match self {
            Language::Spanish => format!("{day} de {month} de {year}"),
            Language::Slovak | Language::German => format!("{day}. {month} {year}"),
            Language::French if day == 1 => format!("1er {month} {year}"),
            Language::English | Language::French => format!("{day} {month} {year}"),
        }
    }

    /// "Monday 4 January 2027".
    pub(crate) fn long_date(self, date: Date) -> String {
        let comma = if matches!(self, Language::Spanish | Language::German) { "," } else { "" };
        format!("{}{comma} {}", self.pick(words::WEEKDAYS[date.weekday()]), self.short_date(date))
    }

    /// All the rules of a kind, in a sentence or a few.
    pub fn rules_of(self, kind: Kind) -> String {
        let main = self.main_rule(kind, &Symbols::Digits, kind.has(Rule::Jigsaw));
        [main].into_iter().chain(self.extra_rules(kind)).collect::<Vec<String>>().join(" ")
    }

    /// The name of a kind, like "6×6 Jigsaw". The classic game has none.
    pub fn kind(self, kind: Kind) -> String {
        let size = (kind.size() != 9).then(|| format!("{0}×{0}", kind.size()));
        let rules = kind.rules().map(|rule| self.rule_name(rule).to_string());
        size.into_iter().chain(rules).collect::<Vec<String>>().join(" ")
    }

    pub(crate) fn rule_name(self, rule: Rule) -> &'static str {
        self.pick(words::RULE_NAMES[rule as usize])
    }

    /// For someone who has never seen it.
    pub(crate) fn rule_in_full(self, rule: Rule) -> &'static str {
        self.pick(words::RULES_IN_FULL[rule as usize])
    }

    /// What goes once into which houses.
    pub(crate) fn main_rule(self, kind: Kind, symbols: &Symbols, has_regions: bool) -> String {
        let sentence = self.word(if has_regions { Word::FillRegions } else { Word::FillBoxes });
        let range = symbols.range(kind).unwrap_or(self.word(Word::EachShape).into());
        let are_digits = *symbols == Symbols::Digits && kind.size() <= 9;
        let named = if are_digits { self.word(Word::TheDigits) } else { "{}" };
        sentence.replace("{}", &named.replace("{}", &range))
    }

    /// What a solver of classic puzzles still has to be told. It may be nothing.
    pub(crate) fn rule(self, kind: Kind, symbols: &Symbols) -> String {
        let is_usual = kind.size() == 9 && *symbols == Symbols::Digits && !kind.has(Rule::Jigsaw);
        let main = (!is_usual).then(|| self.main_rule(kind, symbols, kind.has(Rule::Jigsaw)));
        main.into_iter().chain(self.extra_rules(kind)).collect::<Vec<String>>().join(" ")
    }

    fn extra_rules(self, kind: Kind) -> impl Iterator<Item = String> {
        let extra = [
            (Rule::X, Word::RuleX),
            (Rule::Windoku, Word::RuleWindoku),
            (Rule::Killer, Word::RuleKiller),
        ];
        let extra = extra.into_iter().filter(move |&(rule, _)| kind.has(rule));
        extra.map(move |(_, word)| self.word(word).into())
    }
}
