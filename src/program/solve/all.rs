//! `ninefold solve --all`, which writes solutions as they are found.

use std::ops::ControlFlow;

use anyhow::Result;
use ninefold::judge::Solved;
use ninefold::read::Record;
use ninefold::{Grid, Monitor};

use super::{Report, count_in_words, push_solution, push_verdict, text_line};
use crate::program::input::Source;
use crate::program::output::Format;
use crate::program::sink::Sink;
use crate::program::terminal;
use crate::program::words::OUT_OF_TIME;

/// The count is given before the solutions if it is no more than this, and after them otherwise.
const QUICK_COUNT: u64 = 100_000;

impl Report {
    /// Returns the number of improper grids.
    pub(super) fn list_all(&self, source: &mut Source, sink: &mut Sink) -> Result<u64> {
        let (limit, mut improper) = (self.solver.limit.unwrap_or(1), 0);
        while let Some(record) = source.next()? {
            // Each row of CSV states the count, so there it has to come first.
            let most = if self.format == Format::Csv { limit } else { limit.min(QUICK_COUNT) };
            let mut solved = self.solve_one(&record, Some(most))?;
            solved.count.take_if(|_| solved.more && most < limit);
            let was_counted = solved.count.is_some();
            improper += u64::from(solved.solution.is_none());

            sink.write(self.opening(&solved, &record))?;
            let (total, is_whole) = self.list(solved.clone(), &record, limit, sink)?;
            if !is_whole {
                terminal::say(format_args!("error: {}: {OUT_OF_TIME}", source.place(&record)));
            }
            (solved.count, solved.more) = (Some(total.min(limit)), total > limit);
            let in_words = count_in_words(&solved).unwrap_or_default();
            match self.format {
                Format::Json if was_counted => sink.write("]}\n")?,
                Format::Json => sink.write(format!(
                    "],\"count\":{},\"more\":{}}}\n",
                    total.min(limit),
                    solved.more || !is_whole
                ))?,
                Format::Text if !was_counted && is_whole => {
                    sink.write(format!("# {in_words}\n"))?
                }
                Format::Line if solved.more => {
                    terminal::say(format_args!("note: {}: {in_words}", source.place(&record)))
                }
                _ => {}
            }
        }
        Ok(improper)
    }

    fn opening(&self, solved: &Solved, record: &Record) -> Vec<u8> {
        let mut out = Vec::new();
        match (&self.table, self.format) {
            (Some(table), Format::Json) => {
                let mut fields = self.solver.fields(solved, record);
                // A count that is not known yet comes after the solutions.
                fields.truncate(fields.len() - if solved.count.is_some() { 0 } else { 2 });
                table.rows(&mut out, [fields]);
                out.truncate(out.len() - "}\n".len());
                out.extend(b",\"solutions\":[");
            }
            (_, Format::Text) => out.extend(text_line(solved, record).bytes()),
            _ if solved.count != Some(0) => {}
            (Some(table), _) => table.rows(&mut out, [self.solver.fields(solved, record)]),
            (None, _) => push_verdict(solved, &mut out),
        }
        out
    }

    /// Returns the count, to one past the limit, and whether the time was enough.
    fn list(
        &self,
        mut row: Solved,
        record: &Record,
        limit: u64,
        sink: &mut Sink,
    ) -> Result<(u64, bool)> {
        let (mut out, mut count, mut written) = (Vec::new(), 0, Ok(()));
        let visit = |solution: Grid| {
            count += 1;
            match (&self.table, self.format) {
                _ if count > limit => {}
                (_, Format::Json) => {
                    let comma = if count == 1 { "" } else { "," };
                    out.extend(format!("{comma}\"{}\"", solution.cells()).bytes());
                }
                (Some(table), _) => {
                    row.solution = Some(solution);
                    table.rows(&mut out, [self.solver.fields(&row, record)]);
                }
                (None, _) => push_solution(&solution, &mut out),
            }
            if out.len() > 1 << 16 {
                written = sink.write_rows(out.drain(..));
            }
            if count > limit || written.is_err() {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let is_whole = Monitor::NONE
            .within(self.solver.max_time, |monitor| {
                record.problem().for_each_solution(monitor, visit)
            })
            .is_ok();
        written.and_then(|()| sink.write_rows(out)).and(Ok((count, is_whole)))
    }
}
