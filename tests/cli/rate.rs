use super::*;

#[test]
fn sorting_puts_the_hardest_first_and_keeps_names() {
    let input = format!("{TWO_SOLUTIONS} draft\n{SHOWPIECE} gentle\n{INKALA} fierce\n");
    let done = run("rate --only score --sort -f json", &input);
    let records = done.records();
    assert!(records.iter().map(|record| &record["name"]).eq(["fierce", "gentle", "draft"]));
    assert_eq!((done.code, &records[2]["verdict"]), (1, &"multiple".into()));
}
