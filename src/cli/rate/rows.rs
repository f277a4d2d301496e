//! One rated puzzle as text or as a record.

use std::io::Write;

use super::Measure;
use super::judge::{Judge, Rated};
use crate::cli::output::Format;
use crate::cli::table::{Field, Table};
use crate::cli::words::{counted, name_column, reason, title_line};
use crate::logic::{Rating, Se};
use crate::write::boxed;

pub struct Rows<'a> {
    format: Format,
    table: Option<Table>,
    judge: &'a Judge,
}

impl<'a> Rows<'a> {
    pub fn new(format: Format, judge: &'a Judge) -> Rows<'a> {
        let mut columns = vec!["puzzle", "name", "verdict", "clues"];
        columns.extend(judge.takes(Measure::Score).then_some("score"));
        columns.extend(judge.takes(Measure::Level).then_some("level"));
        if judge.takes(Measure::Se) {
            columns.extend(["se", "ep", "ed", "hardest"]);
            columns.extend(judge.max_time.map(|_| "se_at_least"));
        }
        Rows { format, table: Table::new(format, &columns), judge }
    }

    pub fn header(&self) -> String {
        if self.format != Format::Text {
            return Table::header(&self.table);
        }
        let mut header = format!("{:81} clues", "# puzzle");
        let titles = [
            (Measure::Score, "      score"),
            (Measure::Level, "  level  "),
            (Measure::Se, "  SE: ER/EP/ED    hardest technique"),
        ];
        header.extend(titles.iter().filter(|(m, _)| self.judge.takes(*m)).map(|(_, title)| *title));
        format!("{}\n", header.trim_end())
    }

    pub fn write(&self, rated: &Rated<'_>, out: &mut Vec<u8>) {
        if let Some(table) = &self.table {
            return table.write(&self.fields(rated), out);
        }
        out.extend(rated.entry.grid.line());
        // Writing to memory cannot fail.
        let _ = if self.format == Format::Text { columns(rated, out) } else { words(rated, out) };
        out.truncate(out.trim_ascii_end().len());
        out.extend(name_column(rated.entry.name.as_deref()).bytes().chain([b'\n']));
    }

    fn fields<'r>(&self, rated: &'r Rated<'_>) -> Vec<Field<'r>> {
        let mut fields = vec![
            Field::Grid(&rated.entry.grid),
            Field::text(rated.entry.name.as_deref()),
            Field::Text(rated.outcome.verdict().name()),
            Field::of(rated.entry.grid.clues()),
        ];
        if self.judge.takes(Measure::Score) {
            fields.push(Field::of(rated.score.map(|score| score.value)));
        }
        if self.judge.takes(Measure::Level) {
            fields.push(Field::text(rated.level.map(|level| level.name())));
        }
        if self.judge.takes(Measure::Se) {
            let whole = rated.rating.and_then(Result::ok);
            let so_far = rated.rating.and_then(Result::err);
            let early =
                |part: fn(Rating) -> Se| whole.map(part).or(so_far.map(part).filter(|se| se.0 > 0));
            let values = [whole.map(|rating| rating.se), early(|r| r.ep), early(|r| r.ed)];
            fields.extend(values.map(|se| Field::of(se.map(f64::from))));
            fields.push(Field::text(whole.and_then(|rating| rating.hardest).map(|t| t.name())));
            fields.extend(
                self.judge.max_time.map(|_| Field::of(whole.or(so_far).map(|r| f64::from(r.se)))),
            );
        }
        fields
    }
}

fn triple(rating: Result<Rating, Rating>) -> String {
    match rating {
        Ok(Rating { se, ep, ed, .. }) => format!("{se}/{ep}/{ed}"),
        Err(so_far) => format!("at least {}", so_far.se),
    }
}

fn columns(rated: &Rated<'_>, out: &mut Vec<u8>) -> std::io::Result<()> {
    write!(out, " {:5}", rated.entry.grid.clues())?;
    if rated.outcome.puzzle().is_err() {
        return write!(out, "  {}", rated.outcome.verdict());
    }
    rated.score.map_or(Ok(()), |score| write!(out, " {:10.2}", score.value))?;
    rated.level.map_or(Ok(()), |level| write!(out, "  {level:7}"))?;
    rated.rating.map_or(Ok(()), |rating| {
        let hardest = rating.ok().and_then(|rating| rating.hardest).map_or("", |t| t.name());
        write!(out, "  {:14}  {hardest}", triple(rating))
    })
}

fn words(rated: &Rated<'_>, out: &mut Vec<u8>) -> std::io::Result<()> {
    if rated.outcome.puzzle().is_err() {
        return write!(out, " {}", rated.outcome.verdict());
    }
    rated.score.map_or(Ok(()), |score| write!(out, " {:.2}", score.value))?;
    rated.level.map_or(Ok(()), |level| write!(out, " {level}"))?;
    rated
        .rating
        .map_or(Ok(()), |rating| write!(out, " {}", triple(rating).replace("at least ", ">=")))
}

/// The long form for one grid, which shows where the numbers come from.
pub fn describe(rated: &Rated<'_>, judge: &Judge) -> String {
    let Rated { entry, outcome, .. } = rated;
    let score = rated.score.map(|score| {
        let parts = [
            counted(score.forced_singles, "forced single"),
            counted(score.hidden_singles, "hidden single"),
            counted(score.guesses, "guess"),
            counted(score.dead_ends, "dead end"),
        ];
        format!("{:.2} ({}), from {}", score.value, judge.weights, parts.join(", "))
    });
    let se = rated.rating.map(|rating| match rating {
        Ok(Rating { se, ep, ed, .. }) => format!("{se} (first placement {ep}, first step {ed})"),
        Err(so_far) => format!("at least {}; raise --max-time to go on", so_far.se),
    });
    let facts = [
        ("verdict", outcome.puzzle().err().map(|_| outcome.verdict().to_string())),
        ("reason", reason(&entry.grid, outcome)),
        ("clues", Some(entry.grid.clues().to_string())),
        ("score", score),
        ("level", rated.level.map(|level| level.to_string())),
        ("SE", se),
        ("hardest", rated.rating.and_then(|rating| Some(rating.ok()?.hardest?.to_string()))),
    ];
    title_line(entry.name.as_deref()) + &boxed(&entry.grid) + &crate::cli::words::facts(facts)
}
