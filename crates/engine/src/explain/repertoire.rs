//! The techniques that an explanation may use, gentlest first, and the names of sets of them.

use crate::logic::Level;
use crate::logic::Technique::{self, *};
use crate::names::{Named, ParseNameError};

pub(super) const SINGLES: [Technique; 4] = [LastCell, BoxSingle, LineSingle, NakedSingle];

/// Each with the group that names it too.
const GENTLEST_FIRST: [(Technique, &str); 37] = [
    (Pointing, "locked"),
    (Claiming, "locked"),
    (NakedPair, "subsets"),
    (HiddenPair, "subsets"),
    (NakedTriple, "subsets"),
    (HiddenTriple, "subsets"),
    (XWing, "fish"),
    (Skyscraper, "single-digit"),
    (TwoStringKite, "single-digit"),
    (XyWing, "wings"),
    (XyzWing, "wings"),
    (WWing, "wings"),
    (UniqueRectangle, "uniqueness"),
    (EmptyRectangle, "single-digit"),
    (Swordfish, "fish"),
    (Bug, "uniqueness"),
    (NakedQuad, "subsets"),
    (UniqueLoop, "uniqueness"),
    (HiddenQuad, "subsets"),
    (Jellyfish, "fish"),
    (Tridagon, "tridagons"),
    (XCycle, "chains"),
    (XChain, "chains"),
    (XyCycle, "chains"),
    (XyChain, "chains"),
    (ContinuousLoop, "chains"),
    (DiscontinuousLoop, "chains"),
    (Aic, "chains"),
    (AlignedPairExclusion, "exclusion"),
    (Nishio, "forcing"),
    (CellForcingChains, "forcing"),
    (RegionForcingChains, "forcing"),
    (AlignedTripleExclusion, "exclusion"),
    (TridagonForcingChains, "tridagons"),
    (DynamicChains, "forcing"),
    (DynamicChainsPlus, "forcing"),
    (NestedChains, "forcing"),
];

/// The techniques that only other sizes and rules have, with their groups and levels.
const FOR_VARIANTS: [(Technique, &str, Level); 7] = [
    (CageCombinations, "cages", Level::Medium),
    (InnieOrOutie, "cages", Level::Medium),
    (CagePointing, "cages", Level::Hard),
    (InniesAndOuties, "cages", Level::Hard),
    (InnieOrOutieQuad, "cages", Level::Expert),
    (LawOfLeftovers, "leftovers", Level::Hard),
    (Trial, "forcing", Level::Extreme),
];

/// The techniques beyond singles, gentlest first: all, or those of `only`.
pub(super) fn allowed(only: Option<&[Technique]>) -> Vec<Technique> {
    let is_allowed = |&technique: &Technique| {
        only.is_none_or(|only| only.iter().any(|&named| indirect(named) == technique))
    };
    GENTLEST_FIRST.into_iter().map(|(technique, _)| technique).filter(is_allowed).collect()
}

/// An explanation shows a direct move as its pattern and then a single.
fn indirect(technique: Technique) -> Technique {
    match technique {
        DirectPointing => Pointing,
        DirectClaiming => Claiming,
        DirectHiddenPair => HiddenPair,
        DirectHiddenTriple => HiddenTriple,
        other => other,
    }
}

/// Chains of all styles are on one tier, since a long one is no gentler for being plain.
pub(super) fn tier(technique: Technique) -> Technique {
    match technique {
        XCycle | XChain | XyCycle | XyChain | ContinuousLoop | DiscontinuousLoop => Aic,
        CellForcingChains => RegionForcingChains,
        other => other,
    }
}

/// Greater is harder, and a guess is the hardest.
pub(super) fn hardness(technique: Technique) -> usize {
    GENTLEST_FIRST.iter().position(|&(known, _)| known == technique).unwrap_or(GENTLEST_FIRST.len())
}

impl Technique {
    /// The techniques beyond singles that a word stands for: one's name, a group like `wings`, or a
    /// level. Case, hyphens and a plural do not matter.
    ///
    /// ```
    /// use ninefold::Technique::{self, Claiming, Pointing, XWing};
    ///
    /// assert_eq!(Technique::set_named("x_wings")?, [XWing]);
    /// assert_eq!(Technique::set_named("locked")?, [Pointing, Claiming]);
    /// # Ok::<(), ninefold::ParseNameError>(())
    /// ```
    pub fn set_named(name: &str) -> Result<Vec<Technique>, ParseNameError> {
        let plain = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
        let is_named =
            |text: &str| plain(text).trim_end_matches('s') == plain(name).trim_end_matches('s');
        let level = Level::ALL.iter().find(|level| is_named(level.name()));
        let own_level =
            |technique: Technique| Level::ALL.iter().copied().find(|level| level.allows(technique));
        let classic = GENTLEST_FIRST.map(|(technique, group)| {
            (technique, group, own_level(technique).unwrap_or(Level::Extreme))
        });
        let all = || classic.into_iter().chain(FOR_VARIANTS);
        let is_meant = |&(technique, group, own_level): &(Technique, &str, Level)| match level {
            Some(&level) => own_level <= level,
            None => is_named(technique.name()) || is_named(group) || is_named("all"),
        };
        let meant: Vec<Technique> =
            all().filter(is_meant).map(|(technique, ..)| technique).collect();
        let mut singles = ["singles", "hidden singles"].into_iter().chain(SINGLES.map(Named::name));
        if !meant.is_empty() || level.is_some() || singles.any(is_named) {
            return Ok(meant);
        }
        let slugs =
            all().map(|(technique, ..)| technique.slug()).collect::<Vec<String>>().join(", ");
        let mut groups: Vec<&str> = all().map(|(_, group, _)| group).collect();
        groups.sort_unstable();
        groups.dedup();
        let groups = groups.join(", ");
        let expected = format!("a level, a group (singles, {groups}) or a technique ({slugs})");
        Err(ParseNameError::new(name, expected))
    }

    /// The one technique that a person means by a name, as for a [lesson](crate::Recipe::technique).
    pub fn lesson_named(name: &str) -> Result<Technique, ParseNameError> {
        match Technique::set_named(name).unwrap_or_default()[..] {
            // A group that goes by the name of its first.
            [only] | [only @ Technique::Tridagon, _] => Ok(only),
            _ => {
                let lessons: Vec<String> =
                    Technique::LESSONS.iter().map(|lesson| lesson.slug()).collect();
                Err(ParseNameError::new(name, format!("one of {}", lessons.join(", "))))
            }
        }
    }
}
