//! A stream of lines: which are puzzles, rows, titles, table records or just talk.

use super::block::{self, NumberedRow, Part};
use super::chars::simplified;
use super::row::{self, Row, Shape};
use super::table::{Role, Table};
use super::{Found, MAX_LINE, json, one_line};
use crate::grid::Grid;
use crate::write::MODEL_HEADING;

/// Rows without a break are judged once there are this many, to bound memory.
const LONGEST_RUN: usize = 9 * 4096;

#[derive(Default)]
pub(super) struct Text {
    table: Option<Table>,
    rows: Vec<NumberedRow>,
    /// The name for the next drawn grid.
    title: Option<String>,
    last: Last,
    /// The last line was a rule.
    after_rule: bool,
    /// The input is a model for another solver, and its heading has given the puzzle.
    in_model: bool,
    /// The first line's number and the text of what may be indented JSON amid other text.
    braced: Option<(u64, String)>,
}

/// The last record.
#[derive(Default, PartialEq)]
enum Last {
    #[default]
    Nothing,
    Line,
    Drawn(Grid),
}

impl Text {
    /// Whether a bare puzzle line would change nothing here, and so may bypass [`Text::line`].
    #[inline]
    pub fn is_between_plain_lines(&self) -> bool {
        matches!(self.last, Last::Line)
            && self.rows.is_empty()
            && self.title.is_none()
            && self.table.is_none()
            && !self.in_model
            && self.braced.is_none()
    }

    pub fn line(&mut self, number: u64, line: &str, found: &mut Found) {
        match &mut self.braced {
            Some((_, text)) => {
                text.extend(["\n", line]);
                if line.starts_with([']', '}']) || text.len() > MAX_LINE {
                    self.close_braces(found);
                }
            }
            None if self.table.is_none() && matches!(line.trim_end(), "[" | "{") => {
                self.flush(found);
                self.braced = Some((number, line.into()));
            }
            None => self.unbraced_line(number, line, found),
        }
    }

    fn close_braces(&mut self, found: &mut Found) {
        let Some((first, text)) = self.braced.take() else { return };
        if json::is_valid(&text) {
            return json::read(&text, first, found);
        }
        for (number, line) in (first..).zip(text.split('\n')) {
            self.unbraced_line(number, line, found);
        }
    }

    fn unbraced_line(&mut self, number: u64, line: &str, found: &mut Found) {
        let trimmed = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if self.in_model {
            return;
        }
        if let Some(table) = &mut self.table {
            if table.take(number, line, found) {
                return;
            }
            self.table = None;
        }
        if let Some(comment) = ["#", "%", "//"].iter().find_map(|sign| trimmed.strip_prefix(sign)) {
            return self.comment(comment, found);
        }
        if json::is_record(trimmed) {
            self.flush(found);
            return json::read(trimmed, number, found);
        }
        let model = trimmed.get(1..).and_then(|rest| rest.strip_prefix(MODEL_HEADING));
        self.in_model = model.is_some();
        match one_line::parse(model.unwrap_or(trimmed)) {
            Some(result) => self.whole_line(number, result, found),
            None => self.part_of_a_drawing(number, line, trimmed, found),
        }
    }

    fn whole_line(
        &mut self,
        number: u64,
        read: Result<one_line::OneLine, String>,
        found: &mut Found,
    ) {
        self.flush(found);
        match read {
            Ok(puzzles) => puzzles.report(number, None, found),
            Err(cause) => found.problem(number, cause),
        }
        (self.title, self.last) = (None, Last::Line);
    }

    fn part_of_a_drawing(&mut self, number: u64, line: &str, trimmed: &str, found: &mut Found) {
        let after_rule = std::mem::take(&mut self.after_rule);
        let is_empty_sheet_row = line.matches('\t').count() >= 8;
        if trimmed.is_empty() && !is_empty_sheet_row {
            if !self.may_go_on_after_gap(number) {
                self.flush(found);
            }
            return;
        }
        match row::parse(&simplified(line)) {
            Shape::Row(row) => {
                self.row(NumberedRow { line: number, text: trimmed.into(), row }, found)
            }
            Shape::Rule => {
                // The bottom of one frame and the top of the next.
                if after_rule || self.rows.len() == 9 && self.rows.iter().all(is_surely_a_row) {
                    self.flush(found);
                }
                self.after_rule = true;
            }
            Shape::Prose => {
                self.flush(found);
                self.table = Table::from_header(line);
                // Forum tags and the like are not names, but `[State]` tells what follows.
                let is_tag = trimmed.starts_with(['[', '`', '<']) && !is_derived(trimmed);
                if self.table.is_none() && !is_tag {
                    self.title = Some(trimmed.trim_end_matches([',', ';']).into());
                }
            }
        }
    }

