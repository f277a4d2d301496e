use super::*;

#[test]
fn a_fresh_seed_is_shown_and_repeats_the_puzzle() {
    let first = run("generate", "");
    let seed = first.err.trim().strip_prefix("seed ").unwrap();
    assert_eq!(run(&format!("generate --seed {seed}"), "").out, first.out);
}

#[test]
fn an_id_gives_its_puzzle_again() {
    let made = run(
        "generate --seed -é:1 --start 9 --count 2 --symmetry quarter --clues 28..33 --se 2..5 -f json",
        "",
    );
    let record = &made.records()[1];
    let again = run(&format!("generate --id {} -f json", record["id"].as_str().unwrap()), "");
    assert_eq!(&again.records()[0], record);
}

#[test]
fn what_cannot_be_made_is_an_error() {
    let impossible = run("generate --seed 1 --clues 10..16", "");
    assert!(impossible.code == 2 && impossible.err.contains("fewer than 17 clues"));
    let rare = run("generate --seed 1 --clues 18 --max-tries 100", "");
    assert!(rare.code == 2 && rare.out.is_empty() && rare.err.contains("not found in 100 tries"));
}

#[test]
fn an_id_is_an_input_and_a_txt_file_keeps_names() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "convert 7:hard:1 -o one.txt", "").code, 0);
    let expected = run("generate --id 7:hard:1", "").out.replace('\n', "  # 7:hard:1\n");
    assert_eq!(std::fs::read_to_string(folder.path().join("one.txt")).unwrap(), expected);
}

#[test]
fn a_list_with_exceptions_may_be_longer_than_any_book() {
    use std::io::{BufRead, BufReader};
    let two = run("generate -s 1 -n 2", "");
    let mut command = program();
    command.args(["generate", "-s", "1", "-n", "200001", "--except", two.lines()[0]]);
    let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), two.lines()[1]);
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_class_list_is_read_once_and_so_may_come_through_a_pipe() {
    let (folder, list) = (tempfile::tempdir().unwrap(), "Name,Group\nAda,red\nBob,blue\n");
    let done = run_in(folder.path(), "generate --seed 1 --names /dev/stdin -o a.pdf", list);
    assert!(
        done.err.contains("the list has groups") && done.err.contains("for 2 pupils"),
        "{}",
        done.err
    );
}
