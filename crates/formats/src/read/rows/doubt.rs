//! Runs that counting cannot divide. The proper puzzles in them are taken, and the rest is damage.

use std::ops::Range;

use super::counting::{self, grid_of, has_even_gaps, has_optional_end};
use super::titles::{as_titles, is_short};
use super::{Line, Numbered, Part, Row, rows_of};
use crate::read::Cause;
use crate::read::cells::Parsed;
use crate::read::finding::Finding;
use crate::read::symbol::Symbol;

/// A grid at the start of some lines, and how many of them it takes.
type AtTheStart = Option<(Parsed, usize)>;

pub(super) fn divide(lines: &[Line], size: usize) -> Vec<Part> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (span, parsed) in proper_puzzles(lines, size) {
        parts.extend(without_proper_puzzles(&rows_of(&lines[start..span.start]), size));
        parts.push(Part::Finding(Finding::new(lines[span.start].number, Ok(parsed))));
        start = span.end;
    }
    parts.extend(without_proper_puzzles(&rows_of(&lines[start..]), size));
    parts
}

/// Where a run that is too long can be cut without harm.
pub(super) fn end_of_a_late_grid(lines: &[Line], size: usize) -> Option<usize> {
    // The longest grid has a line for each cell.
    const LONGEST: usize = 81;
    let is_counted = |end: usize| counting::divide(&rows_of(&lines[..end]), size, false).is_some();
    let last = lines.len().saturating_sub(LONGEST);
    let counted = (1..last).rev().take(40).find(|&end| is_counted(end) && !is_counted(end - 1));
    let late = last / 2;
    let ends = || proper_puzzles(&lines[late..], size).into_iter().map(|(span, _)| late + span.end);
    counted.or_else(|| ends().rfind(|&end| end < last))
}

/// Two that overlap are both in doubt. That happens where a puzzle is repeated, since its bands
/// make a proper puzzle in any order.
fn proper_puzzles(lines: &[Line], size: usize) -> Vec<(Range<usize>, Parsed)> {
    let at = |start: usize| {
        proper_puzzle_at(&lines[start..], size)
            .map(|(parsed, length)| (start..start + length, parsed))
    };
    let all: Vec<(Range<usize>, Parsed)> = (0..lines.len()).filter_map(at).collect();
    let groups = all.chunk_by(|(first, _), (second, _)| second.start < first.end);
    groups.filter(|group| group.len() == 1).flatten().cloned().collect()
}

fn proper_puzzle_at(lines: &[Line], size: usize) -> AtTheStart {
    let of_a_9x9 = [wrapped_list, with_blanks_left_out].into_iter().filter(|_| size == 9);
    let mut readings =
        sound_rows(lines, size).into_iter().chain(of_a_9x9.filter_map(|read| read(lines)));
    readings.find(|(parsed, _)| parsed.is_proper())
}

fn sound_rows(lines: &[Line], size: usize) -> AtTheStart {
    lines[0].row.as_ref()?;
    let rows = lines.iter().enumerate().filter_map(|(n, line)| Some((n, line.row.as_ref()?)));
    let square: Vec<(usize, &Row)> =
        rows.take(size).take_while(|(_, row)| row.is_sound(size)).collect();
    let length = square.get(size - 1)?.0 + 1;
    Some((counting::parsed(square.iter().map(|(_, row)| &row.cells[..])).ok()?, length))
}

/// 81 cells on lines of any one width. With one cell a line, a blank line is a blank.
fn wrapped_list(lines: &[Line]) -> AtTheStart {
    let mut cells: Vec<Symbol> = Vec::new();
    let width = lines[0].row.as_ref().map_or(1, |row| row.cells.len());
    for (count, line) in (1..).zip(lines) {
        let more = match &line.row {
            Some(row) if row.stray.is_none() => &row.cells[..],
            None if width == 1 => &[Symbol::Blank],
            _ => return None,
        };
        cells.extend(more);
        if cells.len() >= 81 || more.len() != width {
            return (cells.len() == 81 && more.len() <= width)
                .then(|| Some((Parsed::new(&cells).ok()?, count)))?;
        }
    }
    None
}

/// Nine lines that do not write out all their blanks: spaces or fields that end with the last
/// digit, or numbers that have lost their leading zeros.
fn with_blanks_left_out(lines: &[Line]) -> AtTheStart {
    let texts: Vec<&str> = lines.get(..9)?.iter().map(|line| line.text.trim_end()).collect();
    let has = |signs: &[char]| texts.iter().any(|text| text.contains(signs));
    let is_spaced = texts.iter().any(|text| text.len() > 9);
    let cells_of = |text: &str| -> Option<Vec<Symbol>> {
        let digit = |c: char| {
            if c == ' ' { Some(Symbol::Blank) } else { c.to_digit(10).and(Symbol::plain_char(c)) }
        };
        if has(&[',', ';', '\t']) {
            let ends_with_digit = text.is_empty() || text.ends_with(|c| ('1'..='9').contains(&c));
            ends_with_digit
                .then(|| text.split([',', ';', '\t']).map(Symbol::plain_field).collect())?
        } else if has(&['0']) {
            let is_number = !text.contains(' ') && (text == "0" || !text.starts_with('0'));
            is_number.then(|| format!("{text:0>9}").chars().map(digit).collect())?
        } else if is_spaced {
            let is_even = text.chars().skip(1).step_by(2).all(|c| c == ' ');
            is_even.then(|| text.chars().step_by(2).map(digit).collect())?
        } else {
            text.chars().map(digit).collect()
        }
    };
    let mut cells = Vec::new();
    for text in &texts {
        let row = cells_of(text).filter(|row| row.len() <= 9)?;
        cells.extend(row.iter().chain(&[Symbol::Blank; 9]).take(9));
    }
    Some((Parsed::new(&cells).ok()?, 9))
}

