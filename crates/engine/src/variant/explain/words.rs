//! Why a step holds, in a sentence or two.

use std::ops::Range;

use crate::listing::{all, any};
use crate::logic::Technique;
use crate::variant::areas::{Leftovers, Sum};
use crate::variant::cell::symbol;
use crate::variant::layout::Layout;
use crate::variant::position::Position;
use crate::variant::sets::{Cells, Digits};
use crate::variant::step::{Proof, Step};
use crate::variant::techniques::cages::fillings;

const MOST_COMBINATIONS_NAMED: usize = 6;

fn symbols(digits: Digits) -> impl Iterator<Item = char> {
    digits.iter().map(symbol)
}

/// "r1c2=5", or "r1c2<>5, r3c4<>17".
pub(super) fn effect(step: &Step, layout: &Layout) -> String {
    let placed = step.place.map(|(cell, digit)| format!("{}={}", layout.cell(cell), symbol(digit)));
    let removed = step.eliminate.iter().map(|&(cell, digits)| {
        format!("{}<>{}", layout.cell(cell), String::from_iter(symbols(digits)))
    });
    placed.into_iter().chain(removed).collect::<Vec<String>>().join(", ")
}

pub(super) fn cage(number: usize, layout: &Layout) -> String {
    let cage = &layout.cages[number];
    format!("the cage of {} at {}", cage.sum, layout.names(cage.cells)[0])
}

/// "box 3", or "rows 1 to 4".
fn area(houses: &Range<usize>, layout: &Layout) -> String {
    let (first, last) = (&layout.houses[houses.start], &layout.houses[houses.end - 1]);
    match houses.len() {
        1 => first.to_string(),
        count => format!(
            "{}s {} {} {}",
            first.shape,
            first.number + 1,
            if count == 2 { "and" } else { "to" },
            last.number + 1
        ),
    }
}

pub(super) fn why(step: &Step, position: &Position<'_>) -> String {
    let layout = position.layout;
    let named = |cells: Cells| all(layout.names(cells));
    match step.proof {
        Proof::NakedSingle(cell) => format!(
            "{} can hold nothing but {}.",
            layout.cell(cell),
            any(symbols(position.candidates[cell]))
        ),
        Proof::Places { house, digit } => {
            let house = &layout.houses[house];
            let (places, digit) = (named(position.places(digit, house.cells)), symbol(digit));
            match step.technique {
                Technique::LastCell => {
                    format!("{places} is the last empty cell of {house}, which lacks {digit}.")
                }
                _ if step.place.is_some() => {
                    format!("In {house}, {digit} has no place but {places}.")
                }
                _ => format!(
                    "In {house}, {digit} can only go in {places}, so no cell that sees them all can hold it."
                ),
            }
        }
        Proof::Subset { house, cells, digits, is_hidden } => {
            let (house, cells, digits) =
                (&layout.houses[house], named(cells), all(symbols(digits)));
            match is_hidden {
                true => format!(
                    "In {house}, {digits} can only go in {cells}, so those cells hold nothing else."
                ),
                false => format!("{cells} can hold only {digits}, so the rest of {house} cannot."),
            }
        }
        Proof::Fish { digit, first, base, cover } => {
            let [along, across] =
                if first == layout.size { ["rows", "columns"] } else { ["columns", "rows"] };
            let (base, cover, digit) = (all(base.iter()), all(cover.iter()), symbol(digit));
            format!(
                "In {along} {base}, {digit} can only go in {across} {cover}, so the rest of those {across} cannot hold it."
            )
        }
        Proof::Wing { pivot, pincers, digit } => {
            let holders = pincers
                .into_iter()
                .chain([pivot])
                .filter(|&cell| position.candidates[cell].contains(digit));
            let (values, holders) =
                (any(symbols(position.candidates[pivot])), layout.names(holders.collect()));
            let (pivot, digit) = (layout.cell(pivot), symbol(digit));
            format!(
                "Whether {pivot} is {values}, {} is {digit}. So no cell that sees them all can hold it.",
                any(holders)
            )
        }
        Proof::Cage(number) => combinations(step, number, position),
        Proof::CageDigit { cage: number, digit } => {
            let whole = &layout.cages[number];
            let (ways, places) =
                (fillings(position, whole), named(position.places(digit, whole.cells)));
            let ways = if ways.len() > MOST_COMBINATIONS_NAMED {
                String::new()
            } else {
                format!(" ({})", any(ways.iter().map(added)))
            };
            let (cage, digit) = (cage(number, layout), symbol(digit));
            format!(
                "Every way to finish {cage}{ways} uses {digit}, so no cell that sees {places} can hold it."
            )
        }
        Proof::Sum(number) => rule_of_45(&layout.sums(true)[number], position),
        Proof::Leftovers(number) => leftovers(&layout.leftovers[number], layout),
        Proof::Trial { cell, digit } => format!(
            "Supposing that {} is {} leads to a contradiction.",
            layout.cell(cell),
            symbol(digit)
        ),
        Proof::Guess => {
            let (cell, digit) = step.place.unwrap_or_default();
            let (choices, cell, digit) =
                (any(symbols(position.candidates[cell])), layout.cell(cell), symbol(digit));
            format!(
                "No allowed technique applies, so this is a guess: {cell} may be {choices}, and it turns out to be {digit}."
            )
        }
    }
}

