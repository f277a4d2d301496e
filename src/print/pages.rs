//! Drawing the pages of a plan.

use std::ops::Range;

use super::card::Card;
use super::language::Word;
use super::plan::{Page, Plan, Slots};
use super::scene::{Rect, Scene, Shape};
use super::text::{CENTRE, LEADING, LEFT, RIGHT, Text, Typesetter};
use super::{Book, Item, MM, PrintError};

pub(super) struct Pages<'a> {
    pub book: &'a Book,
    pub items: &'a [Item],
    pub plan: &'a Plan,
    pub typesetter: &'a Typesetter<'a>,
}

impl Pages<'_> {
    /// Pages count from 1.
    pub fn draw(&self, number: usize) -> Result<Scene, PrintError> {
        let (book, plan) = (self.book, self.plan);
        let (frame, mut shapes) = (plan.frame(book, number), Vec::new());
        match &plan.pages[number - 1] {
            Page::Blank => {}
            Page::Title => self.title_page(frame, &mut shapes)?,
            Page::Contents => self.contents(frame, &mut shapes),
            Page::Section(level, range) => self.section_page(frame, *level, range, &mut shapes),
            Page::Puzzles(range) => {
                let card = |n: usize| {
                    Card::puzzle(book, &self.items[n], n + 1, plan.solution_page(n), plan.tight)
                };
                let heading = Text::users(book.heading.as_deref().unwrap_or_default(), 0.0);
                let used =
                    self.cards(frame, heading, plan.puzzles, range.clone().map(card), &mut shapes)?;
                self.footer(used, number, Some(range), &mut shapes);
            }
            Page::Solutions(range) => {
                let card =
                    |n: usize| Card::solution(book, &self.items[n], n + 1, plan.puzzle_pages[n]);
                let heading = Text::new(book.language.word(Word::Solutions), 0.0);
                let used = self.cards(
                    frame,
                    heading,
                    plan.solutions,
                    range.clone().map(card),
                    &mut shapes,
                )?;
                self.footer(used, number, None, &mut shapes);
            }
        }
        Ok(Scene { width: book.paper().width, height: book.paper().height, shapes })
    }

    /// Returns the frame that the footer should keep to.
    fn cards<'a>(
        &self,
        frame: Rect,
        heading: Text,
        slots: Slots,
        cards: impl Iterator<Item = Card<'a>>,
        shapes: &mut Vec<Shape>,
    ) -> Result<Rect, PrintError> {
        let (cards, typesetter): (Vec<Card<'_>>, _) = (cards.collect(), self.typesetter);
        let heading = self.plan.heading(heading, typesetter);
        let body = self.plan.body(frame, &heading);
        heading.draw(frame, CENTRE, shapes);

        let mut side = slots.side;
        while let Some(card) =
            cards.iter().find(|card| card.height(side, typesetter) > slots.height)
        {
            side = card.side_within(side, slots.height, typesetter);
            if side < card.smallest {
                return Err(card.label_too_long());
            }
        }
        // Spare room goes between the cards up to a point, and the rest around them.
        let spread = |length: f32, count: usize, each: f32, widest_gap: f32| {
            let spare = length - count as f32 * each;
            let gap = (spare / (count as f32 - 1.0).max(1.0)).min(widest_gap);
            ((spare - gap * (count as f32 - 1.0)) / 2.0, each + gap)
        };
        let heights: Vec<f32> = cards.iter().map(|card| card.height(side, typesetter)).collect();
        let tallest = heights.iter().copied().fold(0.0, f32::max);
        let (left, across) = spread(body.width, slots.columns, side, 14.0 * MM);
        let (top, down) = spread(body.height, slots.rows, tallest, slots.gap + 14.0 * MM);
        for (n, card) in cards.iter().enumerate() {
            let (column, row) = ((n % slots.columns) as f32, (n / slots.columns) as f32);
            // Labels of different heights leave the grids of a row level.
            let y = body.y + 0.8 * top + row * down + tallest - heights[n];
            card.draw(Rect::square(body.x + left + column * across, y, side), typesetter, shapes)?;
        }
        Ok(if self.book.title().is_some() {
            frame
        } else {
            Rect { x: frame.x + left, width: frame.width - 2.0 * left, ..frame }
        })
    }

    /// The page number goes to the outer edge. On a worksheet, a note may face it.
    fn footer(
        &self,
        frame: Rect,
        number: usize,
        puzzles: Option<&Range<usize>>,
        shapes: &mut Vec<Shape>,
    ) {
        let (plan, size) = (self.plan, self.plan.type_size);
        let line = frame.trimmed(frame.height - LEADING * size, 0.0);
        if plan.pages.len() > 1 {
            let edge = if self.book.is_bound() && number.is_multiple_of(2) { LEFT } else { RIGHT };
            self.typesetter
                .line(&Text::new(number.to_string(), size).bold())
                .draw(line, edge, shapes);
        }
        let pages = puzzles.and_then(|range| {
            plan.solution_page(range.start).zip(plan.solution_page(range.end - 1))
        });
        if plan.tight
            && let Some((first, last)) = pages
        {
            let more = if last > first { format!("–{last}") } else { String::new() };
            let note = self.book.language.reference(Word::Solutions, first) + &more;
            self.typesetter.line(&Text::new(note, size)).draw(line, LEFT, shapes);
        }
    }
}
