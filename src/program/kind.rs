//! The options that say what kind of puzzle `generate` makes.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::Result;
use ninefold::print::Section;
use ninefold::read::Encoding;
use ninefold::variant::{Kind, Rule};
use ninefold::{Se, Symmetry, Technique};

use crate::program::options::{self, named};

/// The heading of the options that few need.
pub const CHOOSING: &str =
    "Which puzzles (with --se, --technique, --minutes or --pattern, the default level is any)";

#[derive(clap::Args)]
pub struct KindArgs {
    /// easy, medium, hard, expert, extreme or any; or several, like easy,hard or easy:20,hard:60 [default: medium]
    #[arg(long, short, hide_possible_values = true, value_parser = options::Levels)]
    level: Vec<String>,

    /// Cells in a row: 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = Kind::parse_size)]
    size: Option<Kind>,

    /// x, windoku, jigsaw or killer; several combine, like killer,x
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = Rule::list)]
    variant: Vec<options::Rules>,

    /// Only puzzles with this Sudoku Explainer rating
    #[arg(long, value_name = "A..B", value_parser = options::se_range, help_heading = CHOOSING)]
    se: Option<RangeInclusive<Se>>,

    /// Symmetry of the clues; rotate is a half turn, mirror is left to right, flip top to bottom [default: rotate]
    #[arg(long, ignore_case = true, value_parser = named::<Symmetry>(), help_heading = CHOOSING)]
    symmetry: Option<Symmetry>,

    /// Only puzzles with this many clues
    #[arg(long, value_name = "A..B", value_parser = options::clue_range, help_heading = CHOOSING)]
    clues: Option<RangeInclusive<usize>>,

    /// Give each number of --clues the same share, not mostly the fewest
    #[arg(long, requires = "clues", help_heading = CHOOSING)]
    spread: bool,

    /// Lessons, which need this technique and otherwise only easier ones, like x-wing
    #[arg(long, value_name = "NAME", value_parser = Technique::lesson_named, help_heading = CHOOSING)]
    technique: Option<Technique>,

    /// Only puzzles that take a person so long
    #[arg(long, value_name = "A..B", value_parser = options::minute_range, help_heading = CHOOSING)]
    minutes: Option<RangeInclusive<f64>>,

    /// Clues on exactly these cells: 81 characters with x for a clue, or a file with a drawing
    #[arg(long, allow_hyphen_values = true, help_heading = CHOOSING)]
    pattern: Option<String>,
}

impl KindArgs {
    /// One for each level, of `count` puzzles unless the level has its own. With them comes the
    /// file of the pattern, if it has one.
    pub fn sections(
        &self,
        start: u64,
        count: u64,
        encoding: Option<Encoding>,
    ) -> Result<(Vec<Section>, Option<PathBuf>)> {
        let mut section = Section::default();
        (section.start, section.count) = (Some(start), Some(count));
        section.size = self.size.map(Kind::size);
        section.variant = Some(self.variant.concat());
        section.symmetry = self.symmetry;
        section.clues = self.clues.clone();
        section.spread = self.spread;
        section.se = self.se.clone();
        section.technique = self.technique;
        section.minutes = self.minutes.clone();
        let (pattern, file) =
            self.pattern.as_ref().map(|text| options::pattern(text, encoding)).transpose()?.unzip();
        section.pattern = pattern;
        let sections = if self.level.is_empty() {
            vec![section]
        } else {
            section.for_levels(&self.level.join(","))?
        };
        Ok((sections, file.flatten()))
    }
}
