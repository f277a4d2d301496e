use std::io::Cursor;

use engine::samples::{INKALA_2012 as SECOND, SHOWPIECE as FIRST};
use proptest::prelude::*;

use super::*;

/// Each record as `grid name` or `line: cause`.
pub(super) fn read(bytes: impl Into<Vec<u8>>) -> Vec<String> {
    records(Reader::new(Cursor::new(bytes.into())))
}

pub(super) fn records(reader: Reader<impl Read>) -> Vec<String> {
    let describe = |item: Result<Record, ReadError>| match item {
        Ok(record) => format!("{} {}", record.grid, record.name.unwrap_or_default()).trim().into(),
        Err(ReadError::Record(place, cause)) => format!("{}: {cause}", place.line),
        Err(ReadError::Input(cause)) => format!("0: {cause}"),
        Err(error) => panic!("{error}"),
    };
    reader.map(describe).collect()
}

fn grids(text: &str) -> Vec<String> {
    read(text).iter().map(|record| record.chars().take(81).collect()).collect()
}

/// Draws a puzzle with `pattern`, where each `@` is the next cell of a row.
pub(super) fn drawn(puzzle: &str, pattern: &str, blank: &str) -> String {
    let mut cells = puzzle.chars().map(|c| if c == '.' { blank.into() } else { c.to_string() });
    let text = pattern.repeat(puzzle.len() / pattern.matches('@').count());
    text.chars().map(|c| if c == '@' { cells.next().unwrap() } else { c.to_string() }).collect()
}

/// As Solo gives it for the seed `ninefold`.
const SOLO: &str = "3x3:a3b2f4c2_9_8c1d5a6_8_7_9c3_9c3c4_3c6_2_8_1a6d9c1_4_9c7f7b8a";
const SOLO_PUZZLE: &str =
    ".3..2......4...298...1....5.6879...39...3...43...6281.6....9...149...7......7..8.";
const BARE: &str = "@@@@@@@@@\n";
const SHEET: &str = "@,@,@,@,@,@,@,@,@\n";

#[test]
fn a_long_decimal_is_no_damaged_puzzle() {
    for number in ["2.841923788146228E+00", "0.00012345678901234567", "-1.000000000000000021e-02"] {
        assert_eq!(grids(&format!("puzzle,seconds\n{FIRST},{number}\n")), [FIRST], "{number}");
        assert_eq!(grids(&format!("{FIRST} {number}\n")), [FIRST], "{number}");
    }
}

#[test]
fn drawings_of_every_style_are_read() {
    let styles = [
        ("@ @ @  @ @ @  @ @ @\n", "_"),
        ("@@@ @@@ @@@\n\n", "0"),
        ("@@@@@@@@@\n@@@@@@@@@\n@@@@@@@@@\n\n", "*"),
        ("@@@@@@@@@\n@@@@@@@@@\n@@@@@@@@@\n---------\n", "."),
        ("@@@|@@@|@@@\n@@@|@@@|@@@\n@@@|@@@|@@@\n---+---+---\n", "-"),
        (
            "@ @ @ | @ @ @ | @ @ @\n@ @ @ | @ @ @ | @ @ @\n@ @ @ | @ @ @ | @ @ @\n- - - + - - - + - - -\n",
            ".",
        ),
        ("|@ @ @|@ @ @|@ @ @|\n", " "),
        ("@ @ @ | @ @ @ | @ @ @\n", " "),
        (" @ @ @ | @ @ @ | @ @ @\n", " "),
        ("| @  @  @ | @  @  @ | @  @  @ |\n", " "),
        ("║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║\n╟───┼───┼───╫───┼───┼───╫───┼───┼───╢\n", " "),
        ("| @ | @ | @ || @ | @ | @ || @ | @ | @ |\n+---+---+---++---+---+---++---+---+---+\n", "·"),
        ("> @ @ @ | @ @ @ | @ @ @\n", "."),
        ("> | @ @ @ | @ @ @ | @ @ @ |\n> +-------+-------+-------+\n", "."),
        (">> @ @ @ | @ @ @ | @ @ @\n>> ---------------------\n", "."),
        ("A | @ @ @ | @ @ @ | @ @ @ |\n", "."),
        ("    [@, @, @, @, @, @, @, @, @],\n", "0"),
        ("[@, @, @, @, @, @, @, @, @]\n", "0"),
        ("[@ @ @ @ @ @ @ @ @]\n", "0"),
        (&("@.000000000000000000e+00 ".repeat(9) + "\n"), "0"),
        ("\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\";\"@\"\r\n", ""),
        ("@,@,@,@,@,@,@,@,@,\r", ""),
        (",@,@,@,@,@,@,@,@,@,,\n", ""),
        ("@\t@\t@\t@\t@\t@\t@\t@\t@\n", ""),
        ("@@@@@@@@@/", "."),
        ("@@@@@@@@@ ", "0"),
        ("@,", "0"),
        ("@;", ""),
        ("@ ", "."),
        ("@", "?"),
    ];
    for (pattern, blank) in styles {
        let (first, second) = (drawn(FIRST, pattern, blank), drawn(SECOND, pattern, blank));
        assert_eq!(grids(&first), [FIRST], "\n{first}");
        for between in ["\n", "\nPuzzle 2 of 2\n", "\n\n2\n", "\n\n09.04.2031\n"] {
            let text = format!("Try these 2, from 2031:\n\n{first}{between}{second}\nrated 7.2\n");
            assert_eq!(grids(&text), [FIRST, SECOND], "\n{text}");
        }
    }
}

