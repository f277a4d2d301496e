//! What a key or a heading stands for.

/// Of several puzzles or names, the lowest rank counts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Puzzle(usize),
    Name(usize),
    /// Made from the puzzle, and never to be taken for it.
    Derived,
    Other,
}

/// What becomes of a record's members beside its puzzle.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Columns {
    #[default]
    Dropped,
    Kept,
    /// They are kept, and none is taken for another puzzle.
    WithAnswers,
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
