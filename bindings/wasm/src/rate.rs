//! Jobs that read and rate puzzles.

use std::sync::Arc;

use ninefold::judge::{Bin, Judge, Judgement, Measure, Summary};
use ninefold::read::{ReadError, Reader, Record};
use ninefold::write::{Board, Field, Table};
use ninefold::{Cell, Level, Measured, Pace, PuzzleId, Stars, Technique, Verdict};
use serde::{Deserialize, Serialize};

use crate::play::Find;
use crate::subject::Subject;
use crate::translations::{Translations, translations};
use crate::{Failure, Job, host};

/// A table of more would not stay smooth.
const MOST_PUZZLES: usize = 250_000;
const MOST_ERRORS: usize = 1000;

/// Reads a file, or an id if that is all that it holds.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Read {
    file: String,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Contents {
    puzzles: Vec<Listed>,
    /// The first of the `unreadable`.
    errors: Vec<String>,
    unreadable: usize,
    notes: Vec<String>,
    /// Of the other columns of all its tables.
    headings: Vec<Arc<str>>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Listed {
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    puzzle: Subject,
    name: Option<String>,
    line: u64,
    /// Under the first so many of the headings.
    columns: Vec<String>,
}

impl Job for Read {
    type Answer = Contents;

    fn run(self) -> Result<Contents, Failure> {
        let (mut bytes, mut contents) = (host::read(&self.file)?, Contents::default());
        if let Ok(Ok(id)) = str::from_utf8(&bytes).map(|text| text.trim().parse::<PuzzleId>()) {
            bytes = id.named_line(host::monitor())?.into();
        }
        let mut reader = Reader::new(&bytes[..]).prefer_givens(true).keep_columns(true);
        for item in &mut reader {
            match item {
                Ok(_) if contents.puzzles.len() == MOST_PUZZLES => {
                    return Err("there are over 250,000 puzzles, which is too many for a tab; split the file, or use the command line".into());
                }
                Ok(mut record) => {
                    let (name, line) = (record.name.take(), record.place.line);
                    record.add_headings_to(&mut contents.headings);
                    let fields = record.fields_under(&contents.headings).into_iter().flatten();
                    let columns = fields.map(String::from).collect();
                    record.columns = Vec::new();
                    contents.puzzles.push(Listed { puzzle: Subject(record), name, line, columns })
                }
                Err(error @ ReadError::Io(_)) => return Err(error.into()),
                Err(error) => {
                    contents.unreadable += 1;
                    contents
                        .errors
                        .extend((contents.unreadable <= MOST_ERRORS).then(|| error.to_string()));
                }
            }
        }
        let notes = reader.take_notes().into_iter();
        contents.notes = notes.map(|note| format!("{}: {}", note.place, note.left_out)).collect();
        Ok(contents)
    }
}

/// What is needed to draw a grid, from its line or its id.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outline {
    puzzle: Find,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outlined {
    line: String,
    board: Board,
}

impl Job for Outline {
    type Answer = Outlined;

    fn run(self) -> Result<Outlined, Failure> {
        let record = self.puzzle.record()?;
        Ok(Outlined { line: record.to_line(), board: Board::new(&record.grid) })
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Measures {
    verdict: Option<Verdict>,
    clues: usize,
    stars: Option<Stars>,
    level: Option<Level>,
    minutes: Option<f64>,
    /// Only for one puzzle that is examined.
    casual_minutes: Option<f64>,
    se: Option<f64>,
    hardest: Option<Technique>,
    score: Option<f64>,
}

impl From<&Judgement> for Measures {
    fn from(judged: &Judgement) -> Measures {
        let rating = judged.rating.and_then(Measured::exact);
        Measures {
            verdict: judged.verdict,
            clues: judged.grid.clues(),
            stars: judged.stars,
            level: judged.level,
            minutes: judged.minutes,
            casual_minutes: None,
            se: rating.map(|rating| rating.se.into()),
            hardest: rating.and_then(|rating| rating.hardest),
            score: judged.score.map(|score| score.value),
        }
    }
}

/// Takes some measures of one grid, or says what is wrong with it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Examine {
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    puzzle: Subject,
    measures: Vec<Measure>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Examined {
    Proper(Measures),
    Flawed { verdict: Verdict, reason: Translations, cells: Vec<Cell> },
}

impl Job for Examine {
    type Answer = Examined;

    fn run(self) -> Result<Examined, Failure> {
        let position = match self.puzzle.0.prove(host::monitor())? {
            Ok(position) => position,
            Err(flaw) => {
                let reason = translations(|language| flaw.text_in(language));
                return Ok(Examined::Flawed {
                    verdict: flaw.verdict(),
                    reason,
                    cells: flaw.cells(),
                });
            }
        };
        let mut judge = Judge::default();
        judge.measures = self.measures;
        let judged = &judge.judge_records(&[self.puzzle.0], host::monitor())?[0];
        let casual_minutes = judged.minutes.map(|_| Pace::Casual.minutes(position));
        Ok(Examined::Proper(Measures { casual_minutes, ..judged.into() }))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rate {
    headings: Vec<String>,
    puzzles: Vec<Listed>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rated {
    /// For each puzzle, with its record of CSV.
    rows: Vec<(Measures, String)>,
    header: String,
    /// For [`Summarise`].
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    summary: Summary,
}

fn text(write: impl FnOnce(&mut Vec<u8>)) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes);
    String::from_utf8_lossy(&bytes).into()
}

impl Job for Rate {
    type Answer = Rated;

    fn run(self) -> Result<Rated, Failure> {
        let (judge, mut summary) = (Judge::default(), Summary::default());
        let records: Vec<Record> = self.puzzles.iter().map(|one| one.puzzle.0.clone()).collect();
        let (all, table) = (
            judge.judge_records(&records, ninefold::Monitor::NONE)?,
            Table::csv(judge.columns_with(&self.headings)),
        );
        all.iter().for_each(|judged| summary.count(judged));
        let row = |(judged, listed): (&Judgement, &Listed)| {
            let mut fields = judge.fields(judged, listed.name.as_deref());
            let own = listed.columns.iter().map(String::as_str).chain(std::iter::repeat(""));
            fields.extend(own.take(self.headings.len()).map(Field::Verbatim));
            (judged.into(), text(|out| table.rows(out, [fields])))
        };
        let rows = all.iter().zip(&self.puzzles).map(row).collect();
        Ok(Rated { rows, header: text(|out| table.header(out)), summary })
    }
}

/// Adds summaries up.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Summarise {
    #[cfg_attr(feature = "typescript", ts(type = "unknown[]"))]
    summaries: Vec<Summary>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Summarised {
    #[cfg_attr(feature = "typescript", ts(type = "unknown"))]
    summary: Summary,
    proper: u64,
    histograms: Vec<(Measure, Vec<Bin>)>,
}

impl Job for Summarise {
    type Answer = Summarised;

    fn run(self) -> Result<Summarised, Failure> {
        let mut summary = Summary::default();
        self.summaries.iter().for_each(|more| summary.add(more));
        let histogram = |measure: Measure| (measure, summary.histogram(measure));
        let histograms = Judge::default().measures.into_iter().map(histogram).collect();
        Ok(Summarised { proper: summary.kept(), histograms, summary })
    }
}
