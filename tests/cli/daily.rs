use std::fs;

use super::*;

#[test]
fn a_date_has_one_puzzle_whatever_the_range_and_its_id_makes_it_again() {
    let week = run("daily -s 1 --from 2027-12-28 --days 7 --ids -f json", "").records();
    assert_eq!(run("daily -s 1 --from 2028-01-02 --ids -f json", "").records(), [week[5].clone()]);
    assert_eq!(week[5]["date"], "2028-01-02");
    assert_eq!(
        run(&format!("generate --id {}", week[5]["id"].as_str().unwrap()), "").out.trim(),
        week[5]["puzzle"]
    );
}

#[test]
fn its_lists_read_back_as_their_puzzles() {
    let days =
        |format: &str| run(&format!("daily -s 1 --from 2027-01-04 --days 3 -f {format}"), "").out;
    for format in ["csv", "json", "text"] {
        assert_eq!(run("convert -f line", &days(format)).out, days("line"), "{format}");
    }
}

#[test]
fn no_list_gives_the_seed_away() {
    for format in ["csv", "json", "text"] {
        let done = run(&format!("daily -s hush -f {format}"), "");
        assert!(done.code == 0 && done.out.len() > 81 && !done.out.contains("hush"), "{format}");
    }
}

#[test]
fn a_pdf_has_a_page_a_day() {
    let folder = tempfile::tempdir().unwrap();
    let done = run_in(folder.path(), "daily -s 1 --from 2027-01-04 --days 3 -o days.pdf", "");
    assert_eq!(done.err, "wrote days.pdf: 3 puzzles on 3 pages\n");
}

#[test]
fn a_stored_series_keeps_its_puzzles_and_their_numbers() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/series-v2");
    let days = run_in(&stored, "daily series.toml --from 2027-01-04 --days 14 -f csv", "");
    assert_eq!(days.out, fs::read_to_string(stored.join("days.csv")).unwrap());
}

#[test]
fn each_new_series_has_a_seed_of_its_own_and_replaces_no_other() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), arguments, "");
    assert_eq!(["daily --init", "daily --init b.toml"].map(|it| run(it).code), [0, 0]);
    let first = run("daily --from 2999-01-01 -f line").out;
    assert!(first.len() == 82 && first != run("daily b.toml --from 2999-01-01 -f line").out);
    assert_ne!(run("daily --init").code, 0);
    assert_eq!(run("daily --from 2999-01-01 -f line").out, first);
}

#[test]
fn a_site_grows_by_a_file_a_day_and_never_lies_beside_the_seed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str| run_in(folder.path(), arguments, "");
    run("daily --init own/deep/daily.toml");
    assert!(run("daily own/deep/daily.toml --site own").err.contains("which has the seed"));
    run("daily --init");
    assert!(run("book daily.toml -o -").out.len() == 82);
    for day in ["2999-01-01", "2999-01-02"] {
        assert_eq!(run(&format!("daily --from {day} --site public")).code, 0);
    }
    assert_eq!(fs::read_dir(folder.path().join("public/days")).unwrap().count(), 2);
    assert_eq!(run("daily --from 2000-01-01 --site public").code, 0);
    assert!(
        run("daily --seed other --from 2999-01-02 --site public")
            .err
            .contains("has another puzzle")
    );
}
