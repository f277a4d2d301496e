//! The options of every command that reads puzzles.

mod argument;
mod source;

use std::ffi::OsString;
use std::time::Duration;

use ninefold::read::Encoding;
use ninefold::variant::Rule;

use crate::program::options;
pub use source::Source;

#[derive(clap::Args)]
pub struct InputArgs {
    /// Puzzles, their ids, files in any usual form, photographs, or - [default: standard input]
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,

    /// The rules of the puzzles that state none
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = Rule::list)]
    variant: Vec<options::Rules>,

    #[command(flatten)]
    pub text: EncodingArg,
}

#[derive(clap::Args, Clone, Copy, Default, PartialEq)]
pub struct EncodingArg {
    /// That of text files which are not UTF-8, like windows-1250 or utf-16le
    #[arg(long, value_name = "NAME", help_heading = None, display_order = 850)]
    pub encoding: Option<Encoding>,
}

#[derive(clap::Args)]
pub struct TimeArg {
    /// Give up on a puzzle after this long; a sparse 16x16 or a hard killer may need it
    #[arg(long, value_name = "TIME", value_parser = ninefold::parse_time)]
    pub max_time: Option<Duration>,
}

#[derive(clap::Args)]
pub struct MarksArg {
    /// Start from the pencil marks even where the givens alone are a proper puzzle
    #[arg(long, conflicts_with = "variant")]
    pub marks: bool,
}
