//! Unique rectangles and loops: cells in which two digits could trade places, since each house
//! holds two of the cells or none.

use std::iter::successors;
use std::ops::ControlFlow;

use super::Visitor;
use super::pigeonholes::{count, tight_unions};
use super::subsets::Subset;
use super::subsets::{cells_at, digits_by_place, open_in};
use super::uniqueness::{Escape, Uniqueness};
use crate::classic::grid::{CandidateSet, Cell, CellSet, DigitSet, House, HouseSet};
use crate::classic::marks::Marks;
use crate::classic::step::Step;
use crate::scales::{Se, Technique};

/// The gentlest come first.
pub(super) fn find(marks: &Marks, visit: Visitor<'_>) -> ControlFlow<()> {
    find_within(core_of, marks, visit)
}

fn find_within(
    core_of: impl Fn(CellSet) -> CellSet,
    marks: &Marks,
    visit: Visitor<'_>,
) -> ControlFlow<()> {
    let mut finder = LoopFinder {
        marks,
        digits: DigitSet::EMPTY,
        eligible: CellSet::EMPTY,
        core: CellSet::EMPTY,
        path: Vec::new(),
        found: Vec::new(),
    };
    for start in marks.cells_with_two() {
        finder.digits = marks.digits(start);
        finder.eligible = finder.digits.iter().fold(CellSet::ALL, |all, d| all & marks.places(d));
        finder.core = core_of(finder.eligible);
        finder.extend(start, Trace::default());
    }
    finder.found.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    finder.found.into_iter().try_for_each(|(_, step)| visit(step))
}

/// Those of the cells that can be in a loop. One that is alone in a house cannot, which may leave others alone.
fn core_of(mut cells: CellSet) -> CellSet {
    loop {
        let (mut once, mut twice) = (HouseSet::EMPTY, HouseSet::EMPTY);
        for houses in cells.iter().map(|cell| HouseSet::from_iter(cell.houses())) {
            (once, twice) = (once | houses, twice | once & houses);
        }
        if once == twice {
            return cells;
        }
        cells -= (once - twice).cells();
    }
}

struct LoopFinder<'a> {
    marks: &'a Marks,
    digits: DigitSet,
    /// The cells that have both digits.
    eligible: CellSet,
    /// Those of them that can be in a loop.
    core: CellSet,
    path: Vec<Cell>,
    /// Each step with its difficulty and its type.
    found: Vec<((f64, u8), Step)>,
}

#[derive(Clone, Copy, Default)]
struct Trace {
    cells: CellSet,
    /// The houses of the path's even cells, and of its odd ones.
    houses: [HouseSet; 2],
    came_through: Option<House>,
    crowded_cells: usize,
    extra_digits: DigitSet,
}

