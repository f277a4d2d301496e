//! Scenes as a PDF with its fonts embedded. It holds no date, so the same scenes give the same bytes.

use krilla::color::luma;
use krilla::geom::{PathBuilder, Point};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::fonts::Fonts;
use super::scene::{BLACK, Glyph, Ink, Scene, Shape};
use super::{Book, PrintError};
use crate::write::printable;

pub(super) fn write(
    scenes: impl Iterator<Item = Result<Scene, PrintError>>,
    fonts: &Fonts,
    book: &Book,
) -> Result<Vec<u8>, PrintError> {
    let embed = |font: &super::fonts::LoadedFont| Font::new(font.data.clone().into(), font.index);
    let fonts: Option<Vec<Font>> = fonts.all.iter().map(embed).collect();
    let fonts = fonts.ok_or(PrintError::Pdf("a font cannot be embedded".into()))?;
    let mut document =
        Document::new_with(SerializeSettings { enable_tagging: false, ..Default::default() });
    let mut metadata =
        Metadata::new().creator("ninefold".into()).language(book.language.to_string());
    if let Some(title) = book.title().or(book.heading.as_deref()) {
        metadata = metadata.title(printable(title).into());
    }
    document.set_metadata(
        metadata.authors(book.author.iter().map(|name| printable(name).into()).collect()),
    );
    for scene in scenes {
        let scene = scene?;
        let settings = PageSettings::from_wh(scene.width, scene.height).unwrap_or_default();
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        scene.shapes.iter().for_each(|shape| draw(shape, &fonts, &mut surface));
    }
    document.finish().map_err(|error| PrintError::Pdf(error.to_string()))
}

fn fill_with(ink: Ink, surface: &mut Surface<'_>) {
    surface.set_stroke(None);
    surface.set_fill(Some(Fill { paint: luma::Color::new(ink).into(), ..Fill::default() }));
}

fn draw(shape: &Shape, fonts: &[Font], surface: &mut Surface<'_>) {
    let mut path = PathBuilder::new();
    match shape {
        Shape::Lines { ends, width } => {
            for &[from, to] in ends {
                path.move_to(from.0, from.1);
                path.line_to(to.0, to.1);
            }
            let paint = luma::Color::new(BLACK).into();
            surface.set_fill(None);
            surface.set_stroke(Some(Stroke {
                paint,
                width: *width,
                line_cap: LineCap::Square,
                ..Stroke::default()
            }));
        }
        Shape::Polygons(polygons, ink) => {
            for corners in polygons {
                path.move_to(corners[0].0, corners[0].1);
                corners[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
                path.close();
            }
            fill_with(*ink, surface);
        }
        Shape::Blocks(blocks, ink) => {
            let blocks = blocks
                .iter()
                .filter_map(|b| krilla::geom::Rect::from_xywh(b.x, b.y, b.width, b.height));
            blocks.for_each(|block| path.push_rect(block));
            fill_with(*ink, surface);
        }
        Shape::Text { run, x, y, size, ink } => {
            let glyph = |Glyph { id, text, advance, offset }: &Glyph| {
                KrillaGlyph::new(
                    GlyphId::new((*id).into()),
                    *advance,
                    offset.0,
                    offset.1,
                    0.0,
                    text.clone(),
                    None,
                )
            };
            let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(glyph).collect();
            fill_with(*ink, surface);
            surface.draw_glyphs(
                Point::from_xy(*x, *y),
                &glyphs,
                fonts[run.font].clone(),
                &run.text,
                *size,
                false,
            );
        }
    }
    if let Some(path) = path.finish() {
        surface.draw_path(&path);
    }
}
