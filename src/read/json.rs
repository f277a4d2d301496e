//! JSON and JSON Lines.
//!
//! Values stay unparsed text until they are needed. That keeps memory near the size of the
//! document, and a value's address tells its line.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use super::chars::{field_value, other_size, quoted};
use super::row::{self, Shape};
use super::table::Role;
use super::{Found, MAX_LINE, MAX_NESTING, read_embedded};
use crate::grid::{Cell, Grid};

/// Whether text starts as JSON does, rather than as `[Puzzle]` or `[code]`.
fn starts_like_json(text: &str) -> bool {
    let mut chars = text.chars().filter(|c| !c.is_whitespace());
    match (chars.next(), chars.next()) {
        (Some('{'), second) => matches!(second, None | Some('"' | '}')),
        (Some('['), second) => {
            matches!(second, None | Some('[' | '{' | '"' | ']' | '0'..='9' | 'n'))
        }
        _ => false,
    }
}

pub(super) fn is_valid(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// Whether an input that starts with `head` is one document, rather than a value to a line.
pub(super) fn is_document(head: &str) -> bool {
    let mut lines = head.lines().filter(|line| !line.trim().is_empty());
    let first = lines.next().unwrap_or_default();
    let parsed = serde_json::from_str::<IgnoredAny>(first);
    let is_object = |line: &str| line.starts_with('{') && is_valid(line);
    let is_cut_record = first.starts_with("{\"")
        && lines.next().is_some_and(is_object)
        && !first.trim_end().ends_with('[');
    starts_like_json(head)
        && (first.len() > MAX_LINE || parsed.is_err_and(|error| error.is_eof()) && !is_cut_record)
}

/// Whether a line is a JSON value or a damaged one, rather than one row of a grid.
pub(super) fn is_record(line: &str) -> bool {
    let is_list = || {
        line.ends_with(']')
            && !matches!(row::parse(line), Shape::Row(row) if row.cells.len() < 30 && line.len() < 100 && !line.starts_with("[["))
    };
    starts_like_json(line)
        && (line.starts_with("{\"") || line.starts_with("{ ") || line.starts_with('[') && is_list())
}

pub(super) fn read(document: &str, first_line: u64, found: &mut Found) {
    let mut walk = Walk { document, counted: 0, line: first_line, found };
    if let Some(offset) = too_deep(document) {
        let line = walk.line_at(offset);
        return found.problem(line, format!("the JSON is nested deeper than {MAX_NESTING} levels"));
    }
    for value in serde_json::Deserializer::from_str(document).into_iter::<&RawValue>() {
        match value {
            Ok(value) => walk.required(value, None),
            Err(error) => {
                let cause = error.to_string();
                let cause = cause.split(" at line ").next().unwrap_or_default();
                let line = first_line + error.line().max(1) as u64 - 1;
                let problem = format!("the JSON is damaged at column {}: {cause}", error.column());
                return walk.found.problem(line, problem);
            }
        }
    }
}

fn too_deep(document: &str) -> Option<usize> {
    let (mut depth, mut in_string, mut escaped) = (0usize, false, false);
    document.bytes().position(|byte| {
        match byte {
            _ if std::mem::take(&mut escaped) => {}
            b'\\' => escaped = true,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        depth > MAX_NESTING
    })
}

struct Walk<'a> {
    document: &'a str,
    /// `line` is the line at this offset.
    counted: usize,
    line: u64,
    found: &'a mut Found,
}

impl Walk<'_> {
    fn line_at(&mut self, offset: usize) -> u64 {
        let between = &self.document.as_bytes()[offset.min(self.counted)..offset.max(self.counted)];
        let lines = memchr::memchr_iter(b'\n', between).count() as u64;
        self.line = if offset < self.counted { self.line - lines } else { self.line + lines };
        self.counted = offset;
        self.line
    }

    fn line_of(&mut self, value: &RawValue) -> u64 {
        self.line_at(value.get().as_ptr().addr() - self.document.as_ptr().addr())
    }

    fn required(&mut self, value: &RawValue, name: Option<&str>) {
        if !self.visit(value, name) {
            self.missing(value);
        }
    }

    fn missing(&mut self, value: &RawValue) {
        let line = self.line_of(value);
        self.found.problem(line, format!("no puzzle in {}", quoted(value.get())));
    }

    /// Reports the puzzles in a value, and says whether anything there tried to be one.
    fn visit(&mut self, value: &RawValue, name: Option<&str>) -> bool {
        let line = self.line_of(value);
        if let Some(items) = list(value) {
            return self.list(&items, line, name);
        }
        match value.get().as_bytes()[0] {
            b'{' => self.object(value, name),
            _ => read_embedded(&text(value), line, name, self.found),
        }
    }

    fn list(&mut self, items: &[&RawValue], line: u64, name: Option<&str>) -> bool {
        match as_grid(items) {
            Some(Ok(grid)) => self.found.entry(line, grid, name),
            Some(Err(cause)) => self.found.problem(line, cause),
            None => {
                // In a list of puzzles every item must be one; a list of none is other data.
                let Some(first) = items.iter().position(|item| self.visit(item, None)) else {
                    return false;
                };
                items[..first].iter().for_each(|item| self.missing(item));
                items[first + 1..].iter().for_each(|item| self.required(item, None));
            }
        }
        true
    }

    fn object(&mut self, value: &RawValue, outer_name: Option<&str>) -> bool {
        let members: BTreeMap<String, &RawValue> =
            serde_json::from_str(value.get()).unwrap_or_default();
        let mut members: Vec<(String, &RawValue)> = members.into_iter().collect();
        members.sort_by_key(|(_, value)| value.get().as_ptr());
        let roles: Vec<Role> = members.iter().map(|(key, _)| Role::of(key)).collect();
        let names = Role::names(&roles).into_iter().map(|n| members[n].1);
        let name = names.filter(|name| !name.get().starts_with(['n', '[', '{'])).map(text).next();
        let name = name.as_deref().or(outer_name);
        if Role::puzzles(&roles).into_iter().any(|n| self.visit(members[n].1, name)) {
            return true;
        }
        // Keys of the user's own: they name whatever puzzles they hold.
        let others = members.iter().zip(roles).filter(|(_, role)| *role == Role::Other);
        others.filter(|((key, value), _)| self.visit(value, name.or(Some(key)))).count() > 0
    }
}

