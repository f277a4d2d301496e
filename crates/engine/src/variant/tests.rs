//! The engine against dancing links, the classic engine, plain twins and the true solution.

use std::ops::ControlFlow;

use super::layout::Layout;
use super::level::BEYOND_SINGLES;
use super::position::Position;
use super::sets::{Cells, Digits};
use super::*;
use crate::Technique::{self, *};
use crate::generate::Random;
use crate::solve::dancing_links::solutions_under;
use crate::{Explainer, Level, Monitor, Named, Verdict, Weights, samples};

/// Every combination of rules that there is at these sizes.
pub(super) fn kinds(sizes: &[usize]) -> Vec<Kind> {
    let combination = |size: usize, rules: usize| {
        let mut rules = Rule::ALL.iter().enumerate().filter(|(n, _)| rules >> n & 1 != 0);
        rules.try_fold(Kind::sized(size).unwrap(), |kind, (_, &rule)| kind.with(rule)).ok()
    };
    let all =
        sizes.iter().flat_map(|&size| (0..16).filter_map(move |rules| combination(size, rules)));
    all.filter(|&kind| kind != Kind::CLASSIC).collect()
}

/// The houses are worked out anew, so that a fault in the layout shows.
pub(super) fn by_dancing_links(grid: &Grid, limit: usize) -> Vec<Vec<u8>> {
    let (n, kind) = (grid.size(), grid.kind());
    let mut houses: Vec<Vec<usize>> = Vec::new();
    for line in 0..n {
        houses.extend([
            (0..n).map(|at| line * n + at).collect(),
            (0..n).map(|at| at * n + line).collect(),
        ]);
        houses.push((0..n * n).filter(|&cell| usize::from(grid.regions()[cell]) == line).collect());
    }
    if kind.has(Rule::X) {
        houses.extend([
            (0..n).map(|at| at * (n + 1)).collect(),
            (1..=n).map(|at| at * (n - 1)).collect(),
        ]);
    }
    if kind.has(Rule::Windoku) {
        houses.extend(
            [10, 14, 46, 50].map(|first| (0..9).map(|at| first + at / 3 * 9 + at % 3).collect()),
        );
    }
    let cage =
        |cage: &Cage| (cage.cells.iter().map(|cell| cell.index(n)).collect(), cage.sum.into());
    solutions_under(
        &houses,
        &grid.cages().iter().map(cage).collect::<Vec<_>>(),
        grid.values(),
        limit,
    )
}

fn hardest(kind: Kind, count: u64) -> Vec<Puzzle> {
    let level = if kind.size() > 9 && kind.has(Rule::Killer) {
        Level::Medium
    } else {
        *kind.levels().last().unwrap()
    };
    samples::variants(&kind.to_string(), level, count)
}

/// The solution with a share of its cells blanked, and sometimes one changed.
fn thinned(puzzle: &Puzzle, percent: usize, random: &mut Random) -> Grid {
    let mut values: Vec<u8> = puzzle
        .solution
        .values
        .iter()
        .map(|&value| if random.below(100) < percent { 0 } else { value })
        .collect();
    if random.below(3) == 0 {
        let cell = random.below(values.len());
        values[cell] = 1 + random.below(puzzle.givens.size()) as u8;
    }
    puzzle.givens.holding(&values)
}

