//! One rated puzzle as text or as a record.

use std::io::{self, Write};

use anyhow::Result;
use ninefold::judge::{Judge, Judgement, Measure};
use ninefold::read::Record;
use ninefold::write::{Table, Template, name_column, titled};
use ninefold::{Measured, Monitor, Named, Pace, Rating, Technique, Verdict};

use crate::program::columns::KeptColumns;
use crate::program::output::Format;
use crate::program::words::{OUT_OF_TIME, counted, facts, listed};

pub struct Rows<'a> {
    format: Format,
    table: Option<Table>,
    judge: &'a Judge,
    kept: KeptColumns,
}

impl<'a> Rows<'a> {
    pub fn new(
        format: Format,
        template: Option<Template>,
        judge: &'a Judge,
        kept: KeptColumns,
    ) -> Result<Rows<'a>> {
        let columns = kept.after(judge.columns());
        let table = match template {
            Some(template) => {
                // The judge takes only what the template names, and an error should list the rest too.
                let mut fuller = judge.clone();
                fuller
                    .measures
                    .extend(Measure::ALL.iter().filter(|&&own| own != Measure::Techniques));
                Table::template(template.clone(), kept.after(fuller.columns()))?;
                Some(Table::template(template, columns)?)
            }
            None => format.table(columns),
        };
        Ok(Rows { format, table, judge, kept })
    }

    pub fn header(&self) -> Vec<u8> {
        if self.format != Format::Text {
            return crate::program::output::header(&self.table);
        }
        let mut header = format!("{:81} clues", "# puzzle");
        let titles = [
            (Measure::Score, "      score"),
            (Measure::Level, "  level  "),
            (Measure::Minutes, "  minutes"),
            (Measure::Stars, "  stars"),
            (Measure::Depth, "  depth"),
            (Measure::Bxb, "    BxB"),
            (Measure::Minimal, "  minimal"),
            (Measure::Se, "  SE: ER/EP/ED    hardest technique"),
        ];
        header.extend(titles.iter().filter(|(m, _)| self.judge.takes(*m)).map(|(_, title)| *title));
        format!("{}\n", header.trim_end()).into()
    }

    pub fn write(&self, judged: &Judgement, record: &Record, out: &mut Vec<u8>) -> Result<()> {
        let name = record.name.as_deref();
        if let Some(table) = &self.table {
            let mut fields = self.judge.fields(judged, name);
            fields.extend(self.kept.fields(record)?);
            table.rows(out, [fields]);
            return Ok(());
        }
        judged.grid.push_to(out);
        // Writing to memory cannot fail.
        let _ = if self.format == Format::Text {
            columns(judged, self.judge, out)
        } else {
            words(judged, self.judge, out)
        };
        out.truncate(out.trim_ascii_end().len());
        out.extend(tally(judged).iter().flat_map(|tally| format!(" {tally}").into_bytes()));
        out.extend(name_column(name).bytes().chain([b'\n']));
        Ok(())
    }
}

fn hardest(rating: Measured<Rating>) -> Option<Technique> {
    rating.exact()?.hardest
}

/// Their number, where it is asked for.
fn stars(judged: &Judgement, judge: &Judge) -> Option<String> {
    judge.takes(Measure::Stars).then(|| judged.stars.map_or("-".into(), |stars| stars.to_string()))
}

/// Whether it can spare no clue, where that is asked for.
fn minimal(judged: &Judgement, judge: &Judge) -> Option<&'static str> {
    let word = judged.minimal.map_or("-", |is_minimal| if is_minimal { "yes" } else { "no" });
    (judge.takes(Measure::Minimal) && judged.is_proper()).then_some(word)
}

/// Like `naked-single:31,pointing:2`.
fn tally(judged: &Judgement) -> Option<String> {
    let counts = Technique::explained().filter_map(|own| Some((own, judged.count_of(own)?)));
    let used = counts.filter(|&(_, count)| count > 0);
    let tally = listed(used.map(|(own, count)| format!("{}:{count}", own.slug())), ",");
    Some(tally).filter(|tally| !tally.is_empty())
}

/// The depth and the BxB, where they are asked for.
fn classes(judged: &Judgement, judge: &Judge) -> impl Iterator<Item = String> {
    let word = |class: Option<Measured<u8>>| match class {
        Some(Measured::Exact(value)) => value.to_string(),
        Some(Measured::AtLeast(value)) => format!(">={value}"),
        None => "-".into(),
    };
    let classes = [(Measure::Depth, judged.depth), (Measure::Bxb, judged.bxb)];
    classes
        .into_iter()
        .filter(|&(measure, _)| judge.takes(measure))
        .map(move |(_, class)| word(class))
}

