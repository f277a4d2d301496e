//! The reader's one rule, on files that mix forms and damage at random.

use std::sync::LazyLock;

use engine::{Generator, Monitor, Puzzle, Recipe};
use proptest::prelude::*;

use super::tests::drawn;
use super::{ReadError, Reader};

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let generator = Generator::new(Recipe::new("reader").level(None)).unwrap();
    generator.batches(1..=60, Monitor::NONE).flat_map(Result::unwrap).collect()
});

/// A form: what comes before a puzzle, a pattern for `drawn`, the blank, and what comes after.
type Form = (&'static str, &'static str, &'static str, &'static str);

const TEXTS: [Form; 20] = [
    ("", "@", ".", "\n"),
    ("Try this: ", "@", "0", " (7.2)\n"),
    ("", "@,", "0", "\n"),
    ("", "@@@@@@@@@ ", ".", "\n"),
    ("", "@@@@@@@@@\n", ".", ""),
    ("", "@ @ @ @ @ @ @ @ @\n", "0", ""),
    ("", "@ @ @ | @ @ @ | @ @ @\n", ".", ""),
    ("", "@@@ @@@ @@@\n@@@ @@@ @@@\n@@@ @@@ @@@\n\n", "_", ""),
    ("", "@,@,@,@,@,@,@,@,@\n", "", ""),
    ("", "@\t@\t@\t@\t@\t@\t@\t@\t@\n", "0", ""),
    ("board = [\n", "    [@, @, @, @, @, @, @, @, @],\n", "None", "]\n"),
    ("int[][] board = {\n", "    {@, @, @, @, @, @, @, @, @},\n", "-1", "};\n"),
    ("char b[9][9] = {\n", "{'@','@','@','@','@','@','@','@','@'},\n", ".", "};\n"),
    ("start = [|\n", "@, @, @, @, @, @, @, @, @|\n", "_", "];\n"),
    ("", " [@. @. @. @. @. @. @. @. @.]\n", "0", ""),
    (
        "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n",
        "| @ | @ | @ | @ | @ | @ | @ | @ | @ |\n",
        " ",
        "",
    ),
    (
        "\\begin{tabular}{ccccccccc}\n",
        "@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\ \\hline\n",
        " ",
        "\\end{tabular}\n",
    ),
    (
        "<table>\n",
        "<tr><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td><td>@</td></tr>\n",
        "&nbsp;",
        "</table>\n",
    ),
    ("{\"id\": 1, \"board\": \"", "@", "0", "\"}\n"),
    ("https://example.org/play?s=", "@", "0", "\n"),
];

/// What comes before all the items, between them and after them, and the forms of one.
const DOCUMENTS: [(&str, &str, &str, &[Form]); 5] = [
    ("", "\n", "", &TEXTS),
    ("", "\nThe next one\n", "\nHave fun!\n", &TEXTS),
    (
        "id,quiz,rating\n",
        "",
        "",
        &[("7,", "@", "0", ",2.5\n"), ("8,\"", "@@@@@@@@@\n", ".", "\",\n")],
    ),
    (
        "{\"levels\": {\"easy\": [\n",
        ",\n",
        "]}}",
        &[
            ("\"", "@", ".", "\""),
            ("{\"cellValues\": [", "@,", "null", "]}"),
            ("[", "[@,@,@,@,@,@,@,@,@],", "0", "]"),
        ],
    ),
    (
        "<?xml version='1.0'?>\n<!DOCTYPE set>\n<set>\n",
        "\n",
        "</set>",
        &[("<game data='", "@", "0", "'/>"), ("<game>", "<row>@@@@@@@@@</row>\n", ".", "</game>")],
    ),
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Whole,
    WithSolution,
    CellLost,
    CellMistyped,
    RowLost,
}

