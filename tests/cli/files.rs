//! No run destroys a file, or loses what it has finished.

use std::fs;

use super::*;

#[test]
fn a_failed_run_leaves_the_old_file_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.txt"), SHOWPIECE).unwrap();
    let failures = [
        ("generate --seed 1 --clues 17 --max-tries 5 -o old.txt", 2),
        ("convert old.txt -o old.txt", 2),
        ("solve - -o old.txt", 1),
    ];
    for (arguments, code) in failures {
        assert_eq!(run_in(folder.path(), arguments, "no puzzle").code, code, "{arguments}");
        assert_eq!(fs::read_to_string(folder.path().join("old.txt")).unwrap(), SHOWPIECE);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn files_behind_the_standard_streams_are_not_replaced() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{SHOWPIECE}\n")).unwrap();
    let open = || fs::File::options().read(true).append(true).open(&file).unwrap();
    let over_input = program().args(["convert", "-o"]).arg(file.path()).stdin(open()).output();
    assert_eq!(over_input.unwrap().status.code(), Some(2));
    program().args(["convert", INKALA, "-o", "/dev/stdout"]).stdout(open()).status().unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), format!("{SHOWPIECE}\n{INKALA}\n"));
}

#[cfg(unix)]
#[test]
fn an_input_is_known_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let (here, own) = (folder.path(), folder.path().join("a.txt"));
    fs::write(&own, format!("{SHOWPIECE} note\n")).unwrap();
    fs::hard_link(&own, here.join("hard.txt")).unwrap();
    std::os::unix::fs::symlink(&own, here.join("soft.txt")).unwrap();
    for command in ["convert", "solve", "rate", "explain", "hint"] {
        for name in ["x/../a.txt", "hard.txt", "soft.txt"] {
            let done = run_in(here, &format!("{command} a.txt -o {name}"), "");
            assert!(done.code == 2 && done.err.contains("also an input"), "{command} {name}");
        }
        let end = fs::File::options().append(true).open(&own).unwrap();
        assert_eq!(
            program().arg(command).arg(&own).stdout(end).output().unwrap().status.code(),
            Some(2)
        );
    }
    assert_eq!(fs::read_to_string(&own).unwrap(), format!("{SHOWPIECE} note\n"));
    assert!(!here.join("x").exists());
}

#[test]
fn the_files_of_a_hunt_are_no_place_for_its_report() {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir("tests/data/hunt-v1").unwrap().flatten() {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    fs::write(folder.path().join("hardest.txt"), SHOWPIECE).unwrap();
    fs::write(folder.path().join("lock"), "").unwrap();
    assert_eq!(run_in(folder.path(), "hunt report . -o checkpoint.json", "").code, 2);
    for arguments in ["hunt report . -o lock", "rate . -o hardest.txt", "rate . -o checkpoint.json"]
    {
        assert!(run_in(folder.path(), arguments, "").err.contains("also an input"), "{arguments}");
    }
    assert_eq!(run_in(folder.path(), "hunt --threads 1 --dir . report", "").code, 0);
}

#[cfg(unix)]
#[test]
fn read_only_files_and_dangling_links_are_refused() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (kept, link) = (folder.path().join("kept.txt"), folder.path().join("link.txt"));
    fs::write(&kept, "mine").unwrap();
    fs::set_permissions(&kept, fs::Permissions::from_mode(0o444)).unwrap();
    symlink("gone.txt", &link).unwrap();
    for (name, cause) in [("kept.txt", "read-only"), ("link.txt", "a link to gone.txt")] {
        let done = run_in(folder.path(), &format!("convert -o {name}"), SHOWPIECE);
        assert!(done.code == 2 && done.err.contains(cause), "{}", done.err);
    }
    assert!(link.is_symlink() && fs::read_to_string(&kept).unwrap() == "mine");
}

#[test]
fn a_failure_keeps_the_puzzles_before_it() {
    let folder = tempfile::tempdir().unwrap();
    let done = run_in(
        folder.path(),
        "generate --seed 1 --level expert --count 300 --max-tries 100 -o a.txt",
        "",
    );
    assert!(done.code == 2 && done.err.contains("a.partial.txt"), "{}", done.err);
    let kept = fs::read_to_string(folder.path().join("a.partial.txt")).unwrap();
    assert_eq!(kept, run("generate --seed 1 --level expert --count 184", "").out);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn generate_writes_the_files_of_other_programs_with_as_many_puzzles_as_they_hold() {
    let folder = tempfile::tempdir().unwrap();
    for (file, count, fits) in
        [("a.sdk", 1, true), ("b.sdk", 2, false), ("c.ss", 2, false), ("d.opensudoku", 2, true)]
    {
        let generate = format!("generate --seed 1 --count {count}");
        let made = run_in(folder.path(), &format!("{generate} -o {file}"), "");
        assert_eq!([made.code == 0, folder.path().join(file).exists()], [fits; 2], "{file}");
        if fits {
            assert_eq!(
                run_in(folder.path(), &format!("convert {file}"), "").out,
                run(&generate, "").out
            );
        }
    }
}

#[test]
fn the_true_cause_is_named_before_any_work() {
    let endless = "generate --seed 1 --clues 17 --max-tries 1000000000000 -o a.pdf";
    let cases = [
        ("rate class-4b:medum:1".to_string(), "\"medum\" is not a level"),
        (format!("hint {SHOWPIECE} --entries 238495"), "6 cells, not 81"),
        (format!("{endless} --per-page 6 --paper a5 --large-print"), "cells would be under"),
        (format!("{endless} --kdp"), "the printer takes books of 24"),
    ];
    for (arguments, cause) in cases {
        let done = run_in(tempfile::tempdir().unwrap().path(), &arguments, "");
        assert!(done.code != 0 && done.err.contains(cause), "{arguments}: {}", done.err);
    }
    assert_eq!(run("rate --level any -f line", SHOWPIECE).out, run("rate -f line", SHOWPIECE).out);
}
