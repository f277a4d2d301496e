//! Other sizes and rules: 4x4 to 16x16, X, windoku, jigsaw and killer.
//!
//! This is a second, small engine over any houses and cages. Its [`Grid`], [`Puzzle`] and
//! [`Generator`] hold the classic game too, and hand that to the tuned engine where it matters.
//!
//! ```
//! use ninefold::variant::Generator;
//! use ninefold::{Level, Monitor, Recipe};
//!
//! let recipe = Recipe::new("club").kind("killer".parse()?).level(Level::Hard);
//! let puzzle = Generator::new(recipe)?.puzzle(1, Monitor::NONE)?;
//! assert_eq!((puzzle.givens().clues(), puzzle.level()), (0, Level::Hard));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod any;
mod any_puzzle;
mod areas;
mod bounded;
mod cell;
mod error;
mod explain;
mod flaw;
mod generate;
mod grid;
mod kind;
mod layout;
mod level;
mod line;
mod position;
mod score;
mod search;
mod sets;
mod shapes;
mod solo;
mod solve;
mod step;
mod techniques;
#[cfg(test)]
mod tests;
mod totals;

pub use any::AnyGrid;
pub use any_puzzle::AnyPuzzle;
pub use cell::symbol;
pub use cell::value_of;
pub use cell::{Candidate, Cell};
pub use error::RulesError;
pub use explain::advise;
pub use explain::mistakes;
pub use explain::{Advice, Deduction, Hint, Picture};
pub use flaw::Flaw;
pub(crate) use flaw::rule_that_settles;
pub use generate::Generator;
pub use grid::{Cage, Grid};
pub use kind::{Kind, Rule};
pub use line::LINE_START;
pub use solve::{Outcome, ParsePuzzleError, Puzzle};
