use super::*;

#[test]
fn every_sample_form_is_read() {
    for case in include_str!("../data/forms/expected.tsv").lines() {
        let (file, expected) = case.split_once('\t').unwrap();
        let done = run(&format!("convert tests/data/forms/{file}"), "");
        assert_eq!((done.lines().join(",").as_str(), done.code), (expected, 0), "{file}");
        let has_marks = ["pencilmarks", "sukaku"].iter().any(|kind| file.starts_with(kind));
        assert_eq!(done.err.contains("pencil marks dropped"), has_marks, "{file}");
    }
}

/// `read` files give their puzzles, `report` files an error as well, and `either` one or the other.
#[test]
fn files_as_people_have_them_are_read_or_reported() {
    for case in include_str!("../data/found/expected.tsv").lines() {
        let [file, rule, expected] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let done = run(&format!("convert tests/data/found/{file}"), "");
        let (puzzles, is_reported) =
            (done.lines().join(","), done.code == 1 && done.err.contains(file));
        let holds = match rule {
            "read" => puzzles == expected && done.code == 0,
            "report" => puzzles == expected && is_reported,
            _ => {
                puzzles == expected && done.code == 0
                    || is_reported && done.lines().iter().all(|line| expected.contains(line))
            }
        };
        assert!(holds, "{file}: {}{}", done.out, done.err);
    }
}

#[test]
fn files_are_solved_under_all_their_rules() {
    for case in include_str!("../data/wild/expected.tsv").lines().skip(1) {
        let [file, _, expected, _] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let done = run(&format!("solve -f line tests/data/wild/{file}"), "");
        assert_eq!(
            (done.lines().join(",").as_str(), done.code),
            (expected, 0),
            "{file}: {}",
            done.err
        );
    }
}

/// Each case is the puzzles with their rules, or the words of a refusal after a `!`.
#[test]
fn rules_and_solutions_are_found_in_prompts_in_metadata_and_on_other_sheets() {
    for case in include_str!("../data/apart/expected.tsv").lines() {
        let (file, expected) = case.split_once('\t').unwrap();
        let done = run(&format!("convert tests/data/apart/{file}"), "");
        match expected.strip_prefix('!') {
            Some(cause) => {
                assert!(done.code == 1 && done.err.contains(cause), "{file}: {}", done.err)
            }
            None => {
                assert_eq!((done.lines().join(",").as_str(), done.code), (expected, 0), "{file}")
            }
        }
    }
}

#[test]
fn a_stray_cell_beside_a_table_is_none_of_its_records() {
    let done = run("convert", &format!("name,puzzle\nA,{SHOWPIECE}\n,,,,seen\nB,{INKALA}"));
    assert_eq!((done.lines(), done.code), (vec![SHOWPIECE, INKALA], 0), "{}", done.err);
}

#[test]
fn a_small_workbook_cannot_stand_for_a_vast_one() {
    let far = run("convert tests/data/trying/stray_cell_far_down.xlsx", "");
    assert!(far.lines().len() == 1 && far.code == 0, "{}", far.err);
    assert!(run("convert tests/data/trying/repeated_cells.ods", "").err.contains("over 256 MiB"));
}

#[test]
fn workbooks_are_read_sheet_by_sheet() {
    for file in ["book.xlsx", "book.ods"] {
        let done = run(&format!("convert -f text tests/data/workbooks/{file}"), "");
        let expected = [
            format!("{SHOWPIECE}  # Monday"),
            format!("{INKALA}  # Inkala"),
            format!("{SHOWPIECE}  # Tea, \"break\""),
        ];
        assert_eq!(done.lines(), expected, "{}", done.err);
        let message =
            format!("{file}, sheet \"List\", row 3: a spreadsheet has turned the puzzle into");
        assert!(done.code == 1 && done.err.contains(&message), "{}", done.err);
    }
}

