//! What the commands that print have in common.

mod design;
mod inputs;
mod job;

pub use design::DesignArgs;
pub use inputs::{Gathering, attach, read_book, read_pupils};
pub use job::{PictureArgs, PrintJob, is_printed};
