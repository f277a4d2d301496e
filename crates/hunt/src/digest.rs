//! Short names for grids. Stored files hold them, so they can never change.

use engine::classic::{Grid, Puzzle, after_singles, canonical};
use sha2::{Digest, Sha256};

pub(super) fn digest<'a>(grids: impl IntoIterator<Item = &'a Grid>) -> u64 {
    let hash =
        grids.into_iter().fold(Sha256::new(), |hash, grid| hash.chain_update(grid.to_ascii()));
    hash.finalize().iter().take(8).fold(0, |digest, &byte| digest << 8 | u64::from(byte))
}

/// Shared by isomorphs.
pub(super) fn of_form(grid: &Grid) -> u64 {
    digest([&canonical(grid)])
}

/// Shared by twins as well.
pub(super) fn of_twins(puzzle: &Puzzle) -> u64 {
    of_form(&puzzle.remainder())
}

/// What a stored set may know a grid's twins by. Earlier versions have only the second.
pub(super) fn all_of_twins(grid: &Grid) -> impl Iterator<Item = u64> {
    Puzzle::new(*grid).map(|puzzle| of_twins(&puzzle)).into_iter().chain([of_position(grid)])
}

/// Shared by the grids that singles turn into the same position.
pub(super) fn of_position(grid: &Grid) -> u64 {
    of_form(&after_singles(grid))
}

/// Short enough for programs that read every JSON number as a float.
pub(super) fn short(digest: u64) -> u64 {
    digest >> 16
}
