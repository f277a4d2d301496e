//! Books of version 1, in which `minutes`, `technique` and `ramp` meant something else.

use serde_json::Value;

use super::Book;

impl Book {
    /// Adds the keys with which the serde form of such a book keeps its puzzles and their order.
    #[doc(hidden)]
    pub fn upgrade_from_version_1(book: &mut Value) {
        if book["ramp"] == true {
            book["ramp_as_in_version_1"] = true.into();
        }
        for section in book.get_mut("section").and_then(Value::as_array_mut).into_iter().flatten() {
            if !section["minutes"].is_null() || !section["technique"].is_null() {
                section["as_in_version_1"] = true.into();
            }
        }
    }
}
