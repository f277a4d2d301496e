//! Documents as trees. Puzzles are found by their shape, and keys only settle what is in doubt.

mod grids;
pub(super) mod json;
mod xml;

use engine::Grid;

use super::cells::{Reading, USUAL_SIZES};
use super::error::quoted;
use super::finding::Finding;
use super::found::Found;
use super::members::puzzles_among;
use super::named::{fpuzzles, opensudoku, solo};
use super::role::{self, Role};
use super::rules::{Key, Stated};
use super::text::Text;
use super::{Cause, MAX_LINE, comments, line, rows};
use grids::{of_cells, of_rows};

/// So many items of one list are reported for holding no puzzle. Such a list is mostly other data.
const MOST_MISSING: usize = 100_000;

/// An input that has to be read whole.
pub(super) enum Document {
    Json,
    Xml,
    SavedSolo,
}

impl Document {
    pub fn starting(head: &str) -> Option<Document> {
        json::is_document(head)
            .then_some(Document::Json)
            .or(xml::is_document(head).then_some(Document::Xml))
            .or(head.starts_with(solo::SAVED_GAME_START).then_some(Document::SavedSolo))
    }

    /// Whether one that is too long to hold can be read as lines instead.
    pub fn streams(head: &str) -> bool {
        json::has_an_item_a_line(head)
    }

    /// Returns false if it does not parse. Its puzzles may then still be read as text.
    pub fn read(self, text: &str, found: &mut Found) -> bool {
        let read = match self {
            Document::Json => json::read(text, 1, found.columns),
            Document::Xml => xml::read(text),
            Document::SavedSolo => Ok(vec![Finding::promised(1, solo::saved_game(text))]),
        };
        let failure = match read {
            Ok(findings) => {
                found.extend(findings);
                return true;
            }
            Err(failure) => failure,
        };
        let is_over_a_limit = matches!(failure.cause, Cause::TooDeep(_) | Cause::TooManyItems(_));
        match is_over_a_limit || failure.is_cut_short {
            true => found.add(failure.finding()),
            false => found.if_nothing_else(failure.finding()),
        }
        is_over_a_limit
    }
}

pub(super) struct Failure {
    line: u64,
    cause: Cause,
    /// Puzzles may be missing that no reader can see.
    is_cut_short: bool,
}

