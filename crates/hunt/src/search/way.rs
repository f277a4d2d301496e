//! Which of its objective's guides a climb goes by, and where it starts.

use engine::Random;
use engine::classic::Puzzle;
use serde::{Deserialize, Serialize};

use crate::guides::{Guide, tridagon};
use crate::moves::Shape;
use crate::record::Record;
use crate::settings::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) enum Way {
    /// That of the island with this number.
    Plain(usize),
    ByTridagon,
}

impl Default for Way {
    fn default() -> Way {
        Way::Plain(0)
    }
}

fn can_use_tridagons(settings: &Settings) -> bool {
    settings.objective.aim().by_tridagon.is_some() && settings.shape() == Shape::Free
}

pub(super) fn is_for_tridagon(puzzle: &Puzzle, settings: &Settings) -> bool {
    can_use_tridagons(settings) && tridagon::is_promising(puzzle)
}

impl Way {
    pub fn for_fresh_start(island: usize, settings: &Settings) -> Way {
        if can_use_tridagons(settings) { Way::ByTridagon } else { Way::Plain(island) }
    }

    /// Half the islands take the inputs that have no tridagon.
    pub fn for_inputs(island: usize, settings: &Settings) -> Way {
        if island.is_multiple_of(2) {
            Way::Plain(island)
        } else {
            Way::for_fresh_start(island, settings)
        }
    }

    pub fn guide(self, settings: &Settings) -> &'static dyn Guide {
        let aim = settings.objective.aim();
        match self {
            Way::Plain(island) => aim.guides[island % aim.guides.len()],
            Way::ByTridagon => aim.by_tridagon.unwrap_or(aim.guides[0]),
        }
    }
}

/// Now and then a climb starts beside a find, and mostly so if the user gave puzzles.
pub(super) fn leader_to_follow(
    record: &Record,
    island: usize,
    random: &mut Random,
) -> Option<(Puzzle, Way)> {
    let (settings, finds) = (&record.settings, record.finds());
    let in_sixteen = match settings.inputs {
        Some(_) => 14,
        None if settings.shape() == Shape::Free => 2,
        None => 8,
    };
    if finds.is_empty() || random.below(16) >= in_sixteen {
        return None;
    }
    let best = &finds[..=random.below(finds.len())];
    let leader = Puzzle::new(random.pick(best).puzzle)?;
    match Way::for_fresh_start(island, settings) {
        _ if is_for_tridagon(&leader, settings) => Some((leader, Way::ByTridagon)),
        Way::ByTridagon => settings.inputs.map(|_| (leader, Way::Plain(island))),
        way => Some((leader, way)),
    }
}
