//! OpenSudoku collections, and other XML that keeps puzzles in attributes or text.

use roxmltree::{Document, Node};

use super::chars::{field_value, quoted};
use super::table::Role;
use super::{Found, MAX_NESTING, read_embedded};
use crate::grid::Grid;

pub(super) fn is_document(head: &str) -> bool {
    ["<?xml", "<opensudoku", "<!--"].iter().any(|start| head.starts_with(start))
}

pub(super) fn read(text: &str, found: &mut Found) {
    let (mut line, mut counted) = (1, 0);
    let mut line_at = |offset: usize| {
        line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..offset]).count() as u64;
        counted = offset;
        line
    };
    if let Some(offset) = too_deep(text) {
        let cause = format!("the XML is nested deeper than {MAX_NESTING} levels");
        return found.problem(line_at(offset), cause);
    }
    let margin = text.len() - text.trim_start().len();
    match Document::parse(&text[margin..]) {
        Ok(document) => {
            for element in document.descendants().filter(Node::is_element) {
                read_element(element, line_at(margin + element.range().start), found);
            }
        }
        Err(error) => {
            let line = line_at(margin) + u64::from(error.pos().row) - 1;
            found.problem(line, format!("the XML is damaged: {error}"));
        }
    }
}

/// Checked first, because the parser recurses.
fn too_deep(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let (mut depth, mut in_tag, mut quote) = (0usize, false, None);
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let skip_past = |end: &str| text[at..].find(end).map(|length| at + length);
        match byte {
            _ if quote.is_some() => quote = quote.filter(|&opening| opening != byte),
            b'"' | b'\'' if in_tag => quote = Some(byte),
            b'>' if in_tag => (in_tag, depth) = (false, depth - usize::from(bytes[at - 1] == b'/')),
            b'<' if in_tag => return None,
            b'<' if bytes[at..].starts_with(b"<!--") => at = skip_past("-->")?,
            b'<' if bytes[at..].starts_with(b"<![CDATA[") => at = skip_past("]]>")?,
            b'<' if bytes[at..].starts_with(b"<?") => at = skip_past("?>")?,
            b'<' if bytes[at..].starts_with(b"</") => depth = depth.saturating_sub(1),
            b'<' if depth == MAX_NESTING => return Some(at),
            b'<' => (in_tag, depth) = (true, depth + 1),
            _ => {}
        }
        at += 1;
    }
    None
}

fn read_element(element: Node<'_, '_>, line: u64, found: &mut Found) {
    let name = ["name", "title", "note"].iter().find_map(|key| element.attribute(*key));
    if let Some(data) = element.attribute("data").filter(|_| element.has_tag_name("game")) {
        if let Some(cells) = data.trim_start().strip_prefix("version:") {
            match saved_game(cells) {
                Some(grid) => found.entry(line, grid, name),
                None => found.problem(line, "the saved game does not have 81 sound cells"),
            }
        } else if !read_embedded(data, line, name, found) {
            found.problem(line, format!("the game's data is {}, not 81 cells", quoted(data)));
        }
        return;
    }
    let attributes = element.attributes().map(|attribute| (attribute.name(), attribute.value()));
    let content = element.text().map(|text| (element.tag_name().name(), text));
    for (_, value) in
        attributes.chain(content).filter(|(key, _)| matches!(Role::of(key), Role::Puzzle(_)))
    {
        read_embedded(value, line, name, found);
    }
}

/// After the version come `value|notes|editable|` for each cell, with a second kind of notes from
/// version 4 on. The puzzle is the cells that the player cannot edit.
fn saved_game(data: &str) -> Option<Grid> {
    let (_version, cells) = data.trim().split_once(char::is_whitespace)?;
    let fields: Vec<&str> = cells.trim().trim_end_matches('|').split('|').collect();
    let per_cell = [3, 4].into_iter().find(|count| count * 81 == fields.len())?;
    let mut values = [0; 81];
    for (value, cell) in values.iter_mut().zip(fields.chunks(per_cell)) {
        *value = field_value(cell[0])? * u8::from(cell[per_cell - 1] == "0");
    }
    Some(Grid::from_values(values))
}
