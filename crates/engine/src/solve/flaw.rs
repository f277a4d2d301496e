//! Why a grid is no proper puzzle, and which cells are at fault.

use std::fmt;

use super::{Board, Outcome, count_each, reasons};
use crate::grid::{Cell, CellSet, Clash, Grid};
use crate::variant::{Rule, rule_that_settles};

/// Why a grid is no proper puzzle. It displays as a sentence that names the cells.
///
/// ```
/// let flaw = ninefold::solve(&format!("{:.<81}", "7.7").parse()?).flaw().unwrap();
/// assert_eq!(flaw.to_string(), "the givens clash: r1c1 and r1c3 are both 7 in row 1");
/// assert_eq!(flaw.cells().len(), 2);
/// # Ok::<(), ninefold::ParseGridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// Two of the solutions differ in these cells.
    SeveralSolutions(Vec<Cell>),
    /// Two solutions differ in these cells, but under this rule there is exactly one.
    NeedsRule(Rule, Vec<Cell>),
    /// There is no solution, but there would be without any one of these givens.
    NoSolution(Vec<Cell>),
    /// These givens break the rules.
    Clashes(Vec<Clash>),
    /// The pencil marks of all these cells lack the digit that the givens' solution has there.
    LostMarks(Vec<Cell>),
    /// No solution fits the pencil marks, but one would with more marks in any one of these cells.
    SuspectMarks(Vec<Cell>),
}

impl Outcome {
    /// What keeps the grid from being a proper puzzle, if anything does.
    pub fn flaw(&self) -> Option<Flaw> {
        Some(match self.solutions() {
            [_] => return None,
            [first, second] => {
                let cells = first.differences(second).iter().collect();
                match rule_that_settles(self.givens.values()) {
                    Some(rule) => Flaw::NeedsRule(rule, cells),
                    None => Flaw::SeveralSolutions(cells),
                }
            }
            _ => match self.givens.clashes() {
                clashes if clashes.is_empty() => Flaw::NoSolution(suspect_givens(&self.givens)),
                clashes => Flaw::Clashes(clashes),
            },
        })
    }
}

/// The givens whose removal alone leaves a grid with a solution: the likely copying slips.
fn suspect_givens(grid: &Grid) -> Vec<Cell> {
    let counts = count_each(grid.filled().iter().map(|cell| Board::new(&grid.without(cell))), 1);
    grid.filled().iter().zip(counts).filter(|&(_, count)| count > 0).map(|(cell, _)| cell).collect()
}

impl Flaw {
    /// The cells to mark on a board, in reading order.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Flaw::SeveralSolutions(cells)
            | Flaw::NeedsRule(_, cells)
            | Flaw::NoSolution(cells)
            | Flaw::LostMarks(cells)
            | Flaw::SuspectMarks(cells) => cells.clone(),
            Flaw::Clashes(clashes) => {
                clashes.iter().flat_map(|clash| clash.cells).collect::<CellSet>().iter().collect()
            }
        }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = reasons::spaced(&self.cells());
        f.write_str(&match self {
            Flaw::SeveralSolutions(cells) => reasons::several_solutions(cells),
            Flaw::NeedsRule(rule, _) => reasons::needs_rule(*rule),
            Flaw::NoSolution(suspects) => reasons::no_solution(suspects),
            Flaw::Clashes(clashes) => reasons::clashes(clashes),
            Flaw::SuspectMarks(suspects) if suspects.is_empty() => {
                "no solution fits the marks, and more than one cell is at fault".into()
            }
            Flaw::SuspectMarks(suspects) if suspects.len() > 1 => {
                format!("the marks have lost the solution in one of {cells}")
            }
            Flaw::LostMarks(_) | Flaw::SuspectMarks(_) => {
                format!("the marks have lost the solution in {cells}")
            }
        })
    }
}
