use std::io::Cursor;

use super::super::cover::{Design, Wrap};
use super::*;

fn cover_of(book: &Book, pages: usize) -> Result<(Wrap, Rect), PrintError> {
    let fonts = Fonts::covering(book, std::iter::empty())?;
    let (typesetter, all) = (Typesetter::new(&fonts), Arrangement::new(book, items(3, None)));
    let design = Design::new(book, book.cover.as_ref().unwrap(), &all, pages, &typesetter);
    Ok((design.draw()?, design.barcode()))
}

fn described(more: &str) -> Book {
    book(&format!(
        "title = 'Winter Sudoku'\nauthor = 'A. Writer'\nkdp = true\n{more}\n[[section]]\nseed = 1"
    ))
}

#[test]
fn text_keeps_clear_of_the_trim_the_folds_and_the_barcode() {
    let blurb = "Ťažké úlohy for every evening. ".repeat(5);
    for style in Style::ALL {
        for (paper, stock, pages, per_page) in [
            ("6x9", "white", 120, 0.002252),
            ("4x6", "cream", 776, 0.0025),
            ("8.25x6", "white", 24, 0.002252),
        ] {
            let book = described(&format!(
                "style = '{style}'\npaper = '{paper}'\nstock = '{stock}'\ncover.blurb = '{blurb}'"
            ));
            let ((wrap, barcode), paper) = (cover_of(&book, pages).unwrap(), book.paper());
            let spine = pages as f32 * per_page * INCH;
            assert!((wrap.ground.width - 2.0 * paper.width - spine - 18.0).abs() < 0.01);
            assert_eq!(
                (wrap.ground.height, barcode.width, barcode.right()),
                (paper.height + 18.0, 144.0, paper.width - 9.0)
            );
            let back = Rect { x: 9.0, y: 9.0, width: paper.width, height: paper.height };
            let sides =
                [back, Rect { x: back.right() + spine, ..back }].map(|side| side.inset(18.0));
            for shape in &wrap.lettering {
                let Shape::Text { size, run, .. } = shape else { continue };
                let is_safe = sides.iter().any(|&side| holds(side, bounds(shape)))
                    && !overlap(barcode, bounds(shape));
                assert!(is_safe && *size >= SMALLEST_TYPE, "{style} {paper}: {}", run.text);
            }
            let between_folds = Rect {
                x: 27.0,
                y: 4.5 - spine / 2.0,
                width: paper.height - 36.0,
                height: spine - 9.0,
            };
            assert_eq!(wrap.spine.is_empty(), pages < 80);
            assert!(wrap.spine.iter().all(|shape| holds(between_folds.inset(-0.5), bounds(shape))));
        }
    }
}

#[test]
fn a_blurb_that_cannot_fit_is_refused() {
    let book = described(&format!("cover.blurb = '{}'", "On and on. ".repeat(900)));
    assert!(matches!(cover_of(&book, 100), Err(PrintError::CoverTextTooLong(_))));
}

#[test]
fn a_picture_needs_300_dpi_and_comes_out_opaque() {
    let with = |width: u32, height: u32| {
        let (mut book, mut png) = (
            described("paper = '1x1.5'\ncover = { picture = 'p.png', picture_only = true }"),
            Vec::new(),
        );
        image::RgbaImage::new(width, height)
            .write_to(&mut Cursor::new(&mut png), image::ImageFormat::Png)
            .unwrap();
        book.attachments_mut().next().unwrap().data = png.into();
        let sheet = Rect { x: 0.0, y: 0.0, width: 2.5 * INCH, height: 1.75 * INCH };
        let front = Rect { x: 1.375 * INCH, width: 1.125 * INCH, ..sheet };
        let file = book.cover.unwrap().picture.unwrap();
        cover_picture::fitted(&file, front, sheet).map(|(frame, jpeg)| {
            (frame == sheet, image::load_from_memory(&jpeg).unwrap().into_rgb8())
        })
    };
    let (wraps, cropped) = with(1000, 525).unwrap();
    assert_eq!((wraps, cropped.dimensions(), cropped[(9, 9)].0), (false, (338, 525), [255; 3]));
    assert!(with(750, 525).unwrap().0);
    let refusal = with(338, 524).unwrap_err().to_string();
    assert_eq!(refusal, "p.png has 299 dpi on this cover; 300 take 338 by 525 pixels");
}
