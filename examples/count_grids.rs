//! Counts all Sudoku grids, after Felgenhauer and Jarvis (2005).
//!
//! How many ways there are to finish a top band depends only on which digits are in which of its
//! columns. Renaming digits and reordering columns changes nothing either, which leaves 44 classes.
//! Each needs one count.

use std::collections::HashMap;

use ninefold::{Generator, Recipe, count_solutions};

/// A box as the digits of its three columns, or rows, in bit sets.
type Triads = [u16; 3];
/// The columns of three boxes side by side.
type Band = [Triads; 3];

const ALL: u16 = 0o777;
const FIRST_COLUMNS: Triads = [0o007, 0o070, 0o700];

fn digits(set: u16) -> impl Iterator<Item = u16> + Clone {
    (0..9).map(|digit| 1 << digit).filter(move |bit| set & bit != 0)
}

/// The 56 ways to deal a box's digits to the lines of the two boxes in line with it.
fn deals(first: Triads) -> Vec<[Triads; 2]> {
    let triples =
        |within: u16| (0..ALL).filter(move |set| set.count_ones() == 3 && set & !within == 0);
    let seconds =
        triples(!first[0]).flat_map(|a| triples(!first[1] & !a).map(move |b| [a, b, ALL ^ a ^ b]));
    let with_third =
        |second: Triads| [second, [0, 1, 2].map(|line| ALL ^ first[line] ^ second[line])];
    seconds.filter(|second| second[2] & first[2] == 0).map(with_third).collect()
}

/// The 36 ways to sort a box's rows into columns of any order, or its columns into rows.
fn crossings(rows: Triads) -> Vec<Triads> {
    let orders =
        |row: u16| digits(row).flat_map(move |a| digits(row ^ a).map(move |b| [a, b, row ^ a ^ b]));
    let top = orders(rows[0]).next().expect("a row has three digits");
    let lower = orders(rows[1]).flat_map(|middle| orders(rows[2]).map(move |low| (middle, low)));
    lower.map(|(middle, low)| [0, 1, 2].map(|n| top[n] | middle[n] | low[n])).collect()
}

/// Renames the digits as they come in `order`, and sorts each box's columns.
fn renamed(band: Band, order: impl Iterator<Item = u16> + Clone) -> Band {
    let rename =
        |set: u16| order.clone().zip(0..).map(|(old, new)| u16::from(set & old != 0) << new).sum();
    band.map(|columns| {
        let mut columns: Triads = columns.map(rename);
        columns.sort_unstable();
        columns
    })
}

/// The band with the digits named so that its first box is the standard one.
fn standard(band: Band) -> Band {
    let order: Vec<u16> = band[0].into_iter().flat_map(digits).collect();
    renamed(band, order.iter().copied())
}

/// Bands of the same class. Repeating these changes reaches all of it.
fn relatives([a, b, c]: Band) -> [Band; 6] {
    let swapping = |pair: [usize; 2]| {
        let mut order: Vec<u16> = digits(ALL).collect();
        order.swap(pair[0], pair[1]);
        renamed([a, b, c], order.into_iter())
    };
    let (columns_swapped, columns_turned) = ([a[1], a[0], a[2]], [a[1], a[2], a[0]]);
    [
        [b, a, c],
        [a, c, b],
        [columns_swapped, b, c],
        [columns_turned, b, c],
        swapping([0, 1]),
        swapping([1, 2]),
    ]
    .map(standard)
}

/// For each standard set of columns, the bands that have it, if their rows' order does not matter.
struct Catalogue(HashMap<Band, u64>);

impl Catalogue {
    fn new() -> Catalogue {
        let mut counts = HashMap::new();
        let rows = crossings(FIRST_COLUMNS).into_iter().flat_map(deals);
        for [second, third] in rows.map(|boxes| boxes.map(crossings)) {
            for (&b, &c) in second.iter().flat_map(|b| third.iter().map(move |c| (b, c))) {
                *counts.entry(standard([FIRST_COLUMNS, b, c])).or_default() += 1;
            }
        }
        Catalogue(counts)
    }

    /// The bands with these columns. The rows have 6 orders.
    fn bands(&self, columns: Band) -> u64 {
        6 * self.0.get(&standard(columns)).unwrap_or(&0)
    }

    /// Once the columns of the two lower bands are dealt, they no longer affect each other.
    fn completions(&self, top: Band) -> u64 {
        let [left, middle, right] = top.map(deals);
        let mut count = 0;
        for (a, b) in left.iter().flat_map(|a| middle.iter().map(move |b| (a, b))) {
            for c in &right {
                count += self.bands([a[0], b[0], c[0]]) * self.bands([a[1], b[1], c[1]]);
            }
        }
        count
    }

    /// One band of each class, with the number of catalogued bands in it.
    fn classes(&self) -> Vec<(Band, u64)> {
        let (mut left, mut classes) = (self.0.clone(), Vec::new());
        while let Some(&first) = left.keys().min() {
            let (mut pending, mut size) = (vec![first], 0);
            while let Some(band) = pending.pop() {
                if let Some(count) = left.remove(&band) {
                    size += count;
                    pending.extend(relatives(band));
                }
            }
            classes.push((first, size));
        }
        classes
    }
}

/// A smaller case that ninefold's counter can check: the last band, below two that are given.
fn check_against_ninefold(catalogue: &Catalogue) -> Result<(), ninefold::GenerateError> {
    for puzzle in Generator::new(Recipe::new("bands"))?.puzzles(1..=100)? {
        let (mut grid, mut columns): (_, Band) = (puzzle.solution().clone(), [[0; 3]; 3]);
        for (cell, digit) in puzzle.solution().iter().filter(|(cell, _)| cell.row() >= 6) {
            columns[cell.column() / 3][cell.column() % 3] |=
                digit.map_or(0, |d| 1 << (d.get() - 1));
            grid.set(cell, None);
        }
        assert_eq!(catalogue.bands(columns), count_solutions(&grid, u64::MAX), "{grid}");
    }
    println!("The counts of 100 last bands agree with ninefold's solution counter.");
    Ok(())
}

fn main() -> Result<(), ninefold::GenerateError> {
    let catalogue = Catalogue::new();
    check_against_ninefold(&catalogue)?;
    let classes = catalogue.classes();
    let catalogued: u128 =
        classes.iter().map(|&(band, size)| u128::from(size * catalogue.completions(band))).sum();
    // The first box has 1,680 sets of columns. The rows, and each other box's columns, have 6 orders.
    let grids = 1680 * 6 * 6 * 6 * catalogued;
    println!("{} classes of top bands give {grids} grids.", classes.len());
    Ok(())
}
