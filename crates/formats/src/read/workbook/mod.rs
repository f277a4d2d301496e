//! Excel and OpenDocument workbooks, read cell by cell.
//!
//! A small file can stand for a vast sheet, by a stray cell, a repeat count or a shared text. So nothing
//! is kept but a few rows, and a first pass measures all that the cells come to.

mod ods;
mod sheet;
mod xlsx;

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use crate::read::found::Found;
use crate::read::{Cause, MAX_DOCUMENT};
use sheet::{Extent, Sheet};

/// What a cell counts for against the limit, besides its text.
const BYTES_OF_A_CELL: usize = 24;
/// As in the programs that make workbooks.
const MOST_ROWS: usize = 1 << 20;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Sheets and their cells, in order. Rows and columns count from 0.
enum Event<'a> {
    Sheet(&'a str),
    Cell { row: usize, column: usize, text: &'a str },
}

type Visit<'a> = dyn FnMut(Event<'_>) -> Result<(), Cause> + 'a;

pub(super) fn read(bytes: &[u8], found: &mut Found) {
    if let Err(cause) = read_archive(bytes, found) {
        found.refuse(cause);
    }
}

fn damaged(error: impl ToString) -> Cause {
    Cause::Damaged("workbook", error.to_string())
}

/// Written out in full, a rounded puzzle would pass for one with few clues.
fn number(value: f64) -> String {
    if value.abs() >= 1e20 { format!("{value:E}") } else { value.to_string() }
}

fn read_archive(bytes: &[u8], found: &mut Found) -> Result<(), Cause> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let visit_all = if archive.index_for_name("xl/workbook.xml").is_some() {
        xlsx::visit_all
    } else if archive.index_for_name("content.xml").is_some() {
        ods::visit_all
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
    let mut extents = measure(|visit| visit_all(bytes, visit))?.into_iter();
    let mut sheet: Option<Sheet> = None;
    visit_all(bytes, &mut |event| {
        match (event, &mut sheet) {
            (Event::Sheet(name), sheet) => {
                sheet.take().into_iter().for_each(|last| last.end(found));
                *sheet = Some(Sheet::new(
                    extents.next().unwrap_or_default(),
                    found.start_sheet(name.into()),
                ));
            }
            (Event::Cell { row, column, text }, Some(sheet)) => sheet.add(row, column, text, found),
            _ => {}
        }
        Ok(())
    })?;
    sheet.into_iter().for_each(|last| last.end(found));
    Ok(())
}

fn measure(
    visit_all: impl FnOnce(&mut Visit<'_>) -> Result<(), Cause>,
) -> Result<Vec<Extent>, Cause> {
    let (mut extents, mut room) = (Vec::<Extent>::new(), MAX_DOCUMENT);
    visit_all(&mut |event| {
        match (event, extents.last_mut()) {
            (Event::Sheet(_), _) => extents.push(Extent::default()),
            (Event::Cell { row, column, text }, Some(extent)) => {
                room = room
                    .checked_sub(BYTES_OF_A_CELL + text.len())
                    .filter(|_| row < MOST_ROWS)
                    .ok_or(Cause::TooLarge)?;
                extent.add(column, text);
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(extents)
}
