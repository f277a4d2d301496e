//! Help for someone who is stuck.

use std::fmt;

use serde::Serialize;

use super::finder::StepFinder;
use super::route::{self, Goal};
use super::{Deduction, Picture};
use crate::grid::{Candidate, CandidateSet, Cell, Digit, DigitSet, Grid, House, HouseSet};
use crate::listing;
use crate::logic::Marks;
use crate::monitor::{Cancelled, Monitor};
use crate::names::Named;
use crate::solve::{Position, Puzzle};
use crate::variant;

/// What to tell a player.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(concrete(C = variant::Cell, H = variant::Hint)))]
#[serde(rename_all = "snake_case")]
pub enum Advice<C = Cell, H = Hint> {
    /// What the player has got wrong, which comes before any hint. There is at least one.
    Mistakes(Vec<Mistake<C>>),
    /// All is right so far.
    Hint(H),
    /// The grid is full and right.
    Solved,
}

/// An entry that differs from the solution, or a cell that has lost its true candidate.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(C = variant::Cell)))]
#[non_exhaustive]
pub struct Mistake<C = Cell> {
    /// Where.
    pub cell: C,
    /// Why it is wrong, in English.
    pub text: String,
}

impl<C: fmt::Display> Mistake<C> {
    /// `given` is the puzzle's own digit there, and `peer` a cell in sight that rightly has this one.
    pub(crate) fn entry<D: fmt::Display>(
        cell: C,
        digit: D,
        given: Option<D>,
        peer: Option<C>,
    ) -> Mistake<C> {
        let reason = match (given, peer) {
            (Some(given), _) => format!("the puzzle gives {given} there"),
            (_, Some(peer)) => format!("it sees the {digit} in {peer}"),
            _ => "the puzzle cannot be finished with it".into(),
        };
        Mistake { text: format!("{cell} is not {digit}: {reason}."), cell }
    }

    pub(crate) fn lost_mark(cell: C) -> Mistake<C> {
        Mistake { text: format!("{cell} has lost a pencil mark that it needs."), cell }
    }
}

impl<C> fmt::Display for Mistake<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The easiest way to the next digit, to be revealed bit by bit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[cfg_attr(feature = "typescript", ts(concrete(C = variant::Candidate, P = variant::Picture)))]
pub struct Hint<C = Candidate, P = Picture> {
    steps: Vec<Deduction<C, P>>,
    area: Vec<variant::Cell>,
    where_to_look: String,
    which_technique: String,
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
#[doc(hidden)]
pub fn advise(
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
            mistakes.push(Mistake::lost_mark(cell));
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
    let Some(Deduction { picture, .. }) = steps.first() else { return Ok(Advice::Solved) };
    let (area, digits) =
        (area(picture), picture.pattern.iter().map(|mark| mark.digit).collect::<DigitSet>());
    let cells = Cell::all().filter(|&cell| area.iter().any(|house| house.contains(cell)));
    Ok(Advice::Hint(Hint::new(steps, &area, cells.map(Into::into).collect(), digits.single())))
}

fn wrong_entry(puzzle: &Puzzle, entries: &Grid, cell: Cell, digit: Digit) -> Mistake {
    let rightly_holds_it = |&peer: &Cell| {
        puzzle.solution().get(peer) == Some(digit)
            && puzzle.givens().get(peer).or(entries.get(peer)) == Some(digit)
    };
    Mistake::entry(
        cell,
        digit,
        puzzle.givens().get(cell),
        cell.peers().iter().find(rightly_holds_it),
    )
}

impl<C, P> Hint<C, P> {
    /// The first step lies in the `area` of these `cells`, and is about the `digit` alone if there is one.
    pub(crate) fn new(
        steps: Vec<Deduction<C, P>>,
        area: &[impl fmt::Display],
        cells: Vec<variant::Cell>,
        digit: Option<impl fmt::Display>,
    ) -> Hint<C, P> {
        const MOST_HOUSES_NAMED: usize = 4;
        let area = if area.len() > MOST_HOUSES_NAMED {
            "the whole grid".into()
        } else {
            listing::all(area)
        };
        // For a single, the digit would give it all away.
        let where_to_look = match digit {
            Some(digit) if steps[0].place.is_none() => format!("Look at the {digit}s in {area}."),
            _ => format!("Look at {area}."),
        };
        let techniques: Vec<&str> = steps.iter().map(|step| step.technique.name()).collect();
        let which_technique = format!("Use: {}.", techniques.join(", then "));
        Hint { steps, area: cells, where_to_look, which_technique }
    }

    /// One or more steps, of which the last places a digit.
    pub fn steps(&self) -> &[Deduction<C, P>] {
        &self.steps
    }

    /// The first nudge, like "Look at box 3."
    pub fn where_to_look(&self) -> String {
        self.where_to_look.clone()
    }

    /// The second, like "Use: Pointing, then Naked Single."
    pub fn which_technique(&self) -> String {
        self.which_technique.clone()
    }

    /// The cells that the first nudge points at.
    pub fn area(&self) -> &[variant::Cell] {
        &self.area
    }
}

impl From<Hint> for variant::Hint {
    fn from(Hint { steps, area, where_to_look, which_technique }: Hint) -> variant::Hint {
        let steps = steps.into_iter().map(Into::into).collect();
        Hint { steps, area, where_to_look, which_technique }
    }
}

/// The houses of a step, or else the boxes of its cells.
fn area(picture: &Picture) -> Vec<House> {
    if !picture.houses.is_empty() {
        return picture.houses.clone();
    }
    picture.cells.iter().map(|cell| cell.houses()[0]).collect::<HouseSet>().iter().collect()
}
