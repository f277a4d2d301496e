//! The rules beyond rows, columns and boxes. Each is a [`Definition`] in a file of its own, a line in the
//! list below, and its words.

mod error;
mod kind;
mod setting;

mod anti_knight;
mod jigsaw;
mod killer;
mod windoku;
mod x;

pub use error::GridError;
pub(crate) use jigsaw::of_labels as regions_of;
pub use kind::Kind;
pub(crate) use setting::Setting;

use crate::board::{Cell, Constraints, Mark, Shape, Symmetry};
use crate::message;
use crate::names::{ParseNameError, named};
use crate::random::Random;
use crate::scales::{Level, Stars};
use crate::words::Message;

macro_rules! rules {
    ($($(#[$attribute:meta])* $rule:ident = $definition:path,)*) => {
        named! {
            /// A rule beyond rows, columns and boxes.
            #[derive(PartialOrd, Ord)]
            #[non_exhaustive]
            pub enum Rule { $($(#[$attribute])* $rule,)* }
        }

        const DEFINITIONS: &[&dyn Definition] = &[$(&$definition),*];
    };
}

// Ids and lines name the rules in this order, so a new one goes last.
rules! {
    /// Both diagonals hold each digit once.
    #[strum(to_string = "x", serialize = "diagonal", serialize = "diagonals")]
    X = x::X,
    /// Four windows of 3x3 cells in a 9x9 grid each hold each digit once.
    #[strum(to_string = "windoku", serialize = "hyper", serialize = "nrc")]
    Windoku = windoku::Windoku,
    /// Regions of any shape take the place of the boxes.
    #[strum(to_string = "jigsaw", serialize = "irregular", serialize = "squiggly")]
    Jigsaw = jigsaw::Jigsaw,
    /// The digits of each cage differ, and add up to its sum.
    Killer = killer::Killer,
    /// Cells that are a knight's move apart hold different digits.
    #[strum(to_string = "anti-knight", serialize = "antiknight")]
    AntiKnight = anti_knight::AntiKnight,
}

/// All that is particular to a rule. `groups` are those of its [`Parts`], if it has any.
pub(crate) trait Definition: Sync {
    /// Adds what the digits have to obey. Solving, grading and explaining follow from that.
    fn constrain(&self, groups: &[Group], constraints: &mut Constraints);

    /// What to draw, given the constraints of all rules.
    fn draw(&self, _groups: &[Group], _constraints: &Constraints) -> Vec<Mark> {
        Vec::new()
    }

    /// What the rule needs and the kind lacks, if anything.
    fn lack(&self, _kind: Kind) -> Option<&'static str> {
        None
    }

    /// How many of the levels puzzles of the kind can be made at, if the rule changes that.
    fn levels(&self, _kind: Kind) -> Option<usize> {
        None
    }

    /// The most stars that puzzles of the kind can be made with, if that is fewer than its levels.
    fn most_stars(&self, _kind: Kind) -> Option<usize> {
        None
    }

    /// Whether it is about the digits' values, so that no other symbols can stand for them.
    fn needs_numbers(&self) -> bool {
        false
    }

    /// For a rule that lies differently in each puzzle.
    fn parts(&self) -> Option<&dyn Parts> {
        None
    }
}

/// The groups of cells that a rule has in one puzzle, such as its cages.
pub(crate) trait Parts {
    /// What they are called in messages and in JSON.
    fn name(&self) -> &'static str;

    /// Checks them, and puts them in their usual order. Where none is left, the rule does not apply.
    fn checked(&self, groups: Vec<Group>, shape: Shape) -> Result<Vec<Group>, GridError>;

    /// Their part of a grid's line: letters, digits and hyphens.
    fn write(&self, groups: &[Group], shape: Shape) -> String;

    /// Undoes [`write`](Self::write).
    fn read(&self, text: &str, shape: Shape) -> Result<Vec<Group>, GridError>;

    /// Their value in JSON.
    fn json(&self, groups: &[Group], shape: Shape) -> serde_json::Value {
        self.write(groups, shape).into()
    }

    /// Lays them on a full grid. Nothing gives up the try. Seeds rest on each draw.
    fn place(&self, plan: &mut Plan<'_>, random: &mut Random) -> Option<Vec<Group>>;

    /// The fewest givens of a new puzzle with so many cells, if the rule changes that. With 0 it gets none.
    fn givens(&self, _level: Option<Level>, _cells: usize) -> Option<usize> {
        None
    }
}

/// Cells that a rule is about, with a number if it needs one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Group {
    pub cells: Vec<Cell>,
    pub value: u16,
}

/// A puzzle that is being made.
pub(crate) struct Plan<'a> {
    /// The first rule with parts may change it.
    pub solution: Vec<u8>,
    /// Of the rules that are in place so far.
    pub constraints: &'a Constraints,
    /// With none, any puzzle will do that level expert solves.
    pub level: Option<Level>,
    /// If it has a grade, the level is the hardest of that.
    pub stars: Option<Stars>,
    pub symmetry: Symmetry,
}

impl Rule {
    pub(crate) fn definition(self) -> &'static dyn Definition {
        DEFINITIONS[self as usize]
    }

    /// The rules of a text like `killer`, `x+killer` or `killer,x`. `classic` has none.
    ///
    /// # Errors
    ///
    /// If a name is unknown.
    pub fn list(text: &str) -> Result<Vec<Rule>, ParseNameError> {
        let names = text.split(['+', ',']).map(str::trim);
        names
            .filter(|name| !name.is_empty() && !name.eq_ignore_ascii_case("classic"))
            .map(str::parse)
            .collect()
    }

    /// What a puzzle needs besides the rule's name, like `cages`, if anything.
    pub fn parts(self) -> Option<&'static str> {
        self.definition().parts().map(Parts::name)
    }

    /// What a page calls it.
    #[doc(hidden)]
    pub fn title(self) -> Message {
        message!(format!("rule-{self}"))
    }

    /// A sentence to stand beside a grid. It may be empty.
    #[doc(hidden)]
    pub fn in_short(self) -> Message {
        message!(format!("rule-{self}-in-short"))
    }

    /// The rule for someone who has never seen it.
    #[doc(hidden)]
    pub fn in_full(self) -> Message {
        message!(format!("rule-{self}-in-full"))
    }
}
