//! Pearls: the highest rating up to the first placement. One level of trials fills none of their cells.

use super::{Aim, se};
use crate::guides::resistance::Resistance;

pub static AIM: Aim = Aim {
    title: "EP",
    value: |find| find.details.map_or(0.0, |details| details.ep.into()),
    decimals: 1,
    bars: *se::AIM.bars.start()..=*se::AIM.bars.end(),
    guides: &[&Resistance { cost_of_a_loss: |loss| loss.cells.sqrt() }],
    by_tridagon: None,
};
