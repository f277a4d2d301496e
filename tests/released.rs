//! The names on the crate's front page, used as an outside crate would, with no feature on. What stops
//! compiling here needs an upgrade step in the changelog.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::{ControlFlow, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use ninefold::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

const LINE: &str =
    "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";

/// Compiles only if each type has all the traits, and the automatic ones too.
macro_rules! have {
    ([$($bounds:tt)*]: $($name:ty),*) => {{
        fn check<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($bounds)*>() {}
        $(check::<$name>();)*
    }};
}

const _: fn() = || {
    have!([Copy + Ord + Hash + Display]: Candidate, Cell, Digit, Level, Se);
    have!([Copy + Eq + Hash + Display]: Symmetry, Technique, Verdict, Weights);
    have!([Clone + Ord + Hash + Display]: Grid);
    have!([Clone + Eq + Hash]: Puzzle);
    have!([Clone + Eq]: Clash, Outcome);
    have!([Copy + Eq]: Objective, Rating, NotAPuzzle);
    have!([Copy + PartialEq]: Score);
    have!([Clone + Eq + Hash]: Recipe, PuzzleId);
    have!([Clone + PartialEq]: Deduction, Find);
    have!([Clone]: Explainer, Generator);
    have!([Default]: Explainer, Objective, Rating, Se, Symmetry, Weights);
    have!([Serialize + DeserializeOwned]: Grid, Objective, Se, Weights);
    have!([Clone + Eq + Error]: GenerateError, NotAPuzzle, GridError, ParseIdError, ParseSeError);
    have!([FromStr<Err = GridError>]: Grid);
    have!([FromStr<Err = ParseIdError> + Display]: PuzzleId);
    have!([FromStr<Err = ParseSeError> + TryFrom<f64, Error = ParseSeError> + Into<f64>]: Se);
    have!([Sized]: Hunt);
};

const _: () = {
    let _: fn(&Grid) -> Grid = canonical;
    let _: fn(&Grid) -> Outcome = solve;
    let _: fn(&[Grid]) -> Vec<Outcome> = solve_many;
    let _: fn(&Grid, u64) -> u64 = count_solutions;
    let _: fn(&Grid, Cell, Digit) -> bool = has_solution_without;
    let _: fn(&Puzzle) -> Level = level;
    let _: fn(&Puzzle) -> Rating = rate;
    let _: fn(&Puzzle, Weights) -> Score = score;
    let _: fn(&Explainer, &Puzzle) -> Vec<Deduction> = Explainer::explain;
    let _: fn(&Generator, RangeInclusive<u64>) -> Result<Vec<Puzzle>, GenerateError> =
        Generator::puzzles;
    let _: fn(&mut Hunt) = Hunt::round;
};

#[test]
fn cells_digits_and_grids() {
    const CELL: Cell = Cell::new(1, 2).unwrap();
    const DIGIT: Digit = Digit::new(7).unwrap();
    assert_eq!((CELL.row(), CELL.column(), DIGIT.get()), (1, 2, 7));
    assert_eq!((Grid::EMPTY.iter().count(), Digit::up_to(9).count()), (81, 9));
    assert_eq!(Candidate { cell: CELL, digit: DIGIT }.to_string(), "(7)r2c3");

    let mut grid = Grid::EMPTY;
    Grid::EMPTY.iter().take(2).for_each(|(cell, _)| grid.set(cell, Some(DIGIT)));
    let clash: Clash = grid.clashes().remove(0);
    assert_eq!((grid.get(clash.cells[0]), grid.clues()), (Some(DIGIT), 2));
    assert!(clash.to_string().contains("row 1"));
    assert_eq!("12".parse::<Grid>(), Err(GridError::CellCount(2)));
    assert!(matches!(LINE.replace('2', "z").parse::<Grid>(), Err(GridError::Digit(..))));
}

#[test]
fn solving() {
    let outcome = solve(&LINE.parse().unwrap());
    let puzzle: Puzzle = outcome.puzzle().unwrap();
    assert_eq!(outcome.solutions(), [puzzle.solution().clone()]);
    assert!(outcome.guesses() < 100u64 && puzzle.givens().to_string() == LINE);
    let NotAPuzzle { verdict, .. } = Puzzle::new(Grid::EMPTY).unwrap_err();
    let is_proper = |verdict| match verdict {
        Verdict::Unique => true,
        Verdict::Multiple | Verdict::Unsolvable | Verdict::Invalid => false,
    };
    assert!(is_proper(outcome.verdict()) && !is_proper(verdict));
    for_each_solution(&Grid::EMPTY, |solution: Grid| {
        assert_eq!(solution.clues(), 81);
        ControlFlow::Break(())
    });
}