impl Failure {
    pub fn finding(self) -> Finding {
        Finding::error(self.line, self.cause)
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

/// The findings of a node, with lines counted from `first_line`.
fn read(root: &impl Node, document: &str, lines: &mut LineCounter) -> Vec<Finding> {
    counted(walk(root, None, false), document, lines)
}

fn counted(mut findings: Vec<Finding>, document: &str, lines: &mut LineCounter) -> Vec<Finding> {
    findings
        .iter_mut()
        .for_each(|finding| finding.line = lines.at(document, finding.line as usize));
    findings
}

/// The puzzle of a record, with its other members as columns, or those of a list of such records.
fn with_columns<N: Node>(node: &N, has_answers: bool) -> Vec<Finding> {
    let as_usual = || if has_answers { vec![missing(node)] } else { walk(node, None, false) };
    let members = match node.content() {
        Content::Map(members) => members,
        Content::List(items) if has_answers || items.first().is_some_and(is_a_record) => {
            let of_item = |item| match with_columns(item, has_answers) {
                none if none.is_empty() => vec![missing(item)],
                findings => findings,
            };
            return items.iter().flat_map(of_item).collect();
        }
        _ => return as_usual(),
    };
    let Some(main) = main_member(&members) else { return as_usual() };
    let (mut own, mut columns) = (Vec::new(), Vec::new());
    for (n, (key, node)) in members.into_iter().enumerate() {
        if n != main && key != "name" {
            let text = text_of(&node).unwrap_or_else(|| node.source().1.into());
            columns.push((key.as_str().into(), if text == "null" { String::new() } else { text }));
        }
        if n == main || matches!(Role::of(&key), Role::Name(_)) || Key::of(&key).is_some() {
            own.push((key, node));
        }
    }
    if has_answers {
        let finding = map(own, None, node.source().0 as u64).pop();
        return vec![Finding { columns, ..finding.unwrap_or_else(|| missing(node)) }];
    }
    // The members beside a list of puzzles are no columns.
    let mut findings = as_usual();
    if let [only] = &mut findings[..] {
        only.columns = columns;
    }
    findings
}

/// The place of the one whose key is likeliest to be the puzzle's.
fn main_member<N>(members: &[(String, N)]) -> Option<usize> {
    let roles = members.iter().map(|(key, _)| Role::of(key));
    Some(roles.zip(0..).filter(|(role, _)| role.is_puzzle()).min()?.1)
}

fn is_a_record(node: &impl Node) -> bool {
    matches!(node.content(), Content::Map(members) if main_member(&members).is_some())
        && !walk(node, None, true).is_empty()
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
pub(super) fn in_text(text: &str, line: u64, name: Option<&str>) -> Vec<Finding> {
    const SHORTEST: usize = "1E+80".len();
    let text = text.trim_matches(['\n', '\r']);
    let mut findings = match engine::Grid::from_usual_line(text.as_bytes()) {
        Some(grid) => vec![Finding::new(line, Ok(grid.into()))],
        None if text.len() < SHORTEST => return Vec::new(),
        None if text.len() > MAX_LINE => vec![Finding::error(line, Cause::LineTooLong)],
        None => match opensudoku::saved_game(text.trim_start()) {
            Some(reading) => vec![Finding::new(line, reading)],
            None => line::read(
                line,
                comments::with_dots_for_hashes(&text.replace(['\n', '\r'], " "), false).trim(),
            ),
        },
    };
    // Run together, the rows of a large grid may pass for small puzzles.
    let is_sure = |finding: &Finding| {
        finding.grid().is_some_and(|grid| grid.values().len() == 81 || finding.is_promised)
    };
    if text.contains('\n') && text.len() <= MAX_LINE && !findings.iter().any(is_sure) {
        let drawn = rows::drawn_in(text);
        if !drawn.is_empty() {
            findings = drawn;
        }
    }
    if text.len() <= MAX_LINE && text.contains([' ', '\n']) {
        findings = with_their_rules(text, findings);
    }
    findings
        .into_iter()
        .map(|finding| Finding { line, may_be_a_solution: true, ..finding.named(name) })
        .collect()
}

/// A prompt may draw the rules beside its grid as a file does, or name them in its words.
fn with_their_rules(text: &str, plain: Vec<Finding>) -> Vec<Finding> {
    let has_words = text.contains(char::is_alphabetic);
    if text.lines().nth(if has_words { 2 } else { 16 }).is_some() {
        let whole = Text::findings_in(text);
        if whole.iter().any(Finding::has_rules) {
            return whole;
        }
    }
    let stated =
        if has_words && !plain.is_empty() { Stated::hinted_by(text) } else { Stated::default() };
    plain.into_iter().map(|finding| stated.apply(finding)).collect()
}

/// Until [`read`] has counted them, the lines of these findings are offsets.
fn walk<N: Node>(node: &N, name: Option<&str>, is_an_item: bool) -> Vec<Finding> {
    let offset = node.source().0 as u64;
    let found = |reading: Reading| vec![Finding::new(offset, reading).named(name)];
    match node.content() {
        Content::Text(text) => in_text(&text, offset, name),
        Content::List(items) => of_cells(&items)
            .or_else(|| of_rows(items.iter()))
            .map_or_else(|| list(&items, is_an_item), found),
        Content::Map(members) => {
            let has = |key: &str| members.iter().any(|(own, _)| own == key);
            let may_be_fpuzzles = has("size") && has("grid") && node.source().1.len() <= MAX_LINE;
            if let Some((reading, title)) =
                may_be_fpuzzles.then(|| fpuzzles::read(node.source().1)).flatten()
            {
                return vec![Finding::promised(offset, reading).named(title.as_deref().or(name))];
            }
            let rows = (members.len() >= 8).then(|| of_rows(members.iter().map(|(_, node)| node)));
            rows.flatten().map_or_else(|| map(members, name, offset), found)
        }
    }
}

fn missing(node: &impl Node) -> Finding {
    let (offset, text) = node.source();
    Finding::error(offset as u64, Cause::NoPuzzleIn(quoted(text)))
}

/// In a list of puzzles every item must be one, and a list of none is other data. But a short list
/// with one puzzle, inside another, is a record whose other items are its solution or its ratings.
fn list<N: Node>(items: &[N], is_an_item: bool) -> Vec<Finding> {
    const MOST_FIELDS: usize = 16;
    let found: Vec<Vec<Finding>> = items.iter().map(|item| walk(item, None, true)).collect();
    if found.iter().all(Vec::is_empty) {
        return Vec::new();
    } else if let Some(are_answers) = items.iter().map(is_an_answer).collect::<Option<Vec<bool>>>()
    {
        return of_a_chat(found, &are_answers);
    }
    let puzzles = found.iter().flatten().filter(|finding| !finding.is_full()).count();
    if is_an_item && puzzles == 1 && items.len() <= MOST_FIELDS {
        return found.into_iter().flatten().filter(|finding| !finding.is_full()).collect();
    }
    let mut reports = 0..MOST_MISSING;
    let or_missing = |(findings, item): (Vec<Finding>, &N)| match findings.is_empty() {
        true => reports.next().map(|_| missing(item)).into_iter().collect(),
        false => findings,
    };
    found.into_iter().zip(items).flat_map(or_missing).collect()
}

/// Whether a turn of a chat is the machine's. Nothing if the node is no such turn.
fn is_an_answer(node: &impl Node) -> Option<bool> {
    let Content::Map(members) = node.content() else { return None };
    let (_, speaker) =
        members.iter().find(|(key, _)| ["role", "from", "speaker"].contains(&key.as_str()))?;
    match text_of(speaker)?.to_lowercase().as_str() {
        "assistant" | "gpt" | "model" | "bot" | "ai" | "tool" => Some(true),
        "user" | "human" | "system" | "developer" => Some(false),
        _ => None,
    }
}

/// The puzzles are those that are asked. An answer repeats them, half solved or wrongly solved, and
/// counts only where it was asked for a puzzle.
fn of_a_chat(turns: Vec<Vec<Finding>>, are_answers: &[bool]) -> Vec<Finding> {
    let has_puzzle = |findings: &[Finding]| findings.iter().any(|finding| !finding.is_full());
    let is_asked = turns
        .iter()
        .zip(are_answers)
        .any(|(findings, is_answer)| !is_answer && has_puzzle(findings));
    let counted =
        turns.into_iter().zip(are_answers).filter(|(_, is_answer)| !(is_asked && **is_answer));
    counted.flat_map(|(findings, _)| findings).collect()
}

/// The rules among its members hold for all the puzzles in it.
fn map<N: Node>(mut members: Vec<(String, N)>, name: Option<&str>, offset: u64) -> Vec<Finding> {
    let (mut stated, mut collections) = (Stated::default(), Vec::new());
    for (key, node) in std::mem::take(&mut members).into_iter().flat_map(unwrapped) {
        let is_data = match Key::of(&key) {
            None => false,
            Some(role) => {
                let mut own = Stated::default();
                let is_data =
                    own.add(role, &key, &text_of(&node).unwrap_or_else(|| node.source().1.into()));
                let puzzles = if own.has_only_names() && role.may_head_puzzles() {
                    walk(&node, name, false)
                } else {
                    Vec::new()
                };
                // A key like `killer` may head the puzzles of that kind, and says nothing of the others.
                if puzzles.iter().any(|puzzle| {
                    puzzle.reading.as_ref().is_ok_and(|parsed| !parsed.is_full())
                        || puzzle.is_promised
                }) {
                    own = Stated::default();
                    own.add(role, &key, "true");
                    collections.extend(puzzles.into_iter().map(|puzzle| own.apply(puzzle)));
                    continue;
                }
                stated.merge(own);
                is_data
            }
        };
        members.extend((!is_data).then_some((key, node)));
    }
    let mut findings = puzzles_in(&members, name);
    let own_name = || name_among(members.iter().map(|member| (Role::of(&member.0), member)));
    if let Some(grid) = of_its_own_size(&members) {
        let columns = findings.pop().map(|finding| finding.columns).unwrap_or_default();
        let own = Finding::promised(offset, Ok(grid.into())).named(own_name().as_deref().or(name));
        findings = vec![Finding { columns, ..own }];
    }
    let is_a_puzzle = |finding: &Finding| {
        finding.reading.as_ref().map_or_else(Cause::is_near_miss, |parsed| !parsed.is_full())
    };
    if stated.has_cages() && !findings.iter().any(is_a_puzzle) {
        return vec![
            Finding::promised(offset, stated.alone()).named(own_name().as_deref().or(name)),
        ];
    }
    findings = findings.into_iter().map(|finding| stated.apply(finding)).collect();
    if !collections.is_empty() {
        findings.extend(collections);
        findings.sort_by_key(|finding| finding.line);
    }
    findings
}

/// The cells under `puzzle` or `givens`, if a `size` below 9 says what they are. Alone, they might be a 9x9
/// that is cut short, or just a row of dots.
fn of_its_own_size<N: Node>(members: &[(String, N)]) -> Option<Grid> {
    let text =
        |keys: &[&str]| text_of(&members.iter().find(|(key, _)| keys.contains(&key.as_str()))?.1);
    let size =
        text(&["size"])?.parse().ok().filter(|size| USUAL_SIZES.contains(size) && *size < 9)?;
    Grid::from_cells(&text(&["puzzle", "givens"])?).ok().filter(|grid| grid.size() == size)
}

/// An object like `metadata` that has rules gives its members to the one around it.
fn unwrapped<N: Node>((key, node): (String, N)) -> Vec<(String, N)> {
    const WRAPPERS: [&str; 11] = [
        "meta",
        "metadata",
        "info",
        "extra",
        "extra_info",
        "details",
        "options",
        "settings",
        "config",
        "attributes",
        "properties",
    ];
    if WRAPPERS.iter().any(|wrapper| wrapper.eq_ignore_ascii_case(&key))
        && let Content::Map(members) = node.content()
        && members.iter().any(|(key, _)| Key::of(key).is_some())
    {
        return members;
    }
    vec![(key, node)]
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

fn puzzles_in<N: Node>(members: &[(String, N)], outer_name: Option<&str>) -> Vec<Finding> {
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
    let mut findings = puzzles_among(each().map(read).collect());
    let has_puzzle = findings.iter().any(|finding| !finding.is_full());
    let is_promised = |(role, (_, node)): &(Role, &(String, N))| {
        role.is_surely_a_puzzle()
            && text_of(node).is_some_and(|text| in_text(&text, 0, None).is_empty())
    };
    if !has_puzzle && let Some((_, (_, node))) = each().find(is_promised) {
        return vec![Finding { is_promised: true, ..missing(node) }];
    }
    // With no puzzle to be derived from, a state is the puzzle.
    if findings.is_empty() {
        let derived = each().filter(|&(role, _)| role == Role::Derived);
        findings.extend(derived.flat_map(|(_, (_, node))| walk(node, name, false)));
        findings.retain(|finding| !finding.is_full());
    }
    findings
}
