//! One step of an explanation, as callers get it from either engine.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::board::{Candidate, Cell, Digit, Shape, symbol, value_of};
use crate::monitor::Monitor;
use crate::names::Named;
use crate::scales::Technique;
use crate::words::{Language, Message, Phrase};

/// How much a hint tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reach {
    /// The one gentlest step, even if it only removes a candidate.
    #[default]
    Step,
    /// The gentlest steps up to one that places a digit.
    Digit,
    /// Every step that applies now, easiest first. Forcing chains come only where nothing else does, or
    /// if they are among the [techniques](crate::Explainer::techniques) that were chosen.
    All,
}

/// Where an explanation ends.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Goal {
    Solution,
    Hint(Reach),
}

/// What an engine is asked to explain.
#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub goal: Goal,
    /// The techniques that are allowed beyond singles, unless all are.
    pub only: Option<&'a [Technique]>,
    pub shortest: bool,
    pub language: Language,
    pub monitor: Monitor<'a>,
}

/// Keeps the first of the steps of one technique that do the same. All singles count as one technique.
pub(crate) fn without_repeats<S>(
    mut steps: Vec<S>,
    about: impl Fn(&S) -> (Technique, Effect),
) -> Vec<S> {
    let mut seen = BTreeSet::new();
    steps.retain(|step| {
        let (technique, Effect { place, eliminate }) = about(step);
        seen.insert(((!technique.is_single()).then_some(technique), place, eliminate))
    });
    steps
}

/// One step of an explanation. It displays as `Pointing: r1c2<>5`.
///
/// Its serde form is what the program writes as JSON, with the fields of the picture among its own.
///
/// ```
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let step = ninefold::Explainer::new().explain(&puzzle.parse()?).remove(0);
/// assert!(step.picture.candidates().any(|candidate| Some(candidate) == step.place));
///
/// let json = serde_json::to_string(&step)?;
/// assert_eq!(serde_json::from_str::<ninefold::Deduction>(&json)?, step);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Deduction {
    /// How it is made.
    pub technique: Technique,
    /// What the technique is called in the [language](crate::Explainer::language) of the words.
    #[serde(default)]
    pub name: String,
    /// Why it holds. The wording may change between releases.
    pub text: String,
    /// The digit that it places, if any. It is stored as a list.
    #[serde(serialize_with = "as_list", deserialize_with = "from_list")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Candidate>"))]
    pub place: Option<Candidate>,
    /// The candidates that it removes, apart from those that a placement does.
    pub eliminate: Vec<Candidate>,
    /// A chain, link by link. Lines of a nested proof are indented.
    pub details: Vec<String>,
    /// What to draw for each of the `details`.
    pub lines: Vec<ProofLine>,
    /// A chain in Eureka notation, one line for each branch.
    pub eureka: Vec<String>,
    /// What it places and removes, as players write it: `r1c2=5`, or `r1c2<>5, r3c4<>17`.
    pub effect: String,
    /// What to draw.
    #[serde(flatten)]
    pub picture: Picture,
}

/// What to draw for a [`Deduction`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Picture {
    /// The digits before the step, as [`Grid::cells`](crate::Grid::cells) gives them.
    pub grid: String,
    /// The candidates before the step, as [`PencilMarks`](crate::PencilMarks) display. A filled cell has
    /// its digit, so that they read back as a puzzle.
    pub marks: String,
    /// The houses in which the pattern lies, like `row 1`, `region 2`, `diagonal 1` or `window 4`.
    pub houses: Vec<String>,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
    /// The candidates of the pattern, without those that the step removes.
    pub pattern: Vec<Candidate>,
    /// The links of a chain, in one list for each branch. A trial has the digits that it places.
    pub links: Vec<Vec<ChainLink>>,
    /// Parts of the pattern that play different roles, such as colours, almost locked sets, or a fish
    /// and its fins. The words call them A, B and so on.
    #[serde(default)]
    pub sets: Vec<Vec<Candidate>>,
    /// Candidates to be drawn joined, such as a group in a chain, or the ends of a strong link.
    #[serde(default)]
    pub ties: Vec<Vec<Candidate>>,
}

/// A claim in a chain, with the claims that it follows from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ChainLink {
    /// What the claim is about.
    pub candidate: Candidate,
    /// Whether the candidate is claimed to be true. Strong links lead to such claims.
    pub on: bool,
    /// The candidates of earlier claims. The assumption has none.
    pub from: Vec<Candidate>,
}

/// What to draw for one line of a proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ProofLine {
    /// For the first line of a branch, like "If r1c2 is 5, then r3c4 is not 7".
    pub heading: Option<String>,
    /// The place of the latest line that is taken as known here, and with it all that it follows.
    pub follows: Option<usize>,
    /// What the line claims.
    pub links: Vec<ChainLink>,
}

