use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use engine::samples::{self, INKALA_2012, LOKI, SHOWPIECE};
use engine::{CluePattern, Grid, Monitor, Puzzle, Shuffler, Symmetry, Weights, canonical, classic};

use super::*;

/// The state without its clocks and counters.
fn without_clocks(hunt: &Hunt) -> String {
    serde_json::to_string(&(&hunt.search, hunt.finds())).unwrap()
}

fn after(rounds: u64, request: Request) -> Hunt {
    let mut hunt = Hunt::start(request).unwrap();
    (0..rounds).for_each(|_| hunt.round());
    hunt
}

fn for_objective(seed: &str, objective: Objective) -> Request {
    Request { seed: Some(seed.into()), objective: Some(objective), ..Request::default() }
}

fn disguised(line: &str) -> Puzzle {
    Puzzle::new(Shuffler::new("input").shuffle(samples::puzzle(line).givens())).unwrap()
}

fn is_minimal(puzzle: &Puzzle) -> bool {
    puzzle.minimised().as_ref() == Some(puzzle)
}

fn expanded(puzzle: &Puzzle) -> Grid {
    puzzle.expanded().unwrap().givens().clone()
}

fn filled(grid: &Grid) -> classic::CellSet {
    grid.classic().unwrap().filled()
}

#[test]
fn threads_interruptions_and_checkpoints_change_nothing() {
    for objective in [Objective::Score, Objective::Se, Objective::ManyClues] {
        let mut whole = after(1, for_objective("3", objective));
        let saved = serde_json::to_string(&(&whole.record, &whole.search)).unwrap();
        whole.round();
        let (record, search) = serde_json::from_str(&saved).unwrap();
        let mut cut = Hunt::of(record, search);
        let calls = AtomicU32::new(0);
        let is_over = || calls.fetch_add(1, Ordering::Relaxed) > 100;
        assert!(cut.round_with(Monitor::NONE.cancel_when(&is_over)).is_err());
        rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap().install(|| cut.round());
        assert!(without_clocks(&cut) == without_clocks(&whole), "{objective:?}");
    }
}

#[test]
fn finds_are_minimal_rated_in_order_and_unlike() {
    let finds = after(1, for_objective("1", Objective::Score)).finds();
    assert!(finds.len() > 20 && finds.is_sorted_by(|a, b| a.score >= b.score));
    let mut families = BTreeSet::new();
    for Find { puzzle: grid, se, ep, ed, depth, .. } in finds {
        let puzzle = Puzzle::new(grid).unwrap();
        assert!(is_minimal(&puzzle) && families.insert(canonical(puzzle.solution())));
        let rating = engine::rate(&puzzle);
        assert_eq!((se, ep, ed), (rating.se, Some(rating.ep), Some(rating.ed)));
        assert_eq!(depth, engine::depth(&puzzle, Monitor::NONE).exact());
    }
}

#[test]
fn kept_finds_reach_the_bar_once_each_unless_they_are_known() {
    let request = Request { keep: Some(300.0), ..Request::default() };
    let mut hunt = after(1, request.clone());
    let kept = hunt.take_kept();
    let forms: BTreeSet<Grid> = kept.iter().map(canonical).collect();
    let score =
        |grid: &Grid| engine::score(&Puzzle::new(grid.clone()).unwrap(), Weights::default()).value;
    assert!(kept.len() > 100 && forms.len() == kept.len() && hunt.take_kept().is_empty());
    assert!(kept.iter().all(|grid| score(grid) >= 300.0));
    assert!(hunt.finds().iter().all(|find| find.score < 300.0 || forms.contains(&find.puzzle)));

    let (mut shuffler, mut known) = (Shuffler::new("known"), Known::default());
    let twin = |grid: &Grid| shuffler.shuffle(&expanded(&Puzzle::new(grid.clone()).unwrap()));
    known.add(&kept[1..].iter().map(twin).collect::<Vec<Grid>>());
    let mut again = after(1, Request { known: known.clone(), ..request });
    assert!(again.finds().iter().all(|find| !known.contains(&find.puzzle)));
    assert_eq!(
        again.take_kept(),
        Vec::from_iter(Some(kept[0].clone()).filter(|one| !known.contains(one)))
    );
}

