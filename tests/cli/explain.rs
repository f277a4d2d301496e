use super::*;

#[test]
fn the_log_folds_singles_spells_out_chains_and_reads_back() {
    let log = run("explain", SHOWPIECE).out;
    assert!(
        [" singles: r", "Eureka: (", "       If r", "beyond singles"]
            .iter()
            .all(|part| log.contains(part)),
        "{log}"
    );
    assert_eq!(run("convert", &log).lines(), [SHOWPIECE]);
}

#[test]
fn a_guess_says_so() {
    let record = &run("explain --techniques singles,naked-pair -f json", SHOWPIECE).records()[0];
    let techniques: Vec<&str> = record["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step["technique"].as_str().unwrap())
        .collect();
    assert!(techniques.contains(&"Guess") && !techniques.contains(&"Pointing"));
}

#[test]
fn a_page_keeps_the_name_as_text() {
    let page = run("explain -f html", &format!("{SHOWPIECE} </title><script>/*DATA*/")).out;
    assert!(
        page.contains("<h1>&lt;/title&gt;&lt;script&gt;/*DATA*/</h1>")
            && page.matches("</script>").count() == 3
    );
}

#[test]
fn an_improper_puzzle_is_named_and_stops_nothing() {
    let done = run("explain -f json", &format!("{TWO_SOLUTIONS}\n{SHOWPIECE}"));
    assert!(
        done.code == 1
            && done.records().len() == 1
            && done.err.contains("line 1: there are several")
    );
}

#[test]
fn a_hint_finds_the_mistake_first_and_else_goes_deeper_on_request() {
    let wrong = format!("{:.<81}", "...2");
    assert_eq!(
        run(&format!("hint --entries {wrong}"), SHOWPIECE).out,
        "Mistake: r1c4 is not 2: it sees the 2 in r1c1.\n"
    );
    let [first, second, third] =
        [1, 2, 3].map(|depth| run(&format!("hint --depth {depth}"), SHOWPIECE).out);
    assert!(first.starts_with("Look at box") && !first.contains("Single"));
    assert!(second.contains("Hidden Single") && !second.contains('='));
    assert!(third.contains("has no place but"));
}
