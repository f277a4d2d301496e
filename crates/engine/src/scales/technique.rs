//! The list of techniques.

use super::level::Level;
use super::se::Se;
use crate::message;
use crate::names::{Named, named};
use crate::words::{Language, Phrase};

/// Where a technique comes up.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    /// Every explanation takes it whenever it can.
    Single,
    /// In explanations of classic puzzles.
    Classic,
    /// In explanations of classic puzzles, and as the subject of basic lessons.
    Lesson,
    /// In explanations of classic puzzles, and as the subject of lessons that build on the basic ones.
    Advanced,
    /// Only with other sizes and rules.
    General,
    /// In ratings, or where the techniques have run out.
    Other,
}

macro_rules! techniques {
    ($($variant:ident $name:literal $tenths:literal $group:literal $level:ident $use:ident,)*) => {
        named! {
            /// A way to make progress, under the name that players use. Of two for classic puzzles, the lesser is the gentler.
            #[derive(PartialOrd, Ord)]
            #[non_exhaustive]
            pub enum Technique {
                $(#[doc = $name] #[strum(to_string = $name)] $variant,)*
            }
        }

        const FACTS: &[(Se, &str, Level, Use)] = &[$((Se($tenths), $group, Level::$level, Use::$use)),*];
    };
}

// Explanations of classic puzzles prefer the earlier ones, and seeds rest on the order of the lessons. Each has
// its name, its least value on Sudoku Explainer's scale (an estimate where that lacks it), its group, the
// first level that has it, and its use.
techniques! {
    LastCell                "Last-Cell Single"             10 "singles"      Easy    Single,
    LastCellOfCage          "Last-Cell Single in a Cage"   10 "singles"      Easy    Single,
    BoxSingle               "Hidden Single in a Box"       12 "singles"      Easy    Single,
    LineSingle              "Hidden Single in a Line"      15 "singles"      Medium  Single,
    NakedSingle             "Naked Single"                 23 "singles"      Medium  Single,
    Pointing                "Pointing"                     26 "locked"       Hard    Lesson,
    Claiming                "Claiming"                     28 "locked"       Hard    Lesson,
    NakedPair               "Naked Pair"                   30 "subsets"      Hard    Lesson,
    HiddenPair              "Hidden Pair"                  34 "subsets"      Hard    Lesson,
    NakedTriple             "Naked Triple"                 36 "subsets"      Hard    Lesson,
    HiddenTriple            "Hidden Triple"                40 "subsets"      Hard    Lesson,
    XWing                   "X-Wing"                       32 "fish"         Expert  Lesson,
    Skyscraper              "Skyscraper"                   66 "single-digit" Extreme Lesson,
    TwoStringKite           "Two-String Kite"              66 "single-digit" Extreme Lesson,
    XyWing                  "XY-Wing"                      42 "wings"        Expert  Lesson,
    XyzWing                 "XYZ-Wing"                     44 "wings"        Expert  Lesson,
    WWing                   "W-Wing"                       70 "wings"        Extreme Lesson,
    UniqueRectangle         "Unique Rectangle"             45 "uniqueness"   Extreme Lesson,
    EmptyRectangle          "Empty Rectangle"              70 "single-digit" Extreme Lesson,
    Swordfish               "Swordfish"                    38 "fish"         Expert  Lesson,
    Bug                     "BUG"                          56 "uniqueness"   Extreme Lesson,
    NakedQuad               "Naked Quad"                   50 "subsets"      Expert  Lesson,
    UniqueLoop              "Unique Loop"                  46 "uniqueness"   Extreme Lesson,
    HiddenQuad              "Hidden Quad"                  54 "subsets"      Expert  Lesson,
    Jellyfish               "Jellyfish"                    52 "fish"         Expert  Lesson,
    HiddenRectangle         "Hidden Rectangle"             48 "uniqueness"   Extreme Advanced,
    RemotePair              "Remote Pair"                  66 "remote-pair"  Extreme Advanced,
    FinnedXWing             "Finned X-Wing"                66 "finned-fish"  Extreme Advanced,
    SashimiXWing            "Sashimi X-Wing"               66 "finned-fish"  Extreme Advanced,
    SimpleColouring         "Simple Colouring"             66 "colouring"    Extreme Advanced,
    FinnedSwordfish         "Finned Swordfish"             67 "finned-fish"  Extreme Advanced,
    SashimiSwordfish        "Sashimi Swordfish"            67 "finned-fish"  Extreme Advanced,
    WxyzWing                "WXYZ-Wing"                    55 "wings"        Extreme Advanced,
    MultiColouring          "Multi-Colouring"              67 "colouring"    Extreme Advanced,
    FinnedJellyfish         "Finned Jellyfish"             68 "finned-fish"  Extreme Advanced,
    SashimiJellyfish        "Sashimi Jellyfish"            68 "finned-fish"  Extreme Advanced,
    Tridagon                "Tridagon"                     70 "tridagons"    Extreme Classic,
    XCycle                  "X-Cycle"                      65 "chains"       Extreme Lesson,
    XChain                  "X-Chain"                      66 "chains"       Extreme Lesson,
    XyCycle                 "XY-Cycle"                     65 "chains"       Extreme Lesson,
    XyChain                 "XY-Chain"                     70 "chains"       Extreme Lesson,
    GroupedXChain           "Grouped X-Chain"              71 "grouped-chains" Extreme Advanced,
    Medusa                  "3D Medusa"                    70 "colouring"    Extreme Advanced,
    SueDeCoq                "Sue de Coq"                   70 "sue-de-coq"   Extreme Advanced,
    AlsXz                   "ALS-XZ"                       71 "als"          Extreme Advanced,
    ContinuousLoop          "Continuous Loop"              70 "chains"       Extreme Lesson,
    DiscontinuousLoop       "Discontinuous Loop"           70 "chains"       Extreme Lesson,
    Aic                     "AIC"                          70 "chains"       Extreme Lesson,
    GroupedLoop             "Grouped Loop"                 73 "grouped-chains" Extreme Advanced,
    GroupedAic              "Grouped AIC"                  73 "grouped-chains" Extreme Advanced,
    AlsXyWing               "ALS-XY-Wing"                  74 "als"          Extreme Advanced,
    AlsChain                "ALS Chain"                    74 "als"          Extreme Advanced,
    AicWithAls              "AIC with ALS"                 74 "grouped-chains" Extreme Advanced,
    DeathBlossom            "Death Blossom"                74 "als"          Extreme Advanced,
    AlignedPairExclusion    "Aligned Pair Exclusion"       62 "exclusion"    Extreme Lesson,
    AlignedTripleExclusion  "Aligned Triple Exclusion"     75 "exclusion"    Extreme Lesson,
    Nishio                  "Nishio"                       75 "forcing"      Extreme Classic,
    CellForcingChains       "Cell Forcing Chains"          80 "forcing"      Extreme Classic,
    RegionForcingChains     "Region Forcing Chains"        80 "forcing"      Extreme Classic,
    TridagonForcingChains   "Tridagon Forcing Chains"      85 "tridagons"    Extreme Classic,
    DynamicChains           "Dynamic Chains"               85 "forcing"      Extreme Classic,
    DynamicChainsPlus       "Dynamic Chains Plus"          90 "forcing"      Extreme Classic,
    NestedChains            "Nested Chains"                95 "forcing"      Extreme Classic,
    CageCombinations        "Cage Combinations"            24 "cages"        Medium  General,
    InnieOrOutie            "Innie or Outie"               25 "cages"        Medium  General,
    CagePointing            "Cage Pointing"                29 "cages"        Hard    General,
    InniesAndOuties         "Innies and Outies"            35 "cages"        Hard    General,
    InnieOrOutieQuad        "Innie or Outie Quad"          50 "cages"        Expert  General,
    RuleElimination         "Rule Elimination"             13 "rules"        Easy    General,
    RuleCombinations        "Rule Combinations"            24 "rules"        Medium  General,
    RulePointing            "Rule Pointing"                29 "rules"        Hard    General,
    LawOfLeftovers          "Law of Leftovers"             35 "leftovers"    Hard    General,
    SplitCage               "Split Cage"                   56 "cages"        Extreme General,
    HiddenCage              "Hidden Cage"                  57 "cages"        Extreme General,
    InnieOutieDifference    "Innie-Outie Difference"       58 "cages"        Extreme General,
    CombinedCages           "Combined Cages"               60 "cages"        Extreme General,
    Trial                   "Trial"                        85 "forcing"      Extreme General,
    DirectPointing          "Direct Pointing"              17 ""             Extreme Other,
    DirectClaiming          "Direct Claiming"              19 ""             Extreme Other,
    DirectHiddenPair        "Direct Hidden Pair"           20 ""             Extreme Other,
    DirectHiddenTriple      "Direct Hidden Triple"         25 ""             Extreme Other,
    Guess                   "Guess"                       200 ""             Extreme Other,
}

impl From<Technique> for Phrase {
    fn from(technique: Technique) -> Phrase {
        message!(format!("name-of-{}", technique.slug())).into()
    }
}

impl Technique {
    /// What its simplest instance rates on the scale of Sudoku Explainer.
    pub const fn base(self) -> Se {
        FACTS[self as usize].0
    }

    /// The word for it and its like, such as `wings`.
    pub(crate) fn group(self) -> &'static str {
        FACTS[self as usize].1
    }

    /// The first level that has it.
    pub(crate) fn level(self) -> Level {
        FACTS[self as usize].2
    }

    pub(crate) fn is_advanced(self) -> bool {
        FACTS[self as usize].3 == Use::Advanced
    }

    /// Those with one of these uses, gentlest first.
    pub(crate) fn used_as(uses: &[Use]) -> impl Iterator<Item = Technique> + Clone {
        Technique::ALL
            .iter()
            .copied()
            .filter(|&technique| uses.contains(&FACTS[technique as usize].3))
    }

    /// Those that an explanation may have.
    pub fn explained() -> impl Iterator<Item = Technique> + Clone {
        let uses = &[Use::Single, Use::Classic, Use::Lesson, Use::Advanced, Use::General];
        Technique::used_as(uses).chain([Technique::Guess])
    }

    /// The techniques that [`Recipe::technique`](crate::Recipe::technique) takes, gentlest first.
    pub fn lessons() -> impl Iterator<Item = Technique> + Clone {
        Technique::used_as(&[Use::Lesson, Use::Advanced])
    }

    /// Whether it is among the [`lessons`](Self::lessons).
    pub fn has_lessons(self) -> bool {
        Technique::lessons().any(|lesson| lesson == self)
    }

    /// The techniques that solve a lesson in it, of which it is the last.
    pub fn taught_with(self) -> Vec<Technique> {
        let is_known = |&own: &Technique| own <= self && (self.is_advanced() || !own.is_advanced());
        Technique::lessons().filter(is_known).collect()
    }

    /// The name as one word, like `naked-pair`.
    pub fn slug(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }

    /// Whether it is a naked or hidden single.
    pub const fn is_single(self) -> bool {
        matches!(FACTS[self as usize].3, Use::Single)
    }

    /// Its idea, in English.
    ///
    /// ```
    /// assert_eq!(ninefold::Technique::NakedSingle.meaning(), "A cell has just one candidate left.");
    /// ```
    pub fn meaning(self) -> String {
        self.meaning_in(Language::English)
    }

    /// Its idea.
    pub fn meaning_in(self, language: Language) -> String {
        language.tell(message!(format!("meaning-of-{}", self.slug())))
    }

    /// What the solvers of a language call it.
    pub fn name_in(self, language: Language) -> String {
        language.tell(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_and_level_has_a_meaning() {
        assert!(Technique::ALL.iter().all(|technique| technique.meaning().ends_with('.')));
        assert!(Technique::ALL.iter().all(|own| own.name_in(Language::English) == own.name()));
        assert!(Level::ALL.iter().all(|level| level.meaning().ends_with('.')));
    }
}
