//! Why a step holds, in a sentence or two.

use super::names::{claim, houses, one_of};
use crate::grid::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, HouseSet};
use crate::listing::{all, any};
use crate::logic::{
    Escape, Inference, Link, Marks, Premise, Proof, Step, Subset, Technique, Tridagon, Uniqueness,
    Unit,
};

/// "r1c2=5".
pub(super) fn placement(Candidate { cell, digit }: Candidate) -> String {
    format!("{cell}={digit}")
}

/// "r1c2=5", or "r1c2<>5, r3c4<>17".
pub(super) fn effect(step: &Step) -> String {
    let removal = |cell: Cell| {
        let digits: String = step.eliminate.digits(cell).iter().map(|d| d.to_string()).collect();
        format!("{cell}<>{digits}")
    };
    let removals = step.eliminate.cells().iter().map(removal);
    step.place.map(placement).into_iter().chain(removals).collect::<Vec<_>>().join(", ")
}

pub(super) fn why(step: &Step, marks: &Marks) -> String {
    match &step.proof {
        Proof::Guess => guess(step, marks),
        Proof::Single(unit) => single(step, *unit, marks),
        Proof::Direct(pattern, house) => {
            let (pattern, conclusion) = (why(pattern, marks), conclusion(step));
            format!("{pattern} In {house}, that leaves only that {conclusion}.")
        }
        Proof::Fish { digit, base, cover } => fish(*digit, *base, *cover, marks),
        Proof::Subset(pattern) => subset(pattern),
        Proof::Wing { pivot, pincers, digit } => wing(*pivot, *pincers, *digit, marks),
        Proof::EmptyRectangle { digit, block, lines: [entry, exit], pair, ends: [near, far] } => {
            format!(
                "In {block}, {digit} lies in {entry} or {exit}. \
                 In {pair} it is in {near} or {far}, and {near} would push that of {block} into \
                 {exit}. So the rest of {exit} cannot hold it where it sees {far}."
            )
        }
        Proof::Uniqueness(pattern) => uniqueness(step.technique, pattern),
        Proof::Tridagon(pattern) if step.place.is_some() => tridagon(*pattern, marks),
        Proof::Tridagon(pattern) => {
            tridagon(*pattern, marks) + " Whatever conflicts with them all is false."
        }
        Proof::Exclusion { cells, witnesses } => exclusion(*cells, *witnesses, &step.eliminate),
        Proof::Chain(links) => chain(links),
        Proof::Net { premise, branches } => net(*premise, branches, &conclusion(step), marks),
    }
}

/// What the step places, or else the first thing that it removes.
fn conclusion(step: &Step) -> String {
    let removed = step.eliminate.iter().next().map(Candidate::off);
    step.place.map(Candidate::on).or(removed).map(claim).unwrap_or_default()
}

fn placed_cell(step: &Step) -> String {
    step.place.map(|placed| placed.cell.to_string()).unwrap_or_default()
}

fn guess(step: &Step, marks: &Marks) -> String {
    let choices = any(step.place.iter().flat_map(|placed| marks.digits(placed.cell)));
    let (cell, conclusion) = (placed_cell(step), conclusion(step));
    format!(
        "No allowed technique applies, so this is a guess: \
         {cell} may be {choices}, and it turns out that {conclusion}."
    )
}

fn single(step: &Step, unit: Unit, marks: &Marks) -> String {
    let cell = placed_cell(step);
    match unit {
        Unit::House(house, digit) if step.technique == Technique::LastCell => {
            format!("{cell} is the last empty cell of {house}, which lacks {digit}.")
        }
        Unit::House(house, digit) => format!("In {house}, {digit} has no place but {cell}."),
        Unit::Cell(cell) => format!("{cell} can hold nothing but {}.", any(marks.digits(cell))),
    }
}

fn fish(digit: Digit, base: HouseSet, cover: HouseSet, marks: &Marks) -> String {
    let places = all(marks.places(digit) & base.cells());
    let (base, cover) = (houses(base), houses(cover));
    format!(
        "In {base}, {digit} can only go in {cover} ({places}), \
         so the rest of {cover} cannot hold it."
    )
}

fn subset(&Subset { house, cells, digits, hidden }: &Subset) -> String {
    let (cells, digits) = (all(cells), all(digits));
    if hidden {
        format!("In {house}, {digits} can only go in {cells}, so those cells hold nothing else.")
    } else {
        format!("{cells} can hold only {digits}, so the rest of {house} cannot.")
    }
}

