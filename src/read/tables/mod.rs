//! Tables: records with the same fields, each of which should hold a puzzle.
//!
//! Any line of prose with separators may be a header. It is *confirmed* as one by a record with a
//! puzzle, and from then on a record without one is an error. So are those that came before.

mod fields;
pub(super) mod html;
pub(super) mod workbook;

use std::sync::Arc;

use csv::StringRecord;

use super::cells::{self, Parsed};
use super::error::quoted;
use super::found::Hit;
use super::role::{self, Role};
use super::rows::Shape;
use super::trees::{self, json};
use super::variants::members::{Key, Stated};
use super::{Cause, line};
use crate::grid::{Cell, Grid};
use crate::write::unguard_formula;
use fields::Splitter;

/// A quoted field may span this many lines.
const LONGEST_RECORD: usize = 32;
/// After so many records without a puzzle, a header is taken for none.
const MOST_UNCONFIRMED: usize = 10_000;

pub(super) enum Taken {
    /// The line was the table's, and gave these.
    Record(Vec<Hit>),
    /// The line may yet turn out to be the table's, and is read as any other meanwhile.
    Perhaps,
    /// The table has ended, or never was one.
    Ended,
}

pub(super) struct Table {
    splitter: Splitter,
    separator: char,
    roles: Vec<Role>,
    /// The columns that may state rules.
    rule_columns: Vec<(usize, Key)>,
    /// The columns that hold one cell each, if there are 81.
    cell_columns: Option<Vec<usize>>,
    /// The headings, if records are to have their other columns with them.
    kept_headings: Vec<Arc<str>>,
    is_confirmed: bool,
    unconfirmed: Vec<Hit>,
    /// The first line's number and the lines of a record whose quotes are still open.
    unfinished: (u64, Vec<String>),
}

impl Table {
    fn shaped_like(line: &str) -> Option<(Table, StringRecord)> {
        let count = |separator: &char| line.matches(*separator).count();
        let separator = [',', ';', '\t', '|'].into_iter().max_by_key(count)?;
        let mut splitter = Splitter::new(separator as u8);
        let fields = splitter.split(line)?;
        let (roles, unconfirmed) = (vec![Role::Other; fields.len()], Vec::new());
        let unfinished = (0, Vec::new());
        let table = Table {
            splitter,
            separator,
            roles,
            rule_columns: Vec::new(),
            cell_columns: None,
            kept_headings: Vec::new(),
            is_confirmed: false,
            unconfirmed,
            unfinished,
        };
        Some((table, fields))
    }

    pub fn from_header(line: &str, keeps_columns: bool) -> Option<Table> {
        // A data set of one column has a heading in lower case, where a title has not.
        let is_heading = || {
            Role::of(line).is_surely_a_puzzle()
                && !line.contains(|c: char| c.is_uppercase() || c == ':')
        };
        if !line.contains([',', ';', '\t', '|']) && !is_heading() {
            return None;
        }
        let (table, headings) = Table::shaped_like(line)?;
        let roles: Vec<Role> = headings.iter().map(Role::of).collect();
        let is_numbered = |&n: &usize| {
            roles[n] != Role::Derived && headings[n].contains(|c: char| c.is_ascii_digit())
        };
        let cell_columns = Some((0..roles.len()).filter(is_numbered).collect::<Vec<_>>())
            .filter(|columns| columns.len() == 81);
        let kept_headings =
            if keeps_columns { headings.iter().map(Arc::from).collect() } else { Vec::new() };
        let rule_columns = headings
            .iter()
            .enumerate()
            .filter_map(|(n, heading)| Some((n, Key::of(heading)?)))
            .collect();
        Some(Table { roles, rule_columns, cell_columns, kept_headings, ..table })
    }

    /// A line with a puzzle, if it is the first record of a table without a header.
    pub fn from_record(line: &str) -> Option<Table> {
        if !line.contains([',', ';', '\t']) {
            return None;
        }
        let (table, fields) = Table::shaped_like(line)?;
        is_written_by_a_program(&fields).then_some(Table { is_confirmed: true, ..table })
    }

    fn has_one_column(&self) -> bool {
        self.roles.len() == 1
    }

    pub fn names_its_puzzles(&self) -> bool {
        !self.has_one_column()
            && (self.cell_columns.is_some() || self.roles.iter().any(|role| role.is_puzzle()))
    }

    /// Whether a bare puzzle line would change nothing here.
    pub fn is_a_plain_list(&self) -> bool {
        self.has_one_column() && self.unconfirmed.is_empty()
    }

