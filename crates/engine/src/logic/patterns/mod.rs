//! Techniques that are seen rather than followed: from singles to aligned exclusion.
//!
//! Each finder shows its steps to a visitor in Sudoku Explainer's order, since the first one found
//! decides how a rating goes on.

mod bug;
mod empty_rectangle;
mod exclusion;
mod fish;
mod locked;
mod singles;
mod subsets;
#[doc(hidden)]
pub mod tridagon;
mod unique_loops;
mod wings;

use std::ops::ControlFlow;

pub(crate) use singles::fill_singles;

use super::{Marks, Proof, Step, Technique};
use crate::grid::{CandidateSet, House, HouseSet};

type Visitor<'a> = &'a mut dyn FnMut(Step) -> ControlFlow<()>;

/// Shows `visit` each step of a technique, until it breaks. Chains are no patterns and show none.
///
/// `UniqueRectangle` stands for loops too. It and `Bug` hold only if the solution is unique.
pub(crate) fn find(technique: Technique, marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    use Technique::*;
    match technique {
        LastCell | BoxSingle | LineSingle => singles::hidden(technique, marks, visit),
        NakedSingle => singles::naked(marks, visit),
        Pointing | Claiming => locked::find(technique, marks, visit),
        DirectPointing => locked::direct(technique, Pointing, marks, visit),
        DirectClaiming => locked::direct(technique, Claiming, marks, visit),
        DirectHiddenPair => subsets::direct(technique, HiddenPair, 2, marks, visit),
        DirectHiddenTriple => subsets::direct(technique, HiddenTriple, 3, marks, visit),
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
        UniqueRectangle => unique_loops::find(marks, visit),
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

#[doc(hidden)]
pub fn all(technique: Technique, marks: &Marks) -> Vec<Step> {
    let mut steps = Vec::new();
    let _ = find(technique, marks, &mut |step| {
        steps.push(step);
        ControlFlow::Continue(())
    });
    steps
}

/// The step, if any of its victims is still there.
fn elimination(
    technique: Technique,
    marks: &Marks,
    victims: CandidateSet,
    proof: impl FnOnce() -> Proof,
) -> Option<Step> {
    let victims = victims & *marks.candidates();
    (!victims.is_empty()).then(|| Step::eliminating(technique, victims, proof()))
}

fn show(step: Option<Step>, visit: Visitor<'_>) -> ControlFlow<()> {
    step.map_or(ControlFlow::Continue(()), visit)
}

/// Boxes, then columns, then rows.
fn in_order(houses: HouseSet) -> impl Iterator<Item = House> {
    let kinds = [HouseSet::BLOCKS, HouseSet::COLUMNS, HouseSet::ROWS];
    kinds.into_iter().flat_map(move |kind| houses & kind)
}

/// The number of bits among the lowest nine.
fn count(bits: u16) -> usize {
    static COUNTS: [u8; 512] = {
        let mut counts = [0; 512];
        let mut bits = 0usize;
        while bits < 512 {
            counts[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        counts
    };
    COUNTS[usize::from(bits % 512)].into()
}

/// The pigeonhole search behind subsets and fish. Picks `picks` of the `sets`, each with two bits
/// or more, whose union with `start` has just `size` bits. `found` gets the picks and the union, in
/// ascending order of the picks.
fn tight_unions(
    sets: &[u16; 9],
    (picks, size): (usize, usize),
    start: u16,
    found: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
) -> ControlFlow<()> {
    fn extend(
        sets: &[u16; 9],
        (picks, size): (usize, usize),
        (mut eligible, picked, union): (u16, u16, u16),
        found: &mut impl FnMut(u16, u16) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if picks == 0 {
            return if count(union) == size {
                found(picked, union)
            } else {
                ControlFlow::Continue(())
            };
        }
        // The highest pick is fixed first, which makes the order ascending.
        let mut lower = 0;
        while eligible != 0 {
            let highest = eligible & eligible.wrapping_neg();
            let wider = union | sets[highest.trailing_zeros() as usize];
            if count(wider) <= size && count(lower) + 1 >= picks {
                extend(sets, (picks - 1, size), (lower, picked | highest, wider), found)?;
            }
            (eligible, lower) = (eligible ^ highest, lower | highest);
        }
        ControlFlow::Continue(())
    }
    let eligible = (0..9).map(|n| u16::from((2..=size).contains(&count(sets[n]))) << n).sum();
    if count(eligible) < picks {
        return ControlFlow::Continue(());
    }
    extend(sets, (picks, size), (eligible, 0, start), found)
}
