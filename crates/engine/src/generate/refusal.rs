//! Why no classic puzzle can meet a recipe.

use std::ops::{Range, RangeInclusive};

use super::recipe::Recipe;
use crate::board::{Shape, Symmetry};
use crate::classic::{CellSet, Effort, Puzzle, in_minutes, possible_search_times};
use crate::scales::{Level, Pace, Se, Technique, slugs};

/// Each last cell uses up a house, and only 21 of the 27 houses are independent.
pub(super) const FEWEST_CLUES_FOR_LAST_CELLS: usize = 81 - 21;
/// The greatest rating of a puzzle with stars, in tenths.
const MOST_WITHOUT_FORCING: u8 = 79;

pub(super) fn check(recipe: &Recipe) -> Result<(), String> {
    [
        check_clues,
        check_ratings,
        check_pattern,
        check_last_cells,
        check_lesson,
        check_minutes,
        check_stars,
    ]
    .iter()
    .try_for_each(|check| check(recipe))
}

/// The numbers of clues that are wanted, and that the symmetry can give.
pub(super) fn clue_counts(recipe: &Recipe) -> Vec<usize> {
    let sums = recipe.symmetry.sums_in(Shape::CLASSIC);
    recipe
        .clues
        .clone()
        .filter(|&clues| clues >= Puzzle::FEWEST_CLUES && sums >> clues & 1 != 0)
        .collect()
}

fn clue_bounds(recipe: &Recipe) -> (usize, usize) {
    let wanted = (Puzzle::FEWEST_CLUES.max(*recipe.clues.start()), *recipe.clues.end());
    recipe.pattern.map_or(wanted, |pattern| (pattern.0.len(), pattern.0.len()))
}

/// The least and the greatest, in tenths.
fn ratings_of(level: Level) -> (u8, u8) {
    // Unique rectangles come before quads, so an expert puzzle may rate as any of those.
    match level {
        Level::Easy => (10, 12),
        Level::Medium => (15, 23),
        Level::Hard => (17, 40),
        Level::Expert => (32, 54),
        Level::Extreme => (45, 119),
    }
}

fn check_ratings(recipe: &Recipe) -> Result<(), String> {
    let Some(wanted) = &recipe.se else { return Ok(()) };
    let (least, most) = match (recipe.level, recipe.stars) {
        (Some(level), _) => ratings_of(level),
        (None, Some(stars)) => (10, ratings_of(stars.ceiling()).1.min(MOST_WITHOUT_FORCING)),
        (None, None) => (10, 119),
    };
    // Below the chains, the scale has gaps.
    const GAPS: [u8; 20] =
        [11, 13, 14, 16, 18, 21, 22, 24, 27, 29, 31, 33, 35, 37, 39, 41, 43, 55, 63, 64];
    let (start, end) = (wanted.start(), wanted.end());
    let grade = recipe.stars.map(|stars| format!("{stars}-star "));
    let kind = grade.or(recipe.level.map(|level| format!("{level} "))).unwrap_or_default();
    if *start > Se(most) || *end < Se(least) {
        Err(format!("{kind}puzzles rate from {} to {}, not {start} to {end}", Se(least), Se(most)))
    } else if (start.0..=end.0).all(|tenths| GAPS.contains(&tenths)) {
        Err(format!("no technique rates {start} to {end}"))
    } else {
        Ok(())
    }
}

fn check_clues(recipe: &Recipe) -> Result<(), String> {
    let (least, most) = (*recipe.clues.start(), *recipe.clues.end());
    if most < Puzzle::FEWEST_CLUES {
        Err(format!("no puzzle with one solution has fewer than {} clues", Puzzle::FEWEST_CLUES))
    } else if least > most {
        Err(format!("no grid has at least {least} and at most {most} clues"))
    } else if least > 77 && recipe.level > Some(Level::Easy) {
        Err(format!("every puzzle with {least} clues or more is easy"))
    } else if clue_counts(recipe).is_empty() {
        Err(no_such_count(recipe.symmetry, &recipe.clues))
    } else {
        Ok(())
    }
}

pub(super) fn no_such_count(symmetry: Symmetry, clues: &RangeInclusive<usize>) -> String {
    let (least, most) = (clues.start(), clues.end());
    let count = if least == most { least.to_string() } else { format!("{least} to {most}") };
    format!(
        "the symmetry {symmetry} cannot give {count} clues; take another number, or the symmetry none"
    )
}

