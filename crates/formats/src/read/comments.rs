//! What a line that starts with `#`, `%` or `//` is: mostly a comment, but `#` has other uses.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

use super::decoration::pattern;

/// The text of a comment. `#12` before a puzzle is its number, and starts none.
pub(super) fn text_of(line: &str) -> Option<&str> {
    static NUMBERED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^#\d{1,9}(?:[\s:;,)|]|\.\s)\s*(?:.*\s)?\S{16}"));
    let comment = ["#", "%", "//"].iter().find_map(|sign| line.strip_prefix(sign))?;
    let is_numbered = || {
        comment.starts_with(|c: char| c.is_ascii_digit()) && NUMBERED.is_match(line)
            || comment.split_once([' ', '\t']).is_some_and(|(number, rest)| {
                number.trim_end_matches([':', '.', ')']).parse::<u32>().is_ok()
                    && !super::line::read(0, rest).is_empty()
            })
    };
    (!line.starts_with('#') || !is_numbered()).then_some(comment)
}

/// SadMan's headers are `#` and a capital: `#D` is the description, and the others are no names.
pub(super) fn title_in(comment: &str) -> Option<&str> {
    match comment.as_bytes() {
        [b'U', b'h' | b'w', ..] => None,
        [_, b'a'..=b'z', ..] => Some(comment),
        [b'D', ..] => Some(&comment[1..]),
        [b'A' | b'B' | b'C' | b'H' | b'L' | b'N' | b'S' | b'T' | b'U', ..] => None,
        _ => Some(comment),
    }
}

/// Like `#N/A` or `#VALUE!`, in any language: a spreadsheet's formula that gave no result.
pub(super) fn is_a_failed_formula(field: &str) -> bool {
    let Some(word) = field.strip_prefix('#') else { return false };
    let is_shouted = |word: &str| {
        word.len() >= 3 && word.chars().all(|c| c.is_uppercase() || "/0_¡¿".contains(c))
    };
    ["N/A", "N/B", "N/D", "NV"].contains(&word)
        || word.strip_suffix(['!', '?']).is_some_and(is_shouted)
}

/// Turns `#` into a dot where it stands for a blank: in a long word or a whole row that has no other
/// blank. Alone at the start it is a comment's sign, unless the line is `inside_a_grid`.
pub(super) fn with_dots_for_hashes(line: &str, inside_a_grid: bool) -> Cow<'_, str> {
    static WORD: LazyLock<Regex> = LazyLock::new(|| pattern("[1-9A-G#]{36,}"));
    let are_blanks = |text: &str| {
        text.trim_start_matches(['#', ' ']).contains('#')
            && text.contains(|c: char| c.is_ascii_digit())
    };
    let hashes = memchr::memchr_iter(b'#', line.as_bytes()).count();
    let cells = || hashes + line.bytes().filter(u8::is_ascii_digit).count();
    if hashes > 0
        && line
            .bytes()
            .all(|byte| matches!(byte, b'1'..=b'9' | b'#' | b' ' | b'\t' | b',' | b';' | b'|'))
        && (cells() == 9 && inside_a_grid
            || cells() >= 4 && are_blanks(line) && !line.contains("  # "))
    {
        return line.replace('#', ".").into();
    } else if hashes < 8 {
        return line.into();
    }
    WORD.replace_all(line, |word: &Captures<'_>| match are_blanks(&word[0]) {
        true => word[0].replace('#', "."),
        false => word[0].to_string(),
    })
}
