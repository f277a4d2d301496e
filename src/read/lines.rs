//! Bytes into numbered lines of text, whatever the encoding and the line ends.

use std::borrow::Cow;
use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::MAX_LINE;
use crate::grid::Grid;

const CHUNK: usize = 1 << 17;

pub(super) enum Line<'a> {
    Text(Cow<'a, str>),
    TooLong,
}

enum Input<R> {
    Raw(R),
    Decoded(encoding_rs_io::DecodeReaderBytes<io::Chain<Cursor<Vec<u8>>, R>, Vec<u8>>),
    Gone,
}

impl<R: Read> Read for Input<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Input::Raw(input) => input.read(buffer),
            Input::Decoded(input) => input.read(buffer),
            Input::Gone => Ok(0),
        }
    }
}

pub(super) struct Lines<R> {
    input: Input<R>,
    /// Read but not yet handed out: `buffer[start..end]`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    at_end: bool,
    number: u64,
    /// The last line was too long, and its end is still to be found.
    skipping: bool,
    /// The last line ended in CR, so a LF now belongs to it.
    after_return: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Lines<R> {
        Lines::of(Input::Raw(input))
    }

    fn of(input: Input<R>) -> Lines<R> {
        let buffer = Vec::new();
        Lines {
            input,
            buffer,
            start: 0,
            end: 0,
            at_end: false,
            number: 0,
            skipping: false,
            after_return: false,
        }
    }

