//! The interior.

use super::*;

const MIXED: &str = r#"
    title = "Winter"
    author = "A. Writer"
    seed = "hush"
    kdp = true
    ramp = true
    show = ["minutes"]
    copyright = { year = 2027, isbn = 9780306406157, text = "First edition" }
    page = [{ title = "Preface", text = "Dear reader" }, { title = "Also by", text = "Autumn\nSummer", place = "back" }]
    section = [
        { title = "Warm-up", level = "easy", count = 7 },
        { level = "hard", count = 8, per_page = 4 },
        { variant = "killer", size = 6, count = 2 },
        { technique = "x-wing" },
    ]"#;

#[test]
fn sections_and_solutions_open_on_the_right_and_blank_pages_are_blank() {
    let book = book(MIXED);
    let (plan, scenes) = scenes(&book, &rated(&book, &entries(&book))).unwrap();
    let titles: Vec<&str> = plan.contents.iter().map(|(title, _)| title.as_str()).collect();
    assert_eq!(
        titles,
        [
            "Preface",
            "How to play",
            "Warm-up",
            "Hard",
            "6×6 Killer · Medium",
            "X-Wing",
            "Solutions",
            "Also by"
        ]
    );
    for (title, page) in &plan.contents {
        assert!(words(&scenes[page - 1]).join(" ").starts_with(title), "{title}");
        assert!(words(&scenes[2]).contains(&title.as_str()));
    }
    assert!(plan.openings.len() == 5 && plan.openings.iter().all(|page| page % 2 == 1));
    let is_blank = |scene: &&Scene| words(scene).len() < 2 && words(scene) != ["Solutions"];
    let blank: Vec<&Scene> = scenes.iter().filter(is_blank).collect();
    assert!(!blank.is_empty() && blank.iter().all(|scene| scene.shapes.is_empty()));
}

#[test]
fn a_section_with_a_blank_title_is_named_after_its_puzzles() {
    let book =
        book("title = 'T'\nseed = 1\nsection = [{ title = ' ' }, { title = '', level = 'hard' }]");
    let (plan, _) = scenes(&book, &rated(&book, &entries(&book))).unwrap();
    let titles: Vec<String> = plan.contents.into_iter().map(|(title, _)| title).collect();
    assert_eq!(titles, ["Medium", "Hard", "Solutions"]);
}

#[test]
fn the_front_matter_has_the_notice_and_the_rules_of_what_is_inside() {
    let book = book(MIXED);
    let pages = pages_of(&book, &entries(&book));
    assert_eq!(
        pages[1],
        "Winter © 2027 A. Writer All rights reserved. First edition ISBN 9780306406157"
    );
    assert!(
        ["6×6 · Put the digits 1–6", "9×9 · Put the digits 1–9", "Dashed lines"]
            .iter()
            .all(|rule| pages[4].contains(rule))
    );
    assert!(!pages[4].contains("diagonals") && pages[7].contains("Target 3 min"));
}

#[test]
fn a_book_for_kdp_tells_neither_its_seed_nor_its_maker() {
    let (secret, entries) = (book(MIXED), entries(&book(MIXED)));
    let open = Book { ids: Some(true), ..secret.clone() };
    assert_eq!(
        [&secret, &open].map(|book| pages_of(book, &entries).concat().contains("hush")),
        [false, true]
    );
    let as_listed = |entry: &Entry| {
        Entry::new(entry.puzzle.clone()).name(entry.id.as_ref().map(ToString::to_string))
    };
    assert!(
        !pages_of(&secret, &entries.iter().map(as_listed).collect::<Vec<_>>())
            .concat()
            .contains("hush")
    );
    let pdf =
        lopdf::Document::load_mem(&secret.pdf(&entries, Monitor::NONE).unwrap().main).unwrap();
    assert!(!pdf.trailer.has(b"Info") && !pdf.catalog().unwrap().has(b"Metadata"));
}

#[test]
fn a_ramp_rises_within_each_section_and_moves_nothing_between_them() {
    let book = book(MIXED);
    let (made, minutes) = (entries(&book), |entry: &Entry| engine::minutes(&entry.puzzle));
    let ramped = book.in_order(&made, Monitor::NONE).unwrap();
    assert!(
        ramped.is_sorted_by_key(|entry| entry.section) && !made[7..15].is_sorted_by_key(minutes)
    );
    assert!(ramped[..7].is_sorted_by_key(minutes) && ramped[7..15].is_sorted_by_key(minutes));
}

