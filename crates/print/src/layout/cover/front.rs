//! The lettering on the front of a cover.

use super::{Lettering, MARGIN, Wrap, users};
use crate::draw::scene::{Ink, Rect, Shape, Veil};
use crate::draw::text::{Align, CENTRE, LEFT, Paragraph, RIGHT, Text};
use crate::layout::figures::{DISC, placed};
use crate::layout::ornaments::{divider, emblem, outline, rounded};
use crate::layout::type_sizes::display_size;
use crate::{Design, PrintError, SMALLEST_TYPE, Style};

/// Large type needs less room between its lines than text.
const TITLE_LEADING: f32 = 1.06;

/// A title with what goes under it, drawn at the top of its frame.
struct Titles {
    shapes: Vec<Shape>,
    height: f32,
}

impl Titles {
    fn lowered(self, by: f32) -> impl Iterator<Item = Shape> {
        self.shapes.into_iter().map(move |shape| shape.moved((0.0, by)))
    }
}

impl Wrap<'_> {
    /// They keep within the frame. The title's size is a share of its width.
    fn titles(
        &self,
        frame: Rect,
        size: f32,
        align: Align,
        [ink, accent]: [Ink; 2],
    ) -> Result<Titles, PrintError> {
        let page = self.panels.front.inset(MARGIN);
        let (measure, room) = (Rect { width: frame.width, ..page }, frame.height / page.height);
        let subtitle =
            self.set(users(&self.book.subtitle).in_ink(ink), measure, 0.056, 0.25 * room)?;
        let gap = 0.06 * frame.height;
        let for_title = (frame.height - 2.0 * gap - subtitle.height()) / page.height;
        let title = self.set(
            users(&self.book.title).heading().in_ink(ink),
            measure,
            size,
            1.1 * for_title,
        )?;
        let (mut shapes, mut rest, size) = (Vec::new(), frame, title.size);
        for line in title.into_lines() {
            line.draw(rest.trimmed(-0.1 * size, 0.0), align, &mut shapes);
            rest = rest.trimmed(TITLE_LEADING * size, 0.0);
        }
        let style = if align == LEFT { Style::Modern } else { Style::Classic };
        divider(
            style,
            rest.trimmed(gap + 0.1 * size, 0.0),
            display_size(measure, 0.1),
            accent,
            &mut shapes,
        );
        let under = rest.trimmed(2.0 * gap + 0.1 * size, 0.0);
        let height = under.y + subtitle.height() - frame.y;
        subtitle.draw(under, align, &mut shapes);
        Ok(Titles { shapes, height })
    }

    fn author(&self, frame: Rect, ink: Ink) -> Result<Paragraph, PrintError> {
        self.set(users(&self.book.author).heading().in_ink(ink), frame, 0.055, 0.07)
    }

    pub(super) fn front(&self, shapes: &mut Vec<Shape>) -> Result<(), PrintError> {
        let frame = self.panels.front.inset(1.2 * MARGIN);
        match self.design {
            Design::Bold => self.above_the_grid(frame, shapes),
            Design::Mosaic => self.under_the_mosaic(frame, shapes),
            Design::Label => self.on_a_label(frame, shapes),
        }
    }

    fn above_the_grid(&self, frame: Rect, shapes: &mut Vec<Shape>) -> Result<(), PrintError> {
        let (ink, accent) = (self.ink(), self.palette.accent);
        self.author(frame, accent)?.draw(frame, LEFT, shapes);
        let room = Rect { height: 0.4 * frame.height, ..frame.trimmed(0.075 * frame.height, 0.0) };
        let titles = self.titles(room, 0.235, LEFT, [ink, accent])?;
        let spare = (room.height - titles.height).max(0.0);
        shapes.extend(titles.lowered(0.4 * spare));

        let (middle, radius) = self.badge();
        let (promise, ink) = (self.promise(), accent.contrast());
        let (count, words) = promise.split_once(' ').unwrap_or_default();
        let room = Rect::square(middle.0, middle.1, 0.0).inset(-0.74 * radius);
        let count = self.typesetter.fit(
            &Text::new(count, 0.66 * radius).heading().in_ink(ink),
            room.width,
            1,
            SMALLEST_TYPE,
        );
        let words = Text::new(words, 0.17 * radius).bold().in_ink(ink);
        let words = self.typesetter.fit_within(&words, room.width, 0.75 * radius);
        // On a small cover the back says it.
        if let Some(words) = words {
            let top = middle.1 - (0.9 * count.height() + words.height()) / 2.0 - 0.1 * radius;
            shapes.push(Shape::Polygons(placed(DISC, middle, radius / 0.9).collect(), accent));
            words.draw(Rect { y: top + 0.9 * count.height(), ..room }, CENTRE, &mut *shapes);
            count.draw(Rect { y: top, ..room }, CENTRE, shapes);
        }
        Ok(())
    }

    fn under_the_mosaic(&self, frame: Rect, shapes: &mut Vec<Shape>) -> Result<(), PrintError> {
        let ((side, rows), ink, third) = (self.tiles(), self.ink(), self.palette.third);
        let half = Rect { width: 0.48 * frame.width, ..frame };
        let author = self.set(users(&self.book.author).heading().in_ink(ink), half, 0.095, 0.08)?;
        let promise = self.set(Text::new(self.promise(), 0.0).in_ink(ink), half, 0.075, 0.08)?;
        let foot = author.height().max(promise.height());
        for (line, align) in [(author, LEFT), (promise, RIGHT)] {
            let top = frame.height - line.height();
            line.draw(frame.trimmed(top, 0.0), align, shapes);
        }
        let room = frame.trimmed(
            rows as f32 * side + 0.04 * frame.height - frame.y,
            foot + 0.03 * frame.height,
        );
        let titles = self.titles(room, 0.18, LEFT, [ink, third])?;
        let spare = (room.height - titles.height).max(0.0);
        shapes.extend(titles.lowered(0.3 * spare));
        Ok(())
    }

    /// Returns the room inside its rules.
    pub(super) fn label(&self, frame: Rect, shapes: &mut Vec<Shape>) -> Rect {
        let (palette, unit) = (self.palette, (0.012 * self.panels.front.width).min(6.0));
        shapes.extend([
            Shape::Polygons(vec![rounded(frame.inset(-unit), 3.0 * unit)], palette.accent),
            Shape::Polygons(vec![rounded(frame.inset(-0.6 * unit), 2.6 * unit)], palette.own),
            Shape::Polygons(vec![rounded(frame, 2.0 * unit)], palette.paper),
            outline(frame.inset(1.4 * unit), unit, 1.5, palette.dark),
            outline(frame.inset(1.4 * unit + 3.5), 0.5 * unit, 0.75, palette.dark),
        ]);
        frame.inset(4.6 * unit)
    }

    fn on_a_label(&self, frame: Rect, shapes: &mut Vec<Shape>) -> Result<(), PrintError> {
        let (dark, aside) = (self.palette.dark, 0.06 * frame.width);
        let tall = Rect { x: frame.x + aside, width: frame.width - 2.0 * aside, ..frame };
        let inner = self.label(tall.trimmed(0.1 * frame.height, 0.24 * frame.height), shapes);
        let from = |share: f32| inner.trimmed(share * inner.height, 0.0);
        let room = Rect { height: 0.52 * inner.height, ..inner };
        let titles = self.titles(room, 0.2, CENTRE, [dark, dark])?;
        let spare = (room.height - titles.height).max(0.0);
        shapes.extend(titles.lowered(0.6 * spare));
        let side = 0.2 * inner.height;
        if 0.2 * side >= SMALLEST_TYPE {
            emblem(
                Style::Classic,
                Rect::square(inner.centre() - side / 2.0, from(0.57).y, side),
                dark,
                self.typesetter,
                shapes,
            );
        }
        self.set(Text::new(self.promise(), 0.0).in_ink(dark), inner, 0.052, 0.09)?.draw(
            from(0.81),
            CENTRE,
            shapes,
        );
        self.set(users(&self.book.author).heading().in_ink(dark), inner, 0.075, 0.1)?.draw(
            from(0.9),
            CENTRE,
            shapes,
        );
        Ok(())
    }

    /// The picture fades towards the cover's colour behind the words, and is whole elsewhere.
    pub(super) fn front_over_picture(
        &self,
        Lettering { shapes, veils }: &mut Lettering,
    ) -> Result<(), PrintError> {
        let (frame, ink) = (self.panels.front.inset(1.1 * MARGIN), self.ink());
        let (align, is_low) = (
            if self.design == Design::Label { CENTRE } else { LEFT },
            self.design == Design::Mosaic,
        );
        let titles = self.titles(
            Rect { height: 0.27 * frame.height, ..frame },
            0.15,
            align,
            [ink, self.palette.accent],
        )?;
        let author = self.author(frame, ink)?;
        let place = |height: f32, is_low: bool| Rect {
            y: if is_low { frame.bottom() - height } else { frame.y },
            height,
            ..frame
        };
        let (for_titles, for_author) =
            (place(titles.height, is_low), place(author.height(), !is_low));
        for (words, is_low, reach) in [(for_titles, is_low, 0.3), (for_author, !is_low, 0.24)] {
            let (sheet, reach) = (self.panels.sheet, reach * frame.height);
            let across = Rect { x: self.panels.front.x, width: sheet.width, ..sheet };
            // It starts to fade behind the last line.
            let frame = match is_low {
                true => across.trimmed(words.y + 0.3 * reach, 0.0),
                false => Rect { height: words.bottom() - 0.3 * reach, ..across },
            };
            veils.extend((words.height > 0.0).then_some(Veil { frame, strength: 0.62, reach }));
        }
        shapes.extend(titles.lowered(for_titles.y - frame.y));
        author.draw(for_author, align, shapes);
        Ok(())
    }
}
