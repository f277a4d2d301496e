//! The program's source as a library. A source distribution would lose a target that lies outside its
//! package, so it comes in as a module.

#[path = "../../../../src/bin/ninefold/main.rs"]
mod program;

// The program looks for its modules at the root.
pub use program::*;
