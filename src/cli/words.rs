//! Phrases that several commands use.

use std::fmt::Display;

use indicatif::HumanCount;

use crate::grid::Grid;
use crate::solve::{Outcome, Verdict, suspect_givens};
use crate::write::printable;

/// "1 puzzle", "1,200 puzzles".
pub fn counted(count: u64, noun: &str) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with('s') || noun.ends_with('x') => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", HumanCount(count))
}

pub fn listed(items: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

/// Lines that fit a terminal. Those after the first are indented by as much as `start` is long.
pub fn wrapped(start: &str, text: &str) -> String {
    let indent = " ".repeat(start.len());
    let options = textwrap::Options::new(80).initial_indent(start).subsequent_indent(&indent);
    textwrap::fill(text.trim_start(), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
        + "\n"
}

/// The end of a line of results. Readers take what follows the `#` as the name again.
pub fn name_column(name: Option<&str>) -> String {
    name.map(|name| format!("  # {}", printable(name))).unwrap_or_default()
}

/// The line above a drawn grid. Readers take it as the name again, whatever it looks like.
pub fn title_line(name: Option<&str>) -> String {
    name.map(|name| format!("# {}\n", printable(name))).unwrap_or_default()
}

/// Labelled lines below a drawn grid, for those facts that there are.
pub fn facts<const N: usize>(facts: [(&str, Option<String>); N]) -> String {
    facts.into_iter().filter_map(|(label, fact)| Some(format!("{label:8} {}\n", fact?))).collect()
}

/// Why a grid is no proper puzzle.
pub fn reason(grid: &Grid, outcome: &Outcome) -> Option<String> {
    const SHOWN: usize = 6;
    Some(match (outcome.verdict(), outcome.solutions()) {
        (Verdict::Unique, _) => return None,
        (_, [first, second]) => {
            let cells = first.differences(second);
            format!("there are several solutions; two of them differ in {}", listed(cells, " "))
        }
        (Verdict::Invalid, _) => {
            let clashes = grid.clashes();
            let shown = clashes.iter().take(SHOWN).map(|clash| {
                let [first, second] = clash.cells;
                format!("{first} and {second} are both {} in {}", clash.digit, clash.house)
            });
            let more =
                (clashes.len() > SHOWN).then(|| format!("and {} more", clashes.len() - SHOWN));
            format!("the givens clash: {}", listed(shown.chain(more), "; "))
        }
        _ => match &suspect_givens(grid)[..] {
            [] => "there is no solution, and removing any one given does not make one".into(),
            [cell] => {
                format!("there is no solution, but there would be without the given in {cell}")
            }
            cells => format!(
                "there is no solution, but there would be without any one of {}",
                listed(cells, " ")
            ),
        },
    })
}
