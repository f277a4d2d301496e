//! The back and the spine of a cover.

use super::{Design, MARGIN, users};
use crate::draw::fonts::excerpt;
use crate::draw::scene::{Rect, Shape};
use crate::draw::text::{CENTRE, LEFT, RIGHT, Text};
use crate::layout::chapters::Chapter;
use crate::layout::prose::Prose;
use crate::layout::type_sizes::display_size;
use crate::{INCH, PrintError, SMALLEST_TYPE};

/// The spine has text from so many pages on, if that stays so far from each fold.
const FEWEST_PAGES_FOR_SPINE: usize = 80;
const SPINE_MARGIN: f32 = 0.0625 * INCH;

impl Design<'_> {
    /// The title, the blurb and the sections, as large as they fit. Over a picture they get a panel.
    pub(super) fn back(&self, has_panel: bool, shapes: &mut Vec<Shape>) -> Result<(), PrintError> {
        let (book, frame) = (self.book, self.back.inset(1.8 * MARGIN));
        let frame = Rect { height: self.barcode().y - MARGIN - frame.y, ..frame };
        let blurb = self.cover.blurb.as_deref().unwrap_or_default();
        let listed = |chapter: &Chapter| {
            Some(format!("{} ({})\n", chapter.title.as_ref()?.words, chapter.range.len()))
        };
        let sections: String = self.all.chapters.iter().filter_map(listed).collect();
        let usual = display_size(frame, 0.046).max(if book.is_large() { 16.0 } else { 9.0 });
        let sizes = [1.0, 0.9, 0.8, 0.7, 0.6].map(|share| (share * usual).max(SMALLEST_TYPE));
        for (sections, size) in
            [&sections[..], ""].into_iter().flat_map(|sections| sizes.map(|size| (sections, size)))
        {
            let mut prose = Prose::new(self.typesetter, book.style, frame.width, size);
            (prose.ink, prose.is_centred) = (self.ink, book.style.align() == CENTRE);
            prose.title(users(&book.title));
            prose.text(blurb);
            prose.subtitle(&self.promise());
            prose.text(sections);
            if let [passage] = &prose.into_passages(frame.height)[..] {
                let y = frame.y + 0.3 * (frame.height - passage.height());
                let taken = Rect { y, height: passage.height(), ..frame };
                shapes.extend(
                    has_panel.then(|| Shape::Blocks(vec![taken.inset(-0.7 * MARGIN)], self.colour)),
                );
                passage.draw(taken, book.style, self.typesetter, shapes);
                return Ok(());
            }
        }
        let culprit = if blurb.is_empty() { book.title().unwrap_or_default() } else { blurb };
        Err(PrintError::CoverTextTooLong(excerpt(culprit)))
    }

    /// Leaves the author out if both would be too small, and then the title too.
    pub(super) fn spine(&self, shapes: &mut Vec<Shape>) {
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
