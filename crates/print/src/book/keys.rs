//! Keys of a book file that are misspelt or in the wrong place.

use std::ops::Range;

use serde::Serialize;
use toml::de::{DeTable, DeValue};

use super::{Book, Copyright, Cover, Section, TextPage};

/// Other spellings that are read, with the heading that each stands under.
const ALIASES: [(&str, &str); 2] = [("", "lang"), ("[cover]", "color")];

/// A table of the file: its heading, and the keys that it takes.
type Known = (&'static str, Vec<String>);

fn known<T: Default + Serialize>(heading: &'static str) -> Known {
    let defaults = serde_json::to_value(T::default()).unwrap_or_default();
    (heading, defaults.as_object().into_iter().flat_map(|all| all.keys().cloned()).collect())
}

/// The first key that does not belong where it stands, with advice.
pub(super) fn first_misplaced(book: &DeTable<'_>) -> Option<(Range<usize>, String)> {
    let all = [
        known::<Book>(""),
        known::<Copyright>("[copyright]"),
        known::<Cover>("[cover]"),
        known::<Section>("[[section]]"),
        known::<TextPage>("[[page]]"),
    ];
    let unknown_in = |table: &DeTable<'_>, (heading, keys): &Known| {
        let is_known =
            |key: &str| keys.iter().any(|own| own == key) || ALIASES.contains(&(heading, key));
        let key = table.keys().find(|key| !is_known(key.get_ref()))?;
        Some((key.span(), advice(key.get_ref(), keys, &all)))
    };
    let unknown_under = |known @ (heading, _): &Known| {
        let value = book.get(heading.trim_matches(['[', ']']))?;
        match (value.get_ref(), heading.starts_with("[[")) {
            (DeValue::Table(table), false) => unknown_in(table, known),
            (DeValue::Array(tables), true) => {
                tables.iter().find_map(|table| unknown_in(table.get_ref().as_table()?, known))
            }
            _ => Some((value.span(), format!("this needs a line {heading}, with its keys below"))),
        }
    };
    unknown_in(book, &all[0]).or_else(|| all[1..].iter().find_map(unknown_under))
}

/// Where the key belongs if it is right elsewhere, or else the nearest of the `keys`.
fn advice(key: &str, keys: &[String], all: &[Known]) -> String {
    let typed = key.to_lowercase().replace(['-', ' '], "_");
    let home = all.iter().find(|(_, keys)| keys.iter().any(|own| own == key));
    let nearest = keys.iter().min_by_key(|own| strsim::damerau_levenshtein(&typed, own));
    match (home, typed.strip_prefix("no_").filter(|name| keys.iter().any(|own| own == name))) {
        (Some(("", _)), _) => {
            format!("{key:?} is for the whole book, and goes above the first [ ] line")
        }
        (Some((heading, _)), _) => format!("{key:?} goes under {heading}"),
        (None, Some(name)) => format!("there is no key {key:?}; write {name} = false"),
        (None, None) => {
            format!("there is no key {key:?}; did you mean {:?}?", nearest.map_or("", |own| own))
        }
    }
}
