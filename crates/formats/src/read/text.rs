//! A stream of lines: which reader each goes to, and which are titles or just talk.

use engine::Grid;

use super::error::quoted;
use super::finding::Finding;
use super::found::Found;
use super::role::Role;
use super::rows::{Part, Run, Shape};
use super::rules::blocks::{Blocks, Item};
use super::rules::stated_in_text;
use super::samurai::SIDE as SAMURAI_SIDE;
use super::tables::{Table, Taken, html};
use super::trees::{self, LineCounter, json};
use super::{Cause, MAX_DOCUMENT, MAX_LINE, comments, decoration, line};
use crate::write::{MODEL_HEADING, boxed};

/// After a puzzle on one line, more cells than this are a puzzle cut short, and no row or date.
const LONGEST_NUMBER: usize = 12;

#[derive(Default)]
pub(super) struct Text {
    table: Option<Table>,
    run: Run,
    rules: Blocks,
    markup: Option<Markup>,
    /// The name for the next drawn grid.
    title: Option<String>,
    /// The last line was a record that cannot be a solution.
    is_after_a_record: bool,
    /// The last heading was one like "Solutions", and only full grids have come since.
    is_among_solutions: bool,
    /// The input is a model for another solver, and its heading has given the puzzle.
    is_in_a_model: bool,
    /// The puzzle of the last line, if that stated extra rules. Its drawing may follow.
    stated: Option<Grid>,
    /// What is still to come of that drawing, last line first.
    drawing: Vec<String>,
}

/// Lines of HTML or JSON amid other text, which can only be read together.
struct Markup {
    first_line: u64,
    text: String,
    /// How many HTML tables are open. Without any, it may be indented JSON.
    open_tables: Option<isize>,
}

/// A line, and its fields if it is a row of a workbook or of an HTML table.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: u64,
    text: &'a str,
    fields: Option<&'a [&'a str]>,
}

impl Text {
    /// Reads a text that is one field of a table or a document.
    pub fn findings_in(text: &str) -> Vec<Finding> {
        Found::collect(|found| {
            let mut reader = Text::default();
            (1..).zip(text.lines()).for_each(|(number, line)| reader.line(number, line, found));
            reader.flush(found);
        })
    }

    /// Whether a bare puzzle line would change nothing here, and so may bypass [`Text::line`].
    #[inline]
    pub fn is_between_plain_lines(&self) -> bool {
        self.is_after_a_record
            && self.rules.is_empty()
            && self.table.as_ref().is_none_or(Table::is_a_plain_list)
    }

    /// False while lines wait for others, since they may hold the rules of the last puzzle.
    pub fn holds_no_lines(&self) -> bool {
        self.rules.is_empty() && self.run.is_empty() && self.markup.is_none()
    }

    pub fn line(&mut self, number: u64, line: &str, found: &mut Found) {
        let tables = html::nesting(line);
        let opens_json = matches!(line.trim_end(), "[" | "{") && !self.is_in_a_table();
        let markup = match &mut self.markup {
            _ if self.is_in_a_model => return,
            Some(markup) => markup,
            None if opens_json || tables.is_some() && line.trim_start().starts_with('<') => {
                self.flush(found);
                self.markup.insert(Markup {
                    first_line: number,
                    text: String::new(),
                    open_tables: tables.map(|_| 0),
                })
            }
            None => return self.outside_markup(Line { number, text: line, fields: None }, found),
        };
        markup.text.extend([line, "\n"]);
        let is_complete = match &mut markup.open_tables {
            Some(open) => {
                *open += tables.unwrap_or(0);
                *open <= 0 && line.to_ascii_lowercase().contains("</table")
                    || markup.text.len() > MAX_DOCUMENT
            }
            None => line.starts_with([']', '}']) || markup.text.len() > MAX_LINE,
        };
        if is_complete {
            self.close_markup(found);
        }
    }

    /// Takes a row whose fields are known. Outside a table it reads as it would if it were pasted.
    pub fn fields(&mut self, number: u64, fields: &[&str], found: &mut Found) {
        let is_drawn = |field: &&str| field.contains('\n');
        if fields.iter().map(|field| field.len()).sum::<usize>() > MAX_LINE {
            self.flush(found);
            found.add(Finding::error(number, Cause::LineTooLong));
        } else if !self.is_in_a_table() && fields.iter().any(is_drawn) {
            self.flush(found);
            found.extend(fields.iter().flat_map(|field| trees::in_text(field, number, None)));
        } else {
            self.outside_markup(
                Line { number, text: &fields.join("\t"), fields: Some(fields) },
                found,
            );
        }
    }

    fn is_in_a_table(&self) -> bool {
        self.table.as_ref().is_some_and(Table::names_its_puzzles)
    }

