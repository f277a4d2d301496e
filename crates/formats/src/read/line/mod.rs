//! Whole puzzles on one line, with names, ratings or source code around them.

mod spaced;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::Cause;
use super::cells::{Doubt, Parsed, Reading, Spanned, of_another_size};
use super::decoration::{pattern, simplify};
use super::finding::Finding;
use super::rules::{Stated, map_in};
use super::symbol::{Symbol, is_a_blank};
use super::{joined, named};

/// Several puzzles on a line share its text as their name only if that is short.
const LONGEST_SHARED_NAME: usize = 100;

/// Whether a text was meant as a puzzle rather than as the name of a file, however mistyped it is.
///
/// ```
/// assert!(ninefold::read::resembles_a_puzzle("23...5.1..1.8...92"));
/// assert!(!ninefold::read::resembles_a_puzzle("puzzles-2031-04-09.txt"));
/// ```
#[doc(hidden)]
pub fn resembles_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| Symbol::plain_char(simplify(c)).is_some()).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !is_a_blank(c)).count();
    let may_be_a_path = text.contains(['/', '\\']);
    cells >= 60
        || cells >= 12 && letters * 10 < cells
        || letters == 0 && cells >= 3 && !may_be_a_path
        || text.contains("://")
        || !named::find(text).is_empty()
        || !rounded_numbers(text).is_empty()
        || !may_be_a_path && read(0, text).iter().any(|finding| finding.reading.is_ok())
}

/// The puzzles of a line, and the things on it that try to be one.
pub(super) fn read(number: u64, line: &str) -> Vec<Finding> {
    usual(number, line).map_or_else(|| general(number, line), |finding| vec![finding])
}

/// The fast path: a puzzle at the start, and after it too little to be another or a code.
fn usual(number: u64, line: &str) -> Option<Finding> {
    const SHORTEST_CODE: usize = "2x2:a1d2b3d3".len();
    let (cells, rest) = line.as_bytes().split_first_chunk::<81>()?;
    let is_just_a_name = rest.starts_with(b" ")
        && (rest.len() < SHORTEST_CODE
            || rest.len() < joined::LONG_WORD && !rest.contains(&b':') && !rest.contains(&b'%'));
    let grid =
        engine::Grid::from_usual_line(cells).filter(|grid| is_just_a_name && grid.clues() < 81)?;
    let (name, is_marked) = match line[81..].strip_prefix("  # ") {
        Some(name) => (Cow::Borrowed(name), true),
        None => {
            let (name, is_marked) = name_around(line, std::slice::from_ref(&(0..81)));
            (name.into(), is_marked)
        }
    };
    Some(Finding {
        may_be_a_solution: !is_marked,
        ..Finding::new(number, Ok(grid.into())).named(Some(&name))
    })
}

fn general(number: u64, line: &str) -> Vec<Finding> {
    let named = named::find(line);
    if !named.is_empty() {
        return with_named_forms(number, line, named);
    }
    let Some(map) = (line.len() > 2 * 16).then(|| map_in(line)).flatten() else {
        return plain(number, line);
    };
    let stated = Stated::of_map(line[map.clone()].chars().map(String::from).collect());
    let rest = format!("{}{}", line[..map.start - 1].trim_end(), &line[map.end..]);
    plain(number, &rest).into_iter().map(|finding| stated.apply(finding)).collect()
}

/// Beside them, only a classic puzzle counts: anything else is a solution or a name.
fn with_named_forms(number: u64, line: &str, mut named: Vec<Spanned>) -> Vec<Finding> {
    let is_classic = |(_, reading): &Spanned| {
        reading.as_ref().is_ok_and(|parsed| parsed.size() == 9 && !parsed.is_full())
    };
    let mut others = joined::find(line);
    others.retain(|(word, _)| !named::overlaps(&named, word));
    if others.iter().any(is_classic) {
        // The link only tells where the puzzle is from.
        named.retain(|(_, reading)| !matches!(reading, Err(Cause::UnknownLink)));
    }
    let mut spans: Vec<Range<usize>> =
        named.iter().chain(&others).map(|(span, _)| span.clone()).collect();
    spans.sort_by_key(|span| span.start);
    let name = Some(name_around(line, &spans).0)
        .filter(|name| named.len() == 1 || name.len() <= LONGEST_SHARED_NAME);
    let promised = named.into_iter().map(|(_, reading)| Finding::promised(number, reading));
    let classic =
        others.into_iter().filter(is_classic).map(|(_, reading)| Finding::new(number, reading));
    promised.chain(classic).map(|finding| finding.named(name.as_deref())).collect()
}

/// Cells that say nothing of their rules. Their number gives the size.
fn plain(number: u64, line: &str) -> Vec<Finding> {
    let mut words = joined::find(line);
    let is_sure = |parsed: &Parsed| parsed.doubt == Doubt::None && parsed.size() >= 9;
    let grids = || {
        words
            .iter()
            .filter_map(|(_, reading)| reading.as_ref().ok())
            .filter(|parsed| is_sure(parsed))
    };
    let (has_grid, has_puzzle) =
        (grids().next().is_some(), grids().any(|parsed| !parsed.is_full()));
    if has_grid {
        // Beside such a grid, a shorter word of digits is some number.
        words.retain(|(_, reading)| reading.as_ref().map_or(true, is_sure));
    }
    let rounded = if has_puzzle { Vec::new() } else { rounded_numbers(line) };
    if !rounded.is_empty() {
        words.retain(|(_, reading)| reading.is_ok());
        words.extend(rounded);
        words.sort_by_key(|(span, _)| span.start);
    } else if !has_grid
        && words.iter().all(|(span, reading)| reading.is_err() || span.len() < line.len())
        && let Some((readings, name)) = spaced::find(line)
        && (words.is_empty() || readings.iter().any(Result::is_ok))
    {
        return findings(number, readings, &name, true);
    }
    if words.is_empty() {
        return Vec::new();
    }
    let spans: Vec<Range<usize>> =
        words.iter().filter(|word| word.1.is_ok()).map(|(span, _)| span.clone()).collect();
    let is_bare = spans.first() == Some(&(0..line.len()));
    let (name, is_marked_as_name) = name_around(line, &spans);
    let readings = words.into_iter().map(|(_, reading)| reading).collect();
    findings(number, readings, &name, !is_bare && !is_marked_as_name)
}