#[test]
fn kdp_refuses_what_kdp_refuses() {
    let check = |paper: &str, stock: &str, count: usize| {
        let layout = "kdp = true\nper_page = 1\nsolutions = 'none'";
        book(&format!("{layout}\npaper = '{paper}'\nstock = '{stock}'\nsection = [{{ seed = 1, count = {count} }}]")).check()
    };
    for paper in ["a3", "legal", "a6", "9x6", "3.9x7"] {
        assert_eq!(check(paper, "white", 30), Err(PrintError::Trim(paper.parse().unwrap())));
    }
    let limits = [
        ("8.5x11", [590, 550]),
        ("8.5x8.5", [590, 550]),
        ("a4", [780, 730]),
        ("8.25x6", [800, 750]),
        ("6x9", [828, 776]),
    ];
    for (paper, limits) in limits {
        for (stock, most) in ["white", "cream"].into_iter().zip(limits) {
            assert_eq!(check(paper, stock, most), Ok(()));
            assert_eq!(
                check(paper, stock, most + 1),
                Err(PrintError::TooManyPages(most + 2, most))
            );
        }
    }
}

#[test]
fn a_long_text_flows_over_pages_whole_and_inside_the_margins() {
    let paragraph = |n: usize| format!("Paragraph {n} goes on. ").repeat(n % 17 + 1);
    let text = (0..60).map(paragraph).collect::<Vec<_>>().join("\r\n\r\n");
    let mut book = book("paper = 'a5'\npage = [{ file = 'p.txt' }]\nsection = [{ seed = 1 }]");
    book.attachments_mut().next().unwrap().data =
        format!("\u{feff}Preface\r\n{text}").into_bytes().into();
    let (plan, scenes) = scenes(&book, &rated(&book, &entries(&book))).unwrap();
    let mut printed = String::new();
    for (scene, frame) in scenes.iter().zip(plan.frames).take(scenes.len() - 2) {
        assert!(scene.shapes.iter().all(|shape| holds(frame, bounds(shape))));
        // The foot has the page's number, and after the first page the title.
        let (all, foot) = (words(scene), if printed.is_empty() { 1 } else { 2 });
        assert!(foot == 1 || all.last() == Some(&"Preface"));
        printed += &all[..all.len() - foot].concat();
    }
    assert_eq!(printed.replace(' ', ""), format!("Preface{text}").replace([' ', '\r', '\n'], ""));
}

#[test]
fn levels_agree_with_their_noun_and_decimals_follow_the_language() {
    let label = |language: &str| {
        let book = book(&format!(
            "lang = '{language}'\nshow = ['se']\nsection = [{{ seed = 1, se = 2.3 }}]"
        ));
        pages_of(&book, &entries(&book))[0].replace("  ", " ")
    };
    assert!(label("sk").starts_with("Úloha 1 Stredná · SE 2,3"), "{}", label("sk"));
    assert!(label("fr").starts_with("Grille 1 Moyenne · SE 2,3"));
    assert!(label("en").starts_with("Puzzle 1 Medium · SE 2.3"));
    assert_eq!(
        [1, 3, 120]
            .map(|count| Language::Slovak.say(engine::message!("print-so-many-puzzles", count))),
        ["1 úloha", "3 úlohy", "120 úloh"]
    );
}

#[test]
fn the_users_fonts_set_headings_and_digits() {
    let mut book =
        book("title = 'T'\nheading_font = 'h'\ndigit_font = 'd'\nsection = [{ seed = 1 }]");
    book.attachments_mut().for_each(|font| font.data = notosans::ITALIC_TTF.to_vec().into());
    let (_, scenes) = scenes(&book, &rated(&book, &entries(&book))).unwrap();
    let runs = scenes[2]
        .shapes
        .iter()
        .filter_map(|shape| if let Shape::Text { run, .. } = shape { Some(run) } else { None });
    let fonts: Vec<(usize, &str)> = runs.map(|run| (run.font, run.text.as_str())).collect();
    assert_eq!(fonts[..2], [(2, "Puzzle 1"), (0, "Medium")]);
    assert_eq!(
        fonts.iter().filter(|&&(font, text)| font == 3 && text.parse::<u32>().is_ok()).count(),
        9
    );
}
