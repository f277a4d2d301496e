//! The crossings of a grid's lines, found one by one from a seed. Each is looked for where those
//! near it put it, so the lattice follows perspective and a curved page.

use std::collections::{BTreeSet, VecDeque};
use std::ops::RangeInclusive;

use super::ridge::{FARTHEST, Gauge};
use crate::point::{Frame, Point};

/// A column and a row of crossings.
pub(super) type Node = [i32; 2];

/// A weaker line may be noise.
const FAINTEST: f32 = 0.009;
/// A stronger line is no surer.
const CLEAR: f32 = 0.05;
/// What a crossing counts for in a fit that is to judge it.
const ALONE: f32 = 0.1;

#[derive(Clone, Copy)]
struct Crossing {
    node: Node,
    point: Point,
    weight: f32,
}

pub(super) struct Lattice<'a> {
    pub gauge: Gauge<'a>,
    crossings: Vec<Crossing>,
}

impl<'a> Lattice<'a> {
    /// From a seed that is `span` cells wide, if lines cross at its four corners.
    pub fn new(gauge: Gauge<'a>, seed: Frame, span: i32) -> Option<Lattice<'a>> {
        // The patch ends where its lines begin.
        let half = 0.5 + 0.07 / span as f32;
        let corner = |[x, y]: Node| Crossing {
            node: [x * span, y * span],
            point: seed.at((2 * x - 1) as f32 * half, (2 * y - 1) as f32 * half),
            weight: 1.0,
        };
        let crossings = [[0, 0], [1, 0], [0, 1], [1, 1]].map(corner).into();
        let mut lattice = Lattice { gauge, crossings };
        let found = lattice.crossings.iter().map(|old| lattice.look_for(old.node, FARTHEST));
        lattice.crossings = found.collect::<Option<_>>()?;
        Some(lattice)
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.crossings.iter().map(|crossing| crossing.node)
    }

    /// Tries the nodes next to those that are found, and steps over lines that are too faint.
    /// Returns how many it has tried.
    pub fn grow(&mut self, within: RangeInclusive<i32>) -> usize {
        let mut tried: BTreeSet<Node> = self.nodes().collect();
        let mut waiting: [VecDeque<Node>; 3] = Default::default();
        let mut spread = 0;
        loop {
            for Crossing { node: [x, y], .. } in &self.crossings[spread..] {
                for (far, queue) in (1..).zip(&mut waiting) {
                    queue.extend([[x + far, *y], [*x, y + far], [x - far, *y], [*x, y - far]]);
                }
            }
            spread = self.crossings.len();
            let Some(node) = waiting.iter_mut().find_map(VecDeque::pop_front) else {
                return tried.len();
            };
            if node.iter().all(|place| within.contains(place)) && tried.insert(node) {
                self.crossings.extend(self.look_for(node, FARTHEST - 1));
            }
        }
    }

    /// Keeps the 10 by 10 nodes from `first`, and looks for each again now that all others tell.
    pub fn settle(&mut self, first: Node) -> Option<()> {
        let nodes = || (0..100).map(move |at| [first[0] + at % 10, first[1] + at / 10]);
        self.crossings.retain(|crossing| nodes().any(|node| node == crossing.node));
        self.doubt_strays();
        for reach in [5, 3] {
            self.crossings = nodes().filter_map(|node| self.look_for(node, reach)).collect();
            self.doubt_strays();
        }
        // More than one line of them, so that they tell both directions.
        (self.crossings.len() > 10).then_some(())
    }

    /// A crossing counts for less the farther it is from where its neighbours put it.
    fn doubt_strays(&mut self) {
        let weighed = |crossing: &Crossing| {
            let [x, y] = self.fit(crossing.node, ALONE).steps_to(crossing.point);
            Crossing {
                weight: crossing.weight / (1.0 + 200.0 * (x * x + y * y)).powi(2),
                ..*crossing
            }
        };
        self.crossings = self.crossings.iter().map(weighed).collect();
    }

    fn look_for(&self, node: Node, reach: usize) -> Option<Crossing> {
        let frame = self.fit(node, ALONE);
        let ridge = |frame| {
            let ridge = self.gauge.crossing(frame, reach);
            (ridge.strength > FAINTEST).then_some(ridge)
        };
        let (row, column) = (ridge(frame)?, ridge(frame.transposed())?);
        let weight = (row.strength.min(column.strength) / CLEAR).min(1.0).powi(2);
        Some(Crossing { node, point: frame.at(column.offset, row.offset), weight })
    }

    pub fn frame(&self, node: Node) -> Frame {
        self.fit(node, 1.0)
    }

    /// The frame that fits the crossings best, where near ones count most, and that at `node` itself
    /// `own` times as much as a neighbour.
    fn fit(&self, node: Node, own: f32) -> Frame {
        let weighted = self.crossings.iter().map(|crossing| {
            let [x, y] = [0, 1].map(|axis| (crossing.node[axis] - node[axis]) as f32);
            let near =
                if crossing.node == node { own } else { (2.5 / (1.5 + x * x + y * y)).powi(3) };
            (Point { x, y }, crossing.point, crossing.weight * near)
        });
        let (mut total, mut steps, mut points) = (0.0, Point::default(), Point::default());
        for (step, point, weight) in weighted.clone() {
            (total, steps, points) =
                (total + weight, steps + step * weight, points + point * weight);
        }
        let (mean_step, mean_point) = (steps * (1.0 / total), points * (1.0 / total));
        let (mut xx, mut xy, mut yy) = (0.0, 0.0, 0.0);
        let (mut by_x, mut by_y) = (Point::default(), Point::default());
        for (step, point, weight) in weighted {
            let (Point { x, y }, way) = (step - mean_step, (point - mean_point) * (weight / total));
            let weight = weight / total;
            (xx, xy, yy) = (xx + weight * x * x, xy + weight * x * y, yy + weight * y * y);
            (by_x, by_y) = (by_x + way * x, by_y + way * y);
        }
        let inverse = 1.0 / (xx * yy - xy * xy);
        let (across, down) = ((by_x * yy - by_y * xy) * inverse, (by_y * xx - by_x * xy) * inverse);
        Frame { origin: mean_point - across * mean_step.x - down * mean_step.y, across, down }
    }
}