/// A [`ProofLine`] with its words, in no language yet.
pub struct Line {
    pub words: Phrase,
    /// How many proofs it is nested in.
    pub depth: usize,
    pub heading: Option<Message>,
    pub follows: Option<usize>,
    pub links: Vec<ChainLink>,
}

impl Line {
    pub fn new(words: impl Into<Phrase>, follows: Option<usize>, links: Vec<ChainLink>) -> Line {
        Line { words: words.into(), depth: 0, heading: None, follows, links }
    }
}

/// What a step does. It displays as `r1c2=5`, or `r1c2<>5, r3c4<>17`.
pub(crate) struct Effect {
    pub place: Option<Candidate>,
    /// Those of one cell stand together.
    pub eliminate: Vec<Candidate>,
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let placed = self.place.map(|Candidate { cell, digit }| format!("{cell}={digit}"));
        let removed = self.eliminate.chunk_by(|a, b| a.cell == b.cell).map(|run| {
            let digits: String = run.iter().map(|removed| symbol(removed.digit.get())).collect();
            format!("{}<>{digits}", run[0].cell)
        });
        f.write_str(&placed.into_iter().chain(removed).collect::<Vec<String>>().join(", "))
    }
}

impl Deduction {
    /// The keys of its serde form.
    pub const FIELDS: [&str; 17] = [
        "technique",
        "name",
        "text",
        "place",
        "eliminate",
        "details",
        "lines",
        "eureka",
        "effect",
        "grid",
        "marks",
        "houses",
        "cells",
        "pattern",
        "links",
        "sets",
        "ties",
    ];

    /// Its serde form with only these of its [`FIELDS`](Self::FIELDS).
    pub fn only(&self, fields: &[impl AsRef<str>]) -> serde_json::Value {
        let mut all = serde_json::json!(self);
        let field = |name: &str| Some((name.to_string(), all.get_mut(name)?.take()));
        fields.iter().map(AsRef::as_ref).filter_map(field).collect()
    }

    /// All words of an explanation get their language here.
    pub(crate) fn new(
        technique: Technique,
        effect: Effect,
        why: Message,
        lines: Vec<Line>,
        picture: Picture,
        language: Language,
    ) -> Deduction {
        let worded = |Line { words, depth, heading, follows, links }| {
            let heading = heading.map(|heading| language.tell(heading));
            ("    ".repeat(depth) + &language.tell(words), ProofLine { heading, follows, links })
        };
        let (details, lines) = lines.into_iter().map(worded).unzip();
        Deduction {
            technique,
            name: technique.name_in(language),
            text: language.tell(why),
            effect: effect.to_string(),
            place: effect.place,
            eliminate: effect.eliminate,
            details,
            lines,
            eureka: Vec::new(),
            picture,
        }
    }
}

impl Picture {
    /// A position with nothing marked. Each cell has its value, and a bit for each candidate from 1.
    pub(crate) fn of(size: usize, cells: impl Iterator<Item = (u8, u32)>) -> Picture {
        let (mut grid, mut marks) = (String::new(), String::new());
        for (value, candidates) in cells {
            let is_marked = |digit: u8| digit == value || candidates >> (digit - 1) & 1 != 0;
            grid.push(symbol(value));
            marks.extend((1..=size as u8).map(|digit| symbol(digit * u8::from(is_marked(digit)))));
        }
        let (houses, cells, pattern, links, sets, ties) = Default::default();
        Picture { grid, marks, houses, cells, pattern, links, sets, ties }
    }

    /// The candidates of the empty cells in reading order.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let size = (self.marks.len() / self.grid.len().max(1)).max(1);
        let shape = Shape::with_cells(self.grid.len());
        self.marks.chars().enumerate().filter_map(move |(place, sign)| {
            let is_empty = self.grid.as_bytes().get(place / size) == Some(&b'.');
            let digit = value_of(sign).and_then(Digit::new).filter(|_| is_empty)?;
            Some(Candidate { cell: shape?.cell(place / size), digit })
        })
    }
}

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A step that was stored without a name is in English.
        let name = if self.name.is_empty() { self.technique.name() } else { &self.name };
        write!(f, "{name}: {}", self.effect)
    }
}

fn as_list<S: Serializer>(place: &Option<Candidate>, serializer: S) -> Result<S::Ok, S::Error> {
    place.as_slice().serialize(serializer)
}

fn from_list<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Candidate>, D::Error> {
    match Vec::deserialize(deserializer)?[..] {
        [] => Ok(None),
        [placed] => Ok(Some(placed)),
        _ => Err(de::Error::custom("a step places one digit at most")),
    }
}
