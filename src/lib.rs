//! Generate, solve, rate and explain Sudoku puzzles, and hunt for the hardest.
//!
//! A [`Grid`] is digits on a board of any size, under any rules.
//! A [`Puzzle`] is a grid with its proven single solution.
//!
//! | To | Use |
//! |---|---|
//! | generate by seed | [`Recipe`], [`Generator`] |
//! | make a puzzle a day | [`daily`] |
//! | solve | [`solve()`], [`solve_many`], [`count_solutions`], [`Problem`] |
//! | rate one puzzle | [`score()`], [`stars()`], [`level`], [`rate`], [`Rater`], [`minutes()`], [`depth`], [`bxb`] |
//! | start from pencil marks | [`PencilMarks`], [`Position`] |
//! | solve, rate, filter and sort many of any kind | [`judge`] |
//! | explain and hint | [`Explainer`], [`Walkthrough`], [`hint`] |
//! | name other sizes and rules | [`variant`] |
//! | play | [`play`] |
//! | read and write | [`read`], [`mod@write`] |
//! | read photographs and screenshots | [`read`] and `photo`, with that feature |
//! | print | `print`, with that feature |
//! | hunt | [`Hunt`], [`hunt`] |
//! | tell and make isomorphs | [`canonical`], [`IsomorphKey`], [`Shuffler`] |
//! | drop, group or split relatives | [`Likeness`], [`convert`] |
//! | mark answers | [`mark`] |
//! | cancel and follow long work | [`Monitor`] |
//!
//! ```
//! use ninefold::{Generator, Level, Recipe, Weights};
//!
//! let puzzle = Generator::new(Recipe::new("class-4b").level(Level::Hard))?.puzzle(1)?;
//! let (score, rating) = (ninefold::score(&puzzle, Weights::default()), ninefold::rate(&puzzle));
//! println!("{} scores {:.1} and rates {}", puzzle.givens(), score.value, rating.se);
//! # Ok::<(), ninefold::GenerateError>(())
//! ```
//!
//! | Feature | Adds |
//! |---|---|
//! | `photo` | JPEG and PNG files as inputs |
//! | `print` | Books and covers as PDF, and grids as SVG and PNG |
//! | `system-fonts` | Installed fonts, for the scripts that the built-in one lacks |
//! | `files` | What needs an operating system: hunts and games on disk, and fresh seeds |
//! | `typescript` | Declarations of the serde forms for `bindings/wasm`. They may change in any release. |
//! | `cli` | The program, with the first four. It is the default. |
//!
//! With `print` alone the library builds for `wasm32-unknown-unknown`, and needs no clock, thread
//! or file there.

pub mod convert;
pub mod judge;
pub mod mark;
pub mod play;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod program;

// The program names the library as any other user does.
#[cfg(feature = "cli")]
extern crate self as ninefold;

pub use ::hunt::{Find, Hunt, Objective};
#[cfg(feature = "photo")]
#[doc(inline)]
pub use ::photo;
#[cfg(feature = "print")]
#[doc(inline)]
pub use ::print;
#[doc(hidden)]
pub use engine::range::parse_time;
pub use engine::words::Language;
pub use engine::{
    Advice, Cancelled, Candidate, Cell, ChainLink, Clash, CluePattern, Counting, Deduction, Digit,
    Entries, Explainer, Flaw, GenerateError, Generator, Grid, GridError, Hint, IsomorphKey, Level,
    Likeness, Measured, Mistake, Monitor, Named, NotAPuzzle, Outcome, Pace, ParseIdError,
    ParseNameError, ParsePuzzleError, ParseSeError, PencilMarks, Picture, Position, Problem,
    Progress, ProofLine, Puzzle, PuzzleId, Rater, Rating, Reach, Recipe, Score, Se, Shuffler,
    Stars, Symmetry, Technique, Verdict, Weights, bxb, canonical, count_solutions, daily, depth,
    for_each_solution, has_solution_without, hint, level, minutes, rate, score, solve, solve_many,
    stars,
};
#[cfg(feature = "files")]
pub use engine::{fresh_seed, secret_seed};
#[cfg(feature = "files")]
pub use formats::files;
pub use formats::{Walkthrough, read, write};

pub mod hunt {
    //! What a [`Hunt`](crate::Hunt) can be asked for, and hunts in a folder that survive a stop.

    pub use ::hunt::{HuntError, Known, Method, Origin, Request, Setting, Tally};
    #[cfg(feature = "files")]
    pub use ::hunt::{SavedHunt, Until, Warning};
}

pub mod variant {
    //! Other sizes and rules: 4x4 to 25x25, and any mix of the [`Rule`]s. A [`Grid`](crate::Grid) or a
    //! [`Recipe`](crate::Recipe) has one [`Kind`], and every job takes them all.
    //!
    //! ```
    //! use ninefold::variant::{Kind, Rule};
    //! use ninefold::{Generator, Level, Recipe};
    //!
    //! let kind = Kind::sized(6)?.with(Rule::Killer)?;
    //! let puzzle = Generator::new(Recipe::new("club").kind(kind).level(Level::Hard))?.puzzle(1)?;
    //! assert!(puzzle.givens().clues() == 0 && !puzzle.givens().cages().is_empty());
    //! # Ok::<(), Box<dyn std::error::Error>>(())
    //! ```

    pub use engine::{Cage, Kind, Rule};
}