    fn close_markup(&mut self, found: &mut Found) {
        let Some(Markup { first_line, text, open_tables }) = self.markup.take() else { return };
        if open_tables.is_some() {
            let mut lines = LineCounter::new(first_line);
            for (offset, fields) in html::rows(&text) {
                self.fields(
                    lines.at(&text, offset),
                    &fields.iter().map(String::as_str).collect::<Vec<_>>(),
                    found,
                );
            }
            if text.len() > MAX_DOCUMENT {
                found.add(Finding::error(first_line, Cause::TooLarge));
            }
        } else if let Ok(findings) = json::read(&text, first_line, found.columns) {
            found.extend(findings);
        } else {
            for (number, text) in (first_line..).zip(text.lines()) {
                self.outside_markup(Line { number, text, fields: None }, found);
            }
        }
        self.is_after_a_record = false;
    }

    fn outside_markup(&mut self, line: Line<'_>, found: &mut Found) {
        let is_a_record = self.rules.is_empty()
            && self.is_in_a_table()
            && self.table.as_ref().is_some_and(Table::is_sure);
        let Some(mut items) =
            (!is_a_record).then(|| self.rules.push(line.number, line.text)).flatten()
        else {
            return self.single_line(line, found);
        };
        // The line itself comes back without its fields.
        let is_free = items.pop_if(|item| matches!(item, Item::Line(number, _) if *number == line.number && self.rules.is_empty()));
        self.set_free(items, found);
        is_free.into_iter().for_each(|_| self.single_line(line, found));
    }

    fn set_free(&mut self, items: Vec<Item>, found: &mut Found) {
        for item in items {
            match item {
                Item::Line(number, text) => {
                    self.single_line(Line { number, text: &text, fields: None }, found)
                }
                Item::Rules(number, stated) => {
                    self.close_run(found);
                    (self.is_after_a_record, self.table) = (false, None);
                    found.add_rules(number, *stated, self.title.take().as_deref());
                }
            }
        }
    }

    fn single_line(&mut self, line: Line<'_>, found: &mut Found) {
        let (number, was_after_a_record) =
            (line.number, std::mem::take(&mut self.is_after_a_record));
        if self.is_drawing_of_the_stated(number, line.text, found) {
            return;
        }
        let text = &*comments::with_dots_for_hashes(line.text, self.run.is_inside_a_grid());
        match self.table.as_mut().map(|table| table.take(number, text, line.fields)) {
            Some(Taken::Record(findings)) => return self.records(findings, found),
            Some(Taken::Ended(findings)) => {
                self.table = None;
                found.extend(findings);
            }
            Some(Taken::Perhaps) | None => {}
        }
        let line = Line { text: &decoration::without_exponents(text), ..line };
        let trimmed = line.text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let first_field = trimmed
            .starts_with('#')
            .then(|| trimmed.split([',', ';', '\t']).next())
            .flatten()
            .unwrap_or_default();
        if comments::is_a_failed_formula(first_field) && line::read(number, trimmed).is_empty() {
            return self.records(
                vec![Finding::error(number, Cause::FailedFormula(quoted(first_field)))],
                found,
            );
        } else if let Some(comment) = comments::text_of(trimmed) {
            return self.comment(line, comment, found);
        }
        // In a list that is read line by line, an item has a comma after it.
        let item = trimmed.trim_end_matches(',');
        let damage = match json::is_record(item).then(|| json::read(item, number, found.columns)) {
            Some(Ok(findings)) => return self.records(findings, found),
            Some(Err(failure)) => Some(failure.finding()),
            None => None,
        };
        let model = trimmed.get(1..).and_then(|rest| rest.strip_prefix(MODEL_HEADING));
        self.is_in_a_model = model.is_some();
        let mut findings = line::read(number, model.unwrap_or(trimmed));
        let is_a_row =
            findings.pop_if(|last| may_be_a_row(last, line.text, was_after_a_record)).is_some();
        match stated_in_text(trimmed, !findings.is_empty()) {
            Some(stated) if findings.is_empty() => {
                self.close_run(found);
                found.add_rules(number, stated, None);
            }
            Some(stated) => {
                findings = findings.into_iter().map(|finding| stated.apply(finding)).collect()
            }
            None => {}
        }
        let has_grid =
            findings.iter().any(|finding| finding.reading.is_ok() || finding.is_promised);
        match damage {
            Some(damage) if !has_grid && !Shape::of(line.text).is_a_whole_row() => {
                self.records(vec![damage], found)
            }
            // A shell may have appended it in UTF-16.
            _ if findings.is_empty()
                && trimmed.contains('\0')
                && !line::read(number, &trimmed.replace('\0', "")).is_empty() =>
            {
                self.records(vec![Finding::error(number, Cause::Binary)], found)
            }
            _ if findings.is_empty() => match line::cut_short(number, trimmed) {
                Some(error)
                    if was_after_a_record && trimmed.len() > LONGEST_NUMBER && !is_a_row =>
                {
                    self.records(vec![error], found)
                }
                error => {
                    error.into_iter().for_each(|error| found.if_nothing_else(error));
                    self.part_of_a_drawing(line, trimmed, found)
                }
            },
            _ => {
                if !self.table.as_ref().is_some_and(Table::is_sure) {
                    self.table = Table::from_record(line.text, line.fields);
                }
                self.records(findings, found);
            }
        }
    }