#[test]
fn rating() {
    let puzzle = Puzzle::new(LINE.parse().unwrap()).unwrap();
    let Rating { se, ep, ed, hardest, .. } = rate(&puzzle);
    const SEVEN_TWO: u8 = Se::from_tenths(72).unwrap().tenths();
    assert!(se.tenths() == SEVEN_TWO && ed <= ep && hardest == Some(Technique::DiscontinuousLoop));
    let Score { value, forced_singles, hidden_singles, guesses, dead_ends, .. } =
        score(&puzzle, Weights::HiddenFirst);
    assert!(value > 4f64 && forced_singles + hidden_singles > guesses + dead_ends);
    let rank = match level(&puzzle) {
        Level::Easy | Level::Medium | Level::Hard | Level::Expert => 0,
        level @ Level::Extreme => level as u8,
    };
    assert_eq!(rank, 4);
    let stored = serde_json::to_string(&(se, Weights::ForcedFirst, Objective::Se)).unwrap();
    assert_eq!(stored, r#"[7.2,"forced-first","se"]"#);
}

#[test]
fn generating() {
    use Symmetry::*;
    let symmetries =
        [None, Rotate, Quarter, Mirror, Flip, Mirrors, Diagonal, Antidiagonal, Diagonals];
    let any_rating = Se::default()..=Se::from_tenths(200).unwrap();
    let recipe = Recipe::new("7").level(Level::Hard).level(Option::None).se(any_rating);
    let recipe = recipe.symmetry(symmetries[0]).clues(20..=30);
    let PuzzleId { recipe, number, .. } = recipe.id(3).to_string().parse().unwrap();
    let generator = Generator::new(recipe).unwrap().max_tries(Generator::DEFAULT_MAX_TRIES);
    assert_eq!(generator.puzzle(number).unwrap(), generator.puzzles(1..=3).unwrap()[2]);
    let too_rare = generator.max_tries(0).puzzle(1);
    assert!(matches!(too_rare, Err(GenerateError::TooRare { number: 1, tries: 0, .. })));
    let impossible = Generator::new(Recipe::new(String::new()).clues(1..=2));
    assert!(matches!(impossible, Err(GenerateError::Impossible(why)) if why.contains("17")));
}

#[test]
fn explaining() {
    use Technique::*;
    #[rustfmt::skip]
    let all = [
        LastCell, BoxSingle, LineSingle, DirectPointing, DirectClaiming, DirectHiddenPair,
        NakedSingle, DirectHiddenTriple, Pointing, Claiming, NakedPair, XWing, HiddenPair,
        NakedTriple, Swordfish, HiddenTriple, XyWing, XyzWing, UniqueRectangle, UniqueLoop,
        NakedQuad, Jellyfish, HiddenQuad, Bug, AlignedPairExclusion, XCycle, XyCycle, XChain,
        ContinuousLoop, DiscontinuousLoop, AlignedTripleExclusion, Nishio, CellForcingChains,
        RegionForcingChains, DynamicChains, DynamicChainsPlus, NestedChains, Skyscraper,
        TwoStringKite, EmptyRectangle, WWing, XyChain, Aic, Guess,
    ];
    let explainer = Explainer::new().shortest(false).techniques(all);
    let first = explainer.explain(&Puzzle::new(LINE.parse().unwrap()).unwrap()).remove(0);
    let Deduction { technique, text, details, eureka, place, eliminate, .. } = first;
    let _: (String, [Vec<String>; 2], Vec<Candidate>) = (text, [details, eureka], eliminate);
    assert!(technique.is_single() && matches!(place, Some(Candidate { .. })));
}

#[test]
fn hunting() {
    let mut hunt = Hunt::new("night", Objective::Score);
    hunt.round();
    let Find { puzzle, score: value, se, round, .. } = hunt.finds().remove(0);
    let puzzle = Puzzle::new(puzzle).unwrap();
    assert_eq!((score(&puzzle, Weights::default()).value, rate(&puzzle).se, round), (value, se, 1));
}
