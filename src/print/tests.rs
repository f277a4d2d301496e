use super::plan::Page;
use super::scene::{Rect, Scene, Shape};
use super::*;
use crate::samples;

fn items(count: u64, name: Option<&str>) -> Vec<Item> {
    let item = |(n, puzzle): (u64, Puzzle)| Item {
        puzzle,
        level: Level::NAMED[(3 * n / count) as usize].1,
        name: if n % 3 == 1 { name.map(String::from) } else { None },
        id: Some(format!("winter-2027:medium+none:{n}")),
        score: name.map(|_| 12345.6),
        se: name.map(|_| Se(119)),
    };
    (0..).zip(samples::minimal_puzzles(count)).map(item).collect()
}

fn scenes(design: &Design, items: &[Item]) -> Result<(Plan, Vec<Scene>), PrintError> {
    let fonts = design.fonts_for(items)?;
    let typesetter = Typesetter::new(&fonts);
    let plan = Plan::new(design, items, Part::Main, &typesetter)?;
    let pages = Pages { design, items, plan: &plan, typesetter: &typesetter };
    let scenes =
        (1..=plan.pages.len()).map(|number| pages.draw(number)).collect::<Result<_, _>>()?;
    Ok((plan, scenes))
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
        Shape::Blocks(blocks) => {
            around(blocks.iter().flat_map(|b| [(b.x, b.y), (b.right(), b.bottom())]).collect(), 0.0)
        }
        Shape::Text { run, x, y, size, .. } => {
            Rect { x: *x, y: y - 0.9 * size, width: run.width() * size, height: 1.15 * size }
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
    for _ in 0..120 {
        let texts = [None, None, Some("Winter Sudoku".to_string()), Some(long.clone())];
        let design = Design {
            paper: random.pick(&papers).parse().unwrap(),
            per_page: Some(*random.pick(&[1, 2, 4, 6])),
            title: random.pick(&texts).clone(),
            subtitle: random.pick(&texts).clone(),
            author: random.pick(&texts).clone(),
            heading: random.pick(&texts).clone(),
            large_print: random.below(4) == 0,
            pencil_marks: random.below(8) == 0,
            qr: (random.below(4) == 0).then(Player::default),
            language: random.pick(&Language::NAMED).1,
            ..Design::default()
        };
        let Ok((plan, scenes)) = scenes(&design, &sets[random.below(3)]) else { continue };
        made += 1;
        for (number, scene) in (1..).zip(&scenes) {
            let context = format!(
                "{:?}, {:?} a page, page {number}: {:?}",
                design.paper,
                design.per_page,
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
                assert!(holds(plan.frame(&design, number), bounds), "{bounds:?} on {context}");
                assert!(!matches!(shape, Shape::Text { size: ..SMALLEST_TYPE, .. }), "{context}");
                if !matches!(shape, Shape::Lines { .. })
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
    assert!(made > 40, "only {made} layouts were made");
}

#[test]
fn page_references_point_at_each_other() {
    let design = Design { title: Some("T".into()), per_page: Some(2), ..Design::default() };
    let (_, scenes) = scenes(&design, &items(31, None)).unwrap();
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
    let design = Design {
        kdp: true,
        title: Some("T".into()),
        paper: Paper::SIX_BY_NINE,
        ..Design::default()
    };
    for (count, inches) in [(30, 0.75), (150, 0.875), (300, 1.0)] {
        let (plan, _) = scenes(&design, &items(count, None)).unwrap();
        assert_eq!(
            [plan.frame(&design, 1).x, 6.0 * INCH - plan.frame(&design, 2).right()],
            [inches * INCH; 2]
        );
        assert!(
            plan.pages.len() % 2 == 0 && matches!(plan.pages[2], Page::Section(Level::Easy, _))
        );
    }
    let refusal = scenes(&design, &items(3, None)).err().unwrap();
    assert!(refusal.0.contains("24 to 828 pages"), "{refusal}");
}

#[test]
fn six_to_an_a4_worksheet_have_cells_of_nine_millimetres() {
    let (plan, scenes) =
        scenes(&Design { per_page: Some(6), ..Design::default() }, &items(6, None)).unwrap();
    assert!(plan.puzzles.side >= 81.0 * MM && scenes.len() == 2, "{}", plan.puzzles.side / MM);
}

#[test]
fn right_to_left_text_is_reordered_but_its_numbers_are_not() {
    // U+200F makes the line right to left without needing a font for such a script.
    let design = Design { title: Some("\u{200f}! 2026".into()), ..Design::default() };
    let (_, scenes) = scenes(&design, &items(1, None)).unwrap();
    assert_eq!(words(&scenes[0]), ["2026", "\u{200f}! "]);
}

#[test]
fn a_missing_glyph_is_named() {
    let design = Design { title: Some("A \u{10fffd}".into()), ..Design::default() };
    assert!(pdf(&design, &items(1, None), |_, _| ()).err().unwrap().0.contains("(U+10FFFD)"));
}

#[test]
fn an_svg_keeps_a_name_as_text() {
    let printed = svg(&Design::default(), &items(2, Some("\"><script>&"))[1]).unwrap();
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
