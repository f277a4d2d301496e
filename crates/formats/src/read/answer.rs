//! Somebody's answer to a puzzle, in one field of a table.

use std::sync::LazyLock;

use engine::Grid;
use regex_lite::Regex;

use super::decoration::pattern;
use super::{Cause, ReadError, Reader};

/// The last grid in a text, which may repeat the puzzle and reason about it first. An empty text is a
/// grid without a digit. Its size, its digits and its rules are not checked.
///
/// ```
/// let puzzle = ".1....2..3....3.".parse()?;
/// let answer = ninefold::read::answer("[[2,1,4,3], [3,4,2,1], [4,3,1,2], [1,2,3,0]]", &puzzle)?;
/// assert_eq!(answer.cells(), "214334214312123.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If it does not end with a grid.
pub fn answer(text: &str, puzzle: &Grid) -> Result<Grid, Cause> {
    match Grid::from_cells(text.trim()) {
        Ok(grid) => Ok(grid),
        Err(_) if text.trim().is_empty() => Ok(Grid::blank(puzzle.kind())),
        // A puzzle that lacks a cell may be mended, but an answer is as it is.
        Err(_) if text.trim().bytes().all(|byte| byte == b'.' || byte.is_ascii_digit()) => {
            Err(Cause::OtherSize(text.trim().len(), puzzle.values().len()))
        }
        Err(_) => {
            let text = without_labels(text);
            let mut reader = Reader::new(text.as_bytes()).expecting_size(puzzle.size());
            reader.found.takes_solutions = true;
            match reader.last() {
                Some(Ok(record)) => Ok(record.grid),
                Some(Err(ReadError::Record(_, cause))) => Err(cause),
                _ => Err(Cause::NoGrid),
            }
        }
    }
}

/// In a file, a grid under `<answer>`, `"solution":` or `####` would be passed over as no puzzle.
fn without_labels(text: &str) -> String {
    static TAG: LazyLock<Regex> = LazyLock::new(|| pattern(r"</?[A-Za-z]\w*>"));
    static KEY: LazyLock<Regex> = LazyLock::new(|| pattern(r#"[{,]\s*"[^"\n]*"\s*:\s*(["\[])"#));
    static HEADING: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?m)^ *#+ ([^#\n]*)$"));
    let between_tags = if text.contains("</td>") { "$0" } else { "\n" };
    let text = TAG.replace_all(text, between_tags).replace("\\n", "\n");
    HEADING.replace_all(&KEY.replace_all(&text, "\n$1"), "$1").into()
}
