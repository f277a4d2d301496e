//! The links between candidates, and breadth-first walks along them.
//!
//! A *weak* link joins two candidates of a unit: if one is on, the other is off. A *strong* link
//! joins the last two of a unit: if one is off, the other is on. A chain takes them in turn.
//!
//! ```text
//!   +1r5c1 --weak--> -1r1c1 ==strong==> +2r1c1 --weak--> -2r1c5 ==strong==> +3r1c5
//!         column 1          the cell           row 1           the cell
//! ```
//!
//! To match Sudoku Explainer, links are shown in the order cell, box, row, column, and within one
//! of those by digit or in reading order. Of two chains of one length, that picks the first.

use std::ops::ControlFlow;

use super::chain::Link;
use crate::classic::grid::{Candidate, CandidateSet, Digit, DigitSet};
use crate::classic::marks::Marks;
use crate::classic::unit::{Literal, Unit};

/// Which strong links a chain may use. To match Sudoku Explainer, ties go to the earlier style.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    /// Within houses, and the chain keeps to one digit.
    Houses,
    Cells,
    Mixed,
}

pub(super) struct Links<'a> {
    pub marks: &'a Marks,
    pub style: Style,
    /// The candidates with a strong link. Turning any other one off leads nowhere.
    pub linked: CandidateSet,
}

impl<'a> Links<'a> {
    pub fn new(marks: &'a Marks, style: Style) -> Links<'a> {
        let mut linked = match style {
            Style::Houses => CandidateSet::EMPTY,
            _ => CandidateSet::of(marks.cells_with_two(), DigitSet::ALL),
        };
        if style != Style::Cells {
            Digit::up_to(9).for_each(|digit| linked[digit] |= marks.houses_with_two(digit).cells());
        }
        Links { marks, style, linked: linked & *marks.candidates() }
    }

    /// Shows what is on if `off` is: in its cell, box, row and column.
    #[inline(always)]
    pub fn strong(&self, off: Candidate, mut visit: impl FnMut(Candidate, Unit)) {
        if self.style != Style::Houses
            && let Some(partner) = self.marks.cell_partner(off)
        {
            visit(partner, Unit::Cell(off.cell));
        }
        if self.style != Style::Cells {
            for house in self.marks.paired_houses(off) {
                visit(self.marks.house_partner(off, house), Unit::House(house, off.digit));
            }
        }
    }

    /// Takes out of `among`, and shows, what is off if `on` is on: in its cell, box, row and column.
    #[inline(always)]
    pub fn weak(
        &self,
        on: Candidate,
        among: &mut CandidateSet,
        mut visit: impl FnMut(Candidate, Unit),
    ) {
        let Candidate { cell, digit } = on;
        if self.style != Style::Houses {
            for other in self.marks.digits(cell).without(digit).iter().map(|d| cell.holding(d)) {
                if among.contains(other) {
                    among.remove(other);
                    visit(other, Unit::Cell(cell));
                }
            }
        }
        let mut seen = among[digit] & cell.peers();
        if !seen.is_empty() {
            among[digit] -= seen;
            for house in cell.houses() {
                let here = seen & house.cells();
                here.iter().for_each(|peer| visit(peer.holding(digit), Unit::House(house, digit)));
                seen -= here;
            }
        }
    }

    /// The first unit that holds both, if the style allows a weak link through it.
    pub fn weak_link(&self, a: Candidate, b: Candidate) -> Option<Unit> {
        if a.digit == b.digit || self.style != Style::Houses { Unit::shared_by(a, b) } else { None }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub link: Link,
    parent: u16,
    /// The literals from the start to here.
    pub length: u16,
}

/// A tree of the shortest chains from one literal, as a list in the order of the search.
///
/// ```text
///   entry     0        1        2        3        4        5
///   literal   +1r5c1   -1r5c5   -1r1c1   +3r5c5   +2r1c1   -3r1c5   ...
///   parent             0        0        1        2        3
///   length    1        2        2        3        3        4
/// ```
///
/// -4r5c1 and -7r5c1 follow too, but have no strong link to go on by, and are left out.
#[derive(Default)]
pub(super) struct Walk(Vec<Visit>);

impl Walk {
    /// Shows `arrive` each candidate that turns on, while chains are no longer than `longest`.
    pub fn explore(
        &mut self,
        links: &Links<'_>,
        start: Literal,
        longest: u16,
        mut arrive: impl FnMut(&Walk, Visit) -> ControlFlow<()>,
    ) {
        self.0.clear();
        self.0.push(Visit { link: Link { literal: start, through: None }, parent: 0, length: 1 });
        let (mut not_on, mut not_off) = (links.linked, links.linked);
        if start.on { &mut not_on } else { &mut not_off }.remove(start.candidate);
        let mut next = 0;
        while let Some(&Visit { link: Link { literal, .. }, length, .. }) = self.0.get(next)
            && length < longest
        {
            let (parent, known) = (next as u16, self.0.len());
            let mut add = |literal: Literal, unit: Unit| {
                let link = Link { literal, through: Some(unit) };
                self.0.push(Visit { link, parent, length: length + 1 });
            };
            if literal.on {
                links.weak(literal.candidate, &mut not_off, |off, unit| add(off.off(), unit));
            } else {
                links.strong(literal.candidate, |on, unit| {
                    if not_on.contains(on) {
                        not_on.remove(on);
                        add(on.on(), unit);
                    }
                });
                if self.0[known..].iter().try_for_each(|&visit| arrive(self, visit)).is_break() {
                    return;
                }
            }
            next += 1;
        }
    }

    /// The chain that ends in `visit`, from its end back to the start.
    pub fn back_from(&self, visit: Visit) -> impl Iterator<Item = Link> + Clone {
        let parent = |visit: &Visit| (visit.length > 1).then(|| self.0[usize::from(visit.parent)]);
        std::iter::successors(Some(visit), parent).map(|visit| visit.link)
    }

    /// The chain that ends in `visit` and then goes on through `rest`.
    pub fn chain(&self, visit: Visit, rest: &[Link]) -> Vec<Link> {
        let mut chain = Vec::with_capacity(usize::from(visit.length) + rest.len());
        chain.extend(self.back_from(visit));
        chain.reverse();
        chain.extend(rest);
        chain
    }
}