    pub fn take(&mut self, number: u64, line: &str) -> Taken {
        if !self.unfinished.1.is_empty() {
            return self.continue_record(number, line);
        }
        let has_puzzle = || !line::read(number, line).is_empty();
        if json::is_record(line.trim()) || self.unconfirmed.len() > MOST_UNCONFIRMED {
            return Taken::Ended;
        }
        let fields = self.splitter.split(line);
        let is_a_record = || {
            self.names_its_puzzles()
                && (fields.as_ref().is_some_and(has_a_failed_formula) || has_puzzle())
        };
        if line.starts_with('#') && !is_a_record() {
            return Taken::Perhaps;
        }
        match fields {
            Some(fields) if fields.iter().all(|field| field.trim().is_empty()) => {
                if self.has_one_column() { Taken::Ended } else { Taken::Perhaps }
            }
            Some(fields) => self.record(number, line, &fields),
            None if self.names_its_puzzles() => {
                self.unfinished = (number, vec![line.into()]);
                Taken::Record(Vec::new())
            }
            None => Taken::Ended,
        }
    }

    fn continue_record(&mut self, number: u64, line: &str) -> Taken {
        // A quote that was never closed must not swallow the records after it.
        let fields = self.splitter.split(line).filter(|fields| fields.len() == self.roles.len());
        let ends_a_name = line.matches('"').count() % 2 == 1
            && self.unfinished.1.iter().all(|earlier| line::read(number, earlier).is_empty());
        let stands_alone = !ends_a_name
            && fields.is_some_and(|fields| !self.puzzles(number, line, &fields).is_empty());
        if stands_alone || self.unfinished.1.len() == LONGEST_RECORD {
            let mut hits = self.flush();
            match self.take(number, line) {
                Taken::Record(more) => hits.extend(more),
                _ => hits.extend(line::read(number, line)),
            }
            return Taken::Record(hits);
        }
        self.unfinished.1.push(line.into());
        let (first, text) = (self.unfinished.0, self.unfinished.1.join("\n"));
        let Some(fields) = self.splitter.split(&text) else { return Taken::Record(Vec::new()) };
        (self.unfinished.1, self.is_confirmed) = (Vec::new(), true);
        match self.record(first, &text, &fields) {
            Taken::Record(hits) => Taken::Record(hits),
            _ => Taken::Record(vec![Hit::error(first, self.no_puzzle(&text, &fields))]),
        }
    }

    pub fn flush(&mut self) -> Vec<Hit> {
        let is_open = !std::mem::take(&mut self.unfinished.1).is_empty();
        is_open.then(|| Hit::error(self.unfinished.0, Cause::OpenQuote)).into_iter().collect()
    }

    fn record(&mut self, number: u64, line: &str, fields: &StringRecord) -> Taken {
        let fits = fields.len() == self.roles.len();
        let hits = if fits || self.names_its_puzzles() {
            self.puzzles(number, line, fields)
        } else {
            Vec::new()
        };
        if !hits.is_empty() {
            if !self.names_its_puzzles()
                && !self.has_one_column()
                && !is_written_by_a_program(fields)
            {
                return Taken::Ended;
            }
            self.is_confirmed = true;
            let columns = self.other_columns(fields);
            let hits = hits.into_iter().map(|hit| Hit { columns: columns.clone(), ..hit });
            return Taken::Record(self.unconfirmed.drain(..).chain(hits).collect());
        }
        let is_row = matches!(Shape::of(line), Shape::Row(row) if row.cells.len() >= 9)
            && self.cell_columns.is_none();
        // A solution whose puzzle is missing must not be read in its place.
        let has_a_solution = fits
            && self.names_its_puzzles()
            && self.roles.iter().zip(fields).any(|(&role, field)| {
                role == Role::Derived && !line::read(number, field).is_empty()
            });
        let is_header = !has_a_solution
            && !has_a_failed_formula(fields)
            && Table::from_header(line, false).is_some_and(|table| table.names_its_puzzles());
        self.is_confirmed |= has_a_solution;
        let is_sure = self.is_confirmed && !self.has_one_column();
        let belongs = fits || is_sure && self.names_its_puzzles() && line.contains(self.separator);
        if !belongs || is_header || is_row && !(is_sure && self.names_its_puzzles()) {
            return Taken::Ended;
        }
        let error = Hit::error(number, self.no_puzzle(line, fields));
        if is_sure {
            return Taken::Record(self.unconfirmed.drain(..).chain([error]).collect());
        }
        // A list may have talk after it, or a heading for the solutions.
        self.unconfirmed
            .extend((Role::of(line) == Role::Other || !self.has_one_column()).then_some(error));
        Taken::Perhaps
    }

