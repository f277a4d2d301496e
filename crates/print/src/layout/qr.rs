//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use crate::draw::scene::{BLACK, Rect, Shape};
use crate::{MM, PrintError};

/// It grows with the link, so that a module stays over 0.4 mm, which a phone can read.
pub(crate) fn qr_side(link: &str) -> f32 {
    (1.6 * (link.len() as f32).sqrt()).max(18.0) * MM
}

/// The caller leaves the quiet zone around `frame`.
pub(crate) fn qr_code(frame: Rect, link: &str) -> Result<Shape, PrintError> {
    // Digits in a segment of their own take less than half the room.
    let (address, digits) =
        link.split_at(link.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let segments = [QrSegment::make_bytes(address.as_bytes()), QrSegment::make_numeric(digits)];
    let code = QrCode::encode_segments(&segments, QrCodeEcc::Low)
        .map_err(|error| PrintError::Encoding(error.to_string()))?;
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
    Ok(Shape::Blocks(blocks, BLACK))
}