fn wing(pivot: Cell, pincers: [Cell; 2], digit: Digit, marks: &Marks) -> String {
    let values = marks.digits(pivot);
    let case = |value: Digit| {
        let pincer = pincers.iter().find(|&&pincer| marks.digits(pincer).contains(value))?;
        Some(format!("if it is {value}, {pincer} is {digit}"))
    };
    let cases = values.without(digit).iter().filter_map(case).collect::<Vec<String>>().join("; ");
    let holders: CellSet =
        pincers.into_iter().chain(values.contains(digit).then_some(pivot)).collect();
    let (values, holders) = (any(values), all(holders));
    format!("{pivot} is {values}: {cases}. So no cell that sees {holders} can be {digit}.")
}

fn tridagon(pattern: Tridagon, marks: &Marks) -> String {
    let boxes: HouseSet = pattern.cells.iter().map(|cell| cell.houses()[0]).collect();
    let cells = boxes.iter().map(|block| all(pattern.cells & block.cells()));
    let (cells, digits) = (cells.collect::<Vec<String>>().join("; "), all(pattern.digits));
    let (boxes, guardians) = (
        all(boxes.iter().map(|block| block.number() + 1)),
        one_of(&(pattern.others() & *marks.candidates())),
    );
    format!(
        "Boxes {boxes} each have three cells on a diagonal ({cells}), \
         and one diagonal slants against the other three. \
         Those twelve cells cannot all be filled from {digits}, so there must be {guardians}."
    )
}

fn exclusion(cells: CellSet, witnesses: CellSet, victims: &CandidateSet) -> String {
    let (cells, witnesses, victims) = (all(cells), all(witnesses), one_of(victims));
    format!(
        "However {cells} are filled, they must leave a digit for each of {witnesses}, \
         which see them all. No such filling has {victims}."
    )
}

fn chain(links: &[Link]) -> String {
    let (first, last) = (links[0].literal, links[links.len() - 1].literal);
    if first == last {
        "The chain closes into a loop, so each of its weak links has one true end. \
         Whatever conflicts with both ends of one is false."
            .into()
    } else if first == !last {
        format!("Supposing that {} shows that {}, so it must be so.", claim(first), claim(last))
    } else {
        let (start, end) = (claim(!first), claim(last));
        format!("Either {start}, or by the chain {end}. Whatever conflicts with both is false.")
    }
}

fn net(premise: Premise, branches: &[Vec<Inference>], conclusion: &str, marks: &Marks) -> String {
    match premise {
        Premise::Absurd(assumption) => {
            let ends = branches.iter().filter_map(|branch| branch.last());
            let ends = ends.map(|line| claim(line.literal)).collect::<Vec<_>>().join(" and that ");
            format!("Supposing that {} shows both that {ends}. So {conclusion}.", claim(assumption))
        }
        Premise::Either(candidate) => {
            format!("Whether or not {}, {conclusion}.", claim(candidate.on()))
        }
        Premise::Guardians(pattern) => {
            format!("{} Whichever it is, {conclusion}.", tridagon(pattern, marks))
        }
        Premise::OneOf(Unit::Cell(cell)) => {
            format!("Whether {cell} is {}, {conclusion}.", any(marks.digits(cell)))
        }
        Premise::OneOf(Unit::House(house, digit)) => {
            let places = any(marks.places(digit) & house.cells());
            format!("Whether the {digit} of {house} is in {places}, {conclusion}.")
        }
    }
}

fn uniqueness(technique: Technique, Uniqueness { deadly, extra, escape }: &Uniqueness) -> String {
    let danger = if technique == Technique::Bug {
        "If each open cell had two candidates and each digit two places in a house, \
         there would be two solutions or none"
            .into()
    } else {
        let digits: DigitSet = deadly.iter().map(|candidate| candidate.digit).collect();
        let (cells, digits) = (all(deadly.cells()), all(digits));
        format!("If {cells} held only {digits}, those could trade places for a second solution")
    };
    let consequence = match *escape {
        Escape::OneCell => " (type 1)".into(),
        Escape::OneDigit(digit) => {
            format!(", and no cell that sees them all can be {digit} (type 2)")
        }
        Escape::Subset(Subset { house, cells, digits, hidden }) => {
            let (cells, digits) = (all(cells), all(digits));
            let effect = if hidden {
                format!("leaves {digits} in {house} just the other of those cells and {cells}")
            } else {
                format!("with {cells} uses up {digits} in {house}")
            };
            format!(", which {effect} (type 3)")
        }
        Escape::Locked(digit, house) => {
            let cells = all(extra.cells());
            format!(", while the other of {cells} holds the {digit} of {house} (type 4)")
        }
    };
    format!("{danger}. So there must be {}{consequence}.", one_of(extra))
}
