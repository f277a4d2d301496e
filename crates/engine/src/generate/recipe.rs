//! What to generate.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};

use super::pattern::CluePattern;
use crate::board::Symmetry;
use crate::classic::{self, PER_MINUTE};
use crate::rules::Kind;
use crate::scales::{Level, Pace, Se, Stars, Technique};

pub(super) const ANY_CLUES: RangeInclusive<usize> = 0..=81;

/// A seed and the kind of puzzle wanted. It stands for one endless series of puzzles, which is the
/// same in every release and on every machine.
///
/// It is stored by the names of its methods, and only `seed` has to be there:
///
/// ```
/// use ninefold::{Level, Recipe};
///
/// let json = r#"{"seed": "7", "level": "hard", "clues": {"start": 24, "end": 26}}"#;
/// assert_eq!(serde_json::from_str::<Recipe>(json)?, Recipe::new("7").level(Level::Hard).clues(24..=26));
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    #[doc(hidden)]
    pub seed: String,
    #[serde(default = "default_level")]
    #[doc(hidden)]
    pub level: Option<Level>,
    #[doc(hidden)]
    pub se: Option<RangeInclusive<Se>>,
    #[serde(default)]
    #[doc(hidden)]
    pub symmetry: Symmetry,
    #[serde(default = "any_clues", deserialize_with = "clues_up_to_81")]
    pub(super) clues: RangeInclusive<usize>,
    #[serde(default)]
    #[doc(hidden)]
    pub spread: bool,
    #[doc(hidden)]
    pub technique: Option<Technique>,
    #[doc(hidden)]
    pub minutes: Option<RangeInclusive<Hundredths>>,
    #[doc(hidden)]
    pub pattern: Option<CluePattern>,
    #[serde(default)]
    #[doc(hidden)]
    pub kind: Kind,
    #[doc(hidden)]
    pub stars: Option<Stars>,
    #[serde(default)]
    #[doc(hidden)]
    pub pace: Pace,
    /// The methods for `technique` and `minutes` set this. Without it, as in what was stored before
    /// there were stars, a lesson may have an easier way, and the minutes are those of the search alone.
    #[serde(default)]
    #[doc(hidden)]
    pub is_revised: bool,
}

/// Of a minute. An id has to say exactly what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
#[doc(hidden)]
pub struct Hundredths(u32);

impl From<f64> for Hundredths {
    fn from(minutes: f64) -> Hundredths {
        const LONGER_THAN_ANY: f64 = 999.0;
        Hundredths((minutes.min(LONGER_THAN_ANY) * 100.0).round() as u32)
    }
}

impl From<Hundredths> for f64 {
    fn from(Hundredths(count): Hundredths) -> f64 {
        f64::from(count) / 100.0
    }
}

fn default_level() -> Option<Level> {
    Some(Level::Medium)
}

fn any_clues() -> RangeInclusive<usize> {
    ANY_CLUES
}

fn clues_up_to_81<'de, D: Deserializer<'de>>(from: D) -> Result<RangeInclusive<usize>, D::Error> {
    Ok(Recipe::new("").clues(Deserialize::deserialize(from)?).clues)
}

impl Recipe {
    /// Medium puzzles with the symmetry of a half turn. The seed is any text.
    pub fn new(seed: impl Into<String>) -> Recipe {
        let (level, symmetry) = (default_level(), Symmetry::default());
        Recipe {
            seed: seed.into(),
            level,
            se: None,
            symmetry,
            clues: ANY_CLUES,
            spread: false,
            technique: None,
            minutes: None,
            pattern: None,
            kind: Kind::CLASSIC,
            stars: None,
            pace: Pace::default(),
            is_revised: false,
        }
    }

    /// Sets the size and the rules.
    pub fn kind(self, kind: Kind) -> Recipe {
        Recipe { kind, ..self }
    }

    /// Sets the level. `None` takes puzzles of any level that have no clue to spare.
    pub fn level(self, level: impl Into<Option<Level>>) -> Recipe {
        Recipe { level: level.into(), ..self }
    }

    /// Sets the grade, with which no level applies. The clues of such puzzles are spread with care.
    pub fn stars(self, stars: Stars) -> Recipe {
        Recipe { stars: Some(stars), level: None, ..self }
    }

