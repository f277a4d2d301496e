//! What a researcher does with a data set.

use std::fs;

use ninefold::read::Reader;
use ninefold::{Explainer, Grid, Puzzle};
use serde_json::{Value, json};

use super::*;

fn twins() -> [String; 2] {
    engine::classic::samples::twins().map(|puzzle| puzzle.to_string())
}

fn solution(line: &str) -> String {
    line.parse::<Puzzle>().unwrap().solution().to_string()
}

fn column(run: &Run, name: &str) -> Value {
    run.records().iter().map(|record| record[name].clone()).collect()
}

#[test]
fn relatives_are_dropped_or_grouped_and_the_originals_stay() {
    let ([one, twin], turned) = (twins(), String::from_iter(INKALA.chars().rev()));
    let fuller = format!("{}{}", &solution(INKALA)[..9], &INKALA[9..]);
    let all = [INKALA, &one, &fuller, &twin, &turned];
    let kept = |by: &str| run(&format!("convert --dedupe --by {by}"), &all.join("\n")).out;
    assert!(kept("isomorph").lines().eq(all[..4].iter().copied()));
    assert!(kept("twin").lines().eq([INKALA, &one, &fuller]));
    assert!(kept("solution").lines().eq([INKALA, &one, &twin]));

    let rest = run(&format!("convert --except {twin} --by twin"), &all.join("\n"));
    assert_eq!(rest.lines(), [INKALA, &fuller, &turned]);
    let groups = run("convert --group --by solution -f json", &all.join("\n"));
    assert_eq!(column(&groups, "group"), json!([1, 1, 1, 2, 3]));
    assert_eq!(column(&groups, "puzzle"), json!([INKALA, fuller, turned, one, twin]));
    assert_eq!(run("convert --by twin", INKALA).code, 2);
}

#[test]
fn a_split_keeps_a_chain_of_relatives_together_in_any_order() {
    let [one, twin] = twins();
    // The two solutions are related only by way of the twins.
    let family = [solution(&one), solution(&twin), one, twin].join("\n");
    for count in 10..20 {
        let all = run(&format!("generate --seed split --count {count}"), "").out + &family;
        let parts = column(&run("convert --split a:1,b:1,c:1 -f json", &all), "split");
        let parts = parts.as_array().unwrap();
        assert!(parts[count..].iter().all(|part| *part == parts[count]));
        let backwards = Vec::from_iter(all.lines().rev()).join("\n");
        let others = column(&run("convert --split a:1,b:1,c:1 -f json", &backwards), "split");
        assert!(others.as_array().unwrap().iter().rev().eq(parts));
    }
    let many = run("generate --seed split --count 200", "").out;
    assert_eq!(run("convert --split train:80,test:20", &many).err, "train 160, test 40\n");
    for wrong in ["train", "a:1", "a:1,a:2", "a:0,b:1", "a:1,b:1 -f line"] {
        assert_eq!(run(&format!("convert --split {wrong}"), INKALA).code, 2, "{wrong}");
    }
}

#[test]
fn a_balanced_set_has_the_first_of_each_level_and_nothing_that_tells_it() {
    let made =
        run("generate --seed even --level any --clues 30 --symmetry none --count 600", "").out;
    let all = run("rate --only level,minimal -f json", &made).records();
    let even = run("rate --only minimal --per-level 5 -f json", &made);
    for level in ["easy", "medium", "hard", "expert", "extreme"] {
        let is_own = |record: &&Value| record["level"] == level;
        assert!(even.records().iter().filter(is_own).eq(all.iter().filter(is_own).take(5)));
    }
    assert!(
        even.err.is_empty() && all.iter().all(|own| own["clues"] == 30 && own["minimal"] == false)
    );
    assert!(run("rate --only level --per-level 100", &made).err.contains("level expert has only"));
}

#[test]
fn a_kept_solution_follows_its_puzzle_and_another_grid_is_refused() {
    let table = |grid: &str| format!("source,puzzle,answer\nmine,{INKALA},{grid}\n");
    for how in ["--shuffle 1", "--canonical", "--dedupe"] {
        let done = run(&format!("convert {how} --keep-columns -f json"), &table(&solution(INKALA)));
        let row = done.records().remove(0);
        assert_eq!(row["answer"], solution(row["puzzle"].as_str().unwrap()));
        assert_eq!(row["source"], "mine");
    }
    let refused = run("convert --canonical --keep-columns", &table(&solution(SHOWPIECE)));
    assert!(refused.code == 2 && refused.err.contains("\"answer\""), "{}", refused.err);
}

