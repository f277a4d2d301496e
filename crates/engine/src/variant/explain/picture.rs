//! What to mark on the board for a step.

use serde::{Deserialize, Serialize};

use super::words;
use crate::explain::{ChainLink, ProofLine};
use crate::variant::cell::{symbol, value_of};
use crate::variant::layout::Layout;
use crate::variant::position::Position;
use crate::variant::sets::{Cells, Digits};
use crate::variant::step::{Proof, Step};
use crate::variant::{Candidate, Cell};

/// What to draw for a [`Deduction`](super::Deduction).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Picture {
    /// The digits before the step, as [`Grid::cells`](crate::variant::Grid::cells) gives them.
    pub grid: String,
    /// The candidates before the step: for each cell, each digit in its own place or else a `.`.
    pub marks: String,
    /// The houses in which the pattern lies, like `row 1`, `region 2`, `diagonal 1` or `window 4`.
    pub houses: Vec<String>,
    /// The cells of the pattern.
    pub cells: Vec<Cell>,
    /// The candidates of the pattern, without those that the step removes.
    pub pattern: Vec<Candidate>,
    /// The links of a chain, in one list for each branch. A trial has the digits that it places.
    pub links: Vec<Vec<ChainLink<Candidate>>>,
}

/// The houses, the cells and the digits of a step's pattern.
fn pattern(step: &Step, position: &Position<'_>) -> (Vec<usize>, Cells, Digits) {
    let layout = position.layout;
    let (all, places) = (layout.digits, |digit: u8, cells: Cells| position.places(digit, cells));
    match step.proof {
        Proof::NakedSingle(cell) | Proof::Trial { cell, .. } => {
            (Vec::new(), Cells::only(cell), all)
        }
        Proof::Guess => (Vec::new(), step.place.iter().map(|&(cell, _)| cell).collect(), all),
        Proof::Places { house, digit } => {
            (vec![house], places(digit, layout.houses[house].cells), Digits::only(digit))
        }
        Proof::Subset { house, cells, digits, .. } => (vec![house], cells, digits),
        Proof::Fish { digit, first, base, .. } => {
            let houses: Vec<usize> =
                base.iter().map(|line| first + usize::from(line) - 1).collect();
            let cells = houses.iter().map(|&house| layout.houses[house].cells).collect();
            (houses, places(digit, cells), Digits::only(digit))
        }
        Proof::Wing { pivot, pincers: [first, second], .. } => {
            (Vec::new(), Cells::from_iter([pivot, first, second]), all)
        }
        Proof::Cage(cage) => (Vec::new(), layout.cages[cage].cells, all),
        Proof::CageDigit { cage, digit } => {
            (Vec::new(), layout.cages[cage].cells, Digits::only(digit))
        }
        Proof::Sum(sum) => {
            let sum = &layout.sums(true)[sum];
            (sum.area.clone().collect(), sum.cells, all)
        }
        Proof::Leftovers(n) => {
            let leftovers = &layout.leftovers[n];
            (
                leftovers.lines.clone().collect(),
                leftovers.sides[0] | leftovers.sides[1],
                Digits::EMPTY,
            )
        }
    }
}

/// Where a hint points, by name and as cells: the step's cage or houses, or else the boxes of its cells.
pub(super) fn area(step: &Step, position: &Position<'_>) -> (Vec<String>, Cells) {
    let (layout, (mut houses, cells, _)) = (position.layout, pattern(step, position));
    if let Proof::Cage(cage) | Proof::CageDigit { cage, .. } = step.proof {
        return (vec![words::cage(cage, layout)], cells);
    }
    if houses.is_empty() {
        houses.extend((0..layout.size).filter(|&house| layout.houses[house].cells.meets(cells)));
    }
    let houses = houses.iter().map(|&house| &layout.houses[house]);
    (houses.clone().map(ToString::to_string).collect(), houses.map(|house| house.cells).collect())
}

/// For each step of a trial what it places or removes, and a last line for the contradiction.
pub(super) fn lines(trial: &[Step], layout: &Layout) -> Vec<ProofLine<Candidate>> {
    let (mut lines, mut latest) = (Vec::new(), None);
    for step in trial {
        let mut links = Vec::new();
        if let Some((cell, digit)) = step.place {
            let candidate = Candidate { cell: layout.cell(cell), digit };
            links.push(ChainLink { candidate, on: true, from: Vec::from_iter(latest) });
            latest = Some(candidate);
        }
        links.extend(step.eliminate.iter().flat_map(|&(cell, digits)| {
            let removed =
                digits.iter().map(move |digit| Candidate { cell: layout.cell(cell), digit });
            removed.map(|candidate| ChainLink { candidate, on: false, from: Vec::new() })
        }));
        lines.push(ProofLine::new(lines.len().checked_sub(1), links));
    }
    if let Some(last) = lines.len().checked_sub(1) {
        lines.push(ProofLine::new(Some(last), Vec::new()));
    }
    lines
}

impl Picture {
    /// The candidates of the empty cells, in reading order.
    pub fn candidates(&self) -> impl Iterator<Item = Candidate> {
        let size = self.grid.len().isqrt().max(1);
        self.marks.chars().enumerate().filter_map(move |(place, sign)| {
            let digit = value_of(sign).filter(|&digit| {
                digit != 0 && self.grid.as_bytes().get(place / size) == Some(&b'.')
            })?;
            Some(Candidate { cell: Cell::at(place / size, size), digit })
        })
    }

    pub(super) fn new(
        step: &Step,
        lines: &[ProofLine<Candidate>],
        position: &Position<'_>,
    ) -> Picture {
        let (layout, (houses, cells, digits)) = (position.layout, pattern(step, position));
        let candidate = |(cell, digit): (usize, u8)| Candidate { cell: layout.cell(cell), digit };
        let mut after = *position;
        step.eliminate.iter().for_each(|&(cell, digits)| after.remove(cell, digits));
        let kept = cells.iter().flat_map(|cell| {
            (after.candidates[cell] & digits).iter().map(move |digit| (cell, digit))
        });
        let mark = |cell: usize, digit: u8| {
            symbol(if position.candidates[cell].contains(digit) || position.values[cell] == digit {
                digit
            } else {
                0
            })
        };
        let placed: Vec<ChainLink<Candidate>> =
            lines.iter().flat_map(|line| &line.links).filter(|link| link.on).cloned().collect();
        Picture {
            grid: layout.cells.iter().map(|cell| symbol(position.values[cell])).collect(),
            marks: layout
                .cells
                .iter()
                .flat_map(|cell| layout.digits.iter().map(move |digit| mark(cell, digit)))
                .collect(),
            houses: houses.into_iter().map(|house| layout.houses[house].to_string()).collect(),
            cells: layout.names(cells),
            pattern: kept.map(candidate).collect(),
            links: if placed.is_empty() { Vec::new() } else { vec![placed] },
        }
    }
}
