//! Techniques that are seen rather than followed: from singles to aligned exclusion.
//!
//! Each finder shows its steps to a visitor in Sudoku Explainer's order, since the first one found
//! decides how a rating goes on.

mod bug;
mod empty_rectangle;
mod exclusion;
mod fish;
mod locked;
mod pigeonholes;
mod singles;
mod subsets;
pub mod tridagon;
mod unique_loops;
mod uniqueness;
mod wings;

use std::ops::ControlFlow;

pub(crate) use singles::fill_singles;

use super::marks::Marks;
use super::step::Step;
use crate::classic::grid::{House, HouseSet};
use crate::scales::Technique;

type Visitor<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

/// Shows `visit` each step of a technique, until it breaks. Chains are no patterns and show none.
///
/// Unique rectangles and loops are one search, which shows both. They and `Bug` hold only if the
/// solution is unique.
pub(crate) fn find(technique: Technique, marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    use Technique::*;
    match technique {
        LastCell | BoxSingle | LineSingle => singles::hidden(technique, marks, visit),
        NakedSingle => singles::naked(marks, visit),
        Pointing | Claiming => locked::find(technique, marks, visit),
        DirectPointing => locked::direct(technique, Pointing, marks, visit),
        DirectClaiming => locked::direct(technique, Claiming, marks, visit),
        DirectHiddenPair => subsets::direct(technique, 2, marks, visit),
        DirectHiddenTriple => subsets::direct(technique, 3, marks, visit),
        NakedPair => subsets::naked(technique, 2, marks, visit),
        NakedTriple => subsets::naked(technique, 3, marks, visit),
        NakedQuad => subsets::naked(technique, 4, marks, visit),
        HiddenPair => subsets::hidden(technique, 2, marks, visit),
        HiddenTriple => subsets::hidden(technique, 3, marks, visit),
        HiddenQuad => subsets::hidden(technique, 4, marks, visit),
        XWing => fish::find(technique, 2, marks, visit),
        Swordfish => fish::find(technique, 3, marks, visit),
        Jellyfish => fish::find(technique, 4, marks, visit),
        XyWing | XyzWing => wings::find(technique, marks, visit),
        UniqueRectangle | UniqueLoop => unique_loops::find(marks, visit),
        EmptyRectangle => empty_rectangle::find(marks, visit),
        Tridagon => tridagon::find(marks, visit),
        Bug => bug::find(marks, visit),
        AlignedPairExclusion => exclusion::pairs(marks, visit),
        AlignedTripleExclusion => exclusion::triples(marks, visit),
        _ => ControlFlow::Continue(()),
    }
}

pub(crate) fn first(technique: Technique, marks: &Marks) -> Option<Step> {
    let mut first = None;
    let _ = find(technique, marks, &mut |step| {
        first = Some(step);
        ControlFlow::Break(())
    });
    first
}

pub fn all(technique: Technique, marks: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = find(technique, marks, &mut |step| {
        steps.push(step);
        ControlFlow::Continue(())
    });
    steps
}

fn show(step: Option<Step>, visit: Visitor<'_>) -> ControlFlow<()> {
    step.map_or(ControlFlow::Continue(()), visit)
}

/// Boxes, then columns, then rows.
fn in_order(houses: HouseSet) -> impl Iterator<Item = House> {
    let kinds = [HouseSet::BLOCKS, HouseSet::COLUMNS, HouseSet::ROWS];
    kinds.into_iter().flat_map(move |kind| houses & kind)
}