#[test]
fn answers_are_marked_however_they_are_written() {
    let right = solution(SHOWPIECE);
    let rows = Vec::from_iter(right.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()));
    let entries =
        right.chars().zip(SHOWPIECE.chars()).map(|(d, given)| if given == '.' { d } else { '0' });
    let answers = [
        right.clone(),
        format!(
            "Let me think about\n\n{SHOWPIECE}\n\n{}So:\n{}",
            "Hmm, no.\n".repeat(50),
            rows.join("\n")
        ),
        format!("{:?}", Vec::from_iter(right.bytes().map(|digit| digit - b'0'))),
        entries.collect(),
        format!("32{}..{}", &right[2..3], &right[5..]),
        INKALA.into(),
        String::new(),
        right[1..].into(),
        "I give up".into(),
    ];
    let csv = answers.iter().map(|answer| format!("{SHOWPIECE},{right},\"{answer}\"\n"));
    let object = |answer| json!({"question": SHOWPIECE, "answer": right, "prediction": answer});
    for table in [
        format!("question,answer,prediction\n{}", csv.collect::<String>()),
        answers.iter().map(|answer| format!("{}\n", object(answer))).collect(),
        serde_json::to_string_pretty(&Vec::from_iter(answers.iter().map(object))).unwrap(),
    ] {
        let done = run("mark -f json", &table);
        assert_eq!(
            column(&done, "wrong"),
            json!([0, 0, 0, 0, 2, 19, 0, null, null]),
            "{}",
            done.err
        );
        assert_eq!(column(&done, "blank"), json!([0, 0, 0, 0, 2, 60, 55, null, null]));
        assert_eq!(done.records().iter().filter(|row| row["right"] == true).count(), 4);
        assert!(
            done.code == 1
                && done.err.contains("9 answers in the column \"prediction\"; 2 unreadable")
        );
        assert_eq!(run("mark --answer answer -f line", &table).out, "right\n".repeat(9));
    }
}

#[test]
fn an_answer_counts_whatever_it_is_wrapped_in() {
    let right = solution(SHOWPIECE);
    let rows = Vec::from_iter(right.as_bytes().chunks(9).map(|row| str::from_utf8(row).unwrap()));
    let lists =
        Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.bytes().map(|d| d - b'0'))));
    let cells =
        |row: &&str| row.chars().map(|digit| format!("<td>{digit}</td>")).collect::<String>();
    let answers = [
        format!("<answer>{right}</answer>"),
        format!("<think>{SHOWPIECE}</think><answer>\n{}\n</answer>", rows.join("\n")),
        format!("{SHOWPIECE}\n#### {right}"),
        format!("# Answer: {right}"),
        format!("\\boxed{{{right}}}"),
        json!({"answer": right}).to_string(),
        json!({"puzzle": SHOWPIECE, "solution": rows.join("\n")}).to_string(),
        json!({"solution": lists, "sure": true}).to_string(),
        format!("```json\n{:#}\n```", json!({"reasoning": "Easy.", "solution": lists})),
        format!("{:#}", json!({"solution": rows})),
        format!(
            "<table>{}</table>",
            rows.iter().map(|row| format!("<tr>{}</tr>", cells(row))).collect::<String>()
        ),
    ];
    for answer in answers {
        let done = run("mark -f line", &json!({"puzzle": SHOWPIECE, "output": answer}).to_string());
        assert_eq!(done.out, "right\n", "{answer}");
    }
}

#[test]
fn a_record_that_lacks_its_answer_never_makes_the_key_pass_for_one() {
    let bare = format!("{}\n", json!({"puzzle": SHOWPIECE, "solution": solution(SHOWPIECE)}));
    let wrong = bare.replace('{', &format!("{{\"prediction\":\"{INKALA}\","));
    for command in ["mark -f line", "mark -f line --answer prediction"] {
        let done = run(command, &[&*bare, &wrong, &bare, &wrong].concat());
        assert_eq!((done.code, &*done.out), (1, &*"unreadable\nwrong\n".repeat(2)), "{}", done.err);
    }
    let late = run("mark --summary", &(bare.repeat(1500) + &wrong));
    assert!(late.code == 2 && late.err.contains("solution, prediction; choose"), "{}", late.err);
}

