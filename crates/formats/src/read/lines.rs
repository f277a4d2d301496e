//! Text into numbered lines, whatever their ends.

use std::borrow::Cow;
use std::io::{self, Read};

use engine::Grid;

use super::MAX_LINE;

const CHUNK: usize = 1 << 17;

pub(super) enum Line<'a> {
    /// It is owned if it was no UTF-8, and has a stand-in for what could not be read.
    Text(Cow<'a, str>),
    TooLong,
}

pub(super) struct Lines<R> {
    input: R,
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
            // Doubling would ask for twice the largest document.
            if self.buffer.capacity() < self.end + CHUNK {
                self.buffer.reserve_exact(CHUNK + self.end / 4);
            }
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

    /// A few bytes, to tell whether they are text.
    pub fn peek_bytes(&mut self) -> io::Result<&[u8]> {
        while self.pending().len() < 8 && self.fill()? {}
        Ok(&self.pending()[..self.pending().len().min(64)])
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
        let head = self.pending().trim_ascii_start();
        Ok(String::from_utf8_lossy(&head[..head.len().min(2 * MAX_LINE)]).into_owned())
    }

    /// All that is left, unless it is over `limit` bytes.
    pub fn peek_all(&mut self, limit: usize) -> io::Result<Option<Cow<'_, str>>> {
        while self.pending().len() <= limit && self.fill()? {}
        Ok((self.pending().len() <= limit).then(|| String::from_utf8_lossy(self.pending())))
    }

    /// The fast path: takes the next line if it is 81 digits and dots and nothing else.
    #[inline]
    pub fn plain_puzzle(&mut self) -> Option<(u64, Grid)> {
        let (line, rest) = self.pending().split_first_chunk::<81>()?;
        let line_end = match rest {
            _ if self.skipping => return None,
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return None,
        };
        let grid = Grid::from_usual_line(line)?;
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
            false => Line::Text(String::from_utf8_lossy(&self.buffer[start..start + length])),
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
