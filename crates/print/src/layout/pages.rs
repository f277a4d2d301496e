//! Drawing the pages of a plan.

use std::ops::Range;

use super::block;
use super::card::Card;
use super::chapters::Chapter;
use super::plan::{Page, Plan};
use super::slots::{Sheet, Slots};
use super::words;
use crate::draw::fonts::excerpt;
use crate::draw::scene::{Rect, Scene, Shape};
use crate::draw::text::{CENTRE, LEADING, LEFT, RIGHT, Text};
use crate::{MM, PrintError, SMALLEST_TYPE, Style};

impl Plan<'_> {
    /// Pages count from 1.
    pub fn draw(&self, number: usize) -> Result<Scene, PrintError> {
        let (sheet, mut shapes) = (&self.sheet, Vec::new());
        let (Sheet { book, typesetter, .. }, frame) = (*sheet, sheet.frame(number));
        match &self.pages[number - 1] {
            Page::Blank => {}
            &Page::Block { item, solved } => {
                return block::draw(book, &self.all.items[item], solved, true, typesetter);
            }
            Page::Title => self.title_page(frame, &mut shapes)?,
            Page::Copyright(passage) => {
                passage.draw((frame.x, frame.bottom() - passage.height()), &mut shapes)
            }
            Page::Contents(range) => {
                self.contents(frame, &self.contents[range.clone()], &mut shapes)?
            }
            Page::Text(passage) => {
                passage.draw((frame.x, frame.y), &mut shapes);
                self.footer(frame, number, None, &mut shapes);
            }
            Page::Opening(chapter) => self.opening(frame, *chapter, &mut shapes)?,
            Page::Puzzles { chapter, slots, range } => {
                self.puzzles(number, &self.all.chapters[*chapter], *slots, range, &mut shapes)?
            }
            Page::Solutions { slots, range } => {
                let card =
                    |n: usize| Card::solution(book, &self.all.items[n], self.puzzle_pages[n]);
                let heading = sheet.heading_of_solutions();
                let used = self.cards(
                    sheet.body(frame, &heading),
                    *slots,
                    range.clone().map(card),
                    &mut shapes,
                )?;
                let frame = self.headed(frame, used, &heading, &mut shapes);
                self.footer(frame, number, None, &mut shapes);
            }
        }
        Ok(Scene { width: book.paper().width, height: book.paper().height, shapes })
    }

    fn puzzles(
        &self,
        number: usize,
        chapter: &Chapter,
        slots: Slots,
        range: &Range<usize>,
        shapes: &mut Vec<Shape>,
    ) -> Result<(), PrintError> {
        let (sheet, first) = (&self.sheet, &self.all.items[range.start]);
        let frame = sheet.frame(number);
        let body = sheet.body(frame, &chapter.heading);
        let for_cards = body.trimmed(sheet.name_line_height(), sheet.yesterdays_height(first));
        let card = |n: usize| {
            Card::puzzle(
                sheet.book,
                &self.all.items[n],
                [self.hint_pages.get(n).copied(), self.references().get(n).copied()],
                sheet.tight,
            )
        };
        let used = self.cards(for_cards, slots, range.clone().map(card), shapes)?;
        if sheet.book.pupils.is_some() {
            self.headed(frame, frame, &chapter.heading, shapes);
            return self.name_line(body, first.pupil, shapes);
        }
        if let Some((item, label)) = first.yesterdays(sheet.book) {
            let card = Card::solved(sheet.book, &item, [Text::new(label, 0.0), Text::default()]);
            let side = 1.1 * card.smallest;
            let top = body.bottom() - card.height(side, sheet.typesetter);
            card.draw(Rect::square(used.x, top, side), sheet.typesetter, shapes)?;
        }
        let frame = self.headed(frame, used, &chapter.heading, shapes);
        self.footer(frame, number, Some((chapter, range)), shapes);
        Ok(())
    }

    /// The pages of the solutions. Pupils are not told where those are.
    fn references(&self) -> &[usize] {
        if self.sheet.book.pupils.is_some() { &[] } else { &self.solution_pages }
    }

    /// Draws the heading, and returns the frame that the footer should keep to. On a worksheet both
    /// line up with the grids.
    fn headed(&self, frame: Rect, grids: Rect, heading: &Text, shapes: &mut Vec<Shape>) -> Rect {
        let (book, heading) = (self.sheet.book, self.sheet.heading(heading));
        let narrow = Rect { x: grids.x, width: grids.width, ..frame };
        let fits = heading.width() <= narrow.width;
        heading.draw(if fits { narrow } else { frame }, book.style.align(), shapes);
        if book.title().is_some() { frame } else { narrow }
    }

    /// Returns the columns that they take.
    fn cards<'a>(
        &self,
        body: Rect,
        slots: Slots,
        cards: impl Iterator<Item = Card<'a>>,
        shapes: &mut Vec<Shape>,
    ) -> Result<Rect, PrintError> {
        let (cards, typesetter): (Vec<Card<'_>>, _) = (cards.collect(), self.sheet.typesetter);
        let mut side = slots.side;
        let heights = loop {
            let heights: Vec<f32> =
                cards.iter().map(|card| card.height(side, typesetter)).collect();
            let Some(n) = heights.iter().position(|&height| height > slots.height) else {
                break heights;
            };
            side = cards[n].side_within(side, slots.height, typesetter);
            if side < cards[n].smallest {
                return Err(cards[n].label_too_long());
            }
        };
        // Spare room goes between the cards up to a point, and the rest around them.
        let spread = |length: f32, count: usize, each: f32, widest_gap: f32| {
            let spare = length - count as f32 * each;
            let gap = (spare / (count as f32 - 1.0).max(1.0)).min(widest_gap);
            ((spare - gap * (count as f32 - 1.0)) / 2.0, each + gap)
        };
        let tallest = heights.iter().copied().fold(0.0, f32::max);
        let (left, across) = spread(body.width, slots.columns, side, 14.0 * MM);
        let (top, down) = spread(body.height, slots.rows, tallest, slots.gap + 14.0 * MM);
        for (n, card) in cards.iter().enumerate() {
            let (column, row) = ((n % slots.columns) as f32, (n / slots.columns) as f32);
            // Labels of different heights leave the grids of a row level.
            let y = body.y + 0.8 * top + row * down + tallest - heights[n];
            card.draw(Rect::square(body.x + left + column * across, y, side), typesetter, shapes)?;
        }
        Ok(Rect { x: body.x + left, width: body.width - 2.0 * left, ..body })
    }

    /// The pupil's name or a line for it, a line for the date, and the sheet's number for the key.
    fn name_line(
        &self,
        body: Rect,
        pupil: usize,
        shapes: &mut Vec<Shape>,
    ) -> Result<(), PrintError> {
        let Sheet { book, typesetter, type_size, .. } = self.sheet;
        let size = (1.2 * type_size).min(body.width / 28.0).max(SMALLEST_TYPE);
        let line = body.trimmed(0.6 * size, 0.0);
        let number = format!("{} {}", book.language.word("print-sheet"), pupil + 1);
        let number = typesetter.line(&Text::new(number, size).grey());
        let room = line.width - number.width();
        number.draw(line, RIGHT, shapes);
        let mut field = |word: &'static str, shares: Range<f32>| {
            let (label, left) = (
                typesetter.line(&Text::new(book.language.word(word), size)),
                line.x + shares.start * room,
            );
            let (start, end, y) = (
                left + label.width() + 0.4 * size,
                line.x + shares.end * room - size,
                line.y + 1.3 * size,
            );
            label.draw(Rect { x: left, ..line }, LEFT, shapes);
            shapes
                .push(Shape::Lines { ends: vec![[(start, y), (end.max(start), y)]], width: 0.75 });
            Rect { x: start + 0.3 * size, width: end - start - 0.3 * size, ..line }
        };
        let for_name = field("print-name", 0.0..0.66);
        field("print-date", 0.66..1.0);
        if let Some(name) = book.pupils.as_ref().and_then(|pupils| pupils.name(pupil)) {
            let text = Text::users(name, size).heading();
            let fitted = typesetter.fit_within(
                &text,
                for_name.width,
                LEADING * size.max(2.0 * SMALLEST_TYPE) + 0.01,
            );
            let fitted = fitted.ok_or_else(|| PrintError::TextTooLong(excerpt(name)))?;
            let rise = fitted.height() - LEADING * fitted.size;
            fitted.draw_on_line(for_name.trimmed(-rise, 0.0), size, LEFT, shapes);
        }
        Ok(())
    }

    /// The page number, with a note where there is room: in a book a title, and on a tight worksheet
    /// the pages of the solutions.
    fn footer(
        &self,
        frame: Rect,
        number: usize,
        puzzles: Option<(&Chapter, &Range<usize>)>,
        shapes: &mut Vec<Shape>,
    ) {
        let Sheet { book, typesetter, type_size: size, tight, .. } = self.sheet;
        let line = frame.trimmed(frame.height - LEADING * size, 0.0);
        let is_verso = book.is_bound() && number.is_multiple_of(2);
        let (outer, inner) = if is_verso { (LEFT, RIGHT) } else { (RIGHT, LEFT) };
        let is_centred = matches!(book.style, Style::Classic | Style::Children) && !tight;
        if self.pages.len() > 1 {
            let words = if is_centred { format!("– {number} –") } else { number.to_string() };
            typesetter.line(&Text::new(words, size).heading()).draw(
                line,
                if is_centred { CENTRE } else { outer },
                shapes,
            );
        }
        let references = puzzles.and_then(|(_, range)| self.references().get(range.clone()));
        let note = match (references, puzzles, book.title()) {
            (Some(pages), ..) if tight => {
                let (first, last) = (pages[0], pages[pages.len() - 1]);
                let more = if last > first { format!("–{last}") } else { String::new() };
                Text::new(
                    book.language.say(words::reference("print-solutions", first)) + &more,
                    size,
                )
            }
            (_, Some((chapter, _)), Some(title)) => match &chapter.title {
                Some(own) if !is_verso && book.dividers != Some(false) => own.clone().grey(),
                _ => Text::users(title, 0.0).grey(),
            },
            // A text that goes on from the page before says what it is.
            _ => {
                match (&self.pages[number - 1], self.contents.iter().rfind(|it| it.page <= number))
                {
                    (Page::Text(_), Some(text)) if text.page < number => text.title.clone().grey(),
                    _ => return,
                }
            }
        };
        let note = typesetter.line(&note.sized(size));
        if tight && references.is_some()
            || note.width() + 3.0 * size <= line.width * if is_centred { 0.5 } else { 1.0 }
        {
            note.draw(line, if is_centred { outer } else { inner }, shapes);
        }
    }
}
