//! What the commands that print have in common.

mod design;
mod job;
mod puzzles;

pub use design::DesignArgs;
pub use job::{PictureArgs, PrintJob, is_printed};
pub use puzzles::{Gathering, attach, read_book};
