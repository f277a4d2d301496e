//! Whole puzzles on one line, with names, ratings, source code or the rest of a link around them.

mod joined;
mod spaced;

use std::borrow::Cow;
use std::ops::Range;

use super::cells::{self, Finding, Parsed};
use super::decoration::simplify;
use super::found::Hit;
use super::variants::codes::Code;
use super::variants::{self, sizes};
use super::{Cause, codes};

/// Several puzzles on a line share its text as their name only if that is short.
const LONGEST_SHARED_NAME: usize = 100;

/// Whether a text was meant as a puzzle rather than as the name of a file, however mistyped it is.
///
/// ```
/// assert!(ninefold::read::resembles_a_puzzle("23...5.1..1.8...92"));
/// assert!(!ninefold::read::resembles_a_puzzle("puzzles-2031-04-09.txt"));
/// ```
pub fn resembles_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| cells::of_char(simplify(c)).is_some()).count();
    let letters = text.chars().filter(|&c| c.is_alphabetic() && !cells::is_blank(c)).count();
    cells >= 60
        || cells >= 12 && letters * 10 < cells
        || letters == 0 && cells >= 3 && !text.contains(['/', '\\'])
        || text.contains("://")
        || !codes::find(text).is_empty()
        || !variants::codes::find(text).is_empty()
        || !text.contains(['/', '\\']) && sizes::on_a_line(0, text).is_some()
}

/// The puzzles of a line, and the things on it that try to be one.
pub(super) fn read(number: u64, line: &str) -> Vec<Hit> {
    usual(number, line).map_or_else(|| general(number, line), |hit| vec![hit])
}

/// The fast path: a puzzle at the start, and after it too little to be another or a code.
fn usual(number: u64, line: &str) -> Option<Hit> {
    const SHORTEST_CODE: usize = "2x2:a1d2b3d3".len();
    let (cells, rest) = line.as_bytes().split_first_chunk()?;
    let is_just_a_name = rest.starts_with(b" ")
        && (rest.len() < SHORTEST_CODE
            || rest.len() < joined::LONG_WORD && !rest.contains(&b':') && !rest.contains(&b'%'));
    let grid = crate::Grid::from_line(cells).filter(|grid| is_just_a_name && grid.clues() < 81)?;
    let (name, is_marked) = match line[81..].strip_prefix("  # ") {
        Some(name) => (Cow::Borrowed(name), true),
        None => {
            let (name, is_marked) = name_around(line, std::slice::from_ref(&(0..81)));
            (name.into(), is_marked)
        }
    };
    Some(Hit {
        may_be_a_solution: !is_marked,
        ..Hit::new(number, Ok(grid.into())).named(Some(&name))
    })
}

fn general(number: u64, line: &str) -> Vec<Hit> {
    let codes = variants::codes::find(line);
    if !codes.is_empty() {
        return with_codes(number, line, codes);
    }
    let hits = plain(number, line);
    let has_room_for_a_map = line.len() > 2 * 81 || !hits.iter().any(|hit| hit.grid().is_some());
    match (line.len() > 2 * 16 && has_room_for_a_map)
        .then(|| variants::codes::map_in(line))
        .flatten()
    {
        Some(map) => {
            let rest = format!("{}{}", line[..map.start - 1].trim_end(), &line[map.end..]);
            let hits = Some(plain(number, &rest)).filter(|hits| !hits.is_empty());
            let hits =
                hits.unwrap_or_else(|| sizes::on_a_line(number, &rest).into_iter().collect());
            hits.into_iter()
                .map(|hit| hit.with_rules(|grid| grid.with_regions(line[map.clone()].as_bytes())))
                .collect()
        }
        None => hits,
    }
}

/// Beside them, only a classic puzzle counts: anything else is a solution or a name.
fn with_codes(number: u64, line: &str, codes: Vec<Code>) -> Vec<Hit> {
    let mut spans: Vec<Range<usize>> = codes.iter().map(|(span, _)| span.clone()).collect();
    let is_outside = |word: &Range<usize>| {
        !spans.iter().any(|code| code.start < word.end && word.start < code.end)
    };
    let others: Vec<(Range<usize>, Finding)> =
        joined::find(line).into_iter().filter(|(word, _)| is_outside(word)).collect();
    spans.extend(others.iter().map(|(word, _)| word.clone()));
    spans.sort_by_key(|span| span.start);
    let name = Some(name_around(line, &spans).0)
        .filter(|name| codes.len() == 1 || name.len() <= LONGEST_SHARED_NAME);
    let classic = others
        .into_iter()
        .filter(|(_, finding)| finding.as_ref().is_ok_and(|parsed| !parsed.is_full()));
    let coded = codes.into_iter().map(|(_, grid)| Hit::stating(number, grid));
    coded
        .chain(classic.map(|(_, finding)| Hit::new(number, finding)))
        .map(|hit| hit.named(name.as_deref()))
        .collect()
}

