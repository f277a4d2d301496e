//! What the options need as flags of the program.

#![doc(hidden)]

use std::str::FromStr;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use engine::Named;

/// The heading of the options that choose puzzles, and that few people need.
pub const CHOOSING: &str =
    "Which puzzles (with --se, --technique, --minutes or --pattern, the default level is any)";
/// The heading of the options for a book.
pub const BOOK: &str = "A book (with --title)";
/// The heading of the options for a cover.
pub const COVER: &str = "A book's cover";

/// The heading of the options for a block.
pub const BLOCK: &str = "A block for a paper's page (-o x.pdf, x.svg or x.png)";

/// Takes the names of an enum, and lists them in the help.
pub fn named<T: Named + FromStr + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|value| value.name()))
        .try_map(|given| given.parse().or(Err("it is unknown")))
}

/// The help of `--technique`.
pub fn lessons() -> String {
    let names = Vec::from_iter(engine::Technique::lessons().map(engine::Technique::slug));
    format!("Lessons, which need this technique and no harder one: {}", names.join(", "))
}
