//! Diamonds: the highest rating of the first step. One level of trials removes none of their candidates.

use super::{Aim, se};
use crate::guides::resistance::Resistance;

pub static AIM: Aim = Aim {
    title: "ED",
    value: |find| find.details.map_or(0.0, |details| details.ed.into()),
    decimals: 1,
    bars: *se::AIM.bars.start()..=*se::AIM.bars.end(),
    guides: &[&Resistance { cost_of_a_loss: |loss| 0.8 * loss.candidates.sqrt() }],
    by_tridagon: None,
};