#[test]
fn titles_and_trailing_text_become_names() {
    let grid = drawn(FIRST, BARE, ".");
    let cases = [
        (format!("Harbour 12\n[code]\n{grid}[/code]\n"), "Harbour 12"),
        (format!("Harbour 12 [code]{FIRST}[/code]\n"), "Harbour 12"),
        (format!("Harbour 12 Code: Select all\n{grid}"), "Harbour 12"),
        (format!("2031\n{grid}7.2\n"), "2031"),
        (format!("#AAn author\n#DTea break\n#LEasy\n{grid}"), "Tea break"),
        (format!("# {SECOND}\n{grid}"), SECOND),
        (format!("Monday,,,,,,,,\n,,,,,,,,\n{},,,,,,,,\n", drawn(FIRST, SHEET, "")), "Monday"),
        (format!("17;{FIRST};Café"), "17 Café"),
        (format!("{FIRST} # note, \"x\""), "note, \"x\""),
        (format!("{FIRST} 26 4.75  # No. 3"), "No. 3"),
        (format!("see https://example.org/p?s={}&d=3 today", FIRST.replace('.', "0")), "see today"),
        (format!("ID|Puzzle\n'=1+1|{FIRST}\n"), "=1+1"),
        (format!("name,puzzle\n\"a, \"\"b\"\"\",\"{grid}\"\n"), "a, \"b\""),
        (format!("{{\"title\": \"T\", \"data\": {{\"Board\": \"{FIRST}\"}}}}"), "T"),
        (format!("{{\n\"mine\": \"{FIRST}\"\n}}"), "mine"),
        (format!("```json\r{{\r\"id\": \"A\",\r\"grid\": \"{FIRST}\"\r}}\r```"), "A"),
    ];
    for (text, name) in cases {
        assert_eq!(read(text.clone()), [format!("{FIRST} {name}")], "\n{text}");
    }
}

#[test]
fn a_solution_beside_its_puzzle_is_no_puzzle() {
    let solution = engine::samples::puzzle(FIRST).solution().to_string();
    let texts = [
        format!("{solution},{FIRST}\n"),
        format!("Exported today\n\nSOLUTION;Quizzes\n{solution};{FIRST}\n"),
        format!("a,b\n{FIRST},{solution}\n"),
        format!("{}\n{}", drawn(FIRST, BARE, "."), drawn(&solution, BARE, ".")),
        format!("{{\"solution\": \"{solution}\", \"x\": \"{FIRST}\"}}"),
    ];
    for text in texts {
        assert_eq!(grids(&text), [FIRST], "\n{text}");
    }
    assert_eq!(read(format!("{},{solution}", &FIRST[1..])), ["1: the puzzle has 80 cells, not 81"]);
}

