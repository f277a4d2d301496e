//! One grid: its lines, digits and pencil marks. And its QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::fonts::{BOLD, REGULAR};
use super::scene::{BLACK, GREY, Glyph, Ink, Rect, Run, Shape};
use super::text::Typesetter;
use super::{MM, PrintError, SMALLEST_TYPE};
use crate::grid::{Cell, Digit, Grid};
use crate::logic::Marks;

/// Type size as a share of the cell.
pub(super) const DIGIT_SHARE: f32 = 0.66;
/// The height of Noto Sans digits, in ems.
const DIGIT_HEIGHT: f32 = 0.714;
const THIN: f32 = 0.75;

#[derive(Clone, Copy)]
pub(super) enum Filling<'a> {
    Givens,
    PencilMarks,
    Solution(&'a Grid),
}

/// A digit, the middle of its place, and its font.
type Figure = (Digit, (f32, f32), usize);

/// `frame` holds the outer lines whole.
pub(super) fn draw(
    frame: Rect,
    givens: &Grid,
    filling: Filling<'_>,
    typesetter: &Typesetter<'_>,
    shapes: &mut Vec<Shape>,
) {
    let thick = (frame.width / (36.0 * MM)).clamp(1.5, 2.25);
    let (left, top, cell) =
        (frame.x + thick / 2.0, frame.y + thick / 2.0, (frame.width - thick) / 9.0);
    for (width, is_thick) in [(THIN, false), (thick, true)] {
        let offsets = (0..=9).filter(|n| (n % 3 == 0) == is_thick).map(|n| n as f32 * cell);
        let ends = offsets.flat_map(|at| {
            [
                [(left + at, top), (left + at, top + 9.0 * cell)],
                [(left, top + at), (left + 9.0 * cell, top + at)],
            ]
        });
        shapes.push(Shape::Lines { ends: ends.collect(), width });
    }
    let middle =
        |at: Cell| (left + (at.column() as f32 + 0.5) * cell, top + (at.row() as f32 + 0.5) * cell);
    let shown = if let Filling::Solution(solution) = filling { solution } else { givens };
    let font = |at: Cell| if shown != givens && givens.get(at).is_some() { BOLD } else { REGULAR };
    let figures: Vec<Figure> =
        shown.givens().map(|(at, digit)| (digit, middle(at), font(at))).collect();
    write(&figures, DIGIT_SHARE * cell, BLACK, typesetter, shapes);

    if let Filling::PencilMarks = filling {
        let marks = Marks::new(givens);
        let shift = |third: usize| (third as f32 - 1.0) * 0.28 * cell;
        let figure = |at: Cell, digit: Digit| {
            let (x, y) = middle(at);
            (digit, (x + shift(digit.index() % 3), y + shift(digit.index() / 3)), REGULAR)
        };
        let figures =
            Cell::all().flat_map(|at| marks.digits(at).iter().map(move |digit| figure(at, digit)));
        write(
            &figures.collect::<Vec<_>>(),
            SMALLEST_TYPE.max(0.22 * cell),
            GREY,
            typesetter,
            shapes,
        );
    }
}

/// As real text in reading order, so that it can be searched and copied.
fn write(
    figures: &[Figure],
    size: f32,
    ink: Ink,
    typesetter: &Typesetter<'_>,
    shapes: &mut Vec<Shape>,
) {
    for figures in figures.chunk_by(|a, b| a.1.1 == b.1.1 && a.2 == b.2) {
        let (_, (x, y), font) = figures[0];
        let text: String = figures.iter().map(|figure| char::from(b'0' + figure.0.get())).collect();
        // Digits are all of one width.
        let (_, width) = typesetter.digit(font, '1');
        let glyph = |(n, digit): (usize, char)| Glyph {
            id: typesetter.digit(font, digit).0,
            text: n..n + 1,
            advance: figures.get(n + 1).map_or(width, |next| (next.1.0 - figures[n].1.0) / size),
            offset: (0.0, 0.0),
        };
        let run = Run { font, glyphs: text.char_indices().map(glyph).collect(), text };
        let (x, y) = (x - width * size / 2.0, y + DIGIT_HEIGHT * size / 2.0);
        shapes.push(Shape::Text { run, x, y, size, ink });
    }
}

/// The caller leaves the quiet zone around `frame`.
pub(super) fn qr_code(frame: Rect, link: &str) -> Result<Shape, PrintError> {
    // Digits in a segment of their own take less than half the room.
    let (address, digits) = link.split_at(link.len() - 81);
    let segments = [QrSegment::make_bytes(address.as_bytes()), QrSegment::make_numeric(digits)];
    let code = QrCode::encode_segments(&segments, QrCodeEcc::Low)
        .map_err(|error| PrintError::Pdf(error.to_string()))?;
    let module = frame.width / code.size() as f32;
    let mut blocks: Vec<Rect> = Vec::new();
    for (row, column) in
        (0..code.size()).flat_map(|row| (0..code.size()).map(move |column| (row, column)))
    {
        let block =
            Rect::square(frame.x + column as f32 * module, frame.y + row as f32 * module, module);
        match blocks.last_mut() {
            _ if !code.get_module(column, row) => {}
            Some(last) if code.get_module(column - 1, row) => last.width += module,
            _ => blocks.push(block),
        }
    }
    Ok(Shape::Blocks(blocks))
}