    /// A gap may lie between bands, or between all rows of a double-spaced grid.
    fn may_go_on_after_gap(&self, gap: u64) -> bool {
        let rows: Vec<&NumberedRow> =
            self.rows.iter().take(11).filter(|r| r.row.cells.len() > 5).collect();
        let sound = rows.iter().filter(|r| r.row.is_sound()).count();
        let paragraph =
            rows.iter().rev().zip(1..).take_while(|&(r, back)| r.line + back == gap).count();
        // A date above the first row or band makes one line more.
        sound < 9 && rows.len() < 10 && matches!((paragraph, sound), (1 | 3, _) | (2, 1) | (4, 3))
    }

    fn row(&mut self, row: NumberedRow, found: &mut Found) {
        self.rows.push(row);
        if self.rows.len() >= LONGEST_RUN {
            self.flush(found);
        }
    }

    /// SadMan's headers are `#` and a capital: `#D` is the description, the others are no names.
    fn comment(&mut self, comment: &str, found: &mut Found) {
        self.flush(found);
        let title = match comment.as_bytes() {
            [b'U', b'h' | b'w', ..] => return,
            [_, b'a'..=b'z', ..] => comment,
            [b'D', ..] => &comment[1..],
            [b'A' | b'B' | b'C' | b'H' | b'L' | b'N' | b'S' | b'T' | b'U', ..] => return,
            _ => comment,
        };
        self.title = Some(title.into());
    }

    /// Reports whatever was waiting for more lines.
    pub fn flush(&mut self, found: &mut Found) {
        self.close_braces(found);
        if let Some(table) = &mut self.table {
            table.flush(found);
        }
        if self.rows.is_empty() {
            return;
        }
        let rows = std::mem::take(&mut self.rows);
        if let [NumberedRow { line, row, .. }] = &rows[..]
            && self.last == Last::Line
            && is_a_stump(row)
        {
            return found
                .problem(*line, format!("the puzzle has {} cells, not 81", row.cells.len()));
        }
        for part in block::resolve(rows) {
            match part {
                Part::Title(title) => self.title = self.title.take().or(Some(title)),
                Part::Grid { line, grid, had_marks } => {
                    self.drawn_grid(line, grid, had_marks, found)
                }
                Part::Problem { line, cause } => {
                    found.problem(line, cause);
                    (self.title, self.last) = (None, Last::Nothing);
                }
            }
        }
    }

    fn drawn_grid(&mut self, line: u64, grid: Grid, had_marks: bool, found: &mut Found) {
        let title = self.title.take();
        if let Last::Drawn(puzzle) = self.last
            && grid != puzzle
            && grid.keeping(puzzle.filled()) == puzzle
            && title.as_deref().map_or(grid.clues() == 81, is_derived)
        {
            return found.note(line, "skipped the solution or game state of the puzzle before");
        }
        if had_marks {
            found.note(line, Found::MARKS_DROPPED);
        }
        found.entry(line, grid, title.as_deref());
        self.last = Last::Drawn(grid);
    }
}

fn is_surely_a_row(numbered: &NumberedRow) -> bool {
    numbered.row.is_sound() && !numbered.row.maybe_rule
}

/// What is left of a puzzle line that was cut short, rather than a count or a date.
fn is_a_stump(row: &Row) -> bool {
    let blanks = row.cells.iter().filter(|&&value| value == 0).count();
    row.stray.is_none() && !row.delimited && blanks >= 4 && blanks * 2 > row.cells.len()
}

/// Whether a title announces a solution or a game in progress.
fn is_derived(title: &str) -> bool {
    let mut words = title.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.any(|word| Role::of(word) == Role::Derived)
}
