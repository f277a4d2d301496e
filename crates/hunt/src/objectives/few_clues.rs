//! The fewest clues. A {-1+1} move often leaves a clue to spare, which makes it a {-2+1} move.

use engine::Random;
use engine::classic::Puzzle;

use super::Aim;
use crate::guides::clues::Clues;
use crate::guides::{Found, Parent};
use crate::moves::Shape;
use crate::settings::Objective;

pub static AIM: Aim = Aim {
    title: "Clues",
    value: |find| find.puzzle.clues() as f64,
    decimals: 0,
    bars: Puzzle::FEWEST_CLUES as f64..=81.0,
    guides: &[&Clues { objective: Objective::FewClues, neighbours }],
    by_tridagon: None,
};

fn neighbours(parents: &[Parent], shape: Shape, random: &mut Random) -> Found {
    shape.neighbours(parents, 0, random)
}
