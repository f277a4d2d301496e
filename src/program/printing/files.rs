//! The options about the files that are written, rather than about the book.

use std::path::PathBuf;

use ninefold::print::Length;

const CHECKS: &str = "Before you print";

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Pictures (-o x.png or x.svg; -o 'out/{n}.png' gives one a puzzle)")]
pub struct FileArgs {
    /// Of a PNG [default: 300]
    #[arg(long, value_name = "N")]
    pub(super) dpi: Option<u32>,

    /// Of a PNG in pixels, in place of --dpi; with a unit, like 80mm, it is --block
    #[arg(long, value_name = "PIXELS", value_parser = Width::parse)]
    pub(super) width: Option<Width>,

    /// The grid alone, for pages of your own
    #[arg(long)]
    pub(super) no_labels: bool,

    /// Write a .csv too, with the page of each puzzle and of its solution
    #[arg(long, value_name = "FILE", help_heading = CHECKS)]
    pub(super) list: Option<PathBuf>,

    /// Tell the pages, spine, margins, smallest type, pictures' dpi, and each section's puzzles and times
    #[arg(long, help_heading = CHECKS)]
    pub(super) report: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Width {
    Pixels(u32),
    OfABlock(Length),
}

impl Width {
    fn parse(text: &str) -> Result<Width, &'static str> {
        let width = text.parse().map(Width::Pixels).or(text.parse().map(Width::OfABlock));
        width.or(Err("write pixels, like 800, or a length, like 80mm"))
    }
}
