use super::*;

fn three() -> String {
    format!("{TWO_SOLUTIONS} draft\n{SHOWPIECE} gentle\n{INKALA} fierce\n")
}

fn names(done: &Run) -> Vec<String> {
    done.records().iter().map(|record| record["name"].as_str().unwrap().into()).collect()
}

#[test]
fn sorting_puts_the_hardest_first_and_keeps_names() {
    for sort in ["--only score --sort", "--only level --sort score", "--sort clues", "--sort -"] {
        let done = run(&format!("rate -f json {sort}"), &three());
        assert_eq!(names(&done), ["fierce", "gentle", "draft"], "{sort}");
        assert_eq!((done.code, &done.records()[2]["verdict"]), (1, &"multiple".into()));
    }
}

#[test]
fn a_record_has_every_measure() {
    let record = &run("rate -f json", INKALA).records()[0];
    let fields = ["clues", "level", "se", "ep", "ed", "hardest"].map(|key| record[key].to_string());
    assert_eq!(fields, ["21", "\"extreme\"", "10.7", "10.7", "9.7", "\"Nested Chains\""]);
}

#[test]
fn filters_keep_what_is_in_range() {
    assert_eq!(names(&run("rate -f json --se ..9", &three())), ["gentle"]);
    assert_eq!(names(&run("rate -f json --only level --score 100..", &three())), ["fierce"]);
    assert!(run("rate -f json --level easy,hard", &three()).out.is_empty());
}

#[test]
fn running_out_of_time_gives_a_bound_and_no_rating() {
    let record = &run("rate -f json --max-time 0s", INKALA).records()[0];
    assert_eq!((&record["se"], &record["se_at_least"]), (&Value::Null, &7.5.into()));
    assert!(run("rate --max-time 0s", INKALA).out.contains("at least 7.5"));
}

#[test]
fn a_summary_counts_verdicts_and_levels() {
    let done = run("rate --summary", &three());
    assert_eq!(done.lines()[0], "3 grids: 2 unique, 1 multiple");
    let has_bar = |start: [&str; 3]| {
        done.lines().iter().any(|line| line.split_whitespace().take(3).eq(start))
    };
    assert!(has_bar(["extreme", "2", "100.0%"]) && has_bar(["hours", "1", "50.0%"]));
    assert!(has_bar(["5", "1", "50.0%"]) && has_bar(["beyond", "5", "1"]));
}

#[test]
fn the_records_rate_as_listed() {
    for file in ["ratings/score.csv", "ratings/se.csv"] {
        let listed =
            std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(file)).unwrap();
        let records = run(&format!("rate {file} -f json"), "").records();
        assert_eq!(records.len(), 20);
        for (line, record) in listed.lines().skip(1).zip(records) {
            let [score, se] = ["score", "se"].map(|key| record[key].as_f64().unwrap());
            assert!(
                line[81..].starts_with(&format!(",{score:.2},{se:.1},{},", record["clues"])),
                "{line}"
            );
        }
    }
}

#[test]
fn stars_and_paces_are_reported_and_the_hardest_take_hours() {
    let graded = run("generate --seed 1 --stars 2,4 --format line", "").out;
    let input = format!("{graded}{}\n", engine::classic::samples::LOKI);
    let last_words = |flags: &str| -> Vec<String> {
        let out = run(&format!("rate {flags}"), &input).out;
        out.lines().filter_map(|line| Some(line.rsplit([' ', ',']).next()?.into())).collect()
    };
    assert_eq!(last_words("--only stars --format csv"), ["stars", "2", "4", ""]);
    assert_eq!(last_words("--only stars --stars 4,5 --format line"), ["4"]);
    let [practised, casual] =
        ["practised", "casual"].map(|pace| last_words(&format!("--only minutes --pace {pace}")));
    assert!(practised[3] == "hours" && casual[3] == "hours");
    assert!(
        practised[1].parse::<f64>().unwrap() < 7.0 && casual[1].parse::<f64>().unwrap() >= 12.0
    );
}

#[test]
fn finds_are_made_ready_for_posting() {
    let spare = format!("81{}", &INKALA[2..]);
    let finds = [SHOWPIECE, INKALA, &spare, INKALA].join("\n");
    assert_eq!(run("rate --template {minimal}", &finds).lines()[1..], ["true", "false", "true"]);
    let post = run("rate --minimal --distinct --template forum", &finds);
    assert_eq!(post.lines().last(), Some(&format!("{INKALA} ED=10.7/10.7/9.7").as_str()));
    assert!(!post.out.contains(&spare) && post.out.matches(INKALA).count() == 1);
    let all = [SHOWPIECE, engine::classic::samples::LOKI, INKALA].join("\n");
    for early in ["ep", "ed"] {
        let sorted = run(&format!("rate --sort {early} --template {{se}}"), &all);
        assert_eq!(sorted.lines(), ["10.7", "11.9", "7.2"]);
    }

    let own = run(r"rate --template {{{clues}}}\t{score:.1}\t{name}\t{depth}", INKALA);
    assert_eq!(own.out, "{21}\t456.2\t-\t2\n");
    for (wrong, words) in
        [("--template {sf}", "{sf}"), ("--template {se", "in braces"), ("--sort eq", "ep, ed")]
    {
        let done = run(&format!("rate {wrong}"), INKALA);
        assert!(done.code == 2 && done.err.contains(words), "{}", done.err);
    }
}
