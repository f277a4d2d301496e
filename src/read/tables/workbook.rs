//! Excel and OpenDocument workbooks, each sheet as lines of CSV.

use std::io::{self, Cursor, Read};

use calamine::{Data, Ods, Range, Reader, Xlsx};
use zip::ZipArchive;

use super::fields::join;
use crate::read::found::Found;
use crate::read::text::Text;
use crate::read::{Cause, MAX_DOCUMENT};

/// A workbook leaves out empty rows and columns, and so many of them may belong to a grid.
const MARGIN: usize = 8;

type Bytes<'a> = Cursor<&'a [u8]>;

pub(in crate::read) fn read(bytes: &[u8], found: &mut Found) {
    if let Err(cause) = read_archive(Cursor::new(bytes), found) {
        found.refuse(cause);
    }
}

fn damaged(error: impl ToString) -> Cause {
    Cause::Damaged("workbook", error.to_string())
}

fn read_archive(bytes: Bytes<'_>, found: &mut Found) -> Result<(), Cause> {
    let mut archive = ZipArchive::new(bytes.clone()).map_err(damaged)?;
    let read = if archive.index_for_name("xl/workbook.xml").is_some() {
        read_sheets::<Xlsx<Bytes<'_>>>
    } else if archive.index_for_name("content.xml").is_some() {
        read_sheets::<Ods<Bytes<'_>>>
    } else {
        return Err(Cause::NotText("a ZIP archive that is no workbook (unpack it)"));
    };
    // The sizes that an archive states may be false, so its parts are unpacked to be counted.
    let mut room = MAX_DOCUMENT as u64;
    for part in 0..archive.len() {
        let mut part = archive.by_index(part).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or(Cause::TooLarge)?;
    }
    read(bytes, found)
}

fn read_sheets<'a, W>(bytes: Bytes<'a>, found: &mut Found) -> Result<(), Cause>
where
    W: Reader<Bytes<'a>, Error: ToString>,
{
    let mut workbook = W::new(bytes).map_err(damaged)?;
    for name in workbook.sheet_names() {
        let sheet = workbook.worksheet_range(&name).map_err(damaged)?;
        found.start_sheet(name);
        read_sheet(&sheet, found);
    }
    Ok(())
}

fn read_sheet(sheet: &Range<Data>, found: &mut Found) {
    let Some((top, left)) = sheet.start() else { return };
    let (top, left) = (top as usize, (left as usize).min(MARGIN));
    let (empty, mut text) = (Vec::new(), Text::default());
    let above = (top.saturating_sub(MARGIN)..top).map(|_| &empty[..]);
    let rows = above.chain(sheet.rows()).chain([&empty[..]; MARGIN]);
    for (number, row) in (top.saturating_sub(MARGIN) as u64 + 1..).zip(rows) {
        let mut fields: Vec<String> = row.iter().map(field).collect();
        // A row of a grid gets its margins, and a record of a table stays as it is.
        if fields.iter().all(|field| field.chars().count() <= 1) {
            fields.splice(0..0, vec![String::new(); left]);
            fields.resize(left + sheet.width().max(9), String::new());
        }
        text.line(number, &join(&fields), found);
    }
    text.flush(found);
}

fn field(cell: &Data) -> String {
    match cell {
        // Written out in full, a rounded puzzle would pass for one with few clues.
        Data::Float(number) if number.abs() >= 1e20 => format!("{number:E}"),
        _ => cell.to_string().trim().into(),
    }
}
