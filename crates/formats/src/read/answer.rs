//! Somebody's answer to a puzzle, in one field of a table.

use engine::Grid;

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
