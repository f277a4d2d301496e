//! Tables: records with the same fields, each of which should hold a puzzle.
//!
//! Any line of prose with separators may be a header. It is *confirmed* as one by a record with a
//! puzzle, and from then on a line without one is an error. So are those that came before. Only
//! another header ends such a table.

mod fields;
pub(super) mod html;

use std::sync::Arc;

use super::cells::Parsed;
use super::comments::is_a_failed_formula;
use super::error::quoted;
use super::finding::Finding;
use super::members::puzzles_among;
use super::role::{self, Columns, Role};
use super::rows::Shape;
use super::rules::{Key, Stated};
use super::symbol::Symbol;
use super::trees::{self, json};
use super::{Cause, line};
use crate::write::unguard_formula;
use engine::{Cell, Grid};
use fields::Splitter;
pub use fields::separator_of;

/// A quoted field may span this many lines.
const LONGEST_RECORD: usize = 32;
/// An answer may come with its reasoning.
const LONGEST_ANSWER: usize = 10_000;
/// After so many records without a puzzle, a header is taken for none.
const MOST_UNCONFIRMED: usize = 10_000;

pub(super) enum Taken {
    /// The line was the table's, and gave these.
    Record(Vec<Finding>),
    /// The line may yet turn out to be the table's, and is read as any other meanwhile.
    Perhaps,
    /// The table has ended, or never was one. These errors were still to be reported.
    Ended(Vec<Finding>),
}

pub(super) struct Table {
    splitter: Splitter,
    separator: char,
    roles: Vec<Role>,
    has_header: bool,
    /// Then only one column is read for puzzles.
    has_answers: bool,
    /// The columns that may state rules, with their headings.
    rule_columns: Vec<(usize, Key, String)>,
    /// The columns that hold one cell each, if there are 81.
    cell_columns: Option<Vec<usize>>,
    /// The headings, if records are to have their other columns with them.
    kept_headings: Vec<Arc<str>>,
    is_confirmed: bool,
    /// Errors that count once a record follows. Before another header, they were its title.
    pending: Vec<Finding>,
    /// The first line's number and the lines of a record whose quotes are still open.
    unfinished: (u64, Vec<String>),
}

impl Table {
    /// With the line's fields, which are split off unless they are `known`.
    fn shaped_like(line: &str, known: Option<&[&str]>) -> Option<(Table, Vec<String>)> {
        let separator = if known.is_some() { '\t' } else { separator_of(line) };
        let mut splitter = Splitter::new(separator as u8);
        let fields: Vec<String> = match known {
            Some(fields) => fields.iter().map(|&field| field.into()).collect(),
            None => splitter.split(line)?.all().into_iter().map(String::from).collect(),
        };
        let table = Table {
            splitter,
            separator,
            roles: vec![Role::Other; fields.len()],
            has_header: false,
            has_answers: false,
            rule_columns: Vec::new(),
            cell_columns: None,
            kept_headings: Vec::new(),
            is_confirmed: false,
            pending: Vec::new(),
            unfinished: (0, Vec::new()),
        };
        Some((table, fields))
    }

    pub fn from_header(line: &str, fields: Option<&[&str]>, columns: Columns) -> Option<Table> {
        // A data set of one column has a heading in lower case, where a title has not.
        let is_heading = || {
            Role::of(line).is_surely_a_puzzle()
                && !line.contains(|c: char| c.is_uppercase() || c == ':')
        };
        if !line.contains([',', ';', '\t', '|']) && !is_heading() {
            return None;
        }
        let (table, headings) = Table::shaped_like(line, fields)?;
        let roles: Vec<Role> = headings.iter().map(|heading| Role::of(heading)).collect();
        let is_numbered = |&n: &usize| {
            roles[n] != Role::Derived && headings[n].contains(|c: char| c.is_ascii_digit())
        };
        let cell_columns = Some((0..roles.len()).filter(is_numbered).collect::<Vec<_>>())
            .filter(|columns| columns.len() == 81);
        let kept_headings = headings
            .iter()
            .filter(|_| columns != Columns::Dropped)
            .map(|heading| unguard_formula(heading).into())
            .collect();
        let rule_columns = (0..)
            .zip(headings)
            .filter_map(|(n, heading)| Some((n, Key::of(&heading)?, heading)))
            .collect();
        let has_answers = columns == Columns::WithAnswers;
        let table = Table { roles, has_header: true, has_answers, ..table };
        Some(Table { rule_columns, cell_columns, kept_headings, ..table })
    }

