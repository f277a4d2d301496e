//! A part of a book: where its puzzles come from, and how they are laid out.

use std::ops::RangeInclusive;

use engine::daily::Date;
use engine::{
    CluePattern, GenerateError, Generator, Kind, Level, Pace, Recipe, Rule, Se, Stars, Symmetry,
    Technique,
};
use serde::{Deserialize, Serialize};

use super::{Book, Symbols, Weekday, typed};

/// Puzzles from a recipe or from files. What it leaves open is as for the whole [`Book`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = super::flag::CHOOSING))]
pub struct Section {
    /// By default it is named after its puzzles.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub title: Option<String>,
    /// How many puzzles. By default one of a recipe, and all of files.
    #[serde(deserialize_with = "typed::whole")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub count: Option<u64>,
    /// The names of files in place of a recipe, for [`Selection::gather`](crate::Selection::gather).
    /// A puzzle or an id will do too.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub files: Vec<String>,
    /// A seed in place of the book's.
    #[serde(deserialize_with = "typed::parsed")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub seed: Option<String>,
    /// The first puzzle's place in the seed's series. By default 1.
    #[serde(deserialize_with = "typed::whole")]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..)))]
    pub start: Option<u64>,
    /// The grade, in place of a level.
    #[serde(with = "typed::stars")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<u8>"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub stars: Option<Stars>,
    /// `Some(None)` is any level, and the default with `se`, `technique`, `minutes` or `pattern`.
    /// Otherwise the default is medium, or easy for a size that has no other.
    #[serde(with = "typed::level")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub level: Option<Option<Level>>,
    /// Several stars or levels in place of one, like `1:20,2:10` or `easy,hard`. One without a count of its own has
    /// the section's. A book file takes such a list as `stars` or `level` too.
    #[serde(deserialize_with = "typed::parsed")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub grades: Option<String>,
    /// In a class set, only the pupils of this group get it.
    #[serde(deserialize_with = "typed::parsed")]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub group: Option<String>,
    /// In a daily series, the days that it is for, like `mon..fri`. By default those that no other names.
    #[serde(with = "typed::weekdays")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Weekday>>"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub weekdays: Option<Vec<Weekday>>,
    /// In a daily series, the sections with this day are a new schedule from then on. Earlier days keep their puzzles.
    #[serde(with = "typed::date")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub since: Option<Date>,
    /// Cells in a row: any size with boxes up to 25, or 5, 7 or 11 for a jigsaw. By default 9.
    #[serde(with = "typed::size")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<usize>"))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", value_parser = typed::size::parse, help_heading = None))]
    pub size: Option<usize>,
    /// Extra rules.
    #[serde(with = "typed::rules")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<Rule>>"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub variant: Option<Vec<Rule>>,
    /// Of the clues. The default is rotate, a half turn, or none with a pattern. Mirror is left to right, and
    /// flip top to bottom.
    #[cfg_attr(feature = "cli", arg(long, ignore_case = true, value_parser = super::flag::named::<Symmetry>()))]
    pub symmetry: Option<Symmetry>,
    /// Only puzzles with this many clues.
    #[serde(with = "typed::clues")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "A..B", value_parser = engine::range::clues))]
    pub clues: Option<RangeInclusive<usize>>,
    /// Gives each number of clues the same share, where otherwise most puzzles have the fewest.
    #[cfg_attr(feature = "cli", arg(long, requires = "clues"))]
    pub spread: bool,
    /// Only puzzles with this Sudoku Explainer rating.
    #[serde(with = "typed::se")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "A..B", value_parser = engine::range::ratings))]
    pub se: Option<RangeInclusive<Se>>,
    /// Lessons, which need this technique and no harder one.
    #[serde(with = "typed::technique")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME", value_parser = typed::technique::parse, help = super::flag::lessons()))]
    pub technique: Option<Technique>,
    /// Only puzzles that take a person so long.
    #[serde(with = "typed::minutes")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    #[cfg_attr(feature = "cli", arg(long, value_name = "A..B", value_parser = engine::range::minutes))]
    pub minutes: Option<RangeInclusive<f64>>,
    /// Whose minutes are meant, in place of the book's pace.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub pace: Option<Pace>,
    /// A lesson may have an easier way, and the minutes are those of the search for singles alone.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub as_in_version_1: bool,
    /// Puts the clues on exactly these cells.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub pattern: Option<CluePattern>,
    /// A heading in place of the book's.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub heading: Option<String>,
    /// Puzzles to a page, in place of the book's.
    #[serde(with = "typed::per_page")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<usize>"))]
    #[cfg_attr(feature = "cli", arg(skip))]
    pub per_page: Option<usize>,
    /// Symbols in place of the book's.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub symbols: Option<Symbols>,
    /// Pencil marks or none, in place of the book's.
    #[cfg_attr(feature = "cli", arg(skip))]
    pub pencil_marks: Option<bool>,
}