#[test]
fn the_members_of_json_records_are_kept_as_columns() {
    let records =
        [json!({"puzzle": SHOWPIECE, "split": "test"}), json!({"by": "Inkala", "puzzle": INKALA})];
    let expected = format!("puzzle,name,split,by\n{SHOWPIECE},,test,\n{INKALA},,,Inkala\n");
    for text in [format!("{}\n{}\n", records[0], records[1]), format!("{:#}", json!(records))] {
        assert_eq!(run("convert --keep-columns", &text).out, expected);
    }
    let collection = json!({"title": "Two", "by": "us", "puzzles": [SHOWPIECE, INKALA]});
    assert_eq!(run("convert --keep-columns", &collection.to_string()).lines()[0], "puzzle,name");
    assert!(run("rate --template {er}", SHOWPIECE).err.contains("score, level, se, ep, ed"));
}

#[test]
fn a_column_of_answers_in_doubt_is_not_guessed() {
    let right = solution(SHOWPIECE);
    for (table, words) in [
        (format!("puzzle,answer,llama\n{SHOWPIECE},{right},{right}"), "answer, llama; choose one"),
        (format!("{SHOWPIECE},{right}"), "a table with headings"),
        (SHOWPIECE.into(), "a table with headings"),
        (format!("id,puzzle\nq1,{SHOWPIECE}"), "a table with headings"),
    ] {
        let done = run("mark", &table);
        assert!(done.code == 2 && done.err.contains(words), "{}", done.err);
    }
    let summary = run("mark --summary --by se", &format!("quiz;mine\n{SHOWPIECE};{right}"));
    assert!(
        summary.code == 0 && summary.out.contains("7.0 to 7.9") && summary.out.contains("100.0%")
    );
    let no_grids = run("mark --summary", &format!("quiz;mine\n{SHOWPIECE};I give up"));
    assert!(no_grids.code == 1 && no_grids.out.ends_with("0.0%            -            -\n"));
}

#[test]
fn counts_and_traces_are_those_of_the_explanation() {
    let steps = Explainer::new().explain(&SHOWPIECE.parse().unwrap());
    let counts = run("rate --only techniques -f json", SHOWPIECE).records().remove(0);
    for technique in ninefold::Technique::explained() {
        let count = steps.iter().filter(|step| step.technique == technique).count();
        assert_eq!(counts[technique.slug().replace('-', "_")], count, "{technique}");
    }
    let all = run("explain -f json", SHOWPIECE).records().remove(0);
    let chosen = format!("explain --fields {}", ninefold::Deduction::FIELDS.join(","));
    assert_eq!(run(&chosen, SHOWPIECE).records(), [all]);
    let trace = run("explain --fields effect,place", SHOWPIECE).records().remove(0);
    assert_eq!(trace["steps"][0], json!({"effect": "r6c7=9", "place": [[6, 7, 9]]}));
    assert_eq!(
        run("explain --fields effect -f csv", SHOWPIECE).lines()[0],
        "puzzle,name,step,effect"
    );
}

#[test]
fn a_name_that_ends_in_gz_is_packed_and_reads_back() {
    let folder = tempfile::tempdir().unwrap();
    let puzzles = run("generate --seed packed --level easy --count 8000", "").out;
    for (command, name) in [("rate --only level --sort clues", "a.json"), ("solve", "b.csv")] {
        for ending in ["", ".gz"] {
            assert_eq!(
                run_in(folder.path(), &format!("{command} -o {name}{ending}"), &puzzles).code,
                0
            );
        }
        let [plain, packed] = ["", ".gz"]
            .map(|ending| fs::read(folder.path().join(format!("{name}{ending}"))).unwrap());
        let grids = |bytes: &[u8]| -> Vec<Grid> {
            Reader::new(bytes).map(|own| own.unwrap().grid).collect()
        };
        assert!(2 * packed.len() < plain.len() && grids(&packed) == grids(&plain), "{name}");
        assert_eq!(grids(&packed).len(), 8000);
    }
}

#[test]
fn a_summary_is_drawn() {
    let (folder, both) = (tempfile::tempdir().unwrap(), format!("{SHOWPIECE}\n{INKALA}"));
    assert_eq!(run_in(folder.path(), "rate -o plot.svg", &both).code, 2);
    assert!(run_in(folder.path(), "rate --summary -o plot.svg", &both).out.contains("7.0 to 7.9"));
    let picture = fs::read_to_string(folder.path().join("plot.svg")).unwrap();
    assert!(
        picture.starts_with("<svg")
            && picture.contains(">10.0 to 10.9<")
            && picture.contains("1 (50.0%)")
    );
}