    /// A line with a puzzle, if it is the first record of a table without a header.
    pub fn from_record(line: &str, fields: Option<&[&str]>) -> Option<Table> {
        if !line.contains([',', ';', '\t']) {
            return None;
        }
        let (table, fields) = Table::shaped_like(line, fields)?;
        is_written_by_a_program(&fields).then_some(Table { is_confirmed: true, ..table })
    }

    /// Whether it has a header, and a record has confirmed that.
    pub fn is_sure(&self) -> bool {
        self.has_header && self.is_confirmed && !self.has_one_column()
    }

    /// Forgets the lines since the last record, which were the title of a drawn grid.
    pub fn outlasts_a_drawing(&mut self) -> bool {
        self.pending.clear();
        self.is_sure()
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
        self.has_one_column() && self.pending.is_empty()
    }

    /// Takes a line, with its fields if those are `known`.
    pub fn take(&mut self, number: u64, line: &str, known: Option<&[&str]>) -> Taken {
        if !self.unfinished.1.is_empty() {
            return self.continue_record(number, line);
        } else if json::is_record(line.trim())
            || self.pending.len() > MOST_UNCONFIRMED && !self.is_sure()
        {
            return Taken::Ended(self.flush());
        }
        let split = known.is_none().then(|| self.splitter.split(line)).flatten();
        let fields: Option<Vec<&str>> =
            known.map(Vec::from).or_else(|| Some(split.as_ref()?.all()));
        let is_a_record = || {
            self.names_its_puzzles()
                && (fields.as_deref().is_some_and(has_a_failed_formula)
                    || !line::read(number, line).is_empty())
        };
        if line.starts_with('#') && !is_a_record() {
            return Taken::Perhaps;
        }
        let is_blank = |fields: &[&str]| fields.iter().all(|field| field.trim().is_empty());
        match fields {
            Some(fields) if is_blank(&fields) => {
                if self.has_one_column() {
                    Taken::Ended(Vec::new())
                } else {
                    Taken::Perhaps
                }
            }
            // What stands to the right of all its columns is none of its records.
            Some(fields)
                if self.is_confirmed && fields.get(..self.roles.len()).is_some_and(is_blank) =>
            {
                Taken::Perhaps
            }
            Some(fields) => self.record(number, line, &fields),
            None if self.names_its_puzzles() => {
                self.unfinished = (number, vec![line.into()]);
                Taken::Record(Vec::new())
            }
            None => Taken::Ended(self.flush()),
        }
    }

    fn continue_record(&mut self, number: u64, line: &str) -> Taken {
        // A quote that was never closed must not swallow the records after it.
        let fields =
            self.splitter.split(line).filter(|fields| fields.all().len() == self.roles.len());
        let ends_a_name = line.matches('"').count() % 2 == 1
            && self.unfinished.1.iter().all(|earlier| line::read(number, earlier).is_empty());
        let stands_alone = !ends_a_name
            && fields.is_some_and(|fields| !self.puzzles(number, line, &fields.all()).is_empty());
        let longest = if self.has_answers { LONGEST_ANSWER } else { LONGEST_RECORD };
        if stands_alone || self.unfinished.1.len() == longest {
            let mut findings = self.flush();
            match self.take(number, line, None) {
                Taken::Record(more) => findings.extend(more),
                _ => findings.extend(line::read(number, line)),
            }
            return Taken::Record(findings);
        }
        self.unfinished.1.push(line.into());
        if !line.contains('"') {
            return Taken::Record(Vec::new());
        }
        let (first, text) = (self.unfinished.0, self.unfinished.1.join("\n"));
        let Some(fields) = self.splitter.split(&text) else { return Taken::Record(Vec::new()) };
        let fields = fields.all();
        (self.unfinished.1, self.is_confirmed) = (Vec::new(), true);
        match self.record(first, &text, &fields) {
            Taken::Record(findings) => Taken::Record(findings),
            Taken::Perhaps => Taken::Record(self.flush()),
            Taken::Ended(_) => {
                Taken::Record(vec![Finding::error(first, self.no_puzzle(&text, &fields))])
            }
        }
    }

    /// The errors that were waiting for more lines.
    pub fn flush(&mut self) -> Vec<Finding> {
        let is_open = !std::mem::take(&mut self.unfinished.1).is_empty();
        let pending = if self.is_sure() { std::mem::take(&mut self.pending) } else { Vec::new() };
        pending
            .into_iter()
            .chain(is_open.then(|| Finding::error(self.unfinished.0, Cause::OpenQuote)))
            .collect()
    }

