//! The most clues of which none can be spared.

use engine::Random;

use super::Aim;
use crate::guides::clues::Clues;
use crate::guides::{Found, Parent};
use crate::moves::{self, Shape};
use crate::settings::Objective;

pub static AIM: Aim = Aim {
    title: "Clues",
    value: |find| find.puzzle.clues() as f64,
    decimals: 0,
    bars: 0.0..=moves::MOST_CLUES as f64,
    guides: &[&Clues { objective: Objective::ManyClues, neighbours }],
    by_tridagon: None,
};

fn neighbours(parents: &[Parent], _: Shape, random: &mut Random) -> Found {
    moves::no_smaller_neighbours(parents, random)
}