/// Blank lines and short lines still tell where a grid starts, so grids that are sound but
/// improper are saved from the damage around them.
fn without_proper_puzzles(rows: &[Numbered<'_>], size: usize) -> Vec<Part> {
    let (mut parts, mut damaged) = (Vec::new(), Vec::new());
    for piece in rows.chunk_by(|a, b| b.gap == 0 && is_short(a.row, size) == is_short(b.row, size))
    {
        match counting::divide(piece, size, false) {
            Some(found) if found.iter().any(|part| matches!(part, Part::Finding(_))) => {
                parts.extend(damage(&std::mem::take(&mut damaged), size));
                parts.extend(found);
            }
            _ => damaged.extend(piece),
        }
    }
    parts.extend(damage(&damaged, size));
    parts
}

fn damage(all: &[Numbered<'_>], size: usize) -> Vec<Part> {
    if let Some(titles) = as_titles(all, size) {
        return titles;
    }
    let is_short = |r: &Numbered<'_>| is_short(r.row, size);
    let is_margin = |r: &Numbered<'_>| r.row.is_bare || is_short(r);
    let short_rows = || vec![Part::error(all[0].line, Cause::ShortRows(all.len()))];
    let Some((start, end)) =
        all.iter().position(|r| !is_margin(r)).zip(all.iter().rposition(|r| !is_margin(r)))
    else {
        return short_rows();
    };
    let is_one_grid =
        all.len() == size && !is_short(&all[0]) && all.iter().any(|r| !r.row.is_sound(size));
    let rows = if is_one_grid { all } else { &all[start..=end] };
    let has_sound_rows = rows.iter().filter(|r| r.row.is_sound(size)).count() > size;
    let mut parts: Vec<Part> = if rows.len().is_multiple_of(size) {
        grid_by_grid(rows, size)
    } else if has_sound_rows && rows.iter().any(is_short) {
        rows.split(is_short).flat_map(|rows| damage(rows, size)).collect()
    } else if all.iter().filter(|r| is_short(r)).count() * 2 > all.len() {
        return short_rows();
    } else {
        vec![Part::error(
            rows[0].line,
            wrong_count(rows, all.iter().filter(|r| !is_short(r)).count(), size),
        )]
    };
    if !is_one_grid {
        parts.extend(damage(&all[end + 1..], size));
    }
    parts
}

/// `with_margins` counts the empty rows around them too.
fn wrong_count(rows: &[Numbered<'_>], with_margins: usize, size: usize) -> Cause {
    let width = rows[0].row.cells.len();
    match rows {
        [only] if !only.row.is_sound(size) => Cause::CellCount(width),
        [_, _, ..] if rows.len() < size && with_margins >= size => Cause::UnclearRows(with_margins),
        _ if width != size && rows.iter().all(|r| r.row.cells.len() == width) => {
            Cause::RowsOfWidth(rows.len(), width)
        }
        _ => Cause::RowCount(rows.len(), size),
    }
}

/// After a grid whose start and end are unclear, all the others may be shifted.
fn grid_by_grid(rows: &[Numbered<'_>], size: usize) -> Vec<Part> {
    let mut is_shifted = false;
    let part = |square: &[Numbered<'_>]| {
        let mut finding = one_grid(square);
        is_shifted |= matches!(finding.reading, Err(Cause::UnclearRows(_)));
        if is_shifted && finding.reading.is_ok() {
            finding.reading = Err(Cause::UnclearRows(size));
        }
        Part::Finding(finding)
    };
    rows.chunks(size).map(part).collect()
}

fn one_grid(square: &[Numbered<'_>]) -> Finding {
    let size = square.len();
    for (n, Numbered { line, row, .. }) in (1..).zip(square) {
        match row.misfit(size) {
            Some(text) => return Finding::error(line.number, Cause::RowText(n, text, size)),
            None if !row.is_sound(size) => {
                return Finding::error(line.number, Cause::RowLength(n, row.cells.len(), size));
            }
            None => {}
        }
    }
    let clear = |parsed: Parsed| {
        let is_clear = has_even_gaps(square) && !has_optional_end(square) && !parsed.has_clashes();
        if is_clear { Ok(parsed) } else { Err(Cause::UnclearRows(size)) }
    };
    Finding::new(square[0].line.number, grid_of(square).and_then(clear))
}
