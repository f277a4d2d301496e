//! A stream of lines: which reader each goes to, and which are titles or just talk.

use super::found::{Found, Hit};
use super::role::Role;
use super::rows::{Part, Row, Run, Shape};
use super::tables::{Table, Taken, html};
use super::trees::{LineCounter, json};
use super::variants::{self, members, sizes};
use super::{Cause, LeftOut, MAX_DOCUMENT, MAX_LINE, decoration, line};
use crate::variant::AnyGrid;
use crate::write::{MODEL_HEADING, boxed};

/// After a puzzle on one line, more cells than this are a puzzle cut short, and no row or date.
const LONGEST_NUMBER: usize = 12;

#[derive(Default)]
pub(super) struct Text {
    table: Option<Table>,
    run: Run,
    block: Option<Block>,
    /// The name for the next drawn grid.
    title: Option<String>,
    /// The last line was a record that cannot be a solution.
    is_after_a_record: bool,
    /// The input is a model for another solver, and its heading has given the puzzle.
    is_in_a_model: bool,
    /// The puzzle of the last line, if that stated extra rules. Its drawing may follow.
    stated: Option<AnyGrid>,
    /// What is still to come of that drawing, last line first.
    drawing: Vec<String>,
}

/// Lines that are collected, since they can only be read together.
struct Block {
    first_line: u64,
    text: String,
    /// How many HTML tables are open. Without any, it may be indented JSON amid other text.
    open_tables: Option<isize>,
}

impl Text {
    /// Whether a bare puzzle line would change nothing here, and so may bypass [`Text::line`].
    #[inline]
    pub fn is_between_plain_lines(&self) -> bool {
        self.is_after_a_record && self.table.as_ref().is_none_or(Table::is_a_plain_list)
    }

    pub fn line(&mut self, number: u64, line: &str, found: &mut Found) {
        let tables = html::nesting(line);
        let opens_json = matches!(line.trim_end(), "[" | "{")
            && !self.table.as_ref().is_some_and(Table::names_its_puzzles);
        let block = match &mut self.block {
            _ if self.is_in_a_model => return,
            Some(block) => block,
            None if opens_json || tables.is_some() && line.trim_start().starts_with('<') => {
                self.flush(found);
                self.block.insert(Block {
                    first_line: number,
                    text: String::new(),
                    open_tables: tables.map(|_| 0),
                })
            }
            None => return self.single_line(number, line, found),
        };
        block.text.extend([line, "\n"]);
        let is_complete = match &mut block.open_tables {
            Some(open) => {
                *open += tables.unwrap_or(0);
                *open <= 0 && line.to_ascii_lowercase().contains("</table")
                    || block.text.len() > MAX_DOCUMENT
            }
            None => line.starts_with([']', '}']) || block.text.len() > MAX_LINE,
        };
        if is_complete {
            self.close_block(found);
        }
    }

    fn close_block(&mut self, found: &mut Found) {
        let Some(Block { first_line, text, open_tables }) = self.block.take() else { return };
        if open_tables.is_some() {
            let mut lines = LineCounter::new(first_line);
            for (offset, line) in html::lines(&text) {
                self.single_line(lines.at(&text, offset), &line, found);
            }
            if text.len() > MAX_DOCUMENT {
                found.add(Hit::error(first_line, Cause::TooLarge));
            }
        } else if let Ok(hits) = json::read(&text, first_line) {
            found.extend(hits);
        } else {
            (first_line..)
                .zip(text.lines())
                .for_each(|(number, line)| self.single_line(number, line, found));
        }
        self.is_after_a_record = false;
    }

    fn single_line(&mut self, number: u64, line: &str, found: &mut Found) {
        let was_after_a_record = std::mem::take(&mut self.is_after_a_record);
        if self.is_drawing_of_the_stated(number, line, found) {
            return;
        }
        match self.table.as_mut().map(|table| table.take(number, line)) {
            Some(Taken::Record(hits)) => return self.records(hits, found),
            Some(Taken::Ended) => self.table = None,
            Some(Taken::Perhaps) | None => {}
        }
        let line = &*decoration::without_exponents(line);
        let trimmed = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if let Some(comment) = ["#", "%", "//"].iter().find_map(|sign| trimmed.strip_prefix(sign)) {
            // In source code, a comment may stand between the rows of a grid.
            if !self.run.is_inside_a_grid() || line.starts_with(['#', '%']) {
                self.close_run(found);
                self.title = title_in(comment).map(String::from).or(self.title.take());
            }
            return;
        }
        // In a list that is read line by line, an item has a comma after it.
        let item = trimmed.trim_end_matches(',');
        let damage = match json::is_record(item).then(|| json::read(item, number)) {
            Some(Ok(hits)) => return self.records(hits, found),
            Some(Err(failure)) => Some(failure.hit()),
            None => None,
        };
        if members::has_a_key_for_rules(trimmed) {
            found.note(number, LeftOut::Rules);
        }
        let model = trimmed.get(1..).and_then(|rest| rest.strip_prefix(MODEL_HEADING));
        self.is_in_a_model = model.is_some();
        let hits = line::read(number, model.unwrap_or(trimmed));
        let has_grid = hits.iter().any(|hit| hit.grid().is_some());
        match damage {
            Some(damage) if !has_grid && !Shape::of(line).is_sound_row() => {
                self.records(vec![damage], found)
            }
            _ if hits.is_empty() => match line::stump(number, trimmed) {
                Some(stump) if was_after_a_record && trimmed.len() > LONGEST_NUMBER => {
                    self.records(vec![sizes::on_a_line(number, trimmed).unwrap_or(stump)], found)
                }
                stump => {
                    stump.into_iter().for_each(|stump| found.if_nothing_else(stump));
                    self.part_of_a_drawing(number, line, trimmed, found)
                }
            },
            _ => {
                self.table = Table::from_record(line);
                self.records(hits, found);
            }
        }
    }

