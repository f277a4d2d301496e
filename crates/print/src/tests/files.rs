//! Book files, pictures and their names.

use super::*;

#[test]
fn a_mistake_in_a_book_file_gets_its_line_and_its_cause() {
    let cases = [
        ("titel = 'T'", "line 2: there is no key \"titel\"; did you mean \"title\"?"),
        ("Per-Page = 2", "line 2: there is no key \"Per-Page\"; did you mean \"per_page\"?"),
        (
            "[[section]]\n\nlevle = 'easy'",
            "line 4: there is no key \"levle\"; did you mean \"level\"?",
        ),
        ("[[section]]\ndifficulty = 'easy'", "\"difficulty\"; the keys here are clues, count"),
        ("[block]\nwidth = 80", "line 3: \"80\" is not a length with its unit"),
        ("[[sections]]", "line 2: there is no key \"sections\"; did you mean \"section\"?"),
        ("[[section]]\npaper = 'a4'", "line 3: \"paper\" is for the whole book"),
        ("[section]", "line 2: this needs a line [[section]]"),
        ("[[section]]\nlevel = 'esy'", "line 3: \"esy\" is not one of easy"),
        ("[[section]]\ncount = -1", "line 3: \"-1\" is not a whole number"),
        ("[copyright]\nisbn = '978-0-306-40615-8'", "line 3: the ISBN has a wrong digit"),
        ("title = “T”", "straight quotes"),
        ("[[section]]\nseed = 1\n[[section]]", "line 4: in this section, there is no seed"),
        ("seed = 1\n[[section]]\nsize = 4\nlevel = 'expert'", "line 3: in this section"),
        (
            "[[section]]\nfiles = ['a']\nlevel = 'easy'",
            "line 2: in this section, it has files and also a recipe",
        ),
        ("isbn = 9780306406157", "line 2: \"isbn\" goes under [copyright]"),
        ("no_ids = true", "write ids = false"),
        ("kdp = yes", "write true or false"),
        ("per_page = 3", "line 2: \"3\" is not what a page holds: 1, 2, 4 or 6"),
        ("digit_font = \"C:\\Users\\a.ttf\"", "use single quotes"),
        ("", "there is no [[section]]"),
    ];
    for (text, expected) in cases {
        let message = Book::from_toml(format!("version = 1\n{text}")).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
    assert!(Book::from_toml("title = 'T'").unwrap_err().cause.contains("version = 2"));
    assert!(Book::from_toml("version = 3\nnew = 1").unwrap_err().cause.contains("newer ninefold"));
}

#[test]
fn the_starting_file_works_with_its_comments_taken_in_and_has_one_serde_form() {
    let text = Book::starting_toml(7);
    assert_eq!(Book::from_toml(&text).unwrap().check(), Ok(()));
    let is_key = |line: &&str| line.starts_with("[[") || line.split(' ').nth(1) == Some("=");
    let all: Vec<&str> =
        text.lines().map(|line| line.strip_prefix("# ").filter(is_key).unwrap_or(line)).collect();
    let mut book = Book::from_toml(all.join("\n")).unwrap();
    assert_eq!(book.attachments_mut().count(), 4);
    book.sections.push(
        "7:any+none+clues24-26+se2.0-3.0+spread+minutes8-12.5:3"
            .parse::<engine::PuzzleId>()
            .unwrap()
            .into(),
    );
    assert_eq!(serde_json::from_str::<Book>(&serde_json::to_string(&book).unwrap()).unwrap(), book);
    book.sections[0].minutes = Some(5.0..=f64::INFINITY);
    book.qr = "https://example.org/sudoku/".parse().ok();
    assert_eq!(Book::from_toml(book.to_toml().unwrap()), Ok(book));
}

#[test]
fn a_preview_has_the_pages_of_each_file() {
    let file = "version = 1\ntitle = 'T'\nsolutions = 'separate'\n[cover]\n[[section]]\nseed = 1\ncount = 9";
    let (book, mut selection) = (Book::from_toml(file).unwrap(), Selection::default());
    selection.complete(&book, Monitor::NONE).unwrap();
    let preview =
        |part, page| book.preview(selection.entries(), part, page, Monitor::NONE).unwrap();
    let pages = book.pdf(selection.entries(), Monitor::NONE).unwrap().pages;
    assert_eq!(
        preview(Part::Main, 0).parts,
        [(Part::Main, pages), (Part::Solutions, 1), (Part::Cover, 1)]
    );
    assert!(preview(Part::Cover, 1).svg.contains("9 puzzles"));
    assert!(
        preview(Part::Solutions, 7).svg.contains("Puzzle 9")
            && preview(Part::Main, 99).page == pages
    );
}

#[test]
fn a_section_made_from_an_id_has_its_recipe() {
    for id in [
        "7:any:1",
        "7:hard+6x6+x+killer+mirror:2",
        "7:expert+none+clues24-26+se2.0-5.0+spread+xy-wing+minutes8-12.5:3",
    ] {
        let id: engine::PuzzleId = id.parse().unwrap();
        assert_eq!(Section::from(id.clone()).recipe(None), Ok(id.recipe));
    }
}

#[test]
fn an_isbn_is_read_as_it_is_copied_and_any_wrong_digit_is_caught() {
    for text in [
        "978-0-306-40615-7",
        "ISBN-13: 978‑0‑306‑40615‑7",
        "isbn 978 0 306 40615 7",
        "0-8044-2957-x",
        "9791090636071",
    ] {
        let isbn = text.parse::<Isbn>().unwrap().to_string();
        for (at, digit) in isbn.char_indices().filter(|(_, sign)| sign.is_ascii_digit()) {
            let other = (digit.to_digit(10).unwrap() + 1) % 10;
            assert!(format!("{}{other}{}", &isbn[..at], &isbn[at + 1..]).parse::<Isbn>().is_err());
        }
    }
    assert_eq!("978-0-306-40615".parse::<Isbn>(), Err(ParseIsbnError::Form));
}

#[test]
fn a_png_has_its_width_and_ink_in_just_the_cells_with_givens() {
    let puzzle = samples::puzzle(samples::SHOWPIECE);
    let png = |picture: Picture| {
        let picture = Picture { format: PictureFormat::Png, no_labels: true, ..picture };
        let printed =
            Book::default().picture(&Entry::new(puzzle.clone()), &picture, Monitor::NONE)?;
        Ok(image::load_from_memory(&printed.main).unwrap().into_luma8())
    };
    let image = png(Picture { width: Some(360), ..Picture::default() }).unwrap();
    assert_eq!((image.dimensions(), image[(0, 0)].0, image[(359, 359)].0), ((360, 360), [0], [0]));
    for (cell, sign) in (0..).zip(puzzle.to_string().chars()) {
        let has_ink = (0..24 * 24)
            .any(|n| image[(cell % 9 * 40 + 8 + n % 24, cell / 9 * 40 + 8 + n / 24)].0[0] < 128);
        assert_eq!(has_ink, sign != '.');
    }
    assert_eq!(png(Picture { dpi: Some(127), ..Picture::default() }).unwrap().width(), 520);
    assert_eq!(
        png(Picture { width: Some(99_999), ..Picture::default() }),
        Err(PrintError::PictureWidth(99_999))
    );
}

#[test]
fn no_name_leads_a_pattern_out_of_its_folder_or_over_another_file() {
    let long = "ž".repeat(300);
    let names = [
        "../../etc/x",
        "..",
        "/",
        "a\\b",
        "C:x",
        "CON",
        "{n}",
        "a\nb\u{202e}",
        "Tea",
        "TEA",
        "tea-solutions",
        "-rf",
        &long,
    ];
    let named = |pattern: &str| {
        let mut files = FileNames::of(pattern.as_ref()).unwrap().unwrap();
        let label = |name: &str| Label { name: Some(name.into()), ..Label::default() };
        names.map(|name| files.next(&label(name)).unwrap().display().to_string())
    };
    let files = named("out/{name}/{name}.png");
    for file in &files {
        let parts: Vec<&str> = file.split(['/', '\\', ':']).collect();
        assert!(
            parts.len() == 3
                && parts
                    .iter()
                    .all(|part| !part.starts_with(['.', '-']) && (1..200).contains(&part.len())),
            "{file}"
        );
    }
    let files = named("{name}.png");
    assert_eq!(
        files[5..11],
        ["_-6.png", "{n}.png", "a b\u{fffd}.png", "Tea.png", "TEA-10.png", "tea-solutions-11.png"]
    );
}