fn written(
    puzzle: &Puzzle,
    (before, pattern, blank, after): Form,
    fate: Fate,
    at: usize,
) -> String {
    const GAP: &str = "\0";
    let mut cells = puzzle.givens().to_string();
    let givens: Vec<usize> = (0..81).filter(|&at| puzzle.givens().values()[at] != 0).collect();
    let at = givens[at % givens.len()];
    match fate {
        Fate::CellLost => cells.replace_range(at..=at, GAP),
        Fate::CellMistyped => cells.replace_range(at..=at, "S"),
        Fate::RowLost => cells.replace_range(at / 9 * 9..at / 9 * 9 + 9, &GAP.repeat(9)),
        Fate::Whole | Fate::WithSolution => {}
    }
    let text = drawn(&cells, pattern, blank);
    // A lost cell takes its separator with it, and a lost row its line.
    let lines = text
        .split_inclusive('\n')
        .filter(|line| line.matches(GAP).count() < 9 || line.len() > 80 && !line.ends_with('\n'));
    let lost = [
        "<td>\0</td>",
        "'\0',",
        ",'\0'",
        "\0,",
        ",\0",
        "\0\t",
        "\t\0",
        "\0 | ",
        " | \0",
        "\0 & ",
        " & \0",
        "\0.",
        GAP,
    ];
    let lost = if pattern == "@" || pattern.contains("@@") || pattern.contains("@ @") {
        &lost[12..]
    } else {
        &lost[..]
    };
    let text = lost.iter().fold(lines.collect::<String>(), |text, part| text.replace(part, ""));
    let text = if fate == Fate::CellMistyped && blank == "null" || before == "[" {
        text.replace('S', "\"S\"")
    } else {
        text
    };
    format!("{before}{text}{after}")
}

fn fates() -> impl Strategy<Value = Fate> {
    use Fate::*;
    prop::sample::select(vec![Whole, Whole, Whole, WithSolution, CellLost, CellMistyped, RowLost])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, max_shrink_iters: 400, ..engine::seeded_cases!() })]

    #[test]
    fn every_puzzle_is_a_record_or_a_solution_or_an_error_in_its_place(
        (opening, between, closing, forms) in prop::sample::select(&DOCUMENTS[..]),
        items in prop::collection::vec((any::<prop::sample::Index>(), fates(), 0..81usize), 1..6),
        first in 0..54usize,
    ) {
        let (mut text, mut expected) = (opening.to_string(), Vec::new());
        for (n, (form, fate, at)) in items.into_iter().enumerate() {
            let (puzzle, form) = (&PUZZLES[first + n], *form.get(forms));
            text += if n > 0 { between } else { "" };
            let start = text.matches('\n').count() as u64 + 1;
            text += &written(puzzle, form, fate, at);
            let is_whole = matches!(fate, Fate::Whole | Fate::WithSolution);
            expected.push((is_whole.then(|| puzzle.givens().clone()), start..=text.lines().count() as u64));
            if fate == Fate::WithSolution && opening.is_empty() {
                text += &format!("\nIt comes to\n{}", drawn(&puzzle.solution().to_string(), "@ @ @ @ @ @ @ @ @\n", ""));
            }
        }
        text += closing;
        let found: Vec<_> = Reader::new(text.as_bytes()).map(|item| match item {
            Ok(record) => (Some(record.grid), record.place.line),
            Err(ReadError::Record(place, _)) => (None, place.line),
            Err(_) => (None, 0),
        }).collect();

        let belongs = |(grid, line): &(_, u64), (wanted, lines): &(_, std::ops::RangeInclusive<u64>)| grid == wanted && lines.contains(line);
        let grids = |items: &[(Option<engine::Grid>, u64)]| items.iter().filter_map(|item| item.0.clone()).collect::<Vec<_>>();
        prop_assert_eq!(grids(&found), expected.iter().filter_map(|item| item.0.clone()).collect::<Vec<_>>(), "\n{}", text);
        prop_assert!(found.iter().all(|item| expected.iter().any(|one| belongs(item, one))), "{:?}\n{}", found, text);
        prop_assert!(expected.iter().all(|one| found.iter().any(|item| belongs(item, one))), "{:?}\n{}", found, text);
    }
}
