//! Filters, columns and reshaping for many puzzles.

use super::*;

#[test]
fn each_measure_filters_and_sorts() {
    let both = format!("{SHOWPIECE}\n{INKALA}\n");
    let kept = |options: &str| {
        let done = run(&format!("rate -f line --only level {options}"), &both);
        done.lines().iter().map(|line| line[..81].to_string()).collect::<Vec<_>>()
    };
    for options in ["--depth 2..", "--bxb 1..", "--ep 10..", "--ed 9.7", "--clues ..21"] {
        assert_eq!(kept(options), [INKALA], "{options}");
    }
    assert_eq!(kept("--sort depth"), [INKALA, SHOWPIECE]);
    let minutes =
        run("rate -f json --only minutes", SHOWPIECE).records()[0]["minutes"].as_f64().unwrap();
    assert_eq!(kept(&format!("--minutes {}..{}", minutes - 0.01, minutes + 0.01)), [SHOWPIECE]);
    let bound = &run("rate -f json --only depth --max-time 0s", INKALA).records()[0];
    assert_eq!((&bound["depth"], &bound["depth_at_least"]), (&Value::Null, &2.into()));
}

#[test]
fn other_columns_pass_through_untouched() {
    let table =
        format!("name,rank,quiz,clues,note\nA,007,{SHOWPIECE},-5,\"two\nlines, \"\"q\"\"\"\n");
    let done = run("rate --only level --keep-columns", &table);
    let expected = format!(
        "puzzle,name,verdict,clues,level,rank,input_clues,note\n{SHOWPIECE},A,unique,26,extreme,007,-5,\"two\nlines, \"\"q\"\"\"\n"
    );
    assert_eq!(done.out, expected);
    let other = format!("\npuzzle,other\n{SHOWPIECE},1\n");
    let joined = run("rate --only level --keep-columns", &format!("{table}{other}"));
    assert!(joined.lines()[0].ends_with(",note,other") && joined.out.ends_with("extreme,,,,1\n"));
    let long = format!("puzzle,rank\n{}{other}", format!("{SHOWPIECE},7\n").repeat(1000));
    let mixed = run("convert --keep-columns", &long);
    assert!(mixed.code == 2 && mixed.err.contains("other columns"), "{}", mixed.err);
}

#[test]
fn puzzles_are_expanded_minimised_shuffled_and_subtracted() {
    let folder = tempfile::tempdir().unwrap();
    let convert =
        |options: &str, input: &str| run_in(folder.path(), &format!("convert {options}"), input);
    let medium = run("generate --seed 1", "").out;
    assert_eq!(convert("--expand", &medium).out, run("solve -f line", &medium).out);
    let minimal = convert("--minimise", &medium).out;
    assert!(minimal.matches('.').count() > medium.matches('.').count());
    assert_eq!(run("solve -f line", &minimal).out, run("solve -f line", &medium).out);
    assert_eq!(convert("--minimise", &minimal).out, minimal);
    assert_eq!(convert("--expand", TWO_SOLUTIONS).code, 1);

    let shuffled = convert("--shuffle exam", SHOWPIECE).out;
    assert_eq!(
        shuffled.trim(),
        "..2.5..4..4...6.7.......1.6........1.94.872...3...26....6.2...3.15.38..7......8.."
    );
    std::fs::write(folder.path().join("known.txt"), shuffled).unwrap();
    assert_eq!(convert("--except known.txt", &format!("{SHOWPIECE}\n{INKALA}")).lines(), [INKALA]);
    assert_eq!(convert("--except known.txt -o known.txt", INKALA).code, 2);
    for (list, code) in [("", 0), ("# none yet\n", 0), (&INKALA[..80], 2)] {
        std::fs::write(folder.path().join("known.txt"), list).unwrap();
        assert_eq!(convert("--except known.txt", INKALA).code, code, "{list}");
    }
}
