mod blocks;
mod books;
mod covers;
mod files;
mod pages;
mod press;
mod sets;
mod texts;

use crate::draw::scene::{BLACK, Rect, Scene, Shape, WHITE};
use crate::layout::plan::Page;
use crate::*;
use engine::{Level, Named, Puzzle, Se, samples};
use formats::write::Player;

fn items(count: u64, name: Option<&str>) -> Vec<Item> {
    let item = |(n, puzzle): (u64, Puzzle)| Item {
        name: if n % 3 == 1 { name.map(String::from) } else { None },
        id: Some(format!("winter-2027:medium+none:{n}")),
        score: name.map(|_| 12345.6),
        se: name.map(|_| Se::from_tenths(119).unwrap()),
        minutes: name.map(|_| 12.0),
        ..Item::unrated(
            &Book::default(),
            Entry::new(puzzle),
            Grade::Level(Level::ALL[(3 * n / count) as usize]),
        )
        .unwrap()
    };
    (0..).zip(samples::minimal_puzzles(count)).map(item).collect()
}

/// What tests ask of a plan.
struct Laid {
    frames: Vec<Rect>,
    openings: Vec<usize>,
    contents: Vec<(String, usize)>,
    side: f32,
}

fn scenes(book: &Book, items: &[Item]) -> Result<(Laid, Vec<Scene>), PrintError> {
    let fonts = Fonts::covering(
        Tools::ALL.fonts,
        book,
        items.iter().filter_map(|item| item.name.as_deref()),
    )?;
    let (typesetter, all) = (Typesetter::new(&fonts), Arrangement::new(book, items.into()));
    let writer = Writer::new(book, &all.items, Monitor::NONE);
    let plan = Plan::new(book, &all, &typesetter, &|topic, prose| writer.write(topic, prose))?;
    let numbers = 1..=plan.pages.len();
    let side =
        |page: &Page| if let Page::Puzzles { slots, .. } = page { Some(slots.side) } else { None };
    let laid = Laid {
        frames: numbers.clone().map(|number| plan.sheet.frame(number)).collect(),
        openings: numbers
            .clone()
            .filter(|number| matches!(plan.pages[number - 1], Page::Opening(_)))
            .collect(),
        contents: plan.contents.iter().map(|line| (line.title.words.clone(), line.page)).collect(),
        side: plan.pages.iter().find_map(side).unwrap(),
    };
    Ok((laid, numbers.map(|number| plan.draw(number)).collect::<Result<_, _>>()?))
}

fn book(toml: &str) -> Book {
    Book::from_toml(format!("version = 2\n{toml}")).unwrap()
}

fn entries(book: &Book) -> Vec<Entry> {
    let mut selection = Selection::default();
    selection.complete(book, Monitor::NONE).unwrap();
    selection.entries().into()
}

/// A PNG in one colour.
fn png(width: u32, height: u32, colour: [u8; 3]) -> std::sync::Arc<Vec<u8>> {
    let mut file = std::io::Cursor::new(Vec::new());
    let picture = image::RgbImage::from_pixel(width, height, colour.into());
    picture.write_to(&mut file, image::ImageFormat::Png).unwrap();
    file.into_inner().into()
}

fn rated(book: &Book, entries: &[Entry]) -> Vec<Item> {
    let mut items = book.items(entries).unwrap();
    items.iter_mut().for_each(|item| item.rate(book, Monitor::NONE).unwrap());
    items
}

/// The words of each page, joined by spaces.
fn pages_of(book: &Book, entries: &[Entry]) -> Vec<String> {
    scenes(book, &rated(book, entries))
        .unwrap()
        .1
        .iter()
        .map(|scene| words(scene).join(" ").replace('\u{a0}', " "))
        .collect()
}

