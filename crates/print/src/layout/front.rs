//! A book's pages without puzzles: the title, the copyright, the contents, and each opening.

use std::ops::Range;

use super::ornaments::{border, divider, emblem, meter};
use super::plan::{Listed, Plan};
use super::slots::Sheet;
use super::type_sizes::{CONTENTS_HEAD, CONTENTS_LINE, display_size, text_size};
use crate::draw::fonts::excerpt;
use crate::draw::scene::{BLACK, Rect, SHADE, Shape};
use crate::draw::text::{LEFT, Paragraph, RIGHT, Text};
use crate::{PrintError, SMALLEST_TYPE, Style};

impl Plan<'_> {
    fn puzzle_range(&self, range: &Range<usize>) -> String {
        let language = self.sheet.book.language;
        match range.len() {
            1 => format!("{} {}", language.word("print-puzzle"), range.end),
            _ => format!("{} {}–{}", language.word("print-puzzles"), range.start + 1, range.end),
        }
    }

    /// Within a share of the frame's height.
    fn display(&self, text: &Text, frame: Rect, room: f32) -> Result<Paragraph, PrintError> {
        let paragraph = self.sheet.typesetter.fit_within(text, frame.width, room * frame.height);
        paragraph.ok_or_else(|| PrintError::TitleTooLong(excerpt(&text.words)))
    }

    /// Draws a title that ends on the divider, at this share of the frame's height.
    fn title(
        &self,
        text: Text,
        frame: Rect,
        end: f32,
        shapes: &mut Vec<Shape>,
    ) -> Result<(), PrintError> {
        let (style, size) = (self.sheet.book.style, display_size(frame, 0.12));
        let title = self.display(&text.heading().sized(size), frame, end - 0.04)?;
        let top = (end - 0.03) * frame.height - title.height();
        title.draw(frame.trimmed(top, 0.0), style.align(), shapes);
        divider(style, frame.trimmed(end * frame.height, 0.0), 0.9 * size, BLACK, shapes);
        Ok(())
    }

    pub(crate) fn title_page(
        &self,
        frame: Rect,
        shapes: &mut Vec<Shape>,
    ) -> Result<(), PrintError> {
        let Sheet { book, typesetter, .. } = self.sheet;
        let (frame, align) = (border(book.style, frame, BLACK, shapes), book.style.align());
        let from = |share: f32| frame.trimmed(share * frame.height, 0.0);
        let line = |words: &Option<String>| {
            Text::users(words.as_deref().unwrap_or_default(), 1.35 * text_size(&self.sheet))
        };
        self.title(line(&book.title), frame, 0.33, shapes)?;
        self.display(&line(&book.subtitle), frame, 0.14)?.draw(from(0.365), align, shapes);
        let side = (0.4 * frame.width).min(0.24 * frame.height);
        if 0.2 * side >= SMALLEST_TYPE {
            emblem(
                book.style,
                Rect::square(frame.x + align * (frame.width - side), from(0.53).y, side),
                BLACK,
                typesetter,
                shapes,
            );
        }
        if book.style == Style::LargePrint {
            let note = Some(book.language.word("print-large-print"));
            self.display(&line(&note), frame, 0.07)?.draw(from(0.79), align, shapes);
        }
        self.display(&line(&book.author).heading(), frame, 0.12)?.draw(from(0.88), align, shapes);
        Ok(())
    }

    pub(crate) fn contents(
        &self,
        frame: Rect,
        listed: &[Listed],
        shapes: &mut Vec<Shape>,
    ) -> Result<(), PrintError> {
        let (Sheet { book, typesetter, .. }, size) = (self.sheet, text_size(&self.sheet));
        let from = |ems: f32| frame.trimmed(ems * size, 0.0);
        let heading = Text::new(book.language.word("print-contents"), 1.9 * size).heading();
        self.display(&heading, frame, 3.0 * size / frame.height)?.draw(
            frame,
            book.style.align(),
            shapes,
        );
        divider(book.style, from(3.3), heading.size, BLACK, shapes);
        let range = |line: &Listed| {
            let words =
                line.puzzles.as_ref().map(|range| self.puzzle_range(range)).unwrap_or_default();
            typesetter.line(&Text::new(words, SMALLEST_TYPE.max(0.85 * size)).grey())
        };
        let ranges = listed.iter().map(|line| range(line).width()).fold(0.0, f32::max);
        let for_ranges = Rect { x: frame.right() - 3.0 * size - ranges, ..frame };
        for (n, line) in listed.iter().enumerate() {
            let y = from(CONTENTS_HEAD + n as f32 * CONTENTS_LINE).y;
            let room = Rect {
                y,
                width: for_ranges.x - frame.x - size,
                height: 0.9 * CONTENTS_LINE * size,
                ..frame
            };
            let title = typesetter.fit_within(
                &line.title.clone().heading().sized(size),
                room.width,
                room.height,
            );
            let title = title.ok_or_else(|| PrintError::TextTooLong(excerpt(&line.title.words)))?;
            let rise = (title.height() - 1.3 * size) / 2.0;
            title.draw(room.trimmed(-rise, 0.0), LEFT, shapes);
            range(line).draw_on_line(Rect { y, ..for_ranges }, size, LEFT, shapes);
            typesetter.line(&Text::new(line.page.to_string(), size)).draw(
                Rect { y, ..frame },
                RIGHT,
                shapes,
            );
            shapes.push(Shape::Blocks(
                vec![Rect { y: y + 1.85 * size, height: 0.75, ..frame }],
                SHADE,
            ));
        }
        Ok(())
    }

    /// Of a chapter, or else of the solutions.
    pub(crate) fn opening(
        &self,
        frame: Rect,
        chapter: Option<usize>,
        shapes: &mut Vec<Shape>,
    ) -> Result<(), PrintError> {
        let (book, chapter) = (self.sheet.book, chapter.map(|index| &self.all.chapters[index]));
        let (frame, align) = (border(book.style, frame, BLACK, shapes), book.style.align());
        let title = chapter.and_then(|chapter| chapter.title.clone());
        self.title(
            title.unwrap_or_else(|| Text::new(book.language.word("print-solutions"), 0.0)),
            frame,
            0.42,
            shapes,
        )?;
        let Some(chapter) = chapter else { return Ok(()) };
        let (size, from) =
            (1.2 * text_size(&self.sheet), |share: f32| frame.trimmed(share * frame.height, 0.0));
        let range = Text::new(self.puzzle_range(&chapter.range), size);
        self.display(&range, frame, 0.1)?.draw(from(0.46), align, shapes);
        if let Some(grade) = chapter.grade {
            let height = display_size(frame, 0.06);
            let left = frame.x + align * (frame.width - book.style.meter_width(grade) * height);
            meter(book.style, grade, (left, from(0.57).y), height, shapes);
        }
        Ok(())
    }
}
