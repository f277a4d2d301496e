//! One try at a puzzle. Seeds rest on each line of this file.
//!
//! A clue goes, or two cages merge, only if the level still solves the puzzle. That also proves the
//! solution unique, with work that is bounded at any size. An extreme puzzle is an expert one that is
//! taken one move further, and that trials still solve.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::cages::Cages;
use super::regions::regions;
use crate::generate::Random;
use crate::grid::Symmetry;
use crate::logic::Level;
use crate::names::Named;
use crate::variant::bounded::{BoundedSearch, Order};
use crate::variant::layout::Layout;
use crate::variant::position::Position;
use crate::variant::sets::{Cells, MOST_CELLS};
use crate::variant::{Cage, Grid, Kind, Puzzle, Rule};

/// For each cell of the grid: the guesses to fill it, and those to find two solutions without a rule.
const GUESSES_A_CELL: usize = 4;

const ORDERS_A_GRID: usize = 8;

type Values = [u8; MOST_CELLS];

#[derive(Clone, Debug)]
pub(super) struct Maker {
    kind: Kind,
    /// Any puzzle that level expert solves, if there is none.
    level: Option<Level>,
    symmetry: Symmetry,
    clues: Option<RangeInclusive<usize>>,
    /// With boxes, and without cages.
    blank: Grid,
    layout: Layout,
    orbits: Vec<Cells>,
}

impl Maker {
    pub fn new(
        kind: Kind,
        level: Option<Level>,
        symmetry: Symmetry,
        clues: Option<RangeInclusive<usize>>,
    ) -> Maker {
        let (size, blank) =
            (kind.size(), Grid::blank(kind.without(Rule::Jigsaw).without(Rule::Killer)));
        let orbits = (0..kind.cells())
            .filter(|&cell| symmetry.images(cell, size).all(|image| image >= cell));
        let orbits = orbits.map(|cell| symmetry.images(cell, size).collect()).collect();
        Maker { kind, level, symmetry, clues, layout: Layout::of(&blank), blank, orbits }
    }

    pub fn make(&self, random: &mut Random) -> Option<Puzzle> {
        let (mut rules, mut layout) = (self.blank.clone(), Cow::Borrowed(&self.layout));
        let empty = Position::new(&layout, &rules.values);
        let solution =
            BoundedSearch::run(empty, 1, self.guesses(), Order::Random(random)).solutions.pop()?;
        if self.kind.has(Rule::Jigsaw) {
            rules = rules.with_regions(&regions(self.kind, &solution, random)?).ok()?;
            layout = Cow::Owned(Layout::of(&rules));
        }
        if self.kind.has(Rule::Killer) {
            let cages = self.cages(&solution, layout.to_mut(), random)?.list();
            let named = cages
                .iter()
                .map(|cage| Cage { cells: layout.names(cage.cells), sum: cage.sum as u16 });
            rules = rules.with_cages(named.collect()).ok()?;
            layout.to_mut().set_cages(cages);
        }
        let has_givens = !self.kind.has(Rule::Killer) || self.level == Some(Level::Easy);
        // A new order of removal is cheaper than a new grid.
        let orders = 0..if has_givens { ORDERS_A_GRID } else { 1 };
        let givens = |_| {
            if has_givens { self.givens(solution, &layout, random) } else { Some([0; MOST_CELLS]) }
        };
        let givens = orders
            .filter_map(givens)
            .find(|givens| self.accepts(givens, &solution, &rules, &layout))?;
        Some(Puzzle { givens: rules.holding(&givens), solution: rules.holding(&solution) })
    }

    fn guesses(&self) -> usize {
        GUESSES_A_CELL * self.kind.cells()
    }

    /// The level under which moves are made.
    fn closure(&self) -> Level {
        self.level.unwrap_or(Level::Expert).min(Level::Expert)
    }

    fn cages<'a>(
        &self,
        solution: &'a Values,
        layout: &mut Layout,
        random: &mut Random,
    ) -> Option<Cages<'a>> {
        let (level, cells) = (self.closure(), self.kind.cells());
        let mut cages = Cages::cut(self.kind.size(), solution, self.symmetry, random)?;
        let walls = cages.walls(random);
        // On the gentle levels, a cage has two and a half cells on average.
        let fewest = if level <= Level::Medium { cells * 2 / 5 } else { 0 };
        if level == Level::Easy {
            cages.merge(&walls, fewest, |_| true);
            return Some(cages);
        }
        cages = cages.solvable(level, layout, random)?;
        cages.merge(&walls, fewest, |merged| merged.position(layout).reach(level, Cells::ALL));
        if self.level == Some(Level::Extreme) {
            cages.needing_trials(&walls, layout)
        } else {
            Some(cages)
        }
    }

    fn givens<'a>(
        &self,
        solution: Values,
        layout: &'a Layout,
        random: &mut Random,
    ) -> Option<Values> {
        let (level, cells) = (self.closure(), self.kind.cells());
        let fewest = match (&self.clues, level) {
            (Some(clues), _) => *clues.start(),
            (_, Level::Easy) if self.kind.has(Rule::Killer) => cells / 4,
            (_, Level::Easy) => cells * 4 / 9,
            (_, Level::Medium) if self.kind.size() > 6 => cells / 3,
            _ => 0,
        };
        let without = |position: &Position<'a>, orbit: Cells| {
            let mut fewer = *position;
            orbit.iter().for_each(|cell| fewer.blank(cell));
            fewer
        };
        let (mut givens, mut orbits, mut clues) =
            (Position::new(layout, &solution), self.orbits.clone(), cells);
        random.shuffle(&mut orbits);
        orbits.retain(|&orbit| {
            if clues < fewest + orbit.len() {
                return true;
            }
            let fewer = without(&givens, orbit);
            // Once the level has the orbit back, it is where it was known to succeed from.
            let are_naked = level > Level::Easy
                && orbit.iter().all(|cell| !fewer.candidates[cell].has_several());
            let goes = are_naked || { fewer }.reach(level, orbit);
            if goes {
                (givens, clues) = (fewer, clues - orbit.len());
            }
            !goes
        });
        if self.level != Some(Level::Extreme) {
            return Some(givens.values);
        }
        let spare = orbits.into_iter().filter(|orbit| clues >= fewest + orbit.len());
        spare
            .map(|orbit| without(&givens, orbit))
            .find(|&fewer| { fewer }.finish_by_trials())
            .map(|fewer| fewer.values)
    }

    fn accepts(&self, givens: &Values, solution: &Values, rules: &Grid, layout: &Layout) -> bool {
        let below = self
            .level
            .and_then(|level| (level as usize).checked_sub(1))
            .map(|below| Level::ALL[below]);
        let is_needed = |rule: Rule| {
            let layout = Layout::of(&Grid { kind: rules.kind.without(rule), ..rules.clone() });
            BoundedSearch::run(
                Position::new(&layout, givens),
                2,
                self.guesses(),
                Order::Near(solution),
            )
            .count()
                == Some(2)
        };
        self.clues
            .as_ref()
            .is_none_or(|clues| clues.contains(&givens.iter().filter(|&&value| value != 0).count()))
            && below.is_none_or(|below| !Position::new(layout, givens).reach(below, Cells::ALL))
            && [Rule::X, Rule::Windoku]
                .into_iter()
                .all(|rule| !self.kind.has(rule) || is_needed(rule))
    }
}
