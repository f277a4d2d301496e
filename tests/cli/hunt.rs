use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};

use super::*;

/// A copy of the version 1 fixture in `output/hunt`.
fn with_saved_hunt() -> (tempfile::TempDir, std::path::PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let dir = folder.path().join("output/hunt");
    fs::create_dir_all(&dir).unwrap();
    for file in
        fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/hunt-v1")).unwrap().flatten()
    {
        fs::copy(file.path(), dir.join(file.file_name())).unwrap();
    }
    (folder, dir)
}

/// Returns once the hunt holds its lock and catches signals.
fn started_in(folder: &Path) -> Child {
    let mut child =
        program().arg("hunt").current_dir(folder).stderr(Stdio::piped()).spawn().unwrap();
    BufReader::with_capacity(1, child.stderr.as_mut().unwrap())
        .read_line(&mut String::new())
        .unwrap();
    child
}

#[test]
fn a_hunt_writes_its_finds_hardest_first() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "hunt --seed 1 --rounds 1 --method dig", "").code, 0);
    let rated = run_in(folder.path(), "rate output/hunt/hardest.txt -f json", "").records();
    assert!(rated.iter().map(|record| record["score"].as_f64().unwrap()).rev().is_sorted());
    assert_eq!(rated[1]["name"], "No. 2");
}

#[test]
fn other_options_and_a_second_hunt_are_refused() {
    let (folder, _) = with_saved_hunt();
    let conflict = run_in(folder.path(), "hunt --seed other --objective se --from -", INKALA);
    assert!(
        conflict.code == 2 && conflict.err.contains("--seed fixture and --objective score"),
        "{}",
        conflict.err
    );
    let mut first = started_in(folder.path());
    let second = run_in(folder.path(), "hunt", "");
    first.kill().and(first.wait()).unwrap();
    assert!(second.code == 2 && second.err.contains("another hunt is running"), "{}", second.err);
}

#[cfg(unix)]
#[test]
fn a_signal_saves_and_says_how_to_go_on() {
    let (folder, _) = with_saved_hunt();
    let child = started_in(folder.path());
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -TERM {}", child.id())])
        .status()
        .unwrap();
    let done = child.wait_with_output().unwrap();
    assert!(done.status.success() && String::from_utf8(done.stderr).unwrap().contains("to resume"));
}

#[test]
fn a_damaged_checkpoint_is_kept_and_the_previous_one_used() {
    let (folder, dir) = with_saved_hunt();
    let damaged =
        fs::read_to_string(dir.join("checkpoint.json")).unwrap().replacen("fixture", "fixtura", 1);
    fs::copy(dir.join("checkpoint.json"), dir.join("checkpoint.previous.json")).unwrap();
    fs::write(dir.join("checkpoint.json"), &damaged).unwrap();
    let done = run_in(folder.path(), "hunt --rounds 1", "");
    assert!(
        done.code == 0 && done.err.contains("checksum") && done.err.contains("seed fixture"),
        "{}",
        done.err
    );
    assert!(fs::read_to_string(dir.join("checkpoint.damaged-1.json")).unwrap() == damaged);
}

#[test]
fn what_cannot_be_resumed_is_never_overwritten() {
    for (checkpoint, message) in [
        (Some("{\"version\":4}"), "version 4"),
        (Some("{\"ver"), "is damaged"),
        (None, "no checkpoint"),
    ] {
        let (folder, dir) = with_saved_hunt();
        fs::remove_file(dir.join("checkpoint.json")).unwrap();
        checkpoint.inspect(|text| fs::write(dir.join("checkpoint.json"), text).unwrap());
        let board = fs::read(dir.join("hardest.txt")).unwrap();
        let done = run_in(folder.path(), "hunt --rounds 1", "");
        assert!(done.code == 2 && done.err.contains(message), "{}", done.err);
        assert_eq!(fs::read_to_string(dir.join("checkpoint.json")).ok().as_deref(), checkpoint);
        assert!(fs::read(dir.join("hardest.txt")).unwrap() == board);
    }
}

#[test]
fn a_missing_folder_does_not_sink_a_merge() {
    let (folder, _) = with_saved_hunt();
    let done = run_in(folder.path(), "hunt merge gone output/hunt output/hunt --dir all", "");
    assert!(done.code == 1 && done.err.contains("gone holds no hunt"), "{}", done.err);
    let board = |dir: &str| run_in(folder.path(), &format!("convert {dir}/hardest.txt"), "").out;
    assert_eq!(board("all"), board("output/hunt"));
}

