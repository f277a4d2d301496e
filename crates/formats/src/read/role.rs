//! What a key or a heading stands for, and which members of one record are its puzzles.

use super::finding::Finding;
use super::rules::is_a_map;

/// Of several puzzles or names, the lowest rank counts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Puzzle(usize),
    Name(usize),
    /// Made from the puzzle, and never to be taken for it.
    Derived,
    Other,
}

/// Keys that may hold a puzzle. The first [`SURE_PUZZLES`] mean nothing else.
const PUZZLES: [&str; 17] = [
    "puzzle", "quiz", "question", "givens", "unsolved", "problem", "mission", "sudoku", "initial",
    "clues", "start", "grid", "board", "cells", "input", "value", "data",
];
const SURE_PUZZLES: usize = 5;
const NAMES: [&str; 4] = ["name", "title", "label", "id"];
const DERIVED: [&str; 12] = [
    "solution",
    "solved",
    "answer",
    "state",
    "progress",
    "entries",
    "pencilmarks",
    "candidates",
    "history",
    "stack",
    "moves",
    "steps",
];

/// The words of `initialBoard`, `initial_board` or `Initial board:`, in lower case.
#[doc(hidden)]
pub fn heading_words(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in text.chars().take(200) {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
    }
    spaced.to_lowercase().replace("quizzes", "quiz").split_whitespace().map(String::from).collect()
}

fn rank(list: &[&str], word: &str) -> Option<usize> {
    list.iter().position(|&known| known == word || Some(known) == word.strip_suffix('s'))
}

impl Role {
    pub fn of(heading: &str) -> Role {
        let words = heading_words(heading);
        let is_part_of_a_puzzles_key =
            |word: &String| rank(&PUZZLES, word).or(rank(&["string", "str"], word)).is_some();
        if words.iter().any(|word| rank(&DERIVED, word).is_some()) {
            Role::Derived
        } else if let Some(rank) = words.last().and_then(|word| rank(&NAMES, word)) {
            Role::Name(rank)
        } else if words.len() <= 2 && words.iter().all(is_part_of_a_puzzles_key) {
            words
                .iter()
                .filter_map(|word| rank(&PUZZLES, word))
                .min()
                .map_or(Role::Other, Role::Puzzle)
        } else {
            Role::Other
        }
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self, Role::Puzzle(_))
    }

    pub fn is_surely_a_puzzle(self) -> bool {
        matches!(self, Role::Puzzle(..SURE_PUZZLES))
    }
}

/// The best name among the members of a record.
pub(super) fn name<T: AsRef<str>>(members: impl Iterator<Item = (Role, T)>) -> Option<T> {
    let names =
        members.filter(|(role, text)| matches!(role, Role::Name(_)) && !text.as_ref().is_empty());
    names.min_by_key(|&(role, _)| role).map(|(_, text)| text)
}

/// From what each member of a record holds, in order, takes the puzzles and the errors that count.
///
/// The *main* member is the one with the best key for a puzzle. Beside it, others count only if
/// they are proper puzzles or near misses, since records also hold masks, hashes and game states.
pub(super) fn puzzles_among(mut members: Vec<(Role, Vec<Finding>)>) -> Vec<Finding> {
    members.retain(|(_, findings)| !findings.is_empty());
    let only_grid = |findings: &[Finding]| {
        if let [finding] = findings { finding.grid().cloned() } else { None }
    };
    let main =
        (0..members.len()).filter(|&n| members[n].0.is_puzzle()).min_by_key(|&n| members[n].0);
    let has_grid =
        members.iter().any(|(_, findings)| findings.iter().any(|finding| finding.grid().is_some()));
    let counts = |finding: &Finding| match &finding.reading {
        Ok(parsed) => {
            main.is_none()
                || !parsed.is_full() && parsed.is_proper()
                || is_a_map(parsed.grid.values())
        }
        Err(cause) => cause.is_near_miss() || finding.is_promised || main.is_none() && !has_grid,
    };
    let is_sure = main.is_some_and(|main| members[main].0.is_surely_a_puzzle());
    let mut kept: Vec<(bool, Vec<Finding>)> = Vec::new();
    for (n, (_, findings)) in members.into_iter().enumerate() {
        if Some(n) == main || findings.iter().any(counts) {
            kept.push((Some(n) == main, findings));
        }
    }
    // Of grids that fill each other in, the puzzle is the one with the fewest digits.
    let grids = kept.iter().enumerate().filter_map(|(n, (is_main, findings))| {
        only_grid(findings).map(|grid| (grid.clues(), !is_main, n, grid))
    });
    let sparsest = grids
        .filter(|&(clues, ..)| clues > 0)
        .min_by_key(|&(clues, is_other, n, _)| (clues, is_other, n));
    let mut findings = Vec::new();
    for (n, (is_main, mut member)) in kept.into_iter().enumerate() {
        if let (Some((.., place, puzzle)), Some(grid)) = (&sparsest, only_grid(&member))
            && n != *place
            && grid.fills_in(puzzle)
        {
            continue;
        }
        if let (true, [finding]) = (is_main, &mut member[..]) {
            (finding.may_be_a_solution, finding.is_promised) =
                (finding.may_be_a_solution && !is_sure, true);
        }
        findings.append(&mut member);
    }
    findings
}
