//! Seeded grids for the tests of the classic engine and of the hunt.

use super::generate::{ClueFloor, ClueRemoval, fill};
use super::grid::{Candidate, Cell, CellSet, Grid};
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

/// With the givens in the corners of an unavoidable rectangle swapped.
pub fn swapped(givens: &Grid) -> Option<Grid> {
    let pairs = Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b)));
    let swap = |(a, d): (Cell, Cell)| {
        let [b, c] = [(a, d), (d, a)].map(|(r, c)| Cell::at(9 * r.row() + c.column()));
        let (x, y) = (givens.get(a)?, givens.get(b)?);
        let is_a_set = x != y && (givens.get(d)?, givens.get(c)?) == (x, y);
        let is_in_two_boxes = a.block() == b.block() || a.block() == c.block();
        (is_a_set && is_in_two_boxes).then(|| givens.with(a, y).with(d, y).with(b, x).with(c, x))
    };
    pairs.filter_map(swap).next()
}

/// Two that singles do not solve, and that differ by such a swap.
pub fn twins() -> [Puzzle; 2] {
    let positions = minimal_puzzles(300).into_iter().map(|puzzle| puzzle.expanded());
    let with_its_twin = |own: Puzzle| Some([own, Puzzle::new(swapped(own.givens())?)?]);
    positions
        .filter(|own| own.givens().clues() < 45)
        .find_map(with_its_twin)
        .expect("many have one")
}
