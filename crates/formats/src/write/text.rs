//! Users' text, made safe for where it goes.

use std::borrow::Cow;

/// A user's text on one line, without the characters that command a terminal or reorder a line.
///
/// ```
/// assert_eq!(ninefold::write::printable("two\nlines\x1b[2J"), "two lines\u{fffd}[2J");
/// ```
#[doc(hidden)]
pub fn printable(text: &str) -> Cow<'_, str> {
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
#[doc(hidden)]
pub fn escape_markup(text: &str) -> String {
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
pub(super) fn guard_formula(text: &str) -> Cow<'_, str> {
    if looks_like_formula(text) { Cow::Owned(format!("'{text}")) } else { Cow::Borrowed(text) }
}

/// A field as it was, unless a spreadsheet or a terminal would act on it.
pub(super) fn harmless(field: &str) -> Cow<'_, str> {
    let is_layout = |c: char| "\t\n\r".contains(c);
    let is_a_number = field.parse::<f64>().is_ok_and(f64::is_finite)
        || field.replacen(',', ".", 1).parse::<f64>().is_ok_and(f64::is_finite);
    if is_a_number || !looks_like_formula(field) && matches!(printable(field), Cow::Borrowed(_)) {
        return field.into();
    }
    let part = |part: &str| {
        let text = part.trim_end_matches(is_layout);
        format!("{}{}", printable(text), &part[text.len()..])
    };
    guard_formula(&field.split_inclusive(is_layout).map(part).collect::<String>())
        .into_owned()
        .into()
}

/// Undoes [`guard_formula`].
pub(crate) fn unguard_formula(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(text)
}
