//! What the names of techniques and levels mean, for someone new to them.

use crate::logic::{Level, Technique};

impl Technique {
    /// Its idea, in English. A *house* is a row, a column or a box.
    ///
    /// ```
    /// assert_eq!(ninefold::Technique::NakedSingle.meaning(), "A cell has just one candidate left.");
    /// ```
    #[rustfmt::skip]
    pub const fn meaning(self) -> &'static str {
        use Technique::*;
        match self {
            LastCell => "A row, column or box has one empty cell, which takes the digit that is missing.",
            BoxSingle => "A digit has just one place left in a box.",
            LineSingle => "A digit has just one place left in a row or column.",
            NakedSingle => "A cell has just one candidate left.",
            Pointing | DirectPointing => "A digit's places in a box all lie in one line, so it leaves the rest of that line.",
            Claiming | DirectClaiming => "A digit's places in a line all lie in one box, so it leaves the rest of that box.",
            NakedPair => "Two cells of a row, column or box hold only two digits, which leave its other cells.",
            NakedTriple => "Three cells of a row, column or box hold only three digits, which leave its other cells.",
            NakedQuad => "Four cells of a row, column or box hold only four digits, which leave its other cells.",
            HiddenPair | DirectHiddenPair => "Two digits have only two places in a row, column or box, so nothing else fits there.",
            HiddenTriple | DirectHiddenTriple => "Three digits have only three places in a row, column or box, so nothing else fits there.",
            HiddenQuad => "Four digits have only four places in a row, column or box, so nothing else fits there.",
            XWing => "A digit's places in two rows lie in two columns, or the reverse. It leaves the rest of those.",
            Swordfish => "A digit's places in three rows lie in three columns, or the reverse. It leaves the rest of those.",
            Jellyfish => "A digit's places in four rows lie in four columns, or the reverse. It leaves the rest of those.",
            Skyscraper => "A digit has two places in each of two parallel lines, and one of each lie side by side. So it is in one of the other two.",
            TwoStringKite => "A digit has two places in a row and two in a column, and one of each share a box. So it is in one of the other two.",
            EmptyRectangle => "A digit's places in a box form a cross, which carries a choice between two places round a corner.",
            XyWing => "A cell with x and y sees a cell with x and z and a cell with y and z. So one of those two is z.",
            XyzWing => "A cell with x, y and z sees a cell with x and z and a cell with y and z. So one of the three is z.",
            WWing => "Two cells have only x and y, and each sees one of the last two places of an x. So one of them is y.",
            UniqueRectangle => "Four cells in which two digits could trade places would give two solutions, so one of them holds something else.",
            UniqueLoop => "A ring of cells in which two digits could trade places would give two solutions, so one of them holds something else.",
            Bug => "If every open cell had two candidates and every digit two places, there would be two solutions or none. So an extra candidate is true.",
            Tridagon => "Diagonals in four boxes, one slanting against the others, cannot be filled from three digits. So one of their other candidates, the guardians, is true.",
            TridagonForcingChains => "One guardian of a tridagon is true, and chains from all of them agree.",
            XChain => "A chain of if and then on one digit, which shows that one of its two ends is true.",
            XyChain => "A chain of if and then through cells with two candidates, which shows that one of its two ends is true.",
            Aic => "An alternating inference chain: false makes true and true makes false in turn, so one of its two ends is true.",
            XCycle => "A chain on one digit closes into a ring, so each of its weak links has a true end.",
            XyCycle => "A chain through cells with two candidates closes into a ring, so each of its weak links has a true end.",
            ContinuousLoop => "A chain closes into a ring, so each of its weak links has a true end.",
            DiscontinuousLoop => "A chain leads from a claim to its opposite, so the opposite is true.",
            AlignedPairExclusion => "Every way to fill two cells with a certain candidate would leave nothing for another cell.",
            AlignedTripleExclusion => "Every way to fill three cells with a certain candidate would leave nothing for another cell.",
            Nishio => "A claim leads to a contradiction within one digit.",
            CellForcingChains => "Chains from all the candidates of a cell agree.",
            RegionForcingChains => "Chains from all the places of a digit in a row, column or box agree.",
            DynamicChains => "Forcing chains in which what has been ruled out adds up, so that a line may rest on several others.",
            DynamicChainsPlus => "Dynamic chains that also use simple patterns, such as pairs, on the way.",
            NestedChains => "Forcing chains with lines that need chains of their own.",
            Guess => "No allowed technique applies, so a digit is taken from the solution.",
            LastCellOfCage => "A cage has one empty cell, and the sum gives its digit.",
            CageCombinations => "A candidate goes if no way to make its cage's sum has it.",
            InnieOrOutie => "The total of a row, column or box, less its cages, gives one cell inside or outside it.",
            CagePointing => "A digit that a cage needs leaves the cells that see all its places there.",
            LawOfLeftovers => "Where some lines are nearly whole regions, the cells that stick out hold the digits of those that are missing.",
            InniesAndOuties => "The total of some rows, columns or a box, less their cages, gives the sum of up to three open cells.",
            InnieOrOutieQuad => "The total of some rows, columns or a box, less their cages, gives the sum of four open cells.",
            Trial => "Simple steps lead from a candidate to a contradiction, so it is false.",
        }
    }
}

impl Level {
    /// What a solver has to know, in English.
    pub const fn meaning(self) -> &'static str {
        match self {
            Level::Easy => "It is enough to look for the last place of a digit in a box.",
            Level::Medium => {
                "It takes singles of every kind: a digit's last place, or a cell's last digit."
            }
            Level::Hard => "It takes pencil marks, for locked candidates, pairs or triples.",
            Level::Expert => "It takes patterns such as the X-Wing, the XY-Wing or quads.",
            Level::Extreme => "No common pattern is enough: it takes chains, uniqueness or trials.",
        }
    }
}
