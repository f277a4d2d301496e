//! Graded puzzles.

use super::*;
use crate::{Explainer, Level, Named, Pace, Rule, Stars, Symmetry, Technique, level, stars};

fn made(recipe: Recipe, count: u64) -> Vec<Puzzle> {
    Generator::new(recipe).unwrap().puzzles(1..=count).unwrap()
}

fn assert_has_no_gap(puzzle: &Puzzle) {
    let (givens, size) = (puzzle.givens().values(), puzzle.givens().kind().size());
    let regions = puzzle.givens().regions();
    let clues = || (0..givens.len()).filter(|&cell| givens[cell] != 0);
    let different = |of: &dyn Fn(usize) -> usize| FxHashSet::from_iter(clues().map(of)).len();
    let counts = [
        different(&|cell| cell / size),
        different(&|cell| cell % size),
        different(&|cell| regions[cell].into()),
        different(&|cell| givens[cell].into()),
    ];
    assert_eq!(counts, [size; 4], "{puzzle}");
}

#[test]
fn grades_are_even_and_never_overlap_at_either_pace() {
    let grades = Stars::ALL.map(|grade| made(Recipe::new("even").stars(grade), 40));
    for &pace in Pace::ALL {
        let mut slowest = 0.0;
        for puzzles in &grades {
            let times = || puzzles.iter().map(|puzzle| pace.minutes(puzzle));
            let (least, most) = (times().fold(f64::MAX, f64::min), times().fold(0.0, f64::max));
            assert!(slowest < least && most <= 1.6 * least, "{pace}: {least} to {most}");
            slowest = most;
        }
    }
    for (grade, puzzles) in Stars::ALL.into_iter().zip(grades) {
        for puzzle in puzzles {
            assert!(stars(&puzzle) == Some(grade) && level(&puzzle) <= grade.ceiling());
            assert_has_no_gap(&puzzle);
            let steps = Explainer::new().explain(&puzzle);
            assert!(steps.iter().all(|step| step.technique.group() != "forcing"), "{puzzle}");
        }
    }
}

#[test]
fn other_kinds_have_their_stars_and_need_no_trial() {
    for kind in ["4x4", "6x6", "6x6+jigsaw", "8x8+x", "windoku", "anti-knight", "killer", "12x12"] {
        let kind: Kind = kind.parse().unwrap();
        for &grade in kind.stars() {
            let puzzle = made(Recipe::new("kinds").kind(kind).stars(grade), 1).remove(0);
            assert_eq!(Puzzle::new(puzzle.givens().clone()).as_ref(), Ok(&puzzle));
            assert!(stars(&puzzle) == Some(grade) && level(&puzzle) <= Level::Expert, "{puzzle}");
            if !kind.has(Rule::Killer) || grade.count() == 1 {
                assert_has_no_gap(&puzzle);
            }
        }
    }
    let extreme = Recipe::new("kinds").kind("6x6".parse().unwrap()).level(Level::Extreme);
    assert_eq!(stars(&made(extreme, 1)[0]), None);
}

#[test]
fn graded_regions_have_the_symmetry_and_no_long_wall() {
    let recipe = Recipe::new("walls").kind("jigsaw".parse().unwrap()).stars(Stars::ALL[1]);
    for &symmetry in Symmetry::ALL {
        let givens = made(recipe.clone().symmetry(symmetry), 1).remove(0).givens;
        let (shape, regions) = (givens.shape(), givens.regions());
        let is_wall = |(a, b): (usize, usize)| regions[a] != regions[b];
        for (a, b) in (0..81).flat_map(|cell| shape.neighbours(cell).map(move |next| (cell, next)))
        {
            let mut images = symmetry.images(a, shape).zip(symmetry.images(b, shape));
            assert!(images.all(|image| is_wall(image) == is_wall((a, b))), "{symmetry}: {givens}");
        }
        for (along, across) in [(1, 9), (9, 1)] {
            for start in (0..8).flat_map(|line| (0..5).map(move |n| line * across + n * along)) {
                let mut five = (0..5).map(|n| (start + n * along, start + n * along + across));
                assert!(!five.all(is_wall), "{symmetry}: {givens}");
            }
        }
    }
}

#[test]
fn what_a_grade_cannot_have_is_refused() {
    let graded = |count: u8| Recipe::new("no").stars(Stars::new(count).unwrap());
    let cases = [
        (graded(2).minutes(10.0..=12.0), "take 4.5 to 7 minutes"),
        (graded(3).technique(Technique::XWing), "no 3-star puzzle needs X-Wing"),
        (graded(1).se("7.0".parse().unwrap()..=crate::Se::MAX), "1-star puzzles rate from"),
        (graded(2).kind("4x4".parse().unwrap()), "it goes up to 1"),
        (graded(1).kind("4x4+x".parse().unwrap()), "ask for a level"),
    ];
    for (recipe, reason) in cases {
        let error = Generator::new(recipe).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_stored_recipe_keeps_the_meaning_that_it_had() {
    let stored = r#"{"seed": "7", "level": null, "minutes": {"start": 8, "end": 12}}"#;
    let old: Recipe = serde_json::from_str(stored).unwrap();
    assert_eq!(old.id(1).to_string(), "7:any+minutes8-12:1");
    let new = old.minutes(8.0..=12.0).pace(Pace::Casual).stars(Stars::ALL[0]);
    assert_eq!(new.id(1).to_string(), "7:stars1+takes8-12+casual:1");
    assert_eq!(new.id(1).to_string().parse(), Ok(new.id(1)));
    assert_eq!(serde_json::from_value::<Recipe>(serde_json::json!(new)).unwrap(), new);
}
