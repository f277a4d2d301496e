//! The wrap-round cover: back, spine and front on one sheet, with bleed all round.

use super::chapters::{Arrangement, Chapter};
use super::figures::Weight;
use super::fonts::excerpt;
use super::front::display_size;
use super::grid::{Drawing, Filling};
use super::how_to_play::Example;
use super::ornaments::{border, divider, rounded};
use super::prose::Prose;
use super::scene::{BLACK, Ink, Rect, Scene, Shape, WHITE};
use super::text::{Align, CENTRE, LEFT, Paragraph, RIGHT, Text, Typesetter};
use super::words::Word;
use super::{
    Book, Colour, Cover, INCH, Item, MM, PrintError, SMALLEST_TYPE, Solutions, Style, Symbols,
    cover_picture, kdp,
};
use crate::generate::Random;
use crate::variant::Rule;

const BLEED: f32 = 0.125 * INCH;
/// Text keeps so far from the trim. KDP asks for 0.25 inches.
const MARGIN: f32 = 0.4 * INCH;
/// The spine has text from so many pages on, if that stays so far from each fold.
const FEWEST_PAGES_FOR_SPINE: usize = 80;
const SPINE_MARGIN: f32 = 0.0625 * INCH;

/// The layers of a cover, from the bottom up.
pub(super) struct Wrap {
    pub ground: Scene,
    /// A JPEG, and where it goes.
    pub picture: Option<(Rect, Vec<u8>)>,
    pub lettering: Vec<Shape>,
    /// With x running down the sheet, and y from the middle of the spine towards the back.
    pub spine: Vec<Shape>,
}

