//! Documents as trees. Puzzles are found by their shape, and keys only settle what is in doubt.

mod grids;
pub(super) mod json;
mod xml;

use super::cells::{Finding, Parsed};
use super::error::quoted;
use super::found::{Found, Hit};
use super::role::{self, Role};
use super::variants::members::{Key, Stated};
use super::variants::sizes;
use super::{Cause, codes, line, rows};
use grids::{are_small_puzzles, of_cells, of_other_size, of_rows};

/// An input that has to be read whole.
pub(super) enum Document {
    Json,
    Xml,
}

impl Document {
    pub fn starting(head: &str) -> Option<Document> {
        json::is_document(head)
            .then_some(Document::Json)
            .or(xml::is_document(head).then_some(Document::Xml))
    }

    /// Returns false if it does not parse. Its puzzles may then still be read as text.
    pub fn read(self, text: &str, found: &mut Found) -> bool {
        let read = match self {
            Document::Json => json::read(text, 1),
            Document::Xml => xml::read(text),
        };
        match read {
            Ok(hits) => found.extend(hits),
            Err(failure) if matches!(failure.cause, Cause::TooDeep(_)) => found.add(failure.hit()),
            Err(failure) => {
                if failure.is_cut_short {
                    found.add(failure.hit())
                } else {
                    found.if_nothing_else(failure.hit())
                }
                return false;
            }
        }
        true
    }
}

pub(super) struct Failure {
    line: u64,
    cause: Cause,
    /// Puzzles may be missing that no reader can see.
    is_cut_short: bool,
}

impl Failure {
    pub fn hit(self) -> Hit {
        Hit::error(self.line, self.cause)
    }
}

enum Content<N> {
    Text(String),
    List(Vec<N>),
    Map(Vec<(String, N)>),
}

trait Node: Sized {
    /// Whether keys are the user's own words, and so name what they hold.
    const KEYS_ARE_NAMES: bool;

    /// Where it starts in its document, and how it is written there.
    fn source(&self) -> (usize, &str);

    fn content(&self) -> Content<Self>;
}

/// The hits of a node, with lines counted from `first_line`.
fn read(root: &impl Node, document: &str, lines: &mut LineCounter) -> Vec<Hit> {
    let mut hits = walk(root, None, false);
    hits.iter_mut().for_each(|hit| hit.line = lines.at(document, hit.line as usize));
    hits
}

/// Turns offsets into lines. It is quick as long as they come nearly in order.
pub(super) struct LineCounter {
    offset: usize,
    line: u64,
}

impl LineCounter {
    pub fn new(first_line: u64) -> LineCounter {
        LineCounter { offset: 0, line: first_line }
    }

    pub fn at(&mut self, text: &str, offset: usize) -> u64 {
        let between = &text.as_bytes()[offset.min(self.offset)..offset.max(self.offset)];
        let lines = memchr::memchr_iter(b'\n', between).count() as u64;
        self.line = if offset < self.offset { self.line - lines } else { self.line + lines };
        self.offset = offset;
        self.line
    }
}

/// The puzzles in a field of a table or a document, on one line or drawn on several.
pub(super) fn in_text(text: &str, line: u64, name: Option<&str>) -> Vec<Hit> {
    const SHORTEST: usize = "1E+80".len();
    let text = text.trim_matches(['\n', '\r']);
    let mut hits = match text.parse::<crate::Grid>() {
        Ok(grid) => vec![Hit::new(line, Ok(grid.into()))],
        Err(_) if text.len() < SHORTEST => return Vec::new(),
        Err(_) => match codes::saved_game(text.trim_start()) {
            Some(finding) => vec![Hit::new(line, finding)],
            None => line::read(line, text.replace(['\n', '\r'], " ").trim()),
        },
    };
    if text.contains('\n') && !hits.iter().any(|hit| hit.finding.is_ok()) {
        let drawn = rows::drawn_in(text);
        if !drawn.is_empty() {
            hits = drawn;
        }
    }
    if hits.is_empty() && text.len() >= 16 {
        hits.extend(sizes::on_a_line(line, text));
    }
    hits.into_iter().map(|hit| Hit { line, may_be_a_solution: true, ..hit.named(name) }).collect()
}

/// Until [`read`] has counted them, the lines of these hits are offsets.
fn walk<N: Node>(node: &N, name: Option<&str>, is_an_item: bool) -> Vec<Hit> {
    let offset = node.source().0 as u64;
    let found = |finding: Finding| vec![Hit::new(offset, finding).named(name)];
    match node.content() {
        Content::Text(text) => in_text(&text, offset, name),
        Content::List(items) => {
            let other_size = || of_other_size(&items, offset).map(|hit| vec![hit.named(name)]);
            match of_cells(&items).or_else(|| of_rows(items.iter())) {
                Some(Ok(parsed)) => found(Ok(parsed)),
                Some(Err(cause)) if !are_small_puzzles(&items) => {
                    other_size().unwrap_or_else(|| found(Err(cause)))
                }
                _ => list(&items, is_an_item),
            }
        }
        Content::Map(members) => {
            let rows = (members.len() >= 8).then(|| of_rows(members.iter().map(|(_, node)| node)));
            rows.flatten().map_or_else(|| map(members, name, offset), found)
        }
    }
}

