//! Runs that counting cannot divide. The proper puzzles in them are taken, and the rest is damage.

use std::ops::Range;

use super::counting::{self, grid_of, has_even_gaps, has_optional_end};
use super::{Line, Numbered, Part, Row, other_sizes, rows_of};
use crate::grid::DigitSet;
use crate::read::Cause;
use crate::read::cells::{self, BLANK, Finding, Parsed};
use crate::read::found::Hit;
use crate::solve::Puzzle;

/// A grid at the start of some lines, and how many of them it takes.
type Reading = Option<(Parsed, usize)>;

pub(super) fn divide(lines: &[Line]) -> Vec<Part> {
    let (mut parts, mut start) = (Vec::new(), 0);
    for (span, parsed) in proper_puzzles(lines) {
        parts.extend(without_proper_puzzles(&rows_of(&lines[start..span.start])));
        parts.push(Part::Hit(Hit::new(lines[span.start].number, Ok(parsed))));
        start = span.end;
    }
    parts.extend(without_proper_puzzles(&rows_of(&lines[start..])));
    parts
}

/// Where a run that is too long can be cut without harm.
pub(super) fn end_of_a_late_grid(lines: &[Line]) -> Option<usize> {
    // The longest grid has a line for each cell.
    const LONGEST: usize = 81;
    let is_counted = |end: usize| counting::divide(&rows_of(&lines[..end]), false).is_some();
    let last = lines.len().saturating_sub(LONGEST);
    let counted = (1..last).rev().take(40).find(|&end| is_counted(end) && !is_counted(end - 1));
    let late = last / 2;
    let ends = || proper_puzzles(&lines[late..]).into_iter().map(|(span, _)| late + span.end);
    counted.or_else(|| ends().rfind(|&end| end < last))
}

/// Two that overlap are both in doubt. That happens where a puzzle is repeated, since its bands
/// make a proper puzzle in any order.
fn proper_puzzles(lines: &[Line]) -> Vec<(Range<usize>, Parsed)> {
    let at = |start: usize| {
        proper_puzzle_at(&lines[start..]).map(|(parsed, length)| (start..start + length, parsed))
    };
    let all: Vec<(Range<usize>, Parsed)> = (0..lines.len()).filter_map(at).collect();
    let groups = all.chunk_by(|(first, _), (second, _)| second.start < first.end);
    groups.filter(|group| group.len() == 1).flatten().cloned().collect()
}

fn proper_puzzle_at(lines: &[Line]) -> Reading {
    let readings = [nine_rows, wrapped_list, with_blanks_left_out];
    readings.iter().filter_map(|read| read(lines)).find(|(parsed, _)| parsed.is_proper())
}

fn nine_rows(lines: &[Line]) -> Reading {
    lines[0].row.as_ref()?;
    let rows = lines.iter().enumerate().filter_map(|(n, line)| Some((n, line.row.as_ref()?)));
    let nine: Vec<(usize, &Row)> = rows.take(9).take_while(|(_, row)| row.is_sound()).collect();
    let length = nine.get(8)?.0 + 1;
    Some((counting::parsed(nine.iter().map(|(_, row)| &row.cells[..])), length))
}

/// 81 cells on lines of any one width. With one cell a line, a blank line is a blank.
fn wrapped_list(lines: &[Line]) -> Reading {
    let mut cells: Vec<DigitSet> = Vec::new();
    let width = lines[0].row.as_ref().map_or(1, |row| row.cells.len());
    for (count, line) in (1..).zip(lines) {
        let more = match &line.row {
            Some(row) if row.stray.is_none() => &row.cells[..],
            None if width == 1 => &[BLANK],
            _ => return None,
        };
        cells.extend(more);
        if cells.len() >= 81 || more.len() != width {
            return (cells.len() == 81 && more.len() <= width)
                .then(|| (Parsed::new(&cells), count));
        }
    }
    None
}

