//! XML as a tree. An element is a map of its attributes, its text, and its children by their tags.

use std::collections::HashMap;

use roxmltree::{Document, ParsingOptions};

use super::{Content, Failure, LineCounter, Node};
use crate::read::finding::Finding;
use crate::read::{Cause, MAX_ITEMS, MAX_NESTING};

/// HTML is left to the reader of text, since little of it is XML and its tables are not trees.
pub(super) fn is_document(head: &str) -> bool {
    let start: String = head.chars().take(16).flat_map(char::to_lowercase).collect();
    let is_html =
        ["<!doctype html", "<html", "<table", "<tr", "<div", "<body", "<pre", "<p>", "<h"];
    let is_markup =
        |rest: &str| rest.starts_with(|c: char| c.is_alphabetic() || c == '?' || c == '!');
    start.strip_prefix('<').is_some_and(is_markup)
        && !is_html.iter().any(|tag| start.starts_with(tag))
}

pub(super) fn read(text: &str) -> Result<Vec<Finding>, Failure> {
    let (margin, text) = text.split_at(text.len() - text.trim_start().len());
    let first_line = LineCounter::new(1).at(margin, margin.len());
    let mut lines = LineCounter::new(first_line);
    if let Some(offset) = too_deep(text) {
        let line = lines.at(text, offset);
        return Err(Failure { line, cause: Cause::TooDeep("XML"), is_cut_short: false });
    }
    let tags = text.as_bytes().windows(2).filter(|pair| pair[0] == b'<' && pair[1] != b'/').count();
    if tags > MAX_ITEMS {
        return Err(Failure {
            line: first_line,
            cause: Cause::TooManyItems("XML"),
            is_cut_short: false,
        });
    }
    // Entities could blow a small file up without bound.
    let options =
        ParsingOptions { allow_dtd: !text.contains("<!ENTITY"), ..ParsingOptions::default() };
    match Document::parse_with_options(text, options) {
        Ok(document) => Ok(super::read(&Part::Element(document.root()), text, &mut lines)),
        Err(error) => {
            use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
            let is_cut_short = matches!(error, UnclosedRootNode | UnexpectedEndOfStream);
            let line = if is_cut_short {
                lines.at(text, text.trim_end().len())
            } else {
                first_line + u64::from(error.pos().row) - 1
            };
            Err(Failure { line, cause: Cause::Damaged("XML", error.to_string()), is_cut_short })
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
            b'>' if in_tag => {
                (in_tag, depth) = (false, depth.saturating_sub(usize::from(bytes[at - 1] == b'/')))
            }
            b'<' if bytes[at..].starts_with(b"<!--") => at = skip_past("-->")?,
            b'<' if bytes[at..].starts_with(b"<![CDATA[") => at = skip_past("]]>")?,
            b'<' if bytes[at..].starts_with(b"<?") => at = skip_past("?>")?,
            b'<' if bytes[at..].starts_with(b"<!") => {}
            b'<' if bytes[at..].starts_with(b"</") => depth = depth.saturating_sub(1),
            b'<' if depth >= MAX_NESTING => return Some(at),
            b'<' => (in_tag, depth) = (true, depth + 1),
            _ => {}
        }
        at += 1;
    }
    None
}

#[derive(Clone)]
enum Part<'a> {
    Element(roxmltree::Node<'a, 'a>),
    /// An attribute or the text of an element.
    Text(roxmltree::Node<'a, 'a>, String),
    /// Children with one tag. There is at least one.
    Group(Vec<Part<'a>>),
}

fn is_plain(element: roxmltree::Node<'_, '_>) -> bool {
    element.attributes().len() == 0 && !element.children().any(|child| child.is_element())
}

impl<'a> Node for Part<'a> {
    const KEYS_ARE_NAMES: bool = false;

    fn source(&self) -> (usize, &str) {
        match self {
            Part::Element(element) | Part::Text(element, _) => {
                (element.range().start, &element.document().input_text()[element.range()])
            }
            Part::Group(children) => children[0].source(),
        }
    }

    fn content(&self) -> Content<Part<'a>> {
        let element = match self {
            Part::Text(_, text) => return Content::Text(text.clone()),
            Part::Group(children) => return Content::List(children.clone()),
            Part::Element(element) => *element,
        };
        let text: String = element
            .children()
            .filter(|child| child.is_text())
            .filter_map(|child| child.text())
            .collect();
        if is_plain(element) {
            return Content::Text(text);
        }
        let attributes = element.attributes().map(|attribute| {
            // OpenSudoku keeps a game's name in its note.
            let key = if attribute.name().ends_with("note") { "label" } else { attribute.name() };
            (key.to_string(), Part::Text(element, attribute.value().into()))
        });
        let own_text =
            (!text.trim().is_empty()).then(|| (String::new(), Part::Text(element, text)));
        Content::Map(attributes.chain(own_text).chain(children_by_tag(element)).collect())
    }
}

/// A child with a name of its own is a list even alone, so that it does not take its parent's.
fn children_by_tag<'a>(
    element: roxmltree::Node<'a, 'a>,
) -> impl Iterator<Item = (String, Part<'a>)> {
    let (mut groups, mut place_of) = (Vec::<Vec<roxmltree::Node<'a, 'a>>>::new(), HashMap::new());
    for child in element.children().filter(|child| child.is_element()) {
        let place = *place_of.entry(child.tag_name().name()).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(child);
    }
    groups.into_iter().map(|group| {
        let part = match group[..] {
            [only] if only.attributes().len() == 0 => Part::Element(only),
            _ => Part::Group(group.iter().copied().map(Part::Element).collect()),
        };
        (group[0].tag_name().name().to_string(), part)
    })
}
