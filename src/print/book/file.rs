//! The book file: a [`Book`] in TOML, with a version.

use std::ops::Range;

use serde::Deserialize;
use toml::de::{DeTable, Deserializer, ValueDeserializer};

use super::Book;

const VERSION: u64 = 1;

/// Why a text is no book file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
#[non_exhaustive]
pub struct BookFileError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub cause: String,
}

impl Book {
    /// Reads a book file. Its [attachments](Book::attachments_mut) are still to be filled.
    pub fn from_toml(text: &str) -> Result<Book, BookFileError> {
        let at = |span: Option<Range<usize>>, cause: String| {
            let before = text.bytes().take(span.map_or(0, |span| span.start));
            BookFileError { line: 1 + before.filter(|&byte| byte == b'\n').count(), cause }
        };
        let blame = |error: toml::de::Error| at(error.span(), in_plain_words(error.message()));
        let mut table = DeTable::parse(text).map_err(|error| {
            let mut error = blame(error);
            if text.lines().nth(error.line - 1).is_some_and(|line| line.contains(['“', '„', '‘']))
            {
                error.cause +=
                    "; text goes between straight quotes, not a word processor's curly ones";
            }
            error
        })?;
        let Some(version) = table.get_mut().remove("version") else {
            return Err(at(None, format!("a book file starts with version = {VERSION}")));
        };
        let span = Some(version.span());
        match u64::deserialize(ValueDeserializer::from(version)).map_err(blame)? {
            VERSION => {}
            0 => return Err(at(span, format!("the first version is {VERSION}"))),
            later => {
                return Err(at(span, format!("format version {later} needs a newer ninefold")));
            }
        }
        let sections = table.get_ref().get("section").and_then(|all| all.get_ref().as_array());
        let spans: Vec<Range<usize>> =
            sections.iter().flat_map(|all| all.iter()).map(|one| one.span()).collect();
        let book = Book::deserialize(Deserializer::from(table)).map_err(blame)?;
        if book.sections.is_empty() {
            return Err(at(None, "there is no [[section]], and so no puzzle".into()));
        }
        for (section, span) in book.sections.iter().zip(spans) {
            section
                .generator(&book)
                .map_err(|why| at(Some(span), format!("in this section, {why}")))?;
        }
        Ok(book)
    }

    /// A book file to start from, with a comment on each key.
    pub fn starting_toml(seed: u32) -> String {
        include_str!("start.toml").replace("SEED", &seed.to_string())
    }
}

/// serde's message, in words for people who do not program.
fn in_plain_words(message: &str) -> String {
    if let Some((key, known)) = unknown_key(message) {
        let distance = |name: &&str| {
            let typed = key.to_lowercase().replace(['-', ' '], "_");
            strsim::damerau_levenshtein(&typed, name)
        };
        let nearest = known.into_iter().min_by_key(distance).unwrap_or_default();
        let on_top = toml::from_str::<Book>(&format!("{key:?} = {{}}")).err();
        return match on_top.is_some_and(|error| unknown_key(error.message()).is_some()) {
            true => format!("there is no key {key:?}; did you mean {nearest:?}?"),
            false => format!("{key:?} is for the whole book, and goes above the first [ ] line"),
        };
    }
    let words = [
        ("expected u64", "expected a whole number"),
        ("expected usize", "expected a whole number"),
        ("expected a boolean", "expected true or false"),
        ("expected a string", "expected text in quotes"),
        ("map, expected a sequence", "this needs two brackets on each side, like [[section]]"),
        ("expected a sequence", "expected a list in [ ]"),
        ("invalid type: ", ""),
    ];
    words.iter().fold(message.into(), |message, (jargon, plain)| message.replace(jargon, plain))
}

/// The key that a message is about, and those that there are.
fn unknown_key(message: &str) -> Option<(&str, Vec<&str>)> {
    let (key, known) = message.strip_prefix("unknown field `")?.rsplit_once("`, expected ")?;
    Some((key, known.split('`').skip(1).step_by(2).collect()))
}
