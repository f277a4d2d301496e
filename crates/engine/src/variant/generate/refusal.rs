//! Why no puzzle of another size or with other rules can meet a recipe.

use crate::generate::Recipe;
use crate::listing::all;
use crate::logic::Level;
use crate::names::Named;
use crate::variant::{Kind, Rule};

impl Kind {
    /// The levels at which puzzles of this kind can be made. Small grids have no room for the others.
    pub fn levels(self) -> &'static [Level] {
        let has = |rule: Rule| self.has(rule);
        let count = match self.size() {
            4 if !has(Rule::Killer) => 1,
            4 if has(Rule::X) && !has(Rule::Jigsaw) => 2,
            4 => 3,
            // Few such puzzles need all their rules.
            _ if has(Rule::X) && has(Rule::Windoku) && has(Rule::Killer) => 3,
            _ => Level::ALL.len(),
        };
        &Level::ALL[..count]
    }
}

pub(super) fn check(recipe: &Recipe) -> Result<(), String> {
    let kind = recipe.kind;
    if let Some(option) = recipe.classic_option() {
        return Err(format!("{option} are for the classic 9x9 game, not for {kind}"));
    }
    if let Some(level) = recipe.level.filter(|level| !kind.levels().contains(level)) {
        return Err(format!(
            "{kind} has no {level} puzzles; its levels are {}",
            all(kind.levels())
        ));
    }
    let Some(clues) = recipe.clue_range() else { return Ok(()) };
    // With two digits missing, they could trade places.
    let (fewest, most) = (kind.size() - 1, kind.cells());
    if kind.size() > 9 || kind.has(Rule::Killer) {
        Err("the number of clues can be chosen only up to 9x9, and not for killers".into())
    } else if clues.is_empty() || *clues.end() < fewest || *clues.start() > most {
        Err(format!("a {kind} has {fewest} to {most} clues"))
    } else {
        Ok(())
    }
}
