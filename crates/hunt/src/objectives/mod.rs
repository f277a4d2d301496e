//! What a hunt can be after. Each objective is one file, with its [`Aim`].

mod bxb;
mod depth;
mod ed;
mod ep;
mod few_clues;
mod many_clues;
mod score;
mod se;

use std::ops::RangeInclusive;

use crate::guides::Guide;
use crate::leaderboard::Leader;
use crate::settings::Objective;

pub(crate) struct Aim {
    /// For the axis of a chart.
    #[cfg_attr(not(feature = "files"), allow(dead_code))]
    pub title: &'static str,
    pub value: fn(&Leader) -> f64,
    #[cfg_attr(not(feature = "files"), allow(dead_code))]
    pub decimals: usize,
    /// The bars that make sense.
    pub bars: RangeInclusive<f64>,
    /// The islands take these in turn.
    pub guides: &'static [&'static dyn Guide],
    /// They take this one instead, unless the shape or their inputs have no tridagon.
    pub by_tridagon: Option<&'static dyn Guide>,
}

impl Objective {
    pub(crate) fn aim(self) -> &'static Aim {
        match self {
            Objective::Score => &score::AIM,
            Objective::Se => &se::AIM,
            Objective::Depth => &depth::AIM,
            Objective::Ep => &ep::AIM,
            Objective::Ed => &ed::AIM,
            Objective::Bxb => &bxb::AIM,
            Objective::FewClues => &few_clues::AIM,
            Objective::ManyClues => &many_clues::AIM,
        }
    }

    pub(crate) fn value(self, find: &Leader) -> f64 {
        (self.aim().value)(find)
    }

    pub(crate) fn merit_of(self, find: &Leader) -> f64 {
        self.merit(self.value(find))
    }
}
