//! Hints, lessons to read and the author's own pages.

use engine::Explainer;

use super::*;

fn with_page(text: &str) -> Book {
    let mut book = book("title = 'T'\nseed = 1\npaper = 'a5'\n[[section]]");
    book.pages =
        vec![TextPage { title: Some("Own".into()), text: Some(text.into()), ..Default::default() }];
    book.decode_texts("".as_ref(), None).unwrap();
    book
}

fn own_page(book: &Book) -> Result<Scene, PrintError> {
    let scenes = scenes(book, &rated(book, &entries(book)))?.1;
    Ok(scenes.into_iter().find(|scene| words(scene).first() == Some(&"Own")).unwrap())
}

#[test]
fn each_puzzle_has_its_first_and_its_hardest_step_on_the_page_that_it_names() {
    let book = book(
        "title = 'T'\nseed = 1\nhints = true\nsection = [{ technique = 'naked-pair', count = 3 }]",
    );
    let entries = entries(&book);
    let (pages, report) =
        (pages_of(&book, &entries), book.report(&entries, Monitor::NONE).unwrap());
    let bare = |text: &str| text.replace([' ', '\u{a0}'], "");
    for row in &report.puzzles {
        let (page, steps) = (row.hint_page.unwrap(), Explainer::new().explain(&row.puzzle));
        let key = steps.iter().find(|step| step.name == "Naked Pair").unwrap();
        assert!(row.page < page && Some(page) < row.solution_page);
        assert!(pages[row.page - 1].contains(&format!("Hint on page {page}")));
        assert!(
            [&steps[0], key].iter().all(|step| bare(&pages[page - 1]).contains(&bare(&step.text)))
        );
    }
}

#[test]
fn a_technique_is_drawn_before_its_lessons_within_the_margins_in_each_language() {
    let sections = "section = [{ technique = 'x-wing' }, { technique = 'xy-wing' }, { technique = 'xy-chain' }]";
    let english = book(&format!(
        "title = 'T'\nseed = 1\npaper = 'a5'\nteach = true\nhints = true\n{sections}"
    ));
    let entries = entries(&english);
    for &language in Language::ALL {
        let book = Book { language, ..english.clone() };
        let (plan, scenes) = scenes(&book, &rated(&book, &entries)).unwrap();
        for (frame, scene) in plan.frames.iter().zip(&scenes) {
            for shape in &scene.shapes {
                assert!(holds(*frame, bounds(shape)), "{:?}", words(scene));
                let Shape::Text { run, size, .. } = shape else { continue };
                assert!(
                    *size >= SMALLEST_TYPE && run.glyphs.iter().all(|glyph| glyph.id != 0),
                    "{}",
                    run.text
                );
            }
        }
    }
    let (pages, report) =
        (pages_of(&english, &entries), english.report(&entries, Monitor::NONE).unwrap());
    let lesson =
        pages.iter().position(|page| page.contains("X-Wing.") && page.contains("c9")).unwrap();
    assert!(lesson + 1 < report.puzzles[0].page);
}

#[test]
fn markdown_gives_headings_emphasis_lists_and_grids_and_html_stays_text() {
    let text = "## Head\nA *lean* and **strong** <i>word\n\n3. three\n4. four\n\n```sudoku\n.1....2..3....3.\n```";
    let page = own_page(&with_page(text)).unwrap();
    let run = |word: &str| {
        let found = page.shapes.iter().find_map(|shape| match shape {
            Shape::Text { run, size, .. } if run.text.trim() == word => {
                Some((run.font, run.slant, *size))
            }
            _ => None,
        });
        found.unwrap_or_else(|| panic!("{word} is not in {:?}", words(&page)))
    };
    assert!(run("Head").2 > run("A").2 && run("lean").1 > 0.0 && run("strong").0 != run("A").0);
    let all = words(&page).concat();
    assert!(["<i>word", "3.", "4.", "1233"].iter().all(|part| all.contains(part)), "{all}");
    assert!(!all.contains(['*', '#', '`']), "{all}");
    assert!(matches!(own_page(&with_page("```sudoku\n12\n```")), Err(PrintError::GridInText(..))));
}

#[test]
fn a_picture_in_a_page_stays_sharp_and_keeps_its_shape() {
    for (width, height) in [(300, 150), (6000, 3000)] {
        let mut book = with_page("![A view](my%20view.png)");
        assert_eq!(book.pages[0].pictures[0].name, "my view.png");
        book.pages[0].pictures[0].data = png(width, height, [9; 3]);
        let page = own_page(&book).unwrap();
        let [Shape::Picture(placed)] =
            Vec::from_iter(page.shapes.iter().filter(|it| matches!(it, Shape::Picture(_))))[..]
        else {
            panic!("there is not one picture")
        };
        assert!(placed.dpi().unwrap() >= 150 && placed.frame.right() < page.width);
        assert!((placed.frame.width - 2.0 * placed.frame.height).abs() < 0.1);
    }
}

#[test]
fn the_rules_of_a_classic_book_take_one_page_and_no_paragraph_ends_in_a_lone_word() {
    for &language in Language::ALL {
        let book = Book {
            language,
            ..book(
                "title = 'T'\nseed = 1\npaper = '6x9'\nhow_to_play = true\ndividers = false\n[[section]]",
            )
        };
        let entries = entries(&book);
        let rules = scenes(&book, &rated(&book, &entries)).unwrap().0.contents[0].1;
        assert_eq!(
            book.report(&entries, Monitor::NONE).unwrap().puzzles[0].page,
            rules + 1,
            "{language}"
        );
    }
    for count in 12..20 {
        let page = own_page(&with_page(&("word ".repeat(count) + "it."))).unwrap();
        assert!(!words(&page).contains(&"it."), "{count}");
    }
}

#[test]
fn a_markdown_file_has_a_plain_title_and_keeps_the_rows_of_a_table() {
    let mut book = with_page("");
    let data = b"# *Own*\n\nOne\nline\n\n| a | b |\n| 1 | 2 |".to_vec().into();
    book.pages = vec![TextPage {
        file: Some(Attachment { name: "a.md".into(), data }),
        ..Default::default()
    }];
    book.decode_texts("".as_ref(), None).unwrap();
    assert_eq!(
        words(&own_page(&book).unwrap())[..4],
        ["Own", "One line", "| a | b |", "| 1 | 2 |"]
    );
}

#[test]
fn no_text_speaks_of_other_symbols_or_in_another_language_than_the_pages() {
    let large = book(
        "seed = 1\nhints = true\nsymbols = 'numbers'\nsection = [{ size = 12, level = 'easy' }]",
    );
    assert!(!pages_of(&large, &entries(&large)).concat().contains("has no place"));
    let lessons =
        "title = 'T'\nseed = 1\nlanguage = 'de'\nsection = [{ technique = 'naked-pair' }, {}]";
    let text = pages_of(&book(lessons), &entries(&book(lessons))).concat();
    assert!(text.contains("Nacktes Paar") && !text.contains("Naked"));
    let taught = book(&format!("teach = true\nsymbols = 'letters'\n{lessons}"));
    assert!(matches!(taught.check(), Err(PrintError::Needs("teaching", _))));
}
