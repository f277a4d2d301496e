use super::chains::{ChainKind, Chains};
use super::samples::{self, INKALA_2012};
use super::step::Step;
use super::*;
use crate::monitor::Measured::AtLeast;
use crate::monitor::Monitor;
use crate::names::Named;
use crate::scales::Technique::{self, *};
use crate::scales::{Level, Se, Use};

fn rate(puzzle: &Puzzle) -> Rating {
    Rater::new().rate(&puzzle.into(), Monitor::NONE).at_least()
}

/// The classic techniques of the levels up to this one, short of extreme.
fn up_to(level: Level) -> Vec<Technique> {
    let all = Technique::used_as(&[Use::Single, Use::Classic, Use::Lesson]);
    all.filter(|technique| technique.level() <= level.min(Level::Expert)).collect()
}

/// Reads pencil marks, one word a cell. A cell with one digit is filled, unless it ends in `?`.
pub fn board(drawing: &str) -> Marks {
    let words: Vec<&str> = drawing.split_whitespace().filter(|&word| word != "|").collect();
    assert_eq!(words.len(), 81);
    let value = |word: &str| if word.len() == 1 { word.parse().unwrap() } else { 0 };
    let mut marks = Marks::new(&Grid::from_values(std::array::from_fn(|n| value(words[n]))));
    for (cell, word) in Cell::all().zip(words) {
        for digit in Digit::up_to(9).filter(|digit| !word.contains(&digit.to_string())) {
            marks.remove(cell.holding(digit));
        }
    }
    marks
}

/// Every position on the way, with the step that the rating takes there.
pub fn path(puzzle: &Puzzle) -> Vec<(Marks, Step)> {
    let (mut marks, mut rater) =
        (Marks::new(puzzle.givens()), Rater::with_chains(Chains::default()));
    let next = || {
        let step = (!marks.is_solved()).then(|| rater.next_step(&marks, Monitor::NONE).unwrap())?;
        let before = marks;
        marks.apply(&step);
        Some((before, step))
    };
    std::iter::from_fn(next).collect()
}

/// The positions on the way through so many puzzles where no single helps.
pub fn stuck_positions(puzzles: u64) -> Vec<Marks> {
    let all = samples::minimal_puzzles(puzzles).into_iter().flat_map(|puzzle| path(&puzzle));
    all.filter(|(_, step)| step.place.is_none()).map(|(marks, _)| marks).collect()
}

pub fn assert_sound(step: &Step, puzzle: &Puzzle) {
    let truth: CandidateSet = puzzle.solution().givens().map(|(cell, d)| cell.holding(d)).collect();
    assert!((step.eliminate & truth).is_empty(), "{}: {step:?}", puzzle.givens());
    assert!(
        step.place.is_none_or(|placed| truth.contains(placed)),
        "{}: {step:?}",
        puzzle.givens()
    );
    assert!(step.place.is_some() || !step.eliminate.is_empty());
}

/// A step in short: `Pointing 2.6: -5r1c2 -5r1c3`.
pub fn brief(step: &Step) -> String {
    let placed = step.place.iter().map(|c| format!(" {}={}", c.cell, c.digit));
    let removed = step.eliminate.iter().map(|c| format!(" -{}{}", c.digit, c.cell));
    format!("{} {}:{}", step.technique, step.rating, placed.chain(removed).collect::<String>())
}

#[test]
fn each_technique_is_found_on_its_board() {
    let mut seen = Vec::new();
    for case in include_str!("../../../../tests/data/techniques.txt").split("\n\n") {
        let (expected, drawing) = case.split_once('\n').unwrap();
        // Where there is direct claiming, direct pointing comes first.
        let step = match expected.starts_with(DirectClaiming.name()) {
            true => techniques::first(DirectClaiming, &board(drawing)).unwrap(),
            false => Rater::default().next_step(&board(drawing), Monitor::NONE).unwrap(),
        };
        assert_eq!(brief(&step), expected);
        seen.push(step.technique);
    }
    seen.sort_by_key(|&technique| technique as u8);
    seen.dedup();
    assert_eq!(seen.len(), 37);
}

#[test]
fn no_step_contradicts_the_solution() {
    let patterns = [
        DirectPointing,
        DirectClaiming,
        DirectHiddenPair,
        DirectHiddenTriple,
        UniqueRectangle,
        Bug,
        AlignedPairExclusion,
        AlignedTripleExclusion,
    ];
    let patterns = [up_to(Level::Expert), patterns.into()].concat();
    let mut chains = Chains::default();
    for puzzle in samples::minimal_puzzles(250) {
        for (marks, step) in path(&puzzle) {
            assert_sound(&step, &puzzle);
            if step.rating >= Pointing.base() {
                let steps =
                    patterns.iter().flat_map(|&technique| techniques::all(technique, &marks));
                steps
                    .chain(chains.all(ChainKind::Simple, &marks, Monitor::NONE).unwrap())
                    .for_each(|s| assert_sound(&s, &puzzle));
            }
        }
    }
    let puzzle = samples::puzzle(INKALA_2012);
    path(&puzzle).iter().for_each(|(_, step)| assert_sound(step, &puzzle));
}

