//! The classic engine's steps and advice, in the form that serves every size.

use super::{Advice, Deduction, Picture};
use crate::explain::{ChainLink, Mistake, ProofLine};
use crate::variant::Candidate;

fn all<T: Into<U>, U>(items: Vec<T>) -> Vec<U> {
    items.into_iter().map(Into::into).collect()
}

impl From<ChainLink> for ChainLink<Candidate> {
    fn from(ChainLink { candidate, on, from }: ChainLink) -> ChainLink<Candidate> {
        ChainLink { candidate: candidate.into(), on, from: all(from) }
    }
}

impl From<ProofLine> for ProofLine<Candidate> {
    fn from(ProofLine { heading, follows, links }: ProofLine) -> ProofLine<Candidate> {
        ProofLine { heading, follows, links: all(links) }
    }
}

impl From<crate::Picture> for Picture {
    fn from(picture: crate::Picture) -> Picture {
        Picture {
            grid: picture.grid.to_string(),
            marks: picture.marks.to_string(),
            houses: picture.houses.iter().map(ToString::to_string).collect(),
            cells: all(picture.cells),
            pattern: all(picture.pattern),
            links: picture.links.into_iter().map(all).collect(),
        }
    }
}

impl From<crate::Deduction> for Deduction {
    fn from(step: crate::Deduction) -> Deduction {
        Deduction {
            technique: step.technique,
            text: step.text,
            place: step.place.map(Into::into),
            eliminate: all(step.eliminate),
            details: step.details,
            lines: all(step.lines),
            eureka: step.eureka,
            effect: step.effect,
            picture: step.picture.into(),
        }
    }
}

impl From<crate::Advice> for Advice {
    fn from(advice: crate::Advice) -> Advice {
        let mistake = |Mistake { cell, text }: Mistake| Mistake { cell: cell.into(), text };
        match advice {
            crate::Advice::Mistakes(all) => {
                Advice::Mistakes(all.into_iter().map(mistake).collect())
            }
            crate::Advice::Hint(hint) => Advice::Hint(hint.into()),
            crate::Advice::Solved => Advice::Solved,
        }
    }
}
