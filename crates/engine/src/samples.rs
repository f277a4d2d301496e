//! Seeded puzzles for the tests of every crate.

use crate::generate::{Generator, Random, Recipe};
use crate::grid::{Cell, CellSet, Symmetry};
use crate::solve::Puzzle;
use crate::{Level, Monitor, variant};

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

pub fn minimal_puzzles(count: u64) -> Vec<Puzzle> {
    let recipe = Recipe::new("tests").level(None).symmetry(Symmetry::None);
    Generator::new(recipe).unwrap().puzzles(1..=count).unwrap()
}

/// Of a kind like `6x6+jigsaw`.
pub fn variants(kind: &str, level: impl Into<Option<Level>>, count: u64) -> Vec<variant::Puzzle> {
    let generator =
        variant::Generator::new(Recipe::new("tests").kind(kind.parse().unwrap()).level(level))
            .unwrap();
    generator
        .batches(1, count, Monitor::NONE)
        .flat_map(Result::unwrap)
        .map(|(_, puzzle)| puzzle)
        .collect()
}

/// Cells at random, in a share that is random too.
pub fn some_cells(random: &mut Random) -> CellSet {
    let count = random.below(82);
    random.shuffled(std::array::from_fn::<Cell, 81, _>(Cell::at)).into_iter().take(count).collect()
}

/// Copies a folder of `tests/data` to where locks and saves do no harm.
#[cfg(feature = "files")]
#[inline]
pub fn copy_fixture(name: &str, to: &std::path::Path) {
    for file in std::fs::read_dir(format!("{}/../../tests/data/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
        .flatten()
    {
        std::fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

/// Settings that give a property test the same cases on every run.
#[macro_export]
macro_rules! seeded_cases {
    () => {{
        let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
        proptest::test_runner::Config { rng_seed, failure_persistence: None, ..Default::default() }
    }};
}
