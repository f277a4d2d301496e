//! Measures a line that runs across a frame, near its origin.

use crate::point::Frame;
use crate::pyramid::Level;

/// Steps to a cell.
const STEPS: f32 = 32.0;
/// A line is compared with what lies so many steps to either side.
const WIDTHS: [usize; 3] = [2, 4, 6];
/// How many steps it may be from where it is expected.
pub(super) const FARTHEST: usize = 7;
const MIDDLE: usize = FARTHEST + WIDTHS[2];

/// Where an edge is cut, in three parts, and the most that one part counts for.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Cuts {
    places: [[f32; 2]; 3],
    loudest: f32,
}

impl Cuts {
    /// They stay on a line that bends, and clear of usual digits.
    pub const NEAR: Cuts = Cuts { places: [[0.12, 0.17], [0.21, 0.26], [0.3, 0.35]], loudest: 1.0 };
    /// They pass between pencil marks, and a dark digit in one part loses to a faint line in all.
    pub const SPREAD: Cuts =
        Cuts { places: [[0.12, 0.18], [0.31, 0.39], [0.62, 0.7]], loudest: 0.03 };
}

/// Beside their background.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lines {
    Dark,
    Light,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Ridge {
    /// In cells, down from the origin.
    pub offset: f32,
    /// The share of the light that the line takes.
    pub strength: f32,
}

/// Where and how lines are measured.
#[derive(Clone, Copy)]
pub(super) struct Gauge<'a> {
    pub level: &'a Level,
    pub lines: Lines,
    pub cuts: Cuts,
}

impl Gauge<'_> {
    /// The line through a crossing, within `reach` steps. Of two, a near one counts for more.
    pub fn crossing(&self, frame: Frame, reach: usize) -> Ridge {
        let Cuts { places, loudest } = self.cuts;
        let mut votes = [0.0; 2 * FARTHEST + 1];
        for part in places.into_iter().flat_map(|[a, b]| [[a, b], [-a, -b]]) {
            for (vote, strength) in votes.iter_mut().zip(self.strengths(frame, part, reach)) {
                *vote += strength / (1.0 + strength.abs() / loudest) / 6.0;
            }
        }
        let ridge = |step: usize| Ridge {
            offset: (step as f32 - FARTHEST as f32) / STEPS,
            strength: votes[step] / (1.0 - votes[step].abs() / loudest),
        };
        let worth = |ridge: &Ridge| ridge.strength * (1.0 - 2.5 * ridge.offset.abs());
        let ridges = (FARTHEST - reach..=FARTHEST + reach).map(ridge);
        ridges.max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or_default()
    }

    /// The strength of the weakest part of the edge that leads across from the origin.
    pub fn edge(&self, frame: Frame) -> f32 {
        let strength = |part| self.strengths(frame, part, 2).into_iter().fold(0.0, f32::max);
        let is_inside = self.level.contains(frame.at(0.5, 0.0));
        if is_inside {
            Cuts::SPREAD.places.into_iter().map(strength).fold(1.0, f32::min)
        } else {
            0.0
        }
    }

    /// Of a line at each step within `reach` of the middle one.
    fn strengths(&self, frame: Frame, cuts: [f32; 2], reach: usize) -> [f32; 2 * FARTHEST + 1] {
        let mut light = [0.0; 2 * MIDDLE + 1];
        let needed = FARTHEST - reach..=MIDDLE + reach + WIDTHS[2];
        for (step, light) in needed.clone().zip(&mut light[needed]) {
            let down = (step as f32 - MIDDLE as f32) / STEPS;
            let [a, b] = cuts.map(|across| self.level.light(frame.at(across, down)));
            *light = if self.lines == Lines::Dark { (a + b) / 2.0 } else { 1.0 - (a + b) / 2.0 };
        }
        std::array::from_fn(|step| {
            let at = step + WIDTHS[2];
            let depth = |width: usize| {
                let ground = light[at - width].min(light[at + width]);
                (ground - light[at]) / ground.max(0.15)
            };
            if step.abs_diff(FARTHEST) > reach {
                0.0
            } else {
                WIDTHS.map(depth).iter().sum::<f32>() / 3.0
            }
        })
    }
}
