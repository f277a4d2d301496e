//! The wrap-round cover: back, spine and front on one sheet, with bleed all round.
//!
//! A binder may be 1/16 inch off, so nothing has an edge on a fold.

mod artwork;
mod back;
mod barcode;
mod front;
mod palette;

use super::chapters::Arrangement;
use super::plan::Plan;
use super::printers;
use super::type_sizes::display_size;
use crate::draw::fonts::excerpt;
use crate::draw::scene::{Fit, Ink, Placed, Rect, Scene, Shape, Veil};
use crate::draw::text::{Paragraph, Text, Typesetter};
use crate::{Book, Cover, Design, INCH, PrintError, Solutions, Style};
use palette::Palette;

pub(crate) const BLEED: f32 = 0.125 * INCH;
/// Text keeps so far from the trim. Printers ask for 0.25 inches.
const MARGIN: f32 = 0.4 * INCH;

pub(crate) struct Wrap<'a> {
    book: &'a Book,
    cover: &'a Cover,
    all: &'a Arrangement,
    typesetter: &'a Typesetter<'a>,
    pages: usize,
    design: Design,
    palette: Palette,
    panels: Panels,
}

#[derive(Clone, Copy)]
struct Panels {
    sheet: Rect,
    /// As they are trimmed.
    back: Rect,
    front: Rect,
}

/// What goes over the ground, and what it needs of a picture to be read.
#[derive(Default)]
struct Lettering {
    shapes: Vec<Shape>,
    veils: Vec<Veil>,
}

impl Panels {
    fn new(book: &Book, pages: usize) -> Result<Panels, PrintError> {
        let back =
            Rect { x: BLEED, y: BLEED, width: book.paper().width, height: book.paper().height };
        let front = Rect { x: back.right() + printers::spine(book, pages)?, ..back };
        let sheet =
            Rect { x: 0.0, y: 0.0, width: front.right() + BLEED, height: front.bottom() + BLEED };
        Ok(Panels { sheet, back, front })
    }

    fn spine(self) -> Rect {
        Rect { x: self.back.right(), width: self.front.x - self.back.right(), ..self.sheet }
    }

    fn picture(self, book: &Book) -> Option<Placed> {
        let Cover { picture, picture_wraps, .. } = book.cover.as_ref()?;
        let front = Rect { x: self.front.x, width: self.front.width + BLEED, ..self.sheet };
        let (frame, ground) =
            (if *picture_wraps { self.sheet } else { front }, Palette::of(book).own);
        Some(Placed { file: picture.clone()?, frame, fit: Fit::Cropped, ground, veils: Vec::new() })
    }
}

impl Book {
    /// Tells quickly whether the cover's picture will do for a book of so many pages. It unpacks no pixel.
    ///
    /// # Errors
    ///
    /// If it is no JPEG or PNG, or has too few or too many pixels.
    pub fn check_cover_picture(&self, pages: usize) -> Result<(), PrintError> {
        let picture = Panels::new(self, pages).ok().and_then(|panels| panels.picture(self));
        picture.iter().try_for_each(Placed::check_sharpness)
    }
}

pub(crate) fn draw(plan: &Plan<'_>, cover: &Cover) -> Result<Scene, PrintError> {
    Wrap::new(plan.sheet.book, cover, plan.all, plan.pages.len(), plan.sheet.typesetter)?.draw()
}

impl<'a> Wrap<'a> {
    pub fn new(
        book: &'a Book,
        cover: &'a Cover,
        all: &'a Arrangement,
        pages: usize,
        typesetter: &'a Typesetter<'a>,
    ) -> Result<Wrap<'a>, PrintError> {
        let design = cover.design.unwrap_or(match book.style {
            Style::Modern | Style::LargePrint => Design::Bold,
            Style::Classic => Design::Label,
            Style::Children => Design::Mosaic,
        });
        let (palette, panels) = (Palette::of(book), Panels::new(book, pages)?);
        Ok(Wrap { book, cover, all, typesetter, pages, design, palette, panels })
    }

    pub fn draw(&self) -> Result<Scene, PrintError> {
        let (Panels { sheet, front, .. }, mut lettering) = (self.panels, Lettering::default());
        let (picture, is_bare) = (self.panels.picture(self.book), self.cover.picture_only);
        let wraps = picture.is_some() && self.cover.picture_wraps;
        let mut shapes = vec![Shape::Blocks(vec![sheet], self.ground())];
        match picture {
            None => {
                self.artwork(&mut shapes);
                self.front(&mut lettering.shapes)?;
            }
            Some(_) if is_bare => {}
            Some(_) => self.front_over_picture(&mut lettering)?,
        }
        if !(wraps && is_bare) || self.cover.blurb.is_some() {
            self.back(&mut lettering)?;
        }
        if !(wraps && is_bare) {
            self.spine(&mut lettering);
        }
        if let Some(mut picture) = picture {
            picture.veils = lettering.veils;
            if !wraps {
                // The picture rises out of the spine's colour. One with lettering of its own stays as it is.
                let hinge = Veil {
                    frame: Rect { width: front.x + 1.0, ..sheet },
                    strength: 1.0,
                    reach: 0.3 * INCH,
                };
                picture.veils.retain(|veil| veil.frame.right() > front.x + 1.0);
                picture.veils.extend((!is_bare).then_some(hinge));
            }
            shapes.push(Shape::Picture(picture));
        }
        shapes.extend(lettering.shapes);
        self.barcode(&mut shapes);
        Ok(Scene { width: sheet.width, height: sheet.height, shapes })
    }

    /// Unless a picture takes its place.
    fn artwork_design(&self) -> Option<Design> {
        self.cover.picture.is_none().then_some(self.design)
    }

    fn ground(&self) -> Ink {
        if self.artwork_design() == Some(Design::Mosaic) {
            self.palette.paper
        } else {
            self.palette.own
        }
    }

    /// Of text on the ground.
    fn ink(&self) -> Ink {
        if self.artwork_design() == Some(Design::Mosaic) {
            self.palette.dark
        } else {
            self.palette.own.contrast()
        }
    }

    /// In type of a share of the frame's width, within a share of its height.
    fn set(&self, text: Text, frame: Rect, size: f32, room: f32) -> Result<Paragraph, PrintError> {
        let text = text.sized(display_size(frame, size));
        let paragraph = self.typesetter.fit_within(&text, frame.width, room * frame.height);
        paragraph.ok_or_else(|| PrintError::CoverTextTooLong(excerpt(&text.words)))
    }

    /// "120 puzzles with solutions".
    fn promise(&self) -> String {
        let (book, language) = (self.book, self.book.language);
        let puzzles =
            language.say(engine::message!("print-so-many-puzzles", count = self.all.items.len()));
        let with = match (book.solutions() == Solutions::Back, book.hints) {
            (true, true) => language.word("print-with-hints-and-solutions"),
            (true, false) => language.word("print-with-solutions"),
            (false, _) => String::new(),
        };
        let large = book
            .is_large()
            .then(|| format!("  ·  {}", language.word("print-large-print").replace(' ', "\u{a0}")));
        format!("{puzzles} {with}").trim().to_string() + &large.unwrap_or_default()
    }
}

fn users(words: &Option<String>) -> Text {
    Text::users(words.as_deref().unwrap_or_default(), 0.0)
}
