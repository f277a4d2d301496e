//! Which cells of a lattice are a grid.

use std::array;
use std::collections::BTreeMap;

use super::lattice::{Lattice, Node};
use crate::numbers::quantile;
use crate::point::Frame;

/// An edge of this strength counts in full.
const CLEAR: f32 = 0.022;

/// The strength of the line from each node to the next one across, and to the next one down.
pub(super) struct Edges(BTreeMap<Node, (Frame, [f32; 2])>);

/// A square of cells.
pub(super) struct Window {
    pub first: Node,
    /// The share of its edges that show.
    pub seen: f32,
}

impl Edges {
    /// Those among the crossings, and up to `margin` cells around them.
    pub fn of(lattice: &Lattice<'_>, margin: i32) -> Edges {
        let span = |axis: usize| {
            let places = || lattice.nodes().map(|node| node[axis]);
            places().min().unwrap_or(0) - margin..=places().max().unwrap_or(0) + margin
        };
        let (columns, rows) = (span(0), span(1));
        let nodes = rows.flat_map(|y| columns.clone().map(move |x| [x, y]));
        let edges = nodes.map(|node| {
            let frame = lattice.frame(node);
            (node, (frame, [frame, frame.transposed()].map(|frame| lattice.gauge.edge(frame))))
        });
        Edges(edges.collect())
    }

    /// The edge along `axis` that is so many cells along and aside from `first`.
    fn at(&self, mut first: Node, axis: usize, along: i32, aside: i32) -> f32 {
        first[axis] += along;
        first[1 - axis] += aside;
        self.0.get(&first).map_or(0.0, |(_, edges)| edges[axis])
    }

    fn within(&self, first: Node, side: i32) -> impl Iterator<Item = f32> {
        (0..side * (side + 1))
            .flat_map(move |at| [0, 1].map(|axis| self.at(first, axis, at % side, at / side)))
    }

    fn window(&self, first: Node, side: i32) -> Window {
        let seen = self.within(first, side).map(|strength| (strength / CLEAR).clamp(0.0, 1.0));
        Window { first, seen: seen.sum::<f32>() / (2 * side * (side + 1)) as f32 }
    }

    /// Of those with this side that have the seed's cell.
    pub fn best_window(&self, side: i32) -> Option<Window> {
        let windows = (0..side * side).map(|at| self.window([-(at % side), -(at / side)], side));
        windows.max_by(|a, b| a.seen.total_cmp(&b.seen))
    }

    /// For each side of the 9x9 from `first`, whether four lines in a row lead on to these depths.
    /// A depth of 0 is the last cell within it.
    fn lead_on(&self, first: Node, depths: &[i32]) -> [bool; 4] {
        let least = (0.6 * quantile(self.within(first, 9), 0.3)).max(0.7 * CLEAR);
        [(0, 0, -1), (0, 8, 1), (1, 0, -1), (1, 8, 1)].map(|(axis, last, outward)| {
            let is_long: [bool; 10] = array::from_fn(|line| {
                let at = |depth| self.at(first, axis, last + outward * depth, line as i32);
                depths.iter().all(|depth| at(depth) > least)
            });
            is_long.windows(4).any(|lines| !lines.contains(&false))
        })
    }

    /// Whether it is part of a larger grid, such as a 16x16, a samurai or a crossword.
    pub fn go_beyond(&self, first: Node) -> bool {
        self.lead_on(first, &[1, 2]).contains(&true)
    }

    /// Whether it has a row and a column too few, or too many.
    pub fn are_one_off(&self, first: Node) -> bool {
        let on_both_axes =
            |[left, right, top, bottom]: [bool; 4]| (left || right) && (top || bottom);
        on_both_axes(self.lead_on(first, &[0]).map(|leads_on| !leads_on))
            || on_both_axes(self.lead_on(first, &[1]))
    }

    /// The cells that show all round, each by its first corner.
    pub fn cells(&self) -> impl Iterator<Item = (Node, Frame)> {
        let cells = self.0.iter().map(|(&node, &(frame, _))| (node, frame));
        cells.filter(|&(node, _)| self.window(node, 1).seen > 0.9)
    }
}
