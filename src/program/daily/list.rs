//! The days of a series as a list.

use std::path::PathBuf;

use anyhow::Result;
use ninefold::print::{Book, Entry, Selection};
use ninefold::write::{Field, Table, titled};
use ninefold::{Named, level};

use crate::program::each::EachFile;
use crate::program::output::{self, Format, OutputArgs};
use crate::program::sink::Sink;
use crate::program::terminal;
use crate::program::words::listed;

pub fn write(book: &Book, args: &OutputArgs, inputs: &[PathBuf]) -> Result<()> {
    let (format, path, total) =
        (args.format(Format::Text)?, args.output.as_deref(), book.dates()?.len() as u64);
    let columns = ["date", "id", "puzzle", "solution", "level", "minutes", "number", "stars"];
    let table = format.table(columns.into_iter().take(columns_of(book)));
    let (header, row) =
        (output::header(&table), |day: &Entry| row(book, day, format, table.as_ref()));
    let make = |take: &mut dyn FnMut(Vec<Entry>) -> Result<()>| {
        terminal::start_counting(move || Some(total));
        Selection::default().make_days(book, terminal::counting_monitor(), take)
    };
    if let Some(mut each) = EachFile::of(path, total, inputs)? {
        make(&mut |days| {
            days.iter().try_for_each(|day| {
                each.write(&book.label_of(day), &[header.clone(), row(day)].concat())
            })
        })?;
        each.finish();
        return Ok(());
    }
    let mut sink = Sink::open(path, inputs)?.of_json(format == Format::Json);
    sink.write(&header)?;
    make(&mut |days| sink.write_rows(days.iter().flat_map(row).collect::<Vec<u8>>()))?;
    sink.commit()
}

/// Only a schedule of one's own has numbers and stars.
fn columns_of(book: &Book) -> usize {
    if book.sections.is_empty() { 6 } else { 8 }
}

fn row(
    book: &Book,
    day @ Entry { puzzle, .. }: &Entry,
    format: Format,
    table: Option<&Table>,
) -> Vec<u8> {
    let (date, mut out) = (day.date.map(|date| date.to_string()), Vec::new());
    let id = day.id.as_ref().filter(|_| book.shows_the_id_of(day)).map(ToString::to_string);
    match table {
        Some(table) => {
            let fields = [
                Field::text(date.as_deref()),
                Field::text(id.as_deref()),
                Field::Grid(puzzle.givens()),
                Field::Cells(puzzle.solution()),
                Field::Text(level(puzzle).name()),
                Field::of((book.pace.minutes(puzzle) * 100.0).round() / 100.0),
                Field::of(day.number),
                Field::of(
                    day.id.as_ref().and_then(|id| id.recipe.stars).map(|stars| stars.count()),
                ),
            ];
            table.rows(&mut out, [&fields[..columns_of(book)]])
        }
        None if format == Format::Line => output::push_line(puzzle.givens(), &mut out),
        None => {
            let title =
                date.into_iter().chain(day.number.map(|number| format!("No. {number}"))).chain(id);
            out.extend((titled(puzzle.givens(), Some(&listed(title, "  "))) + "\n").bytes())
        }
    }
    out
}