#[test]
fn each_objective_ranks_and_keeps_by_its_own_measure() {
    let rating = |puzzle: &Puzzle| engine::rate(puzzle);
    let clues = |puzzle: &Puzzle| puzzle.givens().clues() as f64;
    let bxb = |puzzle: &Puzzle| engine::bxb(puzzle, Monitor::NONE).map_or(0, |own| own.at_least());
    let cases = [
        (Objective::FewClues, 19.0, &clues as &dyn Fn(&Puzzle) -> f64),
        (Objective::ManyClues, 31.0, &clues),
        (Objective::Ep, 2.0, &|puzzle| rating(puzzle).ep.into()),
        (Objective::Ed, 2.0, &|puzzle| rating(puzzle).ed.into()),
        (Objective::Bxb, 1.0, &|puzzle| bxb(puzzle).into()),
    ];
    for (objective, bar, measure) in cases {
        let mut hunt = after(2, Request { keep: Some(bar), ..for_objective("1", objective) });
        let merit = |grid: &Grid| {
            let puzzle = Puzzle::new(grid.clone()).unwrap();
            assert!(is_minimal(&puzzle), "{objective} {grid}");
            objective.merit(measure(&puzzle))
        };
        let merits = Vec::from_iter(hunt.finds().iter().take(8).map(|find| merit(&find.puzzle)));
        assert!(merits.is_sorted_by(|a, b| a >= b), "{objective} {merits:?}");
        let kept = hunt.take_kept();
        assert!(!kept.is_empty(), "{objective}");
        assert!(kept.iter().take(8).all(|grid| merit(grid) >= objective.merit(bar)), "{objective}");
    }
}

#[test]
fn a_twin_by_a_swap_is_known_and_has_no_place_beside_its_twin() {
    let [one, twin] = classic::samples::twins().map(Puzzle::from);
    let mut known = Known::default();
    known.add(&[one.givens().clone()]);
    assert!(
        known.contains(twin.givens()) && canonical(one.solution()) != canonical(twin.solution())
    );
    let hunt = after(1, Request { inputs: vec![one, twin], ..Request::default() });
    assert_eq!((hunt.tally().judged, hunt.finds().len()), (2, 1));
}

#[test]
fn on_a_pattern_finds_may_have_to_be_minimal() {
    let cells = filled(&expanded(&samples::puzzle(INKALA_2012)))
        | filled(samples::puzzle(SHOWPIECE).givens());
    let pattern =
        Some(CluePattern(cells.iter().step_by(3).fold(cells, |cells, cell| cells.without(cell))));
    let request = |minimal| Request {
        pattern,
        minimal,
        keep: Some(1.0),
        ..for_objective("1", Objective::Se)
    };
    let [any, minimal] = [None, Some(true)].map(|minimal| {
        let kept = after(2, request(minimal)).take_kept().into_iter().flat_map(Puzzle::new);
        Vec::from_iter(kept.map(|puzzle| is_minimal(&puzzle)))
    });
    assert!(any.contains(&false) && !minimal.is_empty() && !minimal.contains(&false));
}

#[test]
fn any_grid_may_be_known() {
    let grids = [Grid::EMPTY, format!("{:.<81}", "77").parse().unwrap()];
    let mut known = Known::default();
    known.add(&grids);
    assert!(grids.iter().all(|grid| known.contains(grid)));
    assert!(!known.contains(samples::puzzle(SHOWPIECE).givens()));
}

#[test]
fn a_deep_puzzle_leads_to_others() {
    let inputs = vec![disguised(LOKI)];
    let request = Request { inputs, keep: Some(3.0), ..for_objective("1", Objective::Depth) };
    let mut hunt = after(8, request);
    let kept: Vec<Puzzle> = hunt.take_kept().into_iter().flat_map(Puzzle::new).collect();
    let positions: BTreeSet<Grid> = kept.iter().map(|p| canonical(&expanded(p))).collect();
    assert!(positions.len() > 5, "{}", positions.len());
    for puzzle in kept.iter().take(30) {
        assert!(engine::depth(puzzle, Monitor::NONE).exact() == Some(3) && is_minimal(puzzle));
    }
    assert!(hunt.finds().is_sorted_by(|a, b| (a.depth, a.se) >= (b.depth, b.se)));
}

#[test]
fn a_hunt_for_depth_keeps_what_it_has_not_rated_even_without_a_tridagon() {
    let (symmetry, keep) = (Some(Symmetry::Rotate), Some(1.0));
    let hunt = after(1, Request { symmetry, keep, ..for_objective("1", Objective::Depth) });
    let unrated = Vec::from_iter(hunt.kept.latest.iter().filter(|find| find.rating.is_none()));
    assert!(!unrated.is_empty());
    for find in unrated {
        let puzzle = Puzzle::new(find.puzzle.into()).unwrap();
        assert_eq!(engine::depth(&puzzle, Monitor::NONE).exact().map(f64::from), Some(find.value));
    }
}

