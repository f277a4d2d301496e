//! Which puzzles a book or a class gets, and the pages of classes and days.

use std::collections::HashSet;

use engine::{GenerateError, Shuffler};

use super::*;

fn numbers(entries: &[Entry]) -> Vec<u64> {
    entries.iter().filter_map(|entry| Some(entry.id.as_ref()?.number)).collect()
}

#[test]
fn no_puzzle_comes_twice_even_in_disguise() {
    let book = book("seed = 1\nsection = [{ count = 2 }, { files = ['a'] }, { count = 2 }]");
    let series = |number: u64| engine::Recipe::new("1").id(number).puzzle().unwrap();
    let mut selection = Selection::default();
    selection.exclude(&Shuffler::new("x").shuffle(series(2).givens()));
    assert_eq!(
        [4, 4, 2].map(|number| selection.bring(1, Entry::new(series(number)))),
        [true, false, false]
    );
    selection.complete(&book, Monitor::NONE).unwrap();
    assert_eq!(numbers(selection.entries()), [1, 3, 5, 6]);
    assert_eq!(selection.entries()[2].puzzle, series(4));
}

#[test]
fn a_small_size_runs_out_aloud_and_keeps_what_it_found() {
    let section = "{ size = 4, symmetry = 'quarter', clues = 16, count = 200 }";
    let (book, mut selection) =
        (book(&format!("seed = 1\nsection = [{section}, {section}]")), Selection::default());
    assert_eq!(
        selection.complete(&book, Monitor::NONE),
        Err(PrintError::Section(2, GenerateError::RanOut(88)))
    );
    assert_eq!(selection.entries().len(), 288);
}

#[test]
fn pupils_get_different_puzzles_that_take_as_long_and_keep_them_as_the_class_grows() {
    let class = |pupils: usize| {
        entries(&book(&format!(
            "pupils = {pupils}\nsection = [{{ seed = 1, level = 'any', count = 2 }}]"
        )))
    };
    let all = class(12);
    assert_eq!(all[..10], class(5));
    assert!(all.iter().zip(0..).all(|(entry, n)| entry.pupil == n / 2
        && engine::level(&entry.puzzle) == engine::level(&all[0].puzzle)));
    assert_eq!(all.iter().map(|entry| &entry.puzzle).collect::<HashSet<_>>().len(), 24);
    let minutes: Vec<f64> = all.iter().map(|entry| engine::minutes(&entry.puzzle)).collect();
    assert!(minutes.iter().all(|a| minutes.iter().all(|b| a / b < 1.11)), "{minutes:?}");
}

#[test]
fn each_pupil_has_a_sheet_and_the_key_has_their_names() {
    let book =
        book("title = '4B'\npupils = ['Ada', 'Ján', 'Ada']\nsection = [{ seed = 1, count = 3 }]");
    let (entries, digits) =
        (entries(&book), |text: &str| text.matches(char::is_numeric).collect::<String>());
    let pages = pages_of(&book, &entries);
    assert!(pages.len() == 4 && pages[3].contains("Answer key  ·  4B"));
    for (n, entry) in entries.iter().enumerate() {
        let (sheet, name) = (&pages[n / 3], ["Ada", "Ján", "Ada"][n / 3]);
        assert!(
            [name, "Name:", "Date:", "4B"].iter().all(|word| sheet.contains(word))
                && !sheet.contains("Solution")
        );
        assert!(digits(sheet).contains(&digits(&entry.puzzle.to_string())));
        let label =
            format!("{}.{name}Puzzle{}{}", n / 3 + 1, n % 3 + 1, entry.puzzle.solution().cells());
        assert!(pages[3].replace(' ', "").contains(&label), "{label}");
    }
}

#[test]
fn a_day_carries_the_solution_of_the_day_before() {
    let dates = "2026-12-31".parse::<engine::daily::Date>().unwrap().and_following(2).unwrap();
    let days = engine::daily::days("1", dates, Monitor::NONE).unwrap();
    let entries = [Entry::from(&days[1]).yesterday(days[0].puzzle.clone())];
    let titles = [
        "Friday 1 January 2027",
        "Viernes, 1 de enero de 2027",
        "Piatok 1. januára 2027",
        "Freitag, 1. Januar 2027",
        "Vendredi 1er janvier 2027",
    ];
    for (&language, title) in Language::ALL.iter().zip(titles) {
        let book = Book {
            language,
            solutions: Solutions::None,
            paper: "a5".parse().ok(),
            ..Book::default()
        };
        let (plan, scenes) = scenes(&book, &rated(&book, &entries)).unwrap();
        let has = |day: usize| {
            words(&scenes[0]).concat().contains(&days[day].puzzle.solution().to_string())
        };
        assert!(words(&scenes[0])[0] == title && has(0) && !has(1));
        assert!(scenes[0].shapes.iter().all(|shape| holds(plan.frames[0], bounds(shape))));
    }
}

