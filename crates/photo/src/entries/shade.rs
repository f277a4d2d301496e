//! Some apps shade the givens, and write entries in the same ink.

use engine::classic::Puzzle;

use crate::network::Seen;
use crate::numbers::median;
use crate::tiles::Tiles;

/// If a shade that no blank has lies behind most digits. On a third shade, a digit may be either.
pub(super) fn parting(printed: &[usize], seen: &[Seen], tiles: &Tiles) -> Option<[f32; 81]> {
    let ground = |cell: usize| tiles.tiles[cell].ground;
    let has = |cell: usize, shade: f32| (ground(cell) / shade - 1.0).abs() < 0.025;
    let blanks = || (0..81).filter(|&cell| !seen[cell].has_digit());
    let is_like_a_blank = |cell: usize| blanks().any(|blank| has(blank, ground(cell)));
    let shaded = || printed.iter().copied().filter(|&cell| !is_like_a_blank(cell));
    let shade = median(shaded().map(ground));
    let givens = shaded().filter(|&cell| has(cell, shade)).count();
    let chance = |cell: usize| match (is_like_a_blank(cell), has(cell, shade)) {
        (true, _) => 1.0,
        (false, true) => 0.0,
        (false, false) => 0.5,
    };
    let parts =
        blanks().next().is_some() && (Puzzle::FEWEST_CLUES..printed.len()).contains(&givens);
    parts.then(|| std::array::from_fn(chance))
}