fn missing(node: &impl Node) -> Hit {
    let (offset, text) = node.source();
    Hit::error(offset as u64, Cause::NoPuzzleIn(quoted(text)))
}

/// In a list of puzzles every item must be one, and a list of none is other data. But a short list
/// with one puzzle, inside another, is a record whose other items are its solution or its ratings.
fn list<N: Node>(items: &[N], is_an_item: bool) -> Vec<Hit> {
    const MOST_FIELDS: usize = 16;
    let found: Vec<Vec<Hit>> = items.iter().map(|item| walk(item, None, true)).collect();
    let is_full = |hit: &&Hit| hit.finding.as_ref().is_ok_and(Parsed::is_full);
    let puzzles = found.iter().flatten().filter(|hit| !is_full(hit)).count();
    if found.iter().all(Vec::is_empty) {
        return Vec::new();
    }
    if is_an_item && puzzles == 1 && items.len() <= MOST_FIELDS {
        return found.into_iter().flatten().filter(|hit| !is_full(&hit)).collect();
    }
    let or_missing =
        |(hits, item): (Vec<Hit>, &N)| if hits.is_empty() { vec![missing(item)] } else { hits };
    found.into_iter().zip(items).flat_map(or_missing).collect()
}

/// The rules among its members hold for all the puzzles in it.
fn map<N: Node>(mut members: Vec<(String, N)>, name: Option<&str>, offset: u64) -> Vec<Hit> {
    let mut stated = Stated::default();
    members.retain(|(key, node)| {
        !Key::of(key).is_some_and(|key| match node.content() {
            Content::Text(text) => stated.add(key, &text),
            _ => stated.add(key, node.source().1),
        })
    });
    let mut hits = puzzles_in(&members, name);
    if !hits.iter().any(|hit| {
        hit.finding.as_ref().is_ok_and(|parsed| !parsed.is_full())
            || hit.variant.is_some()
            || hit.finding.as_ref().is_err_and(Cause::is_near_miss)
    }) && let Some(blank) = stated.blank_killer(offset)
    {
        hits = vec![
            blank.named(
                name_among(members.iter().map(|member| (Role::of(&member.0), member)))
                    .as_deref()
                    .or(name),
            ),
        ];
    }
    hits.into_iter().map(|hit| stated.apply(hit)).collect()
}

fn text_of(node: &impl Node) -> Option<String> {
    if let Content::Text(text) = node.content() { Some(text) } else { None }
}

fn name_among<'a, N: Node + 'a>(
    members: impl Iterator<Item = (Role, &'a (String, N))>,
) -> Option<String> {
    let name_of = |(role, (_, node)): (Role, &(String, N))| match role {
        Role::Name(_) if node.source().1 != "null" => Some((role, text_of(node)?)),
        _ => None,
    };
    role::name(members.filter_map(name_of))
}

fn puzzles_in<N: Node>(members: &[(String, N)], outer_name: Option<&str>) -> Vec<Hit> {
    let roles: Vec<Role> = members.iter().map(|(key, _)| Role::of(key)).collect();
    let each = || roles.iter().copied().zip(members);
    let name = name_among(each());
    let name = name.as_deref().or(outer_name);
    let read = |(role, (key, node)): (Role, &(String, N))| match role {
        Role::Derived => (role, Vec::new()),
        Role::Name(_) if text_of(node).is_some() => (role, Vec::new()),
        Role::Other if N::KEYS_ARE_NAMES => (role, walk(node, name.or(Some(key)), false)),
        _ => (role, walk(node, name, false)),
    };
    let mut hits = role::puzzles_among(each().map(read).collect());
    let has_puzzle = hits.iter().any(|hit| !hit.finding.as_ref().is_ok_and(Parsed::is_full));
    let is_promised = |(role, (_, node)): &(Role, &(String, N))| {
        role.is_surely_a_puzzle()
            && text_of(node).is_some_and(|text| in_text(&text, 0, None).is_empty())
    };
    if !has_puzzle && let Some((_, (_, node))) = each().find(is_promised) {
        return vec![missing(node)];
    }
    // With no puzzle to be derived from, a state is the puzzle.
    if hits.is_empty() {
        let derived = each().filter(|&(role, _)| role == Role::Derived);
        hits.extend(derived.flat_map(|(_, (_, node))| walk(node, name, false)));
        hits.retain(|hit| !hit.finding.as_ref().is_ok_and(Parsed::is_full));
    }
    hits
}
