//! Lists in a sentence.

use std::fmt::Display;

/// "a, b and c", with `last` for "and".
fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(end) if !items.is_empty() => format!("{} {last} {end}", items.join(", ")),
        end => end.unwrap_or_default(),
    }
}

#[doc(hidden)]
pub fn all(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

pub(crate) fn any(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}
