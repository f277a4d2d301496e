//! Which steps to show: the gentlest that works each time, less those that turn out not to be needed.

use crate::logic::Level;
use crate::logic::Technique::{self, *};
use crate::monitor::{Cancelled, Counting, Monitor};
use crate::variant::level::BEYOND_SINGLES;
use crate::variant::position::Position;
use crate::variant::sets::Cells;
use crate::variant::step::{Proof, Step};
use crate::variant::techniques::{self, trials::after_trial};

const SINGLES: [Technique; 5] = [LastCell, LastCellOfCage, BoxSingle, LineSingle, NakedSingle];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    Solution,
    OnePlacement,
}

pub(super) struct Router<'a> {
    pub goal: Goal,
    pub solution: &'a [u8],
    pub allowed: Option<&'a [Technique]>,
    pub monitor: Monitor<'a>,
}

fn first_of(techniques: &[Technique], position: &Position<'_>) -> Option<Step> {
    techniques
        .iter()
        .find_map(|&technique| techniques::all(technique, position, Cells::ALL).into_iter().next())
}

fn settle(position: &mut Position<'_>) {
    position.changed = Cells::ALL;
    position.use_up(Level::Medium, &[LastCellOfCage], Cells::ALL);
}

/// A step's pattern in another position, where it may remove more or less.
fn again(step: &Step, position: &Position<'_>) -> Option<Step> {
    let cells =
        step.eliminate.iter().map(|&(cell, _)| cell).chain(step.place.map(|(cell, _)| cell));
    let focus = match step.proof {
        Proof::Guess => return Some(step.clone()),
        Proof::Places { house, .. } => position.layout.houses[house].cells,
        Proof::CageDigit { cage, .. } => position.layout.cages[cage].cells,
        _ => cells.collect(),
    };
    // A last cell may come back as an ordinary hidden single.
    let kinds = if step.technique == LastCell {
        &[LastCell, BoxSingle, LineSingle]
    } else {
        &[step.technique][..]
    };
    kinds
        .iter()
        .flat_map(|&technique| techniques::all(technique, position, focus))
        .find(|found| found.proof == step.proof)
}

impl Router<'_> {
    /// Singles included.
    pub fn steps(&self, start: &Position<'_>) -> Result<Vec<Step>, Cancelled> {
        let (mut position, mut steps) = (*start, Vec::new());
        let mut route = self.needed(start, self.gentlest(start)?)?.into_iter();
        while !self.is_reached(start, &position) {
            let next = first_of(&SINGLES, &position)
                .or_else(|| route.find_map(|step| again(&step, &position)));
            steps.push(next.expect("the route has been tried"));
            position.apply(&steps[steps.len() - 1]);
        }
        Ok(steps)
    }

    fn is_reached(&self, start: &Position<'_>, position: &Position<'_>) -> bool {
        position.open.is_empty() || self.goal == Goal::OnePlacement && position.open != start.open
    }

    /// The steps beyond singles.
    fn gentlest(&self, start: &Position<'_>) -> Result<Vec<Step>, Cancelled> {
        let (mut position, mut route) = (*start, Vec::new());
        settle(&mut position);
        while !self.is_reached(start, &position) {
            self.monitor.check()?;
            self.monitor.report(
                Counting::Cells,
                (start.open - position.open).len() as u64,
                start.open.len() as u64,
            );
            let mut allowed = BEYOND_SINGLES
                .iter()
                .filter(|technique| self.allowed.is_none_or(|allowed| allowed.contains(technique)));
            let best = |&technique: &Technique| {
                techniques::all(technique, &position, Cells::ALL)
                    .into_iter()
                    .min_by_key(|step| cost(step, &position))
            };
            let step = allowed.find_map(best).unwrap_or_else(|| self.guess(&position));
            position.apply(&step);
            settle(&mut position);
            route.push(step);
        }
        Ok(route)
    }

    fn guess(&self, position: &Position<'_>) -> Step {
        let cell = position.narrowest().expect("the goal is not reached");
        Step::placing(Guess, Proof::Guess, cell, self.solution[cell])
    }

    /// Drops each step, last first, that the others reach the goal without.
    fn needed(&self, start: &Position<'_>, mut route: Vec<Step>) -> Result<Vec<Step>, Cancelled> {
        let mut position = *start;
        settle(&mut position);
        let mut befores = Vec::new();
        for step in &route {
            befores.push(position);
            position.apply(step);
            settle(&mut position);
        }
        for (n, mut position) in befores.into_iter().enumerate().rev() {
            self.monitor.check()?;
            let mut is_on_course = |step: &Step| {
                let found = again(step, &position);
                found.inspect(|found| position.apply(found));
                settle(&mut position);
                // Without what a step that is needed gives, the rest would hardly get there.
                step.eliminate
                    .iter()
                    .any(|&(cell, digits)| !position.candidates[cell].meets(digits))
                    || step.place.is_some()
            };
            if route[n + 1..].iter().all(&mut is_on_course) && self.is_reached(start, &position) {
                route.remove(n);
            }
        }
        Ok(route)
    }
}

