//! Scenes as a PDF with its fonts embedded. It holds no date, so the same scenes give the same bytes.

use std::collections::HashMap;
use std::sync::Arc;

use formats::seal;
use formats::write::printable;
use image::DynamicImage;
use krilla::color::{cmyk, luma, rgb};
use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::geom::{PathBuilder, Point, Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use krilla::{Document, SerializeSettings};

use super::fonts::{Fonts, LoadedFont};
use super::inks::inks;
use super::pixels::{MOST_DPI, jpeg};
use super::scene::{BLACK, Fit, Glyph, Ink, Placed, Scene, Shape, turn};
use crate::{Book, Colour, PrintError, Printer};

pub(crate) struct Pdf<'a> {
    book: &'a Book,
    document: Document,
    /// That of a cover. Pages have none.
    bleed: Option<f32>,
    pen: Pen,
}

struct Pen {
    fonts: Vec<Font>,
    colours: Colours,
    images: HashMap<(String, usize, Fit), Image>,
}

#[derive(Clone, Copy, PartialEq)]
enum Colours {
    Light,
    Greys,
    Inks,
}

fn failure(cause: impl ToString) -> PrintError {
    PrintError::Encoding(cause.to_string())
}

impl<'a> Pdf<'a> {
    pub fn new(book: &'a Book, fonts: &Fonts, bleed: Option<f32>) -> Result<Pdf<'a>, PrintError> {
        let embed = |font: &LoadedFont| Font::new(font.data.clone().into(), font.index);
        let fonts: Option<Vec<Font>> = fonts.all.iter().map(embed).collect();
        let fonts = fonts.ok_or_else(|| failure("a font cannot be embedded"))?;
        let printer = book.printer();
        let version =
            if printer == Some(Printer::Ingram) { PdfVersion::Pdf14 } else { PdfVersion::Pdf17 };
        let configuration = ConfigurationBuilder::new().with_version(version).finish();
        let mut document = Document::new_with(SerializeSettings {
            enable_tagging: false,
            xmp_metadata: printer.is_none(),
            configuration: configuration.expect("there is no validator to object"),
            ..Default::default()
        });
        if printer.is_none() {
            let mut metadata =
                Metadata::new().creator("ninefold".into()).language(book.language.to_string());
            if let Some(title) = book.title().or(book.heading()) {
                metadata = metadata.title(printable(title).into());
            }
            document.set_metadata(
                metadata.authors(book.author.iter().map(|name| printable(name).into()).collect()),
            );
        }
        let colours = match (printer, bleed) {
            (Some(Printer::Ingram), Some(_)) => Colours::Inks,
            (Some(_), None) => Colours::Greys,
            _ if book.block.is_some() => Colours::Greys,
            _ => Colours::Light,
        };
        Ok(Pdf { book, document, bleed, pen: Pen { fonts, colours, images: HashMap::new() } })
    }

    pub fn add_page(
        &mut self,
        &Scene { width, height, ref shapes }: &Scene,
    ) -> Result<(), PrintError> {
        let mut settings = PageSettings::from_wh(width, height).unwrap_or_default();
        if self.book.printer() == Some(Printer::Ingram) {
            let inside = |by: f32| krilla::geom::Rect::from_ltrb(by, by, width - by, height - by);
            settings = settings
                .with_bleed_box(inside(0.0))
                .with_trim_box(inside(self.bleed.unwrap_or(0.0)));
        }
        let mut page = self.document.start_page_with(settings);
        let mut surface = page.surface();
        shapes.iter().try_for_each(|shape| self.pen.draw(shape, &mut surface))
    }

    pub fn finish(self) -> Result<Vec<u8>, PrintError> {
        let (mut file, book) = (self.document.finish().map_err(failure)?, self.book);
        if book.printer() == Some(Printer::Ingram) {
            let year = book.copyright.as_ref().and_then(|copyright| copyright.year);
            let marked =
                super::pdf_x::marked(file, book.title().unwrap_or("Sudoku"), year.unwrap_or(2001));
            file = marked.ok_or_else(|| failure("it cannot be marked as PDF/X"))?;
        }
        Ok(seal::pdf(file))
    }
}

/// Four inks for each pixel, which no JPEG encoder at hand writes.
#[derive(Clone, Hash)]
struct Separated(Arc<Vec<u8>>, (u32, u32));

impl CustomImage for Separated {
    fn color_channel(&self) -> &[u8] {
        &self.0
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.1
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        ImageColorspace::Cmyk
    }
}

impl Pen {
    /// A press prints a grey with black ink alone, unless it comes as a colour.
    fn paint(&self, colour: Ink) -> Paint {
        let (Colour([red, green, blue]), has_inks) = (colour, self.colours == Colours::Inks);
        match red == green && green == blue {
            true if has_inks => cmyk::Color::new(0, 0, 0, !red).into(),
            true => luma::Color::new(red).into(),
            false if has_inks => {
                let [cyan, magenta, yellow, black] = inks(colour);
                cmyk::Color::new(cyan, magenta, yellow, black).into()
            }
            false => rgb::Color::new(red, green, blue).into(),
        }
    }

