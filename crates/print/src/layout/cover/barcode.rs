//! The ISBN as an EAN-13 barcode, in black on white.

use super::Wrap;
use crate::INCH;
use crate::draw::scene::{BLACK, Rect, Shape, WHITE};
use crate::draw::text::{CENTRE, Text};

/// The width of the narrowest bar. That is 108% of the standard's.
const MODULE: f32 = 0.014 * INCH;
const MODULES: usize = 95;
/// The seven modules of each digit in the left half, with odd parity. The right half has their
/// opposites, and those read backwards have even parity.
const ODD: [u8; 10] = [0x0d, 0x19, 0x13, 0x3d, 0x23, 0x31, 0x2f, 0x3b, 0x37, 0x0b];
/// Which of the left half's digits have even parity. That spells the first digit, which in an ISBN is 9.
const IS_EVEN: [bool; 6] = [false, true, true, false, true, false];

/// For each module, whether it is black.
fn modules(digits: &[u32]) -> Vec<bool> {
    let bits = |code: u8, count: u8| (0..count).rev().map(move |bit| code >> bit & 1 == 1);
    let left = digits[1..7].iter().zip(IS_EVEN).flat_map(|(&digit, is_even)| {
        let odd = ODD[digit as usize];
        bits(if is_even { (!odd).reverse_bits() >> 1 } else { odd }, 7)
    });
    let right = digits[7..].iter().flat_map(|&digit| bits(!ODD[digit as usize], 7));
    bits(0b101, 3).chain(left).chain(bits(0b01010, 5)).chain(right).chain(bits(0b101, 3)).collect()
}

impl Wrap<'_> {
    /// Where printers put their own, if there is none.
    pub fn barcode_frame(&self) -> Rect {
        let (back, width, height, margin) = (self.panels.back, 2.0 * INCH, 1.2 * INCH, 0.25 * INCH);
        Rect { x: back.right() - margin - width, y: back.bottom() - margin - height, width, height }
    }

    pub(super) fn barcode(&self, shapes: &mut Vec<Shape>) {
        let frame = self.barcode_frame();
        shapes.push(Shape::Blocks(vec![frame], WHITE));
        let Some(isbn) = self.book.copyright.as_ref().and_then(|page| page.isbn.as_ref()) else {
            return;
        };
        let mut write = |words: String, size: f32, frame: Rect| {
            self.typesetter.line(&Text::new(words, size)).draw(frame, CENTRE, shapes);
        };
        write(format!("ISBN {isbn}"), 8.0, frame.trimmed(4.0, 0.0));
        let (digits, left) =
            (isbn.thirteen_digits(), frame.centre() - MODULES as f32 * MODULE / 2.0);
        let at = |module: f32, count: usize| Rect {
            x: left + module * MODULE,
            width: count as f32 * MODULE,
            ..frame.trimmed(17.0, 17.0)
        };
        for (n, digit) in digits.iter().enumerate() {
            let first = 7.0 * n as f32 + [-8.0, -4.0, 1.0][n.div_ceil(6)];
            write(digit.to_string(), 9.0, Rect { y: frame.bottom() - 16.5, ..at(first, 7) });
        }
        let (mut bars, mut start) = (Vec::new(), 0);
        for run in modules(&digits).chunk_by(|a, b| a == b) {
            let is_a_guard = start < 3 || (45..50).contains(&start) || start >= 92;
            bars.extend(run[0].then(|| {
                at(start as f32, run.len()).trimmed(0.0, if is_a_guard { -5.0 } else { 0.0 })
            }));
            start += run.len();
        }
        shapes.push(Shape::Blocks(bars, BLACK));
    }
}
