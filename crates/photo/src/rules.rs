//! Signs that a grid has other rules than the classic ones.

use crate::network::Seen;
use crate::numbers::{median, quantile};
use crate::tiles::{TILE, Tile, Tiles, houses};

/// Two cells whose backgrounds differ by this share have another shade.
const SHADE: f32 = 0.04;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Signs {
    None,
    /// They lie along one row or column, as a fold in the paper does.
    Few,
    Clear,
}

impl Signs {
    pub fn of(seen: &[Seen], Tiles { tiles, is_clean, .. }: &Tiles) -> Signs {
        let is_darker = |a: usize, b: usize| (tiles[b].ground / tiles[a].ground).ln() > SHADE;
        let differ = |a: usize, b: usize| is_darker(a, b) || is_darker(b, a);
        let marked = || (0..81).filter(|&cell| seen[cell].rules > 3.0);
        let are_apart = |line: fn(usize) -> usize| {
            marked().map(line).max() > marked().map(line).min().map(|first| first + 1)
        };
        let are_spread =
            marked().count() >= 3 && are_apart(|cell| cell / 9) && are_apart(|cell| cell % 9);
        // A shade that only givens have is no rule.
        let parts_blanks =
            |&(a, b): &(usize, usize)| differ(a, b) && !seen[a].has_digit() && !seen[b].has_digit();
        let is_shaded = neighbours().filter(parts_blanks).count() >= 3;
        // A screen has no folds, and one cell may have a cursor.
        if are_spread
            || *is_clean && marked().count() >= 2
            || is_shaded && (has_regions(differ) || has_a_diagonal(is_darker))
            || has_a_jigsaw_of_lines(tiles)
        {
            Signs::Clear
        } else if marked().count() >= 2 {
            Signs::Few
        } else {
            Signs::None
        }
    }
}

/// Each cell with the one on its right, and with the one below.
fn neighbours() -> impl Iterator<Item = (usize, usize)> {
    (0..81)
        .flat_map(|cell| {
            [(cell % 9 < 8).then_some((cell, cell + 1)), (cell < 72).then_some((cell, cell + 9))]
        })
        .flatten()
}

/// Whether walls close in two areas of nine cells that are no row, column or box.
fn has_regions(is_wall: impl Fn(usize, usize) -> bool) -> bool {
    let mut areas: [usize; 81] = std::array::from_fn(|cell| cell);
    for (a, b) in neighbours().filter(|&(a, b)| !is_wall(a, b)) {
        let (kept, joined) = (areas[a], areas[b]);
        areas.iter_mut().filter(|area| **area == joined).for_each(|area| *area = kept);
    }
    let is_region = |&area: &usize| {
        let cells: Vec<usize> = (0..81).filter(|&cell| areas[cell] == area).collect();
        cells.len() == 9
            && !(0..3)
                .any(|kind| cells.iter().all(|&cell| houses(cell)[kind] == houses(cells[0])[kind]))
    };
    (0..81).filter(is_region).count() >= 2
}

/// Whether the cells of a diagonal are darker than their neighbours, as few others are. Along the edge
/// of a shadow they would be lighter than half of them.
fn has_a_diagonal(is_darker: impl Fn(usize, usize) -> bool) -> bool {
    let diagonals: [fn(usize) -> bool; 2] =
        [|cell| cell / 9 == cell % 9, |cell| cell / 9 + cell % 9 == 8];
    let share = |is_chosen: &dyn Fn(usize) -> bool| {
        let pairs =
            || neighbours().flat_map(|(a, b)| [(a, b), (b, a)]).filter(|&(a, _)| is_chosen(a));
        pairs().filter(|&(a, b)| is_darker(a, b)).count() as f32 / pairs().count() as f32
    };
    diagonals.iter().any(|is_on| share(is_on) > 0.8)
        && share(&|cell| !diagonals.iter().any(|is_on| is_on(cell))) < 0.2
}

fn has_a_jigsaw_of_lines(tiles: &[Tile]) -> bool {
    // The ink of the line between two cells, of which each tile has some.
    let line = |a: usize, b: usize| {
        let (along, over) = if b == a + 1 { (TILE, 1) } else { (1, TILE) };
        let cut = |step: usize| -> f32 {
            let pixels = [(a, 27), (a, 28), (a, 29), (b, 2), (b, 3), (b, 4)];
            pixels.iter().map(|&(cell, at)| tiles[cell].ink[step * along + at * over]).sum()
        };
        median((7..25).map(cut))
    };
    let [thin, thick] =
        [0.25, 0.9].map(|share| quantile(neighbours().map(|(a, b)| line(a, b)), share));
    thick > 1.4 * thin && has_regions(|a, b| line(a, b) > (thin + thick) / 2.0)
}
