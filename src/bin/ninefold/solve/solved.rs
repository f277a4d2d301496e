//! What is known of one record, from whichever engine takes it.

use std::ops::ControlFlow;
use std::time::Duration;

use ninefold::read::Record;
use ninefold::variant::{self, AnyGrid};
use ninefold::{Monitor, Outcome, PencilMarks, Position, Verdict, solve};

use crate::terminal;
use crate::words::OUT_OF_TIME;

pub struct Solved<'a> {
    pub record: &'a Record,
    pub found: Found,
    /// Counted to one past the limit, to tell whether that was reached.
    pub count: Option<u64>,
}

#[allow(clippy::large_enum_variant, reason = "the large one is the usual one, by the million")]
pub enum Found {
    Classic(Outcome),
    Variant(Box<variant::Outcome>),
    OutOfTime,
}

impl<'a> Solved<'a> {
    pub fn alone(record: &'a Record, limit: Option<u64>, time: Option<Duration>) -> Solved<'a> {
        let grid = match &record.grid {
            AnyGrid::Variant(grid) => grid,
            AnyGrid::Classic(grid) => {
                let marks = record.marks.as_deref();
                let count = limit.map(|limit| {
                    marks.copied().unwrap_or_else(|| grid.into()).count_solutions(limit + 1)
                });
                return Solved {
                    record,
                    found: Found::Classic(marks.map_or_else(|| solve(grid), PencilMarks::solve)),
                    count,
                };
            }
        };
        let count = |limit: u64, monitor: Monitor<'_>| {
            let mut count = 0;
            let visit = |_| {
                count += 1;
                if count > limit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            grid.for_each_solution(monitor, visit).ok().map(|()| count)
        };
        terminal::guess_monitor().within(time, |monitor| Solved {
            record,
            found: grid
                .solve(monitor)
                .map_or(Found::OutOfTime, |outcome| Found::Variant(outcome.into())),
            count: limit.and_then(|limit| count(limit, monitor)),
        })
    }

    pub fn verdict(&self) -> &'static str {
        Verdict::name_of(match &self.found {
            Found::Classic(outcome) => Some(outcome.verdict()),
            Found::Variant(outcome) => Some(outcome.verdict()),
            Found::OutOfTime => None,
        })
    }

    #[inline]
    pub fn solution(&self) -> Option<AnyGrid> {
        match &self.found {
            Found::Classic(outcome) => {
                if let [only] = outcome.solutions() {
                    Some((*only).into())
                } else {
                    None
                }
            }
            Found::Variant(outcome) => {
                Some(outcome.puzzle.as_ref().ok()?.solution().clone().into())
            }
            Found::OutOfTime => None,
        }
    }

    pub fn guesses(&self) -> Option<u64> {
        match &self.found {
            Found::Classic(outcome) => Some(outcome.guesses()),
            Found::Variant(outcome) => Some(outcome.guesses),
            Found::OutOfTime => None,
        }
    }

    pub fn reason(&self) -> Option<String> {
        match (&self.found, self.record.grid.classic().zip(self.record.marks.as_deref())) {
            (Found::Classic(outcome), Some((grid, marks))) if outcome.solutions().len() != 1 => {
                Some(Position::of(grid, Some(marks)).err()?.to_string())
            }
            (Found::Classic(outcome), _) => outcome.flaw().map(|flaw| flaw.to_string()),
            (Found::Variant(outcome), _) => outcome.puzzle.as_ref().err().map(ToString::to_string),
            (Found::OutOfTime, _) => Some(OUT_OF_TIME.into()),
        }
    }
}