fn bounds(shape: &Shape) -> Rect {
    let around = |points: Vec<(f32, f32)>, margin: f32| {
        let span = |of: fn(&(f32, f32)) -> f32| {
            points
                .iter()
                .map(of)
                .fold((f32::MAX, f32::MIN), |(a, b), v| (a.min(v - margin), b.max(v + margin)))
        };
        let ((x, right), (y, bottom)) = (span(|p| p.0), span(|p| p.1));
        Rect { x, y, width: right - x, height: bottom - y }
    };
    match shape {
        Shape::Lines { ends, width } => around(ends.concat(), width / 2.0),
        Shape::Stroke { points, width, .. } => around(points.clone(), width / 2.0),
        Shape::Polygons(polygons, _) => around(polygons.concat(), 0.0),
        Shape::Blocks(blocks, _) => {
            around(blocks.iter().flat_map(|b| [(b.x, b.y), (b.right(), b.bottom())]).collect(), 0.0)
        }
        Shape::Text { run, x, y, size, .. } => {
            Rect { x: *x, y: y - 0.9 * size, width: run.width() * size, height: 1.15 * size }
        }
        Shape::Picture(placed) => placed.frame,
        Shape::Turned { shapes, at, degrees } => {
            let [a, b, c, d, right, down] = draw::scene::turn(*at, *degrees);
            let corners = shapes.iter().map(bounds).flat_map(|it| {
                [(it.x, it.y), (it.right(), it.y), (it.x, it.bottom()), (it.right(), it.bottom())]
            });
            around(
                corners.map(|(x, y)| (a * x + c * y + right, b * x + d * y + down)).collect(),
                0.0,
            )
        }
    }
}

fn holds(outer: Rect, inner: Rect) -> bool {
    inner.x >= outer.x - 0.1
        && inner.y >= outer.y - 0.1
        && inner.right() <= outer.right() + 0.1
        && inner.bottom() <= outer.bottom() + 0.1
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.x.max(b.x) + 0.1 < a.right().min(b.right()) && a.y.max(b.y) + 0.1 < a.bottom().min(b.bottom())
}

fn words(scene: &Scene) -> Vec<&str> {
    scene
        .shapes
        .iter()
        .filter_map(
            |s| if let Shape::Text { run, .. } = s { Some(run.text.as_str()) } else { None },
        )
        .collect()
}

#[test]
fn a_layout_is_refused_or_nothing_overlaps_or_leaves_the_margins() {
    let long = "Ťažké судоку αβγ, with a name that goes on and on ".repeat(3) + &"w".repeat(60);
    let papers = ["a4", "letter", "a5", "6x9", "a6", "297x210mm", "3x3", "3x12", "12x3", "a3"];
    let (mut random, mut made) = (samples::random("layouts"), 0);
    let sets = [items(13, None), items(13, Some("Short")), items(13, Some(&long))];
    for _ in 0..60 {
        let texts = [None, None, Some("Winter Sudoku".to_string()), Some(long.clone())];
        let book = Book {
            paper: random.pick(&papers).parse().ok(),
            per_page: Some(*random.pick(&[1, 2, 4, 6])),
            title: random.pick(&texts).clone(),
            subtitle: random.pick(&texts).clone(),
            author: random.pick(&texts).clone(),
            heading: random.pick(&texts).clone(),
            large_print: random.below(4) == 0,
            style: *random.pick(Style::ALL),
            how_to_play: Some(random.below(3) == 0),
            qr: (random.below(4) == 0).then(Player::default),
            language: *random.pick(Language::ALL),
            ..Book::default()
        };
        let (mut items, pencil_marks) = (sets[random.below(3)].clone(), random.below(8) == 0);
        items.iter_mut().for_each(|item| item.pencil_marks = pencil_marks);
        let Ok((plan, scenes)) = scenes(&book, &items) else { continue };
        made += 1;
        for (number, scene) in (1usize..).zip(&scenes) {
            let context = format!(
                "{:?}, {:?} a page, page {number}: {:?}",
                book.paper,
                book.per_page,
                words(scene)
            );
            let all: Vec<(&Shape, Rect)> =
                scene.shapes.iter().map(|shape| (shape, bounds(shape))).collect();
            let grids: Vec<Rect> = all
                .iter()
                .filter(|(s, _)| matches!(s, Shape::Lines { width: 1.5.., .. }))
                .map(|s| s.1)
                .collect();
            let mut apart = grids.clone();
            for &(shape, bounds) in &all {
                assert!(holds(plan.frames[number - 1], bounds), "{bounds:?} on {context}");
                assert!(!matches!(shape, Shape::Text { size: ..SMALLEST_TYPE, .. }), "{context}");
                // Borders and tiles lie round other things.
                let is_on_puzzle_page = words(scene).iter().any(|word| word.contains("+none"));
                if (matches!(shape, Shape::Text { .. })
                    || is_on_puzzle_page && !matches!(shape, Shape::Lines { .. }))
                    && !grids.iter().any(|&grid| holds(grid, bounds))
                {
                    apart.push(bounds);
                }
            }
            for n in 0..apart.len() {
                assert!(
                    !apart[..n].iter().any(|&other| overlap(other, apart[n])),
                    "{:?} on {context}",
                    apart[n]
                );
            }
        }
    }
    assert!(made > 20, "only {made} layouts were made");
}

