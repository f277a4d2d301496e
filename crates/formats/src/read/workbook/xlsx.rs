//! The cells of an Excel workbook.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{Data, DataRef, ExcelDateTime, Reader, SheetType, Xlsx};

use super::{Event, Visit, damaged, number};
use crate::read::Cause;

/// Stands for a formula that a script wrote and no spreadsheet has worked out, so that its row is not lost.
const NO_RESULT: &str = "#UNCALCULATED!";

pub(super) fn visit_all(bytes: &[u8], visit: &mut Visit<'_>) -> Result<(), Cause> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets =
        workbook.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    for name in sheets.map(|sheet| sheet.name.clone()).collect::<Vec<String>>() {
        visit(Event::Sheet(&name))?;
        let mut cells = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let ((row, column), text) = match (&cell.value, &cell.formula) {
                (DataRef::Empty, Some(_)) => (cell.pos, NO_RESULT.into()),
                (value, _) => (cell.pos, text_of(value)),
            };
            if !text.trim().is_empty() {
                visit(Event::Cell {
                    row: row as usize,
                    column: column as usize,
                    text: text.trim(),
                })?;
            }
        }
    }
    Ok(())
}

fn text_of<'a>(value: &'a DataRef<'_>) -> Cow<'a, str> {
    match value {
        DataRef::SharedString(text) => Cow::Borrowed(text),
        DataRef::String(text) => text.into(),
        DataRef::Float(value) => number(*value).into(),
        DataRef::DateTime(time) => date_or_time(time).into(),
        _ => Data::from(value.clone()).to_string().into(),
    }
}

/// Excel stores both as a number of days. This is ISO 8601, less the half that says nothing.
fn date_or_time(time: &ExcelDateTime) -> String {
    let days = time.as_f64();
    if time.is_duration() || days < 1.0 {
        let seconds = (days.abs() * 86_400.0).round() as u64;
        let sign = if days < 0.0 { "-" } else { "" };
        return format!("{sign}{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
    } else if days >= 2_958_466.0 {
        // It lies past the year 9999.
        return number(days);
    }
    match time.to_ymd_hms_milli() {
        (year, month, day, 0, 0, 0, _) => format!("{year:04}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, second, _) => {
            format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
        }
    }
}
