//! One rated puzzle as text or as a record.

use std::io::{self, Write};

use ninefold::judge::{Judge, Judgement, Measure};
use ninefold::write::{Table, name_column, titled};
use ninefold::{Measured, Named, Rating, Technique};

use crate::output::Format;
use crate::words::{counted, facts};

pub struct Rows<'a> {
    format: Format,
    table: Option<Table>,
    judge: &'a Judge,
}

impl<'a> Rows<'a> {
    pub fn new(format: Format, judge: &'a Judge) -> Rows<'a> {
        Rows { format, table: format.table(judge.columns()), judge }
    }

    pub fn header(&self) -> Vec<u8> {
        if self.format != Format::Text {
            return crate::output::header(&self.table);
        }
        let mut header = format!("{:81} clues", "# puzzle");
        let titles = [
            (Measure::Score, "      score"),
            (Measure::Level, "  level  "),
            (Measure::Se, "  SE: ER/EP/ED    hardest technique"),
        ];
        header.extend(titles.iter().filter(|(m, _)| self.judge.takes(*m)).map(|(_, title)| *title));
        format!("{}\n", header.trim_end()).into()
    }

    pub fn write(&self, judged: &Judgement, name: Option<&str>, out: &mut Vec<u8>) {
        if let Some(table) = &self.table {
            return table.rows(out, [self.judge.fields(judged, name)]);
        }
        out.extend(judged.outcome.grid().to_ascii());
        // Writing to memory cannot fail.
        let _ = if self.format == Format::Text { columns(judged, out) } else { words(judged, out) };
        out.truncate(out.trim_ascii_end().len());
        out.extend(name_column(name).bytes().chain([b'\n']));
    }
}

fn hardest(rating: Measured<Rating>) -> Option<Technique> {
    rating.exact()?.hardest
}

fn columns(judged: &Judgement, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, " {:5}", judged.outcome.grid().clues())?;
    if !judged.is_proper() {
        return write!(out, "  {}", judged.outcome.verdict());
    }
    judged.score.map_or(Ok(()), |score| write!(out, " {score:10.2}"))?;
    judged.level.map_or(Ok(()), |level| write!(out, "  {level:7}"))?;
    judged.rating.map_or(Ok(()), |rating| match rating {
        Measured::Exact(exact) => {
            write!(out, "  {exact:14}  {}", hardest(rating).map_or("", Named::name))
        }
        Measured::AtLeast(so_far) => write!(out, "  at least {}", so_far.se),
    })
}

fn words(judged: &Judgement, out: &mut Vec<u8>) -> io::Result<()> {
    if !judged.is_proper() {
        return write!(out, " {}", judged.outcome.verdict());
    }
    judged.score.map_or(Ok(()), |score| write!(out, " {score:.2}"))?;
    judged.level.map_or(Ok(()), |level| write!(out, " {level}"))?;
    judged.rating.map_or(Ok(()), |rating| match rating {
        Measured::Exact(exact) => write!(out, " {exact}"),
        Measured::AtLeast(so_far) => write!(out, " >={}", so_far.se),
    })
}

/// The long form for one grid, which shows where the numbers come from.
pub fn describe(judged: &Judgement, name: Option<&str>, judge: &Judge) -> String {
    let outcome = &judged.outcome;
    let score = judged.score.map(|score| {
        let parts = [
            counted(score.forced_singles, "forced single"),
            counted(score.hidden_singles, "hidden single"),
            counted(score.guesses, "guess"),
            counted(score.dead_ends, "dead end"),
        ];
        format!("{score:.2} ({}), from {}", judge.weights, parts.join(", "))
    });
    let se = judged.rating.map(|rating| match rating {
        Measured::Exact(Rating { se, ep, ed, .. }) => {
            format!("{se} (first placement {ep}, first step {ed})")
        }
        Measured::AtLeast(so_far) => format!("at least {}; raise --max-time to go on", so_far.se),
    });
    titled(outcome.grid(), name)
        + &facts([
            ("verdict", (!judged.is_proper()).then(|| outcome.verdict().to_string())),
            ("reason", outcome.flaw().map(|flaw| flaw.to_string())),
            ("clues", Some(outcome.grid().clues().to_string())),
            ("score", score),
            ("level", judged.level.map(|level| level.to_string())),
            ("SE", se),
            ("hardest", judged.rating.and_then(hardest).map(|hardest| hardest.to_string())),
        ])
}
