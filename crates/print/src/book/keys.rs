//! Keys of a book file that are misspelt or in the wrong place.

use std::ops::Range;

use serde::Serialize;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Block, Book, Copyright, Cover, Daily, Section, TextPage};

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
        known::<Daily>("[daily]"),
        known::<Block>("[block]"),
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

/// Where the key belongs if it is right elsewhere, or else one that is near it, or else all that may stand here.
fn advice(key: &str, keys: &[String], all: &[Known]) -> String {
    let typed = key.to_lowercase().replace(['-', ' '], "_");
    let place = |heading: &str| match heading {
        "" => "is for the whole book, and goes above the first [ ] line".into(),
        _ => format!("goes under {heading}"),
    };
    if let Some((heading, _)) = all.iter().find(|(_, keys)| keys.iter().any(|own| own == key)) {
        return format!("{key:?} {}", place(heading));
    }
    let nearest = |keys: &[String]| {
        let distance = |own: &String| strsim::damerau_levenshtein(&typed, own);
        let near = keys.iter().filter(|own| distance(own) <= (own.len() / 4).clamp(1, 3));
        near.min_by_key(|own| distance(own)).cloned()
    };
    // A flag like --cover-colour has its table in front.
    let elsewhere = all.iter().find_map(|(heading, keys)| {
        let rest = typed
            .strip_prefix(heading.trim_matches(['[', ']']))
            .map(|rest| rest.trim_start_matches('_'));
        Some((
            heading,
            keys.iter()
                .find(|own| Some(own.as_str()) == rest)
                .cloned()
                .or_else(|| nearest(keys))?,
        ))
    });
    let opposite = typed.strip_prefix("no_").filter(|name| keys.iter().any(|own| own == name));
    let advice = match (opposite, nearest(keys), elsewhere) {
        (Some(name), ..) => format!("write {name} = false"),
        (_, Some(near), _) => format!("did you mean {near:?}?"),
        (.., Some((heading, near))) => format!("did you mean {near:?}? That {}", place(heading)),
        _ => {
            let usual = keys.iter().map(String::as_str).filter(|own| !own.contains("version_1"));
            format!("the keys here are {}", Vec::from_iter(usual).join(", "))
        }
    };
    format!("there is no key {key:?}; {advice}")
}

/// Renames `stars` or `level` to `grades` in each section in which it is a list.
pub(super) fn name_lists_of_grades(book: &mut DeTable<'_>) {
    let Some(DeValue::Array(sections)) = book.get_mut("section").map(Spanned::get_mut) else {
        return;
    };
    let is_a_list = |value: &DeValue<'_>| {
        value.is_array() || value.as_str().is_some_and(|text| text.contains([',', ':', '.']))
    };
    for section in sections.iter_mut() {
        if let DeValue::Table(keys) = section.get_mut()
            && !keys.contains_key("grades")
            && let Some(key) = ["stars", "level"]
                .into_iter()
                .find(|&key| keys.get(key).is_some_and(|it| is_a_list(it.get_ref())))
            && let Some(list) = keys.remove(key)
        {
            keys.insert(Spanned::new(list.span(), "grades".into()), list);
        }
    }
}
