//! A scene as SVG. Glyphs become outlines, so it looks the same without the font.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use formats::write::escape_markup;
use skrifa::MetadataProvider;
use skrifa::instance::Size;
use skrifa::outline::pen::SvgPen;

use super::fonts::Fonts;
use super::pixels::jpeg;
use super::scene::{Fit, Ink, Placed, Point, Rect, Scene, Shape, turn};
use crate::PrintError;

/// Gives a picture as a JPEG.
pub(crate) type Embed = fn(&Placed) -> Result<Vec<u8>, PrintError>;

pub(crate) const FOR_PRINT: Embed = |placed| jpeg(placed.pixels(300.0)?);
pub(crate) const FOR_A_SCREEN: Embed = |placed| jpeg(placed.pixels(130.0)?);

fn filled(outlines: impl Iterator<Item = String>, ink: Ink) -> String {
    format!("<path fill=\"{ink}\" d=\"{}\"/>\n", outlines.collect::<String>())
}

/// What has to be defined.
#[derive(Default)]
struct Used<'a> {
    /// Each by its font and its id.
    glyphs: BTreeSet<(usize, u16)>,
    pictures: Vec<((String, usize, Fit), &'a Placed)>,
}

pub(crate) fn write(
    scene: &Scene,
    fonts: &Fonts,
    description: &str,
    embed: Embed,
) -> Result<String, PrintError> {
    let mut used = Used::default();
    let body = elements(&scene.shapes, fonts, &mut used);
    let mut pictures = String::new();
    for (id, (_, placed)) in used.pictures.iter().enumerate() {
        let address = format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(embed(placed)?));
        pictures += &format!(
            "<image id=\"p{id}\" width=\"1\" height=\"1\" preserveAspectRatio=\"none\" xlink:href=\"{address}\"/>\n"
        );
    }
    Ok(document(scene, description, [&pictures, &body], fonts, &used.glyphs))
}

fn elements<'a>(shapes: &'a [Shape], fonts: &Fonts, used: &mut Used<'a>) -> String {
    let mut body = String::new();
    for shape in shapes {
        match shape {
            Shape::Lines { ends, width } => {
                let lines = ends
                    .iter()
                    .map(|[a, b]| format!("M{:.2} {:.2}L{:.2} {:.2}", a.0, a.1, b.0, b.1));
                let style =
                    format!(r##"stroke="#000" stroke-width="{width:.2}" stroke-linecap="square""##);
                body += &format!("<path {style} d=\"{}\"/>\n", lines.collect::<String>());
            }
            Shape::Stroke { points, width, ink } => {
                let round = r#"fill="none" stroke-linecap="round" stroke-linejoin="round""#;
                body += &format!(
                    "<path {round} stroke=\"{ink}\" stroke-width=\"{width:.2}\" d=\"M{}\"/>\n",
                    corners(points)
                );
            }
            Shape::Polygons(polygons, ink) => {
                body +=
                    &filled(polygons.iter().map(|polygon| format!("M{}z", corners(polygon))), *ink);
            }
            Shape::Blocks(blocks, ink) => {
                let blocks = blocks.iter().map(|b| {
                    format!("M{:.2} {:.2}H{:.2}V{:.2}H{:.2}z", b.x, b.y, b.right(), b.bottom(), b.x)
                });
                body += &filled(blocks, *ink);
            }
            Shape::Text { run, x, y, size, ink } => {
                let em = fonts.all[run.font].units_per_em();
                let (label, scale) = (escape_markup(&run.text), size / em);
                let place =
                    format!("matrix({scale:.6} 0 {} -{scale:.6} {x:.2} {y:.2})", run.slant * scale);
                body += &format!(r#"<g aria-label="{label}" fill="{ink}" transform="{place}">"#);
                let mut pen = 0.0;
                for glyph in &run.glyphs {
                    let (x, y) = ((pen + glyph.offset.0) * em, glyph.offset.1 * em);
                    body += &format!(
                        r##"<use xlink:href="#g{}-{}" x="{x:.0}" y="{y:.0}"/>"##,
                        run.font, glyph.id
                    );
                    used.glyphs.insert((run.font, glyph.id));
                    pen += glyph.advance;
                }
                body += "</g>\n";
            }
            Shape::Picture(placed @ Placed { frame: Rect { x, y, width, height }, .. }) => {
                let id = used.pictures.iter().position(|(key, _)| *key == placed.key());
                let id = id.unwrap_or_else(|| {
                    used.pictures.push((placed.key(), placed));
                    used.pictures.len() - 1
                });
                body += &format!(
                    "<use xlink:href=\"#p{id}\" transform=\"matrix({width:.2} 0 0 {height:.2} {x:.2} {y:.2})\"/>\n"
                );
            }
            Shape::Turned { shapes, at, degrees } => {
                let matrix = turn(*at, *degrees).map(|part| format!("{part:.4}")).join(" ");
                body += &format!(
                    "<g transform=\"matrix({matrix})\">{}</g>\n",
                    elements(shapes, fonts, used)
                );
            }
        }
    }
    body
}

fn document(
    scene: &Scene,
    description: &str,
    [pictures, body]: [&str; 2],
    fonts: &Fonts,
    used: &BTreeSet<(usize, u16)>,
) -> String {
    let define = |&(font, id): &(usize, u16)| {
        let mut pen = SvgPen::new();
        if let Some(glyph) = fonts.all[font].tables().outline_glyphs().get(id.into()) {
            // A damaged glyph leaves what could be drawn of it, as in a PDF viewer.
            let _ = glyph.draw(Size::unscaled(), &mut pen);
        }
        format!("<path id=\"g{font}-{id}\" d=\"{pen}\"/>\n")
    };
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" width="{width:.2}pt" height="{height:.2}pt" viewBox="0 0 {width:.2} {height:.2}">
<title>{}</title>
<defs>
{}{pictures}</defs>
<rect width="100%" height="100%" fill="#fff"/>
{body}</svg>
"##,
        escape_markup(description),
        used.iter().map(define).collect::<String>(),
        width = scene.width,
        height = scene.height,
    )
}

fn corners(points: &[Point]) -> String {
    points.iter().map(|(x, y)| format!(" {x:.2} {y:.2}")).collect()
}
