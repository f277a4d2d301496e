//! Where all findings end up: as records, errors and notes that wait to be taken.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::{Grid, Kind, Rule};

use super::cells::{Doubt, Parsed, Reading};
use super::finding::Finding;
use super::neighbours::Neighbours;
use super::role::Columns;
use super::rules::Stated;
use super::{Cause, LeftOut, Note, Place, ReadError, Record};

/// The rows of a workbook are numbered on across its sheets, since a grid may have its rules or its
/// solution on another. Each sheet has so many numbers.
const ROWS_OF_A_SHEET: u64 = 1 << 32;

#[derive(Default)]
pub(super) struct Found {
    pub columns: Columns,
    /// Otherwise those of its puzzles are left out.
    pub takes_solutions: bool,
    pub prefers_givens: bool,
    /// For puzzles that state none.
    pub rules: Vec<Rule>,
    pub expected_size: Option<usize>,
    pub is_a_picture: bool,
    neighbours: Neighbours,
    ready: VecDeque<Result<Record, ReadError>>,
    has_given_any: bool,
    has_given_a_classic: bool,
    /// What to say if nothing at all turns up.
    if_nothing: Option<Finding>,
    notes: Vec<Note>,
    noted: Vec<LeftOut>,
    /// The first comment that holds a puzzle, and how many do.
    comments: Option<(Place, u64)>,
    sheets: Vec<Arc<String>>,
    /// Where findings stay as they are, if they are those of a text within the input.
    collected: Option<Vec<Finding>>,
}

impl Found {
    #[inline]
    pub fn next(&mut self) -> Option<Result<Record, ReadError>> {
        self.ready.pop_front()
    }

    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    #[inline]
    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    /// The findings that `read` adds, with those joined that belong together.
    pub fn collect(read: impl FnOnce(&mut Found)) -> Vec<Finding> {
        let mut found = Found { collected: Some(Vec::new()), ..Found::default() };
        read(&mut found);
        found.release_all();
        found.collected.unwrap_or_default()
    }

    /// Returns the number of its first row.
    pub fn start_sheet(&mut self, name: String) -> u64 {
        self.sheets.push(Arc::new(name));
        (self.sheets.len() as u64 - 1) * ROWS_OF_A_SHEET + 1
    }

    /// Takes a full grid under a heading like "Solutions".
    pub fn add_a_solution(&mut self, finding: Finding) {
        match self.neighbours.has_seen_a_puzzle() && !self.takes_solutions {
            true => self.note(finding.line, LeftOut::Solution),
            false => self.add(Finding { may_be_a_solution: true, ..finding }),
        }
    }

    /// Whether [`plain`](Self::plain) does all that [`add`](Self::add) would.
    #[inline]
    pub fn takes_plain_lines(&self) -> bool {
        self.has_given_a_classic && self.rules.is_empty() && self.neighbours.lets_lines_pass()
    }

    /// What [`add`](Self::add) makes of a bare line after another.
    #[inline]
    pub fn plain(&mut self, line: u64, grid: Grid) -> Record {
        self.neighbours.passed(grid.clone());
        Record { place: Place::at(line), ..grid.into() }
    }

    pub fn add(&mut self, mut finding: Finding) {
        if self.takes_solutions {
            (finding.may_be_a_solution, finding.is_promised) = (false, true);
        }
        self.neighbours.add(finding);
        self.release();
    }

    pub fn extend(&mut self, findings: impl IntoIterator<Item = Finding>) {
        findings.into_iter().for_each(|finding| self.add(finding));
    }

    /// Takes rules that stand before or after their grid.
    pub fn add_rules(&mut self, line: u64, stated: Stated, name: Option<&str>) {
        self.neighbours.add_rules(Finding::error(line, Cause::NoPuzzle).named(name), stated);
        self.release();
    }

    /// The input has nothing more at hand, and may be waiting for the results so far.
    pub fn pause(&mut self) {
        if self.neighbours.may_go_at_a_pause() {
            self.release_all();
        }
    }

    fn release(&mut self) {
        if let Some(line) = self.neighbours.take_skipped_solution() {
            self.note(line, LeftOut::Solution);
        }
        while let Some(finding) = self.neighbours.next_settled() {
            self.give(finding);
        }
    }

    fn release_all(&mut self) {
        while let Some(finding) = self.neighbours.next() {
            self.give(finding);
        }
    }

