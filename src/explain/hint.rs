//! Help for someone who is stuck.

use std::fmt;

use serde::Serialize;

use super::finder::StepFinder;
use super::route::{self, Goal};
use super::{Deduction, names};
use crate::grid::{CandidateSet, Cell, Digit, DigitSet, Grid, House, HouseSet};
use crate::logic::Marks;
use crate::monitor::{Cancelled, Monitor};
use crate::names::Named;
use crate::solve::{Position, Puzzle};

/// What to tell a player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Advice {
    /// These come before any hint. There is at least one.
    Mistakes(Vec<Mistake>),
    /// All is right so far.
    Hint(Hint),
    /// The grid is full and right.
    Solved,
}

/// An entry that differs from the solution, or a cell that has lost its true candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mistake {
    /// Where.
    pub cell: Cell,
    /// Why it is wrong, in English.
    pub text: String,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The easiest way to the next digit, to be revealed bit by bit.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Hint {
    steps: Vec<Deduction>,
}

/// Finds a player's mistakes, or else the easiest way to the next digit. The `entries` may come
/// with or without the givens.
///
/// ```
/// use ninefold::{Advice, Grid, Monitor, hint};
///
/// let puzzle = "23...5.1..1.8...92.........39..8.6.....9.7.....1.6..28.........85...2.7..6.7...43";
/// let (puzzle, wrong) = (puzzle.parse::<ninefold::Puzzle>()?, format!("{:.<81}", "...2").parse()?);
///
/// let Advice::Mistakes(mistakes) = hint(&puzzle, &wrong, Monitor::NONE)? else { panic!() };
/// assert_eq!(mistakes[0].text, "r1c4 is not 2: it sees the 2 in r1c1.");
///
/// let Advice::Hint(hint) = hint(&puzzle, &Grid::EMPTY, Monitor::NONE)? else { panic!() };
/// assert!(hint.where_to_look().starts_with("Look at box"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(
    position: impl Into<Position>,
    entries: &Grid,
    monitor: Monitor<'_>,
) -> Result<Advice, Cancelled> {
    let Position { puzzle, struck } = position.into();
    advise(&puzzle, entries, struck, monitor)
}

/// A hint for a player who has also `struck` some candidates.
pub(crate) fn advise(
    puzzle: &Puzzle,
    entries: &Grid,
    struck: CandidateSet,
    monitor: Monitor<'_>,
) -> Result<Advice, Cancelled> {
    let (solution, filled) = (puzzle.solution(), puzzle.givens().filled() | entries.filled());
    let wrong = entries.givens().filter(|&(cell, digit)| solution.get(cell) != Some(digit));
    let mut mistakes: Vec<Mistake> =
        wrong.map(|(cell, digit)| wrong_entry(puzzle, entries, cell, digit)).collect();
    for (cell, digit) in solution.givens() {
        if !filled.contains(cell) && struck.contains(cell.holding(digit)) {
            let text = format!("{cell} has lost a pencil mark that it needs.");
            mistakes.push(Mistake { cell, text });
        }
    }
    if !mistakes.is_empty() {
        return Ok(Advice::Mistakes(mistakes));
    }
    let mut marks = Marks::new(&solution.keeping(filled));
    struck.iter().for_each(|candidate| marks.remove(candidate));
    let mut finder = StepFinder::new(solution, None, monitor);
    let route = route::gentlest(&marks, Goal::OnePlacement, &mut finder)?;
    let steps = Deduction::each(&route::with_singles(&marks, &route, Goal::OnePlacement), marks);
    Ok(if steps.is_empty() { Advice::Solved } else { Advice::Hint(Hint { steps }) })
}

fn wrong_entry(puzzle: &Puzzle, entries: &Grid, cell: Cell, digit: Digit) -> Mistake {
    let rightly_holds_it = |&peer: &Cell| {
        puzzle.solution().get(peer) == Some(digit)
            && puzzle.givens().get(peer).or(entries.get(peer)) == Some(digit)
    };
    let reason = match (puzzle.givens().get(cell), cell.peers().iter().find(rightly_holds_it)) {
        (Some(given), _) => format!("the puzzle gives {given} there"),
        (_, Some(peer)) => format!("it sees the {digit} in {peer}"),
        _ => "the puzzle cannot be finished with it".into(),
    };
    Mistake { cell, text: format!("{cell} is not {digit}: {reason}.") }
}

impl Hint {
    /// One or more steps, of which the last places a digit.
    pub fn steps(&self) -> &[Deduction] {
        &self.steps
    }

    /// The houses of the first step, or else the boxes of its cells.
    pub fn area(&self) -> Vec<House> {
        let picture = &self.steps[0].picture;
        if !picture.houses.is_empty() {
            return picture.houses.clone();
        }
        picture.cells.iter().map(|cell| cell.houses()[0]).collect::<HouseSet>().iter().collect()
    }

    /// The first nudge, like "Look at box 3."
    pub fn where_to_look(&self) -> String {
        const MOST_HOUSES_NAMED: usize = 4;
        let (first, area) = (&self.steps[0], self.area());
        let digits: DigitSet = first.picture.pattern.iter().map(|mark| mark.digit).collect();
        let area =
            if area.len() > MOST_HOUSES_NAMED { "the whole grid".into() } else { names::all(area) };
        // For a single, the digit would give it all away.
        match digits.single() {
            Some(digit) if first.place.is_none() => format!("Look at the {digit}s in {area}."),
            _ => format!("Look at {area}."),
        }
    }

    /// The second, like "Use: Pointing, then Naked Single."
    pub fn which_technique(&self) -> String {
        let techniques: Vec<&str> = self.steps.iter().map(|step| step.technique.name()).collect();
        format!("Use: {}.", techniques.join(", then "))
    }
}
