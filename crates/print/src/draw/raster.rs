//! A scene as a grey PNG.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use image::{DynamicImage, Luma};
use skrifa::MetadataProvider;
use skrifa::instance::Size;
use skrifa::outline::OutlinePen;
use tiny_skia::{
    Color, ColorU8, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform,
};

use super::fonts::Fonts;
use super::pixels::MOST_DPI;
use super::scene::{BLACK, Fit, Ink, Placed, Point, Rect, Scene, Shape};
use crate::{INCH, PrintError};

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// With `scale` pixels to a point. The file states the resolution that keeps the scene's size.
pub(crate) fn write(scene: &Scene, fonts: &Fonts, scale: f32) -> Result<Vec<u8>, PrintError> {
    let [width, height] = [scene.width, scene.height].map(|side| (side * scale).round() as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or(PrintError::PictureWidth(width))?;
    pixmap.fill(Color::WHITE);
    let mut canvas = Canvas { pixmap, fonts, scale, pictures: HashMap::new() };
    scene.shapes.iter().try_for_each(|shape| canvas.draw(shape))?;
    let pixmap = canvas.pixmap;
    let greys: Vec<u8> = pixmap.pixels().iter().map(|pixel| pixel.red()).collect();

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    let per_metre = (scale * INCH / 0.0254).round() as u32;
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&greys));
    written.map_err(|error| PrintError::Encoding(error.to_string()))?;
    Ok(formats::seal::png(file))
}

fn paint(ink: Ink) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(ink.0[0], ink.0[1], ink.0[2], u8::MAX);
    paint
}

struct Canvas<'a> {
    pixmap: Pixmap,
    fonts: &'a Fonts,
    scale: f32,
    pictures: HashMap<(String, usize, Fit), DynamicImage>,
}

impl Canvas<'_> {
    fn paste(&mut self, placed: &Placed) -> Result<(), PrintError> {
        if let Entry::Vacant(place) = self.pictures.entry(placed.key()) {
            place.insert(placed.pixels(MOST_DPI)?.into());
        }
        let Rect { x, y, width, height } = placed.frame;
        let [left, top, width, height] =
            [x, y, width, height].map(|length| (length * self.scale).round() as u32);
        let greys = self.pictures[&placed.key()].thumbnail_exact(width, height).into_luma8();
        let row = self.pixmap.width();
        for (x, y, &Luma([grey])) in greys.enumerate_pixels() {
            if let Some(pixel) =
                self.pixmap.pixels_mut().get_mut(((top + y) * row + left + x) as usize)
            {
                *pixel = ColorU8::from_rgba(grey, grey, grey, u8::MAX).premultiply();
            }
        }
        Ok(())
    }

    fn draw(&mut self, shape: &Shape) -> Result<(), PrintError> {
        let Canvas { ref mut pixmap, fonts, scale, .. } = *self;
        let mut fill = |path: PathBuilder, ink: Ink, transform: Transform| {
            if let Some(path) = path.finish() {
                pixmap.fill_path(&path, &paint(ink), FillRule::Winding, transform, None);
            }
        };
        let mut path = PathBuilder::new();
        match shape {
            Shape::Lines { ends, width } => {
                // On whole pixels, all lines of a grid come out sharp and alike.
                let width = (width * scale).round().max(1.0);
                let snap = |at: f32| (at * scale - width / 2.0).round() + width / 2.0;
                for ends in ends {
                    let [from, to] = ends.map(|(x, y): Point| (snap(x), snap(y)));
                    path.move_to(from.0, from.1);
                    path.line_to(to.0, to.1);
                }
                if let Some(path) = path.finish() {
                    let stroke = Stroke { width, line_cap: LineCap::Square, ..Stroke::default() };
                    pixmap.stroke_path(&path, &paint(BLACK), &stroke, Transform::identity(), None);
                }
            }
            Shape::Stroke { points, width, ink } => {
                path.move_to(points[0].0, points[0].1);
                points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
                let stroke = Stroke {
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                if let Some(path) = path.finish() {
                    pixmap.stroke_path(
                        &path,
                        &paint(*ink),
                        &stroke,
                        Transform::from_scale(scale, scale),
                        None,
                    );
                }
            }
            Shape::Blocks(blocks, ink) => {
                let blocks = blocks
                    .iter()
                    .filter_map(|b| tiny_skia::Rect::from_xywh(b.x, b.y, b.width, b.height));
                blocks.for_each(|block| path.push_rect(block));
                fill(path, *ink, Transform::from_scale(scale, scale));
            }
            Shape::Polygons(polygons, ink) => {
                for corners in polygons {
                    path.move_to(corners[0].0, corners[0].1);
                    corners[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
                    path.close();
                }
                fill(path, *ink, Transform::from_scale(scale, scale));
            }
            Shape::Text { run, x, y, size, ink } => {
                let (outlines, mut left) = (fonts.all[run.font].tables().outline_glyphs(), *x);
                let unit = scale * size / fonts.all[run.font].units_per_em();
                for glyph in &run.glyphs {
                    let mut pen = Pen(PathBuilder::new());
                    // A damaged glyph leaves what could be drawn of it, as in a PDF viewer.
                    let _ = outlines
                        .get(glyph.id.into())
                        .map(|outline| outline.draw(Size::unscaled(), &mut pen));
                    let (x, y) = (left + size * glyph.offset.0, y - size * glyph.offset.1);
                    fill(
                        pen.0,
                        *ink,
                        Transform::from_row(
                            unit,
                            0.0,
                            run.slant * unit,
                            -unit,
                            scale * x,
                            scale * y,
                        ),
                    );
                    left += size * glyph.advance;
                }
            }
            Shape::Picture(placed) => self.paste(placed)?,
            Shape::Turned { .. } => unreachable!("only a cover has them, and that is no PNG"),
        }
        Ok(())
    }
}