#[test]
fn near_misses_name_the_file_the_line_and_the_cause() {
    let messages = [
        "empty.txt: there is nothing to read",
        "grid_8_rows.txt, line 1: the grid has 8 rows, not 9",
        "grid_short_and_long_row.txt, line 3: row 3 has 8 cells",
        "grid_short_row.txt, line 5: row 5 has 8 cells",
        "json_value_10.json, line 1: row 4, column 5 holds \"10\"",
        "line_80_cells.txt, line 1: the puzzle has 80 cells",
        "line_80_cells_then_rating.txt, line 1: the puzzle has 80 cells",
        "line_82_cells.txt, line 1: the puzzle has 82 cells",
        "line_letter_O_for_zero.txt, line 1: cell 31 (r4c4) is 'O'",
        "picture.png: no classic 9x9 grid was found",
        "short_line_between_good_lines.txt, line 2: the puzzle has 80 cells",
        "sukaku_728_chars.txt, line 1: the pencil marks have 728 characters",
    ];
    for message in messages {
        let file = message.split([',', ':']).next().unwrap();
        let done = run(&format!("convert tests/data/bad/{file}"), "");
        assert!(
            done.err.contains(message) && done.err.contains("1 record unreadable"),
            "{}",
            done.err
        );
        assert_eq!(
            (done.code, done.lines().len()),
            (1, if file.starts_with("short") { 2 } else { 0 })
        );
    }
}

#[test]
fn whatever_is_written_reads_back() {
    let names = ["=SUM(A1), \"two\" <&> 'x'", "Solution 12", "123456789", "[x] #", "Ťažké 9"];
    let puzzles = run("generate --seed 1 --count 5", "").out;
    let record =
        |(puzzle, name)| format!("{{\"puzzle\":\"{puzzle}\",\"name\":{}}}\n", Value::from(name));
    let all: String = puzzles.lines().zip(names).map(record).collect();
    let read_back =
        |command: &str, input: &str| run("convert -f json", &run(command, input).out).out;
    let with_names =
        ["text", "grid", "csv", "json", "opensudoku"].map(|form| format!("convert -f {form}"));
    let reports = ["solve", "solve -f csv", "solve -f json", "rate", "rate -f csv", "rate -f json"];
    for command in with_names.iter().map(String::as_str).chain(reports) {
        assert_eq!(read_back(command, &all), all, "{command}");
        assert_eq!(
            read_back(command, all.lines().next().unwrap()).trim(),
            all.lines().next().unwrap(),
            "{command}"
        );
    }
    let first = all.split_inclusive('\n').next().unwrap();
    assert_eq!(read_back("convert -f sdk", first), first);
    assert_eq!(run("convert", &run("convert -f ss", first).out).out, puzzles[..82]);
    assert_eq!(["sdk", "ss"].map(|form| run(&format!("convert -f {form}"), &all).code), [2, 2]);
    for form in ["line", "link"] {
        assert_eq!(
            run("convert", &run(&format!("convert -f {form}"), &all).out).out,
            puzzles,
            "{form}"
        );
    }
    for form in ["lp", "cnf"] {
        assert_eq!(
            run("convert", &run(&format!("convert -f {form}"), INKALA).out).lines(),
            [INKALA]
        );
    }
    for format in ["text", "csv", "json"] {
        assert_eq!(
            run("convert", &run(&format!("generate --seed 1 --count 5 -f {format}"), "").out).out,
            puzzles
        );
    }
}

#[test]
fn names_stay_text() {
    assert_eq!(
        run("convert -f csv", &format!("{INKALA} @cmd")).lines()[1],
        format!("{INKALA},'@cmd")
    );
    assert!(!run("convert -f text", &format!("{INKALA} \x1b[2J")).out.contains('\x1b'));
}

#[test]
fn dedupe_keeps_the_first_of_each_kind() {
    let turned: String = INKALA.chars().rev().collect();
    let input = [INKALA, SHOWPIECE, &turned].join("\n");
    assert_eq!(run("convert --dedupe", &input).lines(), [INKALA, SHOWPIECE]);
    let forms = run("convert --canonical", &input).out;
    assert_eq!(forms.lines().next(), forms.lines().nth(2));
}

#[test]
fn the_solution_satisfies_every_clause_of_the_formula() {
    let solution = run("solve -f line", INKALA).out.into_bytes();
    let holds = |literal: i32| {
        let variable = literal.unsigned_abs() as usize - 1;
        (usize::from(solution[variable / 9] - b'1') == variable % 9) == (literal > 0)
    };
    let formula = run("convert -f cnf", INKALA).out;
    let clauses: Vec<&str> = formula.lines().filter_map(|line| line.strip_suffix(" 0")).collect();
    assert!(formula.contains(&format!("p cnf 729 {}\n", clauses.len())));
    assert!(
        clauses
            .iter()
            .all(|clause| clause.split(' ').any(|literal| holds(literal.parse().unwrap())))
    );
}