/// Less is better: a short trial, few cells, and many digits or candidates gained.
fn cost(step: &Step, position: &Position<'_>) -> (usize, usize, isize) {
    let layout = position.layout;
    let length = match step.proof {
        Proof::Trial { cell, digit } => {
            (position.open - after_trial(position, cell, digit).open).len() / 3
        }
        Proof::Cage(cage) => (layout.cages[cage].cells & position.open).len().max(3),
        Proof::Sum(sum) => layout.sums(true)[sum].area.len(),
        _ => 0,
    };
    let mut after = *position;
    after.apply(step);
    settle(&mut after);
    (
        length,
        after.open.len(),
        -(step.eliminate.iter().map(|(_, digits)| digits.len()).sum::<usize>() as isize),
    )
}

/// Whether the lack of a place or of a candidate, or a wrong sum, is there for all to see.
fn is_plainly_broken(position: &Position<'_>) -> bool {
    position.is_broken
        || position.open.iter().any(|cell| position.candidates[cell].is_empty())
        || (0..position.layout.houses.len())
            .any(|house| position.spread_in(house).0 != position.lacking[house])
}

/// For a trial, its assumption and the steps that lead from there to a contradiction.
pub(super) fn trial(step: &Step, start: &Position<'_>) -> Vec<Step> {
    let Proof::Trial { cell, digit } = step.proof else { return Vec::new() };
    let mut steps = vec![Step::placing(Guess, Proof::Guess, cell, digit)];
    let mut position = start.placing(cell, digit);
    // All the steps of one round come before the next, so the contradiction is a near one.
    while !is_plainly_broken(&position) {
        let kinds =
            [NakedSingle, BoxSingle, LineSingle, LastCellOfCage, CageCombinations, InnieOrOutie];
        let round = kinds
            .into_iter()
            .flat_map(|technique| techniques::all(technique, &position, Cells::ALL));
        let round: Vec<Step> = round.collect();
        assert!(!round.is_empty(), "the trial has led to a contradiction");
        steps.extend(replay(&round, &mut position));
    }
    for n in (1..steps.len()).rev() {
        let mut position = *start;
        let shorter = replay(steps.iter().take(n).chain(steps.iter().skip(n + 1)), &mut position);
        if is_plainly_broken(&position) {
            steps = shorter;
        }
    }
    steps
}

/// Takes those of the steps that hold when their turn comes, up to a contradiction.
fn replay<'a>(steps: impl IntoIterator<Item = &'a Step>, position: &mut Position<'_>) -> Vec<Step> {
    let mut taken = Vec::new();
    for step in steps {
        if let Some(step) = again(step, position) {
            position.apply(&step);
            taken.push(step);
            if is_plainly_broken(position) {
                break;
            }
        }
    }
    taken
}