/// A line of 16 cells may be a row, so 4x4 puzzles are left to the caller.
fn plain(number: u64, line: &str) -> Vec<Hit> {
    let hits = classic(number, line);
    if line.len() < 36 || hits.iter().any(|hit| hit.grid().is_some()) {
        return hits;
    }
    let is_larger = |hit: &Hit| hit.variant.as_ref().is_some_and(|variant| variant.grid.size() > 4);
    sizes::on_a_line(number, line).filter(is_larger).map_or(hits, |hit| vec![hit])
}

fn classic(number: u64, line: &str) -> Vec<Hit> {
    let mut words = joined::find(line);
    if !words.iter().any(|(_, finding)| finding.as_ref().is_ok_and(|parsed| !parsed.is_full())) {
        let (codes, has_grid) = (codes::find(line), words.iter().any(|word| word.1.is_ok()));
        if !codes.is_empty() {
            // A code may look like a damaged word, and a link with a plain grid like a code.
            words.retain(|(_, finding)| finding.is_ok());
            let is_new =
                |code: &Range<usize>| !words.iter().any(|(word, _)| code.contains(&word.start));
            let codes: Vec<_> = codes.into_iter().filter(|(code, _)| is_new(code)).collect();
            words.extend(codes);
        } else if !has_grid
            && let Some((findings, name)) = spaced::find(line)
            && (words.is_empty() || findings.iter().any(Result::is_ok))
        {
            return hits(number, findings, &name, true);
        }
    }
    if words.is_empty() {
        return Vec::new();
    }
    words.sort_by_key(|(span, _)| span.start);
    let spans: Vec<Range<usize>> =
        words.iter().filter(|word| word.1.is_ok()).map(|(span, _)| span.clone()).collect();
    let is_bare = spans.first() == Some(&(0..line.len()));
    let (name, is_marked_as_name) = name_around(line, &spans);
    hits(
        number,
        words.into_iter().map(|(_, finding)| finding).collect(),
        &name,
        !is_bare && !is_marked_as_name,
    )
}

/// A line of nothing but cells, and too few.
pub(super) fn stump(number: u64, line: &str) -> Option<Hit> {
    let is_cells = line.chars().all(|c| cells::of_char(c).is_some());
    let has_digit = line.contains(|c: char| c.is_ascii_digit());
    (is_cells && has_digit).then(|| Hit::error(number, Cause::CellCount(line.len())))
}

fn hits(number: u64, findings: Vec<Finding>, name: &str, may_be_a_solution: bool) -> Vec<Hit> {
    let findings = without_solutions(findings);
    let name = (findings.len() == 1 || name.len() <= LONGEST_SHARED_NAME).then_some(name);
    let hit = |finding| Hit { may_be_a_solution, ..Hit::new(number, finding).named(name) };
    findings.into_iter().map(hit).collect()
}

/// Beside a puzzle or a near miss, a full grid is its solution, and a grid that fills it in is a
/// game in progress. Beside any grid, a word that is far from being a puzzle is some long number.
fn without_solutions(mut findings: Vec<Finding>) -> Vec<Finding> {
    if findings.len() < 2 {
        return findings;
    }
    let is_near_miss =
        |finding: &Finding| finding.as_ref().is_err_and(|cause| cause.is_near_miss());
    let grids = findings
        .iter()
        .enumerate()
        .filter_map(|(n, finding)| Some((n, finding.as_ref().ok()?.grid)));
    let Some((first, puzzle)) = grids.min_by_key(|(_, grid)| grid.clues()) else {
        // A damaged puzzle and its damaged solution are one error.
        let worst = findings.iter().position(is_near_miss).unwrap_or(0);
        return vec![findings.swap_remove(worst)];
    };
    let has_puzzle = puzzle.clues() < 81 || findings.iter().any(is_near_miss);
    let is_kept = |&(n, ref finding): &(usize, Finding)| match finding {
        Ok(parsed) if parsed.is_full() => !has_puzzle,
        Ok(Parsed { grid, .. }) => n == first || puzzle.clues() == 0 || !grid.fills_in(&puzzle),
        Err(cause) => cause.is_near_miss(),
    };
    findings.into_iter().enumerate().filter(is_kept).map(|(_, finding)| finding).collect()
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
        #![proptest_config(crate::samples::proptest_config())]

        #[test]
        fn the_fast_path_reads_what_the_general_one_does(rest in " ( # )?[ #:/,a7.]{0,18}") {
            let line = format!("{}{rest}", crate::samples::SHOWPIECE);
            let parts = |hit: Hit| (hit.grid().copied(), hit.name, hit.may_be_a_solution);
            let [fast, plain] = [read(1, &line), general(1, &line)].map(|hits| hits.into_iter().map(parts).collect::<Vec<_>>());
            prop_assert_eq!(fast, plain);
        }
    }
}
