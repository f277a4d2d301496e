//! Puzzles written as one word: 81 cells, or 729 pencil marks.

use std::ops::Range;

use crate::grid::{Cell, Digit, DigitSet};
use crate::read::cells::{self, BLANK, Finding, Parsed};
use crate::read::decoration::{simplified, simplify};
use crate::read::{Cause, LeftOut};
use crate::solve::Puzzle;

/// A word this long that is nearly all cells is a puzzle or a damaged one.
pub(super) const LONG_WORD: usize = 20;
/// A time or a score at full precision is a long word too.
const LONGEST_DECIMAL: usize = "-1.234567890123456789e-100".len();

/// Each word that tries to be a puzzle, with where it stands.
pub(super) fn find(line: &str) -> Vec<(Range<usize>, Finding)> {
    let mut found: Vec<(Range<usize>, Finding)> = Vec::new();
    for span in long_words(line) {
        let (before, word, after) = (&line[..span.start], &line[span.clone()], &line[span.end..]);
        let Some(finding) = read(&simplified(word), before, after) else { continue };
        // After a puzzle, a word without blanks is its solution, whatever has happened to that.
        let is_solution = finding.is_err() && !word.contains(cells::is_blank) && !found.is_empty();
        found.extend((!is_solution).then_some((span, finding)));
    }
    found
}

/// Runs of letters, digits and blanks. A `+` between them is HoDoKu's mark for a player's entry.
fn long_words(line: &str) -> Vec<Range<usize>> {
    if line.len() < LONG_WORD {
        return Vec::new();
    }
    // In a link, `?` starts the query; elsewhere it may be a blank.
    let is_link = line.contains("://");
    let in_word = |c: char| match simplify(c) {
        '?' => !is_link,
        c => c.is_alphanumeric() || cells::is_blank(c) || c == '+' || c == '…',
    };
    let (mut words, mut start) = (Vec::new(), 0);
    // Most lines start with their puzzle.
    let skipped = line.bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b'.').count();
    for (at, c) in line[skipped..].char_indices().chain([(line.len() - skipped, ' ')]) {
        let at = skipped + at;
        if !in_word(c) {
            if at - start >= LONG_WORD {
                words.push(start..at);
            }
            start = at + c.len_utf8();
        }
    }
    words
}

fn read(word: &str, before: &str, after: &str) -> Option<Finding> {
    let is_hodoku = before.starts_with(':') && after.starts_with(':');
    if !is_hodoku && let Ok(grid) = word.parse::<crate::Grid>() {
        return Some(Ok(grid.into()));
    }
    if word.len() <= LONGEST_DECIMAL && word.contains('.') && word.parse::<f64>().is_ok() {
        return None;
    }
    let chars: Vec<char> = word.chars().filter(|&c| c != '+').collect();
    let cells: Vec<DigitSet> = chars.iter().filter_map(|&c| cells::of_char(c)).collect();
    let digits = cells.iter().filter(|&&cell| cell != BLANK).count();
    if chars.len() == 256 && digits > 0 && cells.len() > 180 {
        return Some(Err(Cause::OtherSize(16)));
    }
    if !tries_to_be_a_puzzle(&chars, cells.len(), digits) {
        return None;
    }
    if let Some(at) = chars.iter().position(|&c| cells::of_char(c).is_none()) {
        return Some(Err(Cause::Character(at, chars[at])));
    }
    Some(match cells.len() {
        81 if is_hodoku || word.contains('+') => Ok(hodoku(word, &cells, after)),
        81 => Ok(Parsed::new(&cells)),
        729 => pencil_marks(&cells),
        count @ 600..=850 => Err(Cause::MarkCount(count)),
        count => without_punctuation(&chars, &cells, before).ok_or(Cause::CellCount(count)),
    })
}

fn tries_to_be_a_puzzle(chars: &[char], cells: usize, digits: usize) -> bool {
    let kinds = || chars.iter().collect::<std::collections::BTreeSet<_>>().len();
    match chars.len() {
        ..LONG_WORD => false,
        729 => cells >= 729 - 72,
        _ if digits == 0 => false,
        // Nine digits and one letter: that letter was meant for the blank.
        81 => cells >= 70 || digits >= Puzzle::FEWEST_CLUES && kinds() <= 10,
        length => cells >= length - length / 10,
    }
}

/// Takes off emphasis and the end of a sentence. Where those are the word's own sign for a blank,
/// the reading is in doubt.
fn without_punctuation(chars: &[char], cells: &[DigitSet], before: &str) -> Option<Parsed> {
    let extra = chars.len().checked_sub(81).filter(|&extra| extra <= 6)?;
    let is_in_sentence =
        before.ends_with(char::is_whitespace) && before.contains(char::is_alphabetic);
    (0..=extra).find_map(|start| {
        let (opening, word, closing) =
            (&chars[..start], &chars[start..start + 81], &chars[start + 81..]);
        let is_punctuation = opening.iter().all(|c| "*_".contains(*c))
            && closing.iter().all(|c| "*_.?".contains(*c));
        let is_sure = opening.iter().chain(closing).all(|c| !word.contains(c));
        let parsed = Parsed::new(&cells[start..start + 81]);
        (is_punctuation && (is_sure || is_in_sentence && parsed.is_proper())).then_some(parsed)
    })
}

/// In HoDoKu's library format, `+5` is a player's entry. The next field has the candidates that
/// the player has struck, each as its digit, row and column.
fn hodoku(word: &str, cells: &[DigitSet], after: &str) -> Parsed {
    let (mut parsed, mut marks) = (Parsed::new(cells), cells::blanks_as_all(cells));
    let mut cell = 0;
    for part in word.split_inclusive('+') {
        cell += part.trim_end_matches('+').len();
        if part.ends_with('+') && cell < 81 {
            parsed.grid.set(Cell::at(cell), None);
        }
    }
    let struck = after.strip_prefix(':').and_then(|rest| rest.split(':').next());
    for code in struck.unwrap_or_default().split_whitespace() {
        if let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = code.as_bytes() {
            let [digit, row, column] = [digit, row, column].map(|byte| usize::from(byte - b'1'));
            if cells[9 * row + column] == BLANK {
                marks[9 * row + column].remove(Digit::at(digit));
            }
        }
    }
    match (word.contains('+'), marks == cells::blanks_as_all(cells)) {
        (true, _) => parsed.with_marks(&marks, LeftOut::Entries),
        (false, false) => parsed.with_marks(&marks, LeftOut::StruckCandidates),
        (false, true) => parsed,
    }
}

/// Nine characters a cell, with each candidate in its own place.
fn pencil_marks(marks: &[DigitSet]) -> Finding {
    let cell = |(cell, marks): (Cell, &[DigitSet])| {
        let digits: DigitSet = Digit::all().filter(|digit| marks[digit.index()] != BLANK).collect();
        let is_in_place = digits.iter().all(|digit| marks[digit.index()].contains(digit));
        if is_in_place { Ok(digits) } else { Err(Cause::MarkOutOfPlace(cell)) }
    };
    Ok(Parsed::of_marks(
        &Cell::all().zip(marks.chunks(9)).map(cell).collect::<Result<Vec<_>, _>>()?,
    ))
}