impl Section {
    /// Its recipe, with the defaults filled in. `seed` serves if it has none of its own.
    ///
    /// # Errors
    ///
    /// If there is no seed, or the size and the rules do not go together.
    pub fn recipe(&self, seed: Option<&str>) -> Result<Recipe, GenerateError> {
        let seed = self.seed.as_deref().or(seed);
        let seed = seed.ok_or_else(|| {
            refusal("there is no seed; one word or number serves all the puzzles, like seed = 2027")
        })?;
        let mut rules = self.variant.iter().flatten().copied();
        let kind =
            Kind::sized(self.size.unwrap_or(9)).and_then(|kind| rules.try_fold(kind, Kind::with));
        let kind = kind.map_err(refusal)?;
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
        if self.as_in_version_1 {
            recipe = recipe.unrevised();
        } else if self.minutes.is_some() {
            recipe = recipe.pace(self.pace.unwrap_or_default());
        }
        Ok(match (self.stars, self.level) {
            (Some(_), Some(Some(_))) => {
                return Err(refusal("stars take the place of a level; give one of them"));
            }
            (Some(stars), _) => recipe.stars(stars),
            (_, Some(level)) => recipe.level(level),
            _ if recipe != plain => recipe.level(None),
            _ if kind.levels().contains(&Level::Medium) => recipe,
            _ => recipe.level(Level::Easy),
        })
    }

    /// With the book's seed and pace, where it has none of its own.
    pub(crate) fn recipe_in(&self, book: &Book) -> Result<Recipe, GenerateError> {
        Section { pace: self.pace.or(Some(book.pace)), ..self.clone() }.recipe(book.seed.as_deref())
    }

    /// The places of its puzzles in the series, if none is skipped.
    pub(crate) fn numbers(&self) -> Result<RangeInclusive<u64>, GenerateError> {
        let first = self.start.unwrap_or(1);
        let more =
            self.count.unwrap_or(1).checked_sub(1).ok_or_else(|| refusal("the count is 0"))?;
        let last = first.checked_add(more);
        Ok(first
            ..=last.ok_or_else(|| refusal("the start and the count go past the last puzzle"))?)
    }

    /// What makes its puzzles, unless they come from files.
    pub(crate) fn generator(&self, book: &Book) -> Result<Option<Generator>, GenerateError> {
        // Files may state no rules of their own, so those are no part of a recipe.
        let (files, variant) = (self.files.clone(), self.variant.clone());
        let without_recipe =
            Section { files, variant, count: self.count, pace: self.pace, ..Section::default() };
        self.numbers()?;
        if self.files.is_empty() {
            Generator::new(self.recipe_in(book)?).map(Some)
        } else if self.source() != without_recipe {
            Err(refusal("it has files and also a recipe, such as a level; give it one of them"))
        } else if book.pupils.is_some() {
            Err(refusal("a class set needs a recipe, not files"))
        } else {
            Ok(None)
        }
    }

    /// Whether it asks for more than a kind of puzzle.
    pub(super) fn is_a_run(&self) -> bool {
        !self.files.is_empty()
            || self.count > Some(1)
            || self.start.is_some()
            || self.grades.is_some()
    }

    /// Without its title and layout.
    pub(super) fn source(&self) -> Section {
        let (title, heading, per_page, symbols, pencil_marks) = Default::default();
        Section { title, heading, per_page, symbols, pencil_marks, ..self.clone() }
    }

    /// Whether its grade says all about it.
    pub(crate) fn is_plain(&self) -> bool {
        let has_layout = self.heading.is_some()
            || self.per_page.is_some()
            || self.symbols.is_some()
            || self.pencil_marks.is_some();
        let is_classic = self.size.is_none_or(|size| size == 9)
            && self.variant.as_ref().is_none_or(Vec::is_empty);
        self.title.is_none()
            && self.technique.is_none()
            && is_classic
            && !has_layout
            && self.grades.is_none()
    }
}

/// The section that starts with this puzzle.
impl From<engine::PuzzleId> for Section {
    fn from(engine::PuzzleId { recipe, number, .. }: engine::PuzzleId) -> Section {
        Section {
            start: Some(number),
            stars: recipe.stars,
            level: Some(recipe.level),
            pace: recipe.minutes.as_ref().map(|_| recipe.pace),
            as_in_version_1: !recipe.is_revised
                && (recipe.minutes.is_some() || recipe.technique.is_some()),
            size: Some(recipe.kind.size()),
            variant: Some(recipe.kind.rules().collect()),
            symmetry: Some(recipe.symmetry),
            clues: recipe.clue_range(),
            spread: recipe.spread,
            technique: recipe.technique,
            minutes: recipe.minutes.map(|range| (*range.start()).into()..=(*range.end()).into()),
            pattern: recipe.pattern,
            se: recipe.se,
            seed: Some(recipe.seed),
            ..Section::default()
        }
    }
}

pub(super) fn refusal(reason: impl ToString) -> GenerateError {
    GenerateError::Impossible(reason.to_string())
}
