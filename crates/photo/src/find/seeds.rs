//! Patches of background with four corners. Each may be a cell or a box.

use std::ops::{Add, Range, RangeInclusive};

use super::ridge::Lines;
use crate::point::{Frame, Point};
use crate::pyramid::Level;

/// In pixels of the level. Larger patches turn up on the next.
const SIDES: RangeInclusive<f32> = 9.0..=44.0;
/// A pixel is compared with those that are at most this far away.
const REACH: usize = 5;

/// Pixels of background in one row, and a run of the same patch that is no later.
struct Run {
    row: u32,
    start: u32,
    end: u32,
    parent: u32,
}

/// Each seed has the middle and the sides of its patch.
pub(super) fn seeds(level: &Level, lines: Lines) -> Vec<Frame> {
    let mut runs = runs(level, lines);
    let mut pixels = vec![0; runs.len()];
    for at in 0..runs.len() {
        runs[at].parent = runs[runs[at].parent as usize].parent;
        pixels[runs[at].parent as usize] += runs[at].end - runs[at].start;
    }
    let areas = SIDES.start().powi(2) * 0.6..=SIDES.end().powi(2);
    runs.retain(|run| areas.contains(&(pixels[run.parent as usize] as f32)));
    runs.sort_by_key(|run| run.parent);
    let patches = runs.chunk_by(|a, b| a.parent == b.parent);
    patches.filter_map(|patch| corners(patch, level.scale)).collect()
}

fn runs(level: &Level, lines: Lines) -> Vec<Run> {
    let Level { width, height, .. } = *level;
    let flip = if lines == Lines::Dark { 0 } else { u8::MAX };
    let row = |y: usize| &level.values[y.min(height - 1) * width..][..width];
    let mut columns = vec![0u16; width];
    for y in 0..=2 * REACH {
        let values = row(y.saturating_sub(REACH + 1));
        columns.iter_mut().zip(values).for_each(|(sum, value)| *sum += u16::from(value ^ flip));
    }
    let (mut runs, mut above) = (Vec::new(), 0..0);
    let (mut sums, mut is_ground) = (vec![0u16; width], vec![false; width]);
    for y in 0..height {
        let (new, old) = (row(y + REACH), row(y.saturating_sub(REACH + 1)));
        for ((sum, new), old) in columns.iter_mut().zip(new).zip(old) {
            *sum = *sum + u16::from(new ^ flip) - u16::from(old ^ flip);
        }
        sums.fill(0);
        for shift in 0..(2 * REACH + 1).min(width) {
            let inner = sums.iter_mut().skip(REACH);
            inner.zip(&columns[shift..]).for_each(|(sum, column)| *sum += column);
        }
        // Ink is darker than its surroundings by 1/64.
        for ((is_ground, value), sum) in is_ground.iter_mut().zip(row(y)).zip(&sums) {
            *is_ground = u16::from(value ^ flip) * (2 * REACH as u16 + 1).pow(2) >= sum - sum / 64;
        }
        let (first, mut start) = (runs.len(), 0);
        for stretch in is_ground.chunk_by(|a, b| a == b) {
            let end = start + stretch.len() as u32;
            if stretch[0] {
                runs.push(Run { row: y as u32, start, end, parent: runs.len() as u32 });
                join_the_last(&mut runs, &mut above);
            }
            start = end;
        }
        above = first..runs.len();
    }
    runs
}

/// Joins it to the runs `above` that it touches, and drops from those what no later run can touch.
fn join_the_last(runs: &mut [Run], above: &mut Range<usize>) {
    let last = runs.len() - 1;
    for other in above.clone() {
        if runs[other].start >= runs[last].end {
            break;
        } else if runs[other].end <= runs[last].start {
            above.start = other + 1;
        } else {
            let (a, b) = (root(runs, other), root(runs, last));
            runs[a.max(b)].parent = a.min(b) as u32;
        }
    }
}

fn root(runs: &mut [Run], mut at: usize) -> usize {
    while runs[at].parent as usize != at {
        runs[at].parent = runs[runs[at].parent as usize].parent;
        at = runs[at].parent as usize;
    }
    at
}

/// If the patch is nearly a parallelogram, and that is not far from a square.
fn corners(patch: &[Run], scale: f32) -> Option<Frame> {
    let end = |x: u32, y: u32| Point { x: x as f32, y: y as f32 + 0.5 };
    let rim = || patch.iter().flat_map(|run| [end(run.start, run.row), end(run.end, run.row)]);
    let most = |measure: &dyn Fn(Point) -> f32| {
        rim().map(|point| (measure(point), point)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    };
    let middle = rim().fold(Point::default(), Point::add) * (0.5 / patch.len() as f32);
    let a = most(&|point| (point - middle).length())?;
    let c = most(&|point| (point - a).length())?;
    let (b, d) = (most(&|point| point.cross(c - a))?, most(&|point| (c - a).cross(point))?);
    let frame = Frame::within([a, b, c, d]);
    let (side, sides) = (frame.side(), [frame.across.length(), frame.down.length()]);
    let pixels = patch.iter().map(|run| run.end - run.start).sum::<u32>() as f32;
    let is_seed = SIDES.contains(&side)
        && sides.iter().all(|length| (0.7..1.45).contains(&(length / side)))
        && (a - b + c - d).length() < 0.3 * side
        && (0.55..1.35).contains(&(pixels / side / side));
    is_seed.then(|| Frame::within([a, b, c, d].map(|corner| corner * (1.0 / scale))))
}