#[test]
fn a_solution_before_its_puzzle_or_in_an_answer_is_no_puzzle() {
    let solved = |puzzle| engine::samples::puzzle(puzzle).solution().to_string();
    let [first, second] = [FIRST, SECOND].map(solved);
    let draw = |cells: &str| drawn(cells, BARE, ".") + "\n";
    let chat = |puzzle: &str, answer: &str| {
        format!(
            r#"{{"messages": [{{"role": "system", "content": "Be brief."}}, {{"role": "user", "content": "{puzzle}"}}, {{"role": "assistant", "content": "{answer}"}}]}}"#
        ) + "\n"
    };
    for text in [
        [&first, FIRST, &second, SECOND].map(draw).concat(),
        [&first, &second, FIRST, SECOND].map(draw).concat(),
        [&first, FIRST, &second, SECOND].join("\n"),
        [FIRST, &first, SECOND, &second].join("\n"),
        chat(FIRST, &first.replace('1', "2")) + &chat(SECOND, &format!("{SECOND} gives {second}")),
    ] {
        assert_eq!(grids(&text), [FIRST, SECOND], "\n{text}");
    }
    // A list keeps a record for each of its lines.
    assert_eq!(read([SECOND, FIRST, &first].join("\n")), [SECOND, FIRST, &first]);
}

#[test]
fn a_hash_may_number_a_line_or_be_a_blank_and_commented_puzzles_are_counted() {
    assert_eq!(
        read(format!("#1 {FIRST}\n#2: {SECOND}\n")),
        [format!("{FIRST} 1"), format!("{SECOND} 2")]
    );
    assert_eq!(read(format!("#7 {}", &FIRST[1..])), ["1: the puzzle has 80 cells, not 81"]);
    for pattern in ["@", BARE, "@ @ @ | @ @ @ | @ @ @\n", SHEET] {
        let turned: String = SECOND.chars().rev().collect();
        assert_eq!(read(drawn(&turned, pattern, "#")), [turned], "{pattern}");
    }
    let text = format!("# {FIRST}\n{SECOND}\n#{FIRST}\n// {FIRST} old\n### 2031 ###\n");
    let mut reader = Reader::new(text.as_bytes());
    assert_eq!(reader.by_ref().count(), 1);
    let notes: Vec<_> =
        reader.take_notes().into_iter().map(|note| (note.place.line, note.left_out)).collect();
    assert_eq!(notes, [(1, LeftOut::Comments(3))]);
}

#[test]
fn stray_text_is_an_error_in_its_table_and_does_not_end_it() {
    let solution = engine::samples::puzzle(FIRST).solution().to_string();
    let text = format!(
        "id,puzzle,solution\noops\na,{FIRST},\nsee above\nb,,{solution}\nc,{SECOND},\nthe end\n"
    );
    let found = read(text);
    let starts = [
        "2: no puzzle in",
        FIRST,
        "4: no puzzle in",
        "5: the puzzle column",
        SECOND,
        "7: no puzzle in",
    ];
    assert!(
        found.len() == 6 && found.iter().zip(starts).all(|(item, start)| item.starts_with(start)),
        "{found:?}"
    );
    assert_eq!(found[4], format!("{SECOND} c"));
    assert_eq!(
        grids(&format!("id,puzzle\na,{FIRST}\nHarder ones\npuzzle,id\n{SECOND},b\n")),
        [FIRST, SECOND]
    );
    for (header, failure) in [("puzzle\n", "#N/A"), ("Puzzle\n", "#WERT!"), ("\n", "#DIV/0!")] {
        let found = read(format!("{header}{FIRST}\n{failure}\n{SECOND}\n"));
        assert!(
            found.len() == 3 && found[1].starts_with("3: a spreadsheet's formula"),
            "{found:?}"
        );
    }
}

#[test]
fn marks_count_where_the_givens_alone_are_no_proper_puzzle() {
    let solution = engine::samples::puzzle(FIRST).solution().to_string();
    let has_marks = |text: &str| {
        Reader::new(text.as_bytes()).prefer_givens(true).next().unwrap().unwrap().marks.is_some()
    };
    let entered = |from: usize| -> String {
        (0..81)
            .flat_map(|at| {
                if &FIRST[at..=at] == "." || at >= from {
                    ["+", &solution[at..=at]]
                } else {
                    ["", &FIRST[at..=at]]
                }
            })
            .collect()
    };
    assert!(!has_marks(&entered(81)) && has_marks(&entered(40)));
}

