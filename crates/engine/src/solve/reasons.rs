//! The sentences that say why a grid of any kind is no proper puzzle.

use std::fmt::Display;

use crate::variant::Rule;

const CLASHES_SHOWN: usize = 6;

pub(crate) fn spaced(cells: &[impl Display]) -> String {
    cells.iter().map(ToString::to_string).collect::<Vec<String>>().join(" ")
}

pub(crate) fn several_solutions(differences: &[impl Display]) -> String {
    format!("there are several solutions; two of them differ in {}", spaced(differences))
}

pub(crate) fn needs_rule(rule: Rule) -> String {
    let kind = if rule == Rule::X { "an X Sudoku" } else { "a windoku" };
    format!("there are several solutions, but exactly one as {kind} (variant {rule})")
}

pub(crate) fn no_solution(suspects: &[impl Display]) -> String {
    match suspects {
        [] => "there is no solution, and removing any one given does not make one".into(),
        [only] => format!("there is no solution, but there would be without the given in {only}"),
        _ => format!(
            "there is no solution, but there would be without any one of {}",
            spaced(suspects)
        ),
    }
}

pub(crate) fn clashes(clashes: &[impl Display]) -> String {
    let shown = clashes.iter().take(CLASHES_SHOWN).map(ToString::to_string);
    let hidden = clashes.len().saturating_sub(CLASHES_SHOWN);
    let more = (hidden > 0).then(|| format!("and {hidden} more"));
    format!("the givens clash: {}", shown.chain(more).collect::<Vec<_>>().join("; "))
}