    fn fill_with(&self, ink: Ink, surface: &mut Surface<'_>) {
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint: self.paint(ink), ..Fill::default() }));
    }

    fn image(&mut self, placed: &Placed) -> Result<Image, PrintError> {
        if !self.images.contains_key(&placed.key()) {
            let pixels =
                placed.pixels(if self.colours == Colours::Inks { 400.0 } else { MOST_DPI })?;
            let image = match self.colours {
                Colours::Light => Image::from_jpeg(jpeg(pixels)?.into(), false),
                Colours::Greys => {
                    Image::from_jpeg(jpeg(DynamicImage::from(pixels).into_luma8())?.into(), false)
                }
                Colours::Inks => {
                    let separated =
                        Vec::from_iter(pixels.pixels().flat_map(|pixel| inks(Colour(pixel.0))));
                    Image::from_custom(Separated(separated.into(), pixels.dimensions()), false)
                }
            };
            self.images.insert(placed.key(), image.map_err(failure)?);
        }
        Ok(self.images[&placed.key()].clone())
    }

    fn draw(&mut self, shape: &Shape, surface: &mut Surface<'_>) -> Result<(), PrintError> {
        let mut path = PathBuilder::new();
        match shape {
            Shape::Lines { ends, width } => {
                for &[from, to] in ends {
                    path.move_to(from.0, from.1);
                    path.line_to(to.0, to.1);
                }
                surface.set_fill(None);
                surface.set_stroke(Some(Stroke {
                    paint: self.paint(BLACK),
                    width: *width,
                    line_cap: LineCap::Square,
                    ..Stroke::default()
                }));
            }
            Shape::Stroke { points, width, ink } => {
                path.move_to(points[0].0, points[0].1);
                points[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
                surface.set_fill(None);
                surface.set_stroke(Some(Stroke {
                    paint: self.paint(*ink),
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                }));
            }
            Shape::Polygons(polygons, ink) => {
                for corners in polygons {
                    path.move_to(corners[0].0, corners[0].1);
                    corners[1..].iter().for_each(|&(x, y)| path.line_to(x, y));
                    path.close();
                }
                self.fill_with(*ink, surface);
            }
            Shape::Blocks(blocks, ink) => {
                let blocks = blocks
                    .iter()
                    .filter_map(|b| krilla::geom::Rect::from_xywh(b.x, b.y, b.width, b.height));
                blocks.for_each(|block| path.push_rect(block));
                self.fill_with(*ink, surface);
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
                self.fill_with(*ink, surface);
                let lean = Transform::from_row(1.0, 0.0, -run.slant, 1.0, run.slant * y, 0.0);
                surface.push_transform(&lean);
                let font = self.fonts[run.font].clone();
                surface.draw_glyphs(Point::from_xy(*x, *y), &glyphs, font, &run.text, *size, false);
                surface.pop();
            }
            Shape::Picture(placed @ Placed { frame, .. }) => {
                let size = Size::from_wh(frame.width, frame.height)
                    .ok_or_else(|| failure("a picture has no room"))?;
                let image = self.image(placed)?;
                surface.push_transform(&Transform::from_translate(frame.x, frame.y));
                surface.draw_image(image, size);
                surface.pop();
            }
            Shape::Turned { shapes, at, degrees } => {
                let [a, b, c, d, x, y] = turn(*at, *degrees);
                surface.push_transform(&Transform::from_row(a, b, c, d, x, y));
                let drawn = shapes.iter().try_for_each(|shape| self.draw(shape, surface));
                surface.pop();
                drawn?;
            }
        }
        if let Some(path) = path.finish() {
            surface.draw_path(&path);
        }
        Ok(())
    }
}
