//! The vocabulary of any Sudoku: cells, digits, the shape of the board, and what rules come down to.

mod cell;
mod constraints;
mod digit;
mod mark;
mod shape;
mod symmetry;

pub use cell::{Candidate, Cell};
pub use constraints::{Cage, Clash, Constraints, House, HouseName};
pub use digit::{Digit, symbol, value_of};
pub use mark::Mark;
pub use shape::Shape;
pub use symmetry::Symmetry;
