//! A book's pages without puzzles: the title, the contents, and the start of each section.

use std::ops::Range;

use super::fonts::excerpt;
use super::language::Word;
use super::pages::Pages;
use super::plan::Page;
use super::scene::{BLACK, Rect, Shape};
use super::text::{CENTRE, LEFT, RIGHT, Text};
use super::{PrintError, SMALLEST_TYPE};
use crate::logic::Level;

/// Squares that are filled or only outlined.
fn squares(squares: impl Iterator<Item = (Rect, bool)> + Clone, shapes: &mut Vec<Shape>) {
    let edges = squares.clone().flat_map(|(square, _)| {
        let (left, right, top, bottom) = (square.x, square.right(), square.y, square.bottom());
        let corners = [(left, top), (right, top), (right, bottom), (left, bottom)];
        (0..4).map(move |n| [corners[n], corners[(n + 1) % 4]])
    });
    shapes.push(Shape::Lines { ends: edges.collect(), width: 1.0 });
    shapes.push(Shape::Blocks(
        squares.filter(|&(_, filled)| filled).map(|(square, _)| square).collect(),
        BLACK,
    ));
}

impl Pages<'_> {
    /// A size for display type that suits the page.
    fn display_size(&self, frame: Rect, share: f32) -> f32 {
        (share * frame.width.min(0.65 * frame.height)).max(SMALLEST_TYPE)
    }

    fn puzzle_range(&self, range: &Range<usize>) -> String {
        match range.len() {
            1 => format!("{} {}", self.book.language.word(Word::Puzzle), range.end),
            _ => format!(
                "{} {}–{}",
                self.book.language.word(Word::Puzzles),
                range.start + 1,
                range.end
            ),
        }
    }

    pub(super) fn title_page(
        &self,
        frame: Rect,
        shapes: &mut Vec<Shape>,
    ) -> Result<(), PrintError> {
        let book = self.book;
        let set = |words: &Option<String>, share: f32, bold: bool, room: f32| {
            let text =
                Text::users(words.as_deref().unwrap_or_default(), self.display_size(frame, share));
            let mut text = if bold { text.bold() } else { text };
            loop {
                let smallest = SMALLEST_TYPE.max(0.5 * text.size);
                let paragraph = self.typesetter.fit(&text, frame.width, 3, smallest);
                match paragraph.height() <= room * frame.height {
                    true => return Ok(paragraph),
                    false if smallest > SMALLEST_TYPE => text.size *= 0.8,
                    false => return Err(PrintError::TitleTooLong(excerpt(&text.words))),
                }
            }
        };
        let title = set(&book.title, 0.105, true, 0.3)?;
        let subtitle = set(&book.subtitle, 0.045, false, 0.13)?;
        let author = set(&book.author, 0.045, false, 0.12)?;
        let from = |share: f32| frame.trimmed(share * frame.height, 0.0);
        let title_top = from(0.31).trimmed(-title.height(), 0.0);
        title.draw(title_top, CENTRE, shapes);
        subtitle.draw(from(0.33), CENTRE, shapes);
        author.draw(from(0.86), CENTRE, shapes);

        // The emblem is the first puzzle's pattern of clues.
        let givens = self.items[0].puzzle.givens();
        let size = givens.size();
        let pitch = (0.42 * frame.width).min(0.28 * frame.height) / size as f32;
        let (left, top) = (frame.centre() - (size as f32 / 2.0 - 0.1) * pitch, from(0.49).y);
        let square = |(cell, &value): (usize, &u8)| {
            let (x, y) = (left + (cell % size) as f32 * pitch, top + (cell / size) as f32 * pitch);
            (Rect::square(x, y, 0.8 * pitch), value != 0)
        };
        squares(givens.values().iter().enumerate().map(square), shapes);
        Ok(())
    }

    pub(super) fn contents(&self, frame: Rect, shapes: &mut Vec<Shape>) {
        let (language, size) = (self.book.language, self.display_size(frame, 0.038));
        let width = (22.0 * size).min(frame.width);
        let mut line = Rect { x: frame.centre() - width / 2.0, width, ..frame }
            .trimmed(0.2 * frame.height, 0.0);
        let title = Text::new(language.word(Word::Contents), 1.7 * size).bold();
        self.typesetter.line(&title).draw(line, LEFT, shapes);
        line.y += 3.6 * size;
        let sections = (1..).zip(&self.plan.pages).filter_map(|(number, page)| match page {
            Page::Section(level, range) => {
                Some((language.level(*level), self.puzzle_range(range), number))
            }
            _ => None,
        });
        let solutions = self
            .plan
            .first_solution_page
            .map(|page| (language.word(Word::Solutions), String::new(), page));
        for (name, range, page) in sections.chain(solutions) {
            let rule = line.y - 0.45 * size;
            shapes.push(Shape::Lines {
                ends: vec![[(line.x + 0.4, rule), (line.right() - 0.4, rule)]],
                width: 0.75,
            });
            self.typesetter.line(&Text::new(name, size).bold()).draw(line, LEFT, shapes);
            self.typesetter.line(&Text::new(range, size)).draw(
                Rect { x: line.x + 6.5 * size, ..line },
                LEFT,
                shapes,
            );
            self.typesetter.line(&Text::new(page.to_string(), size)).draw(line, RIGHT, shapes);
            line.y += 2.2 * size;
        }
    }

    pub(super) fn section_page(
        &self,
        frame: Rect,
        level: Level,
        range: &Range<usize>,
        shapes: &mut Vec<Shape>,
    ) {
        let size = self.display_size(frame, 0.1);
        let line = |offset: f32| frame.trimmed(0.3 * frame.height + offset * size, 0.0);
        let name = Text::new(self.book.language.level(level), size).bold();
        self.typesetter.line(&name).draw(line(0.0), CENTRE, shapes);
        let pip = |n: u8| {
            let x = frame.centre() + (f32::from(n) - 2.0) * 0.55 * size - 0.18 * size;
            (Rect::square(x, line(1.75).y, 0.36 * size), n <= level as u8)
        };
        squares((0..5).map(pip), shapes);
        let range = Text::new(self.puzzle_range(range), self.display_size(frame, 0.04));
        self.typesetter.line(&range).draw(line(2.7), CENTRE, shapes);
    }
}
