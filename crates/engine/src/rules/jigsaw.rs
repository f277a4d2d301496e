//! Jigsaw: regions of any shape take the place of the boxes.
//!
//! A new puzzle's regions are made from the boxes of a full grid. Two neighbouring regions trade cells
//! that hold the same digit, so the grid stays a solution. Few random layouts have one, and at 12x12 and
//! above it would be too hard to find. Seeds rest on each line of that.

use super::{Definition, GridError, Group, Parts, Plan};
use crate::board::{Cell, Constraints, Shape, symbol};
use crate::random::Random;

/// Trades that are tried for each cell of the grid.
const TRIES_A_CELL: usize = 4;

pub(super) struct Jigsaw;

impl Definition for Jigsaw {
    fn constrain(&self, regions: &[Group], constraints: &mut Constraints) {
        for (house, region) in constraints.houses.iter_mut().zip(regions) {
            house.name.word = "region";
            house.members = constraints.shape.indices(&region.cells).collect();
        }
    }

    fn parts(&self) -> Option<&dyn Parts> {
        Some(self)
    }
}

impl Parts for Jigsaw {
    fn name(&self) -> &'static str {
        "regions"
    }

    fn checked(&self, regions: Vec<Group>, shape: Shape) -> Result<Vec<Group>, GridError> {
        let sizes = regions.iter().map(|region| (region.cells[0], region.cells.len()));
        let wrong: Vec<(Cell, usize)> = sizes.filter(|&(_, count)| count != shape.size()).collect();
        if !wrong.is_empty() {
            return Err(GridError::RegionSizes(wrong, shape.size()));
        }
        Ok(if regions == of_labels(&shape.boxes(), shape)? { Vec::new() } else { regions })
    }

    /// A label for each cell, from `1`.
    fn write(&self, regions: &[Group], shape: Shape) -> String {
        let mut labels = vec!['.'; shape.count()];
        for (number, region) in (1..).zip(regions) {
            shape.indices(&region.cells).for_each(|cell| labels[cell] = symbol(number));
        }
        labels.into_iter().collect()
    }

    fn read(&self, text: &str, shape: Shape) -> Result<Vec<Group>, GridError> {
        of_labels(text.as_bytes(), shape)
    }

    /// It gives up if a region has ended as a rectangle.
    fn place(&self, plan: &Plan<'_>, random: &mut Random) -> Option<Vec<Group>> {
        let shape = plan.constraints.shape;
        let regions = of_labels(&traded(shape, plan.solution, random)?, shape).ok()?;
        let is_rectangle = |Group { cells, .. }: &Group| {
            let lines = |line: fn(Cell) -> usize| {
                cells.iter().fold(0u32, |all, &cell| all | 1 << line(cell)).count_ones()
            };
            (lines(Cell::row) * lines(Cell::column)) as usize == shape.size()
        };
        (!regions.iter().any(is_rectangle)).then_some(regions)
    }
}

/// The regions of a label for each cell, in the order of their first cells.
pub(crate) fn of_labels<T: PartialEq>(labels: &[T], shape: Shape) -> Result<Vec<Group>, GridError> {
    if labels.len() != shape.count() {
        return Err(GridError::RegionMap(labels.len(), shape.count()));
    }
    let mut regions: Vec<(&T, Vec<Cell>)> = Vec::new();
    for (cell, label) in shape.cells().zip(labels) {
        match regions.iter_mut().find(|(known, _)| *known == label) {
            Some((_, cells)) => cells.push(cell),
            None => regions.push((label, vec![cell])),
        }
    }
    Ok(regions.into_iter().map(|(_, cells)| Group { cells, value: 0 }).collect())
}

/// For each cell, its region after the trades.
fn traded(shape: Shape, solution: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let (boxes, count) = (shape.boxes(), shape.count());
    let adjacent: Vec<Vec<usize>> =
        (0..count).map(|cell| shape.neighbours(cell).collect()).collect();
    let (mut labels, mut reached) = (boxes.clone(), Vec::new());
    let mut is_connected = |labels: &[u8], start: usize| {
        reached.clear();
        reached.push(start);
        for n in 0..shape.size() {
            let Some(&cell) = reached.get(n) else { return false };
            for &next in &adjacent[cell] {
                if labels[next] == labels[start] && !reached.contains(&next) {
                    reached.push(next);
                }
            }
        }
        true
    };
    for _ in 0..TRIES_A_CELL * count {
        let cell = random.below(count);
        let Some(&next) =
            adjacent[cell].get(random.below(4)).filter(|&&next| labels[next] != labels[cell])
        else {
            continue;
        };
        let twin = (0..count)
            .find(|&twin| (labels[twin], solution[twin]) == (labels[next], solution[cell]))?;
        // No trade takes both cells back to their boxes.
        if boxes[cell] == labels[twin] && boxes[twin] == labels[cell] {
            continue;
        }
        labels.swap(cell, twin);
        if !(is_connected(&labels, twin) && is_connected(&labels, cell)) {
            labels.swap(cell, twin);
        }
    }
    Some(labels)
}