#[test]
fn solutions_equal_those_of_dancing_links() {
    const LIMIT: usize = 40;
    let (mut random, mut verdicts) = (samples::random("variants"), Vec::new());
    for kind in kinds(&Kind::SIZES) {
        let puzzle = samples::variants(&kind.to_string(), Level::Easy, 1).remove(0);
        for percent in if kind.size() > 9 { [30, 40, 45, 50] } else { [45, 60, 65, 70] } {
            let (grid, mut found) = (thinned(&puzzle, percent, &mut random), Vec::new());
            let visit = |solution: Grid| {
                found.push(solution.values);
                if found.len() == LIMIT {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            grid.for_each_solution(Monitor::NONE, visit).unwrap();
            let mut expected = by_dancing_links(&grid, LIMIT);
            found.sort();
            expected.sort();
            assert!(found == expected || found.len() == LIMIT && expected.len() == LIMIT, "{grid}");
            verdicts.push(grid.solve(Monitor::NONE).unwrap().verdict());
            assert_eq!(verdicts.last() == Some(&Verdict::Unique), expected.len() == 1, "{grid}");
        }
    }
    assert!(Verdict::ALL.iter().all(|verdict| verdicts.contains(verdict)));
}

#[test]
fn on_plain_nine_by_nine_it_equals_the_classic_engine() {
    let mut random = samples::random("classic");
    for classic in
        samples::minimal_puzzles(300).into_iter().chain([samples::puzzle(samples::INKALA_2012)])
    {
        let (puzzle, mut marks) =
            (Puzzle::from(classic), crate::logic::Marks::new(classic.givens()));
        let layout = Layout::of(&puzzle.givens);
        let mut position = Position::new(&layout, &puzzle.givens.values);
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert] {
            position.exhaust(level);
            level.exhaust(&mut marks);
            let is_same = |cell: crate::Cell| {
                marks
                    .digits(cell)
                    .iter()
                    .map(crate::Digit::get)
                    .eq(position.candidates[cell.index()].iter())
            };
            assert!(crate::Cell::all().all(is_same), "{classic} at {level}");
        }
        for &weights in Weights::ALL {
            assert_eq!(
                score::score(&puzzle, weights, Monitor::NONE),
                Some(crate::score(&classic, weights)),
                "{classic}"
            );
        }
        let grid = thinned(&puzzle, 62, &mut random);
        let (own, expected) =
            (grid.solve(Monitor::NONE).unwrap(), crate::solve(&grid.classic().unwrap()));
        assert_eq!(own.verdict(), expected.verdict(), "{grid}");
        if own.verdict() != Verdict::Multiple {
            assert_eq!(
                own.puzzle.err().map(|flaw| flaw.to_string()),
                expected.flaw().map(|flaw| flaw.to_string())
            );
        }
    }
}

#[test]
fn every_step_agrees_with_the_solution_and_any_order_ends_where_the_closure_does() {
    let (mut random, mut seen) = (samples::random("steps"), Vec::new());
    let singles = [LastCell, BoxSingle, LineSingle, NakedSingle];
    let techniques: Vec<Technique> =
        singles.into_iter().chain(BEYOND_SINGLES).filter(|&technique| technique != Trial).collect();
    for puzzle in kinds(&Kind::SIZES).into_iter().flat_map(|kind| hardest(kind, 1)) {
        let (layout, truth) = (Layout::of(&puzzle.givens), &puzzle.solution.values);
        let mut position = Position::new(&layout, &puzzle.givens.values);
        let mut closure = position;
        closure.exhaust(Level::Expert);
        loop {
            let mut order = techniques.clone();
            random.shuffle(&mut order);
            let mut found = order
                .into_iter()
                .map(|technique| techniques::all(technique, &position, Cells::ALL));
            let Some(steps) = found.find(|steps| !steps.is_empty()) else { break };
            for step in &steps {
                assert!(
                    step.place.is_none_or(|(cell, digit)| truth[cell] == digit),
                    "{step:?} in {puzzle}"
                );
                assert!(
                    step.eliminate.iter().all(|&(cell, digits)| !digits.contains(truth[cell])),
                    "{step:?} in {puzzle}"
                );
            }
            seen.push(steps[0].technique);
            steps.iter().filter(|_| random.below(3) == 0).for_each(|step| position.apply(step));
        }
        assert!(
            position.candidates == closure.candidates && position.values == closure.values,
            "{puzzle}"
        );
    }
    let missing: Vec<&Technique> =
        techniques.iter().filter(|technique| !seen.contains(technique)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn cage_combinations_leave_what_trying_every_filling_leaves() {
    fn fillings(cells: &[Digits], sum: i32, used: Digits) -> Vec<Vec<u8>> {
        let Some((first, rest)) = cells.split_first() else {
            return vec![Vec::new(); usize::from(sum == 0)];
        };
        let with = |digit: u8| {
            fillings(rest, sum - i32::from(digit), used | Digits::only(digit))
                .into_iter()
                .map(move |way| [vec![digit], way].concat())
        };
        (*first - used).iter().flat_map(with).collect()
    }
    let mut random = samples::random("cages");
    for size in [6, 9, 16].repeat(200) {
        let (count, mut layout) =
            (1 + random.below(6), Layout::of(&Grid::blank(Kind::sized(size).unwrap())));
        let sum = (count + random.below(count * size)) as i32;
        layout.set_cages(vec![layout::Cage { cells: (0..count).collect(), sum }]);
        let mut position = Position::new(&layout, &[0; 256]);
        (0..count).cycle().take(count * size / 9 + count).for_each(|cell| {
            position
                .remove(cell, Digits(random.below(1 << 16) as u16 & random.below(1 << 16) as u16))
        });
        let ways = fillings(&position.candidates[..count], sum, Digits::EMPTY);
        techniques::all(CageCombinations, &position, Cells::ALL)
            .iter()
            .for_each(|step| position.apply(step));
        for cell in 0..count {
            assert_eq!(
                position.candidates[cell],
                ways.iter().map(|way| Digits::only(way[cell])).collect()
            );
        }
    }
}

#[test]
fn explanations_and_hints_are_true_and_need_no_guess() {
    for puzzle in kinds(&[4, 6, 9])
        .into_iter()
        .chain(["16x16".parse().unwrap()])
        .flat_map(|kind| hardest(kind, 1))
    {
        let (size, truth) = (puzzle.givens.size(), &puzzle.solution.values);
        let is_true = |candidate: &Candidate| truth[candidate.cell.index(size)] == candidate.digit;
        let steps = Explainer::new().explain_variant(&puzzle, Monitor::NONE).unwrap();
        assert_eq!(
            steps.iter().filter(|step| step.place.is_some()).count(),
            size * size - puzzle.givens.clues()
        );
        for step in &steps {
            assert!(
                step.place.iter().all(is_true)
                    && !step.eliminate.iter().any(is_true)
                    && step.technique != Guess,
                "{step} in {puzzle}"
            );
            assert_eq!(step.technique == Trial, step.details.len() >= 2, "{step} in {puzzle}");
        }
        assert_eq!(
            steps.iter().any(|step| step.technique == Trial),
            puzzle.level() == Level::Extreme
        );
        let Ok(Advice::Hint(hint)) =
            advise(&puzzle, &puzzle.givens, &Default::default(), Monitor::NONE)
        else {
            panic!("{puzzle}")
        };
        assert!(is_true(&hint.steps().last().unwrap().place.unwrap()));
    }
}

#[test]
fn every_kind_reads_back_from_its_line_and_from_its_solo_id() {
    for kind in kinds(&Kind::SIZES) {
        let grid = samples::variants(&kind.to_string(), Level::Easy, 1).remove(0).givens;
        assert_eq!(grid.to_string().parse(), Ok(grid.clone()));
        match grid.to_solo().as_deref().map(|id| id.split_once(':').unwrap()) {
            Ok((options, description)) => {
                assert_eq!(Grid::from_solo(options, description), Ok(grid))
            }
            Err(_) => assert!(kind.has(Rule::Windoku) || kind.has(Rule::Killer) && kind.size() > 9),
        }
    }
}

#[test]
fn a_long_opening_is_written_as_solo_reads_it() {
    let rows = Grid::blank(Kind::sized(6).unwrap())
        .with_regions(&(0..36).map(|cell| cell / 6).collect::<Vec<u8>>())
        .unwrap();
    let description = format!("zj,zd{}", "_".repeat(30));
    assert_eq!(
        (rows.to_solo(), Grid::from_solo("6j", &description)),
        (Ok(format!("6j:{description}")), Ok(rows))
    );
}

#[test]
fn unsound_rules_and_givens_are_named() {
    let blank = ".".repeat(16);
    let cases = [
        (
            format!("+killer:{blank}:3AaAb-7AbAc"),
            "r1c2 is in two cages: the cage of 3 at r1c1 and the cage of 7 at r1c2",
        ),
        (
            format!("+killer:{blank}:8AaAb"),
            "the cage of 8 at r1c1 is impossible: its 2 cells add up to between 3 and 7",
        ),
        (format!("+killer:{blank}:3AaAe"), "a cage has r1c5, which lies outside a 4x4 grid"),
        (format!("+killer:{blank}"), "a killer needs its cages, and the puzzle has none"),
        (
            format!("+jigsaw:{blank}:1111122233334444"),
            "each region needs 4 cells, but the one at r1c1 has 5 and the one at r2c2 has 3",
        ),
        (":5...............".into(), "r1c1 holds '5', which is no digit of a 4x4 grid"),
        ("+x:1..............1".into(), "the givens clash: r1c1 and r4c4 are both 1 in diagonal 1"),
        (
            "+killer:12..............:4AaAb".into(),
            "the givens clash: those in the cage of 4 at r1c1 add up to 3",
        ),
    ];
    for (rest, message) in cases {
        assert_eq!(format!("sudoku4x4{rest}").parse::<Puzzle>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_grid_that_lacks_its_rule_is_told_so() {
    for (kind, words) in [("x", "an X Sudoku"), ("windoku", "a windoku"), ("6x6+x", "an X Sudoku")]
    {
        let grid =
            Grid::new(samples::variants(kind, Level::Medium, 1).remove(0).givens.values).unwrap();
        let reason = match grid.classic() {
            Some(classic) => crate::solve(&classic).flaw().unwrap().to_string(),
            None => grid.solve(Monitor::NONE).unwrap().puzzle.unwrap_err().to_string(),
        };
        assert!(reason.contains(&format!("exactly one as {words}")), "{reason}");
    }
}