/// "1+5+9".
fn added(digits: &Digits) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<String>>().join("+")
}

/// "r1c1 has to be 5", or "r1c1 and r1c2 have to make 12".
fn need(cells: Cells, sum: i32, layout: &Layout) -> String {
    format!(
        "{} {} {sum}",
        all(layout.names(cells)),
        if cells.len() == 1 { "has to be" } else { "have to make" }
    )
}

fn combinations(step: &Step, number: usize, position: &Position<'_>) -> String {
    let (layout, whole) = (position.layout, &position.layout.cages[number]);
    let open = whole.cells & position.open;
    let start = format!(
        "In {}, {}",
        cage(number, layout),
        need(open, position.left_of(whole.sum, whole.cells), layout)
    );
    let ways = fillings(position, whole);
    let used: Digits = ways.iter().copied().collect();
    let order = match step.eliminate.iter().any(|(_, digits)| digits.meets(used)) {
        true => ", and the candidates do not allow every order",
        false => "",
    };
    match ways.len() {
        0 => format!("{start}, which the candidates do not allow."),
        _ if open.len() == 1 => format!("{start}."),
        1..=MOST_COMBINATIONS_NAMED => {
            format!("{start}. That can only be {}{order}.", any(ways.iter().map(added)))
        }
        count => format!("{start}. That leaves {count} combinations{order}."),
    }
}

fn rule_of_45(sum: &Sum, position: &Position<'_>) -> String {
    let layout = position.layout;
    let (area, whole) = (area(&sum.area, layout), sum.area.len() as i32 * layout.digits.sum());
    let (which, cages) = if sum.is_outside {
        ("reach in there", whole + sum.total)
    } else {
        ("lie wholly there", whole - sum.total)
    };
    let (open, due) = (sum.cells & position.open, need(sum.cells, sum.total, layout));
    let mut text = format!(
        "The digits of {area} add up to {whole}, and the cages that {which} to {cages}. So {due}."
    );
    if open != sum.cells {
        text += &format!(
            " With what is placed, {}.",
            need(open, position.left_of(sum.total, sum.cells), layout)
        );
    }
    text
}

fn leftovers(Leftovers { lines, sides }: &Leftovers, layout: &Layout) -> String {
    let (area, [inside, outside]) =
        (area(lines, layout), sides.map(|side| all(layout.names(side))));
    format!(
        "Without {inside} and with {outside}, {area} would be whole regions. \
         So the cells taken and the cells added hold the same digits."
    )
}

/// A line for each step of a trial, and one for the contradiction.
pub(super) fn trial(steps: &[Step], mut position: Position<'_>) -> Vec<String> {
    let (layout, mut lines) = (position.layout, Vec::new());
    for step in steps {
        lines.push(match step.proof {
            Proof::Guess => format!("Suppose {}.", effect(step, layout)),
            _ if step.place.is_some() => why(step, &position),
            _ => format!("{} So {}.", why(step, &position), effect(step, layout)),
        });
        position.apply(step);
    }
    if !steps.is_empty() {
        lines.extend(contradiction(&position));
    }
    lines
}

fn contradiction(position: &Position<'_>) -> Option<String> {
    let layout = position.layout;
    let cell = || position.open.iter().find(|&cell| position.candidates[cell].is_empty());
    let cell = cell().map(|cell| format!("Nothing is left for {}.", layout.cell(cell)));
    let house = |(n, house)| {
        let lost = (position.lacking[n] - position.spread_in(n).0).first()?;
        Some(format!("No place is left for {} in {house}.", symbol(lost)))
    };
    let is_wrong = |&n: &usize| {
        let cage = &layout.cages[n];
        !cage.cells.meets(position.open) && position.left_of(cage.sum, cage.cells) != 0
    };
    cell.or_else(|| layout.houses.iter().enumerate().find_map(house)).or_else(|| {
        (0..layout.cages.len())
            .find(is_wrong)
            .map(|n| format!("That does not add up in {}.", cage(n, layout)))
    })
}
