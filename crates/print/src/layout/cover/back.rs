//! The back and the spine of a cover.

use super::{Lettering, MARGIN, Panels, Wrap, users};
use crate::draw::fonts::excerpt;
use crate::draw::scene::{Rect, Shape, Veil};
use crate::draw::text::{CENTRE, LEFT, RIGHT, Text};
use crate::layout::chapters::Chapter;
use crate::layout::printers;
use crate::layout::prose::Prose;
use crate::layout::type_sizes::display_size;
use crate::{Design, INCH, PrintError, SMALLEST_TYPE, Style};

/// The spine's text stays so far from each fold.
const SPINE_MARGIN: f32 = 0.0625 * INCH;

impl Wrap<'_> {
    /// Where the ground is clear for text from.
    fn top(&self) -> f32 {
        if self.artwork_design() == Some(Design::Mosaic) {
            self.tiles().0
        } else {
            self.panels.back.y + 0.5 * MARGIN
        }
    }

    /// The title, the blurb and the sections, as large as they fit.
    pub(super) fn back(
        &self,
        Lettering { shapes, veils }: &mut Lettering,
    ) -> Result<(), PrintError> {
        let (book, has_label) = (self.book, self.artwork_design() == Some(Design::Label));
        let padding = if has_label { 0.065 * self.panels.back.width.min(500.0) } else { 0.0 };
        let (top, sides) =
            (self.top() + MARGIN + padding, self.panels.back.inset(1.5 * MARGIN + padding));
        let frame =
            Rect { y: top, height: self.barcode_frame().y - 0.7 * MARGIN - padding - top, ..sides };
        let blurb = self.cover.blurb.as_deref().unwrap_or_default();
        let listed = |chapter: &Chapter| {
            Some(format!("{} ({})\n", chapter.title.as_ref()?.words, chapter.range.len()))
        };
        let sections: String = self.all.chapters.iter().filter_map(listed).collect();
        let usual =
            display_size(self.panels.back, 0.032).max(if book.is_large() { 16.0 } else { 9.0 });
        let sizes = [1.0, 0.9, 0.8, 0.7, 0.6].map(|share| (share * usual).max(SMALLEST_TYPE));
        let (style, align) = if self.design == Design::Label {
            (Style::Classic, CENTRE)
        } else {
            (Style::Modern, LEFT)
        };
        for (sections, size) in
            [&sections[..], ""].into_iter().flat_map(|sections| sizes.map(|size| (sections, size)))
        {
            let mut prose = Prose::new(self.typesetter, style, frame, size);
            (prose.ink, prose.align) =
                (if has_label { self.palette.dark } else { self.ink() }, Some(align));
            prose.title(users(&book.title));
            prose.text(blurb);
            prose.subtitle(&self.promise());
            prose.text(sections);
            if let [passage] = &prose.into_passages()[..] {
                let y = frame.y + 0.25 * (frame.height - passage.height());
                let taken = Rect { y, height: passage.height(), ..frame };
                if has_label {
                    self.label(taken.inset(-padding), shapes);
                }
                veils.push(Veil { frame: taken, strength: 0.8, reach: 2.0 * MARGIN });
                passage.draw((taken.x, taken.y), shapes);
                return Ok(());
            }
        }
        let culprit = if blurb.is_empty() { book.title().unwrap_or_default() } else { blurb };
        Err(PrintError::CoverTextTooLong(excerpt(culprit)))
    }

    /// Leaves the author out if both would be too small, and then the title too.
    pub(super) fn spine(&self, Lettering { shapes, veils }: &mut Lettering) {
        /// From the top of an accent to the bottom of a descender, and from the baseline up to the
        /// middle of those, in ems.
        const TALL: f32 = 1.2;
        const MIDDLE: f32 = 0.35;
        let (Panels { back, .. }, spine) = (self.panels, self.panels.spine());
        let widest = ((spine.width - 2.0 * SPINE_MARGIN) / TALL).min(26.0);
        let start = self.top() + MARGIN;
        let length = back.bottom() - 1.5 * MARGIN - start;
        let title = users(&self.book.title).heading().in_ink(self.ink());
        let author = users(&self.book.author).in_ink(self.ink());
        let ems = |text: &Text| self.typesetter.line(&text.clone().sized(1.0)).width();
        let both = (!author.words.is_empty()).then(|| vec![(&title, LEFT), (&author, RIGHT)]);
        for parts in both.into_iter().chain([vec![(&title, CENTRE)]]) {
            let size =
                widest.min(length / parts.iter().map(|(text, _)| ems(text) + 1.0).sum::<f32>());
            if size >= SMALLEST_TYPE && self.pages >= printers::fewest_pages_for_a_spine(self.book)
            {
                let (line, mut turned) = (
                    Rect { x: 0.0, y: (MIDDLE - 1.0) * size, width: length, height: size },
                    Vec::new(),
                );
                for (text, align) in parts {
                    let mut words = Vec::new();
                    self.typesetter.line(&text.clone().sized(size)).draw(line, align, &mut words);
                    // The pattern would run through the letters.
                    let width = (ems(text) + 1.0) * size;
                    let clear = Rect {
                        x: align * (length + size - width) - size / 2.0,
                        y: -0.7 * size,
                        width,
                        height: 1.4 * size,
                    };
                    let has_a_pattern = self.artwork_design() == Some(Design::Label);
                    turned.extend(
                        has_a_pattern
                            .then(|| Shape::Blocks(vec![clear], self.ground()))
                            .into_iter()
                            .chain(words),
                    );
                }
                shapes.push(Shape::Turned {
                    shapes: turned,
                    at: (spine.centre(), start),
                    degrees: 90.0,
                });
                veils.push(Veil { frame: spine, strength: 0.62, reach: MARGIN });
                return;
            }
        }
    }
}
