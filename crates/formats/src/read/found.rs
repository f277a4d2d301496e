//! Where all findings end up: as records, errors and notes that wait to be taken.

use std::collections::VecDeque;
use std::sync::Arc;

use engine::Grid;
use engine::variant::Rule;

use super::cells::{Doubt, Parsed, Reading};
use super::finding::Finding;
use super::neighbours::Neighbours;
use super::rules::Stated;
use super::{Cause, LeftOut, Note, Place, ReadError, Record};

#[derive(Default)]
pub(super) struct Found {
    pub keeps_columns: bool,
    pub prefers_givens: bool,
    /// For puzzles that state none.
    pub rules: Vec<Rule>,
    pub expected_size: Option<usize>,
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
    sheet: Option<Arc<String>>,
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

    pub fn start_sheet(&mut self, name: String) {
        self.release_all();
        self.sheet = Some(Arc::new(name));
    }

    /// Whether [`plain`](Self::plain) does all that [`add`](Self::add) would.
    #[inline]
    pub fn takes_plain_lines(&self) -> bool {
        self.has_given_a_classic && self.rules.is_empty() && self.neighbours.lets_lines_pass()
    }

    /// What [`add`](Self::add) makes of a bare line after another.
    #[inline]
    pub fn plain(&mut self, line: u64, grid: Grid) -> Record {
        self.neighbours.passed(grid);
        let (grid, place) = (grid.into(), Place { line, sheet: None });
        Record { grid, name: None, place, marks: None, columns: Vec::new() }
    }

    pub fn add(&mut self, finding: Finding) {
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

    fn give(&mut self, Finding { line, reading, name, columns, .. }: Finding) {
        self.has_given_any = true;
        let place = self.place(line);
        let item = match reading.and_then(|parsed| self.settled(parsed)) {
            Ok(Parsed { grid, marks, left_out, .. }) => {
                self.has_given_a_classic |= grid.classic().is_some();
                left_out.into_iter().for_each(|kind| self.note(line, kind));
                Ok(Record { grid, name, place, marks, columns })
            }
            Err(cause) => Err(ReadError::Record(place, cause)),
        };
        self.ready.push_back(item);
    }

    /// Adds the reader's rules, and decides on the grid's size and its marks.
    fn settled(&self, mut parsed: Parsed) -> Reading {
        if !self.rules.is_empty() && parsed.grid.kind().variant().is_none() {
            let grid = parsed.grid.to_variant().into_owned();
            parsed.grid =
                self.rules.iter().copied().try_fold(grid, |grid, rule| grid.with(rule))?.into();
        }
        if !self.takes_the_size_of(&parsed) {
            return Err(Cause::UnclearSize(parsed.size()));
        }
        if parsed.marks.is_some() {
            match parsed.grid.classic().is_none() || self.prefers_givens && parsed.is_proper() {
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
            (Doubt::ByShapeAndDigits, true) => false,
        }
    }

    fn place(&self, line: u64) -> Place {
        Place { line, sheet: self.sheet.clone() }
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