    fn record(&mut self, number: u64, line: &str, fields: &[&str]) -> Taken {
        let fits = fields.len() == self.roles.len();
        let findings = if fits || self.names_its_puzzles() {
            self.puzzles(number, line, fields)
        } else {
            Vec::new()
        };
        if findings.is_empty() {
            return self.line_without_a_puzzle(number, line, fields);
        }
        let is_a_sentence =
            !self.names_its_puzzles() && !self.has_one_column() && !is_written_by_a_program(fields);
        if is_a_sentence || !fits && !self.is_confirmed && !self.pending.is_empty() {
            return Taken::Ended(self.flush());
        }
        self.is_confirmed = true;
        let columns = self.other_columns(fields);
        let findings =
            findings.into_iter().map(|finding| Finding { columns: columns.clone(), ..finding });
        Taken::Record(self.pending.drain(..).chain(findings).collect())
    }

    fn line_without_a_puzzle(&mut self, number: u64, line: &str, fields: &[&str]) -> Taken {
        let fits = fields.len() == self.roles.len();
        // A solution whose puzzle is missing must not be read in its place.
        let is_a_solution = |(&role, field): (&Role, &&str)| {
            role == Role::Derived && !line::read(number, field).is_empty()
        };
        let has_a_solution =
            fits && self.names_its_puzzles() && self.roles.iter().zip(fields).any(is_a_solution);
        let is_header = !has_a_solution
            && !has_a_failed_formula(fields)
            && Table::from_header(line, None, Columns::Dropped)
                .is_some_and(|table| table.names_its_puzzles());
        if is_header {
            return Taken::Ended(Vec::new());
        }
        self.is_confirmed |=
            has_a_solution || fits && self.names_its_puzzles() && has_a_failed_formula(fields);
        let (is_firm, shape) = (self.is_confirmed && !self.has_one_column(), Shape::of(line));
        let is_row = matches!(&shape, Shape::Row(row) if row.cells.len() >= 9)
            && self.cell_columns.is_none();
        let is_named = is_firm && self.names_its_puzzles();
        let is_a_record =
            (fits || is_named && line.contains(self.separator)) && (is_named || !is_row);
        let error = Finding::error(number, self.no_puzzle(line, fields));
        if is_a_record && is_firm {
            return Taken::Record(self.pending.drain(..).chain([error]).collect());
        } else if has_a_failed_formula(fields) && fields.len() == 1 {
            return Taken::Record(
                self.pending
                    .drain(..)
                    .chain([Finding::error(number, Cause::FailedFormula(quoted(line)))])
                    .collect(),
            );
        } else if !(is_a_record || self.is_sure() || self.names_its_puzzles() && fields.len() == 1)
        {
            return Taken::Ended(Vec::new());
        } else if !is_a_record
            && (is_row || matches!(shape, Shape::Rule) || !line::read(number, line).is_empty())
        {
            return if self.is_sure() { Taken::Perhaps } else { Taken::Ended(Vec::new()) };
        }
        // A list may have talk after it, or a heading for the solutions.
        self.pending
            .extend((Role::of(line) == Role::Other || !self.has_one_column()).then_some(error));
        if self.pending.len() > MOST_UNCONFIRMED && self.is_sure() {
            Taken::Record(self.flush())
        } else {
            Taken::Perhaps
        }
    }

    fn puzzles(&self, number: u64, line: &str, fields: &[&str]) -> Vec<Finding> {
        if self.rule_columns.is_empty() {
            return self.puzzles_without_rules(number, line, fields);
        }
        let (mut stated, mut others) = (Stated::default(), fields.to_vec());
        for (n, key, heading) in self.rule_columns.iter().filter(|(n, ..)| *n < fields.len()) {
            if stated.add(*key, heading, fields[*n]) {
                others[*n] = "";
            }
        }
        let findings = self.puzzles_without_rules(number, line, &others);
        if findings.is_empty() && stated.has_cages() {
            let name = role::name(self.roles.iter().copied().zip(fields))
                .map(|name| unguard_formula(name));
            return vec![Finding::promised(number, stated.alone()).named(name)];
        }
        findings.into_iter().map(|finding| stated.apply(finding)).collect()
    }

