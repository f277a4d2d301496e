//! What a publisher decides and checks before an upload.

use super::*;

const BOOK: &str =
    "title = 'Winter'\nseed = 1\nramp = true\nsection = [{ stars = [1, 3], count = 10 }]";

fn report(book: &Book) -> Report {
    book.report(&entries(book), Monitor::NONE).unwrap()
}

fn printed_order(more: &str) -> Vec<Puzzle> {
    report(&book(&format!("{more}\n{BOOK}"))).puzzles.into_iter().map(|row| row.puzzle).collect()
}

#[test]
fn a_replaced_puzzle_keeps_its_grade_and_all_others_keep_their_numbers() {
    let [first, second, third] =
        ["", "replace = [4, 17]", "replace = '4, 17, 4'"].map(printed_order);
    let changes =
        |a: &[Puzzle], b: &[Puzzle]| Vec::from_iter((1..=20).filter(|n| a[n - 1] != b[n - 1]));
    assert_eq!((changes(&first, &second), changes(&second, &third)), (vec![4, 17], vec![4]));
    assert!(!first.contains(&third[3]) && !first.contains(&second[3]));
    assert!(first.iter().zip(&third).all(|(a, b)| engine::stars(a) == engine::stars(b)));
    let outcome =
        Selection::default().complete(&book(&format!("replace = [21]\n{BOOK}")), Monitor::NONE);
    assert!(matches!(outcome, Err(PrintError::Replace(21, _))));
    assert!(book(&format!("replace = [21]\n{BOOK}")).check().is_err());
}

#[test]
fn the_list_names_the_pages_that_have_each_puzzle_and_its_solution() {
    for more in ["", "dividers = false\nsolutions_per_page = 4\nper_page = 4"] {
        let book = book(&format!("{more}\n{BOOK}"));
        let (pages, report) = (pages_of(&book, &entries(&book)), report(&book));
        assert_eq!((report.pages, report.puzzles.len()), (pages.len(), 20));
        for row in &report.puzzles {
            let has =
                |page: usize, cells: String| pages[page - 1].replace(' ', "").contains(&cells);
            assert!(has(row.page, row.puzzle.to_string().replace('.', "")));
            assert!(has(row.solution_page.unwrap(), row.puzzle.solution().to_string()));
        }
    }
}

#[test]
fn a_book_without_dividers_has_as_many_solutions_to_a_page_as_it_asks_for() {
    let sections = "section = [{ stars = 1, count = 10 }, { stars = 3, count = 10 }]";
    let with =
        |more: &str| book(&format!("title = 'T'\nseed = 1\npaper = '6x9'\n{more}\n{sections}"));
    let (plain, tight) =
        (report(&with("")), report(&with("dividers = false\nsolutions_per_page = 12")));
    let last =
        Vec::from_iter(tight.puzzles.iter().map(|row| row.solution_page == Some(tight.pages)));
    assert_eq!(last, [[false; 12].as_slice(), &[true; 8]].concat());
    assert!(
        tight.empty_pages < plain.empty_pages && tight.smallest_type >= SMALLEST_TYPE,
        "{plain}{tight}"
    );
    assert_eq!(tight.puzzles[19].page + 2, tight.pages);
    assert!(matches!(
        with("solutions_per_page = 40").check(),
        Err(PrintError::TooManySolutions(..))
    ));
}

#[test]
fn ingram_gets_pdf_x_in_grey_and_cmyk_with_trim_boxes_and_needs_a_spine() {
    let mut book =
        book(&format!("printer = 'ingram'\npaper = '5x8'\ncover.colour = 'teal'\n{BOOK}"));
    let entries = entries(&book);
    assert!(matches!(book.pdf(&entries, Monitor::NONE), Err(PrintError::NoSpine(..))));
    book.spine = "8in".parse().ok();
    assert!(matches!(book.pdf(&entries, Monitor::NONE), Err(PrintError::OddSpine(..))));
    book.spine = "0.25in".parse().ok();
    let printed = book.pdf(&entries, Monitor::NONE).unwrap();
    let files = [
        (printed.main, [0.0, 0.0, 360.0, 576.0], false),
        (printed.cover.unwrap(), [9.0, 9.0, 747.0, 585.0], true),
    ];
    for (file, trim, has_inks) in files {
        let pdf = lopdf::Document::load_mem(&file).unwrap();
        let info = pdf.trailer.get_deref(b"Info", &pdf).unwrap().as_dict().unwrap();
        assert!(
            info.has(b"GTS_PDFXVersion")
                && info.has(b"Trapped")
                && pdf.catalog().unwrap().has(b"OutputIntents")
        );
        for page in pdf.page_iter() {
            let own =
                pdf.get_dictionary(page).unwrap().get(b"TrimBox").unwrap().as_array().unwrap();
            assert!(own.iter().map(|side| side.as_float().unwrap()).eq(trim));
            let operations = pdf.get_and_decode_page_content(page).unwrap().operations;
            let uses =
                |name: &str| operations.iter().any(|it| it.operator.eq_ignore_ascii_case(name));
            assert!(!uses("rg") && !uses("cs") && uses("k") == has_inks);
        }
    }
}

#[test]
fn the_report_has_the_spine_the_margins_and_the_times_of_each_section() {
    let sections = "section = [{ stars = 1, count = 12 }, { stars = 3, count = 9 }]";
    let report = report(&book(&format!("title = 'T'\nseed = 1\nkdp = true\n{sections}")));
    assert!((report.spine.unwrap() - report.pages as f32 * 0.002252 * INCH).abs() < 0.01);
    assert_eq!([report.inner_margin, report.outer_margin], [54.0, 36.0]);
    let [easy, harder] = &report.sections[..] else { panic!("{report}") };
    assert_eq!((easy.puzzles, harder.puzzles, easy.pages[1] - easy.pages[0]), (12, 9, 11));
    assert!(easy.minutes.unwrap()[1] < harder.minutes.unwrap()[1]);
}
