//! The program, run as a user runs it.

mod book;
mod collections;
mod convert;
mod daily;
mod data_sets;
mod defaults;
mod explain;
mod files;
mod generate;
mod hint;
mod hunt;
mod marks;
mod photos;
mod print;
mod rate;
#[cfg(unix)]
mod slurm;
mod solve;
mod text;
#[cfg(unix)]
mod unattended;
mod variants;

use std::path::Path;

use serde_json::Value;

const SHOWPIECE: &str =
    "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const TWO_SOLUTIONS: &str =
    "4186275..9635147287528936142763589411347692855891423766479318523912854678254761..";

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    fn records(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

fn program() -> std::process::Command {
    std::process::Command::new(env!("CARGO_BIN_EXE_ninefold"))
}

/// Runs in `folder` with `input` on standard input. Arguments are split at spaces.
fn run_in(folder: &Path, arguments: &str, input: &str) -> Run {
    let mut command = assert_cmd::Command::from_std(program());
    let done =
        command.current_dir(folder).args(arguments.split(' ')).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: done.status.code().unwrap(), out: text(done.stdout), err: text(done.stderr) }
}

fn run(arguments: &str, input: &str) -> Run {
    run_in(Path::new(env!("CARGO_MANIFEST_DIR")), arguments, input)
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    use std::process::Stdio;
    let mut command = program();
    command.args(["generate", "--seed", "1", "--count", "100000000"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), done.stderr), (Some(0), vec![]));
}

#[test]
fn the_short_help_of_each_command_that_prints_fits_a_screen() {
    for command in ["generate", "print", "daily"] {
        let [short, long] = ["-h", "--help"].map(|flag| run(&format!("{command} {flag}"), ""));
        assert!(short.lines().len() <= 24 && long.out.contains("--heading-font"), "{command}");
    }
}
