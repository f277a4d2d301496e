//! Where all readers' findings meet: solutions are told from puzzles, and records queue up.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;

use super::cells::Finding;
use super::decoration::without_forum_frame;
use super::role::Role;
use super::variants::{self, Variant};
use super::{Cause, LeftOut, Note, Place, ReadError, Record};
use crate::grid::Grid;
use crate::solve::Puzzle;
use crate::variant::{self, AnyGrid, Rule};

/// A solution is known for one if it completes any of so many puzzles before it.
const PUZZLES_REMEMBERED: usize = 1024;

/// Something that looked like a puzzle.
pub(super) struct Hit {
    pub line: u64,
    pub finding: Finding,
    pub name: Option<String>,
    /// False where the form says that it is a record: a bare line, or a key for the puzzle.
    pub may_be_a_solution: bool,
    pub columns: Vec<(Arc<str>, String)>,
    /// It takes the place of the finding, which is what the classic game makes of the same text.
    pub variant: Option<Box<Variant>>,
    pub left_out: Option<LeftOut>,
}

impl Hit {
    pub fn new(line: u64, finding: Finding) -> Hit {
        Hit {
            line,
            finding,
            name: None,
            may_be_a_solution: true,
            columns: Vec::new(),
            variant: None,
            left_out: None,
        }
    }

    pub fn error(line: u64, cause: Cause) -> Hit {
        Hit::new(line, Err(cause))
    }

    pub fn named(self, name: Option<&str>) -> Hit {
        let name = name.map(|name| without_forum_frame(name).trim().to_string());
        Hit { name: name.filter(|name| !name.is_empty()), ..self }
    }

    pub fn grid(&self) -> Option<&Grid> {
        self.finding.as_ref().ok().map(|parsed| &parsed.grid)
    }

    /// Its grid, of whatever kind.
    pub fn as_variant(&self) -> Option<Cow<'_, variant::Grid>> {
        let own = self.variant.as_ref().map(|variant| Cow::Borrowed(&variant.grid));
        own.or_else(|| Some(Cow::Owned((*self.grid()?).into())))
    }

    fn is_called_a_solution(&self) -> bool {
        self.name.as_deref().is_some_and(|name| Role::of(name) == Role::Derived)
    }
}