/// What a spreadsheet leaves of a puzzle that it takes for a number.
fn rounded_numbers(line: &str) -> Vec<Spanned> {
    static NUMBER: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b\d(?:[.,]\d+)?[Ee]\+?(?:[67]\d|80)\b"));
    let has_an_exponent =
        |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].eq_ignore_ascii_case(&b'e');
    let numbers = line.as_bytes().windows(2).any(has_an_exponent).then(|| NUMBER.find_iter(line));
    let error = |number: regex_lite::Match<'_>| {
        (number.range(), Err(Cause::TurnedIntoNumber(number.as_str().into())))
    };
    numbers.into_iter().flatten().map(error).collect()
}

/// A line of nothing but cells, and too few.
pub(super) fn cut_short(number: u64, line: &str) -> Option<Finding> {
    let is_cells = line.chars().all(|c| Symbol::plain_char(c).is_some());
    let has_digit = line.contains(|c: char| c.is_ascii_digit());
    (is_cells && has_digit).then(|| Finding::error(number, Cause::CellCount(line.len())))
}

fn findings(
    number: u64,
    readings: Vec<Reading>,
    name: &str,
    may_be_a_solution: bool,
) -> Vec<Finding> {
    let readings = without_solutions(readings);
    let name = (readings.len() == 1 || name.len() <= LONGEST_SHARED_NAME).then_some(name);
    let finding =
        |reading| Finding { may_be_a_solution, ..Finding::new(number, reading).named(name) };
    readings.into_iter().map(finding).collect()
}

/// Beside a puzzle or a near miss, a full grid is its solution, and a grid that fills it in is a
/// game in progress. Beside any grid, a word that is far from being a puzzle is some long number.
fn without_solutions(mut readings: Vec<Reading>) -> Vec<Reading> {
    if readings.len() < 2 {
        return readings;
    }
    let is_near_miss =
        |reading: &Reading| reading.as_ref().is_err_and(|cause| cause.is_near_miss());
    let grids =
        readings.iter().enumerate().filter_map(|(n, reading)| Some((n, reading.as_ref().ok()?)));
    let Some((first, puzzle)) =
        grids.min_by_key(|(_, parsed)| (parsed.is_full(), parsed.grid.clues()))
    else {
        // A damaged puzzle and its damaged solution are one error.
        let worst = readings.iter().position(is_near_miss).unwrap_or(0);
        return vec![readings.swap_remove(worst)];
    };
    let has_puzzle = !puzzle.is_full() || readings.iter().any(is_near_miss);
    let puzzle = puzzle.grid.clone();
    let is_kept = |&(n, ref reading): &(usize, Reading)| match reading {
        Ok(parsed) if parsed.is_full() => !has_puzzle,
        Ok(Parsed { grid, .. }) => n == first || puzzle.clues() == 0 || !grid.fills_in(&puzzle),
        Err(cause) => cause.is_near_miss(),
    };
    readings.into_iter().enumerate().filter(is_kept).map(|(_, reading)| reading).collect()
}

/// The text outside the puzzles, and whether two spaces and a `#` have set it apart as their name.
fn name_around(line: &str, puzzles: &[Range<usize>]) -> (String, bool) {
    let link = line.find("://");
    let (mut parts, mut start) = (Vec::new(), 0);
    for puzzle in puzzles.iter().chain([&(line.len()..line.len())]) {
        let mut part = &line[start.min(puzzle.start)..puzzle.start];
        let last_word = part.rsplit(char::is_whitespace).next().unwrap_or_default();
        if link.is_some_and(|link| link < start) && !part.starts_with(char::is_whitespace) {
            part = part.trim_start_matches(|c: char| !c.is_whitespace());
        } else if last_word.contains("://") && !puzzle.is_empty() {
            part = &part[..part.len() - last_word.len()];
        }
        let comment = part.strip_prefix(" # ").or(part.split_once("  # ").map(|(_, name)| name));
        if let (1.., Some(name)) = (start, comment) {
            return (name.into(), true);
        }
        parts.push(part.trim_matches(|c: char| c.is_whitespace() || ",;:|#\"'`=".contains(c)));
        start = puzzle.end;
    }
    let is_hodoku = line.trim_start().starts_with(':');
    parts.retain(|part| !part.is_empty() && !is_hodoku);
    (parts.join(" "), false)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(engine::seeded_cases!())]

        #[test]
        fn the_fast_path_reads_what_the_general_one_does(rest in " ( # )?[ #:/,a7.]{0,18}") {
            let line = format!("{}{rest}", engine::samples::SHOWPIECE);
            let parts = |finding: Finding| (finding.grid().cloned(), finding.name, finding.may_be_a_solution);
            let [fast, plain] = [read(1, &line), general(1, &line)].map(|all| all.into_iter().map(parts).collect::<Vec<_>>());
            prop_assert_eq!(fast, plain);
        }
    }
}
