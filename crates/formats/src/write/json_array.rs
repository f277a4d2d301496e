//! JSON Lines as one array, which is what a `.json` file has to be.

use std::path::Path;

use super::gzip;

/// Turns lines of JSON into one array as they come, with an item on each line.
///
/// ```
/// let mut array = ninefold::write::JsonArray::default();
/// let text = [array.items(b"{\"a\":1}\n{\"a\""), array.items(b":2}\n"), array.end().into()].concat();
/// assert_eq!(text, b"[\n{\"a\":1},\n{\"a\":2}\n]\n");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JsonArray {
    has_begun: bool,
    is_inside_an_item: bool,
}

impl JsonArray {
    /// Whether JSON in a file of this name is one array. Under any other it is one object a line.
    pub fn is_for(path: &Path) -> bool {
        gzip::inner_name(path).extension().is_some_and(|end| end.eq_ignore_ascii_case("json"))
    }

    /// The next part of the array. A line may go on in the next call.
    pub fn items(&mut self, lines: &[u8]) -> Vec<u8> {
        let mut out = Vec::with_capacity(lines.len() + lines.len() / 32);
        for line in lines.split_inclusive(|&byte| byte == b'\n') {
            if !self.is_inside_an_item {
                out.extend(if self.has_begun { b",\n" } else { b"[\n" });
            }
            let whole = line.strip_suffix(b"\n");
            out.extend(whole.unwrap_or(line));
            *self = JsonArray { has_begun: true, is_inside_an_item: whole.is_none() };
        }
        out
    }

    /// What closes it.
    pub fn end(self) -> &'static [u8] {
        if self.has_begun { b"\n]\n" } else { b"[]\n" }
    }
}