#[test]
fn digits_from_zero_are_not_taken_for_blanks() {
    let lowered = FIRST.chars().map(|c| c.to_digit(10).map_or(-1, |digit| digit as i32 - 1));
    let list: Vec<i32> = lowered.collect();
    for text in [format!("{list:?}"), list.chunks(9).map(|row| format!("{row:?}\n")).collect()] {
        assert!(read(text)[0].contains("both -1 and 0"));
    }
}

#[test]
fn only_a_mark_a_name_or_a_declaration_changes_the_encoding() {
    let line = [FIRST.as_bytes(), b" Kov\xe1\xe8"].concat();
    let mut reader = Reader::new(&line[..]);
    assert_eq!(reader.next().unwrap().unwrap().name.unwrap(), "Kov\u{fffd}\u{fffd}");
    assert_eq!(reader.take_notes()[0].left_out, LeftOut::Letters);
    let named = |bytes: &[u8], name: &str| records(Reader::new(bytes).encoding(name.parse().ok()));
    let expected = [format!("{FIRST} Kováč")];
    assert_eq!(named(&line, "windows-1250"), expected);
    assert_eq!(named(format!("\u{feff}{FIRST} Kováč").as_bytes(), "windows-1250"), expected);
    let xml = |name: &str, note: &[u8]| {
        [
            format!("<?xml version='1.0' encoding='{name}'?><game data='{FIRST}' note='")
                .as_bytes(),
            note,
            b"'/>",
        ]
        .concat()
    };
    assert_eq!(read(xml("ISO-8859-2", b"Kov\xe1\xe8")), expected);
    assert_eq!(read(xml("UTF-16", "Kováč".as_bytes())), expected);
    let unmarked: Vec<u8> = expected[0].encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(unmarked.clone())[0].contains("UTF-16 text without a byte order mark"));
    assert_eq!(named(&unmarked, "utf-16le"), expected);
}

#[test]
fn a_list_of_millions_is_refused_unless_it_has_an_item_on_each_line() {
    assert!(
        read(format!("[{}0]", "0,".repeat(MAX_ITEMS)))[0]
            .contains("the JSON lists over 3 million items")
    );
    assert!(
        read(format!("<a>{}</a>", "<b/>".repeat(MAX_ITEMS)))[0]
            .contains("the XML lists over 3 million items")
    );
    let item = format!("{{\"puzzle\":\"{FIRST}\",\"more\":\"{}\"}}", "a ".repeat(4000));
    let count = LONGEST_HELD_LIST / item.len() + 10;
    assert!(read(format!("[\n{}\n]\n", vec![item; count].join(",\n"))) == vec![FIRST; count]);
}

