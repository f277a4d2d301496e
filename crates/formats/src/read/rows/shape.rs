//! What one line of a drawing is: a rule, a row or prose.

use super::row::Row;
use super::split::cells_of;
use crate::read::decoration::{BRACKETS, strip};
use crate::read::symbol::Symbol;
use std::iter::once_with;

pub(in crate::read) enum Shape {
    /// Only the characters of frames, and brackets.
    Rule,
    Row(Row),
    Prose,
}

impl Shape {
    pub fn is_a_whole_row(&self) -> bool {
        matches!(self, Shape::Row(row) if row.is_whole())
    }

    pub fn of(line: &str) -> Shape {
        let text = strip(line);
        if text.contains(['=', '+']) && text.bytes().all(|byte| b"=+-| >".contains(&byte)) {
            return Shape::Rule;
        }
        let comments: &[&str] =
            if text.contains(['/', '#', '%']) { &[" //", " #", " %", "/*"] } else { &[] };
        let code = comments
            .iter()
            .fold(&*text, |text, sign| text.split_once(sign).map_or(text, |(code, _comment)| code));
        let parts = in_brackets(code).into_iter().chain(after_bullet(code)).chain([code]);
        let parts = parts.chain(once_with(|| after_label(code)).flatten());
        let mut rows = parts.filter_map(|part| Some((part, cells_of(part)?)));
        let first = rows.next();
        let row = match first {
            Some((_, ref row)) if row.is_sound(9) => first,
            _ => rows.find(|(_, row)| row.is_sound(9)).or(first),
        };
        let is_frame = |c: char| " \t-=+|*.:;,'_~#/\\!>".contains(c) || BRACKETS.contains(&c);
        let has_stroke =
            || code.contains(['-', '=', '+', '~']) || code.contains("***") || code.contains("___");
        match row {
            Some((_, row)) if row.digits() > 0 => Shape::Row(row),
            Some((part, row))
                if (row.is_whole() || row.is_from_a_sheet) && !part.contains(['+', '=']) =>
            {
                let is_bare = row.stray.is_none() && !part.contains(['0', '.']);
                Shape::Row(Row {
                    is_bare,
                    may_be_a_rule: is_bare && has_stroke() && !part.contains('1'),
                    ..row
                })
            }
            _ if code.chars().all(is_frame) && (has_stroke() || !code.contains('.')) => Shape::Rule,
            Some((_, row)) => Shape::Row(row),
            None => Shape::Prose,
        }
    }
}

/// The one stretch between brackets that holds nearly all the cells, as in `int b[9][9] = {{5, 3`.
fn in_brackets(text: &str) -> Option<&str> {
    const FEWEST_CELLS: usize = 6;
    if !text.contains(BRACKETS) {
        return None;
    }
    let size =
        |part: &str| part.chars().filter(|&c| c == ',' || Symbol::plain_char(c).is_some()).count();
    let digits = |part: &str| part.bytes().filter(u8::is_ascii_digit).count();
    let best = text.split(BRACKETS).max_by_key(|part| size(part))?;
    let is_row = cells_of(best).is_some_and(|row| {
        row.cells.len() >= FEWEST_CELLS || row.is_whole() && row.is_from_a_sheet
    });
    (is_row && digits(text) - digits(best) < FEWEST_CELLS).then_some(best)
}

/// What follows the bullet of a list in YAML or Markdown. Before cells that are set apart, a dash is
/// a blank like them.
fn after_bullet(text: &str) -> Option<&str> {
    let rest = text.trim_start().strip_prefix(['-', '*'])?.strip_prefix(' ')?.trim();
    let is_an_item = !rest.contains(['-', '*']) || !rest.contains(' ');
    (is_an_item
        && cells_of(rest)
            .is_some_and(|row| row.is_whole() && (row.cells.len() == 9 || !rest.contains(' ')))
        && (!rest.contains(' ') || rest.contains(['.', '0', '_'])))
    .then_some(rest)
}

/// What follows a row's name, as in `A | 1 2 3`, `r4: 1 2 3` or `Row 4 = 1 2 3`.
fn after_label(text: &str) -> Option<&str> {
    let text = text.trim_start_matches([' ', '\t', '>']);
    let end = text.find([':', '=']).or(text.find([' ', '|']))?;
    let (label, rest) = (text[..end].trim_end(), text[end..].trim_start_matches([' ', ':', '=']));
    let is_label = match label.as_bytes() {
        [letter] => letter.is_ascii_alphabetic(),
        [first, .., last] => first.is_ascii_alphabetic() && last.is_ascii_digit(),
        [] => false,
    };
    let is_first_of_nine = rest.starts_with('|') && rest.matches('|').count() == 8;
    (is_label && !is_first_of_nine && cells_of(rest).is_some_and(|row| row.is_sound(9)))
        .then_some(rest)
}
