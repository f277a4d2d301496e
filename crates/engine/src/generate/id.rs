//! The id that names one puzzle of a recipe.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::pattern::CluePattern;
use super::recipe::{ANY_CLUES, Recipe};
use crate::board::Symmetry;
use crate::names::{Named, serde_as_text};
use crate::random::Random;
use crate::scales::{Level, Pace, Technique};

impl Recipe {
    /// The first draws of the series.
    pub(crate) fn random(&self) -> Random {
        Random::new(&self.seed, &format!("generate {}", self.options()))
    }

    /// The id of puzzle `number` of the series.
    pub fn id(&self, number: u64) -> PuzzleId {
        PuzzleId { recipe: self.clone(), number }
    }

    /// The middle part of an id. It also keys the random draws, so it can never change.
    fn options(&self) -> String {
        let mut text = match self.stars {
            Some(stars) => format!("stars{stars}"),
            None => self.level.map_or("any", Level::name).into(),
        };
        if self.kind.size() != 9 {
            text += &format!("+{0}x{0}", self.kind.size());
        }
        text.extend(self.kind.rules().map(|rule| format!("+{rule}")));
        if self.symmetry != Symmetry::Rotate {
            text += &format!("+{}", self.symmetry);
        }
        if self.clues != ANY_CLUES {
            text += &format!("+clues{}-{}", self.clues.start(), self.clues.end());
        }
        if let Some(se) = &self.se {
            text += &format!("+se{}-{}", se.start(), se.end());
        }
        if self.spread {
            text += "+spread";
        }
        let [needs, takes] = if self.is_revised { ["needs-", "takes"] } else { ["", "minutes"] };
        if let Some(technique) = self.technique {
            text += &format!("+{needs}{}", technique.slug());
        }
        if let Some(range) = &self.minutes {
            text += &format!("+{takes}{}-{}", f64::from(*range.start()), f64::from(*range.end()));
            if self.is_revised && self.pace != Pace::default() {
                text += &format!("+{}", self.pace);
            }
        }
        if let Some(pattern) = self.pattern {
            text += &format!("+pattern{}", pattern.to_hex());
        }
        text
    }

    fn with_option(self, option: &str) -> Option<Recipe> {
        if let Some(range) = option.strip_prefix("clues") {
            return Some(self.clues(parse_range(range)?));
        }
        if let Some(range) = option.strip_prefix("se") {
            return Some(self.se(parse_range(range)?));
        }
        if let Some(range) = option.strip_prefix("minutes") {
            return Some(self.minutes(parse_range(range)?).unrevised());
        }
        if let Some(range) = option.strip_prefix("takes") {
            return Some(self.minutes(parse_range(range)?));
        }
        if let Ok(pace) = option.parse() {
            return Some(self.pace(pace));
        }
        if let Some(cells) = option.strip_prefix("pattern") {
            return Some(self.pattern(CluePattern::from_hex(cells)?));
        }
        let slug = option.strip_prefix("needs-").unwrap_or(option);
        if let Some(&technique) = Technique::ALL.iter().find(|technique| technique.slug() == slug) {
            return Some(Recipe { is_revised: slug != option, ..self.technique(technique) });
        }
        // In an id, `diagonal` is a symmetry and no rule.
        if let Ok(symmetry) = option.parse() {
            return Some(self.symmetry(symmetry));
        }
        let kind = format!("{}+{option}", self.kind).parse();
        Some(if option == "spread" { self.spread(true) } else { self.kind(kind.ok()?) })
    }
}

fn parse_range<T: FromStr>(text: &str) -> Option<RangeInclusive<T>> {
    let (start, end) = text.split_once('-')?;
    Some(start.parse().ok()?..=end.parse().ok()?)
}

/// All that is needed to make one puzzle again, written like `class-4b:hard+none:7`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct PuzzleId {
    /// The series.
    pub recipe: Recipe,
    /// The place in the series, from 1.
    pub number: u64,
}

/// The error for a text that is no [`PuzzleId`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}; an id looks like class-4b:medium:7")]
pub struct ParseIdError(String);

/// Escaping these makes an id one word that survives any shell, font and spreadsheet.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.');

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let seed = utf8_percent_encode(&self.recipe.seed, ESCAPED);
        write!(f, "{seed}:{}:{}", self.recipe.options(), self.number)
    }
}

impl FromStr for PuzzleId {
    type Err = ParseIdError;

    fn from_str(text: &str) -> Result<PuzzleId, ParseIdError> {
        let unknown = |part: &str, what: &str| ParseIdError(format!("{part:?} is not {what}"));
        let [number, kind, seed] = text.rsplitn(3, ':').collect::<Vec<_>>()[..] else {
            return Err(unknown(text, "three parts joined by colons"));
        };
        let seed = percent_decode_str(seed).decode_utf8().map_err(|_| unknown(seed, "a seed"))?;
        let mut options = kind.split('+');
        let (recipe, first) = (Recipe::new(seed), options.next().unwrap_or_default());
        let mut recipe = match (first, first.strip_prefix("stars")) {
            (_, Some(count)) => recipe.stars(count.parse().map_err(|_| unknown(first, "a grade"))?),
            ("any", _) => recipe.level(None),
            _ => recipe.level(first.parse::<Level>().map_err(|_| unknown(first, "a level"))?),
        };
        for option in options {
            recipe = recipe.with_option(option).ok_or_else(|| unknown(option, "an option"))?;
        }
        let number = number.parse().map_err(|_| unknown(number, "a number"))?;
        Ok(PuzzleId { recipe, number })
    }
}

serde_as_text!(PuzzleId);