#[test]
fn page_references_point_at_each_other() {
    let book = Book { title: Some("T".into()), per_page: Some(2), ..Book::default() };
    let (_, scenes) = scenes(&book, &items(31, None)).unwrap();
    for number in 1..=31 {
        let label = format!("Puzzle {number}");
        let after_label = |scene: &Scene, skip: usize| {
            words(scene).into_iter().skip_while(|&word| word != label).nth(skip).map(String::from)
        };
        let pages: Vec<usize> =
            (0..scenes.len()).filter(|&n| after_label(&scenes[n], 0).is_some()).collect();
        let [puzzle, solution] = pages[..] else { panic!("{label} is on {pages:?}") };
        assert_eq!(
            after_label(&scenes[puzzle], 3),
            Some(format!("Solution on page {}", solution + 1))
        );
        assert_eq!(after_label(&scenes[solution], 1), Some(format!("page {}", puzzle + 1)));
    }
}

#[test]
fn the_kdp_gutter_follows_the_page_count_and_is_mirrored() {
    let book = Book { kdp: true, title: Some("T".into()), ..Book::default() };
    for (count, inches) in [(30, 0.75), (150, 0.875), (300, 1.0)] {
        let (plan, _) = scenes(&book, &items(count, None)).unwrap();
        assert_eq!([plan.frames[0].x, 6.0 * INCH - plan.frames[1].right()], [inches * INCH; 2]);
        assert!(plan.frames.len() % 2 == 0 && plan.openings[0] == 5);
    }
    let refusal = scenes(&book, &items(3, None)).err().unwrap();
    assert_eq!(refusal, PrintError::TooFewPages(12, 24));
}

#[test]
fn six_to_an_a4_worksheet_have_cells_of_nine_millimetres() {
    let (plan, scenes) =
        scenes(&Book { per_page: Some(6), ..Book::default() }, &items(6, None)).unwrap();
    assert!(plan.side >= 81.0 * MM && scenes.len() == 2, "{}", plan.side / MM);
}

#[test]
fn right_to_left_text_is_reordered_but_its_numbers_are_not() {
    // U+200F makes the line right to left without needing a font for such a script.
    let book = Book { title: Some("\u{200f}! 2026".into()), ..Book::default() };
    let (_, scenes) = scenes(&book, &items(1, None)).unwrap();
    assert_eq!(words(&scenes[0])[..2], ["2026", "\u{200f}! "]);
}

#[test]
fn a_missing_glyph_is_named() {
    let book = Book { title: Some("A \u{10fffd}".into()), ..Book::default() };
    let entries = [Entry::new(samples::puzzle(samples::SHOWPIECE))];
    assert!(book.pdf(&entries, Monitor::NONE).unwrap_err().to_string().contains("(U+10FFFD)"));
}

#[test]
fn an_svg_keeps_a_name_as_text() {
    let entry = Entry::new(samples::puzzle(samples::SHOWPIECE)).name("\"><script>&".to_string());
    let printed = Book::default().picture(&entry, &Picture::default(), Monitor::NONE).unwrap();
    let text = String::from_utf8(printed.main).unwrap();
    let document = roxmltree::Document::parse(&text).unwrap();
    assert!(
        document.descendants().any(|node| node.attribute("aria-label") == Some("\"><script>&"))
    );
    assert!(
        !document
            .descendants()
            .any(|node| node.has_tag_name("script") || node.has_tag_name("text"))
    );
}

#[test]
fn every_digit_reads_back_from_the_pdf_in_its_order() {
    let puzzles = samples::minimal_puzzles(7);
    let entries: Vec<Entry> = puzzles.iter().cloned().map(Entry::new).collect();
    let book = Book { solutions: Solutions::Separate, per_page: Some(4), ..Book::default() };
    let printed = book.pdf(&entries, Monitor::NONE).unwrap();
    let digits_of = |pdf: &[u8]| -> String {
        let document = lopdf::Document::load_mem(pdf).unwrap();
        let pages: Vec<u32> = document.get_pages().into_keys().collect();
        document.extract_text(&pages).unwrap().matches(char::is_numeric).collect()
    };
    let (main, solutions) = (digits_of(&printed.main), digits_of(&printed.solutions.unwrap()));
    for (number, puzzle) in (1..).zip(&puzzles) {
        assert!(main.contains(&format!("{number}{}", puzzle.to_string().replace('.', ""))));
        let page = (number + 3) / 4;
        assert!(solutions.contains(&format!("{number}{page}{}", puzzle.solution())));
        assert!(!main.contains(&puzzle.solution().to_string()));
    }
}

