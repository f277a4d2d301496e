//! The techniques, each written once over houses and cages.
//!
//! A step that can be made stays possible as candidates go, or else easier ones do its work. So a set
//! of techniques ends in the same position whatever the order of its steps, and levels can rest on that.

pub(super) mod cages;
mod few_cells;
mod locked;
mod singles;
mod subsets;
mod sums;
pub(super) mod trials;
mod wings;

use super::layout::House;
use super::position::Position;
use super::sets::{Cells, Digits};
use super::step::{Proof, Step};
use crate::logic::Technique::{self, *};

/// Adds the steps of a technique to `found`. It may skip the patterns that have no cell in `focus`.
pub(super) fn find(
    technique: Technique,
    position: &Position<'_>,
    focus: Cells,
    found: &mut Vec<Step>,
) {
    let mut finder = Finder { technique, position, focus, found };
    match technique {
        LastCell | BoxSingle | LineSingle => finder.hidden_singles(),
        NakedSingle => finder.naked_singles(),
        LastCellOfCage => finder.last_cells_of_cages(),
        CageCombinations => finder.cage_combinations(),
        CagePointing => finder.cage_pointing(),
        InnieOrOutie => finder.innie_or_outie(),
        InniesAndOuties => finder.innies_and_outies(1..=3),
        InnieOrOutieQuad => finder.innies_and_outies(4..=4),
        Pointing | Claiming => finder.locked_candidates(),
        LawOfLeftovers => finder.leftovers(),
        NakedPair => finder.naked_subsets(2),
        NakedTriple => finder.naked_subsets(3),
        NakedQuad => finder.naked_subsets(4),
        HiddenPair => finder.hidden_subsets(2),
        HiddenTriple => finder.hidden_subsets(3),
        HiddenQuad => finder.hidden_subsets(4),
        XWing => finder.fish(2),
        Swordfish => finder.fish(3),
        Jellyfish => finder.fish(4),
        XyWing => finder.wings(2),
        XyzWing => finder.wings(3),
        Trial => finder.trials(),
        // The others are for the classic game.
        _ => {}
    }
}

#[doc(hidden)]
pub fn all(technique: Technique, position: &Position<'_>, focus: Cells) -> Vec<Step> {
    let mut found = Vec::new();
    find(technique, position, focus, &mut found);
    found
}

struct Finder<'a> {
    technique: Technique,
    position: &'a Position<'a>,
    focus: Cells,
    found: &'a mut Vec<Step>,
}

impl<'a> Finder<'a> {
    /// The houses that are in focus and not full.
    fn houses(&self) -> impl Iterator<Item = (usize, &'a House)> + use<'a> {
        let (position, focus) = (self.position, self.focus);
        let houses = position.layout.houses.iter().enumerate();
        houses
            .filter(move |(n, house)| !position.lacking[*n].is_empty() && house.cells.meets(focus))
    }

    fn place(&mut self, proof: Proof, cell: usize, digit: u8) {
        self.found.push(Step::placing(self.technique, proof, cell, digit));
    }

    fn remove(&mut self, proof: Proof, victims: impl Iterator<Item = (usize, Digits)>) {
        self.found.extend(Step::removing(self.technique, proof, self.position, victims));
    }
}