#[test]
fn a_class_set_keeps_the_heading_and_the_layout_of_each_section() {
    let sections =
        "[[section]]\ncount = 2\n[[section]]\nheading = 'Harder'\ncount = 2\nper_page = 1";
    let text = format!("version = 1\nseed = 1\npupils = 2\nsolutions = 'none'\n{sections}");
    let book = Book::from_toml(text).unwrap();
    let entries = entries(&book);
    let pages = book.with_plan(&entries, Monitor::NONE, Tools::ALL, |plan, _| {
        (1..=plan.pages.len()).map(|number| Ok(words(&plan.draw(number)?).concat())).collect()
    });
    let pages: Vec<String> = pages.unwrap();
    let is_harder: Vec<bool> = pages.iter().map(|page| page.contains("Harder")).collect();
    assert_eq!(is_harder, [false, true, true, false, true, true]);
    assert!(pages[5].contains("Puzzle 4"), "{}", pages[5]);
}

#[test]
fn each_group_gets_its_own_kind_of_sheet_that_tells_no_grade() {
    let mut book = book("seed = 1\nshow = ['stars']\n[[section]]\ncount = 2");
    let list = "Name;Ability group\nAda;Red\nBob;hard\nEve; red\nIda-Magdalena von Hohenberg-Sigmaringen;green";
    book.pupils = Pupils::grouped(list, &[], None).ok();
    assert!(matches!(book.clone().divide_by_group("red:1"), Err(PrintError::GroupKind(..))));
    assert_eq!(book.clone().divide_by_group("pink:1"), Err(PrintError::EmptyGroup("pink".into())));
    assert_eq!(
        book.clone().divide_by_group("red:1,Red:2"),
        Err(PrintError::GroupTwice("Red".into()))
    );
    book.divide_by_group("RED:4x4+easy, green:3").unwrap();
    let entries = entries(&book);
    let of = |pupil: usize| entries.iter().filter(move |it| it.pupil == pupil).map(|it| &it.puzzle);
    assert_eq!(entries.iter().map(|entry| &entry.puzzle).collect::<HashSet<_>>().len(), 8);
    assert!(of(0).chain(of(2)).all(|puzzle| puzzle.givens().kind().size() == 4));
    assert!(of(1).all(|puzzle| engine::level(puzzle) == Level::Hard));
    assert!(of(3).all(|puzzle| engine::stars(puzzle) == "3".parse().ok()));
    let pages = pages_of(&book, &entries);
    assert_eq!(pages.len(), 5);
    for (page, name) in pages.iter().zip(["Ada", "Bob", "Eve", "Ida"]) {
        let tells = |word: &&str| page.to_lowercase().contains(word);
        assert!(page.contains(name) && pages[4..].concat().contains(name));
        assert_eq!(["red", "green", "hard", "easy", "moderate"].into_iter().find(tells), None);
    }
}

#[test]
fn the_tiles_to_cut_out_are_just_what_the_empty_cells_lack() {
    let mut book = book(
        "seed = 1\nsolutions = 'none'\ncut_and_stick = true\nsymbols = ['a.png', 'b.png', 'c.png', 'd.png']\n[[section]]\nsize = 4",
    );
    book.attachments_mut().for_each(|file| file.data = png(400, 300, [9; 3]));
    assert_eq!(book.check(), Err(PrintError::SamePicture("b.png".into(), "a.png".into())));
    book.attachments_mut().zip(0..).for_each(|(file, n)| file.data = png(400, 300, [n; 3]));
    let (plan, scenes) = scenes(&book, &rated(&book, &entries(&book))).unwrap();
    let mut names = Vec::from_iter(scenes[0].shapes.iter().filter_map(|shape| match shape {
        Shape::Picture(placed) if holds(plan.frames[0], placed.frame) => {
            Some(&placed.file.name[..1])
        }
        _ => None,
    }));
    names.sort_unstable();
    assert_eq!(names.concat(), "aaaabbbbccccdddd");
}
