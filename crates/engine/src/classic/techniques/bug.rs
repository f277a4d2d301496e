//! The bivalue universal grave: if every open cell had two candidates, and every digit two places
//! in each house that lacks it, there would be two solutions or none.

use std::ops::ControlFlow;

use super::pigeonholes::tight_unions;
use super::subsets::Subset;
use super::subsets::{cells_at, digits_by_place};
use super::uniqueness::{Escape, Uniqueness};
use super::{Visitor, show};
use crate::classic::grid::{CandidateSet, CellSet, Digit, DigitSet, House};
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::scales::{Se, Technique};

/// The candidates without which the marks are a grave, as far as single houses point them out.
fn extra_candidates(marks: &Marks) -> Option<CandidateSet> {
    let crowded = marks.open() - marks.cells_with_two();
    let mut extra = CandidateSet::EMPTY;
    for (house, digit) in House::all().flat_map(|house| Digit::up_to(9).map(move |d| (house, d))) {
        if marks.spots(house, digit) != 0 && !marks.houses_with_two(digit).contains(house) {
            let suspects = marks.places(digit) & house.cells() & crowded;
            suspects.first()?;
            extra[digit] |= suspects.single().into_iter().collect();
        }
    }
    let grave = *marks.candidates() - extra;
    let [_, several, many] = grave.cells_with_more_than();
    let is_paired = |digit| House::all().all(|h| matches!((grave[digit] & h.cells()).len(), 0 | 2));
    (several - many == marks.open() && Digit::up_to(9).all(is_paired)).then_some(extra)
}

pub(super) fn find(marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    let Some(extra) = extra_candidates(marks) else { return ControlFlow::Continue(()) };
    let (deadly, cells) = (*marks.candidates() - extra, extra.cells());
    let digits: DigitSet = extra.iter().map(|candidate| candidate.digit).collect();
    let mut report = |escape: Escape, victims: CandidateSet, tenths: usize| {
        let proof = Uniqueness { deadly, extra, escape, is_whole_grid: true };
        let step = Step::removing(Technique::Bug, marks, victims, proof);
        show(step.map(|step| step.rated(Se(Technique::Bug.base().0 + tenths as u8))), visit)
    };
    if !cells.has_several() {
        return report(Escape::OneCell, CandidateSet::of(cells, DigitSet::ALL) & deadly, 0);
    }
    if let Some(digit) = digits.single() {
        report(Escape::OneDigit(digit), CandidateSet::of_digit(cells.common_peers(), digit), 1)?;
    }
    let houses = House::all().filter(|house| cells.is_within(house.cells()));
    let common = cells.iter().fold(DigitSet::ALL - digits, |all, cell| all & marks.digits(cell));
    if let (2, Some(digit), Some(house)) = (cells.len(), common.single(), houses.clone().next()) {
        let victims = CandidateSet::of(cells, DigitSet::ALL.without(digit)) & deadly;
        report(Escape::Locked(digit, house), victims, 1)?;
    }
    if !digits.has_several() {
        return ControlFlow::Continue(());
    }
    for house in houses {
        let mut sets = digits_by_place(marks, house);
        (0..9).filter(|&n| cells.contains(house.cell(n))).for_each(|n| sets[n] = 0);
        for size in 2..=6 {
            tight_unions(&sets, (size - 1, size), 0, &mut |spots, union| {
                let (others, union) = (cells_at(house, spots), DigitSet::from_bits(union));
                let rest = if digits.is_within(union) {
                    house.cells() - others - cells
                } else {
                    CellSet::EMPTY
                };
                let subset = Subset { house, cells: others, digits: union, hidden: false };
                report(Escape::Subset(subset), CandidateSet::of(rest, union), size)
            })?;
        }
    }
    ControlFlow::Continue(())
}