#[test]
fn a_report_is_one_page_that_keeps_the_seed_as_text() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "hunt --seed <script> --rounds 1 --from -", INKALA);
    assert_eq!(run_in(folder.path(), "hunt report", "").code, 0);
    let page = fs::read_to_string(folder.path().join("output/hunt/report.html")).unwrap();
    assert_eq!((page.matches("<svg").count(), page.matches("<script").count()), (2, 0));
    assert!(page.contains("seed &lt;script&gt;") && page.contains("<td>input</td>"));
    assert!(page.contains("and 1 round.") && page.matches("<circle").count() == 2);
    assert_eq!((page.matches(">Copy<").count(), page.matches(">Play<").count()), (2, 2));
}

#[test]
fn kept_finds_are_a_list_of_puzzles_that_another_hunt_can_leave_out() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &str| run_in(folder.path(), command, "");
    let first = run("hunt --seed 1 --rounds 1 --keep 500.. --dir a");
    let kept = run("convert a/finds.txt --dedupe").lines().len();
    assert!(kept > 20 && first.err.contains(&format!("kept {kept} finds in a")), "{}", first.err);
    let second = run("hunt --seed 1 --rounds 1 --keep 500 --dir b --known a/finds.txt");
    assert!(second.err.contains("kept 0 finds"), "{}", second.err);
    let late = run("hunt --rounds 1 --dir a --known a/hardest.txt");
    assert!(late.err.contains("warning: the known puzzles include 100 of"), "{}", late.err);
    assert!(!second.err.contains("warning"), "{}", second.err);
    assert_eq!(run("hunt --rounds 0 --dir c --known b/finds.txt --known a").code, 0);
}

#[test]
fn options_that_cannot_be_met_start_no_hunt() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cut.txt"), &INKALA[..80]).unwrap();
    fs::write(folder.path().join("finds.txt"), INKALA).unwrap();
    for (options, message) in [
        ("--keep 9..10", "no highest"),
        ("--keep 117.. --objective se", "no bar for the objective se"),
        ("--keep 11.5.. --objective depth", "whose bars go to 4"),
        ("--keep 500..", "finds.txt is damaged: line 1"),
        ("--known cut.txt", "--known has records that cannot be read"),
        ("--symmetry rotate --from finds.txt", "leave it out of --from"),
    ] {
        let done = run_in(folder.path(), &format!("hunt --rounds 1 --dir . {options}"), "");
        assert!(done.code == 2 && done.err.contains(message), "{}", done.err);
        assert!(!folder.path().join("checkpoint.json").exists());
    }
    assert_eq!(fs::read_to_string(folder.path().join("finds.txt")).unwrap(), INKALA);
}

#[test]
fn a_list_of_finds_that_was_cut_short_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let hunt = |rest: &str| run_in(folder.path(), &format!("hunt --dir h {rest}"), "").err;
    hunt("--seed 1 --method dig --keep 30.. --rounds 1");
    assert!(!hunt("--rounds 1").contains("warning"));
    let path = folder.path().join("h/finds.txt");
    let whole = fs::read_to_string(&path).unwrap();
    fs::write(&path, whole.split_inclusive('\n').take(4).collect::<String>()).unwrap();
    assert!(hunt("--rounds 1").contains("finds that were saved in it"));
}

#[test]
fn a_bar_that_is_meant_for_another_objective_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let hunt =
        |rest: &str| run_in(folder.path(), &format!("hunt --rounds 0 --keep 11.5.. {rest}"), "");
    let unclear = hunt("--dir a");
    assert!(unclear.code == 2 && unclear.err.contains("--objective se"), "{}", unclear.err);
    assert_eq!(
        [hunt("--dir b --objective se").code, hunt("--dir c --objective score").code],
        [0, 0]
    );
}

#[test]
fn a_pattern_that_gives_nothing_gets_advice() {
    let folder = tempfile::tempdir().unwrap();
    let sparse: String = (0..81)
        .map(|cell| if cell % 9 == cell / 9 || cell % 9 + cell / 9 == 8 { 'x' } else { '.' })
        .collect();
    let done = run_in(
        folder.path(),
        &format!("hunt --seed 1 --time 1s --threads 1 --pattern {sparse}"),
        "",
    );
    assert!(done.err.contains("these 17 cells") && done.err.contains("--from"), "{}", done.err);
}

#[test]
fn a_note_in_the_leaderboard_is_not_lost() {
    let folder = tempfile::tempdir().unwrap();
    let hunt = || run_in(folder.path(), "hunt --dir . --seed 1 --method dig --rounds 1", "").err;
    hunt();
    assert!(!hunt().contains("warning"));
    let path = folder.path().join("hardest.txt");
    fs::write(&path, fs::read_to_string(&path).unwrap() + "# my note\n").unwrap();
    assert!(hunt().contains("hardest.later.txt"));
    assert!(
        fs::read_to_string(folder.path().join("hardest.later.txt")).unwrap().contains("my note")
    );
}
