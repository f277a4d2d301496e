//! Why a grid is no proper puzzle, and which cells are at fault.

use std::fmt;

use super::{Board, Outcome, count_each};
use crate::grid::{Cell, CellSet, Clash, Grid};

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
            [first, second] => Flaw::SeveralSolutions(first.differences(second).iter().collect()),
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
        const CLASHES_SHOWN: usize = 6;
        let cells = self.cells().iter().map(Cell::to_string).collect::<Vec<String>>().join(" ");
        match self {
            Flaw::SeveralSolutions(_) => {
                write!(f, "there are several solutions; two of them differ in {cells}")
            }
            Flaw::NoSolution(suspects) => match suspects.len() {
                0 => {
                    write!(f, "there is no solution, and removing any one given does not make one")
                }
                1 => write!(
                    f,
                    "there is no solution, but there would be without the given in {cells}"
                ),
                _ => {
                    write!(f, "there is no solution, but there would be without any one of {cells}")
                }
            },
            Flaw::LostMarks(_) => write!(f, "the marks have lost the solution in {cells}"),
            Flaw::SuspectMarks(suspects) => match suspects.len() {
                0 => write!(f, "no solution fits the marks, and more than one cell is at fault"),
                1 => write!(f, "the marks have lost the solution in {cells}"),
                _ => write!(f, "the marks have lost the solution in one of {cells}"),
            },
            Flaw::Clashes(clashes) => {
                let shown = clashes.iter().take(CLASHES_SHOWN).map(Clash::to_string);
                let hidden = clashes.len().saturating_sub(CLASHES_SHOWN);
                let more = (hidden > 0).then(|| format!("and {hidden} more"));
                write!(f, "the givens clash: {}", shown.chain(more).collect::<Vec<_>>().join("; "))
            }
        }
    }
}
