//! The cells of other sizes: numbers up to 16, and letters.

use crate::read::cells::{self, BLANK};
use crate::read::decoration::{BRACKETS, strip, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::read) enum Symbol {
    Blank,
    /// Mostly a blank, but the first digit of some 16x16 grids.
    Zero,
    Number(u8),
    /// From 1 for A.
    Letter(u8),
}

impl Symbol {
    pub fn of(text: &str) -> Option<Symbol> {
        let text = text.trim().trim_matches(BRACKETS).trim().trim_matches('\'');
        match text.strip_suffix(".0").unwrap_or(text).as_bytes() {
            b"0" => Some(Symbol::Zero),
            [letter @ (b'A'..=b'P' | b'a'..=b'p')] => {
                Some(Symbol::Letter(letter.to_ascii_uppercase() - b'A' + 1))
            }
            [b'1', last @ b'0'..=b'6'] | [b'1', last @ b'0'..=b'6', b'.'] => {
                Some(Symbol::Number(last - b'0' + 10))
            }
            _ => cells::of_field(text).map(|cell| {
                if cell == BLANK {
                    Symbol::Blank
                } else {
                    Symbol::Number(cell.iter().fold(0, |_, digit| digit.get()))
                }
            }),
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Symbol::Blank | Symbol::Zero)
    }

    /// Whether a grid of this size may have it, under some way to write its digits.
    pub fn fits(self, size: usize) -> bool {
        if let Symbol::Number(value) | Symbol::Letter(value) = self {
            usize::from(value) <= size
        } else {
            true
        }
    }
}

/// The cells of a text, as fields, words or characters: the first way that gives a number which
/// `is_wanted`.
pub(in crate::read) fn symbols(
    text: &str,
    is_wanted: impl Fn(usize) -> bool,
) -> Option<Vec<Symbol>> {
    let text = strip(text);
    let text = text.trim_matches([' ', '\r', '\n']);
    let read = |parts: &mut dyn Iterator<Item = &str>| {
        parts
            .take(257)
            .map(Symbol::of)
            .collect::<Option<Vec<Symbol>>>()
            .filter(|symbols| is_wanted(symbols.len()))
    };
    // A list may end in its separator, and a table has one at both ends.
    let fields = |separator: char| {
        let ended = text.trim_end_matches([';', ' ']).strip_suffix(separator);
        let texts = [ended.and_then(|text| text.strip_prefix('|')), Some(text), ended];
        texts
            .into_iter()
            .flatten()
            .filter(|text| text.contains(separator))
            .find_map(|text| read(&mut text.split(separator)))
    };
    let are_even = || words(text).zip(words(text).skip(1)).all(|(a, b)| a.len() == b.len());
    let characters = || {
        let symbols = read(&mut words(text).flat_map(|word| word.split_inclusive(|_| true)))?;
        are_even().then_some(symbols)
    };
    // Four boxes of `12` would pass for a row of four.
    let fits = |symbols: &Vec<Symbol>| {
        symbols.len() > 16 || symbols.iter().all(|symbol| symbol.fits(symbols.len()))
    };
    let worded = read(&mut words(text));
    [',', ';', '\t', '|']
        .into_iter()
        .filter_map(fields)
        .find(fits)
        .or(worded.clone().filter(fits))
        .or_else(characters)
        .or(worded)
}

/// The digits of a whole grid, and whether they were written in other symbols than 1 to 9 and A to G.
pub(super) fn values(symbols: &[Symbol]) -> (Vec<u8>, bool) {
    let has = |test: fn(Symbol) -> bool| symbols.iter().copied().any(test);
    let are_letters = !has(|symbol| matches!(symbol, Symbol::Number(_)))
        && has(|symbol| matches!(symbol, Symbol::Letter(_)))
        && (symbols.len() <= 81
            || has(|symbol| matches!(symbol, Symbol::Letter(4..))) && symbols.len() < 256
            || has(|symbol| matches!(symbol, Symbol::Letter(8..))));
    let is_from_zero = symbols.len() == 256
        && has(|symbol| symbol == Symbol::Zero)
        && has(|symbol| symbol == Symbol::Blank)
        && !has(|symbol| matches!(symbol, Symbol::Letter(7..) | Symbol::Number(16)));
    let value = |symbol: &Symbol| match *symbol {
        Symbol::Blank => 0,
        Symbol::Letter(place) if are_letters => place,
        Symbol::Zero => u8::from(is_from_zero),
        Symbol::Number(value) => value + u8::from(is_from_zero),
        Symbol::Letter(place) => 9 + place + u8::from(is_from_zero),
    };
    (symbols.iter().map(value).collect(), are_letters || is_from_zero)
}