#[derive(Default)]
pub(super) struct Found {
    pub keeps_columns: bool,
    /// For puzzles that state none.
    pub rules: Vec<Rule>,
    pub expected_size: Option<usize>,
    has_given_a_classic: bool,
    last_variant: Option<variant::Grid>,
    ready: VecDeque<Result<Record, ReadError>>,
    has_given_any: bool,
    /// What to say if nothing at all turns up.
    if_nothing: Option<Hit>,
    notes: Vec<Note>,
    noted: Vec<LeftOut>,
    sheet: Option<Arc<String>>,
    /// The grid of the last record, unless that was an error.
    last: Option<Grid>,
    puzzles: VecDeque<Grid>,
    /// A full grid that is called a solution, and may come before its puzzle.
    waiting: Option<Hit>,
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
        self.stop_waiting(None);
        self.sheet = Some(Arc::new(name));
    }

    /// Whether [`plain`](Self::plain) does all that [`add`](Self::add) would.
    #[inline]
    pub fn takes_plain_lines(&self) -> bool {
        self.has_given_a_classic && self.last_variant.is_none() && self.rules.is_empty()
    }

    /// What [`add`](Self::add) makes of a bare line after another.
    #[inline]
    pub fn plain(&mut self, line: u64, grid: Grid) -> Record {
        self.last = Some(grid);
        if variants::is_a_map(grid.values()) {
            self.note(line, LeftOut::Regions);
        }
        Record {
            grid: grid.into(),
            name: None,
            place: Place { line, sheet: None },
            marks: None,
            columns: Vec::new(),
        }
    }

    pub fn add(&mut self, hit: Hit) {
        self.stop_waiting(hit.grid());
        match hit.grid() {
            _ if self.completes_a_variant(&hit) => self.note(hit.line, LeftOut::Solution),
            Some(grid) if hit.variant.is_none() && hit.may_be_a_solution => {
                let is_full = grid.clues() == 81;
                if is_full && self.completes_a_puzzle(grid) || self.follows_as_its_state(&hit, grid)
                {
                    self.note(hit.line, LeftOut::Solution);
                } else if is_full && hit.is_called_a_solution() {
                    self.waiting = Some(hit);
                } else {
                    self.give(hit);
                }
            }
            _ => self.give(hit),
        }
    }

    pub fn extend(&mut self, hits: impl IntoIterator<Item = Hit>) {
        hits.into_iter().for_each(|hit| self.add(hit));
    }

    fn completes_a_variant(&self, hit: &Hit) -> bool {
        let (Some(puzzle), true) = (&self.last_variant, hit.may_be_a_solution) else {
            return false;
        };
        let is_solution = |grid: &variant::Grid| {
            !grid.values().contains(&0) && puzzle.values().contains(&0) && grid.fills_in(puzzle)
        };
        hit.as_variant().as_deref().is_some_and(is_solution)
    }

    fn completes_a_puzzle(&self, solution: &Grid) -> bool {
        let mut puzzles = self.last.iter().chain(&self.puzzles);
        puzzles.any(|puzzle| solution.fills_in(puzzle) && puzzle != solution)
    }

    /// It is called a solution or a game in progress, and the record before does not contradict it.
    fn follows_as_its_state(&self, hit: &Hit, grid: &Grid) -> bool {
        let fits = match &self.last {
            Some(last) => grid.fills_in(last) && last.clues() < 81,
            None => self.has_given_any && grid.clues() == 81,
        };
        fits && hit.is_called_a_solution()
    }

    fn stop_waiting(&mut self, next: Option<&Grid>) {
        let Some(hit) = self.waiting.take() else { return };
        match hit.grid().zip(next) {
            Some((full, next)) if full.fills_in(next) && full != next => {
                self.note(hit.line, LeftOut::Solution)
            }
            _ => self.give(hit),
        }
    }

    fn give(&mut self, mut hit: Hit) {
        let (line, place) = (hit.line, self.place(hit.line));
        if hit.variant.is_none() && !self.rules.is_empty() {
            hit.variant = hit.grid().map(|&grid| Variant::sure(grid.into()));
        }
        (self.has_given_any, self.last, self.last_variant) = (true, hit.grid().copied(), None);
        let found = match (hit.variant, hit.finding) {
            (Some(variant), _) => variant
                .expecting(self.expected_size)
                .settle(&self.rules, self.has_given_a_classic)
                .map(|grid| (grid.into(), None)),
            (None, finding) => finding.map(|parsed| (AnyGrid::from(parsed.grid), parsed.marks)),
        };
        let (grid, marks) = match found {
            Ok(found) => found,
            Err(cause) => return self.ready.push_back(Err(ReadError::Record(place, cause))),
        };
        match &grid {
            AnyGrid::Classic(grid) => self.remember(line, grid),
            AnyGrid::Variant(grid) => self.last_variant = Some((**grid).clone()),
        }
        let (marks, left_out) = marks.unzip();
        left_out.into_iter().chain(hit.left_out).for_each(|kind| self.note(line, kind));
        self.ready.push_back(Ok(Record {
            grid,
            name: hit.name,
            place,
            marks,
            columns: hit.columns,
        }));
    }

    fn remember(&mut self, line: u64, grid: &Grid) {
        self.has_given_a_classic = true;
        if variants::is_a_map(grid.values()) {
            self.note(line, LeftOut::Regions);
        } else if (Puzzle::FEWEST_CLUES..81).contains(&grid.clues()) {
            self.puzzles.truncate(PUZZLES_REMEMBERED - 1);
            self.puzzles.push_front(*grid);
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

    pub fn refuse(&mut self, cause: Cause) {
        self.has_given_any = true;
        self.ready.push_back(Err(ReadError::Input(cause)));
    }

    pub fn if_nothing_else(&mut self, hit: Hit) {
        self.if_nothing.get_or_insert(hit);
    }

    pub fn finish(&mut self, failure: Option<ReadError>) {
        self.stop_waiting(None);
        match (failure, self.if_nothing.take()) {
            (Some(failure), _) => self.ready.push_back(Err(failure)),
            _ if self.has_given_any => {}
            (None, Some(hit)) => self.give(hit),
            (None, None) => self.refuse(Cause::NoPuzzle),
        }
    }
}