#[test]
fn finds_keep_to_a_pattern_or_a_symmetry() {
    let cells = filled(samples::puzzle(SHOWPIECE).givens());
    let on_pattern = after(1, Request { pattern: Some(CluePattern(cells)), ..Request::default() });
    let mirrored = after(1, Request { symmetry: Some(Symmetry::Mirror), ..Request::default() });
    let is_mirrored = |find: &Find| {
        let clues = filled(&find.puzzle);
        clues.iter().all(|clue| Symmetry::Mirror.orbit(clue).is_within(clues))
    };
    assert!(on_pattern.best().is_some() && mirrored.best().is_some());
    assert!(on_pattern.finds().iter().all(|find| filled(&find.puzzle) == cells));
    assert!(mirrored.finds().iter().all(is_mirrored));
    assert!(Hunt::new("free", Objective::Score).merge(&mirrored).is_err());
}

#[test]
fn what_no_puzzle_can_meet_is_refused() {
    let pattern = Some(CluePattern(filled(samples::puzzle(SHOWPIECE).givens())));
    let inputs = vec![samples::puzzle(INKALA_2012)];
    for request in [
        Request { pattern: Some(CluePattern(classic::CellSet::EMPTY)), ..Request::default() },
        Request { pattern, symmetry: Some(Symmetry::Mirror), ..Request::default() },
        Request { pattern, inputs, ..Request::default() },
        Request { keep: Some(1000.0), ..for_objective("1", Objective::Se) },
        Request { keep: Some(11.7), ..for_objective("1", Objective::Depth) },
        Request { pattern, ..for_objective("1", Objective::FewClues) },
        Request { keep: Some(16.0), ..for_objective("1", Objective::FewClues) },
        Request { keep: Some(f64::NAN), ..Request::default() },
    ] {
        assert!(Hunt::start(request.clone()).is_err(), "{request:?}");
    }
}

#[test]
fn inputs_and_their_isomorphs_are_no_new_finds() {
    let input = disguised(INKALA_2012);
    let hunt = after(1, Request { inputs: vec![input.clone()], ..Request::default() });
    let [find] = &hunt.finds()[..] else { panic!("{:?}", hunt.finds()) };
    assert_eq!((&find.puzzle, find.origin), (&canonical(input.givens()), Origin::Input));
    let mut merged = Hunt::new("merged", Objective::Score);
    assert!(merged.merge(&hunt).is_ok() && merged.finds() == hunt.finds());
    assert_eq!(merged.record.inputs.origin(input.givens().classic().unwrap()), Origin::Input);
    assert_eq!(
        hunt.record.inputs.origin(classic::samples::puzzle(SHOWPIECE).givens()),
        Origin::New
    );
}

#[test]
fn the_most_promising_inputs_are_rated_first() {
    let (hard, mut inputs) = (disguised(INKALA_2012), samples::minimal_puzzles(1500));
    inputs.insert(700, hard.clone());
    let hunt = after(1, Request { inputs, ..for_objective("1", Objective::Se) });
    assert_eq!(hunt.best().unwrap().puzzle, canonical(hard.givens()));
    assert!(hunt.finds().len() <= 8);
}

#[test]
fn merging_depends_on_neither_order_nor_repeats_and_keeps_origins() {
    let first = after(1, for_objective("a", Objective::Score));
    let inputs = first.finds().into_iter().flat_map(|find| Puzzle::new(find.puzzle)).collect();
    let hunts = [first, after(2, Request { inputs, ..Request::default() })];
    let merged = |order: &[usize]| {
        let mut merged = Hunt::new("merged", Objective::Score);
        assert!(order.iter().all(|&n| merged.merge(&hunts[n]).is_ok()));
        assert!(merged.finds().iter().all(|find| find.origin != Origin::Input));
        serde_json::to_string(&merged.record).unwrap()
    };
    assert!(hunts[1].finds().iter().any(|find| find.origin == Origin::Input));
    assert!(merged(&[0, 1]) == merged(&[1, 0, 1]));
    assert!(Hunt::new("merged", Objective::Se).merge(&hunts[0]).is_err());
}