    fn puzzles_without_rules(&self, number: u64, line: &str, fields: &[&str]) -> Vec<Finding> {
        if !self.names_its_puzzles() {
            return line::read(number, line.trim());
        }
        let members = || self.roles.iter().copied().zip(fields.iter().copied());
        let name = role::name(members()).map(unguard_formula);
        if let Some(columns) = &self.cell_columns {
            if fields.len() != self.roles.len() {
                return Vec::new();
            }
            let cell = |(at, &n): (usize, &usize)| {
                Symbol::plain_field(fields[n])
                    .ok_or_else(|| Cause::CellText(Cell::at(at, 9), quoted(fields[n]), 9))
            };
            let cells: Result<Vec<_>, Cause> = columns.iter().enumerate().map(cell).collect();
            return vec![
                Finding::promised(number, cells.and_then(|cells| Parsed::new(&cells))).named(name),
            ];
        }
        let only = self.puzzle_column().filter(|_| self.has_answers);
        let read = |(n, (role, field)): (usize, (Role, &str))| match role {
            _ if only.is_some_and(|only| only != n) => (role, Vec::new()),
            Role::Puzzle(_) if is_rounded(field) => {
                (role, vec![Finding::error(number, Cause::TurnedIntoNumber(quoted(field)))])
            }
            Role::Puzzle(_) | Role::Other => (role, trees::in_text(field, number, name)),
            _ => (role, Vec::new()),
        };
        let members: Vec<(Role, Vec<Finding>)> = members().enumerate().map(read).collect();
        let is_in_its_column =
            members.iter().any(|(role, findings)| role.is_puzzle() && !findings.is_empty());
        let mut findings = if is_in_its_column { puzzles_among(members) } else { Vec::new() };
        // Each record keeps its row, even if its grid is full.
        findings.iter_mut().for_each(|finding| finding.may_be_a_solution &= !finding.is_promised);
        findings
    }

    fn puzzle_column(&self) -> Option<usize> {
        (0..self.roles.len()).filter(|&n| self.roles[n].is_puzzle()).min_by_key(|&n| self.roles[n])
    }

    /// A column that is called `name` is the record's name already.
    fn other_columns(&self, fields: &[&str]) -> Vec<(Arc<str>, String)> {
        if self.kept_headings.is_empty() || self.has_answers && !self.names_its_puzzles() {
            return Vec::new();
        }
        let holds_a_puzzle =
            |field: &str| field.parse::<Grid>().is_ok_and(|grid| grid.values().contains(&0));
        let puzzle =
            self.puzzle_column().or_else(|| fields.iter().position(|field| holds_a_puzzle(field)));
        let is_other = |&(n, heading): &(usize, &Arc<str>)| match &self.cell_columns {
            _ if &**heading == "name" && self.names_its_puzzles() => false,
            Some(cells) => !cells.contains(&n),
            None => Some(n) != puzzle,
        };
        let others = self.kept_headings.iter().enumerate().filter(is_other);
        others
            .map(|(n, heading)| {
                (heading.clone(), fields.get(n).map_or("", |field| unguard_formula(field)).into())
            })
            .collect()
    }

    fn no_puzzle(&self, line: &str, fields: &[&str]) -> Cause {
        let is_elsewhere = fields.len() != self.roles.len() && !line::read(0, line).is_empty();
        match self.puzzle_column() {
            _ if is_elsewhere => Cause::FieldCount(fields.len(), self.roles.len()),
            Some(column) if fields.len() > 1 || self.has_one_column() => {
                Cause::PuzzleColumn(quoted(fields.get(column).unwrap_or(&"")))
            }
            _ => Cause::NoPuzzleIn(quoted(line)),
        }
    }
}

/// Unlike a sentence with a comma, it has a field that is one long word, and no space after a comma.
fn is_written_by_a_program(fields: &[impl AsRef<str>]) -> bool {
    let is_one_word = |field: &str| field.len() >= 5 && !field.contains([' ', '\'', '[', '(']);
    fields.len() > 1
        && fields.iter().any(|field| is_one_word(field.as_ref()))
        && !fields.iter().any(|field| field.as_ref().starts_with(' '))
}

fn has_a_failed_formula(fields: &[&str]) -> bool {
    fields.iter().any(|field| is_a_failed_formula(field))
}

/// A spreadsheet keeps 15 digits of a number, and may write out the rest as zeros.
fn is_rounded(field: &str) -> bool {
    let kept = field.trim_end_matches('0');
    field.len() >= 70
        && (8..=17).contains(&kept.len())
        && kept.bytes().all(|byte| byte.is_ascii_digit())
        && !kept.starts_with('0')
}
