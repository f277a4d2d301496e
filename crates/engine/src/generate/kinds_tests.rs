//! Puzzles of other sizes and rules.

use super::*;
use crate::board::Shape;
use crate::samples::{self, kinds};
use crate::tests::by_dancing_links;
use crate::{Grid, Level, Named, Rule, Symmetry, Verdict, solve};

/// The number of connected areas whose cells have one label.
fn count_parts<T: PartialEq>(labels: &[T], shape: Shape) -> usize {
    let (mut unseen, mut count) = (FxHashSet::from_iter(0..labels.len()), 0);
    for start in 0..labels.len() {
        let mut edge = Vec::from_iter(unseen.take(&start));
        count += edge.len();
        while let Some(cell) = edge.pop() {
            edge.extend(
                shape
                    .neighbours(cell)
                    .filter(|next| labels[*next] == labels[cell] && unseen.remove(next)),
            );
        }
    }
    count
}

#[test]
fn puzzles_are_proper_at_their_level_and_need_their_rules() {
    for kind in kinds(&samples::USUAL_SIZES) {
        for &level in kind.levels().iter().take(if kind.size() > 9 { 2 } else { 4 }) {
            let puzzle = samples::variants(&kind.to_string(), level, 1).remove(0);
            let (givens, size) = (puzzle.givens(), kind.size());
            assert_eq!((givens.kind(), crate::level(&puzzle)), (kind, level));
            assert_eq!(Puzzle::new(givens.clone()).as_ref(), Ok(&puzzle));
            if size <= 6 {
                assert_eq!(by_dancing_links(givens, 2), [puzzle.solution().values()]);
            }
            for rule in kind.rules().filter(|rule| rule.parts().is_none()) {
                let without =
                    Grid::under(givens.setting().clone().without(rule).into(), givens.values());
                assert_eq!(solve(&without).verdict(), Verdict::Multiple, "{puzzle}");
            }
            assert_eq!(count_parts(&givens.regions(), kind.shape()), size, "{puzzle}");
            if kind.has(Rule::Killer) {
                assert_eq!(
                    count_parts(&givens.cage_numbers(), kind.shape()),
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
        let givens = Generator::new(recipe).unwrap().puzzle(1).unwrap().givens;
        let (shape, cages) = (givens.shape(), givens.cage_numbers());
        for (a, b) in
            (0..shape.count()).flat_map(|cell| shape.neighbours(cell).map(move |next| (cell, next)))
        {
            for (c, d) in symmetry.images(a, shape).zip(symmetry.images(b, shape)) {
                assert_eq!(
                    (givens.values()[a] == 0, cages[a] == cages[b]),
                    (givens.values()[c] == 0, cages[c] == cages[d]),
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
    let mut batches: Vec<_> = generator.different(1, 100_000, Monitor::NONE).collect();
    let last = batches.pop().unwrap();
    let made: Vec<(u64, Puzzle)> = batches.into_iter().flat_map(Result::unwrap).collect();
    assert_eq!(last, Err(GenerateError::RanOut(made.len() as u64)));
    assert_eq!(made.iter().map(|(_, puzzle)| puzzle).collect::<FxHashSet<_>>().len(), made.len());
    let (number, puzzle) = &made[made.len() - 1];
    assert!(*number > made.len() as u64 && generator.puzzle(*number).as_ref() == Ok(puzzle));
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
    assert_eq!(refusal("1:easy+6x6+clues2-4:1"), "a 6x6 has 8 to 36 clues");
}

#[test]
fn a_rule_about_values_can_do_without_givens() {
    let puzzle = "1:medium+kropki+clues0-0:1".parse::<PuzzleId>().unwrap().puzzle().unwrap();
    assert_eq!((puzzle.givens().clues(), solve(puzzle.givens()).verdict()), (0, Verdict::Unique));
}

#[test]
fn lines_have_the_symmetry_and_keep_apart() {
    for &symmetry in Symmetry::ALL {
        let recipe = Recipe::new("lines").kind("thermo+renban".parse().unwrap()).symmetry(symmetry);
        let givens = Generator::new(recipe.level(Level::Easy)).unwrap().puzzle(1).unwrap().givens;
        let (shape, groups) =
            (givens.shape(), [Rule::Thermo, Rule::Renban].map(|rule| givens.groups(rule)).concat());
        let lines =
            Vec::from_iter(groups.iter().map(|line| Vec::from_iter(shape.indices(&line.cells))));
        assert_eq!(FxHashSet::from_iter(lines.concat()).len(), lines.concat().len(), "{givens}");
        for (line, n) in lines
            .iter()
            .flat_map(|line| (0..symmetry.images(0, shape).count()).map(move |n| (line, n)))
        {
            let image = line.iter().filter_map(|&cell| symmetry.images(cell, shape).nth(n));
            assert!(lines.contains(&image.collect()), "{givens}");
        }
    }
}

/// Released seeds. If this fails, the change is wrong: never write the file anew.
#[test]
fn golden_ids_give_their_puzzles() {
    for line in include_str!("../../../../tests/data/golden-variants.txt").lines() {
        let (text, expected) = line.split_once(' ').unwrap();
        let id: PuzzleId = text.parse().unwrap();
        let puzzle = Generator::new(id.recipe.clone()).unwrap().puzzle(id.number).unwrap();
        assert_eq!((id.to_string().as_str(), puzzle.to_string().as_str()), (text, expected));
    }
}
