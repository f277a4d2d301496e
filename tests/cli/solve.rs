use super::*;

#[test]
fn each_improper_grid_gets_its_verdict_and_reason() {
    let clash = SHOWPIECE.replacen("23.", "232", 1);
    let slip = "681..2....9..3......581.....1....4......5.....2.4.9...4..2..91..3.5...7..5.18..23";
    let done = run("solve --format json", &[SHOWPIECE, TWO_SOLUTIONS, &clash, slip].join("\n"));
    let records = done.records();
    let verdicts: Vec<&Value> = records.iter().map(|record| &record["verdict"]).collect();
    assert_eq!(verdicts, ["unique", "multiple", "invalid", "unsolvable"]);
    assert_eq!(done.code, 1);
    let reason = |n: usize| records[n]["reason"].as_str().unwrap();
    assert!(reason(1).ends_with("differ in r1c8 r1c9 r9c8 r9c9"));
    assert!(reason(2).ends_with("r1c1 and r1c3 are both 2 in row 1"));
    assert!(reason(3).contains("r1c1"));
}

#[test]
fn counting_and_listing_stop_at_the_limit() {
    let input = format!("{TWO_SOLUTIONS}\n{}\n", ".".repeat(81));
    assert_eq!(run("solve --count --limit 2 -f line", &input).lines(), ["2", "2+"]);
    let listed = run("solve --all --limit 5 -f line", &input);
    assert_eq!(listed.lines().len(), 2 + 5);
    assert!(listed.err.contains("line 2: more than 5 solutions"));
    let record = &run("solve --all -f json", TWO_SOLUTIONS).records()[0];
    assert_eq!(
        (record["solutions"].as_array().unwrap().len(), &record["more"]),
        (2, &false.into())
    );
}

#[test]
fn threads_keep_the_input_order() {
    let puzzles = run("generate --seed 1 --count 3000", "").out;
    let solved = run("solve -f json --threads 5", &puzzles).records();
    assert!(solved.iter().map(|record| &record["puzzle"]).eq(puzzles.lines()));
}

#[test]
fn a_mistyped_puzzle_is_not_taken_for_a_missing_file() {
    let short = run(&format!("solve {}", &SHOWPIECE[1..]), "");
    assert_eq!(short.code, 1);
    assert!(short.err.contains("the puzzle on the command line: the puzzle has 80 cells"));
    let missing = run("solve puzzles-2031-04-09.txt", "");
    assert_eq!(missing.code, 2);
    assert!(missing.err.contains("cannot read puzzles-2031-04-09.txt"));
}