/// Nine lines that do not write out all their blanks: spaces or fields that end with the last
/// digit, or numbers that have lost their leading zeros.
fn with_blanks_left_out(lines: &[Line]) -> Reading {
    let texts: Vec<&str> = lines.get(..9)?.iter().map(|line| line.text.trim_end()).collect();
    let has = |signs: &[char]| texts.iter().any(|text| text.contains(signs));
    let is_spaced = texts.iter().any(|text| text.len() > 9);
    let cells_of = |text: &str| -> Option<Vec<DigitSet>> {
        let digit =
            |c: char| if c == ' ' { Some(BLANK) } else { c.to_digit(10).and(cells::of_char(c)) };
        if has(&[',', ';', '\t']) {
            let ends_with_digit = text.is_empty() || text.ends_with(|c| ('1'..='9').contains(&c));
            ends_with_digit.then(|| text.split([',', ';', '\t']).map(cells::of_field).collect())?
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
        cells.extend(row.iter().chain([BLANK; 9].iter()).take(9));
    }
    Some((Parsed::new(&cells), 9))
}

/// Too short to be a damaged row.
fn is_short(row: &Row) -> bool {
    row.cells.len() < 6 || row.cells.len() < 9 && row.stray.is_some()
}

/// Blank lines and short lines still tell where a grid starts, so grids that are sound but
/// improper are saved from the damage around them.
fn without_proper_puzzles(rows: &[Numbered<'_>]) -> Vec<Part> {
    let (mut parts, mut damaged) = (Vec::new(), Vec::new());
    for piece in rows.chunk_by(|a, b| b.gap == 0 && is_short(a.row) == is_short(b.row)) {
        match counting::divide(piece, false) {
            Some(found) if found.iter().any(|part| matches!(part, Part::Hit(_))) => {
                parts.extend(damage(&std::mem::take(&mut damaged)));
                parts.extend(found);
            }
            _ => damaged.extend(piece),
        }
    }
    parts.extend(damage(&damaged));
    parts
}

/// A few numbers or dates, unless one of them has the look of a row.
pub(super) fn as_titles(rows: &[Numbered<'_>]) -> Option<Vec<Part>> {
    let digits: usize = rows.iter().map(|r| r.row.digits()).sum();
    let are_titles = match rows.len() {
        ..4 => rows.iter().filter(|r| r.row.is_sure()).count() < 2 && digits < 24,
        count => {
            rows.iter().all(|r| is_short(r.row) || r.row.is_bare)
                && (count < 8 || digits < Puzzle::FEWEST_CLUES)
        }
    };
    let title = |numbered: &Numbered<'_>| Part::Title(numbered.line.text.trim().into());
    let is_titles = are_titles
        && !rows.iter().any(has_the_look_of_a_row)
        && other_size(rows).is_none()
        && other_sizes::divide(rows, |_| Vec::new()).is_none();
    is_titles.then(|| rows.iter().filter(|r| !r.row.is_bare).map(title).collect())
}

/// Mostly blanks, and not written as a number is.
fn has_the_look_of_a_row(&Numbered { line, row, .. }: &Numbered<'_>) -> bool {
    let (digits, blanks) = (row.digits(), row.cells.len() - row.digits());
    let is_number = row.cells.len() <= 12 && line.text.trim().parse::<f64>().is_ok();
    let is_sheet_row = row.is_from_a_sheet && row.is_sound() && blanks > 0;
    row.stray.is_none()
        && digits > 0
        && (is_sheet_row || blanks >= 4 && blanks > digits && !is_number)
}

fn other_size(rows: &[Numbered<'_>]) -> Option<Cause> {
    let side = rows.first()?.row.cells.len();
    let is_square =
        rows.iter().all(|r| r.row.cells.len() == side) && rows.len().is_multiple_of(side);
    if is_square { Cause::other_size(side) } else { None }
}

fn damage(all: &[Numbered<'_>]) -> Vec<Part> {
    if let Some(parts) = other_sizes::divide(all, damage) {
        return parts;
    }
    if let Some(titles) = as_titles(all) {
        return titles;
    }
    let error = |line: &Line, cause: Cause| vec![Part::Hit(Hit::error(line.number, cause))];
    if let Some(cause) = other_size(all) {
        return error(all[0].line, cause);
    }
    let is_margin = |r: &Numbered<'_>| r.row.is_bare || is_short(r.row);
    let Some((start, end)) =
        all.iter().position(|r| !is_margin(r)).zip(all.iter().rposition(|r| !is_margin(r)))
    else {
        return error(all[0].line, Cause::ShortRows(all.len()));
    };
    let is_one_grid =
        all.len() == 9 && !is_short(all[0].row) && all.iter().any(|r| !r.row.is_sound());
    let rows = if is_one_grid { all } else { &all[start..=end] };
    let has_sound_rows = rows.iter().filter(|r| r.row.is_sound()).count() > 9;
    let mut parts: Vec<Part> = if rows.len().is_multiple_of(9) {
        nine_at_a_time(rows)
    } else if has_sound_rows && rows.iter().any(|r| is_short(r.row)) {
        rows.split(|r| is_short(r.row)).flat_map(damage).collect()
    } else if all.iter().filter(|r| is_short(r.row)).count() * 2 > all.len() {
        return error(all[0].line, Cause::ShortRows(all.len()));
    } else {
        error(rows[0].line, wrong_count(rows, all.iter().filter(|r| !is_short(r.row)).count()))
    };
    if !is_one_grid {
        parts.extend(as_titles(&all[end + 1..]).unwrap_or_else(|| damage(&all[end + 1..])));
    }
    parts
}

/// `with_margins` counts the empty rows around them too.
fn wrong_count(rows: &[Numbered<'_>], with_margins: usize) -> Cause {
    match rows {
        [only] if !only.row.is_sound() => Cause::CellCount(only.row.cells.len()),
        [_, _, ..] if rows.len() < 9 && with_margins >= 9 => Cause::UnclearRows(with_margins),
        _ => Cause::RowCount(rows.len()),
    }
}

/// After a grid whose start and end are unclear, all the others may be shifted.
fn nine_at_a_time(rows: &[Numbered<'_>]) -> Vec<Part> {
    let mut is_shifted = false;
    let part = |nine: &[Numbered<'_>]| {
        let mut hit = one_of_nine(nine);
        is_shifted |= matches!(hit.finding, Err(Cause::UnclearRows(_)));
        if is_shifted && hit.finding.is_ok() {
            hit.finding = Err(Cause::UnclearRows(9));
        }
        Part::Hit(hit)
    };
    rows.chunks(9).map(part).collect()
}

fn one_of_nine(nine: &[Numbered<'_>]) -> Hit {
    for (n, Numbered { line, row, .. }) in (1..).zip(nine) {
        match &row.stray {
            Some(stray) => return Hit::error(line.number, Cause::RowText(n, stray.clone())),
            None if !row.is_sound() => {
                return Hit::error(line.number, Cause::RowLength(n, row.cells.len()));
            }
            None => {}
        }
    }
    let parsed = grid_of(nine);
    let is_clear =
        has_even_gaps(nine) && !has_optional_end(nine) && parsed.grid.clashes().is_empty();
    let finding: Finding = if is_clear { Ok(parsed) } else { Err(Cause::UnclearRows(9)) };
    Hit::new(nine[0].line.number, finding)
}