fn list(value: &RawValue) -> Option<Vec<&RawValue>> {
    value.get().starts_with('[').then(|| serde_json::from_str(value.get()).ok())?
}

/// A string's contents, or any other value as it is written.
fn text(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().into())
}

fn is_cell(value: &RawValue) -> bool {
    !value.get().starts_with(['[', '{']) && value.get().len() <= 4
}

/// A row's cells: a list of them, or a string of one character each.
fn cells_of_row(value: &RawValue) -> Option<Vec<String>> {
    let cells: Vec<String> = match list(value) {
        Some(items) if items.iter().all(|item| is_cell(item)) => {
            items.into_iter().map(text).collect()
        }
        None if value.get().starts_with('"') && value.get().len() < 40 => {
            let Shape::Row(_) = row::parse(&text(value)) else { return None };
            text(value).chars().filter(|c| !" |,".contains(*c)).map(String::from).collect()
        }
        _ => return None,
    };
    (4..=25).contains(&cells.len()).then_some(cells)
}

/// Reads a list as 81 cells or as nine rows, if it is made of cells or of rows.
fn as_grid(items: &[&RawValue]) -> Option<Result<Grid, String>> {
    if items.len() >= 16 && items.iter().all(|item| is_cell(item)) {
        let count = items.len();
        let side = Some(count.isqrt()).filter(|side| side * side == count);
        return Some(match count {
            81 => from_cells(items.iter().map(|item| text(item))),
            _ => Err(side
                .and_then(other_size)
                .unwrap_or(format!("the list has {count} cells, not 81"))),
        });
    }
    if !(4..=25).contains(&items.len()) {
        return None;
    }
    let rows: Vec<Vec<String>> =
        items.iter().map(|item| cells_of_row(item)).collect::<Option<_>>()?;
    let is_square = rows.iter().all(|row| row.len() == rows.len());
    Some(if let Some(cause) = other_size(rows.len()).filter(|_| is_square) {
        Err(cause)
    } else if let Some(n) = rows.iter().position(|row| row.len() != 9) {
        Err(format!("row {} has {} cells, not 9", n + 1, rows[n].len()))
    } else if rows.len() != 9 {
        Err(format!("the grid has {} rows, not 9", rows.len()))
    } else {
        from_cells(rows.into_iter().flatten())
    })
}

fn from_cells(cells: impl Iterator<Item = String>) -> Result<Grid, String> {
    let mut values = [0; 81];
    for (cell, text) in Cell::all().zip(cells) {
        values[cell.index()] = field_value(&text).ok_or_else(|| {
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            format!(
                "row {row}, column {column} holds {}, which is not a digit or a blank",
                quoted(&text)
            )
        })?;
    }
    Ok(Grid::from_values(values))
}
