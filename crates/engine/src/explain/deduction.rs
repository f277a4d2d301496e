//! One step of an explanation, as callers get it.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Picture, ProofLine, chain_words, words};
use crate::grid::Candidate;
use crate::logic::{Marks, Step, Technique};

/// One step of an explanation. It displays as `Pointing: r1c2<>5`.
///
/// The parameters differ only for [other sizes and rules](crate::variant::Deduction).
/// Its serde form is what the program writes as JSON, with the fields of the picture among its own.
///
/// ```
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let step = ninefold::Explainer::new().explain(&puzzle.parse()?).remove(0);
/// let placed = step.place.unwrap();
/// assert!(step.picture.houses[0].contains(placed.cell) && step.picture.marks.contains(placed));
///
/// let json = serde_json::to_string(&step)?;
/// assert_eq!(serde_json::from_str::<ninefold::Deduction>(&json)?, step);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(concrete(C = crate::variant::Candidate, P = crate::variant::Picture)))]
#[non_exhaustive]
#[serde(bound(serialize = "C: Serialize, P: Serialize"))]
#[serde(bound(deserialize = "C: Deserialize<'de>, P: Deserialize<'de>"))]
pub struct Deduction<C = Candidate, P = Picture> {
    /// How it is made.
    pub technique: Technique,
    /// Why it holds, in English. The wording may change between releases.
    pub text: String,
    /// The digit that it places, if any. It is stored as a list.
    #[serde(serialize_with = "as_list", deserialize_with = "from_list")]
    #[cfg_attr(feature = "typescript", ts(as = "Vec<C>"))]
    pub place: Option<C>,
    /// The candidates that it removes, apart from those that a placement does.
    pub eliminate: Vec<C>,
    /// A chain, link by link. Lines of a nested proof are indented.
    pub details: Vec<String>,
    /// What to draw for each of the `details`.
    pub lines: Vec<ProofLine<C>>,
    /// A chain in Eureka notation, one line for each branch.
    pub eureka: Vec<String>,
    /// What it places and removes, as players write it: `r1c2=5`, or `r1c2<>5, r3c4<>17`.
    pub effect: String,
    /// What to draw.
    #[serde(flatten)]
    pub picture: P,
}

impl Deduction {
    pub(super) fn new(step: &Step, before: &Marks) -> Deduction {
        let (details, lines) = chain_words::lines(step, before).into_iter().unzip();
        Deduction {
            technique: step.technique,
            text: words::why(step, before),
            place: step.place,
            eliminate: step.eliminate.in_reading_order(),
            details,
            lines,
            eureka: chain_words::in_eureka_notation(step),
            effect: words::effect(step),
            picture: Picture::new(step, before),
        }
    }

    /// Takes the steps in turn from `marks`.
    pub(super) fn each(steps: &[Step], mut marks: Marks) -> Vec<Deduction> {
        let take = |step: &Step| {
            let deduction = Deduction::new(step, &marks);
            marks.apply(step);
            deduction
        };
        steps.iter().map(take).collect()
    }
}

impl<C, P> fmt::Display for Deduction<C, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.technique, self.effect)
    }
}

fn as_list<C: Serialize, S: Serializer>(
    place: &Option<C>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    place.as_slice().serialize(serializer)
}

fn from_list<'de, C: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<C>, D::Error> {
    let mut placed = Vec::deserialize(deserializer)?;
    if placed.len() > 1 {
        Err(de::Error::custom("a step places one digit at most"))
    } else {
        Ok(placed.pop())
    }
}