fn check_pattern(recipe: &Recipe) -> Result<(), String> {
    let Some(pattern) = recipe.pattern else { return Ok(()) };
    let (count, is_split) =
        (pattern.0.len(), |orbit: &CellSet| orbit.meets(pattern.0) && !orbit.is_within(pattern.0));
    if count < Puzzle::FEWEST_CLUES {
        Err(format!(
            "the pattern has {count} clues, and a puzzle with one solution has {} or more",
            Puzzle::FEWEST_CLUES
        ))
    } else if let Some([first, second]) = pattern.empty_neighbours() {
        Err(format!(
            "the pattern leaves {first} and {second} empty, and those could trade places in any solution"
        ))
    } else if recipe.symmetry.orbits().iter().any(is_split) {
        Err(format!("the pattern does not have the symmetry {}", recipe.symmetry))
    } else if !recipe.clues.contains(&count) || recipe.spread {
        Err(format!("the pattern fixes the number of clues at {count}"))
    } else {
        Ok(())
    }
}

fn check_last_cells(recipe: &Recipe) -> Result<(), String> {
    if recipe.is_for_last_cells() && clue_bounds(recipe).1 < FEWEST_CLUES_FOR_LAST_CELLS {
        return Err(format!(
            "a puzzle that rates 1.0 has {FEWEST_CLUES_FOR_LAST_CELLS} clues or more"
        ));
    }
    Ok(())
}

fn check_lesson(recipe: &Recipe) -> Result<(), String> {
    let Some(technique) = recipe.technique else { return Ok(()) };
    let levels: &[Level] = match technique.level() {
        Level::Hard => &[Level::Hard],
        Level::Expert => &[Level::Expert],
        _ if technique.is_advanced() => &[Level::Extreme],
        _ => &[Level::Expert, Level::Extreme],
    };
    if !technique.has_lessons() {
        return Err(format!(
            "there are no lessons in {technique}, only in {}",
            slugs(Technique::lessons())
        ));
    }
    if let Some(level) = recipe.level.filter(|level| !levels.contains(level)) {
        return Err(format!("no lesson in {technique} is {level}"));
    }
    let as_level = |&level: &Level| {
        let recipe = recipe.clone().level(level);
        check_clues(&recipe).and(check_ratings(&recipe))
    };
    // It is possible if it is so on any of its levels.
    levels.iter().map(as_level).reduce(Result::or).unwrap_or(Ok(()))
}

fn check_minutes(recipe: &Recipe) -> Result<(), String> {
    let Some(wanted) = recipe.times() else { return Ok(()) };
    let (least, most) = clue_bounds(recipe);
    let searches = possible_search_times(81 - most.min(80)..=81 - least.min(80), recipe.level);
    let (mut possible, mut more) = (searches.clone(), "");
    if recipe.is_revised {
        possible = Effort::possible_times(*searches.start(), recipe.pace);
        if recipe.level.is_none_or(|level| level == Level::Extreme) && recipe.technique.is_none() {
            if in_minutes(*wanted.end()) >= Pace::HOURS && !wanted.is_empty() {
                return Ok(());
            }
            more = ", unless it takes hours";
        }
    }
    let [shortest, longest] = [*possible.start(), *possible.end()].map(in_minutes);
    let player =
        if recipe.is_revised { format!(" at the {} pace", recipe.pace) } else { "".into() };
    if wanted.is_empty() || wanted.end() < possible.start() {
        Err(format!("no such puzzle takes under {shortest:.2} minutes{player}"))
    } else if wanted.start() > possible.end() {
        Err(format!("no such puzzle can be made to take over {longest:.0} minutes{player}{more}"))
    } else {
        Ok(())
    }
}

fn check_stars(recipe: &Recipe) -> Result<(), String> {
    let Some(stars) = recipe.stars else { return Ok(()) };
    let Range { start, end } = stars.minutes(recipe.pace);
    let misses = |wanted: RangeInclusive<u32>| {
        in_minutes(*wanted.end()) < start || in_minutes(*wanted.start()) >= end
    };
    if recipe.times().is_some_and(misses) {
        return Err(format!("{stars}-star puzzles take {start} to {end} minutes"));
    }
    // Five stars end with plain chains.
    let is_beyond = |&own: &Technique| {
        own.level() > stars.ceiling() || own.is_advanced() && own > Technique::Aic
    };
    if let Some(technique) = recipe.technique.filter(is_beyond) {
        return Err(format!("no {stars}-star puzzle needs {technique}"));
    }
    Ok(())
}
