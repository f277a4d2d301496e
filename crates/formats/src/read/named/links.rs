//! Links to web players. The words of the address tell the rules of the cells in it.

use std::iter::repeat_n;
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex_lite::Regex;

use super::Spanned;
use crate::read::Cause;
use crate::read::cells::{Parsed, Reading};
use crate::read::decoration::pattern;
use crate::read::joined;
use crate::read::rules::{Key, Stated, Sums, is_a_map};
use crate::read::symbol::Symbol;

/// Every link to these is a puzzle, though it may be no more than a name on their server.
const SETTERS_SITES: [&str; 3] = ["sudokupad.", "f-puzzles.", "crackingthecryptic.com/sudoku"];
/// A longer word of a link is data.
const LONGEST_WORD: usize = 24;

pub(super) fn find(line: &str) -> Vec<Spanned> {
    static LINK: LazyLock<Regex> = LazyLock::new(|| pattern(r#"\w*://(?:[^\s"<>,;]|,\d{81})*"#));
    if !line.contains("://") {
        return Vec::new();
    }
    LINK.find_iter(line).filter_map(|link| Some((link.range(), read(link.as_str())?))).collect()
}

/// Nothing if it only points to a page.
fn read(link: &str) -> Option<Reading> {
    static EXCHANGE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"sudokuexchange\.com/play/?\?(?:\S*?&)?s=([0-9A-Za-x]+)"));
    static CODE: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"://[^/\s]*(?:sudoku|puzzle)\S*?[0-9A-Za-z+%]{60,}"));
    let text = percent_decode_str(link).decode_utf8_lossy();
    let (mut stated, data) = rules_and_data(&text);
    if let Some(&[colours, sums]) = data.get(..2).filter(|_| stated.is_a_killer())
        && let Some(sums) = two_digit_numbers(sums).filter(|sums| sums.len() == colours.len())
    {
        stated.merge(Stated::of_cage_map(colours.chars().map(String::from).collect()));
        stated.merge(Sums::InCells(sums).into());
        return Some(stated.alone());
    }
    let mut words = joined::find(&text);
    if let Some(map) = data.iter().find(|word| is_a_map(word.as_bytes())) {
        stated.merge(Stated::of_map(map.chars().map(String::from).collect()));
        words.retain(|(span, _)| &text[span.clone()] != *map);
    }
    let grids = words.iter().filter_map(|(_, reading)| reading.as_ref().ok());
    let reading = match (grids.min_by_key(|parsed| parsed.grid.clues()), EXCHANGE.captures(link)) {
        (Some(sparsest), _)
            if sparsest.size() >= 9 || stated.is_complete() && !stated.is_empty() =>
        {
            Ok(sparsest.clone())
        }
        (_, Some(code)) => Parsed::of_list(&sudoku_exchange(&code[1])),
        _ if CODE.is_match(link) || SETTERS_SITES.iter().any(|site| link.contains(site)) => {
            Err(Cause::UnknownLink)
        }
        _ => words.pop()?.1,
    };
    Some(reading.and_then(|parsed| stated.added_to(parsed)))
}

/// The rules that its path and its parameters name, and its long words.
fn rules_and_data(link: &str) -> (Stated, Vec<&str>) {
    let mut stated = Stated::default();
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let (host, rest) = address.split_once('/').unwrap_or((address, ""));
    let sudoku_words = host.split('.').filter(|word| word.contains("sudoku"));
    for part in sudoku_words.chain(rest.split(['/', '?', '&', '#'])) {
        match part.split_once('=') {
            Some((key, value)) if value.len() <= LONGEST_WORD => {
                Key::of(key).into_iter().for_each(|role| _ = stated.add(role, key, value));
            }
            None if part.len() <= LONGEST_WORD && part != "x" => {
                stated.add_names(part.split('.').next().unwrap_or(part), false);
            }
            _ => {}
        }
    }
    let words = rest.split(|c: char| !c.is_ascii_alphanumeric());
    (stated, words.filter(|word| word.len() > LONGEST_WORD).collect())
}

fn two_digit_numbers(text: &str) -> Option<Vec<u16>> {
    text.as_bytes().chunks(2).map(|pair| str::from_utf8(pair).ok()?.parse().ok()).collect()
}

/// Each character counts from 0 to 59 through the digits, the capitals and the small letters. The
/// units are a cell, and the tens the blanks after it.
fn sudoku_exchange(code: &str) -> Vec<Symbol> {
    let cells = |c: char| {
        let value = c.to_digit(36).unwrap_or(0) + if c.is_lowercase() { 26 } else { 0 };
        let cell = char::from_digit(value % 10, 10).and_then(Symbol::plain_char);
        cell.into_iter().chain(repeat_n(Symbol::Blank, value as usize / 10))
    };
    code.chars().flat_map(cells).collect()
}
