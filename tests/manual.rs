//! Runs the commands of the README and the manual, page by page, in a folder with sample files.
//!
//! A command in an `sh` block has to succeed, and one in a `console` block has to print what the
//! block shows.

use std::fs;
use std::path::Path;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// What needs a shell or a terminal is left to other tests, and hunts are cut short and keep all.
fn as_test(line: &str) -> Option<String> {
    let line = line.replacen("cargo run --release --", "ninefold", 1);
    let command = line.split("  #").next()?.trim();
    let needs_more = [" | ", " > ", " && ", "~/", "ninefold play"];
    if !command.starts_with("ninefold ") || needs_more.iter().any(|part| command.contains(part)) {
        return None;
    }
    let mut words: Vec<&str> = command.split(' ').collect();
    for (flag, value) in [("--time", "1ms"), ("--keep", "1..")] {
        if let Some(place) = words.iter().position(|&word| word == flag) {
            words[place + 1] = value;
        }
    }
    Some(format!("$ {}\n...\n\n", words.join(" ")))
}

fn cases_of(page: &str) -> String {
    let case = |block: &str| match block.split_once('\n') {
        Some(("console", session)) => session.to_string(),
        Some(("sh", lines)) => lines.lines().filter_map(as_test).collect(),
        _ => String::new(),
    };
    let cases = page.split("```").skip(1).step_by(2).map(case).filter(|case| !case.is_empty());
    cases.map(|case| format!("```console\n{case}```\n")).collect()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from).unwrap().flatten() {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

#[test]
fn the_commands_of_the_manual_work() {
    let (root, scratch) = (Path::new(ROOT), tempfile::tempdir().unwrap());
    let docs = fs::read_dir(root.join("docs")).unwrap().flatten().map(|file| file.path());
    let pages = docs.filter(|path| path.is_file()).chain([root.join("README.md")]);
    let mut commands = 0;
    for page in pages {
        let cases = cases_of(&fs::read_to_string(&page).unwrap());
        commands += cases.matches("$ ninefold").count();
        let starts_a_hunt = cases.contains("$ ninefold hunt");
        let file = scratch.path().join(page.file_name().unwrap());
        let folder = file.with_extension("in");
        fs::write(file, cases).unwrap();
        copy_folder(&root.join("tests/data/manual"), &folder);
        let hunts: &[&str] = if starts_a_hunt { &["laptop", "desktop"] } else { &["hunt"] };
        for hunt in hunts {
            copy_folder(&root.join("tests/data/hunt-v1"), &folder.join("output").join(hunt));
        }
    }
    assert!(commands >= 25, "only {commands} commands were found");
    trycmd::TestCases::new().case(scratch.path().join("*.md")).run();
}
