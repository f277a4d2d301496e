//! The most that printing takes.

use std::ops::RangeInclusive;

/// In one PDF.
pub(crate) const MOST_PUZZLES: usize = 200_000;
/// A folder of more is slow to fill, and of little use.
pub(crate) const MOST_FILES: u64 = 10_000;
/// How many pixels wide a PNG may be.
pub(crate) const PNG_WIDTHS: RangeInclusive<u32> = 50..=10_000;
/// So many figures can stand for digits.
pub(crate) const MOST_SHAPES: usize = 9;
/// The largest cover has half as many at 450 dpi. More would take over a gigabyte to work on.
pub(crate) const MOST_PIXELS: u64 = 64_000_000;
