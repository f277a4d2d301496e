use super::search::{GUESS_LIMIT, inquire_with};
use super::*;
use crate::classic::grid::{Cell, Digit};
use crate::classic::samples;
use crate::classic::simd::Simd;
use crate::dancing_links;

/// Minimal puzzles, with clues dropped, added or mistyped, and grids of any density.
fn grids_of_every_kind() -> Vec<Grid> {
    let mut random = samples::random("every kind");
    let mut grids = vec![Grid::EMPTY];
    for puzzle in samples::minimal_puzzles(60) {
        let (givens, solution) = (*puzzle.givens(), *puzzle.solution());
        let clues: Vec<Cell> = givens.filled().iter().collect();
        let (clue, cell) = (*random.pick(&clues), Cell::at(random.below(81)));
        let digit = Digit::at(random.below(9));
        let some = solution.keeping(samples::some_cells(&mut random));
        grids.extend([givens, solution, some, givens.without(clue), givens.with(clue, digit)]);
        grids.extend([givens.with(cell, digit), solution.with(cell, digit)]);
    }
    grids
}

fn all_solutions(simd: Simd, guess_limit: u64, grid: &Grid, limit: usize) -> Vec<[u8; 81]> {
    let mut found = Vec::new();
    let mut visit = |solution: Grid| {
        found.push(*solution.values());
        stop_if(found.len() == limit)
    };
    inquire_with(
        simd,
        guess_limit,
        &mut [Visit { board: Some(Board::new(grid)), visit: &mut visit, guesses: 0 }],
    );
    found
}

#[test]
fn every_path_finds_the_solutions_that_dancing_links_finds() {
    const LIMIT: usize = 60;
    for grid in grids_of_every_kind() {
        let mut expected = dancing_links::solutions(grid.values(), LIMIT);
        expected.sort();
        // With so low a limit the fallback does much of the work.
        let paths = Simd::available().into_iter().map(|simd| (simd, GUESS_LIMIT));
        for (simd, guess_limit) in paths.chain([(Simd::Portable, 1)]) {
            let mut found = all_solutions(simd, guess_limit, &grid, LIMIT);
            found.sort();
            found.dedup();
            assert_eq!(found.len(), expected.len(), "{grid} {simd:?} {guess_limit}");
            assert!(found.len() == LIMIT || found == expected, "{grid} {simd:?} {guess_limit}");
            for solution in found.into_iter().map(Grid::from_values) {
                assert!(!solution.has_clashes() && solution.keeping(grid.filled()) == grid);
            }
        }
        assert_eq!(count_solutions_many(&[grid], LIMIT as u64), [expected.len() as u64]);
    }
}

#[test]
fn an_outcome_depends_on_neither_lane_nor_instruction_set() {
    let grids = grids_of_every_kind();
    let grids = [grids, vec![*samples::puzzle(samples::INKALA_2012).givens()]].concat();
    for guess_limit in [GUESS_LIMIT, 2] {
        let mut expected: Vec<Outcome> = grids.iter().map(Outcome::pending).collect();
        expected.chunks_mut(1).for_each(|one| inquire_with(Simd::Portable, guess_limit, one));
        for simd in Simd::available() {
            let mut together: Vec<Outcome> = grids.iter().map(Outcome::pending).collect();
            inquire_with(simd, guess_limit, &mut together);
            assert_eq!(together, expected, "{simd:?}");
            let alone: Vec<Outcome> =
                grids.iter().map(|grid| solve_alone(simd, guess_limit, grid)).collect();
            assert_eq!(alone, expected, "{simd:?}");
        }
    }
}

#[test]
fn awkward_grids_and_their_isomorphs_take_few_guesses() {
    let mut random = samples::random("awkward");
    let cases = include_str!("../../../../../tests/data/verdicts.txt").lines().skip(1);
    for case in cases.map(|line| line.split(' ').collect::<Vec<_>>()) {
        for _ in 0..25 {
            let outcome = solve(&random.isomorph(&case[0].parse().unwrap()));
            assert_eq!(crate::Outcome::from(outcome).verdict().to_string(), case[1], "{}", case[2]);
            assert!(outcome.guesses() < 4 * GUESS_LIMIT, "{}: {}", case[2], outcome.guesses());
        }
    }
}
