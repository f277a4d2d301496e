//! Records with named fields, as CSV, as JSON Lines or by a template.

use std::borrow::Cow;
use std::io::Write;

use engine::{Grid, Kind};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use serde_json::Value;

use super::template::{Template, TemplateError};
use super::text::{guard_formula, harmless, printable};

/// One value of a record. Cheaper than a JSON value for what most records hold.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Field<'a> {
    /// In CSV it is the line that holds its rules. In JSON it is the cells, and the record gets the
    /// [`rule_members`].
    #[serde(serialize_with = "as_cells")]
    Grid(&'a Grid),
    /// The cells of a grid without its rules, as for a solution beside its puzzle.
    #[serde(serialize_with = "as_cells")]
    Cells(&'a Grid),
    /// In CSV it is kept on one line, and from being run as a formula.
    Text(&'a str),
    /// A field of the input that is passed through. In CSV it keeps its lines, and a number its sign, but
    /// it is no more run as a formula or a terminal's command than text is.
    Verbatim(&'a str),
    /// Anything else. In CSV, null is an empty field.
    Json(Value),
}

fn as_cells<S: Serializer>(grid: &Grid, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&grid.cells())
}

/// The members that give a grid's rules in JSON: `size`, `variant`, and parts like `cages`, as far as
/// they apply. A classic grid has none.
#[doc(hidden)]
pub fn rule_members(grid: &Grid) -> Vec<(&'static str, Value)> {
    let kind = grid.kind();
    let size = (kind != Kind::CLASSIC).then(|| ("size", kind.size().into()));
    size.into_iter()
        .chain(kind.variant().map(|rules| ("variant", rules.into())))
        .chain(grid.parts())
        .collect()
}

impl<'a> Field<'a> {
    /// Text, or null.
    pub fn text(text: Option<&'a str>) -> Field<'a> {
        text.map_or(Field::Json(Value::Null), Field::Text)
    }

    /// A grid's cells, or null.
    pub fn cells(grid: Option<&'a Grid>) -> Field<'a> {
        grid.map_or(Field::Json(Value::Null), Field::Cells)
    }

    /// A number, a truth value, a list or an option of one.
    pub fn of(value: impl Into<Value>) -> Field<'a> {
        Field::Json(value.into())
    }

    fn as_text(&self, decimals: Option<u8>) -> String {
        match (self, decimals) {
            (Field::Grid(grid), _) => grid.to_string(),
            (Field::Cells(grid), _) => grid.cells(),
            (Field::Text(text) | Field::Verbatim(text), _) => printable(text).into(),
            (Field::Json(Value::String(text)), _) => printable(text).into(),
            (Field::Json(Value::Null), _) => "-".into(),
            (Field::Json(Value::Number(number)), Some(decimals)) => {
                format!("{:.*}", decimals.into(), number.as_f64().unwrap_or(f64::NAN))
            }
            (Field::Json(value), _) => value.to_string(),
        }
    }

    fn write_csv(&self, out: &mut Vec<u8>) -> std::io::Result<()> {
        let text: Cow<'_, str> = match self {
            Field::Grid(grid) => {
                grid.push_to(out);
                return Ok(());
            }
            Field::Cells(grid) => {
                grid.push_cells_to(out);
                return Ok(());
            }
            Field::Verbatim(text) => return quoted_as_needed(&harmless(text), out),
            Field::Json(Value::Null) => return Ok(()),
            Field::Json(Value::Number(number)) => return write!(out, "{number}"),
            Field::Text(text) => Cow::Borrowed(text),
            Field::Json(Value::String(text)) => text.into(),
            Field::Json(value) => value.to_string().into(),
        };
        quoted_as_needed(&guard_formula(&printable(&text)), out)
    }
}

/// Most fields plainly need no quotes, and a CSV writer would take half as long over them as solving
/// does. A semicolon gets quotes too, since spreadsheets in much of Europe split on it.
fn quoted_as_needed(text: &str, out: &mut Vec<u8>) -> std::io::Result<()> {
    if !text.contains([',', ';', '"', '\r', '\n']) {
        return out.write_all(text.as_bytes());
    }
    let mut csv = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::Always)
        .buffer_capacity(256)
        .from_writer(&mut *out);
    csv.write_record([text])?;
    drop(csv);
    out.pop();
    Ok(())
}

/// Writes records into memory, so that threads can each write their own share.
///
/// ```
/// use ninefold::write::{Field, Table};
///
/// let (table, mut out) = (Table::csv(["name", "clues"]), Vec::new());
/// table.header(&mut out);
/// table.rows(&mut out, [[Field::Text("=1+1, or 2"), Field::of(17)]]);
/// assert_eq!(out, b"name,clues\n\"'=1+1, or 2\",17\n");
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    form: Form,
    columns: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
enum Form {
    Csv,
    JsonLines,
    Template(Template),
}

impl Table {
    /// A header, then one record a line.
    pub fn csv(columns: impl IntoIterator<Item = impl Into<String>>) -> Table {
        Table { form: Form::Csv, columns: columns.into_iter().map(Into::into).collect() }
    }

    /// One object a line.
    pub fn json_lines(columns: impl IntoIterator<Item = impl Into<String>>) -> Table {
        Table { form: Form::JsonLines, ..Table::csv(columns) }
    }

    /// One line a record, as the template has it.
    ///
    /// # Errors
    ///
    /// If the template names another column.
    pub fn template(
        template: Template,
        columns: impl IntoIterator<Item = impl Into<String>>,
    ) -> Result<Table, TemplateError> {
        let Table { columns, .. } = Table::csv(columns);
        let unknown = template.columns().find(|name| !columns.iter().any(|own| own == name));
        match unknown.map(String::from) {
            Some(name) => Err(TemplateError::Column(name, columns)),
            None => Ok(Table { form: Form::Template(template), columns }),
        }
    }

    /// The `own` columns and then those of an input, each under a new name where its own is taken.
    pub fn joined_columns<'a>(
        own: impl IntoIterator<Item = &'a str>,
        headings: &[impl AsRef<str>],
    ) -> Vec<String> {
        let mut columns: Vec<String> = own.into_iter().map(String::from).collect();
        for heading in headings {
            let mut name = heading.as_ref().to_string();
            while columns.contains(&name) {
                name.insert_str(0, "input_");
            }
            columns.push(name);
        }
        columns
    }

    /// Appends what comes before the first record, if anything does.
    pub fn header(&self, out: &mut Vec<u8>) {
        if self.form == Form::Csv {
            self.rows(out, [self.columns.iter().map(|name| Field::Text(name)).collect::<Vec<_>>()]);
        }
    }

    /// Appends records, each with a field for each column.
    pub fn rows<'a>(&self, out: &mut Vec<u8>, rows: impl IntoIterator<Item: AsRef<[Field<'a>]>>) {
        let written = match &self.form {
            Form::Csv => csv_rows(out, rows),
            Form::JsonLines => self.json_rows(out, rows),
            Form::Template(template) => rows.into_iter().try_for_each(|fields| {
                let field = |name: &str, decimals| {
                    let own =
                        self.columns.iter().zip(fields.as_ref()).find(|(own, _)| *own == name);
                    own.map(|(_, field)| field.as_text(decimals)).unwrap_or_default()
                };
                out.write_all(template.line(field).as_bytes())
            }),
        };
        written.expect("memory takes any field");
    }

    fn json_rows<'a>(
        &self,
        out: &mut Vec<u8>,
        rows: impl IntoIterator<Item: AsRef<[Field<'a>]>>,
    ) -> std::io::Result<()> {
        for fields in rows {
            let mut json = serde_json::Serializer::new(&mut *out);
            let mut object = json.serialize_map(None)?;
            for (column, field) in self.columns.iter().zip(fields.as_ref()) {
                object.serialize_entry(column, field)?;
            }
            if let Some(Field::Grid(grid)) =
                fields.as_ref().iter().find(|field| matches!(field, Field::Grid(_)))
            {
                let is_new =
                    |(key, _): &(&str, Value)| !self.columns.iter().any(|column| column == key);
                rule_members(grid)
                    .into_iter()
                    .filter(is_new)
                    .try_for_each(|(key, value)| object.serialize_entry(key, &value))?;
            }
            object.end()?;
            out.push(b'\n');
        }
        Ok(())
    }
}

fn csv_rows<'a>(
    out: &mut Vec<u8>,
    rows: impl IntoIterator<Item: AsRef<[Field<'a>]>>,
) -> std::io::Result<()> {
    for fields in rows {
        for (n, field) in fields.as_ref().iter().enumerate() {
            out.extend((n > 0).then_some(b','));
            field.write_csv(out)?;
        }
        out.push(b'\n');
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(engine::seeded_cases!())]

        #[test]
        fn a_record_is_what_a_csv_writer_makes_of_it(texts in prop::array::uniform3("(a[a ,;\"\r\n#é]{0,3})?")) {
            let (mut out, mut plain) = (Vec::new(), csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new()));
            Table::csv(["a", "b", "c"]).rows(&mut out, [texts.each_ref().map(|text| Field::Verbatim(text))]);
            plain.write_record(&texts).unwrap();
            prop_assert_eq!(out, plain.into_inner().unwrap());
        }
    }
}
