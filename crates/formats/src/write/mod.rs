//! Puzzles as text for people and for other programs. All of it reads back.

mod board;
mod drawing;
#[doc(hidden)]
pub mod gzip;
mod json_array;
mod model;
mod player;
mod table;
mod template;
mod text;
mod walls;
mod writer;

use std::time::Duration;

pub use board::Board;
pub use drawing::boxed;
pub use json_array::JsonArray;
pub(crate) use model::MODEL_HEADING;
pub use player::Player;
pub use table::{Field, Table, rule_members};
pub use template::{Template, TemplateError};
pub use text::escape_markup;
pub use text::printable;
pub(crate) use text::unguard_formula;
pub use writer::{Format, WriteError, Writer};

use engine::Grid;

/// The end of a line of results. Readers take what follows the `#` as the name again.
#[doc(hidden)]
pub fn name_column(name: Option<&str>) -> String {
    name.map(|name| format!("  # {}", printable(name))).unwrap_or_default()
}

/// A [`boxed`] grid under its name. Readers take that as the name again, whatever it looks like. A grid
/// with extra rules has its one line above it, which is what readers take.
pub fn titled(grid: &Grid, name: Option<&str>) -> String {
    let title = match grid.kind().variant() {
        Some(_) => Some(format!("{grid}{}\n", name_column(name))),
        None => name.map(|name| format!("# {}\n", printable(name))),
    };
    title.unwrap_or_default() + &boxed(grid)
}

/// A time as `1:02:03`.
#[doc(hidden)]
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// The cells with 0 for a blank.
#[doc(hidden)]
pub fn with_zeros(grid: &Grid) -> String {
    grid.cells().replace('.', "0")
}
