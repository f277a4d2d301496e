use super::*;

#[test]
fn a_hunt_writes_its_finds_hardest_first() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(run_in(folder.path(), "hunt --seed 1 --time 1s", "").code, 0);
    let rated = run_in(folder.path(), "rate output/hunt/hardest.txt -f json", "").records();
    assert!(rated.iter().map(|record| record["score"].as_f64().unwrap()).rev().is_sorted());
}