    fn puzzles(&self, number: u64, line: &str, fields: &StringRecord) -> Vec<Hit> {
        if self.rule_columns.is_empty() {
            return self.puzzles_without_rules(number, line, fields);
        }
        let (mut stated, mut others) = (Stated::default(), fields.iter().collect::<Vec<&str>>());
        for &(n, key) in self.rule_columns.iter().filter(|(n, _)| *n < fields.len()) {
            if stated.add(key, &fields[n]) {
                others[n] = "";
            }
        }
        let hits = self.puzzles_without_rules(number, line, &others.into());
        hits.into_iter().map(|hit| stated.apply(hit)).collect()
    }

    fn puzzles_without_rules(&self, number: u64, line: &str, fields: &StringRecord) -> Vec<Hit> {
        if !self.names_its_puzzles() {
            return line::read(number, line.trim());
        }
        let members = || self.roles.iter().copied().zip(fields);
        let name = role::name(members()).map(unguard_formula);
        if let Some(columns) = &self.cell_columns {
            if fields.len() != self.roles.len() {
                return Vec::new();
            }
            let cell = |(cell, &n): (Cell, &usize)| {
                cells::of_field(&fields[n]).ok_or_else(|| Cause::CellText(cell, quoted(&fields[n])))
            };
            let cells: Result<Vec<_>, Cause> = Cell::all().zip(columns).map(cell).collect();
            let hit = Hit::new(number, cells.map(|cells| Parsed::new(&cells))).named(name);
            return vec![Hit { may_be_a_solution: false, ..hit }];
        }
        let read = |(role, field): (Role, &str)| match role {
            Role::Puzzle(_) if is_rounded(field) => {
                (role, vec![Hit::error(number, Cause::TurnedIntoNumber(quoted(field)))])
            }
            Role::Puzzle(_) | Role::Other => (role, trees::in_text(field, number, name)),
            _ => (role, Vec::new()),
        };
        let members: Vec<(Role, Vec<Hit>)> = members().map(read).collect();
        let is_in_its_column =
            members.iter().any(|(role, hits)| role.is_puzzle() && !hits.is_empty());
        if is_in_its_column { role::puzzles_among(members) } else { Vec::new() }
    }

    fn puzzle_column(&self) -> Option<usize> {
        (0..self.roles.len()).filter(|&n| self.roles[n].is_puzzle()).min_by_key(|&n| self.roles[n])
    }

    /// A column that is called `name` is the record's name already.
    fn other_columns(&self, fields: &StringRecord) -> Vec<(Arc<str>, String)> {
        if self.kept_headings.is_empty() {
            return Vec::new();
        }
        let holds_a_puzzle =
            |field: &str| field.parse::<Grid>().is_ok_and(|grid| grid.clues() < 81);
        let puzzle = self.puzzle_column().or_else(|| fields.iter().position(holds_a_puzzle));
        let is_other = |&(n, heading): &(usize, &Arc<str>)| match &self.cell_columns {
            _ if &**heading == "name" && self.names_its_puzzles() => false,
            Some(cells) => !cells.contains(&n),
            None => Some(n) != puzzle,
        };
        let others = self.kept_headings.iter().enumerate().filter(is_other);
        others
            .map(|(n, heading)| (heading.clone(), fields.get(n).unwrap_or_default().into()))
            .collect()
    }

    fn no_puzzle(&self, line: &str, fields: &StringRecord) -> Cause {
        let is_elsewhere = fields.len() != self.roles.len() && !line::read(0, line).is_empty();
        match self.puzzle_column() {
            _ if is_elsewhere => Cause::FieldCount(fields.len(), self.roles.len()),
            Some(column) => Cause::PuzzleColumn(quoted(fields.get(column).unwrap_or_default())),
            None => Cause::NoPuzzleIn(quoted(line)),
        }
    }
}

/// Unlike a sentence with a comma, it has a field that is one long word, and no space after a comma.
fn is_written_by_a_program(fields: &StringRecord) -> bool {
    let is_one_word = |field: &str| field.len() >= 5 && !field.contains([' ', '\'', '[', '(']);
    fields.len() > 1
        && fields.iter().any(is_one_word)
        && !fields.iter().any(|field| field.starts_with(' '))
}

/// Like `#VALUE!`, which is neither a comment nor a heading.
fn has_a_failed_formula(fields: &StringRecord) -> bool {
    let failures = ["#N/A", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!", "#ERROR!"];
    fields.iter().any(|field| failures.contains(&field))
}

/// A spreadsheet keeps 15 digits of a number, and may write out the rest as zeros.
fn is_rounded(field: &str) -> bool {
    let kept = field.trim_end_matches('0');
    field.len() >= 70
        && (8..=17).contains(&kept.len())
        && kept.bytes().all(|byte| byte.is_ascii_digit())
        && !kept.starts_with('0')
}
