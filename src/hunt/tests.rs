use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::names::Named;
use crate::samples::{self, INKALA_2012};

/// The state without its clocks and counters.
fn without_clocks(hunt: &Hunt) -> String {
    let finds: Vec<_> = hunt.finds().iter().map(|find| (find.puzzle, find.round)).collect();
    serde_json::to_string(&(&hunt.state.islands, finds)).unwrap()
}

fn hunted(seed: &str, objective: Objective) -> Hunt {
    let mut hunt = Hunt::new(seed, objective);
    hunt.round();
    hunt
}

#[test]
fn threads_interruptions_and_checkpoints_change_nothing() {
    for objective in [Objective::Score, Objective::Se] {
        let mut whole = hunted("3", objective);
        let saved = serde_json::to_string(&whole.state).unwrap();
        whole.round();
        let mut cut = Hunt::from(serde_json::from_str::<State>(&saved).unwrap());
        let calls = AtomicU32::new(0);
        let is_over = || calls.fetch_add(1, Ordering::Relaxed) > 1000;
        assert!(cut.round_with(Monitor::NONE.cancel_when(&is_over)).is_err());
        rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap().install(|| cut.round());
        assert!(without_clocks(&cut) == without_clocks(&whole), "{objective:?}");
    }
}

#[test]
fn finds_are_minimal_rated_in_order_and_unlike() {
    let hunt = hunted("1", Objective::Score);
    assert!(hunt.finds().len() > 20 && hunt.finds().is_sorted_by(|a, b| a.score >= b.score));
    let mut families = std::collections::BTreeSet::new();
    for Leader { puzzle: grid, se, .. } in hunt.state.finds() {
        let puzzle = Puzzle::new(*grid).unwrap();
        assert!(grid.filled().iter().all(|clue| Puzzle::new(grid.without(clue)).is_err()));
        assert!(families.insert(canonical(puzzle.solution())) && crate::rate(&puzzle).se == *se);
    }
}

#[test]
fn inputs_and_their_isomorphs_are_no_new_finds() {
    let input = samples::puzzle(INKALA_2012);
    let turned = samples::random("input").isomorph(input.givens());
    let inputs = vec![Puzzle::new(turned).unwrap()];
    let mut hunt = Hunt::start(Request { inputs, ..Request::default() }).unwrap();
    hunt.round();
    let [find] = hunt.state.finds() else { panic!("{:?}", hunt.finds()) };
    assert_eq!((find.puzzle, find.origin.name()), (canonical(input.givens()), "input"));
    let mut merged = Hunt::new("merged", Objective::Score);
    assert!(merged.merge(&hunt).is_ok() && merged.state.inputs.origin(&turned).name() == "input");
    let easy = samples::puzzle(samples::SHOWPIECE);
    assert_eq!(hunt.state.inputs.origin(easy.givens()).name(), "new");
}

#[test]
fn merging_depends_on_neither_order_nor_repeats() {
    let hunts = ["a", "b"].map(|seed| hunted(seed, Objective::Score));
    let merged = |order: &[usize]| {
        let mut merged = Hunt::new("merged", Objective::Score);
        assert!(order.iter().all(|&n| merged.merge(&hunts[n]).is_ok()));
        serde_json::to_string(&merged.state).unwrap()
    };
    assert!(merged(&[0, 1]) == merged(&[1, 0, 1]));
    assert!(Hunt::new("merged", Objective::Se).merge(&hunts[0]).is_err());
}

#[cfg(feature = "files")]
#[test]
fn a_version_1_folder_opens_whole_and_goes_on() {
    let dir = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/hunt-v1");
    let mut hunt = Hunt::load(&dir, |warning| panic!("{warning}")).unwrap();
    let board = std::fs::read_to_string(SavedHunt::leaderboard_in(&dir)).unwrap();
    let listed = board.lines().filter(|line| !line.starts_with('#')).map(|line| &line[..81]);
    assert!(listed.eq(hunt.finds().iter().map(|find| find.puzzle.to_string())));
    let (rounds, best) = (hunt.state.tally.rounds, hunt.finds()[0].score);
    hunt.round();
    assert!(hunt.state.tally.rounds == rounds + 1 && hunt.finds()[0].score >= best);
}
