//! The sizes of type on pages without puzzles.

use super::slots::Sheet;
use crate::SMALLEST_TYPE;
use crate::draw::scene::Rect;

/// The height of a line of the contents, and of their heading, in ems.
pub(crate) const CONTENTS_LINE: f32 = 2.4;
pub(crate) const CONTENTS_HEAD: f32 = 6.0;

/// A size for display type that suits the page.
pub(crate) fn display_size(frame: Rect, share: f32) -> f32 {
    (share * frame.width.min(0.65 * frame.height)).max(SMALLEST_TYPE)
}

/// Of lines that go with a title.
pub(crate) fn text_size(sheet: &Sheet<'_>) -> f32 {
    display_size(sheet.recto, if sheet.book.is_large() { 0.044 } else { 0.034 })
}

pub(crate) fn contents_per_page(sheet: &Sheet<'_>) -> usize {
    (((sheet.recto.height / text_size(sheet) - CONTENTS_HEAD) / CONTENTS_LINE) as usize).max(1)
}
