//! Game ids of Simon Tatham's Solo, like `2x3x:c6d3a5` or `9jk:GRID,REGIONS,CAGES,SUMS`.
//!
//! Before the colon stand a box's rows and columns, or a jigsaw's size and `j`; then `x` and `k`.
//! In a list of numbers, a letter is a run of blanks from `a` for one, and `_` parts two numbers.
//! Regions and cages are given by the borders between cells: first those across each row, then those
//! down each column. A letter is a run of open borders and a wall, and `_` is a wall alone.

use std::iter::repeat_n;

use super::line::unreadable;
use super::shapes::parts;
use super::{Cage, Cell, Grid, Kind, Rule, RulesError};

/// Solo reads `z` as so many open borders with no wall after them.
const LONGEST_OPENING: usize = 26;

/// The pairs of neighbours, in Solo's order.
fn borders(size: usize) -> impl Iterator<Item = (usize, usize)> {
    let pairs = move || (0..size).flat_map(move |line| (1..size).map(move |place| (line, place)));
    let across = pairs().map(move |(row, column)| (row * size + column - 1, row * size + column));
    across.chain(pairs().map(move |(column, row)| ((row - 1) * size + column, row * size + column)))
}

fn run_length(sign: u8) -> Option<usize> {
    if sign == b'_' {
        Some(0)
    } else {
        sign.is_ascii_lowercase().then(|| usize::from(sign - b'a') + 1)
    }
}

fn read_numbers(text: &str, cells: usize) -> Result<Vec<u8>, RulesError> {
    let mut numbers = Vec::new();
    for word in text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        let word = String::from_utf8_lossy(word);
        match run_length(word.as_bytes()[0]) {
            Some(blanks) => numbers.extend(repeat_n(0, blanks)),
            None => numbers.push(word.parse().map_err(|_| unreadable("the number", &word))?),
        }
    }
    if numbers.len() == cells { Ok(numbers) } else { Err(RulesError::Length(numbers.len(), cells)) }
}

fn write_numbers(numbers: &[u8]) -> String {
    let run = |run: &[u8]| match run[0] {
        0 => run.chunks(26).map(|blanks| char::from(b'a' + blanks.len() as u8 - 1)).collect(),
        _ => run.iter().map(u8::to_string).collect::<Vec<_>>().join("_"),
    };
    numbers.chunk_by(|a, b| (*a == 0) == (*b == 0)).map(run).collect()
}

/// For each cell, the first cell of its region or cage.
fn read_walls(text: &str, size: usize) -> Result<Vec<usize>, RulesError> {
    let damaged = || unreadable("the list of walls", text);
    let mut is_open = Vec::new();
    for sign in text.bytes() {
        let length = run_length(sign).ok_or_else(damaged)?;
        is_open.extend(repeat_n(true, length).chain((length != LONGEST_OPENING).then_some(false)));
    }
    // One wall too many ends the list.
    if is_open.len() != borders(size).count() + 1 {
        return Err(damaged());
    }
    Ok(parts(
        size * size,
        borders(size).zip(is_open).filter_map(|(pair, is_open)| is_open.then_some(pair)),
    ))
}

/// Nothing if a label's cells are not connected, which walls cannot say.
fn write_walls<T: PartialEq>(labels: &[T], size: usize) -> Option<String> {
    let is_open = |&(a, b): &(usize, usize)| labels[a] == labels[b];
    let firsts = parts(labels.len(), borders(size).filter(is_open));
    let is_connected =
        labels.iter().zip(firsts).all(|(label, first)| !labels[..first].contains(label));
    let open: Vec<bool> = borders(size).map(|pair| is_open(&pair)).collect();
    let run = |run: &[bool]| {
        let last = b"_abcdefghijklmnopqrstuvwxy"[run.len() % LONGEST_OPENING];
        repeat_n('z', run.len() / LONGEST_OPENING).chain([char::from(last)])
    };
    is_connected.then(|| open.split(|&is_open| !is_open).flat_map(run).collect())
}

impl Grid {
    /// From the two halves of an id.
    #[doc(hidden)]
    pub fn from_solo(options: &str, description: &str) -> Result<Grid, RulesError> {
        // What follows a `d` is the difficulty, and may be any letter.
        let options = options.split('d').next().unwrap_or_default();
        let number = |text: &str| {
            text.split(char::is_alphabetic).next()?.parse::<u8>().ok().map(usize::from)
        };
        let rows = number(options).ok_or_else(|| unreadable("the size", options))?;
        let rest = options.trim_start_matches(|c: char| c.is_ascii_digit());
        let columns = rest.strip_prefix('x').and_then(number);
        let rules = if columns.is_some() { &rest[1..] } else { rest };
        let size = rows * columns.unwrap_or(if rules.contains('j') { 1 } else { rows });
        let cells = Kind::sized(size)?.cells();

        let mut lists = description.split(',');
        let mut grid = Grid::new(read_numbers(lists.next().unwrap_or_default(), cells)?)?;
        let mut next = |rule: Rule| lists.next().ok_or(RulesError::Missing(rule));
        let regions = match rules.contains('j') {
            true => read_walls(next(Rule::Jigsaw)?, size)?,
            false => (0..cells)
                .map(|cell| cell / size / rows * rows + cell % size / (size / rows))
                .collect(),
        };
        grid = grid.with_regions(&regions)?;
        if rules.contains('k') {
            let firsts = read_walls(next(Rule::Killer)?, size)?;
            let sums = read_numbers(next(Rule::Killer)?, cells)?;
            let cage = |first: usize| {
                let members = || (0..cells).filter(|&cell| firsts[cell] == first);
                let sum = members().map(|cell| u16::from(sums[cell])).sum();
                Cage { cells: members().map(|cell| Cell::at(cell, size)).collect(), sum }
            };
            grid = grid
                .with_cages((0..cells).filter(|&cell| firsts[cell] == cell).map(cage).collect())?;
        }
        if rules.contains('x') {
            grid = grid.with(Rule::X)?;
        }
        lists
            .find(|rest| !rest.is_empty())
            .map_or(Ok(grid), |rest| Err(unreadable("the last part", rest)))
    }

    /// Its id, or what Solo does not have.
    #[doc(hidden)]
    pub fn to_solo(&self) -> Result<String, &'static str> {
        let (kind, size) = (self.kind, self.size());
        if kind.has(Rule::Windoku) {
            return Err("windows");
        }
        let (rows, columns) = kind.box_shape();
        let mut id =
            if kind.has(Rule::Jigsaw) { format!("{size}j") } else { format!("{rows}x{columns}") };
        id.extend(
            kind.has(Rule::X)
                .then_some('x')
                .into_iter()
                .chain(kind.has(Rule::Killer).then_some('k')),
        );
        let mut lists = vec![write_numbers(&self.values)];
        if kind.has(Rule::Jigsaw) {
            lists.push(write_walls(&self.regions, size).ok_or("regions in several parts")?);
        }
        if kind.has(Rule::Killer) {
            let numbers = self.cage_numbers();
            if size > 9 {
                return Err("killers over 9x9");
            } else if numbers.contains(&None) || self.cages.iter().any(|cage| cage.cells.len() == 1)
            {
                return Err("cells that share no cage");
            }
            let mut sums = vec![0; numbers.len()];
            self.cages.iter().for_each(|cage| sums[cage.cells[0].index(size)] = cage.sum as u8);
            lists.extend([
                write_walls(&numbers, size).ok_or("cages in several parts")?,
                write_numbers(&sums),
            ]);
        }
        Ok(format!("{id}:{}", lists.join(",")))
    }
}
