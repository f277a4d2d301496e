//! Proofs that take more than a sentence: line by line, and in Eureka notation.

use super::names::claim;
use super::picture::{links_of_branch, links_of_chain};
use super::words::{effect, placement, why};
use super::{ChainLink, ProofLine};
use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::listing::all;
use crate::logic::{Inference, Link, Literal, Marks, Premise, Proof, Reason, Step, Unit};

/// The words of a line, and what to draw for it.
type Line = (String, ProofLine);

pub(super) fn lines(step: &Step, marks: &Marks) -> Vec<Line> {
    match &step.proof {
        Proof::Chain(links) => {
            let words = |link: &Link| match link.through {
                None => format!("If {},", claim(link.literal)),
                Some(unit) => {
                    format!("then {} ({})", claim(link.literal), because(link.literal, unit))
                }
            };
            let drawn = links_of_chain(links).into_iter().enumerate();
            let drawn = drawn.map(|(n, link)| ProofLine::new(n.checked_sub(1), vec![link]));
            links.iter().map(words).zip(drawn).collect()
        }
        Proof::Net { premise, branches } => net(*premise, branches, marks),
        Proof::Exclusion { cells, witnesses } => {
            let lines = |victim| excluded_fillings(victim, *cells, *witnesses, marks);
            step.eliminate.iter().flat_map(lines).collect()
        }
        _ => Vec::new(),
    }
}

/// One line for each branch, if the proof has such a notation.
pub(super) fn in_eureka_notation(step: &Step) -> Vec<String> {
    let is_linear = |branch: &Vec<Inference>| {
        (1..)
            .zip(&branch[1..])
            .all(|(n, line)| line.from == [n - 1] && matches!(line.reason, Reason::Unit(_)))
    };
    match &step.proof {
        Proof::Chain(links) => {
            vec![format!("{} => {}", eureka(links.iter().map(|link| link.literal)), effect(step))]
        }
        Proof::Net { branches, .. } if branches.iter().all(is_linear) => {
            branches.iter().map(|branch| eureka(branch.iter().map(|line| line.literal))).collect()
        }
        _ => Vec::new(),
    }
}

fn because(literal: Literal, unit: Unit) -> String {
    match (unit, literal.on) {
        (Unit::Cell(_), true) => "its last candidate".into(),
        (Unit::Cell(_), false) => "the cell is taken".into(),
        (Unit::House(house, digit), true) => format!("the last place for {digit} in {house}"),
        (Unit::House(house, digit), false) => format!("{house} has its {digit}"),
    }
}

/// `=` is a strong link and `-` a weak one. Links within a cell share its brackets.
fn eureka(literals: impl Iterator<Item = Literal>) -> String {
    let literals: Vec<Literal> = literals.collect();
    let mut text = String::new();
    for group in literals.chunk_by(|a, b| a.candidate.cell == b.candidate.cell) {
        for (n, literal) in group.iter().enumerate() {
            if !text.is_empty() {
                text += match (n, literal.on) {
                    (0, true) => " = ",
                    (0, false) => " - ",
                    (_, true) => "=",
                    (_, false) => "-",
                };
            }
            text += &format!("{}{}", if n == 0 { "(" } else { "" }, literal.candidate.digit);
        }
        text += &format!("){}", group[0].candidate.cell);
    }
    text
}

/// Numbers the lines of all branches. Those of a contradiction share what they have in common.
fn net(premise: Premise, branches: &[Vec<Inference>], marks: &Marks) -> Vec<Line> {
    let (mut all_lines, mut count, mut latest) = (Vec::new(), 0, None);
    let mut numbered: Vec<(Literal, usize)> = Vec::new();
    for branch in branches {
        if !matches!(premise, Premise::Absurd(_)) {
            numbered.clear();
            latest = None;
        }
        let (mut told, mut heading) = (Vec::<(&Step, usize)>::new(), heading(branch));
        for (line, link) in branch.iter().zip(links_of_branch(branch)) {
            let number_of = |literal: Literal| {
                numbered.iter().find(|known| known.0 == literal).map(|known| known.1)
            };
            if number_of(line.literal).is_some() {
                continue;
            }
            count += 1;
            let mut sources: Vec<usize> =
                line.from.iter().filter_map(|&n| number_of(branch[n].literal)).collect();
            sources.sort_unstable();
            let (claim, sources) =
                (claim(line.literal), all(sources.iter().map(|n| format!("[{n}]"))));
            let mut nested = Vec::new();
            let words = match &line.reason {
                Reason::Assumed => format!("Suppose that {claim}."),
                Reason::Unit(unit) => {
                    format!("{claim}, by {sources} ({})", because(line.literal, *unit))
                }
                Reason::Step(step) => match told.iter().find(|(known, _)| *known == &**step) {
                    Some((_, number)) => format!("{claim}, as in [{number}]"),
                    None => {
                        let mut inside = *marks;
                        numbered
                            .iter()
                            .filter(|(literal, _)| !literal.on)
                            .for_each(|(literal, _)| inside.remove(literal.candidate));
                        nested = lines(step, &inside);
                        told.push((step, count));
                        let (technique, why) = (step.technique, why(step, &inside));
                        format!("{claim}, by {sources} and {technique}: {why}")
                    }
                },
            };
            let (place, drawn) = (all_lines.len(), ProofLine::new(latest, vec![link]));
            all_lines.push((
                format!("[{count}] {words}"),
                ProofLine { heading: heading.take(), ..drawn },
            ));
            all_lines.extend(nested.into_iter().map(|(words, drawn)| {
                let follows = drawn.follows.map(|n| place + 1 + n).or(latest);
                (format!("    {words}"), ProofLine { follows, ..drawn })
            }));
            latest = Some(place);
            numbered.push((line.literal, count));
        }
    }
    all_lines
}

fn heading(branch: &[Inference]) -> Option<String> {
    let (first, last) = (claim(branch.first()?.literal), claim(branch.last()?.literal));
    Some(if branch.len() == 1 { format!("If {first}") } else { format!("If {first}, then {last}") })
}

/// Why each way to fill the cells with `victim` fails.
fn excluded_fillings(
    victim: Candidate,
    cells: CellSet,
    witnesses: CellSet,
    marks: &Marks,
) -> Vec<Line> {
    let extend = |fillings: Vec<Vec<Candidate>>, cell: Cell| {
        let longer = fillings.iter().flat_map(|filling| {
            marks.members(Unit::Cell(cell)).map(|more| [&filling[..], &[more]].concat())
        });
        longer.collect()
    };
    let fillings: Vec<Vec<Candidate>> =
        cells.without(victim.cell).iter().fold(vec![vec![victim]], extend);
    let line = |filling: &Vec<Candidate>| {
        let digits: DigitSet = filling.iter().map(|candidate| candidate.digit).collect();
        let fault = match witnesses.iter().find(|&witness| marks.digits(witness).is_within(digits))
        {
            Some(witness) => format!("leave nothing for {witness}"),
            None => "put a digit twice in a house".into(),
        };
        let supposed = |&candidate: &Candidate| ChainLink { candidate, on: true, from: Vec::new() };
        let words = format!("{} would {fault}", all(filling.iter().copied().map(placement)));
        (words, ProofLine::new(None, filling.iter().map(supposed).collect()))
    };
    fillings.iter().map(line).collect()
}
