//! Knowing a samurai, so that its five grids do not pass for five puzzles.

use engine::Grid;

use super::cells::Parsed;

pub(super) const GRIDS: usize = 5;
/// With fewer in the shared boxes, five grids may fit together by chance.
const FEWEST_SHARED_CLUES: usize = 4;

/// The cells of a corner's box. Corners count from 0 in reading order, so 3 - n is opposite n.
fn corner(grid: &Grid, n: usize) -> [u8; 9] {
    std::array::from_fn(|cell| grid.values()[(n / 2 * 6 + cell / 3) * 9 + n % 2 * 6 + cell % 3])
}

/// Whether one of the grids shares each of its corners with another, and some need that to be proper.
pub(super) fn is_made_of(grids: &[&Grid]) -> bool {
    let is_the_centre = |centre: usize| {
        let mut others: Vec<usize> = (0..grids.len()).filter(|&n| n != centre).collect();
        let mut corners: Vec<(usize, [u8; 9])> =
            (0..4).map(|n| (n, corner(grids[centre], n))).collect();
        // An empty box fits many grids, so it chooses last.
        corners.sort_by_key(|(_, cells)| *cells == [0; 9]);
        let clues = corners.iter().flat_map(|(_, cells)| cells).filter(|&&cell| cell != 0).count();
        let is_shared = |(n, cells): (usize, [u8; 9])| {
            let at = others.iter().position(|&other| corner(grids[other], 3 - n) == cells);
            at.map(|at| others.swap_remove(at)).is_some()
        };
        clues >= FEWEST_SHARED_CLUES && corners.into_iter().all(is_shared)
    };
    (0..grids.len()).any(is_the_centre)
        && !grids.iter().all(|&grid| Parsed::from(grid.clone()).is_proper())
}
