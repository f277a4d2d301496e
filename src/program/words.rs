//! Phrases that several commands use.

use std::fmt::Display;

use indicatif::HumanCount;

pub const OUT_OF_TIME: &str = "out of time; raise --max-time to go on";

/// "1 puzzle", "1,200 puzzles".
pub fn counted(count: u64, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') || noun.ends_with('x') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", HumanCount(count))
}

pub fn listed(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// Lines that fit a terminal. Those after the first are indented by as much as `start` is long.
pub fn wrapped(start: &str, text: &str) -> String {
    let indent = " ".repeat(start.len());
    let options = textwrap::Options::new(80).initial_indent(start).subsequent_indent(&indent);
    textwrap::fill(text.trim_start(), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        + "\n"
}

/// Labelled lines below a drawn grid, for those facts that there are.
pub fn facts<const N: usize>(facts: [(&str, Option<String>); N]) -> String {
    facts.into_iter().filter_map(|(label, fact)| Some(format!("{label:8} {}\n", fact?))).collect()
}