impl LoopFinder<'_> {
    fn extend(&mut self, cell: Cell, mut trace: Trace) {
        let houses: HouseSet = cell.houses().into_iter().collect();
        let parity = self.path.len() % 2;
        if !self.core.contains(cell) || trace.houses[parity].meets(houses) {
            return;
        }
        trace.houses[parity] |= houses;
        trace.cells.insert(cell);
        self.path.push(cell);
        if trace.houses[0] == trace.houses[1] && self.path.len() >= 4 {
            let back = |house: House| house.cells().contains(self.path[0]);
            if houses.iter().any(|house| Some(house) != trace.came_through && back(house)) {
                self.examine(trace.cells);
            }
        }
        let (came_through, crowded) = (trace.came_through, trace.crowded_cells);
        for house in houses.iter().filter(|&house| Some(house) != came_through) {
            for next in (house.cells() & self.eligible) - trace.cells {
                // To match Sudoku Explainer, which also counts the extra digits of the cells that
                // it tried before, and so misses some loops with three crowded cells.
                let extra = self.marks.digits(next) - self.digits;
                trace.extra_digits |= extra;
                if extra.is_empty() || crowded < 2 || !trace.extra_digits.has_several() {
                    let crowded_cells = crowded + usize::from(!extra.is_empty());
                    self.extend(next, Trace { came_through: Some(house), crowded_cells, ..trace });
                }
            }
        }
        self.path.pop();
    }

    fn examine(&mut self, cells: CellSet) {
        let extra = CandidateSet::of(cells, DigitSet::ALL - self.digits) & *self.marks.candidates();
        let crowded = extra.cells();
        let extra_digits =
            crowded.iter().fold(DigitSet::EMPTY, |all, cell| all | extra.digits(cell));
        let in_order: Vec<Cell> =
            self.path.iter().copied().filter(|&c| crowded.contains(c)).collect();
        let mut escapes = Vec::new();
        match (in_order.len(), extra_digits.single()) {
            (1, _) => escapes.push((Escape::OneCell, CandidateSet::of(crowded, self.digits))),
            (_, Some(digit)) => escapes.push((
                Escape::OneDigit(digit),
                CandidateSet::of_digit(crowded.common_peers(), digit),
            )),
            (2, None) => self.subsets([in_order[0], in_order[1]], extra_digits, &mut escapes),
            _ => {}
        }
        if let [first, second] = in_order[..] {
            escapes.extend(self.locked_digit([first, second]));
        }
        let deadly = CandidateSet::of(cells, self.digits);
        let technique =
            if cells.len() == 4 { Technique::UniqueRectangle } else { Technique::UniqueLoop };
        for (escape, victims) in escapes {
            let proof = Uniqueness { deadly, extra, escape, is_whole_grid: false };
            if let Some(step) = Step::removing(technique, self.marks, victims, proof) {
                let order = order(cells.len(), escape);
                self.found.push((order, step.rated(Se((order.0 * 10.0).round() as u8))));
            }
        }
    }

    fn subsets(&self, pair: [Cell; 2], extra: DigitSet, escapes: &mut Vec<(Escape, CandidateSet)>) {
        let (marks, both) = (self.marks, CellSet::from_iter(pair));
        let shared = extra & marks.digits(pair[0]) & marks.digits(pair[1]);
        for size in extra.len()..=4 {
            for house in
                pair[0].houses_with(pair[1]).filter(|&house| 2 * size <= open_in(marks, house))
            {
                let pair_spots: u16 =
                    (0..9).map(|n| u16::from(both.contains(house.cell(n))) << n).sum();
                let mut sets = digits_by_place(marks, house);
                (0..9).filter(|n| pair_spots >> n & 1 == 1).for_each(|n| sets[n] = 0);
                let _ =
                    tight_unions(&sets, (size - 1, size), shared.bits(), &mut |spots, digits| {
                        let (cells, digits) = (cells_at(house, spots), DigitSet::from_bits(digits));
                        if extra.is_within(digits) {
                            let victims = CandidateSet::of(house.cells() - cells - both, digits);
                            escapes.push((
                                Escape::Subset(Subset { house, cells, digits, hidden: false }),
                                victims,
                            ));
                        }
                        ControlFlow::Continue(())
                    });
                if 2 * size == open_in(marks, house) {
                    continue;
                }
                let others = (DigitSet::ALL - self.digits - extra).bits();
                let next =
                    |&more: &u16| (more != others).then(|| more.wrapping_sub(others) & others);
                for more in successors(Some(0), next).filter(|&more| count(more) + 2 == size) {
                    let digits = self.digits | DigitSet::from_bits(more);
                    let spots = digits.iter().map(|digit| marks.spots(house, digit));
                    let cells = cells_at(house, spots.clone().fold(0, |a, b| a | b) & !pair_spots);
                    if cells.len() + 1 == size && spots.min() > Some(0) {
                        let subset = Subset { house, cells, digits, hidden: true };
                        escapes.push((Escape::Subset(subset), subset.needs_and_victims().1));
                    }
                }
            }
        }
    }

    fn locked_digit(&self, pair: [Cell; 2]) -> Option<(Escape, CandidateSet)> {
        self.digits.iter().find_map(|digit| {
            let house = pair[0]
                .houses_with(pair[1])
                .find(|&h| self.marks.houses_with_two(digit).contains(h))?;
            let victims = CandidateSet::of(CellSet::from_iter(pair), self.digits.without(digit));
            Some((Escape::Locked(digit, house), victims))
        })
    }
}

/// The difficulty is a float because Sudoku Explainer's rounding errors break its ties.
fn order(length: usize, escape: Escape) -> (f64, u8) {
    let base = [4.5, 4.6, 4.7, 5.0][(length / 2 - 2).min(3)];
    match escape {
        Escape::OneCell => (base, 1),
        Escape::OneDigit(_) => (base, 2),
        Escape::Subset(subset) => {
            (base + (subset.cells.len() - usize::from(subset.hidden)) as f64 * 0.1, 3)
        }
        Escape::Locked(..) => (base, 4),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::classic::techniques::gathered;
    use crate::classic::tests::stuck_positions;

    #[test]
    fn the_core_holds_every_loop() {
        let mut found = 0;
        for marks in stuck_positions(100) {
            let plain = gathered(|visit| find_within(|all| all, &marks, visit));
            assert_eq!(gathered(|visit| find(&marks, visit)), plain);
            found += plain.len();
        }
        assert!(found > 50);
    }
}
