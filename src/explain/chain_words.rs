//! Proofs that take more than a sentence: line by line, and in Eureka notation.

use super::names::{all, claim};
use super::words::{effect, placement, why};
use crate::grid::{Candidate, Cell, CellSet, DigitSet};
use crate::logic::{Inference, Link, Literal, Marks, Premise, Proof, Reason, Step, Unit};

/// The lines, and the Eureka notation if the proof has one.
pub(super) fn spell_out(step: &Step, marks: &Marks) -> (Vec<String>, Vec<String>) {
    let result = format!(" => {}", effect(step));
    match &step.proof {
        Proof::Chain(links) => {
            let line = |link: &Link| match link.through {
                None => format!("If {},", claim(link.literal)),
                Some(unit) => {
                    format!("then {} ({})", claim(link.literal), because(link.literal, unit))
                }
            };
            (
                links.iter().map(line).collect(),
                vec![eureka(links.iter().map(|link| link.literal)) + &result],
            )
        }
        Proof::Net { premise, branches } => {
            let is_linear = |branch: &Vec<Inference>| {
                (1..)
                    .zip(&branch[1..])
                    .all(|(n, line)| line.from == [n - 1] && matches!(line.reason, Reason::Unit(_)))
            };
            let chains =
                branches.iter().map(|branch| eureka(branch.iter().map(|line| line.literal)));
            let chains = if branches.iter().all(is_linear) { chains.collect() } else { Vec::new() };
            (net(*premise, branches, marks), chains)
        }
        Proof::Exclusion { cells, witnesses } => {
            let lines = step
                .eliminate
                .iter()
                .flat_map(|victim| excluded_fillings(victim, *cells, *witnesses, marks));
            (lines.collect(), Vec::new())
        }
        _ => (Vec::new(), Vec::new()),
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
fn net(premise: Premise, branches: &[Vec<Inference>], marks: &Marks) -> Vec<String> {
    let (mut lines, mut count) = (Vec::new(), 0);
    let mut numbered: Vec<(Literal, usize)> = Vec::new();
    for branch in branches {
        if !matches!(premise, Premise::Absurd(_)) {
            numbered.clear();
        }
        let mut told: Vec<(&Step, usize)> = Vec::new();
        for line in branch {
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
            match &line.reason {
                Reason::Assumed => lines.push(format!("[{count}] Suppose that {claim}.")),
                Reason::Unit(unit) => lines.push(format!(
                    "[{count}] {claim}, by {sources} ({})",
                    because(line.literal, *unit)
                )),
                Reason::Step(step) => match told.iter().find(|(known, _)| *known == &**step) {
                    Some((_, number)) => lines.push(format!("[{count}] {claim}, as in [{number}]")),
                    None => {
                        let mut inside = *marks;
                        numbered
                            .iter()
                            .filter(|(literal, _)| !literal.on)
                            .for_each(|(literal, _)| inside.remove(literal.candidate));
                        lines.push(format!(
                            "[{count}] {claim}, by {sources} and {}: {}",
                            step.technique,
                            why(step, &inside)
                        ));
                        lines.extend(
                            spell_out(step, &inside).0.iter().map(|line| format!("    {line}")),
                        );
                        told.push((step, count));
                    }
                },
            }
            numbered.push((line.literal, count));
        }
    }
    lines
}

/// Why each way to fill the cells with `victim` fails.
fn excluded_fillings(
    victim: Candidate,
    cells: CellSet,
    witnesses: CellSet,
    marks: &Marks,
) -> Vec<String> {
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
        format!("{} would {fault}", all(filling.iter().copied().map(placement)))
    };
    fillings.iter().map(line).collect()
}