    fn is_drawing_of_the_stated(&mut self, number: u64, line: &str, found: &mut Found) -> bool {
        if let Some(grid) = self.stated.take()
            && line.trim_start().starts_with('┌')
        {
            self.drawing = boxed(&grid).lines().rev().map(String::from).collect();
        }
        let Some(expected) = self.drawing.pop() else { return false };
        if !line.trim_start().starts_with(['┌', '│', '├', '└']) {
            self.drawing.clear();
            return false;
        }
        if line.trim() != expected {
            found.add(Hit::error(number, Cause::ChangedDrawing));
        }
        true
    }

    fn records(&mut self, hits: Vec<Hit>, found: &mut Found) {
        let variant = hits.last().and_then(|hit| hit.variant.as_ref());
        self.stated = variant
            .filter(|variant| variant.grid.kind().variant().is_some())
            .map(|variant| variant.grid.clone().into());
        self.close_run(found);
        self.title = None;
        self.is_after_a_record =
            hits.last().is_some_and(|hit| !hit.may_be_a_solution) && !self.is_in_a_model;
        found.extend(hits);
    }

    fn part_of_a_drawing(&mut self, number: u64, line: &str, trimmed: &str, found: &mut Found) {
        if trimmed.len() > 16 && variants::is_a_map(trimmed.as_bytes()) {
            return found.note(number, LeftOut::Regions);
        }
        let is_empty_sheet_row = line.matches('\t').count() >= 8;
        let parts = match Shape::of(line) {
            _ if trimmed.is_empty() && !is_empty_sheet_row => self.run.gap(number),
            Shape::Row(row) => self.run.row(number, line, row),
            Shape::Rule => return self.run.rule(trimmed),
            Shape::Prose => match Row::of_letters(line) {
                Some(row) => self.run.row(number, line, row),
                None => return self.prose(number, line, trimmed, found),
            },
        };
        self.name(parts, found);
    }

    fn prose(&mut self, number: u64, line: &str, trimmed: &str, found: &mut Found) {
        if let Some(hit) = (trimmed.len() > 16).then(|| sizes::on_a_line(number, trimmed)).flatten()
        {
            return self.records(vec![hit], found);
        }
        self.close_run(found);
        if self.table.is_none() {
            self.table = Table::from_header(line, found.keeps_columns);
        }
        // Tags and commands are not names, but `[State]` tells what follows.
        let is_markup =
            trimmed.starts_with(['[', '`', '<', '\\']) && Role::of(trimmed) != Role::Derived;
        if !is_markup && !self.table.as_ref().is_some_and(Table::names_its_puzzles) {
            self.title = Some(trimmed.trim_matches([',', ';']).into());
        }
    }

    fn close_run(&mut self, found: &mut Found) {
        let parts = self.run.close();
        self.name(parts, found);
    }

    /// Gives each grid the title before it.
    fn name(&mut self, parts: Vec<Part>, found: &mut Found) {
        for part in parts {
            match part {
                Part::Title(title) => self.title = self.title.take().or(Some(title)),
                Part::Hit(hit) => {
                    found.add(hit.named(self.title.take().as_deref()));
                    self.table = None;
                }
            }
        }
    }

    /// Reports whatever was waiting for more lines.
    pub fn flush(&mut self, found: &mut Found) {
        self.close_block(found);
        found.extend(self.table.take().map_or(Vec::new(), |mut table| table.flush()));
        self.close_run(found);
        self.is_after_a_record = false;
    }
}

/// SadMan's headers are `#` and a capital: `#D` is the description, and the others are no names.
fn title_in(comment: &str) -> Option<&str> {
    match comment.as_bytes() {
        [b'U', b'h' | b'w', ..] => None,
        [_, b'a'..=b'z', ..] => Some(comment),
        [b'D', ..] => Some(&comment[1..]),
        [b'A' | b'B' | b'C' | b'H' | b'L' | b'N' | b'S' | b'T' | b'U', ..] => None,
        _ => Some(comment),
    }
}