    fn comment(&mut self, line: Line<'_>, comment: &str, found: &mut Found) {
        if line::read(line.number, comment.trim()).iter().any(|finding| finding.reading.is_ok()) {
            found.count_a_commented_puzzle(line.number);
        }
        // In source code, a comment may stand between the rows of a grid.
        if !self.run.is_inside_a_grid() || line.text.starts_with(['#', '%']) {
            self.close_run(found);
            self.is_among_solutions = heads_solutions(comment);
            self.title = comments::title_in(comment).map(String::from).or(self.title.take());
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
        if line.trim() != expected.trim() {
            found.add(Finding::error(number, Cause::ChangedDrawing));
        }
        true
    }

    fn records(&mut self, findings: Vec<Finding>, found: &mut Found) {
        let last = findings.last();
        self.stated = last.and_then(Finding::grid).filter(|grid| grid.kind().has_rules()).cloned();
        self.close_run(found);
        self.title = None;
        self.is_among_solutions &= findings.iter().all(Finding::is_full);
        self.is_after_a_record = last.is_some_and(|last| !last.may_be_a_solution)
            && !self.is_in_a_model
            && !self.is_among_solutions;
        for finding in findings {
            let finding = Finding { is_on_one_line: true, ..finding };
            if self.is_among_solutions { found.add_a_solution(finding) } else { found.add(finding) }
        }
    }

    fn part_of_a_drawing(&mut self, line: Line<'_>, trimmed: &str, found: &mut Found) {
        let is_empty_sheet_row = line.text.matches('\t').count() >= 3;
        let parts = match Shape::of(line.text) {
            _ if trimmed.is_empty() && !is_empty_sheet_row => self.run.gap(line.number),
            Shape::Row(row) => self.run.row(line.number, line.text, row),
            Shape::Rule => return self.run.rule(trimmed),
            Shape::Prose => return self.prose(line, trimmed, found),
        };
        self.name(parts, found);
    }

    fn prose(&mut self, line: Line<'_>, trimmed: &str, found: &mut Found) {
        self.close_run(found);
        if self.table.is_none() {
            self.table = Table::from_header(line.text, line.fields, found.columns);
        }
        self.is_among_solutions = heads_solutions(trimmed);
        // Tags and commands are not names, but `[State]` tells what follows.
        let is_markup =
            trimmed.starts_with(['[', '`', '<', '\\']) && Role::of(trimmed) != Role::Derived;
        if !is_markup && !self.is_in_a_table() {
            self.title = Some(trimmed.trim_matches([',', ';']).into());
        }
    }

    fn close_run(&mut self, found: &mut Found) {
        let parts = self.run.close();
        self.name(parts, found);
    }

    /// Gives each grid the title before it, unless it has a name.
    fn name(&mut self, parts: Vec<Part>, found: &mut Found) {
        for part in parts {
            match part {
                Part::Title(title) => self.title = self.title.take().or(Some(title)),
                Part::Finding(finding) => {
                    let name = finding.name.clone().or(self.title.take());
                    found.add(finding.named(name.as_deref()));
                    self.table.take_if(|table| !table.outlasts_a_drawing());
                }
            }
        }
    }

    /// Reports whatever was waiting for more lines.
    pub fn flush(&mut self, found: &mut Found) {
        self.close_markup(found);
        let items = self.rules.flush();
        self.set_free(items, found);
        self.close_run(found);
        found.extend(self.table.take().map_or(Vec::new(), |mut table| table.flush()));
        self.is_after_a_record = false;
    }
}

fn heads_solutions(line: &str) -> bool {
    let word = line.trim_matches(|c: char| !c.is_alphabetic());
    ["solutions", "answers", "answer key"].iter().any(|heading| word.eq_ignore_ascii_case(heading))
}

/// Whether 16 cells are a 4x4 or a row of a 16x16 depends on the lines around them, and so does
/// whether 21 are a puzzle cut short or a row of a samurai.
fn may_be_a_row(finding: &Finding, line: &str, is_after_a_record: bool) -> bool {
    let width = match &finding.reading {
        Ok(parsed) if parsed.size() == 4 && !finding.is_promised => 16,
        Err(Cause::CellCount(SAMURAI_SIDE)) if !is_after_a_record => SAMURAI_SIDE,
        _ => return false,
    };
    matches!(Shape::of(line), Shape::Row(row) if row.cells.len() == width)
}
