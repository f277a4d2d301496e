//! The book file: a [`Book`] in TOML, with a version.

use std::ops::Range;

use formats::read::{self, ReadError};
use serde::{Deserialize, Serialize};
use toml::de::{DeTable, Deserializer, ValueDeserializer};
use toml::{Spanned, Table, Value};

use super::{Book, Cover, Section, keys};
use crate::{LineError, PrintError};

const VERSION: u64 = 2;

/// Makes the error for a cause at some bytes of a file.
type Blame<'a> = dyn Fn(Option<Range<usize>>, String) -> LineError + 'a;

impl Book {
    /// Reads a book file. Its [attachments](Book::attachments_mut) are still to be filled.
    ///
    /// # Errors
    ///
    /// If a line is wrong, or the file is of a later release.
    pub fn from_toml(file: impl AsRef<[u8]>) -> Result<Book, LineError> {
        Book::with_table(file.as_ref(), |table, version, at| {
            let sections = table.get_ref().get("section").and_then(|all| all.get_ref().as_array());
            let spans: Vec<Range<usize>> =
                sections.iter().flat_map(|all| all.iter()).map(|one| one.span()).collect();
            let mut book = Book::deserialize(Deserializer::from(table))
                .map_err(|error| at(error.span(), error.message().into()))?;
            if version == 1 {
                let mut keys = serde_json::json!(book);
                Book::upgrade_from_version_1(&mut keys);
                book = Book::deserialize(keys).map_err(|error| at(None, error.to_string()))?;
            }
            if book.sections.is_empty() && book.daily.is_none() {
                return Err(at(None, "there is no [[section]], and so no puzzle".into()));
            }
            for (section, span) in book.sections.iter().zip(spans) {
                let make = |part: &Section| part.generator(&book).map(drop);
                (section.parts().and_then(|parts| parts.iter().try_for_each(make)))
                    .map_err(|why| at(Some(span), format!("in this section, {why}")))?;
            }
            Ok(book)
        })
    }

    /// Hands `work` the table of a file whose keys are right, its version, and a way to blame a place in it.
    pub(super) fn with_table<T>(
        file: &[u8],
        work: impl FnOnce(Spanned<DeTable<'_>>, u64, &Blame<'_>) -> Result<T, LineError>,
    ) -> Result<T, LineError> {
        let text = &*read::text(file, None).map_err(|error| match error {
            ReadError::Record(place, cause) => {
                LineError { line: place.line as usize, cause: cause.to_string() }
            }
            error => LineError { line: 1, cause: error.to_string() },
        })?;
        let at = |span: Option<Range<usize>>, cause: String| {
            let before = text.bytes().take(span.map_or(0, |span| span.start));
            LineError { line: 1 + before.filter(|&byte| byte == b'\n').count(), cause }
        };
        let blame = |error: toml::de::Error| at(error.span(), error.message().into());
        let mut table = DeTable::parse(text).map_err(|error| {
            let LineError { line, cause } = blame(error);
            let advice = advice_on(text.lines().nth(line - 1).unwrap_or_default());
            LineError { line, cause: advice.map_or(cause, String::from) }
        })?;
        let Some(version) = table.get_mut().remove("version") else {
            return Err(at(None, format!("a book file starts with version = {VERSION}")));
        };
        let span = Some(version.span());
        let version = u64::deserialize(ValueDeserializer::from(version)).map_err(blame)?;
        match version {
            1..=VERSION => {}
            0 => return Err(at(span, "the first version is 1".into())),
            later => {
                return Err(at(span, format!("format version {later} needs a newer ninefold")));
            }
        }
        if let Some((span, advice)) = keys::first_misplaced(table.get_ref()) {
            return Err(at(Some(span), advice));
        }
        keys::name_lists_of_grades(table.get_mut());
        work(table, version, &at)
    }

    /// As a book file, without the keys that have their defaults.
    ///
    /// ```
    /// let file = "version = 2\ntitle = \"Winter\"\n\n[[section]]\nseed = \"7\"\n";
    /// assert_eq!(ninefold::print::Book::from_toml(file)?.to_toml()?, file);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a number is too great for TOML.
    pub fn to_toml(&self) -> Result<String, PrintError> {
        Book::toml_of(self)
    }

    /// From anything with the serde form of a book.
    pub(super) fn toml_of(book: impl Serialize) -> Result<String, PrintError> {
        // Only a number past TOML's 63 bits has no form there.
        let mut book =
            Table::try_from(book).map_err(|cause| PrintError::Encoding(cause.to_string()))?;
        drop_defaults::<Book>(&mut book);
        for (key, value) in &mut book {
            match (key.as_str(), value) {
                ("cover", Value::Table(cover)) => drop_defaults::<Cover>(cover),
                ("section", Value::Array(all)) => all
                    .iter_mut()
                    .filter_map(Value::as_table_mut)
                    .for_each(drop_defaults::<Section>),
                _ => {}
            }
        }
        Ok(format!("version = {VERSION}\n{book}"))
    }

    /// A book file to start from, with a comment on each key.
    pub fn starting_toml(seed: u32) -> String {
        include_str!("start.toml").replace("SEED", &seed.to_string())
    }
}

fn drop_defaults<T: Default + Serialize>(table: &mut Table) {
    let defaults = Table::try_from(T::default()).unwrap_or_default();
    table.retain(|key, value| defaults.get(key) != Some(value));
}

/// For a line that is no TOML, if it has one of the usual slips.
fn advice_on(line: &str) -> Option<&'static str> {
    let value = line.split(['=', '#']).nth(1).unwrap_or_default().trim().to_lowercase();
    if line.contains(['“', '„', '‘']) {
        Some("text goes between straight quotes, not a word processor's curly ones")
    } else if ["yes", "no", "true", "false", "on", "off"].contains(&value.as_str()) {
        Some("write true or false, in small letters")
    } else if value.starts_with('"') && value.contains('\\') {
        Some(
            "between double quotes, \\ starts a code; in a file name write /, or use single quotes",
        )
    } else {
        None
    }
}
