use super::*;
use crate::variant::shapes::{neighbours, parts};
use crate::variant::tests::{by_dancing_links, kinds};
use crate::variant::{Grid, Rule};
use crate::{Level, Named, PuzzleId, Symmetry, Verdict, samples};

fn count_parts<T: PartialEq>(labels: &[T], size: usize) -> usize {
    let pairs =
        (0..labels.len()).flat_map(|cell| neighbours(cell, size).map(move |next| (cell, next)));
    parts(labels.len(), pairs.filter(|&(a, b)| labels[a] == labels[b]))
        .into_iter()
        .collect::<FxHashSet<usize>>()
        .len()
}

#[test]
fn puzzles_are_proper_at_their_level_and_need_their_rules() {
    for kind in kinds(&Kind::SIZES) {
        for &level in kind.levels().iter().take(if kind.size() > 9 { 2 } else { 4 }) {
            let puzzle = samples::variants(&kind.to_string(), level, 1).remove(0);
            let (givens, size) = (puzzle.givens(), kind.size());
            assert_eq!((givens.kind(), puzzle.level()), (kind, level));
            assert_eq!(givens.solve(Monitor::NONE).unwrap().puzzle.as_ref(), Ok(&puzzle));
            if size <= 6 {
                assert_eq!(by_dancing_links(givens, 2), [puzzle.solution().values()]);
            }
            for rule in [Rule::X, Rule::Windoku].into_iter().filter(|&rule| kind.has(rule)) {
                let without = Grid { kind: kind.without(rule), ..givens.clone() };
                assert_eq!(
                    without.solve(Monitor::NONE).unwrap().verdict(),
                    Verdict::Multiple,
                    "{puzzle}"
                );
            }
            assert_eq!(count_parts(givens.regions(), size), size, "{puzzle}");
            if kind.has(Rule::Killer) {
                assert_eq!(
                    count_parts(&givens.cage_numbers(), size),
                    givens.cages().len(),
                    "{puzzle}"
                );
                assert!(
                    givens.cages().iter().all(|cage| (2..=5).contains(&cage.cells.len())),
                    "{puzzle}"
                );
                assert!(givens.clues() == 0 || level == Level::Easy, "{puzzle}");
            }
        }
    }
}

#[test]
fn clues_and_cages_have_the_symmetry() {
    for (&symmetry, kind) in Symmetry::ALL
        .iter()
        .flat_map(|symmetry| ["6x6", "8x8+x", "killer"].map(|kind| (symmetry, kind)))
    {
        let recipe = Recipe::new("shapes").kind(kind.parse().unwrap()).symmetry(symmetry);
        let givens = Generator::new(recipe).unwrap().puzzle(1, Monitor::NONE).unwrap().givens;
        let (size, cages) = (givens.size(), givens.cage_numbers());
        for (a, b) in
            (0..size * size).flat_map(|cell| neighbours(cell, size).map(move |next| (cell, next)))
        {
            for (c, d) in symmetry.images(a, size).zip(symmetry.images(b, size)) {
                assert_eq!(
                    (givens.values[a] == 0, cages[a] == cages[b]),
                    (givens.values[c] == 0, cages[c] == cages[d]),
                    "{givens}"
                );
            }
        }
    }
}

#[test]
fn a_small_series_never_repeats_and_says_when_it_has_run_out() {
    let recipe = Recipe::new("few")
        .kind("4x4".parse().unwrap())
        .level(Level::Easy)
        .symmetry(Symmetry::Quarter);
    let generator = Generator::new(recipe).unwrap();
    let mut batches: Vec<_> = generator.batches(1, 100_000, Monitor::NONE).collect();
    let last = batches.pop().unwrap();
    let made: Vec<(u64, Puzzle)> = batches.into_iter().flat_map(Result::unwrap).collect();
    assert_eq!(last, Err(GenerateError::RanOut(made.len() as u64)));
    assert_eq!(made.iter().map(|(_, puzzle)| puzzle).collect::<FxHashSet<_>>().len(), made.len());
    let (number, puzzle) = &made[made.len() - 1];
    assert!(
        *number > made.len() as u64
            && generator.puzzle(*number, Monitor::NONE).as_ref() == Ok(puzzle)
    );
}

#[test]
fn what_a_kind_does_not_have_is_refused() {
    let refusal =
        |id: &str| Generator::new(id.parse::<PuzzleId>().unwrap().recipe).unwrap_err().to_string();
    assert_eq!(refusal("1:expert+4x4:1"), "4x4 has no expert puzzles; its levels are easy");
    assert_eq!(
        refusal("1:any+killer+se7.0-8.0:1"),
        "SE ratings are for the classic 9x9 game, not for 9x9+killer"
    );
    assert_eq!(refusal("1:easy+6x6+clues2-4:1"), "a 6x6 has 5 to 36 clues");
    assert!(crate::Generator::new(Recipe::new("1").kind("x".parse().unwrap())).is_err());
}

/// Released seeds. If this fails, the change is wrong: never write the file anew.
#[test]
fn golden_ids_give_their_puzzles() {
    for line in include_str!("../../../../../tests/data/golden-variants.txt").lines() {
        let (text, expected) = line.split_once(' ').unwrap();
        let id: PuzzleId = text.parse().unwrap();
        let puzzle =
            Generator::new(id.recipe.clone()).unwrap().puzzle(id.number, Monitor::NONE).unwrap();
        assert_eq!((id.to_string().as_str(), puzzle.to_string().as_str()), (text, expected));
    }
}
