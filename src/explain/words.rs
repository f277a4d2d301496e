//! Why a step holds, in a sentence or two.

use super::names::{all, any, claim, houses, one_of};
use crate::grid::{Candidate, CandidateSet, CellSet, Digit, DigitSet};
use crate::logic::{Escape, Marks, Premise, Proof, Step, Subset, Technique, Uniqueness, Unit};

/// "r1c2=5", or "r1c2<>5, r3c4<>17".
pub(crate) fn effect(
    place: Option<Candidate>,
    eliminate: impl IntoIterator<Item = Candidate>,
) -> String {
    let victims: CandidateSet = eliminate.into_iter().collect();
    let removals = victims.cells().iter().map(|cell| {
        format!(
            "{cell}<>{}",
            victims.digits(cell).iter().map(|d| d.to_string()).collect::<String>()
        )
    });
    let placement = place.map(|Candidate { cell, digit }| format!("{cell}={digit}"));
    placement.into_iter().chain(removals).collect::<Vec<_>>().join(", ")
}

pub(super) fn why(step: &Step, marks: &Marks) -> String {
    let conclusion =
        || step.place.map(Candidate::on).or(step.eliminate.iter().next().map(Candidate::off));
    let conclusion = || conclusion().map(claim).unwrap_or_default();
    let cell = step.place.map(|placed| placed.cell.to_string()).unwrap_or_default();
    match &step.proof {
        Proof::Guess => {
            let choices = step.place.iter().flat_map(|placed| marks.digits(placed.cell));
            format!("No allowed technique applies, so this is a guess: {cell} may be {}, and it turns out that {}.", any(choices), conclusion())
        }
        Proof::Single(Unit::House(house, digit)) if step.technique == Technique::LastCell => {
            format!("{cell} is the last empty cell of {house}, which lacks {digit}.")
        }
        Proof::Single(Unit::House(house, digit)) => format!("In {house}, {digit} has no place but {cell}."),
        Proof::Single(Unit::Cell(cell)) => format!("{cell} can hold nothing but {}.", any(marks.digits(*cell))),
        Proof::Direct(pattern, house) => format!("{} In {house}, that leaves only that {}.", why(pattern, marks), conclusion()),
        Proof::Fish { digit, base, cover } => {
            let places = all(marks.places(*digit) & base.cells());
            let (base, cover) = (houses(*base), houses(*cover));
            format!("In {base}, {digit} can only go in {cover} ({places}), so the rest of {cover} cannot hold it.")
        }
        Proof::Subset(Subset { house, cells, digits, hidden: false }) => {
            format!("{} can hold only {}, so the rest of {house} cannot.", all(*cells), all(*digits))
        }
        Proof::Subset(Subset { house, cells, digits, hidden: true }) => {
            format!("In {house}, {} can only go in {}, so those cells hold nothing else.", all(*digits), all(*cells))
        }
        Proof::Wing { pivot, pincers, digit } => {
            let case = |value: Digit| match pincers.iter().find(|&&pincer| marks.digits(pincer).contains(value)) {
                Some(pincer) if value != *digit => Some(format!("if it is {value}, {pincer} is {digit}")),
                _ => None,
            };
            let cases: Vec<String> = marks.digits(*pivot).iter().filter_map(case).collect();
            let holders = pincers.iter().chain(marks.digits(*pivot).contains(*digit).then_some(pivot));
            let holders: CellSet = holders.copied().collect();
            format!("{pivot} is {}: {}. So no cell that sees {} can be {digit}.", any(marks.digits(*pivot)), cases.join("; "), all(holders))
        }
        Proof::EmptyRectangle { digit, block, lines: [entry, exit], pair, ends: [near, far] } => format!(
            "In {block}, {digit} lies in {entry} or {exit}. In {pair} it is in {near} or {far}, and {near} would push that of {block} into {exit}. So the rest of {exit} cannot hold it where it sees {far}."
        ),
        Proof::Uniqueness(pattern) => uniqueness(step.technique, pattern),
        Proof::Exclusion { cells, witnesses } => format!(
            "However {} are filled, they must leave a digit for each of {}, which see them all. No such filling has {}.",
            all(*cells),
            all(*witnesses),
            one_of(&step.eliminate)
        ),
        Proof::Chain(links) => match (links[0].literal, links[links.len() - 1].literal) {
            (first, last) if first == last => {
                "The chain closes into a loop, so each of its weak links has one true end. Whatever conflicts with both ends of one is false.".into()
            }
            (first, last) if first == !last => format!("Supposing that {} shows that {}, so it must be so.", claim(first), claim(last)),
            (first, last) => format!("Either {}, or by the chain {}. Whatever conflicts with both is false.", claim(!first), claim(last)),
        },
        Proof::Net { premise: Premise::Absurd(assumption), branches } => {
            let ends = branches.iter().filter_map(|branch| branch.last()).map(|line| claim(line.literal));
            format!("Supposing that {} shows both that {}. So {}.", claim(*assumption), all(ends).replace(" and ", " and that "), conclusion())
        }
        Proof::Net { premise: Premise::Either(candidate), .. } => format!("Whether or not {}, {}.", claim(candidate.on()), conclusion()),
        Proof::Net { premise: Premise::OneOf(Unit::Cell(cell)), .. } => {
            format!("Whether {cell} is {}, {}.", any(marks.digits(*cell)), conclusion())
        }
        Proof::Net { premise: Premise::OneOf(Unit::House(house, digit)), .. } => {
            format!("Whether the {digit} of {house} is in {}, {}.", any(marks.places(*digit) & house.cells()), conclusion())
        }
    }
}

fn uniqueness(technique: Technique, Uniqueness { deadly, extra, escape }: &Uniqueness) -> String {
    let digits: DigitSet = deadly.iter().map(|candidate| candidate.digit).collect();
    let danger = match technique {
        Technique::Bug => "If each open cell had two candidates and each digit two places in a house, there would be two solutions or none".into(),
        _ => format!("If {} held only {}, those could trade places for a second solution", all(deadly.cells()), all(digits)),
    };
    let cells = extra.cells();
    let consequence = match *escape {
        Escape::OneCell => "(type 1)".into(),
        Escape::OneDigit(digit) => {
            format!("and no cell that sees them all can be {digit} (type 2)")
        }
        Escape::Subset(Subset { house, cells: others, digits, hidden: false }) => {
            format!("which with {} uses up {} in {house} (type 3)", all(others), all(digits))
        }
        Escape::Subset(Subset { house, cells: others, digits, hidden: true }) => {
            format!(
                "which leaves {} in {house} just the other of those cells and {} (type 3)",
                all(digits),
                all(others)
            )
        }
        Escape::Locked(digit, house) => {
            format!("while the other of {} holds the {digit} of {house} (type 4)", all(cells))
        }
    };
    let comma = if *escape == Escape::OneCell { "" } else { "," };
    format!("{danger}. So there must be {}{comma} {consequence}.", one_of(extra))
}
