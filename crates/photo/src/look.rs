//! The cells of a grid, as the network sees them from one side.

use engine::classic::Puzzle;

use crate::mesh::Mesh;
use crate::network::Seen;
use crate::numbers::quantile;
use crate::pyramid::Pyramid;
use crate::tiles::Tiles;

/// So many of the darkest cells say which way is up.
const WITNESSES: usize = 20;
/// With a smaller lead in the logarithm of the odds, a look from the next side decides.
const CLEAR_LEAD: f32 = 15.0;

pub(crate) struct Look {
    pub mesh: Mesh,
    pub tiles: Tiles,
    pub seen: Vec<Seen>,
}

impl Look {
    /// From the side on which its digits stand.
    pub fn upright(pyramid: &Pyramid, mesh: Mesh) -> Look {
        let tiles = Tiles::cut(pyramid, &mesh);
        let mut cells: Vec<usize> = (0..81).collect();
        cells.sort_by(|&a, &b| tiles.tiles[b].peak.total_cmp(&tiles.tiles[a].peak));
        let seen: Vec<Seen> =
            cells[..WITNESSES].iter().map(|&cell| Seen::in_tile(&tiles.input(cell))).collect();
        let odds =
            |turns: usize| seen.iter().map(|seen| (seen.turns[turns] + 0.02).ln()).sum::<f32>();
        let mut sides = [0, 1, 2, 3];
        sides.sort_by(|&a, &b| odds(b).total_cmp(&odds(a)));
        let turned = |turns: usize| {
            let mesh = (0..turns).fold(mesh.clone(), |mesh, _| mesh.turned());
            Look::at(Tiles::cut(pyramid, &mesh), mesh)
        };
        let first = if sides[0] == 0 { Look::at(tiles, mesh.clone()) } else { turned(sides[0]) };
        if odds(sides[0]) > odds(sides[1]) + CLEAR_LEAD {
            return first;
        }
        let second = turned(sides[1]);
        if second.clarity() > first.clarity() { second } else { first }
    }

    fn at(mut tiles: Tiles, mesh: Mesh) -> Look {
        let see = |tiles: &Tiles| -> Vec<Seen> {
            (0..81).map(|cell| Seen::in_tile(&tiles.input(cell))).collect()
        };
        let mut seen = see(&tiles);
        // The network expects the print to set the contrast, and a pen may be much darker.
        let mut printed: Vec<usize> =
            (0..81).filter(|&cell| seen[cell].has_digit() && seen[cell].hand < 0.0).collect();
        printed.sort_by(|&a, &b| seen[a].hand.total_cmp(&seen[b].hand));
        let peaks = printed.iter().take(Puzzle::FEWEST_CLUES).map(|&cell| tiles.tiles[cell].peak);
        let contrast = quantile(peaks, 0.7);
        if printed.len() >= 9 && contrast < 0.7 * tiles.contrast {
            tiles.contrast = contrast;
            seen = see(&tiles);
        }
        Look { mesh, tiles, seen }
    }

    fn clarity(&self) -> f32 {
        self.seen
            .iter()
            .map(|seen| {
                seen.digits[usize::from(seen.digit())].max(0.01).ln()
                    + (seen.turns[0] + 0.02).ln() * f32::from(seen.has_digit())
            })
            .sum()
    }
}
