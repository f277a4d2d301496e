//! Where converted puzzles go.

use anyhow::Result;
use ninefold::print::Label;
use ninefold::read::Record;
use ninefold::write::{Field, Format, Player, Table, WriteError, Writer};

use crate::program::columns::KeptColumns;
use crate::program::each::EachFile;
use crate::program::input::Source;
use crate::program::sink::Sink;

pub enum Output {
    One(Sink, Writer<Vec<u8>>),
    Each(EachFile, Format, Player),
    /// With more columns than the puzzle and its name.
    Table(Sink, Table, KeptColumns),
}

/// A record with its fields for the columns that the conversion adds.
pub type Row<'a> = (&'a Record, Vec<Field<'a>>);

impl Output {
    pub fn table(
        mut sink: Sink,
        format: Format,
        added: &[&str],
        kept: KeptColumns,
    ) -> Result<Self> {
        let columns = kept.after([&["puzzle", "name"], added].concat());
        let table =
            if format == Format::Csv { Table::csv(columns) } else { Table::json_lines(columns) };
        let mut header = Vec::new();
        table.header(&mut header);
        sink.write(header)?;
        Ok(Output::Table(sink, table, kept))
    }

    pub fn write(&mut self, rows: &[Row<'_>]) -> Result<()> {
        match self {
            Output::One(sink, writer) => {
                write(rows, writer)?;
                sink.write(writer.get_mut().drain(..))
            }
            Output::Each(each, format, player) => rows.chunks(1).try_for_each(|one| {
                let mut writer = Writer::new(Vec::new(), *format).player(player.clone());
                let mut label = Label::default();
                label.name = one[0].0.name.clone();
                write(one, &mut writer)?;
                each.write(&label, &writer.finish()?)
            }),
            Output::Table(sink, table, kept) => {
                let mut out = Vec::new();
                for (record, added) in rows {
                    let marks = record.marks.as_ref().map(ToString::to_string);
                    let puzzle = marks.map_or(Field::Grid(&record.grid), Field::of);
                    let own = [puzzle, Field::text(record.name.as_deref())].into_iter();
                    let fields = own.chain(added.iter().cloned()).chain(kept.fields(record)?);
                    table.rows(&mut out, [fields.collect::<Vec<_>>()]);
                }
                sink.write(out)
            }
        }
    }

    pub fn finish(self, source: &Source) -> Result<()> {
        match self {
            Output::One(mut sink, writer) => {
                sink.write(writer.finish()?).and_then(|()| sink.commit_if_read(source))
            }
            Output::Each(each, ..) => {
                each.finish();
                Ok(())
            }
            Output::Table(sink, ..) => sink.commit_if_read(source),
        }
    }
}

fn write(rows: &[Row<'_>], writer: &mut Writer<Vec<u8>>) -> Result<(), WriteError> {
    for run in rows.chunk_by(|(a, _), (b, _)| a.marks.is_none() && b.marks.is_none()) {
        match &run[0].0.marks {
            Some(marks) => writer.write_marks(marks, run[0].0.name.as_deref())?,
            None => {
                writer.write_all(run.iter().map(|(own, _)| (&own.grid, own.name.as_deref())))?
            }
        }
    }
    Ok(())
}
