//! Data sets: CSV with a header that names the puzzle's column.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::chars::quoted;
use super::{Found, one_line, read_embedded};
use crate::write::unguard_formula;

/// What a column or a JSON key holds. Of several puzzles or names, the lowest rank counts.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Puzzle(usize),
    Name(usize),
    /// Made from the puzzle, and never to be taken for it.
    Derived,
    Other,
}

impl Role {
    pub fn of(heading: &str) -> Role {
        const PUZZLES: [&str; 14] = [
            "puzzle", "quiz", "question", "givens", "problem", "mission", "sudoku", "clues",
            "grid", "board", "cells", "input", "value", "data",
        ];
        const NAMES: [&str; 4] = ["name", "title", "label", "id"];
        const DERIVED: [&str; 8] = [
            "solution",
            "solved",
            "answer",
            "state",
            "progress",
            "entries",
            "pencilmarks",
            "candidates",
        ];
        let heading = heading.trim().to_lowercase().replace("quizzes", "quiz");
        let words: Vec<&str> = heading.split([' ', '_', '-']).collect();
        let rank = |list: &[&str], word: &str| {
            list.iter().position(|&known| known == word || Some(known) == word.strip_suffix('s'))
        };
        if words.iter().any(|word| rank(&DERIVED, word).is_some()) {
            Role::Derived
        } else if let Some(rank) = words.last().and_then(|word| rank(&NAMES, word)) {
            Role::Name(rank)
        } else if let [word] | [word, "string" | "str" | "grid"] | ["initial" | "start", word] =
            words[..]
        {
            rank(&PUZZLES, word).map_or(Role::Other, Role::Puzzle)
        } else {
            Role::Other
        }
    }

    /// The places of the puzzles, best first.
    pub fn puzzles(roles: &[Role]) -> Vec<usize> {
        Role::ranked(roles, |role| if let Role::Puzzle(rank) = role { Some(rank) } else { None })
    }

    /// The places of the names, best first.
    pub fn names(roles: &[Role]) -> Vec<usize> {
        Role::ranked(roles, |role| if let Role::Name(rank) = role { Some(rank) } else { None })
    }

    fn ranked(roles: &[Role], rank: fn(Role) -> Option<usize>) -> Vec<usize> {
        let mut places: Vec<usize> =
            (0..roles.len()).filter(|&n| rank(roles[n]).is_some()).collect();
        places.sort_by_key(|&n| rank(roles[n]));
        places
    }
}

/// A quoted field may span this many lines.
const LONGEST_RECORD: usize = 32;

pub(super) struct Table {
    parser: Reader,
    separator: char,
    columns: usize,
    puzzles: Vec<usize>,
    names: Vec<usize>,
    /// The first line's number and the lines of a record whose quotes are still open.
    unfinished: (u64, Vec<String>),
    /// A record has had its puzzle in the named column, so the header was no chance title.
    confirmed: bool,
}

impl Table {
    pub fn from_header(line: &str) -> Option<Table> {
        let separator =
            [',', ';', '\t', '|'].into_iter().max_by_key(|&c| line.matches(c).count())?;
        let mut parser = ReaderBuilder::new().delimiter(separator as u8).build();
        let (headings, _) = split(&mut parser, line);
        let roles: Vec<Role> = headings.iter().map(|heading| Role::of(heading)).collect();
        let (puzzles, names, columns) = (Role::puzzles(&roles), Role::names(&roles), roles.len());
        let unfinished = (0, Vec::new());
        (columns > 1 && !puzzles.is_empty()).then_some(Table {
            parser,
            separator,
            columns,
            puzzles,
            names,
            unfinished,
            confirmed: false,
        })
    }

    /// Takes a line, unless it shows that the table has ended or never was one.
    pub fn take(&mut self, number: u64, line: &str, found: &mut Found) -> bool {
        if !self.unfinished.1.is_empty() {
            return self.continue_record(number, line, found);
        }
        let (fields, is_open) = split(&mut self.parser, line);
        if fields.iter().all(|field| field.trim().is_empty()) && !is_open {
            return true;
        }
        let has_puzzle = || one_line::parse(line).is_some();
        if line.starts_with('#') && !has_puzzle() {
            return true;
        }
        if is_open {
            self.unfinished = (number, vec![line.into()]);
            return true;
        }
        if self.record(number, &fields, found) {
            return true;
        }
        let is_record = line.contains(self.separator) && Table::from_header(line).is_none();
        let belongs = is_record && (self.confirmed || fields.len() == self.columns && has_puzzle());
        if belongs && (fields.len() == self.columns || !has_puzzle()) {
            let field = fields.get(self.puzzles[0]).map_or("", String::as_str);
            found.problem(
                number,
                format!("the puzzle column holds {}, not 81 cells", quoted(field)),
            );
        } else if belongs {
            found.problem(
                number,
                format!("the record has {} fields, not {}", fields.len(), self.columns),
            );
        }
        belongs
    }

    fn continue_record(&mut self, number: u64, line: &str, found: &mut Found) -> bool {
        // A quote that was never closed must not swallow the records after it.
        let (fields, _) = split(&mut self.parser, line);
        let holds_puzzle = |n: &usize| fields.get(*n).is_some_and(|f| one_line::parse(f).is_some());
        let stands_alone = fields.len() == self.columns && self.puzzles.iter().any(holds_puzzle);
        let started_with_puzzle = one_line::parse(&self.unfinished.1[0]).is_some();
        if stands_alone && started_with_puzzle || self.unfinished.1.len() == LONGEST_RECORD {
            self.flush(found);
            return self.take(number, line, found);
        }
        self.unfinished.1.push(line.into());
        let (fields, is_open) = split(&mut self.parser, &self.unfinished.1.join("\n"));
        if !is_open {
            if !self.record(self.unfinished.0, &fields, found) {
                found.problem(self.unfinished.0, "the record has no puzzle in its puzzle column");
            }
            self.unfinished.1.clear();
        }
        true
    }

    pub fn flush(&mut self, found: &mut Found) {
        if !std::mem::take(&mut self.unfinished.1).is_empty() {
            found.problem(self.unfinished.0, "a quote is opened and never closed");
        }
    }

    /// Reports a record's puzzle or what is wrong with it, and says whether it has one at all.
    fn record(&mut self, number: u64, fields: &[String], found: &mut Found) -> bool {
        let name = self.names.iter().filter_map(|&n| fields.get(n)).find(|name| !name.is_empty());
        let name = name.map(|name| unguard_formula(name));
        let mut puzzles = self.puzzles.iter().filter_map(|&n| fields.get(n));
        let has_puzzle = puzzles.any(|field| read_embedded(field, number, name, found));
        self.confirmed |= has_puzzle;
        has_puzzle
    }
}

/// The fields of one record, and whether it ends inside quotes.
fn split(parser: &mut Reader, record: &str) -> (Vec<String>, bool) {
    parser.reset();
    let mut fields = Vec::new();
    let mut field = vec![0; record.len() + 2];
    let mut length = 0;
    for mut input in [record.as_bytes(), b"\n"] {
        while !input.is_empty() {
            let (result, read, written) = parser.read_field(input, &mut field[length..]);
            (input, length) = (&input[read..], length + written);
            if let ReadFieldResult::Field { .. } = result {
                fields.push(String::from_utf8_lossy(&field[..std::mem::take(&mut length)]).into());
            }
        }
    }
    (fields, length > 0)
}
