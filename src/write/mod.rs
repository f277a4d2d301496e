//! Grids as text for people and for other programs. All of it reads back.

mod drawing;
mod model;

use std::borrow::Cow;

pub(crate) use drawing::{boxed, nine_lines, simple_sudoku};
pub(crate) use model::{MODEL_HEADING, dimacs, integer_program};

use crate::grid::Grid;

/// A web site that opens a puzzle from a link.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Player {
    #[default]
    Exchange,
    Wiki,
    Coach,
}

impl Player {
    pub const NAMED: [(&'static str, Player); 3] = [
        ("sudokuexchange", Player::Exchange),
        ("sudokuwiki", Player::Wiki),
        ("sudokucoach", Player::Coach),
    ];

    pub fn link(self, grid: &Grid) -> String {
        let address = match self {
            Player::Exchange => "https://sudokuexchange.com/play/?s=",
            Player::Wiki => "https://www.sudokuwiki.org/sudoku.htm?bd=",
            Player::Coach => "https://sudoku.coach/en/play/",
        };
        format!("{address}{}", with_zeros(grid))
    }
}

pub(crate) fn push_line(grid: &Grid, out: &mut Vec<u8>) {
    out.extend_from_slice(&grid.line());
    out.push(b'\n');
}

/// `1:02:03`
pub(crate) fn clock(seconds: f64) -> String {
    let seconds = seconds as u64;
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub(crate) fn with_zeros(grid: &Grid) -> String {
    grid.to_string().replace('.', "0")
}

pub(crate) const OPENSUDOKU_START: &str =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
pub(crate) const OPENSUDOKU_END: &str = "</opensudoku>\n";

pub(crate) fn opensudoku_game(grid: &Grid, name: Option<&str>) -> String {
    let note = name.map(|name| format!(" note=\"{}\"", escape_markup(name))).unwrap_or_default();
    format!("  <game data=\"{}\"{note} />\n", with_zeros(grid))
}

/// A user's text on one line, without the characters that command a terminal or reorder a line.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let is_command = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(is_command) {
        return Cow::Borrowed(text);
    }
    let stand_in = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_command(c) { stand_in(c) } else { c }).collect()
}

/// A user's text for XML, SVG or HTML, in an attribute or outside.
pub(crate) fn escape_markup(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn looks_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// Puts an apostrophe before text that a spreadsheet would run as a formula.
pub(crate) fn guard_formula(text: &str) -> Cow<'_, str> {
    if looks_like_formula(text) { Cow::Owned(format!("'{text}")) } else { Cow::Borrowed(text) }
}

/// Undoes [`guard_formula`].
pub(crate) fn unguard_formula(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(text)
}
