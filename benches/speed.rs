//! Benchmarks of the library on seeded puzzles: `cargo bench`.

use divan::Bencher;
use ninefold::{Generator, Grid, Puzzle, Recipe, Symmetry, Weights};

const COUNT: u64 = 1000;

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global().expect("the first pool");
    divan::main();
}

fn minimal_puzzles() -> Vec<Puzzle> {
    let generator = Generator::new(Recipe::new("bench").level(None).symmetry(Symmetry::None));
    generator.and_then(|generator| generator.puzzles(1..=COUNT)).expect("a plain recipe")
}

fn for_each_puzzle<T>(bencher: Bencher<'_, '_>, work: impl Fn(&Puzzle) -> T + Sync) {
    let puzzles = minimal_puzzles();
    bencher.counter(COUNT).bench(|| puzzles.iter().map(&work).collect::<Vec<T>>());
}

#[divan::bench(items_count = COUNT)]
fn generate() -> Vec<Puzzle> {
    minimal_puzzles()
}

#[divan::bench]
fn solve_many(bencher: Bencher<'_, '_>) {
    let grids: Vec<Grid> = minimal_puzzles().iter().map(|puzzle| puzzle.givens().clone()).collect();
    bencher.counter(COUNT).bench(|| ninefold::solve_many(&grids));
}

#[divan::bench]
fn solve_one_by_one(bencher: Bencher<'_, '_>) {
    for_each_puzzle(bencher, |puzzle| ninefold::solve(puzzle.givens()));
}

#[divan::bench(args = [Weights::ForcedFirst, Weights::HiddenFirst])]
fn score(bencher: Bencher<'_, '_>, weights: Weights) {
    for_each_puzzle(bencher, |puzzle| ninefold::score(puzzle, weights));
}

#[divan::bench]
fn canonical_puzzle(bencher: Bencher<'_, '_>) {
    for_each_puzzle(bencher, |puzzle| ninefold::canonical(puzzle.givens()));
}

#[divan::bench]
fn canonical_full_grid(bencher: Bencher<'_, '_>) {
    for_each_puzzle(bencher, |puzzle| ninefold::canonical(puzzle.solution()));
}

#[divan::bench]
fn level(bencher: Bencher<'_, '_>) {
    for_each_puzzle(bencher, ninefold::level);
}

#[divan::bench(sample_count = 10)]
fn rate(bencher: Bencher<'_, '_>) {
    for_each_puzzle(bencher, ninefold::rate);
}