#[test]
fn filling_singles_in_bulk_changes_no_rating() {
    for puzzle in samples::minimal_puzzles(400) {
        let mut plain = Rating::default();
        path(&puzzle).iter().for_each(|(_, step)| plain.record(step));
        assert_eq!(rate(&puzzle), plain, "{}", puzzle.givens());
    }
}

#[test]
fn threads_and_what_is_remembered_change_no_step_of_a_hard_puzzle() {
    // Its step 22 needs a branch that a weaker search has found barren.
    let revived =
        "..7..5...9...6.4.....1.....4.....2.6..8..6.5..6..3.9..3...2...9...7......7...8.1.";
    let pool = rayon::ThreadPoolBuilder::new().num_threads(9).build().unwrap();
    for (line, compared) in [(INKALA_2012, 0..12), (revived, 20..23)] {
        let (mut fast, mut plain) =
            (Rater::with_chains(Chains::default()), Rater::with_chains(Chains::plain()));
        let (mut marks, mut hardest) = (Marks::new(samples::puzzle(line).givens()), Se(0));
        for number in 0..compared.end {
            let step = pool.install(|| fast.next_step(&marks, Monitor::NONE)).unwrap();
            if compared.contains(&number) {
                assert_eq!(Ok(&step), plain.next_step(&marks, Monitor::NONE).as_ref());
                hardest = hardest.max(step.rating);
            }
            marks.apply(&step);
        }
        assert!(hardest >= ChainKind::Dynamic(2).base());
    }
}

#[test]
fn skipping_hopeless_chain_searches_changes_no_step() {
    let (mut fast, mut plain) = (Chains::default(), Chains::plain());
    let positions = samples::minimal_puzzles(200).iter().flat_map(path).collect::<Vec<_>>();
    for (marks, _) in positions.iter().filter(|(_, step)| step.rating >= XCycle.base()) {
        for kind in [ChainKind::Simple, ChainKind::Multiple] {
            assert_eq!(
                fast.all(kind, marks, Monitor::NONE).unwrap(),
                plain.all(kind, marks, Monitor::NONE).unwrap()
            );
            assert_eq!(
                fast.best(kind, marks, Monitor::NONE).unwrap(),
                plain.all(kind, marks, Monitor::NONE).unwrap().first().cloned()
            );
        }
    }
    let marks = Marks::new(samples::puzzle(INKALA_2012).givens());
    assert_eq!(
        fast.all(ChainKind::Dynamic(3), &marks, Monitor::NONE).unwrap(),
        plain.all(ChainKind::Dynamic(3), &marks, Monitor::NONE).unwrap()
    );
}

#[test]
fn a_level_is_the_first_that_solves_step_by_step_in_any_isomorph() {
    let mut random = samples::random("levels");
    for puzzle in samples::minimal_puzzles(500) {
        let mut marks = Marks::new(&random.isomorph(puzzle.givens()));
        let plain = Level::ALL.iter().copied().find(|&level| {
            let mut order = up_to(level);
            random.shuffle(&mut order);
            while let Some(step) = order.iter().find_map(|&t| techniques::first(t, &marks)) {
                marks.apply(&step);
            }
            marks.is_solved()
        });
        assert_eq!(
            level(&(&puzzle).into()),
            plain.unwrap_or(Level::Extreme),
            "{}",
            puzzle.givens()
        );
    }
}

#[test]
fn ratings_equal_those_of_sudoku_explainer() {
    for line in
        include_str!("../../../../tests/data/se.txt").lines().filter(|l| !l.starts_with('#'))
    {
        let (grid, expected) = line.split_once(' ').unwrap();
        assert_eq!(rate(&samples::puzzle(grid)).to_string(), expected, "{grid}");
    }
}

#[test]
fn a_limit_gives_a_lower_bound_and_no_rating() {
    let puzzle = samples::puzzle(INKALA_2012);
    let se =
        |mut rater: Rater, monitor| rater.rate(&(&puzzle).into(), monitor).map(|rating| rating.se);
    assert_eq!(se(Rater::new(), Monitor::NONE.cancel_when(&|| true)), AtLeast(Nishio.base()));
    assert_eq!(se(Rater::new().ceiling(Se(80)), Monitor::NONE), AtLeast(DynamicChains.base()));
}