#[test]
fn a_bad_record_neither_shifts_nor_loses_its_neighbours() {
    let [first, second] = [FIRST, SECOND].map(|puzzle| drawn(puzzle, BARE, "."));
    let record = |puzzle: &str| format!("{{\"puzzle\": \"{puzzle}\"}}\n");
    let cases = [
        (format!("{FIRST}\n{}\n{SECOND}", &FIRST[..30]), "2: the puzzle has 30 cells, not 81"),
        (format!("{FIRST}\n{}\n{SECOND}", &FIRST[..14]), "2: the puzzle has 14 cells, not 81"),
        (format!("{FIRST}\n{}\n{SECOND}", "1".repeat(3 << 20)), "2: the line is over 1 MiB long"),
        (format!("{first}\n{}\n{second}", &first[10..]), "11: the grid has 8 rows, not 9"),
        (format!("{first}\n3,,,,6,,,,\nNext\n{second}"), "11: this row stands alone"),
        (format!("{first}{}{second}", &first[1..]), "10: row 1 has 8 cells, not 9"),
        (format!("1\n{first}2\n{}3\n{second}", &first[10..]), "12: the grid has 8 rows, not 9"),
        (
            format!("{first}\n{}\n{second}", first.replacen('5', "S", 1)),
            "11: row 1 holds \"S\", which",
        ),
        (
            format!("id,puzzle\n,{FIRST}\n7,n/a\n,{SECOND}"),
            "3: the puzzle column holds \"n/a\", not",
        ),
        (
            format!("puzzle,x\n{FIRST},\n{FIRST},\"open\n{SECOND},"),
            "3: a quote is opened and never",
        ),
        (record(FIRST) + "{\"puzzle\": \"12\n" + &record(SECOND), "2: the JSON is damaged: EOF"),
        (record(FIRST) + "{\"puzzle\": 7}\n" + &record(SECOND), "2: no puzzle in"),
        (format!("[\"{FIRST}\",\n null,\n \"{SECOND}\"]"), "2: no puzzle in \"null\""),
    ];
    for (text, problem) in cases {
        let found = read(text);
        assert_eq!(found.len(), 3, "{problem}: {found:?}");
        assert!(
            found[0].starts_with(FIRST) && found[2].starts_with(SECOND),
            "{problem}: {found:?}"
        );
        assert!(found[1].starts_with(problem), "{problem}: {found:?}");
    }
}

#[test]
fn a_missing_puzzle_is_an_error_in_its_row_and_its_solution_no_substitute() {
    let solution = engine::Puzzle::new(FIRST.parse().unwrap()).unwrap().solution().to_string();
    for missing in ["", "N/A", "#VALUE!", "#REF!"] {
        for beside in [&solution, "#VALUE!"] {
            let bad = format!("{missing},{beside}");
            let found = read(format!("quizzes,solutions\n{bad}\n{FIRST},\n{bad}\n{SECOND},\n"));
            let error = |line| format!("{line}: the puzzle column holds {missing:?}, not 81 cells");
            assert_eq!(found, [&error(2), FIRST, &error(4), SECOND], "{bad}");
        }
    }
}

#[test]
fn a_quoted_name_may_have_lines_in_any_column() {
    for (header, row) in [("name,puzzle", "\"Tea\ntime\",@"), ("puzzle,name", "@,\"Tea\ntime\"")] {
        let text = format!("{header}\n{}\n{}\n", row.replace('@', FIRST), row.replace('@', SECOND));
        assert_eq!(grids(&text), [FIRST, SECOND]);
    }
    for open in ["\"Tea".into(), format!("\"Tea,{FIRST}")] {
        let records = read(format!("name,puzzle\n{open}\n\"Cake\",{SECOND}\n"));
        assert_eq!(records, ["2: a quote is opened and never closed", &format!("{SECOND} Cake")]);
    }
}

#[test]
fn what_is_ambiguous_or_over_a_limit_is_refused() {
    let grid = drawn(FIRST, BARE, ".");
    assert_eq!(
        read(format!("{}{grid}", &grid[10..])),
        ["1: these 17 rows do not divide into grids of 9"]
    );
    let numbered = (0..9).map(|row| format!("{row}{}\n", &FIRST[9 * row..9 * row + 8]));
    assert!(read(numbered.collect::<String>())[0].starts_with("1: it is unclear"));
    assert_eq!(read("[".repeat(100_000)), ["1: the JSON is nested deeper than 64 levels"]);
    let xml = format!("<?xml version=\"1.0\"?>\n{}", "<a b='/>'>".repeat(100_000));
    assert_eq!(read(xml), ["2: the XML is nested deeper than 64 levels"]);
    assert!(read("<a </a/>")[0].starts_with("1: the XML"));
    let endless = Cursor::new("[\n").chain(io::repeat(b' '));
    assert!(records(Reader::new(endless))[0].starts_with("0: the document is over 256 MiB"));
    assert_eq!(read("Dear all,\n\nsee you at 10.30\n"), ["0: no puzzle found"]);
}

