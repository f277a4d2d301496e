//! A jigsaw's regions, made from the boxes of a full grid. Seeds rest on each line of this file.
//!
//! Two neighbouring regions trade cells that hold the same digit, so the grid stays a solution. Few
//! random layouts have one, and at 12x12 and above it would be too hard to find.

use crate::generate::Random;
use crate::variant::Kind;
use crate::variant::sets::Cells;
use crate::variant::shapes::neighbours;

/// Trades that are tried for each cell of the grid.
const TRIES_A_CELL: usize = 4;

/// `adjacent` has the neighbours of each cell.
fn is_connected(cells: Cells, adjacent: &[Cells]) -> bool {
    let mut reached: Cells = cells.first().into_iter().collect();
    let mut last = reached;
    while !last.is_empty() {
        last = (last.iter().map(|cell| adjacent[cell]).collect::<Cells>() & cells) - reached;
        reached = reached | last;
    }
    reached == cells
}

/// For each cell, its region. Nothing if one of them has ended as a rectangle.
pub(super) fn regions(kind: Kind, solution: &[u8], random: &mut Random) -> Option<Vec<u8>> {
    let (size, mut labels) = (kind.size(), kind.boxes().collect::<Vec<u8>>());
    let mut regions = vec![Cells::EMPTY; size];
    labels.iter().enumerate().for_each(|(cell, &label)| regions[usize::from(label)].insert(cell));
    let boxes: Vec<u8> = labels.clone();
    let adjacent: Vec<Cells> =
        (0..kind.cells()).map(|cell| neighbours(cell, size).collect()).collect();
    for _ in 0..TRIES_A_CELL * kind.cells() {
        let cell = random.below(kind.cells());
        let Some(next) =
            adjacent[cell].iter().nth(random.below(4)).filter(|&next| labels[next] != labels[cell])
        else {
            continue;
        };
        let (own, other) = (usize::from(labels[cell]), usize::from(labels[next]));
        let twin = regions[other].keeping(|twin| solution[twin] == solution[cell]).first()?;
        // No trade takes both cells back to their boxes.
        if boxes[cell] == labels[twin] && boxes[twin] == labels[cell] {
            continue;
        }
        let (leaving, coming) = (Cells::only(cell), Cells::only(twin));
        let traded = [(regions[own] - leaving) | coming, (regions[other] - coming) | leaving];
        if adjacent[twin].meets(traded[0])
            && traded.iter().all(|&region| is_connected(region, &adjacent))
        {
            [regions[own], regions[other]] = traded;
            labels.swap(cell, twin);
        }
    }
    let is_rectangle = |region: &Cells| {
        let lines =
            |line: &dyn Fn(usize) -> usize| region.iter().map(line).collect::<Cells>().len();
        lines(&|cell| cell / size) * lines(&|cell| cell % size) == size
    };
    (!regions.iter().any(is_rectangle)).then_some(labels)
}