    /// Limits the Sudoku Explainer rating. The level applies as well, unless it is set to `None`.
    pub fn se(self, ratings: RangeInclusive<Se>) -> Recipe {
        Recipe { se: Some(ratings), ..self }
    }

    /// Sets the symmetry of the clues.
    pub fn symmetry(self, symmetry: Symmetry) -> Recipe {
        Recipe { symmetry, ..self }
    }

    /// Limits the number of clues.
    pub fn clues(self, clues: RangeInclusive<usize>) -> Recipe {
        Recipe { clues: *clues.start()..=*clues.end().min(&81), ..self }
    }

    /// Gives each number of [`clues`](Self::clues) the same share, where otherwise most puzzles have
    /// the fewest.
    pub fn spread(self, spread: bool) -> Recipe {
        Recipe { spread, ..self }
    }

    /// Makes lessons in one of [`Technique::lessons`]: a base solves the puzzle with it, and all the
    /// techniques before it do not. The base is singles for the techniques of level hard, and that level for the others.
    ///
    /// ```
    /// use ninefold::{Level, Recipe, Technique, level};
    ///
    /// let id = Recipe::new("7").level(None).technique(Technique::XyWing).minutes(8.0..=12.0).id(1);
    /// assert_eq!(id.to_string(), "7:any+needs-xy-wing+takes8-12:1");
    /// assert_eq!(level(&id.puzzle()?), Level::Expert);
    /// # Ok::<(), ninefold::GenerateError>(())
    /// ```
    pub fn technique(self, technique: Technique) -> Recipe {
        Recipe { technique: Some(technique), is_revised: true, ..self }
    }

    /// Limits the solving time. The ends are rounded to two decimals. As with a rating, a technique
    /// and a pattern, the level applies as well unless it is set to `None`.
    pub fn minutes(self, minutes: RangeInclusive<f64>) -> Recipe {
        let minutes = Some((*minutes.start()).into()..=(*minutes.end()).into());
        Recipe { minutes, is_revised: true, ..self }
    }

    /// Says whose [`minutes`](Self::minutes) are meant.
    pub fn pace(self, pace: Pace) -> Recipe {
        Recipe { pace, ..self }
    }

    /// With the technique and the minutes as they were meant before there were stars.
    #[doc(hidden)]
    pub fn unrevised(self) -> Recipe {
        Recipe { is_revised: false, ..self }
    }

    /// Puts the clues on exactly these cells. They need to have the symmetry, unless that is none.
    pub fn pattern(self, pattern: CluePattern) -> Recipe {
        Recipe { pattern: Some(pattern), ..self }
    }

    /// The numbers of clues, if they are limited.
    #[doc(hidden)]
    pub fn clue_range(&self) -> Option<RangeInclusive<usize>> {
        (self.clues != ANY_CLUES).then(|| self.clues.clone())
    }

    /// What it asks for that only the classic game has.
    pub(crate) fn classic_option(&self) -> Option<&'static str> {
        let options = [
            (self.se.is_some(), "SE ratings"),
            (self.minutes.is_some(), "solving times"),
            (self.technique.is_some(), "lessons"),
            (self.pattern.is_some(), "patterns of clues"),
            (self.spread, "spread numbers of clues"),
        ];
        options.into_iter().find_map(|(is_set, name)| is_set.then_some(name))
    }

    /// The solving times, in hundredths of a second.
    pub(super) fn times(&self) -> Option<RangeInclusive<u32>> {
        let time = |hundredths: &Hundredths| hundredths.0 * (PER_MINUTE / 100);
        self.minutes.as_ref().map(|range| time(range.start())..=time(range.end()))
    }

    /// What those are compared with.
    pub(super) fn times_of(&self, positions: &[classic::Position]) -> Vec<u32> {
        match self.is_revised {
            true => classic::efforts(positions).iter().map(|own| own.time(self.pace)).collect(),
            false => classic::search_times(positions),
        }
    }

    pub(super) fn is_for_last_cells(&self) -> bool {
        self.se.as_ref().is_some_and(|range| *range.end() < Technique::BoxSingle.base())
    }
}