#[test]
fn the_codes_of_other_programs_are_read() {
    let cell = |c: char| if c == '.' { "7|0|0|1|".to_string() } else { format!("{c}|0|0|0|") };
    let cells: String = SECOND.chars().map(cell).collect();
    let cases = [
        (SOLO.to_string(), SOLO_PUZZLE),
        (format!("https://example.org/js/solo.html#{SOLO}"), SOLO_PUZZLE),
        ("https://sudokuexchange.com/play/?s=we3u0RJWZvA45vVXf6S8ZLnO".into(), SECOND),
        (
            format!(
                "<opensudoku2 version='3'><folder name='F'><game cells_data='version: 4&#10;{cells}'/></folder></opensudoku2>"
            ),
            SECOND,
        ),
    ];
    for (text, puzzle) in cases {
        assert_eq!(grids(&text), [puzzle], "{text}");
    }
    assert_eq!(read(SOLO.replace("3x3", "3x3x")), [format!("sudoku9x9+x:{SOLO_PUZZLE}")]);
    assert_eq!(read("2x2:a1d2b3d3a"), ["sudoku4x4:.1....2..3....3."]);
}

#[test]
fn gzip_is_unpacked_and_its_limits_count_unpacked_bytes() {
    let packed = |text: &[u8]| {
        let mut bytes = Vec::new();
        flate2::read::GzEncoder::new(text, flate2::Compression::fast())
            .read_to_end(&mut bytes)
            .unwrap();
        bytes
    };
    let members = [FIRST, SECOND].map(|puzzle| packed(format!("{puzzle}\n").as_bytes())).concat();
    assert_eq!(read(&members[..]), [FIRST, SECOND]);
    let cut = read(&members[..members.len() - 30]);
    assert!(cut[0] == FIRST && cut.last().unwrap().contains("gzip archive is damaged"), "{cut:?}");
    assert_eq!(read(packed(&[b'1'; 2 << 20])), ["1: the line is over 1 MiB long"]);
}

#[test]
fn long_runs_and_long_lines_are_read_whole() {
    let sheet = (drawn(FIRST, SHEET, "") + ",,,,,,,,\n").repeat(4200);
    assert!(grids(&sheet) == [FIRST; 4200]);
    // Cut short, it has a multiple of nine rows, and still no grid is shifted.
    let cut = grids(&sheet.split_inclusive('\n').take(36).collect::<String>());
    assert!(cut.iter().all(|item| item == FIRST || item.contains(':')), "{cut:?}");
    let xml = format!("<all>{}</all>", format!("<p>{FIRST}</p>").repeat(4200));
    assert_eq!(read(xml), [FIRST; 4200]);
}

/// Hands out a few bytes at a time, as a slow pipe does.
struct Trickle(Cursor<Vec<u8>>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.1);
        self.0.read(&mut buffer[..length])
    }
}

fn pieces_of_puzzle_files() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        Just(FIRST.to_string()),
        Just(drawn(SECOND, BARE, "0")),
        Just(drawn(FIRST, SHEET, "")),
        "[0-9.]{0,90}",
        "(\n|\r\n|\r|\n\n|puzzle,name\n|<\\?xml version='1.0'\\?>|<game data='|://|  # )",
        "[-+|,;\t \"\\[\\]{}:#<>/'x…９│é]{0,9}",
    ];
    prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, ..engine::seeded_cases!() })]

    #[test]
    fn any_bytes_give_a_record_or_a_problem(bytes in prop::collection::vec(any::<u8>(), 0..300)) {
        prop_assert!(!read(bytes).is_empty());
    }

    /// A trickle never fills the buffer with a whole line, so this also holds the fast path for
    /// plain lines equal to the general one.
    #[test]
    fn how_the_bytes_arrive_makes_no_difference(text in pieces_of_puzzle_files(), step in 1usize..40) {
        let trickled = records(Reader::new(Trickle(Cursor::new(text.clone().into()), step)));
        prop_assert_eq!(trickled, read(text));
    }

    #[test]
    fn utf_16_reads_as_utf_8_does(text in pieces_of_puzzle_files(), big_endian: bool) {
        let units = format!("\u{feff}{text}").encode_utf16().collect::<Vec<u16>>();
        let bytes = units.iter().flat_map(|unit| if big_endian { unit.to_be_bytes() } else { unit.to_le_bytes() });
        prop_assert_eq!(read(bytes.collect::<Vec<u8>>()), read(text));
    }
}
