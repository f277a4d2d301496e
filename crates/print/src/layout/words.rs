//! The printed phrases that are put together from several messages.

use engine::daily::Date;
use engine::words::{Language, Message, Phrase, joined};
use engine::{Grid, Kind, Rule, message};

use crate::Symbols;

/// A number with one decimal.
pub(crate) fn decimal(number: f64) -> Message {
    let text = format!("{number:.1}");
    let (whole, tenths) = text.split_once('.').unwrap_or((&text, "0"));
    message!("print-decimal", whole, tenths)
}

/// "Solution on page 7", where `what` is the id of the first word.
pub(crate) fn reference(what: &'static str, page: usize) -> Message {
    message!("print-reference", what = message!(what), page)
}

/// "No. 41".
pub(crate) fn running(number: u64) -> Message {
    message!("print-running", number = number.to_string())
}

/// "4 January 2027".
pub(crate) fn short_date(Date(date): Date) -> Message {
    let [day, month, year] = [date.day().into(), date.month().into(), i32::from(date.year())];
    message!("print-short-date", day, year, month = message!("print-month", month))
}

/// "Monday 4 January 2027".
pub(crate) fn long_date(date: Date) -> Message {
    let weekday = message!("print-weekday", weekday = date.weekday() + 1);
    message!("print-long-date", weekday, date = short_date(date))
}

/// What goes once into which houses.
pub(crate) fn main_rule(kind: Kind, symbols: &Symbols, has_regions: bool) -> Message {
    let symbols = match symbols.range(kind) {
        Some(range) if *symbols == Symbols::Digits && kind.size() <= 9 => {
            message!("print-the-digits", symbols = range).into()
        }
        Some(range) => Phrase::from(range),
        None if *symbols == Symbols::Shapes => message!("print-each-shape").into(),
        None => message!("print-each-picture").into(),
    };
    message!(if has_regions { "print-fill-regions" } else { "print-fill-boxes" }, symbols)
}

fn with_extra_rules(main: Option<Message>, grid: &Grid, language: Language) -> String {
    let sentences = main.into_iter().chain(grid.rules_in_short());
    let sentences = sentences.map(|sentence| language.say(sentence));
    language.say(joined(sentences.filter(|sentence| !sentence.is_empty()), " "))
}

/// All the rules of a grid, in a sentence or a few.
#[doc(hidden)]
pub fn rules_of(grid: &Grid, language: Language) -> String {
    let kind = grid.kind();
    with_extra_rules(
        Some(main_rule(kind, &Symbols::Digits, kind.has(Rule::Jigsaw))),
        grid,
        language,
    )
}

/// What a solver of classic puzzles still has to be told. It may be nothing.
pub(crate) fn unusual_rules(grid: &Grid, symbols: &Symbols, language: Language) -> String {
    let kind = grid.kind();
    let has_regions = kind.has(Rule::Jigsaw);
    let is_usual = kind.size() == 9 && *symbols == Symbols::Digits && !has_regions;
    with_extra_rules((!is_usual).then(|| main_rule(kind, symbols, has_regions)), grid, language)
}
