//! JSON and JSON Lines as trees.
//!
//! Values stay unparsed text until they are needed. That keeps memory near the size of the
//! document, and a value's address tells its place.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::{Content, Failure, LineCounter, Node, counted, with_columns};
use crate::read::decoration::pattern;
use crate::read::finding::Finding;
use crate::read::role::Columns;
use crate::read::rows::Shape;
use crate::read::{Cause, MAX_ITEMS, MAX_LINE, MAX_NESTING};

/// Whether text starts as JSON does, rather than as `[Puzzle]` or `[code]`.
fn starts_like_json(text: &str) -> bool {
    let mut chars = text.chars().filter(|c| !c.is_whitespace());
    match (chars.next(), chars.next()) {
        (Some('{'), second) => matches!(second, None | Some('"' | '}' | '/')),
        (Some('['), second) => {
            matches!(second, None | Some('[' | '{' | '"' | ']' | '0'..='9' | 'n' | '/'))
        }
        _ => false,
    }
}

fn is_valid(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Whether an input that starts with `head` is one document, rather than a value to a line.
pub(super) fn is_document(head: &str) -> bool {
    let mut lines = head.lines().filter(|line| !line.trim().is_empty());
    let first = lines.next().unwrap_or_default();
    let is_object = |line: &str| line.starts_with('{') && is_valid(line);
    let is_cut_record = first.starts_with("{\"")
        && lines.next().is_some_and(is_object)
        && !first.trim_end().ends_with('[');
    let goes_on = serde_json::from_str::<IgnoredAny>(first).is_err_and(|error| error.is_eof());
    starts_like_json(head) && (first.len() > MAX_LINE || goes_on && !is_cut_record)
}

/// Whether a document that starts with `head` is a list with a whole item on each line, as ninefold
/// writes it. Such a one can be read line by line, however long it is.
pub(super) fn has_an_item_a_line(head: &str) -> bool {
    let mut lines = head.lines().map(str::trim);
    lines.next() == Some("[")
        && lines
            .next()
            .and_then(|line| line.strip_suffix(','))
            .is_some_and(|item| item.len() > 16 && is_valid(item))
}

/// Whether a line is a value of its own or a damaged object, rather than one row of a grid.
pub(in crate::read) fn is_record(line: &str) -> bool {
    let is_row = || matches!(Shape::of(line), Shape::Row(row) if row.cells.len() < 30);
    match line.as_bytes() {
        [b'{', b'"' | b' ', ..] => starts_like_json(line) && line.contains(':'),
        [b'[', .., b']'] if line[1..].trim_start().starts_with("{\"") => true,
        [b'[', .., b']'] => is_valid(line) && (line.len() > 100 || !is_row()),
        _ => false,
    }
}

/// Comments, commas before a closing bracket, and Python's `NaN` and `Infinity` are let pass.
pub(in crate::read) fn read(
    text: &str,
    first_line: u64,
    columns: Columns,
) -> Result<Vec<Finding>, Failure> {
    static NO_NUMBER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r#"("\s*:\s*)(NaN|-?Infinity)\b"#));
    if let Some((offset, cause)) = over_a_limit(text) {
        let line = LineCounter::new(first_line).at(text, offset);
        return Err(Failure { line, cause, is_cut_short: false });
    }
    read_strictly(text, first_line, columns).or_else(|failure| {
        let mut plain = NO_NUMBER.replace_all(text, "${1}null").into_owned();
        let is_changed = json_strip_comments::strip(&mut plain).is_ok() && plain != text;
        if is_changed { read_strictly(&plain, first_line, columns) } else { Err(failure) }
    })
}

fn read_strictly(
    document: &str,
    first_line: u64,
    columns: Columns,
) -> Result<Vec<Finding>, Failure> {
    let values = serde_json::Deserializer::from_str(document).into_iter::<&RawValue>();
    let values: Vec<&RawValue> =
        values.take(MAX_ITEMS).collect::<Result<_, _>>().map_err(|error| {
            let why = error.to_string();
            let why = format!(
                "{} at column {}",
                why.split(" at line ").next().unwrap_or_default(),
                error.column()
            );
            let line = first_line + error.line().max(1) as u64 - 1;
            Failure { line, cause: Cause::Damaged("JSON", why), is_cut_short: error.is_eof() }
        })?;
    if values.len() == MAX_ITEMS {
        return Err(Failure {
            line: first_line,
            cause: Cause::TooManyItems("JSON"),
            is_cut_short: false,
        });
    }
    let (mut lines, mut all) = (LineCounter::new(first_line), Vec::new());
    for value in values {
        let value = Value { raw: value.get(), document };
        let findings = match columns {
            Columns::Dropped => super::read(&value, document, &mut lines),
            _ => {
                counted(with_columns(&value, columns == Columns::WithAnswers), document, &mut lines)
            }
        };
        if findings.is_empty() {
            all.push(Finding {
                line: lines.at(document, value.source().0),
                ..super::missing(&value)
            });
        }
        all.extend(findings);
    }
    Ok(all)
}

/// Checked first, because the walk recurses, and holds all the items of a list at once.
fn over_a_limit(document: &str) -> Option<(usize, Cause)> {
    let (mut items, mut in_string, mut escaped) = (Vec::<usize>::new(), false, false);
    for (at, byte) in document.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' if items.len() == MAX_NESTING => return Some((at, Cause::TooDeep("JSON"))),
            b'[' | b'{' => items.push(1),
            b']' | b'}' => drop(items.pop()),
            b',' => items.last_mut().into_iter().for_each(|count| *count += 1),
            _ => continue,
        }
        if items.last() > Some(&MAX_ITEMS) {
            return Some((at, Cause::TooManyItems("JSON")));
        }
    }
    None
}

struct Value<'a> {
    raw: &'a str,
    document: &'a str,
}

impl<'a> Node for Value<'a> {
    const KEYS_ARE_NAMES: bool = true;

    fn source(&self) -> (usize, &str) {
        (self.raw.as_ptr().addr() - self.document.as_ptr().addr(), self.raw)
    }

    fn content(&self) -> Content<Value<'a>> {
        let node = |value: &'a RawValue| Value { raw: value.get(), document: self.document };
        match self.raw.as_bytes().first() {
            Some(b'[') => {
                let items: Vec<&RawValue> = serde_json::from_str(self.raw).unwrap_or_default();
                Content::List(items.into_iter().map(node).collect())
            }
            Some(b'{') => {
                let Members(members) = serde_json::from_str(self.raw).unwrap_or_default();
                Content::Map(members.into_iter().map(|(key, value)| (key, node(value))).collect())
            }
            Some(b'"') => {
                Content::Text(serde_json::from_str(self.raw).unwrap_or_else(|_| self.raw.into()))
            }
            _ => Content::Text(self.raw.into()),
        }
    }
}

/// In their order, and with a key twice if it is there twice.
#[derive(Default)]
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'de> serde::Deserialize<'de> for Members<'de> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members::default())
    }
}

impl<'de> serde::de::Visitor<'de> for Members<'de> {
    type Value = Members<'de>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: serde::de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
