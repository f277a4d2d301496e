//! The wrap-round cover: back, spine and front on one sheet, with bleed all round.

mod back;
mod front;

use super::chapters::Arrangement;
use super::kdp;
use super::ornaments::rounded;
use super::type_sizes::display_size;
use crate::draw::cover_picture;
use crate::draw::fonts::excerpt;
use crate::draw::scene::{BLACK, Ink, Rect, Scene, Shape, WHITE, Wrap};
use crate::draw::text::{Paragraph, Text, Typesetter};
use crate::{Book, Colour, Cover, INCH, PrintError, Solutions, Style};
use engine::Random;

const BLEED: f32 = 0.125 * INCH;
/// Text keeps so far from the trim. KDP asks for 0.25 inches.
const MARGIN: f32 = 0.4 * INCH;

pub(crate) struct Design<'a> {
    book: &'a Book,
    cover: &'a Cover,
    all: &'a Arrangement,
    typesetter: &'a Typesetter<'a>,
    pages: usize,
    colour: Colour,
    /// Of text on that colour.
    ink: Ink,
    sheet: Rect,
    /// As they are trimmed.
    back: Rect,
    front: Rect,
}

/// The whole sheet, and its back and front as they are trimmed.
fn panels(book: &Book, pages: usize) -> [Rect; 3] {
    let back = Rect { x: BLEED, y: BLEED, width: book.paper().width, height: book.paper().height };
    let front = Rect { x: back.right() + kdp::spine(book, pages), ..back };
    [
        Rect { x: 0.0, y: 0.0, width: front.right() + BLEED, height: front.bottom() + BLEED },
        back,
        front,
    ]
}

fn with_bleed(front: Rect, sheet: Rect) -> Rect {
    Rect { x: front.x, width: front.width + BLEED, ..sheet }
}

impl Book {
    /// Tells quickly whether the cover's picture will do for a book of so many pages. It unpacks no pixel.
    ///
    /// # Errors
    ///
    /// If it is no JPEG or PNG, or has too few or too many pixels.
    pub fn check_cover_picture(&self, pages: usize) -> Result<(), PrintError> {
        let Some(Cover { picture: Some(file), picture_wraps, .. }) = &self.cover else {
            return Ok(());
        };
        let [sheet, _, front] = panels(self, pages);
        cover_picture::check(file, if *picture_wraps { sheet } else { with_bleed(front, sheet) })
    }
}

impl<'a> Design<'a> {
    pub fn new(
        book: &'a Book,
        cover: &'a Cover,
        all: &'a Arrangement,
        pages: usize,
        typesetter: &'a Typesetter<'a>,
    ) -> Design<'a> {
        let colour = cover.colour.unwrap_or(Colour(match book.style {
            Style::Modern => [0x1d, 0x4e, 0x89],
            Style::Classic => [0x6b, 0x1f, 0x2a],
            Style::LargePrint => [0x14, 0x53, 0x3c],
            Style::Children => [0xff, 0xc9, 0x3c],
        }));
        let [sheet, back, front] = panels(book, pages);
        Design {
            book,
            cover,
            all,
            typesetter,
            pages,
            colour,
            ink: colour.contrast(),
            sheet,
            back,
            front,
        }
    }

    /// Where KDP prints it.
    pub fn barcode(&self) -> Rect {
        let (width, height, margin) = (2.0 * INCH, 1.2 * INCH, 0.25 * INCH);
        Rect {
            x: self.back.right() - margin - width,
            y: self.back.bottom() - margin - height,
            width,
            height,
        }
    }

    pub fn draw(&self) -> Result<Wrap, PrintError> {
        let Cover { picture, picture_only, picture_wraps, blurb, .. } = self.cover;
        let with_bleed = with_bleed(self.front, self.sheet);
        let wraps = *picture_wraps && picture.is_some();
        let frame = if wraps { self.sheet } else { with_bleed };
        let (mut lettering, mut spine) = (Vec::new(), Vec::new());
        match picture {
            None => self.front(&mut lettering)?,
            Some(_) if *picture_only => {}
            Some(_) => self.front_over_picture(with_bleed, &mut lettering)?,
        }
        let is_bare = wraps && *picture_only;
        if !is_bare || blurb.is_some() {
            self.back(wraps, &mut lettering)?;
        }
        if !is_bare {
            self.spine(&mut spine);
        }
        if wraps && !spine.is_empty() {
            let band = Rect {
                x: self.back.right(),
                width: self.front.x - self.back.right(),
                ..self.sheet
            };
            lettering.push(Shape::Blocks(vec![band], self.colour));
        }
        lettering.push(Shape::Blocks(vec![self.barcode()], WHITE));
        Ok(Wrap {
            ground: self.ground(),
            colour: self.colour,
            picture: picture.clone().map(|file| (frame, file)),
            lettering,
            spine,
        })
    }

    /// The colour, with cells in a shade of it that thin out from the bottom up.
    fn ground(&self) -> Scene {
        let mut shapes = vec![Shape::Blocks(vec![self.sheet], self.colour)];
        let (pitch, mut random) = (self.front.width / 9.0, Random::new("cover", ""));
        let (rows, columns) =
            ((self.sheet.height / pitch / 2.0) as usize, (self.sheet.width / pitch) as usize + 1);
        let radius = if self.book.style == Style::Children { 0.47 * pitch } else { 0.0 };
        for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)))
        {
            let cell = Rect::square(
                self.sheet.width - (column + 1) as f32 * pitch,
                self.sheet.height - (row + 1) as f32 * pitch,
                pitch,
            );
            let shade = self.colour.mixed(
                WHITE,
                [0.05, 0.1, 0.16][random.below(3)] * if self.ink == BLACK { 2.5 } else { 1.0 },
            );
            if random.below(rows) >= row && self.book.style != Style::Classic {
                shapes
                    .push(Shape::Polygons(vec![rounded(cell.inset(0.03 * pitch), radius)], shade));
            }
        }
        Scene { width: self.sheet.width, height: self.sheet.height, shapes }
    }

    /// In type of a share of the frame's width, within a share of its height.
    fn set(&self, text: Text, frame: Rect, size: f32, room: f32) -> Result<Paragraph, PrintError> {
        let text = text.sized(display_size(frame, size)).in_ink(self.ink);
        let paragraph = self.typesetter.fit_within(&text, frame.width, room * frame.height);
        paragraph.ok_or_else(|| PrintError::CoverTextTooLong(excerpt(&text.words)))
    }

    /// "120 puzzles with solutions".
    fn promise(&self) -> String {
        let book = self.book;
        let puzzles = book
            .language
            .say(engine::message!("print-so-many-puzzles", count = self.all.items.len()));
        let solutions = (book.solutions == Solutions::Back)
            .then(|| format!(" {}", book.language.word("print-with-solutions")));
        let large = book.is_large().then(|| {
            format!("  ·  {}", book.language.word("print-large-print").replace(' ', "\u{a0}"))
        });
        puzzles + &solutions.unwrap_or_default() + &large.unwrap_or_default()
    }
}

fn users(words: &Option<String>) -> Text {
    Text::users(words.as_deref().unwrap_or_default(), 0.0)
}
