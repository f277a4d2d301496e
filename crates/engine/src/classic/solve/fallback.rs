//! A slow search that is hard to lead astray, for the boards on which the fast one is lost.
//!
//! A sparse grid can hide a small contradiction, such as three digits for two cells, that the fast
//! search meets again under millions of irrelevant guesses. This search branches on houses as well
//! as cells, counts which of them fail, and restarts with the frequent failures first.

use super::board::Board;
use crate::classic::grid::{Cell, CellSet, Digit, DigitSet, House};

/// Drops branches without a solution from the top of `untried`, and splits the first that has one
/// so that this solution lies on top. No solution is lost or doubled. Returns the guesses made.
pub(super) fn put_a_solution_on_top(untried: &mut Vec<Board>) -> u64 {
    let mut search = Weighted { failures: [1; CONSTRAINTS], guesses: 0, give_up_at: 0 };
    while let Some(mut board) = untried.pop() {
        let Some(solution) = search.solve(&board) else { continue };
        for digit in Digit::up_to(9) {
            for cell in solution[digit.index()] {
                let others = board.candidates(cell).without(digit);
                if !others.is_empty() {
                    board.set(cell, others);
                    untried.push(board);
                    board.set(cell, DigitSet::only(digit));
                }
            }
        }
        untried.push(board);
        break;
    }
    search.guesses
}

/// Each cell needs a digit, and each house needs each digit.
const CONSTRAINTS: usize = 81 + 27 * 9;

/// For each digit, the cells where it is or may be.
type Places = [CellSet; 9];

struct Weighted {
    failures: [u64; CONSTRAINTS],
    guesses: u64,
    give_up_at: u64,
}

struct GaveUp;

impl Weighted {
    fn solve(&mut self, board: &Board) -> Option<Places> {
        let places: Places = std::array::from_fn(|digit| {
            Cell::all().filter(|&cell| board.candidates(cell).contains(Digit::at(digit))).collect()
        });
        let mut allowance = 64;
        loop {
            self.give_up_at = self.guesses + allowance;
            match self.descend(places, CellSet::ALL) {
                Ok(solution) => return solution,
                Err(GaveUp) => allowance += allowance / 2,
            }
        }
    }

    fn descend(&mut self, mut places: Places, mut open: CellSet) -> Result<Option<Places>, GaveUp> {
        while !open.is_empty() {
            // The fewest options per failure; a forced move comes before any guess.
            let mut best: Option<(u64, u64, (Cell, Digit))> = None;
            let mut forced = None;
            for constraint in 0..CONSTRAINTS {
                let Some((count, first)) = options(&places, constraint) else {
                    self.failures[constraint] += 1;
                    return Ok(None);
                };
                let failures = self.failures[constraint];
                if count == 1 && open.contains(first.0) {
                    forced = Some(first);
                } else if count > 1 && best.is_none_or(|(c, f, _)| count * f < c * failures) {
                    best = Some((count, failures, first));
                }
            }
            if let Some((cell, digit)) = forced {
                places = placing(places, cell, digit);
                open.remove(cell);
            } else if let Some((_, _, (cell, digit))) = best {
                if self.guesses >= self.give_up_at {
                    return Err(GaveUp);
                }
                self.guesses += 1;
                let found = self.descend(placing(places, cell, digit), open.without(cell))?;
                if found.is_some() {
                    return Ok(found);
                }
                places[digit.index()].remove(cell);
            }
        }
        Ok(Some(places))
    }
}

/// How many ways there are to meet a constraint, and the first of them.
fn options(places: &Places, constraint: usize) -> Option<(u64, (Cell, Digit))> {
    if let Some(n) = constraint.checked_sub(81) {
        let cells = places[n % 9] & House::at(n / 9).cells();
        Some((cells.len() as u64, (cells.first()?, Digit::at(n % 9))))
    } else {
        let cell = Cell::at(constraint);
        let digits: DigitSet =
            Digit::up_to(9).filter(|d| places[d.index()].contains(cell)).collect();
        Some((digits.len() as u64, (cell, digits.first()?)))
    }
}

fn placing(places: Places, cell: Cell, digit: Digit) -> Places {
    let mut placed = places.map(|cells| cells.without(cell));
    placed[digit.index()] = places[digit.index()] - cell.peers();
    placed
}
