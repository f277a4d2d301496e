//! What one grid of a picture holds.

use std::{array, fmt};

use engine::{Cell, Grid, Puzzle};
use image::RgbImage;

use crate::cover::covered;
use crate::entries::{Parting, partings};
use crate::look::Look;
use crate::mesh::Mesh;
use crate::network::Seen;
use crate::pyramid::Pyramid;
use crate::rules::Signs;
use crate::search::{Chances, Reading, grid, likeliest};

/// Papers print no more givens, so a grid that has them may have been played.
const MOST_GIVENS: usize = 45;
/// A grid with so many printed digits is a solution, even if some cannot be read.
const FULL: usize = 70;

/// A grid in a picture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sighting {
    /// The likeliest reading. It is a proper puzzle unless there is a `doubt`.
    pub givens: Grid,
    /// The digits that a player has filled in.
    pub entries: Grid,
    /// Why the givens are not to be relied on.
    pub doubt: Option<Doubt>,
    /// Whether it has pencil marks, or entries that cannot be read. Those are left out.
    pub has_unread_writing: bool,
    /// Whether some of the givens may be entries that cannot be told from them.
    pub may_mix_in_entries: bool,
    /// Whether it is printed in full, and stands beside a puzzle that is not.
    pub is_a_solution: bool,
    pub(crate) is_solved: bool,
    pub(crate) mesh: Mesh,
    pub(crate) is_cut_off: bool,
}

/// Why a reading is refused. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doubt {
    /// These may hold something else, or an entry in place of a given.
    Cells(Vec<Cell>),
    /// It is clear to read, and no proper puzzle.
    Flawed(engine::NotAPuzzle),
    /// The grid has cages, lines, regions or other signs of more rules.
    Rules,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Doubt::Cells(cells) => {
                let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
                write!(f, "the picture leaves doubt about {}", names.join(" "))
            }
            Doubt::Flawed(flaw) => write!(f, "{flaw}, so a digit is hidden or misread, or the picture shows no classic puzzle"),
            Doubt::Rules => f.write_str("the grid has cages, regions or other signs of more rules, and only a classic puzzle is read from a picture"),
        }
    }
}

impl Sighting {
    /// Nothing, if the cells look like no puzzle's.
    pub(crate) fn of(look: Look, colours: &RgbImage, pyramid: &Pyramid) -> Option<Sighting> {
        let Look { mesh, tiles, seen } = look;
        let count = |test: fn(&Seen) -> bool| seen.iter().filter(|seen| test(seen)).count();
        let signs = Signs::of(&seen, &tiles);
        let is_no_puzzle = count(|seen| seen.is_strange) > 12 || count(Seen::has_digit) < 4;
        if is_no_puzzle && signs != Signs::Clear {
            return None;
        }
        let partings = partings(&seen, &tiles, colours);
        let mut readings =
            partings.iter().map(|parting| likeliest(&chances(&seen, parting))).enumerate();
        let first = readings.next()?;
        let (place, reading) = match first.1.solution {
            Some(_) => first,
            None => readings.find(|(_, reading)| reading.solution.is_some()).unwrap_or(first),
        };

        let is_outside = |cell: usize| {
            let frame = mesh.cell(cell);
            [[-0.2, -0.25], [0.2, -0.25], [-0.2, 0.25], [0.2, 0.25]]
                .iter()
                .any(|&[x, y]| !pyramid.levels[0].contains(frame.at(x, y)))
        };
        let covered = covered(&tiles, colours);
        let is_hidden = |cell: usize| {
            seen[cell].is_hidden() || covered.contains(&cell) && !seen[cell].has_digit()
        };
        let is_doubtful =
            |&cell: &usize| reading.doubtful[cell] || is_hidden(cell) || is_outside(cell);
        let is_cut_off = (0..81).any(is_outside);
        let doubtful: Vec<Cell> =
            (0..81).filter(is_doubtful).map(|cell| Cell::at(cell, 9)).collect();
        let givens = grid(&reading.givens);
        let is_flawed = reading.solution.is_none() && doubtful.is_empty();
        let doubt = if signs == Signs::Clear && !is_cut_off || signs == Signs::Few && is_flawed {
            Some(Doubt::Rules)
        } else if doubtful.is_empty() {
            Puzzle::new(givens.clone()).err().map(Doubt::Flawed)
        } else {
            Some(Doubt::Cells(doubtful))
        };
        let entries = array::from_fn(|cell| entry(&seen[cell], &reading, cell));
        let is_unread = |cell: usize| {
            reading.givens[cell] == 0
                && entries[cell] == 0
                && (seen[cell].has_digit() || seen[cell].marks > 3.0)
        };
        let is_solved = count(|seen| seen.has_digit()) >= FULL
            && count(|seen| seen.has_digit() && seen.hand > 0.0) < 20
            && count(|seen| seen.digits[0] > 0.99) == 0;
        Some(Sighting {
            may_mix_in_entries: !is_solved
                && (place > 0 && place + 1 == partings.len() || givens.clues() > MOST_GIVENS),
            has_unread_writing: (0..81).any(is_unread),
            is_cut_off,
            entries: grid(&entries),
            givens,
            doubt,
            is_a_solution: false,
            is_solved,
            mesh,
        })
    }
}

fn chances(seen: &[Seen], parting: &Parting) -> Chances {
    array::from_fn(|cell| {
        let Seen { digits, other, .. } = seen[cell];
        // A blot may hide anything.
        let mut chances = digits.map(|chance| (chance + other / 9.0) * (1.0 - parting[cell]));
        chances[0] = digits[0]
            + other / 9.0
            + digits[1..].iter().sum::<f32>() * parting[cell]
            + other * parting[cell];
        chances
    })
}

/// A digit that is no given. One that would be a mistake has to be clear.
fn entry(seen: &Seen, reading: &Reading, cell: usize) -> u8 {
    let right = reading.solution.as_ref().map_or(0, |solution| solution.values()[cell]);
    let chance = |digit: u8| seen.digits[usize::from(digit)];
    let is_entry = reading.givens[cell] == 0 && seen.has_digit();
    let fitting = (right != 0 && chance(right) > 0.1).then_some(right);
    let clear = (chance(seen.digit()) > 0.995).then_some(seen.digit());
    fitting.or(clear).filter(|_| is_entry).unwrap_or(0)
}
