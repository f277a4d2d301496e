//! The rows of HTML tables.

use html5gum::{DefaultEmitter, Token, Tokenizer};

/// How many tables the line opens, less those that it closes, if it has any part of a table.
pub(in crate::read) fn nesting(line: &str) -> Option<isize> {
    if !line.contains('<') {
        return None;
    }
    let line = line.to_ascii_lowercase();
    let count = |tag: &str| line.matches(tag).count() as isize;
    let has_table = ["<table", "</table", "<tr>", "<tr "].iter().any(|tag| line.contains(tag));
    has_table.then(|| count("<table") - count("</table"))
}

#[derive(Default)]
struct Rows {
    lines: Vec<(usize, Vec<String>)>,
    /// Where the row in hand starts, and its fields so far.
    row: (usize, Vec<String>),
    is_in_a_cell: bool,
}

impl Rows {
    fn end_row(&mut self) {
        let (start, fields) = std::mem::take(&mut self.row);
        let fields: Vec<String> = fields.iter().map(|field| field.trim().into()).collect();
        self.lines.extend((!fields.is_empty()).then_some((start, fields)));
        self.is_in_a_cell = false;
    }

    fn text(&mut self, start: usize, text: &[u8]) {
        let text = String::from_utf8_lossy(text);
        match self.row.1.last_mut() {
            Some(field) if self.is_in_a_cell => field.push_str(&text),
            _ if text.trim().is_empty() => {}
            _ => self.lines.extend(text.lines().map(|line| (start, vec![line.into()]))),
        }
    }
}

/// The fields of each row, and each line around the tables as one field, with the offset at which it starts.
pub(in crate::read) fn rows(html: &str) -> Vec<(usize, Vec<String>)> {
    let mut rows = Rows::default();
    for token in
        Tokenizer::new_with_emitter(html, DefaultEmitter::<usize>::new_with_span()).flatten()
    {
        match token {
            Token::StartTag(tag) => match &tag.name[..] {
                b"tr" => {
                    rows.end_row();
                    rows.row.0 = tag.span.start;
                }
                b"td" | b"th" => {
                    rows.row.1.push(String::new());
                    rows.is_in_a_cell = true;
                }
                b"input" => {
                    tag.attributes
                        .get(&b"value"[..])
                        .inspect(|value| rows.text(tag.span.start, value));
                }
                _ => {}
            },
            Token::EndTag(tag) => match &tag.name[..] {
                b"td" | b"th" => rows.is_in_a_cell = false,
                b"tr" => rows.end_row(),
                b"table" => {
                    rows.end_row();
                    rows.lines.push((tag.span.start, Vec::new()));
                }
                _ => {}
            },
            Token::String(text) => rows.text(text.span.start, &text),
            _ => {}
        }
    }
    rows.end_row();
    rows.lines
}
