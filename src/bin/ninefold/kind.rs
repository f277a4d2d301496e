//! The options that say what kind of puzzle `generate` makes.

use std::fs::File;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, bail};
use ninefold::variant::Kind;
use ninefold::{CluePattern, Level, Recipe, Se, Symmetry, Technique, read};

use crate::options::{self, named};

#[derive(clap::Args)]
pub struct KindArgs {
    /// How hard; a list gives --count puzzles of each [default: medium; easy for 4x4; any with --se, --technique, --minutes or --pattern]
    #[arg(long, short, value_delimiter = ',', ignore_case = true, value_parser = options::level_or_any())]
    level: Vec<Option<Level>>,

    /// Cells in a row: 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = options::size)]
    size: Option<Kind>,

    /// x, windoku, jigsaw or killer; several combine, like killer,x
    #[arg(long, value_name = "RULES", value_delimiter = ',', value_parser = options::rules)]
    variant: Vec<options::Rules>,

    /// Only puzzles with this Sudoku Explainer rating
    #[arg(long, value_name = "A..B", value_parser = options::se_range)]
    se: Option<RangeInclusive<Se>>,

    /// Symmetry of the clues; rotate is a half turn, mirror is left to right, flip top to bottom [default: rotate]
    #[arg(long, ignore_case = true, value_parser = named::<Symmetry>())]
    symmetry: Option<Symmetry>,

    /// Only puzzles with this many clues
    #[arg(long, value_name = "A..B", value_parser = options::clue_range)]
    clues: Option<RangeInclusive<usize>>,

    /// Give each number of --clues the same share, not mostly the fewest
    #[arg(long, requires = "clues")]
    spread: bool,

    /// Lessons, which need this technique and otherwise only easier ones, like x-wing
    #[arg(long, value_name = "NAME", value_parser = technique)]
    technique: Option<Technique>,

    /// Only puzzles that take a person so long
    #[arg(long, value_name = "A..B", value_parser = options::minute_range)]
    minutes: Option<RangeInclusive<f64>>,

    /// Clues on exactly these cells: 81 characters with x for a clue, or a file with a drawing
    #[arg(long, allow_hyphen_values = true, value_parser = pattern)]
    pattern: Option<CluePattern>,
}

fn technique(name: &str) -> Result<Technique, String> {
    match Technique::set_named(name).unwrap_or_default()[..] {
        // A group that goes by the name of its first.
        [only] | [only @ Technique::Tridagon, _] => Ok(only),
        _ => {
            let lessons = Technique::LESSONS
                .iter()
                .map(|lesson| lesson.to_string().to_lowercase().replace(' ', "-"));
            Err(format!("name one of {}", crate::words::listed(lessons, ", ")))
        }
    }
}

fn pattern(argument: &str) -> Result<CluePattern> {
    let is_a_name = argument.contains(['/', '\\'])
        || argument.len() < 40 && Path::new(argument).extension().is_some_and(|end| end.len() > 1);
    Ok(match File::open(argument) {
        Ok(file) => read::text(file)?.parse()?,
        Err(error) if is_a_name => bail!(error),
        Err(_) => argument.parse()?,
    })
}

impl KindArgs {
    /// One for each level.
    pub fn recipes(&self, seed: String) -> Result<Vec<Recipe>> {
        if (1..self.level.len()).any(|n| self.level[..n].contains(&self.level[n])) {
            bail!("a level is listed twice, which would give the same puzzles twice");
        }
        let kind = self
            .variant
            .concat()
            .into_iter()
            .try_fold(self.size.unwrap_or_default(), Kind::with)?;
        let usual = if self.pattern.is_some() { Symmetry::None } else { Symmetry::default() };
        let mut recipe = Recipe::new(seed)
            .kind(kind)
            .symmetry(self.symmetry.unwrap_or(usual))
            .spread(self.spread);
        recipe = self.clues.clone().into_iter().fold(recipe, Recipe::clues);
        let plain = recipe.clone();
        recipe = self.se.clone().into_iter().fold(recipe, Recipe::se);
        recipe = self.technique.into_iter().fold(recipe, Recipe::technique);
        recipe = self.minutes.clone().into_iter().fold(recipe, Recipe::minutes);
        recipe = self.pattern.into_iter().fold(recipe, Recipe::pattern);
        Ok(match &self.level[..] {
            [] if recipe == plain && !kind.levels().contains(&Level::Medium) => {
                vec![recipe.level(Level::Easy)]
            }
            [] if recipe == plain => vec![recipe],
            [] => vec![recipe.level(None)],
            levels => levels.iter().map(|&level| recipe.clone().level(level)).collect(),
        })
    }
}
