//! A step as plain data.

use super::position::Position;
use super::sets::{Cells, Digits};
use crate::logic::Technique;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Step {
    pub technique: Technique,
    pub proof: Proof,
    pub place: Option<(usize, u8)>,
    pub eliminate: Vec<(usize, Digits)>,
}

/// Which pattern a step uses. Houses, cages, sums and leftovers go by their places in the layout.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Proof {
    NakedSingle(usize),
    /// The places of a digit in a house: a hidden single, or locked candidates.
    Places {
        house: usize,
        digit: u8,
    },
    Subset {
        house: usize,
        cells: Cells,
        digits: Digits,
        is_hidden: bool,
    },
    /// `base` counts the lines from the house `first`.
    Fish {
        digit: u8,
        first: usize,
        base: Digits,
        cover: Digits,
    },
    Wing {
        pivot: usize,
        pincers: [usize; 2],
        digit: u8,
    },
    Cage(usize),
    /// A digit that the cage cannot do without.
    CageDigit {
        cage: usize,
        digit: u8,
    },
    Sum(usize),
    Leftovers(usize),
    Trial {
        cell: usize,
        digit: u8,
    },
    Guess,
}

impl Step {
    pub fn placing(technique: Technique, proof: Proof, cell: usize, digit: u8) -> Step {
        Step { technique, proof, place: Some((cell, digit)), eliminate: Vec::new() }
    }

    /// Nothing if the position has none of the victims.
    pub fn removing(
        technique: Technique,
        proof: Proof,
        position: &Position<'_>,
        victims: impl Iterator<Item = (usize, Digits)>,
    ) -> Option<Step> {
        let present = victims.map(|(cell, digits)| (cell, digits & position.candidates[cell]));
        let eliminate: Vec<(usize, Digits)> =
            present.filter(|(_, digits)| !digits.is_empty()).collect();
        (!eliminate.is_empty()).then_some(Step { technique, proof, place: None, eliminate })
    }
}

/// Pairs each of the cells with these digits.
pub(super) fn in_each(cells: Cells, digits: Digits) -> impl Iterator<Item = (usize, Digits)> {
    cells.iter().map(move |cell| (cell, digits))
}
