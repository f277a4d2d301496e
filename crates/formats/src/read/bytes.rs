//! From an input's bytes to those of its text, or to what it is instead.

use std::io::{self, Chain, Cursor, Read};

use either::Either;
use flate2::read::MultiGzDecoder;

use super::encoding::{Decoder, decoder};
use super::{Cause, Encoding, MAX_DOCUMENT, ReadError};

const LONGEST_DECLARATION: u64 = 100;
const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";
const PICTURES: [&[u8]; 2] = [b"\x89PNG", b"\xff\xd8\xff"];
/// Phones save HEIC and WebP. Each mark stands so many bytes in.
const NO_TEXT: [(usize, &[u8], &str); 7] = [
    (0, b"GIF8", "a GIF picture (save it as JPEG or PNG)"),
    (0, b"II*\0", "a TIFF picture (save it as JPEG or PNG)"),
    (0, b"RIFF", "a WebP picture or a recording (save a picture as JPEG or PNG)"),
    (4, b"ftyp", "a HEIC or AVIF picture, or a film (save a picture as JPEG or PNG)"),
    (0, b"PAR1\x15", "a Parquet file (the Python package reads those)"),
    (0, b"%PDF-", "a PDF document"),
    (0, b"\xd0\xcf\x11\xe0", "an old office document (save it as .xlsx or CSV)"),
];

/// An input whose first bytes have been looked at.
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;
type Unpacked<R> = Either<Peeked<R>, Gunzip<Peeked<R>>>;
pub(super) type Decoded<R> = Decoder<Peeked<Unpacked<R>>>;

#[allow(clippy::large_enum_variant, reason = "it is taken apart at once")]
pub(super) enum Opened<R> {
    Text(Decoded<R>),
    Workbook(Vec<u8>),
    /// Nothing of it has been taken.
    Picture(#[cfg_attr(not(feature = "photo"), allow(dead_code))] Peeked<Unpacked<R>>),
    Refused(Cause),
}

pub(super) fn open<R: Read>(input: R, encoding: Option<Encoding>) -> io::Result<Opened<R>> {
    let input = peek(input)?;
    let input = peek(match head(&input).starts_with(GZIP) {
        true => Either::Right(Gunzip(MultiGzDecoder::new(input))),
        false => Either::Left(input),
    })?;
    let has = |at: usize, mark: &[u8]| head(&input).get(at..at + mark.len()) == Some(mark);
    if PICTURES.iter().any(|mark| has(0, mark)) {
        return Ok(Opened::Picture(input));
    }
    if let Some((.., kind)) = NO_TEXT.iter().find(|(at, mark, _)| has(*at, mark)) {
        return Ok(Opened::Refused(Cause::NotText(kind)));
    }
    if head(&input).starts_with(ZIP) {
        let mut bytes = Vec::new();
        input.take(MAX_DOCUMENT as u64 + 1).read_to_end(&mut bytes)?;
        let is_too_large = bytes.len() > MAX_DOCUMENT;
        return Ok(if is_too_large {
            Opened::Refused(Cause::TooLarge)
        } else {
            Opened::Workbook(bytes)
        });
    }
    let declared = Encoding::declared_in(head(&input));
    Ok(Opened::Text(decoder(input, encoding.or(declared))))
}

fn peek<R: Read>(mut input: R) -> io::Result<Peeked<R>> {
    let mut head = Vec::new();
    input.by_ref().take(8).read_to_end(&mut head)?;
    // Any other input may be a keyboard, which has no more to give yet.
    if head.starts_with(b"<?xml") {
        input.by_ref().take(LONGEST_DECLARATION).read_to_end(&mut head)?;
    }
    Ok(Cursor::new(head).chain(input))
}

fn head<R>(input: &Peeked<R>) -> &[u8] {
    input.get_ref().0.get_ref()
}

pub(super) fn why_no_text(head: &[u8]) -> Option<Cause> {
    let controls = head.iter().filter(|&&byte| byte < 9 || (14..26).contains(&byte)).count();
    match head.len() {
        0 => Some(Cause::Empty),
        length => (controls * 16 > length).then_some(Cause::Binary),
    }
}

/// Tells a damaged archive from a failed disk, so that the records before the damage count.
pub(super) struct Gunzip<R>(MultiGzDecoder<R>);

impl<R: Read> Read for Gunzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use io::ErrorKind::{InvalidData, InvalidInput, UnexpectedEof};
        self.0.read(buffer).map_err(|error| match error.kind() {
            InvalidData | InvalidInput | UnexpectedEof => {
                io::Error::other(Cause::Damaged("gzip archive", error.to_string()))
            }
            _ => error,
        })
    }
}

pub(super) fn blame(error: io::Error) -> ReadError {
    error.downcast().map_or_else(ReadError::Io, ReadError::Input)
}
