//! Killer: the digits of each cage differ, and add up to its sum. Cells may be left out of all cages.

mod cuts;

use super::{Definition, GridError, Group, Kind, Parts, Plan, Rule};
use crate::board::{Cage, Cell, Constraints, Mark, Shape};
use crate::random::Random;
use crate::scales::Level;

pub(super) struct Killer;

impl From<Cage> for Group {
    fn from(Cage { cells, sum }: Cage) -> Group {
        Group { cells, value: sum }
    }
}

fn cage(Group { cells, value }: &Group) -> Cage {
    Cage { cells: cells.clone(), sum: *value }
}

impl Definition for Killer {
    fn constrain(&self, cages: &[Group], constraints: &mut Constraints) {
        constraints.cages.extend(cages.iter().map(cage));
    }

    fn draw(&self, cages: &[Group], _: &Constraints) -> Vec<Mark> {
        cages.iter().map(|cage| Mark::Dashes(cage.cells.clone(), cage.value.to_string())).collect()
    }

    fn levels(&self, kind: Kind) -> Option<usize> {
        match kind.size() {
            4 if kind.has(Rule::X) && !kind.has(Rule::Jigsaw) => Some(2),
            4 => Some(3),
            // Few such puzzles need all their rules.
            _ => (kind.has(Rule::X) && kind.has(Rule::Windoku)).then_some(3),
        }
    }

    fn needs_numbers(&self) -> bool {
        true
    }

    fn parts(&self) -> Option<&dyn Parts> {
        Some(self)
    }
}

impl Parts for Killer {
    fn name(&self) -> &'static str {
        "cages"
    }

    fn checked(&self, mut cages: Vec<Group>, shape: Shape) -> Result<Vec<Group>, GridError> {
        cages.iter_mut().for_each(|cage| cage.cells.sort_unstable());
        cages.sort_unstable();
        let (size, mut owners) = (shape.size(), vec![None; shape.count()]);
        for own in &cages {
            for &cell in &own.cells {
                let index = shape.index(cell).ok_or(GridError::Outside(cell, size))?;
                if let Some(other) = owners[index].replace(own) {
                    return Err(GridError::Overlap(cell, cage(other), cage(own)));
                }
            }
            if !Cage::possible_sums(own.cells.len(), size).contains(&own.value.into()) {
                return Err(GridError::Sum(cage(own), size));
            }
        }
        let total = cages.iter().map(|cage| usize::from(cage.value)).sum();
        match shape.count() * (size + 1) / 2 {
            due if total != due && !owners.contains(&None) => Err(GridError::Total(total, due)),
            _ => Ok(cages),
        }
    }

    /// Each cage is its sum, then each cell as a capital for the row and a small letter for the column.
    fn write(&self, cages: &[Group], _: Shape) -> String {
        let letters =
            |cell: &Cell| [b'A' + cell.row() as u8, b'a' + cell.column() as u8].map(char::from);
        let written = |Group { cells, value }: &Group| {
            format!("{value}{}", String::from_iter(cells.iter().flat_map(letters)))
        };
        cages.iter().map(written).collect::<Vec<String>>().join("-")
    }

    fn read(&self, text: &str, _: Shape) -> Result<Vec<Group>, GridError> {
        let cell = |pair: &[u8]| {
            Cell::new(pair[0].checked_sub(b'A')?.into(), pair.get(1)?.checked_sub(b'a')?.into())
        };
        let cage = |text: &str| {
            let (sum, letters) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            let cells = letters.as_bytes().chunks(2).map(cell).collect::<Option<_>>()?;
            Some(Group { cells, value: sum.parse().ok()? })
        };
        text.split('-')
            .map(|text| cage(text).ok_or_else(|| GridError::unreadable("the cage", text)))
            .collect()
    }

    fn json(&self, cages: &[Group], _: Shape) -> serde_json::Value {
        serde_json::json!(Vec::from_iter(cages.iter().map(cage)))
    }

    fn place(&self, plan: &mut Plan<'_>, random: &mut Random) -> Option<Vec<Group>> {
        Some(cuts::cages(plan, random)?.into_iter().map(Group::from).collect())
    }

    fn givens(&self, level: Option<Level>, cells: usize) -> Option<usize> {
        Some(if level == Some(Level::Easy) { cells / 4 } else { 0 })
    }
}
