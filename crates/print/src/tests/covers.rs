use std::io::Cursor;

use image::{DynamicImage, ImageFormat};

use super::*;
use crate::draw::scene::{Fit, Placed};
use crate::layout::cover::Wrap;

/// With the place of its barcode.
fn cover_of(book: &Book, pages: usize) -> Result<(Scene, Rect), PrintError> {
    let fonts = Fonts::covering(Tools::ALL.fonts, book, std::iter::empty())?;
    let (typesetter, all) = (Typesetter::new(&fonts), Arrangement::new(book, items(3, None)));
    let wrap = Wrap::new(book, book.cover.as_ref().unwrap(), &all, pages, &typesetter)?;
    Ok((wrap.draw()?, wrap.barcode_frame()))
}

/// The place and the size of each piece of text, also of those that are turned.
fn lettering(shapes: &[Shape]) -> Vec<(Rect, f32)> {
    let of_shape = |shape: &Shape| match *shape {
        Shape::Text { size, .. } => vec![(bounds(shape), size)],
        Shape::Turned { ref shapes, at, degrees } => {
            Vec::from_iter(shapes.iter().flat_map(|inner| {
                let &Shape::Text { size, .. } = inner else { return None };
                Some((bounds(&Shape::Turned { shapes: vec![inner.clone()], at, degrees }), size))
            }))
        }
        _ => Vec::new(),
    };
    shapes.iter().flat_map(of_shape).collect()
}

fn placed(data: Vec<u8>, frame: Rect, ground: Colour) -> Placed {
    let file = Attachment { name: "p".into(), data: data.into() };
    Placed { file, frame, fit: Fit::Cropped, ground, veils: Vec::new() }
}

fn described(more: &str) -> Book {
    book(&format!(
        "title = 'Winter Sudoku'\nauthor = 'A. Writer'\nkdp = true\n{more}\n[[section]]\nseed = 1"
    ))
}

#[test]
fn text_keeps_clear_of_the_trim_the_folds_and_the_barcode() {
    let blurb = "Ťažké úlohy for every evening. ".repeat(5);
    for (style, design) in
        Style::ALL.iter().flat_map(|style| Design::ALL.iter().map(move |it| (style, it)))
    {
        for (paper, stock, pages, per_page) in [
            ("6x9", "white", 120, 0.002252),
            ("4x6", "cream", 776, 0.0025),
            ("8.25x6", "white", 24, 0.002252),
        ] {
            let book = described(&format!(
                "style = '{style}'\npaper = '{paper}'\nstock = '{stock}'\ncover = {{ design = '{design}', blurb = '{blurb}' }}"
            ));
            let ((wrap, barcode), paper) = (cover_of(&book, pages).unwrap(), book.paper());
            let spine = pages as f32 * per_page * INCH;
            assert!((wrap.width - 2.0 * paper.width - spine - 18.0).abs() < 0.01);
            assert_eq!(
                (wrap.height, barcode.width, barcode.right()),
                (paper.height + 18.0, 144.0, paper.width - 9.0)
            );
            let back = Rect { x: 9.0, y: 9.0, width: paper.width, height: paper.height };
            let sides =
                [back, Rect { x: back.right() + spine, ..back }].map(|side| side.inset(18.0));
            let between_folds = Rect { x: back.right() + 4.0, width: spine - 8.0, ..sides[0] };
            let texts = lettering(&wrap.shapes);
            for &(place, size) in &texts {
                // The box of a tilted digit has empty corners.
                let ink = place.inset(0.1 * size);
                let is_safe = sides.iter().chain([&between_folds]).any(|&side| holds(side, ink));
                let is_clear = is_safe && !overlap(barcode, place);
                assert!(is_clear && size >= SMALLEST_TYPE, "{style} {design} {paper}: {place:?}");
            }
            let has_a_spine = texts.iter().any(|&(place, _)| overlap(between_folds, place));
            assert_eq!(has_a_spine, pages >= 80, "{style} {design} {paper}");
        }
    }
}

#[test]
fn no_design_has_an_edge_on_a_fold() {
    for design in Design::ALL {
        let book = described(&format!("cover.design = '{design}'\nspine = '72pt'"));
        for shape in cover_of(&book, 100).unwrap().0.shapes {
            let Shape::Blocks(blocks, _) = shape else { continue };
            let mut edges = blocks.iter().flat_map(|block| [block.x, block.right()]);
            assert!(
                !edges.any(|x| [441.0, 513.0].iter().any(|fold| (x - fold).abs() < 4.5)),
                "{design}"
            );
        }
    }
}

#[test]
fn the_barcode_has_the_bars_of_the_standard() {
    let book = described("cover = {}\ncopyright.isbn = '0-306-40615-2'");
    let (scene, frame) = cover_of(&book, 100).unwrap();
    let bars = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Blocks(bars, BLACK) if holds(frame, bounds(shape)) => Some(bars),
        _ => None,
    });
    let bars = Vec::from_iter(bars.flatten());
    let (left, right) = (bars[0].x, bars[bars.len() - 1].right());
    let module = |n: u8| {
        let x = left + (f32::from(n) + 0.5) * (right - left) / 95.0;
        if bars.iter().any(|bar| (bar.x..bar.right()).contains(&x)) { '1' } else { '0' }
    };
    // 9 780306 406157, with its guards.
    let expected = "101 0111011 0001001 0100111 0111101 0100111 0101111 01010 \
                    1011100 1110010 1010000 1100110 1001110 1000100 101";
    assert_eq!(String::from_iter((0..95).map(module)), expected.replace(' ', ""));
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
        let placed = placed(data, frame, Colour([80; 3]));
        placed
            .check_sharpness()
            .and_then(|()| placed.pixels(600.0))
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
    let shown = placed(file, frame, BLACK).pixels(600.0).unwrap()[(9, 9)].0;
    // Little CMS gives these.
    assert!(shown.iter().zip([66, 151, 203]).all(|(a, b)| a.abs_diff(b) <= 2), "{shown:?}");
}
