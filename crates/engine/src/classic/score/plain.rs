//! The score's plain twin: the definition, rule by rule.

use crate::classic::grid::{Cell, Digit, Grid, House};
use crate::scales::{Weights, powers};

type Move = (Cell, Digit);

struct Position {
    grid: Grid,
    candidates: Vec<Vec<Digit>>,
}

impl Position {
    fn new(grid: Grid) -> Position {
        let fits = |cell: Cell, digit: Digit| {
            grid.get(cell).is_none()
                && cell.peers().iter().all(|peer| grid.get(peer) != Some(digit))
        };
        let candidates =
            Cell::all().map(|c| Digit::up_to(9).filter(|&d| fits(c, d)).collect()).collect();
        Position { grid, candidates }
    }

    fn of(&self, cell: Cell) -> &[Digit] {
        &self.candidates[cell.index()]
    }

    fn empty_cells(&self) -> Vec<Cell> {
        Cell::all().filter(|&cell| self.grid.get(cell).is_none()).collect()
    }

    fn strike(&self, (cell, digit): Move) -> usize {
        self.of(cell).len() - 1
            + cell.peers().iter().filter(|&p| self.of(p).contains(&digit)).count()
    }

    fn forced_singles(&self) -> Option<Vec<Move>> {
        let mut singles = Vec::new();
        for cell in self.empty_cells() {
            match self.of(cell) {
                [] => return None,
                &[digit] => singles.push((cell, digit)),
                _ => {}
            }
        }
        Some(singles)
    }

    fn hidden_singles(&self) -> Option<Vec<Move>> {
        let mut singles = Vec::new();
        for (house, digit) in House::all().flat_map(|h| Digit::up_to(9).map(move |d| (h, d))) {
            let places: Vec<Cell> =
                house.cells().iter().filter(|&cell| self.of(cell).contains(&digit)).collect();
            match places[..] {
                [] if house.cells().iter().all(|c| self.grid.get(c) != Some(digit)) => return None,
                [cell] if !singles.contains(&(cell, digit)) => singles.push((cell, digit)),
                _ => {}
            }
        }
        Some(singles)
    }
}

fn greatest<T: Copy>(items: Vec<T>, measure: impl Fn(T) -> usize) -> Vec<T> {
    let most = items.iter().map(|&item| measure(item)).max();
    items.into_iter().filter(|&item| Some(measure(item)) == most).collect()
}

fn play(grid: Grid, moves: &[Move], weight: f64, weights: Weights) -> f64 {
    let result = moves.iter().fold(grid, |grid, &(cell, digit)| grid.with(cell, digit));
    if result.clues() < grid.clues() + moves.len() || result.has_clashes() {
        return 1.0;
    }
    powers(weight)[moves.len()] * cost(result, weights)
}

pub(super) fn cost(grid: Grid, weights: Weights) -> f64 {
    let position = Position::new(grid);
    if position.empty_cells().is_empty() {
        return 1.0;
    }
    let mut scans = [position.forced_singles(), position.hidden_singles()];
    if weights == Weights::HiddenFirst {
        scans.reverse();
    }
    let [first, second] = scans;
    let Some(singles) = first else { return 1.0 };
    if !singles.is_empty() {
        return play(grid, &singles, 1.01, weights);
    }
    let Some(singles) = second else { return 1.0 };
    if !singles.is_empty() {
        return play(grid, &greatest(singles, |single| position.strike(single)), 1.2, weights);
    }
    let narrowest = greatest(position.empty_cells(), |cell| 9 - position.of(cell).len());
    let strikes = |cell| position.of(cell).iter().map(|&d| position.strike((cell, d))).sum();
    let price = |cell: Cell| -> f64 {
        let mut branches: Vec<f64> =
            position.of(cell).iter().map(|&digit| cost(grid.with(cell, digit), weights)).collect();
        branches.sort_by(f64::total_cmp);
        branches.iter().sum()
    };
    greatest(narrowest, strikes).into_iter().map(price).fold(f64::INFINITY, f64::min)
}