pub(super) struct Design<'a> {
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
        let back =
            Rect { x: BLEED, y: BLEED, width: book.paper().width, height: book.paper().height };
        let front = Rect { x: back.right() + kdp::spine(book, pages), ..back };
        let sheet =
            Rect { x: 0.0, y: 0.0, width: front.right() + BLEED, height: front.bottom() + BLEED };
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
        let with_bleed = Rect { x: self.front.x, width: self.front.width + BLEED, ..self.sheet };
        let picture = self
            .cover
            .picture
            .as_ref()
            .map(|file| cover_picture::fitted(file, with_bleed, self.sheet))
            .transpose()?;
        let wraps = picture.as_ref().is_some_and(|(frame, _)| *frame == self.sheet);
        let (mut lettering, mut spine) = (Vec::new(), Vec::new());
        match picture {
            None => self.front(&mut lettering)?,
            Some(_) if self.cover.picture_only => {}
            Some(_) => self.front_over_picture(with_bleed, &mut lettering)?,
        }
        if !(wraps && self.cover.picture_only) {
            if wraps {
                let band = Rect {
                    x: self.back.right(),
                    width: self.front.x - self.back.right(),
                    ..self.sheet
                };
                lettering.push(Shape::Blocks(
                    vec![band, self.for_blurb().inset(-0.15 * INCH)],
                    self.colour,
                ));
            }
            self.back(&mut lettering)?;
            self.spine(&mut spine);
        }
        lettering.push(Shape::Blocks(vec![self.barcode()], WHITE));
        Ok(Wrap { ground: self.ground(), picture, lettering, spine })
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
        let (book, puzzles) = (self.book, self.book.language.puzzles(self.all.items.len()));
        let solutions = (book.solutions == Solutions::Back)
            .then(|| format!(" {}", book.language.word(Word::WithSolutions)));
        let large =
            book.is_large().then(|| format!("  ·  {}", book.language.word(Word::LargePrint)));
        puzzles + &solutions.unwrap_or_default() + &large.unwrap_or_default()
    }

    /// Draws the title and what goes under it in the middle of the top of `frame`.
    fn titles(&self, frame: Rect, align: Align, shapes: &mut Vec<Shape>) -> Result<(), PrintError> {
        let title = self.set(users(&self.book.title).heading(), frame, 0.17, 0.27)?;
        let subtitle = self.set(users(&self.book.subtitle), frame, 0.055, 0.09)?;
        let gap = 0.022 * frame.height;
        let top = (0.4 * frame.height - title.height() - 2.0 * gap - subtitle.height()) / 2.0;
        let under = frame.trimmed(top + title.height() + gap, 0.0);
        title.draw(frame.trimmed(top, 0.0), align, shapes);
        divider(self.book.style, under, display_size(frame, 0.11), self.ink, shapes);
        subtitle.draw(under.trimmed(gap, 0.0), align, shapes);
        Ok(())
    }

    /// Only the classic style has a border, since the others have the cells.
    fn framed(&self, page: Rect, shapes: &mut Vec<Shape>) -> Rect {
        match self.book.style {
            Style::Classic => border(Style::Classic, page.inset(MARGIN), self.ink, shapes),
            _ => page.inset(1.3 * MARGIN),
        }
    }

    fn front(&self, shapes: &mut Vec<Shape>) -> Result<(), PrintError> {
        let (frame, align) = (self.framed(self.front, shapes), self.book.style.align());
        let from = |share: f32| frame.trimmed(share * frame.height, 0.0);
        self.titles(frame, align, shapes)?;
        let side = (0.44 * frame.height).min(frame.width);
        self.sample(
            Rect::square(frame.x + align * (frame.width - side), from(0.41).y, side),
            shapes,
        );
        self.set(Text::new(self.promise(), 0.0), frame, 0.045, 0.05)?.draw(
            from(0.875),
            align,
            shapes,
        );
        self.set(users(&self.book.author).heading(), frame, 0.058, 0.07)?.draw(
            from(0.93),
            align,
            shapes,
        );
        Ok(())
    }

    /// A puzzle on a white card, with every other box tinted. It is the book's first that can be read
    /// at this size, or else any.
    fn sample(&self, card: Rect, shapes: &mut Vec<Shape>) {
        let (frame, typesetter) = (card.inset(0.035 * card.width), self.typesetter);
        let least_cell =
            |item: &Item| if item.kind().has(Rule::Killer) { 7.5 * MM } else { 4.0 * MM };
        let item = self
            .all
            .items
            .iter()
            .find(|item| item.kind().size() as f32 * least_cell(item) <= frame.width);
        let any = || Example::new(9, Symbols::Digits).givens;
        let givens = &item.map_or_else(any, |item| item.puzzle.givens().clone());
        let symbols = item.map_or(&Symbols::Digits, |item| &item.symbols);
        let radius = if self.book.style == Style::Children { 0.06 * card.width } else { 0.0 };
        shapes.push(Shape::Polygons(vec![rounded(card, radius)], WHITE));
        let drawing =
            Drawing { givens, filling: Filling::Givens, symbols, weight: Weight::Bold, typesetter };
        let across = givens.kind().box_shape().0 as u8;
        let tinted = givens
            .regions()
            .iter()
            .enumerate()
            .filter(|&(_, region)| (region / across + region % across) % 2 == 0);
        if givens.kind().rules().count() == 0 {
            shapes.push(Shape::Blocks(
                tinted.map(|(cell, _)| drawing.squares(frame).rect(cell)).collect(),
                self.colour.mixed(WHITE, 0.82),
            ));
        }
        drawing.draw(frame, shapes);
    }

    /// Bands of the colour keep the text legible on any picture.
    fn front_over_picture(
        &self,
        with_bleed: Rect,
        shapes: &mut Vec<Shape>,
    ) -> Result<(), PrintError> {
        let frame = self.front.inset(MARGIN);
        let for_titles = Rect { height: 0.75 * frame.height, ..frame };
        shapes.push(Shape::Blocks(
            vec![Rect { y: frame.y, height: 0.4 * for_titles.height, ..with_bleed }],
            self.colour,
        ));
        self.titles(for_titles, self.book.style.align(), shapes)?;
        let author = self.set(users(&self.book.author).heading(), frame, 0.055, 0.07)?;
        if author.height() > 0.0 {
            let line = frame.trimmed(frame.height - author.height(), 0.0);
            shapes.push(Shape::Blocks(
                vec![with_bleed.trimmed(line.y - 0.5 * MARGIN, 0.0)],
                self.colour,
            ));
            author.draw(line, self.book.style.align(), shapes);
        }
        Ok(())
    }

    fn for_blurb(&self) -> Rect {
        let frame = self.back.inset(1.6 * MARGIN);
        Rect { height: self.barcode().y - MARGIN - frame.y, ..frame }
    }

    /// The title, the blurb and the sections, as large as they fit.
    fn back(&self, shapes: &mut Vec<Shape>) -> Result<(), PrintError> {
        let (book, frame) = (self.book, self.for_blurb());
        let blurb = self.cover.blurb.as_deref().unwrap_or_default();
        let listed = |chapter: &Chapter| {
            Some(format!("•  {} ({})\n", chapter.title.as_ref()?.words, chapter.range.len()))
        };
        let sections: String = self.all.chapters.iter().filter_map(listed).collect();
        let usual = display_size(frame, 0.042).max(if book.is_large() { 16.0 } else { 9.0 });
        let sizes = [1.0, 0.9, 0.8, 0.7].map(|share| (share * usual).max(SMALLEST_TYPE));
        for (sections, size) in
            [&sections[..], ""].into_iter().flat_map(|sections| sizes.map(|size| (sections, size)))
        {
            let mut prose =
                Prose::new(self.typesetter, book.style, frame.width, size).in_ink(self.ink);
            prose.title(users(&book.title));
            prose.text(blurb);
            prose.subtitle(&self.promise());
            prose.text(sections);
            if let [passage] = &prose.into_passages(frame.height)[..] {
                let top = 0.3 * (frame.height - passage.height());
                passage.draw(frame.trimmed(top, 0.0), book.style, self.typesetter, shapes);
                return Ok(());
            }
        }
        Err(PrintError::CoverTextTooLong(excerpt(if blurb.is_empty() {
            book.title().unwrap_or_default()
        } else {
            blurb
        })))
    }

    /// Leaves the author out if both would be too small, and then the title too.
    fn spine(&self, shapes: &mut Vec<Shape>) {
        /// From the top of an accent to the bottom of a descender, and from the baseline up to the
        /// middle of those, in ems.
        const TALL: f32 = 1.2;
        const MIDDLE: f32 = 0.35;
        let widest = ((self.front.x - self.back.right() - 2.0 * SPINE_MARGIN) / TALL).min(26.0);
        let length = self.back.height - 4.0 * MARGIN;
        let title = users(&self.book.title).heading().in_ink(self.ink);
        let author = users(&self.book.author).in_ink(self.ink);
        let ems = |text: &Text| self.typesetter.line(&text.clone().sized(1.0)).width();
        let both = (!author.words.is_empty()).then(|| vec![(&title, LEFT), (&author, RIGHT)]);
        for parts in both.into_iter().chain([vec![(&title, CENTRE)]]) {
            let size =
                widest.min(length / parts.iter().map(|(text, _)| ems(text) + 1.0).sum::<f32>());
            if size >= SMALLEST_TYPE && self.pages >= FEWEST_PAGES_FOR_SPINE {
                let line = Rect {
                    x: self.back.y + 2.0 * MARGIN,
                    y: (MIDDLE - 1.0) * size,
                    width: length,
                    height: size,
                };
                return parts.into_iter().for_each(|(text, align)| {
                    self.typesetter.line(&text.clone().sized(size)).draw(line, align, shapes)
                });
            }
        }
    }
}

fn users(words: &Option<String>) -> Text {
    Text::users(words.as_deref().unwrap_or_default(), 0.0)
}
