//! The INPUT arguments as one stream of records, with a count of what went wrong.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ninefold::hunt::SavedHunt;
use ninefold::read::{Cause, LeftOut, Note, ReadError, Reader, Record};
use ninefold::variant::Kind;
use ninefold::variant::Rule;
use ninefold::{Cancelled, Flaw, Language, Monitor, Puzzle};

use super::argument::Input;
use super::{EncodingArg, InputArgs, TimeArg};
use crate::program::advice::ENCODING;
use crate::program::words::{OUT_OF_TIME, counted};
use crate::program::{Status, terminal};

type Proof<P> = fn(&Record, Monitor<'_>) -> Result<Result<P, Flaw>, Cancelled>;

pub struct Source {
    inputs: Vec<Input>,
    /// The input being read, and its reader once it is open.
    current: usize,
    reader: Option<Reader<Box<dyn Read + Send>>>,
    /// Records that were read ahead, each with its input.
    ahead: VecDeque<(usize, Record)>,
    /// The input of the last record handed out.
    last: usize,
    read: u64,
    unreadable: u64,
    /// Grids that [`Source::next_puzzle`] has turned away.
    improper: u64,
    /// Otherwise records keep their marks only where they need them.
    keeps_marks: bool,
    keeps_columns: bool,
    has_answers: bool,
    allows_empty: bool,
    rules: Vec<Rule>,
    expected_size: usize,
    max_time: Option<Duration>,
    /// Of what is said about a flawed puzzle.
    language: Language,
    text: EncodingArg,
}

impl Source {
    /// A missing file is an error here, before any work is done.
    pub fn open(args: &InputArgs) -> Result<Source> {
        Ok(Source::of(&args.inputs, args.text)?.with_rules(args.variant.concat()))
    }

    pub fn of(arguments: &[OsString], text: EncodingArg) -> Result<Source> {
        let mut inputs: Vec<Input> =
            arguments.iter().map(|a| Input::new(a)).collect::<Result<_>>()?;
        if inputs.is_empty() {
            inputs.push(Input::Standard);
            if io::stdin().is_terminal() {
                terminal::say("Type or paste puzzles, then press Ctrl-D.");
            }
        }
        Ok(Source {
            inputs,
            current: 0,
            reader: None,
            ahead: VecDeque::new(),
            last: 0,
            read: 0,
            unreadable: 0,
            improper: 0,
            keeps_marks: false,
            keeps_columns: false,
            has_answers: false,
            allows_empty: false,
            rules: Vec::new(),
            expected_size: 9,
            max_time: None,
            language: Language::default(),
            text,
        })
    }

    pub fn with_rules(self, rules: Vec<Rule>) -> Source {
        Source { rules, ..self }
    }

    pub fn with_marks(self, keeps_marks: bool) -> Source {
        Source { keeps_marks, ..self }
    }

    pub fn with_max_time(self, option: &TimeArg) -> Source {
        Source { max_time: option.max_time, ..self }
    }

    pub fn with_language(self, language: Language) -> Source {
        Source { language, ..self }
    }

    pub fn with_columns(self, keeps_columns: bool) -> Source {
        Source { keeps_columns, ..self }
    }

    pub fn with_answers(self) -> Source {
        Source { has_answers: true, ..self }
    }

    pub fn allowing_empty(self) -> Source {
        Source { allows_empty: true, ..self }
    }

    pub fn expecting_size(self, expected_size: usize) -> Source {
        Source { expected_size, ..self }
    }

    /// What no output may replace. `-` is standard input.
    pub fn files(&self) -> Vec<PathBuf> {
        let files = |input: &Input| match input {
            Input::Standard => vec!["-".into()],
            Input::File(path) => [vec![path.clone()], SavedHunt::files_in(path)].concat(),
            Input::Typed(_) => Vec::new(),
        };
        self.inputs.iter().flat_map(files).collect()
    }

    pub fn has_read_any(&self) -> bool {
        self.read > 0
    }

    /// Shows progress, with a total if the inputs can be read a second time.
    pub fn show_progress(&self) {
        let (inputs, encoding) = (self.inputs.clone(), self.text.encoding);
        if inputs.iter().any(|input| matches!(input, Input::Standard)) && io::stdin().is_terminal()
        {
            return;
        }
        terminal::start_counting(move || {
            let count = |input: &Input| match input {
                Input::Standard => None,
                Input::File(path) if !path.is_file() => None,
                _ => Some(input.open(encoding).ok()?.flatten().count() as u64),
            };
            inputs.iter().map(count).sum()
        });
    }

    /// The next record. Unreadable records on the way are reported and counted.
    #[inline]
    pub fn next(&mut self) -> Result<Option<Record>> {
        let record = match self.ahead.pop_front() {
            Some((input, record)) => (input, Some(record)),
            None => self.read_record().map(|record| (self.current, record))?,
        };
        self.last = record.0;
        Ok(record.1)
    }

    /// The next record in which `prove` finds one solution. Other grids on the way are reported and counted.
    pub fn next_puzzle<P>(&mut self, prove: Proof<P>) -> Result<Option<(Record, P)>> {
        while let Some(record) = self.next()? {
            match terminal::monitor().within(self.max_time, |monitor| prove(&record, monitor)) {
                Ok(Ok(puzzle)) => return Ok(Some((record, puzzle))),
                Ok(Err(flaw)) => self.reject(&record, flaw.text_in(self.language)),
                Err(_) => self.reject(&record, OUT_OF_TIME),
            }
        }
        Ok(None)
    }

    /// Reports and counts the last record as one that gives no result.
    pub fn reject(&mut self, record: &Record, why: impl Display) {
        self.reject_at(&self.place(record), why);
    }

    /// Does that for an earlier record, by its [`place`](Self::place).
    pub fn reject_at(&mut self, place: &str, why: impl Display) {
        terminal::say(format_args!("error: {place}: {why}"));
        self.improper += 1;
    }

    /// For commands that take one puzzle. If it is no proper one, that has been reported.
    pub fn the_puzzle<P>(&mut self, prove: Proof<P>) -> Result<Option<(Record, P)>> {
        let first = self.next_puzzle(prove)?;
        if self.next()?.is_some() || self.read > 1 {
            bail!("this command takes one puzzle, and the input has more");
        }
        Ok(if self.unreadable == 0 { first } else { None })
    }

    /// For commands that take only classic puzzles.
    pub fn classic(&self, record: &Record, puzzle: Puzzle) -> Result<Puzzle> {
        let (place, kind) = (self.place(record), record.grid.kind());
        ensure!(
            kind == Kind::CLASSIC,
            "{place}: this command takes classic puzzles only, not a {kind}"
        );
        Ok(puzzle)
    }

    #[inline]
    fn read_record(&mut self) -> Result<Option<Record>> {
        while let Some(input) = self.inputs.get(self.current) {
            let failed = || format!("cannot read {}", input.place(None));
            let reader = match &mut self.reader {
                Some(reader) => reader,
                none => {
                    let reader = input
                        .open(self.text.encoding)
                        .with_context(failed)?
                        .rules(self.rules.iter().copied());
                    let reader = reader
                        .prefer_givens(!self.keeps_marks)
                        .keep_columns(self.keeps_columns)
                        .expecting_size(self.expected_size);
                    none.insert(if self.has_answers { reader.with_answers() } else { reader })
                }
            };
            let next = reader.next();
            for Note { place, left_out, .. } in reader.take_notes() {
                let advice = if left_out == LeftOut::Letters { ENCODING } else { "" };
                terminal::say(format_args!(
                    "note: {}: {left_out}{advice}",
                    input.place(Some(&place))
                ));
            }
            match next {
                Some(Ok(record)) => {
                    self.read += 1;
                    return Ok(Some(record));
                }
                Some(Err(ReadError::Record(place, cause))) => {
                    self.unreadable += 1;
                    terminal::say(format_args!("error: {}: {cause}", input.place(Some(&place))));
                }
                Some(Err(ReadError::Input(cause @ (Cause::Empty | Cause::NoPuzzle))))
                    if self.allows_empty =>
                {
                    terminal::say(format_args!("warning: {}: {cause}", input.place(None)));
                }
                Some(Err(ReadError::Input(cause))) => {
                    self.unreadable += 1;
                    let advice = if cause == Cause::Binary { ENCODING } else { "" };
                    terminal::say(format_args!("error: {}: {cause}{advice}", input.place(None)));
                }
                Some(Err(error)) => return Err(error).with_context(failed),
                None => (self.current, self.reader) = (self.current + 1, None),
            }
        }
        Ok(None)
    }

    /// Up to `size` records, but no more than can be had without waiting. Empty only at the end.
    pub fn batch(&mut self, size: usize) -> Result<Vec<Record>> {
        let mut batch = Vec::with_capacity(size);
        while let Some(record) = self.next()? {
            batch.push(record);
            if batch.len() == size || self.may_wait() {
                break;
            }
        }
        Ok(batch)
    }

    pub fn may_wait(&self) -> bool {
        self.reader.as_ref().is_some_and(Reader::may_wait)
    }

    /// Looks at the first records, which [`Source::next`] will still give. In JSON, one may lack a key.
    pub fn opening(&mut self) -> Result<Vec<&Record>> {
        const RECORDS: usize = 1000;
        self.look_ahead(RECORDS)?;
        Ok(self.ahead.iter().map(|(_, record)| record).collect())
    }

    fn look_ahead(&mut self, count: usize) -> Result<()> {
        while self.ahead.len() < count
            && let Some(record) = self.read_record()?
        {
            self.ahead.push_back((self.current, record));
        }
        Ok(())
    }

    /// Takes the record if the inputs hold exactly one. Call it first.
    pub fn only_record(&mut self) -> Result<Option<Record>> {
        self.look_ahead(2)?;
        if self.ahead.len() == 1 { self.next() } else { Ok(None) }
    }

    /// Where the last record from [`Source::next`] stands, for a message.
    pub fn place(&self, record: &Record) -> String {
        let name = record.name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        self.inputs[self.last].place(Some(&record.place)) + &name
    }

    /// Closes the run with a count if anything was wrong. `improper` grids were read but no puzzles.
    pub fn finish(self, improper: u64) -> Status {
        let improper = improper + self.improper;
        if self.unreadable > 0 || improper > 0 && self.read > 1 {
            let mut counts = format!("{} read", counted(self.read, "grid"));
            if improper > 0 {
                counts += &format!(", {improper} of them without exactly one solution");
            }
            if self.unreadable > 0 {
                counts += &format!("; {} unreadable", counted(self.unreadable, "record"));
            }
            terminal::end_progress();
            terminal::say(counts);
        }
        if self.unreadable + improper == 0 { Status::AllWell } else { Status::BadRecords }
    }
}
