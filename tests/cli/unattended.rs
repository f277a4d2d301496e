//! Runs that nobody watches: signals, and output that has to flow before the end.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::*;

fn signal(child: &Child, name: &str) {
    let sent = Command::new("sh").arg("-c").arg(format!("kill -{name} {}", child.id())).status();
    assert!(sent.unwrap().success());
}

#[test]
fn a_hunt_that_ignores_hang_ups_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let script = "trap '' HUP; exec \"$0\" hunt --seed 1 --rounds 1 --dir .";
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_ninefold")]).current_dir(&folder);
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(messages.next().unwrap().starts_with("starting"));
    signal(&child, "HUP");
    assert!(
        messages.filter(|line| line.contains("and 1 round")).count() == 1
            && child.wait().unwrap().success()
    );
}

#[test]
fn an_interrupted_run_keeps_its_rows_and_says_where() {
    for options in [&[][..], &["--sort", "se"]] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = program();
        command.args(["rate", "-o", "rated.csv"]).args(options).current_dir(&folder);
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        writeln!(input, "{SHOWPIECE}").unwrap();
        let has_row =
            |file: fs::DirEntry| fs::read_to_string(file.path()).unwrap().contains(SHOWPIECE);
        while !fs::read_dir(&folder).unwrap().flatten().any(has_row) {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(Duration::from_millis(5));
        }
        signal(&child, "INT");
        let done = child.wait_with_output().unwrap();
        assert_eq!(done.status.code(), Some(130));
        assert!(String::from_utf8_lossy(&done.stderr).contains("rated.partial.csv"));
        let kept = fs::read_to_string(folder.path().join("rated.partial.csv")).unwrap();
        assert_eq!(kept, run("rate -f csv", SHOWPIECE).out);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn solutions_flow_before_they_are_counted() {
    for format in ["line", "text", "json"] {
        let mut command = program();
        command.args([
            "solve",
            "--all",
            "--limit",
            "1000000000000000",
            "-f",
            format,
            &".".repeat(81),
        ]);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 10_000]).unwrap();
        assert!(child.wait().unwrap().success());
    }
    let many = run("solve --all --limit 100001 -f json", &".".repeat(81)).records().remove(0);
    assert_eq!((&many["count"], &many["more"]), (&100_001.into(), &true.into()));
    assert_eq!(many["solutions"].as_array().unwrap().len(), 100_001);
}

#[test]
fn finds_are_saved_without_a_checkpoint_and_not_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    run_in(folder.path(), "hunt --seed 1 --rounds 0 --dir .", "");
    // The limit on a file's size lets a leaderboard through, but no checkpoint with pools in it.
    let script = "trap '' XFSZ; ulimit -f 400; exec \"$0\" hunt --rounds 1 --dir .";
    let mut command = Command::new("sh");
    command.args(["-c", script, env!("CARGO_BIN_EXE_ninefold")]).current_dir(&folder);
    assert_eq!(command.output().unwrap().status.code(), Some(2));
    let finds = read("hardest.txt");
    assert!(finds.contains("# No. 1\n"));
    assert!(run_in(folder.path(), "hunt --rounds 0 --dir .", "").err.contains("hardest.later.txt"));
    assert_eq!(read("hardest.later.txt"), finds);
}
