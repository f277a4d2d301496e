use std::io::Cursor;

use image::{DynamicImage, ImageFormat};

use super::*;
use crate::draw::scene::Wrap;
use crate::layout::cover::Design;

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
fn a_picture_has_to_be_whole_and_of_300_dpi_and_comes_out_opaque() {
    let encoded = |picture: DynamicImage, format: ImageFormat| {
        let mut file = Vec::new();
        picture.write_to(&mut Cursor::new(&mut file), format).unwrap();
        file
    };
    let fitted = |data: Vec<u8>| {
        let frame = Rect { x: 0.0, y: 0.0, width: 0.625 * INCH, height: INCH };
        let jpeg = draw::cover_picture::fitted(
            &Attachment { name: "p".into(), data: data.into() },
            frame,
            Colour([80; 3]),
        );
        jpeg.map(|jpeg| image::load_from_memory(&jpeg).unwrap().into_rgb8())
            .map_err(|error| error.to_string())
    };
    let cropped = fitted(encoded(DynamicImage::new_rgba8(500, 300), ImageFormat::Png)).unwrap();
    assert_eq!((cropped.dimensions(), cropped[(9, 9)].0), ((188, 300), [80; 3]));
    let refusal = fitted(encoded(DynamicImage::new_rgba8(188, 299), ImageFormat::Png)).unwrap_err();
    assert!(refusal.starts_with("p has 299 dpi") && refusal.ends_with("188 by 300 pixels"));
    let stripes = image::GrayImage::from_fn(200, 300, |x, y| [(x * y) as u8].into());
    let jpeg = encoded(stripes.into(), ImageFormat::Jpeg);
    assert!(
        fitted(jpeg[..jpeg.len() / 2].into()).unwrap_err().contains("no whole JPEG")
            && fitted(jpeg).is_ok()
    );
}

#[test]
fn a_picture_is_converted_from_its_own_colour_profile() {
    use image::ImageEncoder;
    let mut file = Vec::new();
    let mut encoder = image::codecs::png::PngEncoder::new(&mut file);
    encoder.set_icc_profile(moxcms::ColorProfile::new_adobe_rgb().encode().unwrap()).unwrap();
    image::RgbImage::from_pixel(300, 300, [100, 150, 200].into())
        .write_with_encoder(encoder)
        .unwrap();
    let frame = Rect { x: 0.0, y: 0.0, width: INCH, height: INCH };
    let jpeg = draw::cover_picture::fitted(
        &Attachment { name: "p".into(), data: file.into() },
        frame,
        Colour([0; 3]),
    );
    let shown = image::load_from_memory(&jpeg.unwrap()).unwrap().into_rgb8()[(9, 9)].0;
    // Little CMS gives these.
    assert!(shown.iter().zip([66, 151, 203]).all(|(a, b)| a.abs_diff(b) <= 2), "{shown:?}");
}
