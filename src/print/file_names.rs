//! A name for each puzzle's file, from a pattern like `out/{n}.png`.

use std::collections::HashSet;

use regex_lite::{Captures, Regex};

use super::Entry;
use crate::write::printable;

/// With the rest of the pattern, a name has to stay under the 255 bytes that file systems take.
const LONGEST_VALUE: usize = 100;

/// A path with places for `{n}`, `{id}`, `{name}`, `{level}` or `{date}`. What fills them stays
/// inside one part of the path, whatever a puzzle is called.
#[derive(Clone, Debug)]
pub(super) struct NamePattern {
    text: String,
    places: Regex,
}

impl NamePattern {
    /// If the text has such a place.
    pub fn new(text: &str) -> Option<NamePattern> {
        let places = Regex::new(r"\{(n|id|name|level|date)\}").expect("it is a constant");
        places.is_match(text).then(|| NamePattern { text: text.into(), places })
    }

    /// One for each entry. The number stands in for what an entry lacks. All differ, also in another
    /// letter case and from each other with `-solutions` added.
    pub fn names(&self, entries: &[Entry]) -> Vec<String> {
        let mut taken = HashSet::new();
        let name = |(entry, number): (&Entry, usize)| {
            let fill = |place: &Captures<'_>| value(&place[1], entry).unwrap_or(number.to_string());
            let first = self.places.replace_all(&self.text, fill).into_owned();
            let others = (number..).map(|count| with_suffix(&first, &count.to_string()));
            let both =
                |name: &str| [name.to_lowercase(), with_suffix(name, "solutions").to_lowercase()];
            let is_free = |name: &String| both(name).iter().all(|name| !taken.contains(name));
            let name = [first.clone()].into_iter().chain(others).find(is_free).unwrap_or_default();
            taken.extend(both(&name));
            name
        };
        entries.iter().zip(1..).map(name).collect()
    }
}

fn with_suffix(name: &str, suffix: &str) -> String {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    format!("{stem}-{suffix}{extension}")
}

fn value(place: &str, entry: &Entry) -> Option<String> {
    let text = match place {
        "id" => entry.id.as_ref()?.to_string(),
        "name" => entry.name.clone()?,
        "level" => entry.puzzle.level().to_string(),
        "date" => entry.date?.to_string(),
        _ => return None,
    };
    // A dot at the start would hide the file, and a hyphen would make it an option.
    let text = printable(text.trim_start_matches(['.', '-', ' ']));
    let options = sanitize_filename::Options { windows: true, truncate: false, replacement: "_" };
    let safe = sanitize_filename::sanitize_with_options(
        &text[..text.floor_char_boundary(LONGEST_VALUE)],
        options,
    );
    (!safe.is_empty()).then_some(safe)
}
