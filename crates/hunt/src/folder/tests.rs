use std::time::Duration;

use engine::samples::{self, INKALA_2012};
use engine::{Grid, Monitor};

use super::*;
use crate::{Request, SavedHunt, Until};

fn copy_of_fixture(name: &str) -> tempfile::TempDir {
    let copy = tempfile::tempdir().unwrap();
    samples::copy_fixture(name, copy.path());
    copy
}

fn never(warning: Warning) {
    panic!("{warning}");
}

fn run_to(rounds: u64, dir: &Path, request: Request) -> SavedHunt {
    let mut saved = SavedHunt::open(dir, request, never).unwrap();
    saved.run(Until { rounds: Some(rounds), time: None }, Monitor::NONE, |_| (), never).unwrap();
    saved
}

fn listed(path: &Path) -> Vec<Grid> {
    let text = fs::read_to_string(path).unwrap();
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| line[..81].parse().unwrap())
        .collect()
}

fn leaders(hunt: &Hunt) -> Vec<Grid> {
    hunt.finds().into_iter().map(|find| find.puzzle).collect()
}

fn keeping(seed: &str) -> Request {
    Request { seed: Some(seed.into()), keep: Some(500.0), ..Request::default() }
}

#[test]
fn a_folder_of_each_version_opens_whole_and_goes_on() {
    for fixture in ["hunt-v1", "hunt-v2", "hunt-v3"] {
        let copy = copy_of_fixture(fixture);
        let hunt = Hunt::load(copy.path(), never).unwrap();
        assert_eq!(listed(&copy.path().join(LEADERBOARD)), leaders(&hunt));
        drop(run_to(hunt.tally().rounds + 1, copy.path(), Request::default()));
        let later = Hunt::load(copy.path(), never).unwrap();
        assert!(later.finds()[0].score >= hunt.finds()[0].score);
        assert!(later.finds().iter().all(|find| find.ed.is_some() && find.depth.is_some()));
    }
}

#[test]
fn version_2_has_its_finds_and_known_puzzles() {
    let copy = copy_of_fixture("hunt-v2");
    let mut hunt = Hunt::load(copy.path(), never).unwrap();
    assert!(hunt.kept_count() > Some(0) && hunt.take_kept() == listed(&copy.path().join(FINDS)));
    assert!(hunt.known.contains(samples::puzzle(INKALA_2012).givens()));
}

#[test]
fn version_3_has_its_settings_its_ratings_and_its_twins() {
    let copy = copy_of_fixture("hunt-v3");
    let hunt = Hunt::load(copy.path(), never).unwrap();
    assert!(hunt.to_string().contains("symmetry rotate, minimal"), "{hunt}");
    assert!(
        hunt.kept.latest.iter().all(|find| find.rating.is_some() && find.is_minimal == Some(true))
    );
    assert_eq!(hunt.kept.latest.len(), listed(&copy.path().join(FINDS)).len());
    // It differs from the known puzzle by a swap.
    let twin = "1.5.4386.4.2..59....8...45.9.6.315.4..4...1..3.17546.9..93..24...74..39.843529716";
    assert!(hunt.known.contains(&twin.parse().unwrap()));
}

#[test]
fn a_search_of_another_version_is_dropped_and_nothing_else() {
    let copy = copy_of_fixture("hunt-v2");
    let (before, path) = (Hunt::load(copy.path(), never).unwrap(), copy.path().join(CURRENT));
    let text = fs::read_to_string(&path).unwrap();
    let (own, _) = text.split_once(r#""search":"#).unwrap();
    fs::write(&path, format!(r#"{own}"search":{{"version":999,"all":"new"}}}}"#)).unwrap();
    let after = Hunt::load(copy.path(), never).unwrap();
    assert_eq!((after.to_string(), after.finds()), (before.to_string(), before.finds()));
}

#[test]
fn a_kill_between_the_finds_and_the_checkpoint_loses_and_doubles_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [checkpoint, finds] = [CURRENT, FINDS].map(|name| folder.path().join(name));
    drop(run_to(0, folder.path(), keeping("1")));
    let earlier = fs::read(&checkpoint).unwrap();
    drop(run_to(1, folder.path(), Request::default()));
    let whole = fs::read(&finds).unwrap();
    assert!(listed(&finds).len() > 20);

    fs::write(&checkpoint, earlier).unwrap();
    fs::write(&finds, &whole[..whole.len() / 2]).unwrap();
    fs::remove_file(folder.path().join(LEADERBOARD)).unwrap();
    drop(run_to(1, folder.path(), Request::default()));
    assert!(fs::read(&finds).unwrap() == whole);
}

#[test]
fn a_merge_has_all_finds_and_known_puzzles_in_any_order() {
    let folder = tempfile::tempdir().unwrap();
    let [a, ab, ba] = ["a", "ab", "ba"].map(|name| folder.path().join(name));
    let fixture = copy_of_fixture("hunt-v2");
    let b = fixture.path().to_path_buf();
    drop(run_to(1, &a, keeping("a")));
    SavedHunt::merge(&ab, &[a.clone(), b.clone()], never).unwrap();
    for _ in 0..2 {
        SavedHunt::merge(&ba, &[b.clone(), a.clone(), b.clone()], never).unwrap();
    }
    let merged = listed(&ab.join(FINDS));
    assert_eq!(merged, listed(&ba.join(FINDS)));
    assert!(
        [a, b].iter().flat_map(|dir| listed(&dir.join(FINDS))).all(|one| merged.contains(&one))
    );
    assert!(Hunt::load(&ab, never).unwrap().known.contains(samples::puzzle(INKALA_2012).givens()));
}

#[test]
fn a_bar_may_come_later_and_takes_the_leaders_so_far() {
    let copy = copy_of_fixture("hunt-v1");
    let saved = run_to(0, copy.path(), Request { keep: Some(100.0), ..Request::default() });
    let above = saved.hunt().finds().iter().filter(|find| find.score >= 100.0).count();
    assert!(above > 0 && listed(&copy.path().join(FINDS)) == leaders(saved.hunt())[..above]);
}

#[test]
fn a_round_that_does_not_end_holds_up_no_save() {
    let folder = tempfile::tempdir().unwrap();
    let mut saved = SavedHunt::open(folder.path(), Request::default(), never).unwrap();
    let previous = folder.path().join(PREVIOUS);
    let waits_for_a_second_save = || {
        for _ in (0..6000).take_while(|_| !previous.exists()) {
            std::thread::sleep(Duration::from_millis(10));
        }
        assert!(previous.exists());
        true
    };
    let monitor = Monitor::NONE.cancel_when(&waits_for_a_second_save);
    saved.run(Until::default(), monitor, |_| (), never).unwrap();
    assert_eq!(saved.hunt().tally().rounds, 0);
}