fn columns(judged: &Judgement, judge: &Judge, out: &mut Vec<u8>) -> io::Result<()> {
    write!(out, " {:5}", judged.grid.clues())?;
    if !judged.is_proper() {
        return write!(out, "  {}", Verdict::name_of(judged.verdict));
    }
    match judged.score {
        Some(score) => write!(out, " {score:10.2}")?,
        None if judge.takes(Measure::Score) => write!(out, " {:>10}", "-")?,
        None => {}
    }
    judged.level.map_or(Ok(()), |level| write!(out, "  {level:7}"))?;
    match judged.minutes {
        Some(minutes) if minutes < Pace::HOURS => write!(out, "  {minutes:7.1}")?,
        Some(_) => write!(out, "    hours")?,
        None if judge.takes(Measure::Minutes) => write!(out, "  {:>7}", "-")?,
        None => {}
    }
    stars(judged, judge).map_or(Ok(()), |stars| write!(out, "  {stars:>5}"))?;
    classes(judged, judge).try_for_each(|class| write!(out, "  {class:>5}"))?;
    minimal(judged, judge).map_or(Ok(()), |word| write!(out, "  {word:>7}"))?;
    judged.rating.map_or(Ok(()), |rating| match rating {
        Measured::Exact(exact) => {
            write!(out, "  {exact:14}  {}", hardest(rating).map_or("", Named::name))
        }
        Measured::AtLeast(so_far) => write!(out, "  at least {}", so_far.se),
    })
}

fn words(judged: &Judgement, judge: &Judge, out: &mut Vec<u8>) -> io::Result<()> {
    if !judged.is_proper() {
        return write!(out, " {}", Verdict::name_of(judged.verdict));
    }
    match judged.score {
        Some(score) => write!(out, " {score:.2}")?,
        None if judge.takes(Measure::Score) => write!(out, " -")?,
        None => {}
    }
    judged.level.map_or(Ok(()), |level| write!(out, " {level}"))?;
    judged.rating.map_or(Ok(()), |rating| match rating {
        Measured::Exact(exact) => write!(out, " {exact}"),
        Measured::AtLeast(so_far) => write!(out, " >={}", so_far.se),
    })?;
    judged.minutes.map_or(Ok(()), |minutes| write!(out, " {minutes:.2}"))?;
    classes(judged, judge).try_for_each(|class| write!(out, " {class}"))?;
    stars(judged, judge).map_or(Ok(()), |stars| write!(out, " {stars}"))?;
    minimal(judged, judge).map_or(Ok(()), |word| write!(out, " {word}"))
}

/// Why it is no proper puzzle.
pub fn reason(judged: &Judgement, record: &Record) -> Option<String> {
    match judged.verdict {
        Some(Verdict::Unique) => None,
        Some(_) => Some(record.prove(Monitor::NONE).ok()?.err()?.to_string()),
        None => Some(OUT_OF_TIME.into()),
    }
}

/// The long form for one grid, which shows where the numbers come from.
pub fn describe(judged: &Judgement, record: &Record, judge: &Judge) -> String {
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
    let minutes = judged.minutes.map(|minutes| match minutes < Pace::HOURS {
        true => format!("about {minutes:.1}, for a {} player", judge.pace),
        false => "hours".into(),
    });
    let stars = match judged.stars {
        Some(stars) => Some(format!("{stars} of 5 ({})", stars.word())),
        None => (judged.is_proper() && judge.takes(Measure::Stars))
            .then(|| "beyond 5: it needs forcing chains or trials".into()),
    };
    let is_too_deep = judged.is_proper()
        && Measure::Bxb.is_defined_for(judged.grid.kind())
        && judge.takes(Measure::Bxb);
    titled(&judged.grid, record.name.as_deref())
        + &facts([
            ("verdict", (!judged.is_proper()).then(|| Verdict::name_of(judged.verdict).into())),
            ("reason", reason(judged, record)),
            ("clues", Some(judged.grid.clues().to_string())),
            ("score", score),
            ("level", judged.level.map(|level| level.to_string())),
            ("SE", se),
            ("hardest", judged.rating.and_then(hardest).map(|hardest| hardest.to_string())),
            ("minutes", minutes),
            ("stars", stars),
            ("depth", judged.depth.map(|depth| depth.to_string())),
            (
                "BxB",
                judged
                    .bxb
                    .map(|bxb| bxb.to_string())
                    .or(is_too_deep.then(|| "none, at depth 3".into())),
            ),
            ("minimal", minimal(judged, judge).map(String::from)),
            ("steps", tally(judged).map(|tally| tally.replace(',', ", "))),
        ])
}
