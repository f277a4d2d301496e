//! Records with named fields, as CSV or as JSON Lines.

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::output::Format;
use crate::grid::Grid;
use crate::write::{guard_formula, printable};

/// One value of a record. Cheaper than a JSON value for what most records hold.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Field<'a> {
    Grid(&'a Grid),
    Text(&'a str),
    Json(Value),
}

impl<'a> Field<'a> {
    pub fn text(text: Option<&'a str>) -> Field<'a> {
        text.map_or(Field::Json(Value::Null), Field::Text)
    }

    pub fn grid(grid: Option<&'a Grid>) -> Field<'a> {
        grid.map_or(Field::Json(Value::Null), Field::Grid)
    }

    pub fn of(value: impl Into<Value>) -> Field<'a> {
        Field::Json(value.into())
    }
}

pub struct Table {
    is_csv: bool,
    columns: Vec<&'static str>,
}

impl Table {
    /// The table for `format`, if that is CSV or JSON.
    pub fn new(format: Format, columns: &[&'static str]) -> Option<Table> {
        let table = Table { is_csv: format == Format::Csv, columns: columns.to_vec() };
        matches!(format, Format::Csv | Format::Json).then_some(table)
    }

    pub fn header(table: &Option<Table>) -> String {
        match table {
            Some(table) if table.is_csv => table.columns.join(",") + "\n",
            _ => String::new(),
        }
    }

    pub fn write(&self, fields: &[Field<'_>], out: &mut Vec<u8>) {
        debug_assert_eq!(fields.len(), self.columns.len());
        if self.is_csv {
            for (n, field) in fields.iter().enumerate() {
                out.extend((n > 0).then_some(b','));
                write_csv_field(field, out);
            }
        } else {
            let mut json = serde_json::Serializer::new(&mut *out);
            json.collect_map(self.columns.iter().zip(fields)).expect("memory takes any field");
        }
        out.push(b'\n');
    }
}

fn write_csv_field(field: &Field<'_>, out: &mut Vec<u8>) {
    match field {
        Field::Grid(grid) => out.extend(grid.line()),
        Field::Text(text) => write_csv_text(text, out),
        Field::Json(Value::String(text)) => write_csv_text(text, out),
        Field::Json(Value::Null) => {}
        Field::Json(value @ (Value::Array(_) | Value::Object(_))) => {
            write_csv_text(&value.to_string(), out)
        }
        Field::Json(value) => out.extend(value.to_string().bytes()),
    }
}

fn write_csv_text(text: &str, out: &mut Vec<u8>) {
    let text = printable(text);
    let text = guard_formula(&text);
    // Semicolons too, since spreadsheets in much of Europe split on them.
    if text.contains([',', ';', '"']) {
        out.extend(format!("\"{}\"", text.replace('"', "\"\"")).bytes());
    } else {
        out.extend(text.bytes());
    }
}
