//! A book as a form holds it: in the serde form of a [`Book`], but perhaps with mistakes.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toml::de::Deserializer;

use super::{Block, Book, Copyright, Cover, Daily, Section, TextPage};
use crate::{LineError, PrintError};

impl Book {
    /// A draft as a book file, with its mistakes.
    ///
    /// # Errors
    ///
    /// If it holds a value that TOML has no form for.
    #[doc(hidden)]
    pub fn draft_to_toml(draft: &Value) -> Result<String, PrintError> {
        Book::deserialize(draft).map_or_else(|_| Book::toml_of(draft), Book::toml_of)
    }

    /// Reads a book file as a draft. Each value is in its usual form, or as it stands if it is mistaken.
    ///
    /// # Errors
    ///
    /// If a key is wrong, or a value is so wrong that no field of a form could hold it.
    #[doc(hidden)]
    pub fn draft_from_toml(file: &[u8]) -> Result<Value, LineError> {
        let draft = Book::with_table(file, |table, version, _| {
            let mut draft =
                Value::deserialize(Deserializer::from(table)).ok().and_then(tidied::<Book>);
            draft.iter_mut().filter(|_| version == 1).for_each(Book::upgrade_from_version_1);
            Ok(draft)
        })?;
        draft.map_or_else(|| Book::from_toml(file).map(|book| json!(book)), Ok)
    }
}

fn tidied<T: Default + Serialize + DeserializeOwned>(table: Value) -> Option<Value> {
    let Value::Object(members) = table else { return None };
    let (defaults, mut tidy) = (json!(T::default()), json!({}));
    for (key, value) in members {
        let each = |tidied: fn(Value) -> Option<Value>| {
            value.as_array()?.iter().cloned().map(tidied).collect::<Option<Value>>()
        };
        match (T::deserialize(json!({ &key: value })), key.as_str()) {
            (Ok(alone), _) => {
                let Value::Object(alone) = json!(alone) else { return None };
                let changed = alone.into_iter().filter(|(key, value)| defaults[key] != *value);
                changed.for_each(|(key, value)| tidy[key] = value);
            }
            (_, "cover") => tidy[key] = tidied::<Cover>(value)?,
            (_, "copyright") => tidy[key] = tidied::<Copyright>(value)?,
            (_, "daily") => tidy[key] = tidied::<Daily>(value)?,
            (_, "block") => tidy[key] = tidied::<Block>(value)?,
            (_, "replace") if value.is_string() => tidy[key] = value,
            (_, "section") => tidy[key] = each(tidied::<Section>)?,
            (_, "page") => tidy[key] = each(tidied::<TextPage>)?,
            // A form has these as boxes to tick, or as lists.
            (_, "variant" | "weekdays" | "dividers" | "ids" | "how_to_play" | "pencil_marks") => {
                return None;
            }
            _ if defaults.get(&key).is_none_or(|usual| usual.is_array() || usual.is_boolean()) => {
                return None;
            }
            _ => tidy[key] = value.as_str().map_or_else(|| value.to_string(), String::from).into(),
        }
    }
    Some(tidy)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_comes_back_with_its_mistakes() {
        let draft = json!({
            "title": "Winter",
            "copyright": { "isbn": "978-0-3", "year": 2027 },
            "section": [{ "count": "6.5", "level": "hard" }, { "clues": "30..20" }],
        });
        let file = Book::draft_to_toml(&draft).unwrap();
        assert!(Book::from_toml(&file).is_err());
        assert_eq!(Book::draft_from_toml(file.as_bytes()), Ok(draft));
    }

    #[test]
    fn a_file_typed_by_hand_gets_the_usual_forms_or_its_line() {
        let draft = |text: &str| Book::draft_from_toml(format!("version = 1\n{text}").as_bytes());
        assert_eq!(
            draft("lang = 'sk'\n[[section]]\nvariant = 'killer'\nclues = 24\nlevel = 'esy'"),
            Ok(json!({
                "language": "sk",
                "section": [{ "variant": ["killer"], "clues": "24..24", "level": "esy" }],
            }))
        );
        assert_eq!(draft("[[section]]\nfiles = 'a.txt'").unwrap_err().line, 3);
    }
}
