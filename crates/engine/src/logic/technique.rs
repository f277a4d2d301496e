//! The techniques by name.

use super::Se;
use crate::names::{Named, named};

macro_rules! techniques {
    ($($variant:ident $tenths:literal $name:literal,)*) => {
        named! {
            /// A way to make progress, under the name that players use.
            #[non_exhaustive]
            pub enum Technique {
                $(#[doc = $name] #[strum(to_string = $name)] $variant,)*
            }
        }

        impl Technique {
            /// What its simplest instance rates on the scale of Sudoku Explainer.
            pub const fn base(self) -> Se {
                match self { $(Technique::$variant => Se($tenths),)* }
            }
        }
    };
}

techniques! {
    LastCell 10 "Last-Cell Single",
    BoxSingle 12 "Hidden Single in a Box",
    LineSingle 15 "Hidden Single in a Line",
    DirectPointing 17 "Direct Pointing",
    DirectClaiming 19 "Direct Claiming",
    DirectHiddenPair 20 "Direct Hidden Pair",
    NakedSingle 23 "Naked Single",
    DirectHiddenTriple 25 "Direct Hidden Triple",
    Pointing 26 "Pointing",
    Claiming 28 "Claiming",
    NakedPair 30 "Naked Pair",
    XWing 32 "X-Wing",
    HiddenPair 34 "Hidden Pair",
    NakedTriple 36 "Naked Triple",
    Swordfish 38 "Swordfish",
    HiddenTriple 40 "Hidden Triple",
    XyWing 42 "XY-Wing",
    XyzWing 44 "XYZ-Wing",
    UniqueRectangle 45 "Unique Rectangle",
    UniqueLoop 46 "Unique Loop",
    NakedQuad 50 "Naked Quad",
    Jellyfish 52 "Jellyfish",
    HiddenQuad 54 "Hidden Quad",
    Bug 56 "BUG",
    AlignedPairExclusion 62 "Aligned Pair Exclusion",
    XCycle 65 "X-Cycle",
    XyCycle 65 "XY-Cycle",
    XChain 66 "X-Chain",
    ContinuousLoop 70 "Continuous Loop",
    DiscontinuousLoop 70 "Discontinuous Loop",
    AlignedTripleExclusion 75 "Aligned Triple Exclusion",
    Nishio 75 "Nishio",
    CellForcingChains 80 "Cell Forcing Chains",
    RegionForcingChains 80 "Region Forcing Chains",
    DynamicChains 85 "Dynamic Chains",
    DynamicChainsPlus 90 "Dynamic Chains Plus",
    NestedChains 95 "Nested Chains",
    // Only explanations use these. Their values are about what Sudoku Explainer makes of them.
    Skyscraper 66 "Skyscraper",
    TwoStringKite 66 "Two-String Kite",
    EmptyRectangle 70 "Empty Rectangle",
    WWing 70 "W-Wing",
    XyChain 70 "XY-Chain",
    Aic 70 "AIC",
    Guess 200 "Guess",
    // Released techniques keep their numbers, so later ones follow here.
    Tridagon 70 "Tridagon",
    TridagonForcingChains 85 "Tridagon Forcing Chains",
    // These are for other sizes and rules, where the values only order a list.
    LastCellOfCage 10 "Last-Cell Single in a Cage",
    CageCombinations 24 "Cage Combinations",
    InnieOrOutie 25 "Innie or Outie",
    CagePointing 29 "Cage Pointing",
    LawOfLeftovers 35 "Law of Leftovers",
    InniesAndOuties 35 "Innies and Outies",
    InnieOrOutieQuad 50 "Innie or Outie Quad",
    Trial 85 "Trial",
}

impl Technique {
    /// The name as one word, like `naked-pair`.
    #[doc(hidden)]
    pub fn slug(self) -> String {
        self.name().to_lowercase().replace(' ', "-")
    }

    /// Whether it is a naked or hidden single.
    pub const fn is_single(self) -> bool {
        use Technique::*;
        matches!(self, LastCell | BoxSingle | LineSingle | NakedSingle | LastCellOfCage)
    }
}
