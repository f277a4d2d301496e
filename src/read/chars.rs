//! What single characters mean.

use std::borrow::Cow;

/// The ASCII character that stands in for a full-width, box-drawing or typographic one.
pub(super) fn simplify(c: char) -> char {
    match c {
        '\0'..='\x7f' => c,
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '·' | '•' | '・' | '∙' | '□' => '.',
        '–' | '—' | '−' => '-',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '=',
        '\u{feff}' | '\u{200b}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Simplifies a line. Each character stays one character, but for `…`, which a word processor
/// makes of three blanks.
pub(super) fn simplified(line: &str) -> Cow<'_, str> {
    if line.is_ascii() {
        return Cow::Borrowed(line);
    }
    Cow::Owned(line.replace('…', "...").chars().map(simplify).collect())
}

pub(super) fn is_blank(c: char) -> bool {
    matches!(c, '0' | '.' | '_' | '*' | '-' | 'x' | 'X' | '?')
}

/// The cell that a character stands for, with 0 for a blank.
pub(super) fn cell_value(c: char) -> Option<u8> {
    match c {
        '1'..='9' => Some(c as u8 - b'0'),
        _ => is_blank(c).then_some(0),
    }
}

/// A field of a spreadsheet or an element of a list as one cell. Data frames write 5 as `5.0`.
pub(super) fn field_value(field: &str) -> Option<u8> {
    let field = field.trim().trim_matches(['"', '\'']).trim();
    let field = field.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(field);
    let mut chars = field.chars();
    match (chars.next(), chars.next()) {
        (None, _) => Some(0),
        (Some(c), None) => cell_value(c),
        _ => {
            ["null", "none", "nan"].iter().any(|word| field.eq_ignore_ascii_case(word)).then_some(0)
        }
    }
}

/// The start of a user's text, short enough to quote in a message.
pub(super) fn quoted(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// The cause for a grid with this many rows and columns, if that is a Sudoku of another size.
pub(super) fn other_size(side: usize) -> Option<String> {
    let known = [4, 6, 12, 16, 25].contains(&side);
    known.then(|| format!("this is a {side}x{side} grid; only 9x9 is supported"))
}
