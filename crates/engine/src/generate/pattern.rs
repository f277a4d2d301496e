//! The cells that are to hold a puzzle's clues.

use std::fmt;
use std::str::FromStr;

use crate::classic::{Cell, CellSet, House};
use crate::names::{ParseNameError, serde_as_text};

const BLANKS: &str = ".0_-·□ ";

/// Exactly the cells that have clues. It displays as 81 characters, with `x` for a clue.
///
/// It is read from those, from a puzzle, or from a drawing on nine lines. `.`, `0`, `_` and `-` are
/// blanks, and so are spaces and empty fields if a drawing has no other. Any other sign is a clue.
///
/// ```
/// let drawn: ninefold::CluePattern = "# # # . . . # # #\n".repeat(9).parse()?;
/// assert_eq!(drawn.to_string(), "xxx...xxx".repeat(9));
/// # Ok::<(), ninefold::ParseNameError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CluePattern(#[doc(hidden)] pub CellSet);

impl CluePattern {
    /// Two lines without clues in one band or stack, which could trade places in any solution.
    pub(super) fn empty_neighbours(self) -> Option<[House; 2]> {
        let empty: Vec<House> =
            House::all().skip(9).filter(|line| !line.cells().meets(self.0)).collect();
        empty
            .windows(2)
            .map(|pair| [pair[0], pair[1]])
            .find(|[a, b]| a.index() / 3 == b.index() / 3)
    }

    /// Short enough for an id.
    pub(super) fn to_hex(self) -> String {
        format!("{:x}", self.0.bits())
    }

    pub(super) fn from_hex(text: &str) -> Option<CluePattern> {
        let cells = CellSet::from_bits(u128::from_str_radix(text, 16).ok()?);
        cells.is_within(CellSet::ALL).then_some(CluePattern(cells))
    }
}

impl fmt::Display for CluePattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(
            &Cell::all()
                .map(|cell| if self.0.contains(cell) { 'x' } else { '.' })
                .collect::<String>(),
        )
    }
}

impl FromStr for CluePattern {
    type Err = ParseNameError;

    fn from_str(text: &str) -> Result<CluePattern, ParseNameError> {
        let cells = written_out(text).or_else(|| with_blanks_left_out(text));
        let expected =
            "a pattern: 81 cells or nine rows of nine, with x for a clue and . for a blank";
        let cells = cells.ok_or_else(|| {
            ParseNameError::new(&text.chars().take(20).collect::<String>(), expected)
        })?;
        Ok(CluePattern(
            Cell::all().zip(cells).filter(|&(_, is_clue)| is_clue).map(|(cell, _)| cell).collect(),
        ))
    }
}

serde_as_text!(CluePattern);

fn is_clue(sign: char) -> bool {
    !BLANKS.contains(sign)
}

fn written_out(text: &str) -> Option<Vec<bool>> {
    let is_frame = |c: char| c.is_whitespace() || "|,;".contains(c) || ('─'..='╿').contains(&c);
    let is_rule = |line: &str| {
        line.contains("--")
            && line.chars().all(|c| is_frame(c) || "-+".contains(c))
            && text.contains(['.', '0', '_'])
    };
    let row =
        |line: &str| line.chars().filter(|&c| !is_frame(c)).map(is_clue).collect::<Vec<bool>>();
    let mut rows: Vec<Vec<bool>> =
        text.split(['\n', '\r']).filter(|line| !is_rule(line)).map(row).collect();
    rows.retain(|row| !row.is_empty());
    let is_even = rows.iter().all(|row| row.len() == rows[0].len());
    Some(rows.concat()).filter(|cells| is_even && cells.len() == 81)
}

fn with_blanks_left_out(text: &str) -> Option<Vec<bool>> {
    let is_sheet = text.contains([',', ';', '\t']);
    let row = |line: &str| {
        let mut row: Vec<bool> = match is_sheet {
            true => line.split([',', ';', '\t']).map(|field| field.contains(is_clue)).collect(),
            false => line.trim_end().chars().map(is_clue).collect(),
        };
        // Among written blanks, a short row has lost a cell.
        let fits = row.len() == 9 || row.len() < 9 && !line.contains(|c| c != ' ' && !is_clue(c));
        row.resize(9, false);
        fits.then_some(row)
    };
    let rows: Vec<Vec<bool>> = text.lines().map(row).collect::<Option<_>>()?;
    (rows.len() >= 9 && !rows[9..].concat().contains(&true)).then(|| rows[..9].concat())
}
