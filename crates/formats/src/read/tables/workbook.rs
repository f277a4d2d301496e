//! Excel and OpenDocument workbooks, read cell by cell.
//!
//! A small file can stand for a vast sheet, by a stray cell, a repeat count or a shared text. So nothing
//! is kept but one row, and a first pass measures all that the cells come to.

use std::io::{self, Cursor, Read};

use zip::ZipArchive;

use super::{ods, xlsx};
use crate::read::found::Found;
use crate::read::symbol::Symbol;
use crate::read::text::Text;
use crate::read::{Cause, MAX_DOCUMENT};

/// A workbook leaves out empty rows and columns, and so many of them may belong to a grid.
const MARGIN: usize = 8;
/// A wider gap between two cells of a row is shortened to this. No table needs it.
const WIDEST_GAP: usize = 256;
/// No drawn grid lies further to the right of the sheet's first column.
const WIDEST_DRAWING: usize = 40;
/// What a cell counts for against the limit, besides its text.
const BYTES_OF_A_CELL: usize = 24;
/// As in the programs that make workbooks.
const MOST_ROWS: usize = 1 << 20;

pub(super) type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Sheets and their cells, in order. Rows and columns count from 0.
pub(super) enum Event<'a> {
    Sheet(&'a str),
    Cell { row: usize, column: usize, text: &'a str },
}

pub(super) type Visit<'a> = dyn FnMut(Event<'_>) -> Result<(), Cause> + 'a;

pub(in crate::read) fn read(bytes: &[u8], found: &mut Found) {
    if let Err(cause) = read_archive(bytes, found) {
        found.refuse(cause);
    }
}

pub(super) fn damaged(error: impl ToString) -> Cause {
    Cause::Damaged("workbook", error.to_string())
}

/// Written out in full, a rounded puzzle would pass for one with few clues.
pub(super) fn number(value: f64) -> String {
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
                sheet
                    .replace(Sheet::new(extents.next().unwrap_or_default()))
                    .into_iter()
                    .for_each(|last| last.end(found));
                found.start_sheet(name.into());
            }
            (Event::Cell { row, column, text }, Some(sheet)) => sheet.add(row, column, text, found),
            _ => {}
        }
        Ok(())
    })?;
    sheet.into_iter().for_each(|last| last.end(found));
    Ok(())
}

/// The columns of a sheet that are in use.
#[derive(Default)]
struct Extent {
    left: usize,
    /// The first few that hold a digit or a blank, as a drawn grid does.
    drawn: Vec<usize>,
    largest_digit: usize,
}

fn measure(
    visit_all: impl FnOnce(&mut Visit<'_>) -> Result<(), Cause>,
) -> Result<Vec<Extent>, Cause> {
    let (mut extents, mut room) = (Vec::<Extent>::new(), MAX_DOCUMENT);
    visit_all(&mut |event| {
        match (event, extents.last_mut()) {
            (Event::Sheet(_), _) => extents.push(Extent { left: usize::MAX, ..Extent::default() }),
            (Event::Cell { row, column, text }, Some(extent)) => {
                room = room
                    .checked_sub(BYTES_OF_A_CELL + text.len())
                    .filter(|_| row < MOST_ROWS)
                    .ok_or(Cause::TooLarge)?;
                extent.left = extent.left.min(column);
                if let Some(symbol) =
                    Symbol::plain_field(text).filter(|_| extent.drawn.len() < WIDEST_DRAWING)
                {
                    extent.drawn.extend((!extent.drawn.contains(&column)).then_some(column));
                    extent.largest_digit = extent.largest_digit.max(symbol.number());
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(extents)
}

/// A sheet on its way, row by row.
struct Sheet {
    text: Text,
    /// The first column in use.
    left: usize,
    /// The empty fields before a row of a drawn grid, and all its fields.
    drawing: (usize, usize),
    /// The row in hand, and its fields from `left` on.
    row: Option<usize>,
    fields: Vec<String>,
    /// The most fields of a row so far, which a record of a table is filled up to.
    width: usize,
}

impl Sheet {
    fn new(Extent { left, drawn, largest_digit }: Extent) -> Sheet {
        let used = drawn
            .iter()
            .map(|column| column + 1 - left)
            .filter(|&used| used <= WIDEST_DRAWING)
            .max()
            .unwrap_or(0);
        let is_a_small_grid = [4, 6, 8].contains(&used) && largest_digit <= used;
        let margin = if is_a_small_grid { 0 } else { left.min(MARGIN) };
        let drawing = (margin, margin + if is_a_small_grid { used } else { used.max(9) });
        Sheet { text: Text::default(), left, drawing, row: None, fields: Vec::new(), width: 0 }
    }

    fn add(&mut self, row: usize, column: usize, text: &str, found: &mut Found) {
        if self.row != Some(row) {
            let first_empty = self.end_row(found).max(row.saturating_sub(2 * MARGIN));
            self.empty_rows(first_empty..row, found);
            self.row = Some(row);
        }
        let place = (column - self.left).clamp(self.fields.len(), self.fields.len() + WIDEST_GAP);
        self.fields.resize(place, String::new());
        self.fields.push(text.into());
    }

    /// Returns the next row.
    fn end_row(&mut self, found: &mut Found) -> usize {
        let Some(row) = self.row.take() else { return 0 };
        let mut fields: Vec<&str> = self.fields.iter().map(String::as_str).collect();
        let (margin, width) = self.drawing;
        // A row of a grid gets its margins, and a record of a table the fields of those before it.
        if fields.iter().all(|field| field.chars().count() <= 2) && fields.len() <= WIDEST_DRAWING {
            fields.splice(0..0, vec![""; margin]);
            fields.resize(width.max(fields.len()), "");
        } else {
            self.width = self.width.max(fields.len().min(WIDEST_GAP));
            fields.resize(self.width.max(fields.len()), "");
        }
        self.text.fields(row as u64 + 1, &fields, found);
        self.fields.clear();
        row + 1
    }

    fn empty_rows(&mut self, rows: std::ops::Range<usize>, found: &mut Found) {
        rows.for_each(|row| self.text.fields(row as u64 + 1, &vec![""; self.drawing.1], found));
    }

    fn end(mut self, found: &mut Found) {
        let next = self.end_row(found);
        self.empty_rows(next..next + MARGIN, found);
        self.text.flush(found);
    }
}
