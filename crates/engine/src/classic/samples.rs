//! Seeded grids for the tests of the classic engine and of the hunt.

use super::generate::{ClueFloor, ClueRemoval, fill};
use super::grid::{Candidate, Cell, CellSet};
use super::solve::{Position, Puzzle, inquire};
use crate::board::Symmetry;
use crate::random::Random;

pub const SHOWPIECE: &str =
    "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
pub const INKALA_2012: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// By Philip Newman.
pub const LOKI: &str =
    "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";

pub fn puzzle(line: &str) -> Puzzle {
    Puzzle::new(line.parse().unwrap()).unwrap()
}

pub fn random(purpose: &str) -> Random {
    Random::new("tests", purpose)
}

/// The first of the series `tests:any+none`.
pub fn minimal_puzzles(count: u64) -> Vec<Puzzle> {
    let start = |number: u64| {
        let mut random = random("generate any+none").branch(number, 0);
        let (solution, mut order) = (fill(&mut random), Symmetry::None.orbits());
        random.shuffle(&mut order);
        ClueRemoval::new(&Puzzle::proven(solution, solution), order, ClueFloor::NONE)
    };
    let mut removals: Vec<ClueRemoval> = (1..=count).map(start).collect();
    inquire(&mut removals);
    removals.iter().map(ClueRemoval::puzzle).collect()
}

/// Those puzzles, with some false candidates struck in every third.
pub fn positions(count: u64) -> Vec<Position> {
    let mut random = random("marks");
    let mut positions: Vec<Position> = minimal_puzzles(count).iter().map(Position::from).collect();
    for position in positions.iter_mut().step_by(3) {
        let is_false = |mark: &Candidate| position.solution().get(mark.cell) != Some(mark.digit);
        let marks = position.marks();
        position.struck =
            marks.candidates().iter().filter(is_false).filter(|_| random.below(5) == 0).collect();
    }
    positions
}

/// Cells at random, in a share that is random too.
pub fn some_cells(random: &mut Random) -> CellSet {
    let count = random.below(82);
    random.shuffled(std::array::from_fn::<Cell, 81, _>(Cell::at)).into_iter().take(count).collect()
}
