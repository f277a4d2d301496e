//! Finds the grids in a picture.
//!
//! ```text
//!   seeds: patches with four corners --> lattice: the crossings around one --> window: 9x9 of its cells
//! ```

mod lattice;
mod ridge;
mod seeds;
mod window;

use crate::mesh::Mesh;
use crate::point::{Frame, Point};
use crate::pyramid::Pyramid;
use lattice::{Lattice, Node};
use ridge::{Cuts, Gauge, Lines};
use window::{Edges, Window};

/// Larger levels are not searched for seeds.
const MOST_PIXELS: usize = 4_500_000;
/// The search ends after so many crossings, whatever else the picture has.
const MOST_CROSSINGS: usize = 30_000;
/// Lines are measured where a cell is at least so many pixels wide.
const CELL_PIXELS: f32 = 20.0;
/// In pixels of the picture. No digit can be read in a smaller cell.
const SMALLEST_CELL: f32 = 10.0;
/// A lattice covers any grid of its seed, and two more cells that show whether that ends.
const REACH: i32 = 10;
/// With a smaller share of its edges, a window is no grid.
const LEAST_SEEN: f32 = 0.55;
/// From this share on, it is surely one.
const SURELY_SEEN: f32 = 0.8;
/// Below this one, other seeds within it may lead to a better mesh.
const WHOLLY_SEEN: f32 = 0.97;

pub(crate) struct Found {
    pub mesh: Mesh,
    /// Otherwise it may be a column of text, or a grid of another size.
    pub is_sure: bool,
    seen: f32,
}

#[derive(Default)]
struct Search {
    found: Vec<Found>,
    /// The middles and sides of cells that are not worth another try.
    spent: Vec<(Point, f32, Lines)>,
    crossings: usize,
}

pub(crate) fn grids(pyramid: &Pyramid) -> Vec<Found> {
    let mut seeds = Vec::new();
    for lines in [Lines::Dark, Lines::Light] {
        for level in pyramid.levels.iter().rev().filter(|level| level.values.len() <= MOST_PIXELS) {
            seeds.extend(seeds::seeds(level, lines).into_iter().map(|seed| (seed, lines)));
        }
    }
    let mut search = Search::default();
    // Where the thin lines are faint, only boxes are seeds.
    for (span, cuts) in [(1, Cuts::NEAR), (1, Cuts::SPREAD), (3, Cuts::SPREAD)] {
        search.spent.clear();
        for &(seed, lines) in &seeds {
            let level = pyramid.level_for(seed.side() / span as f32, CELL_PIXELS);
            search.follow(seed, span, Gauge { level, lines, cuts });
        }
    }
    search.found.sort_by(|a, b| b.seen.total_cmp(&a.seen));
    search.found.into_iter().fold(Vec::new(), |mut kept: Vec<Found>, found| {
        let is_apart =
            |other: &Found| !other.mesh.overlaps(&found.mesh) && !found.mesh.overlaps(&other.mesh);
        if kept.iter().all(is_apart) {
            kept.push(found);
        }
        kept
    })
}

impl Search {
    fn follow(&mut self, seed: Frame, span: i32, gauge: Gauge<'_>) -> Option<()> {
        let (side, lines) = (seed.side() / span as f32, gauge.lines);
        if side < SMALLEST_CELL
            || self.crossings > MOST_CROSSINGS
            || self.has_been_at(seed.origin, side, lines)
        {
            return None;
        }
        self.crossings += 1;
        let mut lattice = Lattice::new(gauge, seed, span)?;
        // Most seeds are the insides of letters, and their neighbours give them away.
        self.crossings += lattice.grow(if span == 1 { -1..=2 } else { 0..=span });
        let (side, least) = if span == 1 { (2, 0.85) } else { (span, 0.6) };
        Edges::of(&lattice, 0).best_window(side).filter(|window| window.seen > least)?;

        self.crossings += lattice.grow(-REACH..=REACH + 1);
        let edges = Edges::of(&lattice, 1);
        let Window { first: [left, top], seen } = edges.best_window(9)?;
        let is_larger = seen >= SURELY_SEEN && edges.go_beyond([left, top]);
        // A lattice may go astray far from its seed, so seeds there get their own try.
        let is_near = |node: Node| node.iter().all(|place| place.abs() <= 3);
        let spent = edges.cells().filter(|&(node, _)| is_larger || is_near(node));
        self.spent.extend(spent.map(|(_, cell)| (cell.at(0.5, 0.5), cell.side(), lines)));
        if is_larger || seen < LEAST_SEEN {
            return None;
        }
        lattice.settle([left, top])?;
        let mesh = Mesh::new(|x, y| lattice.frame([left + x as i32, top + y as i32]).origin);
        let is_sure = seen >= SURELY_SEEN && !edges.are_one_off([left, top]);
        self.found.push(Found { mesh, is_sure, seen });
        Some(())
    }

    fn has_been_at(&self, point: Point, side: f32, lines: Lines) -> bool {
        let is_alike = |&(middle, other, kind): &(Point, f32, Lines)| {
            kind == lines
                && (middle - point).length() < 0.2 * other
                && (0.65..1.15).contains(&(side / other))
        };
        self.found.iter().any(|found| found.seen > WHOLLY_SEEN && found.mesh.contains(point))
            || self.spent.iter().any(is_alike)
    }
}
