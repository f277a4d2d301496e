//! The cells of an OpenDocument workbook. calamine would unfold all its repeats into memory.

use std::io::{BufReader, Cursor};

use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event as Xml};

use super::{Archive, Event, Visit, damaged, number};
use crate::read::Cause;

/// No row of a sheet is longer.
const MOST_COLUMNS: usize = 1 << 14;

#[derive(Default)]
struct Place {
    row: usize,
    column: usize,
    /// How often the row in hand stands.
    rows: usize,
    /// Its cells that hold anything: the first column, the repeats and the text.
    cells: Vec<(usize, usize, String)>,
    /// The cell in hand, while its text is to be taken from its paragraphs.
    text: Option<String>,
    repeats: usize,
    is_in_a_comment: bool,
}

pub(super) fn visit_all(bytes: &[u8], visit: &mut Visit<'_>) -> Result<(), Cause> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(
        archive.by_name("content.xml").map_err(damaged)?,
    ));
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut at) = (Vec::new(), Place::default());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Xml::Start(tag) => at.start(&tag, visit)?,
            Xml::End(tag) => at.end(tag.local_name().as_ref(), visit)?,
            Xml::Text(text) => at.push(&text.xml10_content()),
            Xml::GeneralRef(name) => {
                at.push(&unescape(&format!("&{};", name.xml10_content())).map_err(damaged)?)
            }
            Xml::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

fn count(tag: &BytesStart<'_>, name: &str) -> usize {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

impl Place {
    fn start(&mut self, tag: &BytesStart<'_>, visit: &mut Visit<'_>) -> Result<(), Cause> {
        match tag.local_name().as_ref() {
            "table" => {
                self.row = 0;
                visit(Event::Sheet(&attribute(tag, "table:name").unwrap_or_default()))?;
            }
            "table-row" => (self.column, self.rows) = (0, count(tag, "table:number-rows-repeated")),
            "table-cell" | "covered-table-cell" => {
                self.repeats = count(tag, "table:number-columns-repeated").min(MOST_COLUMNS);
                // What a cell shows depends on the language and may be rounded, so its value comes first.
                let value = attribute(tag, "office:value")
                    .and_then(|value| Some(number(value.parse().ok()?)));
                let is_an_error =
                    attribute(tag, "calcext:value-type").is_some_and(|kind| kind == "error");
                match value.or_else(|| attribute(tag, "office:date-value")).filter(|_| !is_an_error)
                {
                    Some(value) => self.cells.push((self.column, self.repeats, value)),
                    None => self.text = Some(String::new()),
                }
            }
            "annotation" => self.is_in_a_comment = true,
            "s" => self.push(&" ".repeat(count(tag, "text:c").min(81))),
            "tab" => self.push("\t"),
            "line-break" => self.push("\n"),
            _ => {}
        }
        Ok(())
    }

    fn push(&mut self, more: &str) {
        if let (Some(text), false) = (&mut self.text, self.is_in_a_comment) {
            text.push_str(more);
        }
    }

    fn end(&mut self, name: &str, visit: &mut Visit<'_>) -> Result<(), Cause> {
        match name {
            "annotation" => self.is_in_a_comment = false,
            "p" => self.push("\n"),
            "table-cell" | "covered-table-cell" => {
                let text = self.text.take().filter(|text| !text.trim().is_empty());
                self.cells.extend(text.map(|text| (self.column, self.repeats, text.trim().into())));
                self.column += self.repeats;
                if self.cells.len() > MOST_COLUMNS {
                    return Err(Cause::TooLarge);
                }
            }
            "table-row" => {
                let (cells, end) =
                    (std::mem::take(&mut self.cells), self.row.saturating_add(self.rows));
                for row in
                    (self.row..end).take_while(|_| cells.iter().any(|&(_, repeats, _)| repeats > 0))
                {
                    for (first, repeats, text) in &cells {
                        (*first..first + repeats)
                            .try_for_each(|column| visit(Event::Cell { row, column, text }))?;
                    }
                }
                self.row = end;
            }
            _ => {}
        }
        Ok(())
    }
}