#[test]
fn a_paper_reads_back_as_it_displays() {
    for text in ["a4", "letter", "6x9", "170x240mm", "5.25x8"] {
        assert_eq!(text.parse::<Paper>().unwrap().to_string(), text);
    }
}

#[test]
fn a_font_whose_licence_forbids_embedding_is_refused() {
    let mut data = notosans::REGULAR_TTF.to_vec();
    let record = data.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(data[record + 8..record + 12].try_into().unwrap()) as usize;
    data[table + 8..table + 10].copy_from_slice(&[0, 2]);
    let book = Book {
        fonts: vec![Attachment { name: "own.ttf".into(), data: data.into() }],
        ..Book::default()
    };
    assert_eq!(book.check(), Err(PrintError::RestrictedFont("own.ttf".into())));
}

fn of_kinds(kinds: &[&str]) -> Vec<Entry> {
    kinds.iter().map(|kind| Entry::new(samples::variants(kind, Level::Easy, 1).remove(0))).collect()
}

#[test]
fn other_sizes_and_rules_stay_inside_the_margins_and_state_their_rule() {
    let entries =
        of_kinds(&["4x4", "9x9", "6x6+jigsaw", "x+killer", "windoku", "16x16", "12x12+killer"]);
    for &language in Language::ALL {
        let book = Book { language, ..Book::default() };
        let items = rated(&book, &entries);
        let (plan, scenes) = scenes(&book, &items).unwrap();
        for (number, scene) in (1usize..).zip(&scenes) {
            assert!(
                scene.shapes.iter().all(|shape| holds(plan.frames[number - 1], bounds(shape))),
                "page {number}"
            );
        }
        let text: String = scenes.iter().flat_map(words).collect::<String>().replace(' ', "");
        for item in &items {
            let rule = layout::words::unusual_rules(item.puzzle.givens(), &book.symbols, language);
            assert!(
                text.contains(&rule.replace(' ', ""))
                    && rule.is_empty() == item.puzzle.classic().is_some(),
                "{rule}"
            );
        }
    }
}

#[test]
fn a_sum_on_a_shaded_cell_stands_on_the_same_grey() {
    let book = Book { solutions: Solutions::None, ..Book::default() };
    let (_, scenes) = scenes(&book, &rated(&book, &of_kinds(&["x+killer+thermo"]))).unwrap();
    let greys = Vec::from_iter(scenes[0].shapes.iter().filter_map(|shape| match shape {
        Shape::Blocks(_, ink) if ![BLACK, WHITE].contains(ink) => Some(*ink),
        _ => None,
    }));
    assert!(greys.len() > 1 && greys.iter().all(|grey| *grey == greys[0]), "{greys:?}");
}

#[test]
fn symbols_and_links_that_do_not_fit_a_kind_are_refused() {
    let printed = |symbols: &str, kind: &str| {
        Book { symbols: symbols.parse().unwrap(), ..Book::default() }.picture(
            &of_kinds(&[kind])[0],
            &Picture::default(),
            Monitor::NONE,
        )
    };
    let fish = String::from_utf8(printed("Fish", "4x4").unwrap().main).unwrap();
    assert!(fish.contains("Put F I S H once in each row, column and box."));
    assert_eq!(printed("fish", "6x6"), Err(PrintError::SymbolCount(4, 6)));
    assert_eq!(printed("shapes", "12x12"), Err(PrintError::SymbolCount(9, 12)));
    assert_eq!(printed("letters", "killer"), Err(PrintError::SymbolsInKiller));
    assert!("noon".parse::<Symbols>().is_err());
    let linked = Book { qr: Some(Player::Coach), ..Book::default() }
        .pdf(&of_kinds(&["9x9", "x", "samurai"]), Monitor::NONE);
    assert_eq!(linked, Err(PrintError::NoLink("samurai".parse().unwrap())));
}