    fn pending(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub fn is_drained(&self) -> bool {
        self.start == self.end
    }

    /// Reads more bytes, and says whether there were any.
    fn fill(&mut self) -> io::Result<bool> {
        if self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + CHUNK {
            self.buffer.resize(self.end + CHUNK, 0);
        }
        while !self.at_end {
            match self.input.read(&mut self.buffer[self.end..]) {
                Ok(0) => self.at_end = true,
                Ok(count) => {
                    self.end += count;
                    return Ok(true);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(false)
    }

    /// Settles the encoding, or says why the input is no text.
    pub fn open(&mut self) -> io::Result<Option<String>> {
        while self.pending().len() < 8 && self.fill()? {}
        if let Some(kind) = binary_kind(self.pending()) {
            return Ok(Some(format!("this is {kind}, not text")));
        }
        let (encoding, mark) =
            Encoding::for_bom(self.pending()).unwrap_or((unmarked(self.pending()), 0));
        self.start += mark;
        if encoding != UTF_8
            && let Input::Raw(rest) = std::mem::replace(&mut self.input, Input::Gone)
        {
            let all = Cursor::new(self.pending().to_vec()).chain(rest);
            let decoder = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(all);
            *self = Lines::of(Input::Decoded(decoder));
        }
        while self.is_drained() && self.fill()? {}
        let head = &self.pending()[..self.pending().len().min(64)];
        let controls = head.iter().filter(|&&byte| byte < 9 || (14..26).contains(&byte)).count();
        Ok(match head.len() {
            0 => Some("there is nothing to read: it is empty".into()),
            length if controls * 16 > length => Some("this is binary data, not text".into()),
            _ => None,
        })
    }

    pub fn first_visible_byte(&mut self) -> io::Result<Option<u8>> {
        let mut seen = 0;
        loop {
            let first = self.pending()[seen..].trim_ascii_start().first().copied();
            seen = self.pending().len();
            if first.is_some() || seen > MAX_LINE || !self.fill()? {
                return Ok(first);
            }
        }
    }

    /// The text ahead, from its first visible character: `count` lines, or a little over 1 MiB.
    pub fn peek_lines(&mut self, count: usize) -> io::Result<String> {
        let enough = |bytes: &[u8]| {
            let mut ends = memchr::memchr_iter(b'\n', bytes.trim_ascii_start());
            bytes.len() > MAX_LINE || ends.nth(count - 1).is_some()
        };
        while !enough(self.pending()) && self.fill()? {}
        Ok(decode(self.pending().trim_ascii_start()).into_owned())
    }

    /// All that is left, unless it is over `limit` bytes.
    pub fn rest(&mut self, limit: usize) -> io::Result<Option<Cow<'_, str>>> {
        while self.pending().len() <= limit && self.fill()? {}
        let bytes = &self.buffer[std::mem::replace(&mut self.start, self.end)..self.end];
        Ok((bytes.len() <= limit).then(|| decode(bytes)))
    }

    /// The fast path: takes the next line if it is 81 digits and dots and nothing else.
    #[inline]
    pub fn plain_puzzle(&mut self) -> Option<(u64, Grid)> {
        let (line, rest) = self.pending().split_first_chunk()?;
        let line_end = match rest {
            _ if self.skipping => return None,
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let grid = Grid::from_line(line)?;
        self.start += 81 + line_end;
        self.number += 1;
        self.after_return = false;
        Some((self.number, grid))
    }

    pub fn next(&mut self) -> io::Result<Option<(u64, Line<'_>)>> {
        while self.skipping {
            let (length, ended) = self.measure_line()?;
            self.skipping = !ended && length > 0;
            self.take(length, ended);
        }
        let (length, ended) = self.measure_line()?;
        if length == 0 && !ended {
            return Ok(None);
        }
        let start = self.take(length, ended);
        self.number += 1;
        self.skipping = length > MAX_LINE && !ended;
        let line = match length > MAX_LINE {
            true => Line::TooLong,
            false => Line::Text(decode(&self.buffer[start..start + length])),
        };
        Ok(Some((self.number, line)))
    }

    /// The length of the line ahead, and whether its end was found.
    fn measure_line(&mut self) -> io::Result<(usize, bool)> {
        if std::mem::take(&mut self.after_return) && (!self.is_drained() || self.fill()?) {
            self.start += usize::from(self.pending()[0] == b'\n');
        }
        let mut searched = 0;
        loop {
            if let Some(at) = memchr::memchr2(b'\n', b'\r', &self.pending()[searched..]) {
                return Ok((searched + at, true));
            }
            searched = self.pending().len();
            if searched > MAX_LINE || !self.fill()? {
                return Ok((searched, false));
            }
        }
    }

    /// Moves past a measured line, and returns where it starts in the buffer.
    fn take(&mut self, length: usize, ended: bool) -> usize {
        let start = self.start;
        let line_end = match self.pending()[length..] {
            [b'\r', b'\n', ..] if ended => 2,
            _ => usize::from(ended),
        };
        self.after_return = line_end == 1 && self.pending()[length] == b'\r';
        self.start += length + line_end;
        start
    }
}

/// UTF-8 if it is that, and Windows-1252 otherwise.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
    }
}

/// UTF-16 without a byte order mark shows itself by a zero in every other byte.
fn unmarked(head: &[u8]) -> &'static Encoding {
    let units = || head.chunks_exact(2).take(256);
    let mostly_zero = |side: usize| {
        units().filter(|unit| unit[side] == 0 && unit[1 - side] != 0).count() * 2 > units().count()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (true, _) => UTF_16BE,
        (_, true) => UTF_16LE,
        _ => UTF_8,
    }
}

fn binary_kind(head: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 7] = [
        (b"\x89PNG", "a PNG picture"),
        (b"\xff\xd8\xff", "a JPEG picture"),
        (b"GIF89a", "a GIF picture"),
        (b"%PDF-", "a PDF document"),
        (b"PK\x03\x04", "a ZIP archive or an office document (unpack it, or save it as CSV)"),
        (b"\xd0\xcf\x11\xe0", "an office document (save it as CSV)"),
        (b"\x1f\x8b", "a gzip archive (pipe it through zcat)"),
    ];
    SIGNATURES.iter().find(|(signature, _)| head.starts_with(signature)).map(|&(_, kind)| kind)
}
