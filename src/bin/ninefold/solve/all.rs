//! `ninefold solve --all`, which writes solutions as they are found.

use std::ops::ControlFlow;

use anyhow::Result;
use ninefold::Monitor;
use ninefold::variant::AnyGrid;

use super::{Solved, Solver, push_solution};
use crate::input::Source;
use crate::output::Format;
use crate::sink::Sink;
use crate::terminal;
use crate::words::OUT_OF_TIME;

/// The count is given before the solutions if it is no more than this, and after them otherwise.
const QUICK_COUNT: u64 = 100_000;

impl Solver {
    /// Returns the number of improper grids.
    pub(super) fn list_all(&self, source: &mut Source, sink: &mut Sink) -> Result<u64> {
        let (limit, mut improper) = (self.limit.unwrap_or(1), 0);
        while let Some(record) = source.next()? {
            // Each row of CSV states the count, so there it has to come first.
            let most = if self.format == Format::Csv { limit } else { limit.min(QUICK_COUNT) };
            let mut solved = Solved::alone(&record, Some(most), self.time);
            solved.count.take_if(|&mut count| count > most && most < limit);
            let count = solved.count;
            improper += u64::from(solved.solution().is_none());

            sink.write(self.opening(&solved))?;
            let (total, is_whole) = self.list(&solved, limit, sink)?;
            if !is_whole {
                terminal::say(format_args!("error: {}: {OUT_OF_TIME}", source.place(&record)));
            }
            let counted = Solved { count: Some(total), ..solved };
            let in_words = self.count_in_words(&counted).unwrap_or_default();
            match self.format {
                Format::Json if count.is_some() => sink.write("]}\n")?,
                Format::Json => sink.write(format!(
                    "],\"count\":{},\"more\":{}}}\n",
                    total.min(limit),
                    total > limit || !is_whole
                ))?,
                Format::Text if count.is_none() && is_whole => {
                    sink.write(format!("# {in_words}\n"))?
                }
                Format::Line if total > limit => {
                    terminal::say(format_args!("note: {}: {in_words}", source.place(&record)))
                }
                _ => {}
            }
        }
        Ok(improper)
    }

    fn opening(&self, solved: &Solved<'_>) -> Vec<u8> {
        let mut out = Vec::new();
        match (&self.table, self.format) {
            (Some(table), Format::Json) => {
                let solution = solved.solution();
                let mut fields = self.fields(solved, solution.as_ref());
                // A count that is not known yet comes after the solutions.
                fields.truncate(fields.len() - if solved.count.is_some() { 0 } else { 2 });
                table.rows(&mut out, [fields]);
                out.truncate(out.len() - "}\n".len());
                out.extend(b",\"solutions\":[");
            }
            (_, Format::Text) => out.extend(self.text_line(solved).bytes()),
            _ if solved.count != Some(0) => {}
            (Some(table), _) => table.rows(&mut out, [self.fields(solved, None)]),
            (None, _) => out.extend(format!("{}\n", solved.verdict()).bytes()),
        }
        out
    }

    /// Returns the count, to one past the limit, and whether the time was enough.
    fn list(&self, solved: &Solved<'_>, limit: u64, sink: &mut Sink) -> Result<(u64, bool)> {
        let (mut out, mut count, mut written) = (Vec::new(), 0, Ok(()));
        let visit = |solution: AnyGrid| {
            count += 1;
            if count <= limit {
                self.push(solved, &solution, count == 1, &mut out);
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
            .within(self.time, |monitor| solved.record.for_each_solution(monitor, visit))
            .is_ok();
        written.and_then(|()| sink.write_rows(out)).and(Ok((count, is_whole)))
    }

    fn push(&self, solved: &Solved<'_>, solution: &AnyGrid, is_first: bool, out: &mut Vec<u8>) {
        match (&self.table, self.format) {
            (_, Format::Json) => {
                out.extend(if is_first { "\"" } else { ",\"" }.bytes());
                push_solution(solution, out);
                out.pop();
                out.push(b'"');
            }
            (Some(table), _) => table.rows(out, [self.fields(solved, Some(solution))]),
            (None, _) => push_solution(solution, out),
        }
    }
}
