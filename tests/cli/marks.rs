//! `--marks`

use super::*;

const SOLUTION: &str =
    "238495716514876392976231584392184657685927431741563928427319865853642179169758243";

/// No cell is given, and each has its true digit and one of the five after it.
fn sukaku() -> String {
    let marks = |(cell, truth): (u8, u8)| {
        let other = (truth - b'0' + cell % 5) % 9 + b'1';
        (b'1'..=b'9').map(move |d| if d == truth || d == other { d as char } else { '.' })
    };
    (0..).zip(SOLUTION.bytes()).flat_map(marks).collect()
}

#[test]
fn a_puzzle_of_marks_alone_is_solved_rated_and_explained() {
    assert_eq!(run("solve --marks -f line", &sukaku()).lines(), [SOLUTION]);
    assert_eq!(run("solve --marks --all -f line", &sukaku()).lines(), [SOLUTION]);
    assert_eq!(run("solve -f line", &sukaku()).lines(), [SOLUTION]);
    assert_eq!(run("solve -f line", &run("convert", &sukaku()).out).lines(), [SOLUTION]);
    let rated = &run("rate --marks --with depth -f json", &sukaku()).records()[0];
    assert!(rated["se"].as_f64() < Some(3.0) && rated["minutes"].as_f64() > Some(3.0), "{rated}");
    assert_eq!((&rated["depth"], &rated["score"]), (&0.into(), &Value::Null));
    assert_eq!(run("explain --marks -f line", &sukaku()).lines().len(), 81);
    assert!(run("hint --marks", &sukaku()).out.starts_with("Look at"));
}

#[test]
fn marks_that_have_lost_the_solution_name_the_cell() {
    let hodoku = format!(":0000:x:{SHOWPIECE}:553::");
    for command in ["solve", "solve -f json", "rate", "rate -f csv", "explain", "hint"] {
        let done = run(&format!("{command} --marks"), &hodoku);
        let said = done.out + &done.err;
        assert!(done.code == 1 && said.contains("lost the solution in r5c3"), "{command}: {said}");
    }
    assert_eq!(run("solve", &hodoku).code, 0);
}

#[test]
fn a_true_digit_that_the_player_has_struck_is_a_mistake() {
    let given = "....1...26..7...8..2..356.....9..3.1.4.....9.7.3..1.....635..2..3...6..98...4....";
    let own = "--entries tests/data/trying/marks_without_the_solution.txt";
    for flag in ["", " --marks"] {
        let done = run(&format!("hint {given} {own}{flag}"), "");
        assert!(done.out.starts_with("Mistake") && done.out.contains("r3c3"), "{}", done.out);
    }
}

#[test]
fn the_marks_of_each_step_read_back_as_its_position() {
    let explained = &run("explain -f json", SHOWPIECE).records()[0];
    let marks: Vec<&str> = (explained["steps"].as_array().unwrap().iter())
        .map(|step| step["marks"].as_str().unwrap())
        .collect();
    let solved = run("solve --marks -f line", &marks.join("\n"));
    assert_eq!(solved.lines(), vec![SOLUTION; marks.len()], "{}", solved.err);
}
