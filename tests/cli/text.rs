//! The users' text and the names of their files come through unaltered.

use std::fs;

use super::*;

const TRYING: &str = "tests/data/trying";

#[test]
fn text_that_is_not_utf_8_is_never_guessed_at() {
    let file = format!("{TRYING}/names_windows_1250.csv");
    let guessed = run(&format!("convert {file} -f csv"), "");
    assert!(guessed.out.contains(SHOWPIECE) && !guessed.out.contains('è'), "{}", guessed.out);
    assert!(guessed.err.contains("UTF-8") && guessed.err.contains("--encoding"), "{}", guessed.err);
    for told in
        [format!("{file} --encoding windows-1250"), format!("{TRYING}/names_declared_latin2.xml")]
    {
        let done = run(&format!("convert {told} -f csv"), "");
        assert!(done.out.contains("Kováč") && done.err.is_empty(), "{}{}", done.out, done.err);
    }
}

#[test]
fn kept_columns_have_dates_as_dates_and_no_formula_or_control_character() {
    let kept = |file: &str, input| run(&format!("rate {file} --keep-columns -f csv"), input).out;
    assert!(kept(&format!("{TRYING}/dates.xlsx"), "").contains(",2027-01-04"));
    assert!(kept(&format!("{TRYING}/text_like_a_formula.xlsx"), "").contains("'="));
    let table = format!("puzzle,=note,change\n{SHOWPIECE},\u{1b}[2J,-1.5");
    assert!(
        kept("-", &table).contains("'=note") && kept("-", &table).ends_with(",\u{fffd}[2J,-1.5\n")
    );
}

#[test]
fn a_json_file_is_one_array_and_a_jsonl_file_has_an_object_a_line() {
    let folder = tempfile::tempdir().unwrap();
    let input = format!("{SHOWPIECE}\n{TWO_SOLUTIONS}");
    for command in ["generate -s 1 -n 2", "daily -s 1 --days 2", "solve", "rate", "convert"] {
        let written = |name: &str| {
            run_in(folder.path(), &format!("{command} -o {name}"), &input);
            fs::read_to_string(folder.path().join(name)).unwrap()
        };
        let array: Vec<Value> = serde_json::from_str(&written("a.json")).unwrap();
        let lines = Run { code: 0, out: written("a.jsonl"), err: String::new() }.records();
        assert!(array.len() == 2 && array == lines, "{command}");
        assert_eq!(run_in(folder.path(), "convert a.json", "").lines().len(), 2, "{command}");
    }
    run_in(folder.path(), "rate --level easy -o none.json", SHOWPIECE);
    let none = fs::read(folder.path().join("none.json")).unwrap();
    assert_eq!(serde_json::from_slice::<Vec<Value>>(&none).unwrap().len(), 0);
}

#[test]
fn a_name_with_a_place_gives_a_list_for_each_puzzle_or_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    run_in(here, "generate -s 1 -n 2 -o x{n}.csv", "");
    assert_eq!(run_in(here, "convert x1.csv x2.csv", "").out, run("generate -s 1 -n 2", "").out);
    run_in(here, "daily -s 1 --from 2027-01-04 --days 2 -o {date}.json", "");
    let day: Value =
        serde_json::from_slice(&fs::read(here.join("2027-01-05.json")).unwrap()).unwrap();
    assert_eq!(day["date"], "2027-01-05");
    for arguments in ["rate -o r{n}.csv", "convert -o {number}.csv"] {
        assert_eq!(run_in(here, arguments, SHOWPIECE).code, 2, "{arguments}");
    }
    assert_eq!(fs::read_dir(here).unwrap().count(), 4);
}

#[test]
fn a_class_list_in_doubt_names_the_option_that_settles_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("c.csv"), "Student ID,Grade\n1001,4\n1002,4\n").unwrap();
    let class =
        |rest| run_in(folder.path(), &format!("generate -s 1 -l easy --names c.csv {rest}"), "");
    let doubt = class("-o a.pdf");
    assert!(doubt.code == 2 && doubt.err.contains("--name-column"), "{}", doubt.err);
    assert!(class("--name-column 1 -o a.pdf").err.contains("2 puzzles"));
}