    fn give(&mut self, finding: Finding) {
        let title = finding.name.as_deref().filter(|_| !finding.is_on_one_line);
        let finding = title.map(Stated::hinted_by).unwrap_or_default().apply(finding);
        if let Some(collected) = &mut self.collected {
            return collected.push(finding);
        }
        let Finding { line, reading, name, columns, .. } = finding;
        self.has_given_any = true;
        let place = self.place(line);
        let item = match reading.and_then(|parsed| self.settled(parsed)) {
            Ok(Parsed { grid, marks, left_out, may_have_more_rules, .. }) => {
                self.has_given_a_classic |= grid.kind() == Kind::CLASSIC;
                left_out
                    .into_iter()
                    .chain(may_have_more_rules.then_some(LeftOut::Drawings))
                    .for_each(|kind| self.note(line, kind));
                Ok(Record { grid, name, place, marks, columns, may_have_more_rules })
            }
            Err(cause) => Err(ReadError::Record(place, cause)),
        };
        self.ready.push_back(item);
    }

    /// Adds the reader's rules, and decides on the grid's size and its marks.
    fn settled(&self, mut parsed: Parsed) -> Reading {
        if !self.rules.is_empty() && parsed.grid.kind().rules().all(|rule| rule == Rule::Samurai) {
            let grid = parsed.grid.clone();
            parsed.grid =
                self.rules.iter().copied().try_fold(grid, |grid, rule| grid.with(rule))?;
        }
        if parsed.doubt == Doubt::NoBoxes {
            return Err(Cause::NoRegions(parsed.size()));
        } else if !self.takes_the_size_of(&parsed) {
            return Err(Cause::UnclearSize(parsed.size()));
        } else if let Some(slip) = parsed.slip.take().filter(|_| self.prefers_givens) {
            return Err(*slip);
        }
        if parsed.marks.is_some() {
            match parsed.grid.kind() != Kind::CLASSIC || self.prefers_givens && parsed.is_proper() {
                true => parsed.marks = None,
                false => parsed.left_out = None,
            }
        }
        Ok(parsed)
    }

    /// A size in doubt needs one more sign of being what it seems, and after a classic puzzle two:
    /// digits that no 9x9 has, and exactly one solution.
    fn takes_the_size_of(&self, parsed: &Parsed) -> bool {
        match (parsed.doubt, self.has_given_a_classic) {
            (Doubt::None, _) | (Doubt::ByShape, false) => true,
            _ if self.expected_size == Some(parsed.size()) => true,
            (Doubt::ByShape, true) | (Doubt::ByShapeAndDigits, false) => {
                parsed.size() < 9 && parsed.is_proper()
            }
            (Doubt::ByShapeAndDigits, true) | (Doubt::NoBoxes, _) => false,
        }
    }

    fn place(&self, line: u64) -> Place {
        match self.sheets.get((line / ROWS_OF_A_SHEET) as usize) {
            Some(sheet) => {
                Place { sheet: Some(sheet.clone()), ..Place::at(line % ROWS_OF_A_SHEET) }
            }
            None => Place { is_in_a_picture: self.is_a_picture, ..Place::at(line) },
        }
    }

    pub fn note(&mut self, line: u64, left_out: LeftOut) {
        if !self.noted.contains(&left_out) {
            self.noted.push(left_out);
            self.notes.push(Note { place: self.place(line), left_out });
        }
    }

    pub fn count_a_commented_puzzle(&mut self, line: u64) {
        let place = self.place(line);
        self.comments.get_or_insert((place, 0)).1 += 1;
    }

    pub fn refuse(&mut self, cause: Cause) {
        self.release_all();
        self.has_given_any = true;
        self.ready.push_back(Err(ReadError::Input(cause)));
    }

    pub fn if_nothing_else(&mut self, finding: Finding) {
        self.if_nothing.get_or_insert(finding);
    }

    pub fn finish(&mut self, failure: Option<ReadError>) {
        self.release_all();
        if let Some((place, count)) = self.comments.take() {
            self.notes.push(Note { place, left_out: LeftOut::Comments(count) });
        }
        match (failure, self.if_nothing.take()) {
            (Some(failure), _) => self.ready.push_back(Err(failure)),
            _ if self.has_given_any => {}
            (None, Some(finding)) => self.give(finding),
            (None, None) => self.refuse(Cause::NoPuzzle),
        }
    }
}
